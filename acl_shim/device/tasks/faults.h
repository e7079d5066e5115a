// How a task says that it found an index out of range, or that an Ascend C kernel failed. Its
// stream or its model owns the word.
#pragma once

#include <cstdint>

#include "acl_shim/device/task.h"

namespace acl_shim {

inline bool may_fault(const Task& task) {
  const auto* positional = std::get_if<PositionalTask>(&task);
  return std::holds_alternative<CustomTask>(task) ||
         (positional != nullptr && (std::holds_alternative<Gather>(positional->work) ||
                                    std::holds_alternative<Scatter>(positional->work)));
}

// For a task that may fault.
inline Task reporting_to(std::uint64_t* fault, Task task) {
  if (auto* custom = std::get_if<CustomTask>(&task)) {
    custom->fault = fault;
    return task;
  }
  PositionalWork& work = std::get<PositionalTask>(task).work;
  auto* gather = std::get_if<Gather>(&work);
  (gather != nullptr ? gather->indices : std::get<Scatter>(work).indices).fault = fault;
  return task;
}

}  // namespace acl_shim
