#pragma once

#include "core/tasks/picture_work.h"
#include "cuda_kernels/launch.h"

namespace acl_shim::cuda {

// A batch's jobs go in a kernel's parameters, of which an old driver takes 4 KiB.
template <typename Job>
inline constexpr int kJobsPerLaunch = 4000 / sizeof(Job);

cudaError_t launch_work(const Resampling& work, const LaunchTarget& target);

}  // namespace acl_shim::cuda
