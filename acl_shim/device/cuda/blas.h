// Matrix products, by cuBLAS, or by a simple kernel where that cannot be used.
#pragma once

#include "acl_shim/device/cuda/calls.h"
#include "acl_shim/device/cuda/kernel_loading.h"
#include "core/tasks/task.h"

namespace acl_shim::cuda {

// Without one, cuBLAS would allocate inside a graph.
template <>
std::size_t workspace_size(const MatmulTask& task);
template <>
std::size_t workspace_size(const QuantisedMatmulTask& task);

void queue_matmul(const MatmulTask& task, const TaskTarget& target);
void queue_matmul(const QuantisedMatmulTask& task, const TaskTarget& target);

}  // namespace acl_shim::cuda
