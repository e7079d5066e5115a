#pragma once

#include <cuda_runtime_api.h>

#include "acl_shim/device/elementwise_task.h"
#include "acl_shim/device/random_task.h"

namespace acl_shim::cuda {

struct LaunchTarget {
  cudaStream_t stream;
  int multiprocessor_count;
  // Load the task's kernels and launch nothing. CUDA loads a kernel at its first use, which is not
  // known to be safe during a stream capture.
  bool load_only;
};

// Every kernel is launched through this, so that `load_only` holds for all of them.
template <typename... Parameters>
cudaError_t launch_kernel(const LaunchTarget& target, void (*kernel)(Parameters...), dim3 grid,
                          dim3 block, const Parameters&... arguments) {
  const auto* entry = reinterpret_cast<const void*>(kernel);
  if (target.load_only) {
    cudaFuncAttributes attributes;
    return cudaFuncGetAttributes(&attributes, entry);
  }
  void* addresses[] = {const_cast<Parameters*>(&arguments)...};
  return cudaLaunchKernel(entry, grid, block, addresses, 0, target.stream);
}

// Each queues one task's kernels. None allocates, waits or computes on the host, so all of them
// can be captured, into the body of a conditional node too.
cudaError_t launch(const ElementwiseTask& task, const LaunchTarget& target);
cudaError_t launch(const RandomTask& task, const LaunchTarget& target);

}  // namespace acl_shim::cuda
