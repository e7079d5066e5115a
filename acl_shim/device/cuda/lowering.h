#pragma once

#include <functional>
#include <memory>

#include "acl_shim/device/cuda/calls.h"
#include "acl_shim/device/device.h"

namespace acl_shim::cuda {

// Turns a task graph into one CUDA graph, or fails with the reason.
std::unique_ptr<DeviceGraph> lower(const TaskGraph& task_graph, const Gpu& gpu);

// For a loop of the library's own, which no abort ends. Gives what launches it on a stream.
std::function<void(cudaStream_t)> lower_loop(const TaskGraph& task_graph, const Gpu& gpu);

}  // namespace acl_shim::cuda
