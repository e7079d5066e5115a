#pragma once

#include <memory>

#include "acl_shim/device/cuda/calls.h"
#include "acl_shim/device/device.h"

namespace acl_shim::cuda {

// Turns a task graph into one CUDA graph, or fails with the reason.
std::unique_ptr<DeviceGraph> lower(const TaskGraph& task_graph, const Gpu& gpu);

}  // namespace acl_shim::cuda
