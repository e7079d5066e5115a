#pragma once

#include "core/tasks/elementwise.h"
#include "cuda_kernels/launch.h"

namespace acl_shim::cuda {

using ElementwiseLauncher = cudaError_t (*)(const ElementwiseTask&, const LaunchTarget&);

// Null unless the task's operator is in the family, and has kernels for the task's types. Each
// family is instantiated in a file of its own.
template <typename Family>
ElementwiseLauncher tuned_launcher(const ElementwiseTask& task);

// The same for a copy from one of FLOAT, FLOAT16 and BF16 to another.
ElementwiseLauncher cast_launcher(const ElementwiseTask& task);

}  // namespace acl_shim::cuda
