// Programs' own Ascend C kernels, whose GPU code comes as data. The GPU must be current.
#pragma once

#include <chrono>

#include "acl_shim/device/cuda/calls.h"
#include "acl_shim/device/cuda/kernel_loading.h"
#include "core/tasks/task.h"

namespace acl_shim::cuda {

// Loads every kernel of one source file. Gives false if open-ended work outlasts `patience`. Code
// that the GPU cannot run is no failure until it is launched.
bool load_custom_code(const ascendc::GpuCode& code, const Gpu& gpu,
                      std::chrono::milliseconds patience);

void queue_custom_kernel(const CustomTask& task, const TaskTarget& target);

}  // namespace acl_shim::cuda
