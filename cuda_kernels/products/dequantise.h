#pragma once

#include "core/tasks/products.h"
#include "cuda_kernels/launch.h"

namespace acl_shim::cuda {

// Starts the workspace with `columns` of weights from `first_column` on, each a run of task.k.
cudaError_t launch_dequantise(const QuantisedMatmulTask& task, std::int64_t first_column,
                              std::int64_t columns, const LaunchTarget& target);

}  // namespace acl_shim::cuda
