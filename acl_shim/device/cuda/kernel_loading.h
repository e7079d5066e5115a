// Our own kernels load at their first use, which waits for the GPU. That wait is sure to end,
// because preload() has loaded them all before any open-ended work starts.
#pragma once

#include <chrono>

#include "acl_shim/device/cuda/calls.h"
#include "cuda_kernels/launch.h"

namespace acl_shim::cuda {

// How long other code, which can be done without for now, waits for its chance to load.
inline constexpr std::chrono::seconds kLoadPatience(1);

// The GPU must be current.
cudaError_t load_kernel(Kernel& kernel, int gpu);

inline LaunchTarget launch_target(const Gpu& gpu, cudaStream_t stream,
                                  LaunchMode mode = LaunchMode::kLive) {
  return {stream, gpu.multiprocessor_count, gpu.ordinal, mode, load_kernel};
}

// The target of a task that may need code other than our kernels: a library's, or the program's.
struct TaskTarget : LaunchTarget {
  const Gpu& on;
  // Unless this is null, nothing is queued or loaded. It is set if such code would have to be.
  bool* needs_load = nullptr;
};

}  // namespace acl_shim::cuda
