#pragma once

#include <cuda_runtime_api.h>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <type_traits>

#include "core/types/types.h"
#include "cuda_kernels/registry.h"

namespace acl_shim::cuda {

inline constexpr int kWarpSize = 32;
inline constexpr unsigned kWholeWarp = ~0U;
inline constexpr int kSectorBytes = 32;
// A kernel that takes more shared memory must ask for it. Every GPU from sm_75 on has 64 KiB.
inline constexpr std::size_t kDefaultSharedLimit = 48 << 10;

struct LaunchTarget {
  cudaStream_t stream;
  int multiprocessor_count;
};

struct BlockSize {
  BlockSize(unsigned thread_count, std::size_t dynamic_bytes = 0)
      : threads(thread_count), shared_bytes(dynamic_bytes) {}

  unsigned threads;
  std::size_t shared_bytes;
};

// For a kernel that loops over what its grid leaves.
inline unsigned capped_blocks(std::int64_t count) {
  return static_cast<unsigned>(std::min<std::int64_t>(count, INT32_MAX));
}

// For one that does not. CUDA refuses a grid that is too large, where a wrapped one would run.
inline unsigned exact_blocks(std::int64_t count) {
  return static_cast<unsigned>(std::min<std::int64_t>(count, UINT32_MAX));
}

template <auto kKernel, typename... Parameters>
cudaError_t launch_kernel(const LaunchTarget& target, dim3 grid, BlockSize block,
                          const Parameters&... arguments) {
  static_assert(std::is_same_v<decltype(kKernel), void (*)(Parameters...)>);
  if (block.shared_bytes > kDefaultSharedLimit) {
    const cudaError_t status =
        cudaFuncSetAttribute(kernel_entry<kKernel>(), cudaFuncAttributeMaxDynamicSharedMemorySize,
                             static_cast<int>(block.shared_bytes));
    if (status != cudaSuccess) {
      return status;
    }
  }
  void* addresses[] = {const_cast<Parameters*>(&arguments)...};
  return cudaLaunchKernel(kernel_entry<kKernel>(), grid, block.threads, addresses,
                          block.shared_bytes, target.stream);
}

// Gives launcher(Tag<T>{}) for the T of the list that `type` names.
template <typename Types, typename Launcher>
cudaError_t launch_for_type(Types types, aclDataType type, Launcher launcher) {
  cudaError_t status = cudaErrorInvalidValue;
  math::visit_type(types, type, [&](auto tag) { status = launcher(tag); });
  return status;
}

// The file of a kind of task specialises these. Neither allocates, waits or computes on the host,
// so every launch can be captured, into the body of a conditional node too.
template <typename Kind>
cudaError_t launch(const Kind& task, const LaunchTarget& target);
// For a kind that has a workspace. It depends on no address, and not on the GPU.
template <typename Kind>
std::size_t workspace_size(const Kind& task);

}  // namespace acl_shim::cuda
