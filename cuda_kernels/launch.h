#pragma once

#include <cuda_runtime_api.h>

#include <type_traits>

#include "acl_shim/device/elementwise_task.h"
#include "acl_shim/device/random_task.h"
#include "acl_shim/device/store_task.h"
#include "cuda_kernels/registry.h"

namespace acl_shim::cuda {

struct LaunchTarget {
  cudaStream_t stream;
  int multiprocessor_count;
};

template <auto kKernel, typename... Parameters>
cudaError_t launch_kernel(const LaunchTarget& target, dim3 grid, dim3 block,
                          const Parameters&... arguments) {
  static_assert(std::is_same_v<decltype(kKernel), void (*)(Parameters...)>);
  void* addresses[] = {const_cast<Parameters*>(&arguments)...};
  return cudaLaunchKernel(kernel_entry<kKernel>(), grid, block, addresses, 0, target.stream);
}

// Each queues one task's kernels. None allocates, waits or computes on the host, so all of them
// can be captured, into the body of a conditional node too.
cudaError_t launch(const ElementwiseTask& task, const LaunchTarget& target);
cudaError_t launch(const RandomTask& task, const LaunchTarget& target);
cudaError_t launch(const StoreTask& task, const LaunchTarget& target);

}  // namespace acl_shim::cuda
