#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "acl_shim/base/error.h"
#include "acl_shim/ops/arguments.h"
#include "aclnn/aclnn_base.h"
#include "core/tasks/task.h"

namespace acl_shim::ops {

// What an operator touches of a tensor whose view does not say so.
struct Footprint {
  const char* tensor_name;  // The tensor's own pointer, which identifies it.
  std::size_t size;         // In bytes from its `data`; 0 if it is left alone.
  std::size_t alignment = 1;
};

// An output of which the data decides how many rows are used.
struct CountedRows {
  const char* tensor_name = nullptr;  // As in Footprint; null if there is none.
  const std::byte* count = nullptr;   // An INT64 that the tasks leave on the device; null for 0.
};

// What phase one of an operator decides, and phase two launches. Plans are reused, so appending
// to `tasks` does not allocate once the process is warm.
//
// A planner runs again in phase two if an address has changed, so it must depend on nothing but its
// arguments. Callers allocate once, so the workspace that it takes must not depend on addresses.
class OperatorPlan {
 public:
  std::vector<Task> tasks;
  // For the tensors whose memory is not to be checked by their view.
  std::vector<Footprint> footprints;
  CountedRows counted_rows;
  bool converts_weight = false;  // The program will take the first tensor to be tiled.

  void reset(void* workspace) {
    tasks.clear();
    footprints.clear();
    counted_rows = {};
    converts_weight = false;
    workspace_ = workspace;
    scratch_used_ = scratch_size_ = 0;
  }

  // A kind of task that has a workspace gets what its device asks for, while it runs.
  template <typename Kind>
  void append(const Kind& task) {
    [[maybe_unused]] Task& appended = tasks.emplace_back(task);
    if constexpr (requires { task.workspace; }) {
      const ScratchScope scope(*this);
      const std::size_t size = workspace_for(appended).value();
      std::get<Kind>(appended).workspace = {take_scratch(size), size};
    }
  }

  // Whether the device takes a task in its types, for a planner that could widen them.
  bool device_takes(const Task& task) const { return workspace_for(task).has_value(); }

  // Takes an aligned piece of the workspace. Null in phase one, which only finds the size.
  std::byte* take_scratch(std::uint64_t size);

  // Later tasks reuse the scratch that is taken while this lives.
  class ScratchScope {
   public:
    explicit ScratchScope(OperatorPlan& plan) : plan_(plan), used_(plan.scratch_used_) {}
    ~ScratchScope() { plan_.scratch_used_ = used_; }
    ScratchScope(const ScratchScope&) = delete;
    ScratchScope& operator=(const ScratchScope&) = delete;

   private:
    OperatorPlan& plan_;
    std::uint64_t used_;
  };

  void* workspace() const { return workspace_; }
  // With room to align it, as callers cut workspaces from pools of their own.
  std::uint64_t workspace_size() const {
    return scratch_size_ > 0 ? scratch_size_ + Workspace::kAlignment : 0;
  }

 private:
  static std::optional<std::size_t> workspace_for(const Task& task);

  void* workspace_ = nullptr;
  std::uint64_t scratch_used_ = 0;
  std::uint64_t scratch_size_ = 0;  // The most that has been in use at once.
};

using ScratchScope = OperatorPlan::ScratchScope;

}  // namespace acl_shim::ops
