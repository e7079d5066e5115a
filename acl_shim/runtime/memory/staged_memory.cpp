#include "acl_shim/runtime/memory/staged_memory.h"

#include <algorithm>
#include <bit>
#include <list>
#include <mutex>
#include <optional>

#include "acl_shim/base/process.h"

namespace acl_shim {
namespace {

constexpr std::size_t kSmallestStagingBuffer = std::size_t{256} << 10;
constexpr std::size_t kMostIdleStagingBytes = std::size_t{256} << 20;

// Pinning takes longer than decoding, and the pool unpins a large block as soon as it is free.
struct IdleStaging {
  std::mutex mutex;
  std::list<StagingBuffer> buffers;  // The one that has been idle longest is last.
  std::size_t bytes = 0;
};

// Pictures of about the same size share their buffers.
std::size_t staging_size(std::size_t size) {
  return size > kMostIdleStagingBytes ? size
                                      : std::bit_ceil(std::max(size, kSmallestStagingBuffer));
}

std::optional<StagingBuffer> take_idle_staging(int device_id, std::size_t size) {
  const Locked<IdleStaging> idle;
  const auto found = std::ranges::find_if(idle->buffers, [&](const StagingBuffer& buffer) {
    return buffer.device_id == device_id && buffer.size == size;
  });
  if (found == idle->buffers.end()) {
    return std::nullopt;
  }
  StagingBuffer buffer = std::move(*found);
  idle->buffers.erase(found);
  idle->bytes -= size;
  return buffer;
}

// Lets go of those that are unwanted, outside the lock.
template <typename Unwanted>
void evict_staging(Unwanted is_unwanted) {
  std::list<StagingBuffer> evicted;
  const Locked<IdleStaging> idle;
  for (auto end = idle->buffers.end(); end != idle->buffers.begin();) {
    if (const auto last = std::prev(end); is_unwanted(*last, idle->bytes)) {
      idle->bytes -= last->size;
      evicted.splice(evicted.end(), idle->buffers, last);
    } else {
      end = last;
    }
  }
}

}  // namespace

StagedMemory::~StagedMemory() {
  if (borrowed_.empty()) {
    return;
  }
  for (StagingBuffer& buffer : borrowed_) {
    const Locked<IdleStaging> idle;
    idle->bytes += buffer.size;
    idle->buffers.push_front(std::move(buffer));
  }
  evict_staging([](const StagingBuffer&, std::size_t all) { return all > kMostIdleStagingBytes; });
}

std::byte* StagedMemory::borrow(std::size_t size) {
  const int device_id = context_.device_id;
  size = staging_size(size);
  if (auto idle = take_idle_staging(device_id, size)) {
    return borrowed_.emplace_back(std::move(*idle)).block.begin();
  }
  StagingBuffer buffer{device_id, size, memory_pool(device_id, MemoryKind::kPinned).allocate(size)};
  if (!buffer.block) {
    fail(ACL_ERROR_RT_MEMORY_ALLOCATION, "out of memory: cannot pin ", size,
         " bytes of host memory for staging");
  }
  return borrowed_.emplace_back(std::move(buffer)).block.begin();
}

std::span<const std::byte> StagedMemory::read(const void* address, std::size_t size) {
  const auto* source = static_cast<const std::byte*>(address);
  if (context_.device.has_host_memory()) {
    return {source, size};
  }
  std::byte* staged = borrow(size);
  queue_.submit(CopyTask{staged, source, size, MemoryKind::kPinned, MemoryKind::kDevice});
  queue_.synchronize();
  return {staged, size};
}

std::span<std::byte> StagedMemory::prepare(void* address, std::size_t size) {
  return {context_.device.has_host_memory() ? static_cast<std::byte*>(address) : borrow(size),
          size};
}

void StagedMemory::write(void* address, std::span<const std::byte> bytes) {
  if (!context_.device.has_host_memory()) {
    queue_.submit(CopyTask{static_cast<std::byte*>(address), bytes.data(), bytes.size(),
                           MemoryKind::kDevice, MemoryKind::kPinned});
    queue_.synchronize();
  }
}

void drop_staging_buffers(DeviceFilter device) {
  evict_staging(
      [&](const StagingBuffer& buffer, std::size_t) { return matches(device, buffer.device_id); });
}

}  // namespace acl_shim
