#pragma once

#include <cstddef>
#include <optional>

#include "core/tasks/task.h"

namespace acl_shim::cpu {

// Computes a task, on the calling thread and any idle workers, and returns when it is done. The
// file of each kind of task specialises it.
template <typename Kind>
void run(const Kind& task);

void run_task(const Task& task);
// As Backend::workspace_for().
std::optional<std::size_t> workspace_for(const Task& task);
// That of one kind of task, which lies with its code.
std::optional<std::size_t> convolution_workspace(const ConvolutionTask& task);
std::optional<std::size_t> convolution_workspace(const WeightGradientTask& task);

}  // namespace acl_shim::cpu
