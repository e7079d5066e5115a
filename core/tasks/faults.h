// How a task says that it found an index out of range, or that an Ascend C kernel failed. Its
// stream or its model owns the word. A task takes part by having a member `fault`. If only some
// of its kind can fail, it has may_fault().
#pragma once

#include <cstdint>
#include <variant>

#include "core/tasks/task.h"

namespace acl_shim {

// Calls use(fault) if the work has one.
template <typename Work, typename Use>
void visit_fault(Work& work, Use use) {
  if constexpr (requires { work.fault; }) {
    use(work.fault);
  }
}

inline bool may_fault(const Task& task) {
  return std::visit(
      [](const auto& kind) {
        bool has_word = false;
        if constexpr (requires { kind.may_fault(); }) {
          has_word = kind.may_fault();
        } else {
          visit_fault(kind, [&](auto*) { has_word = true; });
        }
        return has_word;
      },
      task);
}

// For a task that may fault.
inline Task reporting_to(std::uint64_t* fault, Task task) {
  std::visit([&](auto& kind) { visit_fault(kind, [&](auto*& word) { word = fault; }); }, task);
  return task;
}

}  // namespace acl_shim
