#pragma once

#include "core/tasks/elementwise.h"
#include "cuda_kernels/launch.h"

namespace acl_shim::cuda {

// A launch has fewer elements than this, and each of its operands spans fewer bytes.
inline constexpr std::int64_t kIndexLimit = std::int64_t{1} << 31;

// Runs any task that is within kIndexLimit, whatever its types and layout.
cudaError_t launch_casting_kernel(const ElementwiseTask& task, const LaunchTarget& target);

}  // namespace acl_shim::cuda
