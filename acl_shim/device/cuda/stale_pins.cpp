#include "acl_shim/device/cuda/stale_pins.h"

#include <algorithm>
#include <atomic>
#include <cstring>
#include <functional>
#include <list>
#include <mutex>
#include <span>

#include "acl_shim/base/process.h"
#include "acl_shim/device/cuda/memory.h"
#include "acl_shim/device/host_access.h"

namespace acl_shim::cuda {
namespace {

constexpr std::size_t kRelayBytes = 1 << 20;

struct KeptRanges {
  std::mutex mutex;
  std::list<std::span<const std::byte>> ranges;
  std::atomic<std::size_t> count = 0;

  // Pinned, because the heap may be among those ranges.
  std::mutex relay_mutex;
  Buffer relay;
};

void wait_for_stream(cudaStream_t stream) {
  cudaStreamCaptureStatus status{};
  check(cudaStreamIsCapturing(stream, &status), "cudaStreamIsCapturing");
  if (status != cudaStreamCaptureStatusNone) {
    fail(ACL_ERROR_RT_FEATURE_NOT_SUPPORT,
         "a task uses host memory that was registered again while a loop or a kernel was running");
  }
  check(cudaStreamSynchronize(stream), "cudaStreamSynchronize");
}

void copy_now(std::byte* to, const std::byte* from, std::size_t size, bool by_host,
              cudaStream_t stream) {
  if (by_host) {
    std::memcpy(to, from, size);
    return;
  }
  check(cudaMemcpyAsync(to, from, size, cudaMemcpyDefault, stream), "cudaMemcpyAsync");
  check(cudaStreamSynchronize(stream), "cudaStreamSynchronize");
}

}  // namespace

std::shared_ptr<const void> keep_from_cuda(const std::byte* address, std::size_t size) noexcept {
  auto& kept = immortal<KeptRanges>();
  const std::lock_guard lock(kept.mutex);
  const auto range = kept.ranges.emplace(kept.ranges.end(), address, size);
  ++kept.count;
  return {address, [&kept, range](const void*) {
            const std::lock_guard guard(kept.mutex);
            kept.ranges.erase(range);
            --kept.count;
          }};
}

bool is_kept_from_cuda(const std::byte* address, std::size_t size) {
  auto& kept = immortal<KeptRanges>();
  if (kept.count == 0) {
    return false;
  }
  const std::lock_guard lock(kept.mutex);
  return std::any_of(kept.ranges.begin(), kept.ranges.end(), [&](const auto& range) {
    return std::less()(address, range.data() + range.size()) &&
           std::less()(range.data(), address + size);
  });
}

bool run_by_host(const CopyTask& work, cudaStream_t stream) {
  const bool writes =
      work.destination_kind != MemoryKind::kDevice &&
      is_kept_from_cuda(work.destination, extent(work.size, work.rows, work.destination_pitch));
  const bool reads =
      work.source_kind != MemoryKind::kDevice &&
      is_kept_from_cuda(work.source, extent(work.size, work.rows, work.source_pitch));
  if (!writes && !reads) {
    return false;
  }
  wait_for_stream(stream);
  auto& kept = immortal<KeptRanges>();
  const std::lock_guard lock(kept.relay_mutex);
  if (!kept.relay) {
    kept.relay = make_buffer(kRelayBytes, MemoryKind::kPinned, "copying unregistered memory");
  }
  for (std::size_t row = 0; row < work.rows; ++row) {
    for (std::size_t done = 0; done < work.size; done += kRelayBytes) {
      const std::size_t size = std::min(kRelayBytes, work.size - done);
      copy_now(kept.relay.get(), work.source + row * work.source_pitch + done, size, reads, stream);
      copy_now(work.destination + row * work.destination_pitch + done, kept.relay.get(), size,
               writes, stream);
    }
  }
  return true;
}

bool run_by_host(const FillTask& work, cudaStream_t stream) {
  if (work.destination_kind == MemoryKind::kDevice ||
      !is_kept_from_cuda(work.destination, work.size)) {
    return false;
  }
  wait_for_stream(stream);
  std::memset(work.destination, work.value, work.size);
  return true;
}

void drop_relay() noexcept {
  auto& kept = immortal<KeptRanges>();
  const std::lock_guard lock(kept.relay_mutex);
  kept.relay.reset();
}

}  // namespace acl_shim::cuda
