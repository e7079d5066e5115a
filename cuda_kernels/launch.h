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

enum class LaunchMode {
  kLive,     // Loads what it needs, and queues the work.
  kLoad,     // Only loads.
  kCapture,  // Only queues, so the same launch must have been made with kLoad.
};

struct LaunchTarget {
  cudaStream_t stream;
  int multiprocessor_count;
  int gpu;  // CUDA's ordinal. It is the current one.
  LaunchMode mode;
  cudaError_t (*load)(Kernel& kernel, int gpu);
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

cudaError_t launch_with_arguments(Kernel& kernel, const LaunchTarget& target, dim3 grid,
                                  BlockSize block, void** arguments);

template <auto kKernel, typename... Parameters>
cudaError_t launch_kernel(const LaunchTarget& target, dim3 grid, BlockSize block,
                          const Parameters&... arguments) {
  static_assert(std::is_same_v<decltype(kKernel), void (*)(Parameters...)>);
  void* addresses[] = {const_cast<Parameters*>(&arguments)...};
  return launch_with_arguments(Registered<kKernel>::kernel, target, grid, block, addresses);
}

// Gives launcher(Tag<T>{}) for the T of the list that `type` names.
template <typename Types, typename Launcher>
cudaError_t launch_for_type(Types types, aclDataType type, Launcher launcher) {
  cudaError_t status = cudaErrorInvalidValue;
  math::visit_type(types, type, [&](auto tag) { status = launcher(tag); });
  return status;
}

// The file of a kind of task specialises these. Neither allocates, waits or computes on the host,
// so every launch can be captured, into the body of a conditional node too. A launch reaches CUDA
// only through launch_kernel(), which follows the target's mode.
template <typename Kind>
cudaError_t launch(const Kind& task, const LaunchTarget& target);
// For a kind that has a workspace. It depends on no address, and not on the GPU.
template <typename Kind>
std::size_t workspace_size(const Kind& task);

}  // namespace acl_shim::cuda
