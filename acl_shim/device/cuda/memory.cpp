#include "acl_shim/device/cuda/memory.h"

#include <mutex>

#include "acl_shim/base/error.h"
#include "acl_shim/device/cuda/calls.h"

namespace acl_shim::cuda {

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

Buffer make_buffer(std::size_t size, MemoryKind kind, const char* purpose) {
  Buffer buffer(allocate(size, kind), Releaser{kind, current_context()});
  if (!buffer) {
    fail(ACL_ERROR_RT_MEMORY_ALLOCATION, "out of memory: cannot allocate ", size, " bytes for ",
         purpose);
  }
  return buffer;
}

Buffer make_zeroed_buffer(std::size_t size, const char* purpose) {
  Buffer buffer = make_buffer(size, MemoryKind::kDevice, purpose);
  const OwnedStream stream = make_stream(0);
  check(cudaMemsetAsync(buffer.get(), 0, size, stream.get()), "cudaMemsetAsync");
  check(cudaStreamSynchronize(stream.get()), "cudaStreamSynchronize");
  return buffer;
}

}  // namespace acl_shim::cuda
