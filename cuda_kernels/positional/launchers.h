#pragma once

#include "core/tasks/positional.h"
#include "cuda_kernels/launch.h"

namespace acl_shim::cuda {

using PositionalLauncher = cudaError_t (*)(const PositionalTask& task, const LaunchTarget& target);

void add_kind(std::uint64_t id, PositionalLauncher launcher);

}  // namespace acl_shim::cuda
