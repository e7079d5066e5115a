#pragma once

#include "cuda_kernels/launch.h"

namespace acl_shim::cuda {

// Runs any task that is within kIndexLimit, whatever its types and layout.
cudaError_t launch_casting_kernel(const ElementwiseTask& task, const LaunchTarget& target);

}  // namespace acl_shim::cuda
