// Matrix products, by cuBLAS, or by a simple kernel where that cannot be used.
#pragma once

#include "acl_shim/device/cuda/calls.h"
#include "core/tasks/task.h"
#include "cuda_kernels/launch.h"

namespace acl_shim::cuda {

// Without one, cuBLAS would allocate inside a graph.
template <>
std::size_t workspace_size(const MatmulTask& task);
template <>
std::size_t workspace_size(const QuantisedMatmulTask& task);

void queue_matmul(const MatmulTask& task, const Gpu& gpu, const LaunchTarget& target);
void queue_matmul(const QuantisedMatmulTask& task, const Gpu& gpu, const LaunchTarget& target);

}  // namespace acl_shim::cuda
