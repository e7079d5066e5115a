// How a task that finds an index out of range says so. Its stream or its model owns the word.
#pragma once

#include <cstdint>

#include "acl_shim/device/task.h"

namespace acl_shim {

inline bool reads_indices(const Task& task) {
  const auto* positional = std::get_if<PositionalTask>(&task);
  return positional != nullptr && (std::holds_alternative<Gather>(positional->work) ||
                                   std::holds_alternative<Scatter>(positional->work));
}

// For a task that reads indices.
inline Task reporting_to(std::uint64_t* fault, Task task) {
  PositionalWork& work = std::get<PositionalTask>(task).work;
  auto* gather = std::get_if<Gather>(&work);
  (gather != nullptr ? gather->indices : std::get<Scatter>(work).indices).fault = fault;
  return task;
}

}  // namespace acl_shim
