#pragma once

#include <cstddef>
#include <cstdint>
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
  static constexpr std::uint64_t kScratchAlignment = 256;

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
    scratch_size_ = 0;
  }

  // Takes an aligned piece of the workspace. Null in phase one, which only adds up the sizes.
  std::byte* take_scratch(std::uint64_t size) {
    const std::uint64_t offset = aligned(scratch_size_);
    if (size > kMaxScratch - offset) {
      fail(ACLNN_ERR_PARAM_INVALID, "the operands need a workspace of more than 2^62 bytes");
    }
    scratch_size_ = offset + size;
    const std::uint64_t start = aligned(reinterpret_cast<std::uintptr_t>(workspace_));
    return workspace_ != nullptr ? reinterpret_cast<std::byte*>(start + offset) : nullptr;
  }

  void* workspace() const { return workspace_; }
  // With room to align it, as callers cut workspaces from pools of their own.
  std::uint64_t workspace_size() const {
    return scratch_size_ > 0 ? scratch_size_ + kScratchAlignment : 0;
  }

 private:
  static constexpr std::uint64_t kMaxScratch = std::uint64_t{1} << 62;

  static std::uint64_t aligned(std::uint64_t value) {
    return (value + kScratchAlignment - 1) / kScratchAlignment * kScratchAlignment;
  }

  void* workspace_ = nullptr;
  std::uint64_t scratch_size_ = 0;
};

}  // namespace acl_shim::ops
