// Programs' own Ascend C kernels, whose GPU code comes as data. The GPU must be current.
#pragma once

#include "acl_shim/device/cuda/calls.h"
#include "core/tasks/task.h"

namespace acl_shim::cuda {

// The first time, this may allocate and wait for the GPU. So it comes before a capture.
void load_custom_kernel(const CustomTask& task, const Gpu& gpu);

void queue_custom_kernel(const CustomTask& task, const Gpu& gpu, cudaStream_t stream);

}  // namespace acl_shim::cuda
