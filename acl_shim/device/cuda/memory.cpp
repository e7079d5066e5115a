#include "acl_shim/device/cuda/memory.h"

#include <algorithm>
#include <map>
#include <mutex>

#include "acl_shim/base/process.h"
#include "acl_shim/device/cuda/calls.h"

namespace acl_shim::cuda {
namespace {

struct PinnedRanges {
  std::mutex mutex;
  std::map<const std::byte*, const std::byte*> begin_by_end;
};

}  // namespace

std::byte* allocate(std::size_t size, MemoryKind kind) {
  void* address = nullptr;
  // Only mapped host memory may be used inside a conditional node.
  const cudaError_t status =
      kind == MemoryKind::kDevice
          ? cudaMalloc(&address, size)
          : cudaHostAlloc(&address, size, cudaHostAllocPortable | cudaHostAllocMapped);
  if (!succeeded(status) && status != cudaErrorMemoryAllocation) {
    fail_call(status, kind == MemoryKind::kDevice ? "cudaMalloc" : "cudaHostAlloc");
  }
  return status == cudaSuccess ? static_cast<std::byte*>(address) : nullptr;
}

void release(std::byte* address, MemoryKind kind) noexcept {
  const std::lock_guard lock(capture_lock());
  succeeded(kind == MemoryKind::kDevice ? cudaFree(address) : cudaFreeHost(address));
}

void pin(std::byte* address, std::size_t size) {
  const cudaError_t status =
      cudaHostRegister(address, size, cudaHostRegisterPortable | cudaHostRegisterMapped);
  if (status == cudaErrorInvalidValue || status == cudaErrorHostMemoryAlreadyRegistered) {
    fail(ACL_ERROR_RT_PARAM_INVALID, "CUDA cannot register ", size, " bytes at ", address, " (",
         cudaGetErrorString(cudaGetLastError()),
         "); expected writable memory that the program has not given to CUDA itself");
  }
  check(status, "cudaHostRegister");
  try {
    void* on_device = nullptr;
    check(cudaHostGetDevicePointer(&on_device, address, 0), "cudaHostGetDevicePointer");
    if (on_device != address) {
      fail(ACL_ERROR_RT_FEATURE_NOT_SUPPORT,
           "this GPU cannot reach registered memory at the host's address; use aclrtMallocHost");
    }
    auto& pinned = immortal<PinnedRanges>();
    const std::lock_guard lock(pinned.mutex);
    pinned.begin_by_end[address + size] = address;
  } catch (const std::exception&) {
    unpin(address);
    throw;
  }
}

void unpin(std::byte* address) noexcept {
  const std::lock_guard lock(capture_lock());
  succeeded(cudaHostUnregister(address));
  auto& pinned = immortal<PinnedRanges>();
  const std::lock_guard ranges_lock(pinned.mutex);
  const auto range = pinned.begin_by_end.upper_bound(address);
  if (range != pinned.begin_by_end.end() && range->second == address) {
    pinned.begin_by_end.erase(range);
  }
}

std::size_t bytes_pinned_alike(const std::byte* address, std::size_t size) {
  auto& pinned = immortal<PinnedRanges>();
  const std::lock_guard lock(pinned.mutex);
  const auto next = pinned.begin_by_end.upper_bound(address);
  if (next == pinned.begin_by_end.end()) {
    return size;
  }
  const auto& [end, begin] = *next;
  return std::min<std::size_t>(size, (begin > address ? begin : end) - address);
}

Buffer make_buffer(std::size_t size, MemoryKind kind, const char* purpose) {
  Buffer buffer(allocate(size, kind), Releaser{kind, current_context()});
  if (!buffer) {
    fail(ACL_ERROR_RT_MEMORY_ALLOCATION, "out of memory: cannot allocate ", size, " bytes for ",
         purpose);
  }
  return buffer;
}

}  // namespace acl_shim::cuda
