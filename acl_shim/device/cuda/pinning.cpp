#include "acl_shim/device/cuda/pinning.h"

#include <unistd.h>

#include <algorithm>
#include <chrono>
#include <cstdint>
#include <map>
#include <memory>
#include <mutex>
#include <vector>

#include "acl_shim/base/backoff.h"
#include "acl_shim/base/process.h"
#include "acl_shim/device/cuda/activity.h"
#include "acl_shim/device/cuda/custom_work.h"
#include "acl_shim/device/cuda/driver.h"
#include "acl_shim/device/cuda/stale_pins.h"

namespace acl_shim::cuda {
namespace {

constexpr std::chrono::seconds kMappersPatience(2);

// The runtime API does not say where an allocation ends.
struct PointerCalls {
  decltype(&cuPointerGetAttribute) attribute{EntryPoint("cuPointerGetAttribute")};
};

// What lies in one of CUDA's ranges, of a range that pin() was given.
struct PinnedPart {
  std::byte* begin;
  std::size_t size;
  std::byte* on_device;
  bool is_ours;
  const std::byte* whole;  // Where the range begins.
  std::shared_ptr<const void> kept_from_cuda = nullptr;
};

struct PinnedParts {
  std::mutex mutex;
  std::map<const std::byte*, PinnedPart> by_end;
};

// Looks at the start of each page, and at the last byte.
std::size_t bytes_before_cuda_range(const std::byte* address, std::size_t size) {
  const auto page = static_cast<std::size_t>(sysconf(_SC_PAGESIZE));
  for (std::size_t offset = 0; offset < size - 1;) {
    offset += page - reinterpret_cast<std::uintptr_t>(address + offset) % page;
    offset = std::min(offset, size - 1);
    if (const auto range = find_cuda_range(address + offset)) {
      return range->bytes_before < offset ? offset - range->bytes_before : size;
    }
  }
  return size;
}

// Registers the range, or the part before other code's. Gives the size of that.
std::size_t register_with_cuda(std::byte* address, std::size_t size) {
  constexpr unsigned kFlags = cudaHostRegisterPortable | cudaHostRegisterMapped;
  const cudaError_t status = cudaHostRegister(address, size, kFlags);
  if (succeeded(status)) {
    return size;
  }
  if (status != cudaErrorInvalidValue && status != cudaErrorHostMemoryAlreadyRegistered) {
    fail_call(status, "cudaHostRegister");
  }
  const std::size_t before = bytes_before_cuda_range(address, size);
  if (before == size) {
    fail(ACL_ERROR_RT_PARAM_INVALID, "CUDA cannot register ", size, " bytes at ", address, " (",
         cudaGetErrorString(status), "); expected writable host memory");
  }
  return register_with_cuda(address, before);
}

// Appends a part as soon as it is pinned, so that a later failure can undo it.
void pin_parts(std::byte* address, std::size_t size, std::vector<PinnedPart>& parts) {
  for (std::size_t done = 0; done < size; done += parts.back().size) {
    PinnedPart& part = parts.emplace_back(PinnedPart{address + done, 0, nullptr, false, address});
    if (const auto range = find_cuda_range(part.begin)) {
      if (!range->is_host_memory) {
        fail(ACL_ERROR_RT_PARAM_INVALID, part.begin,
             " is CUDA's device or managed memory; expected host memory");
      }
      part.size = std::min(range->bytes_left, size - done);
      part.on_device = range->on_device;
    } else {
      part.size = register_with_cuda(part.begin, size - done);
      part.is_ours = true;
      void* on_device = nullptr;
      check(cudaHostGetDevicePointer(&on_device, part.begin, 0), "cudaHostGetDevicePointer");
      part.on_device = static_cast<std::byte*>(on_device);
    }
  }
}

void unpin_parts(const std::vector<PinnedPart>& parts) {
  for (const PinnedPart& part : parts) {
    if (part.is_ours) {
      release_when_idle(kEveryGpu, [begin = part.begin, context = current_context(),
                                    stale = keep_from_cuda(part.begin, part.size)] {
        const DeviceScope scope(context, std::nothrow);
        const std::lock_guard lock(capture_lock());
        succeeded(cudaHostUnregister(begin));
      });
    }
  }
}

// CUDA still holds an earlier registration there, perhaps of pages that have since been freed.
PinnedPart stand_in_for_pin(std::byte* address, std::size_t size, bool mapped) {
  if (mapped) {
    fail(ACL_ERROR_RT_FEATURE_NOT_SUPPORT, "the ", size, " bytes at ", address,
         " overlap memory that was unregistered while a model's loop or an Ascend C kernel was "
         "running; CUDA can map them again only when that loop or kernel has ended");
  }
  return {address, size, address, false, address, keep_from_cuda(address, size)};
}

}  // namespace

void pin(std::byte* address, std::size_t size, bool mapped) {
  std::vector<PinnedPart> parts;
  limit_put_off_releases();
  if (is_kept_from_cuda(address, size)) {
    finish_releases(Waiting::kUnlessLooping);
  }
  // A mapping has no stand-in, so it is worth a longer wait for kernels.
  const auto gives_up_at = std::chrono::steady_clock::now() + kMappersPatience;
  for (Backoff backoff; mapped && is_kept_from_cuda(address, size); backoff.pause()) {
    const bool is_last =
        !has_custom_work(kEveryGpu) || std::chrono::steady_clock::now() >= gives_up_at;
    finish_releases(Waiting::kUnlessLooping);
    if (is_last) {
      break;
    }
  }
  try {
    if (is_kept_from_cuda(address, size)) {
      parts.push_back(stand_in_for_pin(address, size, mapped));
    } else {
      pin_parts(address, size, parts);
    }
    const auto has_two_addresses = [](const PinnedPart& part) {
      return part.on_device != part.begin;
    };
    if (mapped && std::any_of(parts.begin(), parts.end(), has_two_addresses)) {
      fail(ACL_ERROR_RT_FEATURE_NOT_SUPPORT, "the ", size, " bytes at ", address,
           " cannot be mapped, because the GPU has another address for them, as under WSL2; "
           "register them with ACL_HOST_REG_PINNED alone, or use aclrtMallocHost");
    }
  } catch (const std::exception&) {
    unpin_parts(parts);
    throw;
  }
  auto& pinned = immortal<PinnedParts>();
  const std::lock_guard lock(pinned.mutex);
  for (const PinnedPart& part : parts) {
    pinned.by_end[part.begin + part.size] = part;
  }
}

// NOLINTNEXTLINE(bugprone-exception-escape): what this undoes has passed the same checks.
void unpin(std::byte* address) noexcept {
  auto& pinned = immortal<PinnedParts>();
  std::vector<PinnedPart> parts;
  std::unique_lock lock(pinned.mutex);
  auto next = pinned.by_end.upper_bound(address);
  while (next != pinned.by_end.end() && next->second.whole == address) {
    parts.push_back(next->second);
    next = pinned.by_end.erase(next);
  }
  lock.unlock();
  unpin_parts(parts);
}

Piece first_piece(const std::byte* address, std::size_t size) {
  auto& pinned = immortal<PinnedParts>();
  const std::lock_guard lock(pinned.mutex);
  const auto next = pinned.by_end.upper_bound(address);
  if (next == pinned.by_end.end()) {
    return {size, nullptr};
  }
  const auto& [end, part] = *next;
  if (part.begin > address) {
    return {std::min<std::size_t>(size, part.begin - address), nullptr};
  }
  return {std::min<std::size_t>(size, end - address), part.on_device + (address - part.begin)};
}

std::optional<CudaRange> find_cuda_range(const std::byte* address) {
  cudaPointerAttributes attributes{};
  check(cudaPointerGetAttributes(&attributes, address), "cudaPointerGetAttributes");
  if (attributes.type == cudaMemoryTypeUnregistered) {
    return std::nullopt;
  }
  // Another GPU's memory has no address on this one.
  auto* on_device = attributes.devicePointer != nullptr
                        ? static_cast<std::byte*>(attributes.devicePointer)
                        : const_cast<std::byte*>(address);
  const auto at = reinterpret_cast<CUdeviceptr>(on_device);
  const auto attribute = immortal<PointerCalls>().attribute;
  CUdeviceptr begin = 0;
  check_driver(attribute(&begin, CU_POINTER_ATTRIBUTE_RANGE_START_ADDR, at),
               "cuPointerGetAttribute");
  std::size_t size = 0;
  check_driver(attribute(&size, CU_POINTER_ATTRIBUTE_RANGE_SIZE, at), "cuPointerGetAttribute");
  // Should the driver answer with the host's address, that gives the same offset.
  const std::size_t before =
      at - begin < size ? at - begin : reinterpret_cast<CUdeviceptr>(address) - begin;
  if (before >= size) {
    fail(ACL_ERROR_RT_DRV_INTERNAL_ERROR, "CUDA knows ", address,
         ", but not the range that holds it");
  }
  return CudaRange{before, size - before, on_device, attributes.type == cudaMemoryTypeHost};
}

}  // namespace acl_shim::cuda
