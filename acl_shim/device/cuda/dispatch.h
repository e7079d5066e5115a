// How the GPU runs each kind of task. A kind that is only kernels needs no line here: its file in
// cuda_kernels/ specialises launch(), and workspace_size() if it has a workspace.
#pragma once

#include <cstddef>
#include <optional>

#include "acl_shim/device/cuda/calls.h"
#include "core/tasks/task.h"
#include "cuda_kernels/launch.h"

namespace acl_shim::cuda {

// The GPU must be current. Loading for a capture takes the same path, so it misses nothing.
void queue_task(const Task& task, const Gpu& gpu, cudaStream_t stream,
                LaunchMode mode = LaunchMode::kLive);

// Whether it needs a library's kernel, or the program's, that this GPU has not run yet.
bool needs_other_code(const Task& task, const Gpu& gpu);

// As Backend::workspace_for().
std::optional<std::size_t> task_workspace(const Task& task);

}  // namespace acl_shim::cuda
