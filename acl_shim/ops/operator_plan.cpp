#include "acl_shim/ops/operator_plan.h"

#include <algorithm>

#include "acl_shim/device/choice/backend_choice.h"

namespace acl_shim::ops {

std::byte* OperatorPlan::take_scratch(std::uint64_t size) {
  const std::uint64_t offset = scratch_used_;
  if (size >= Workspace::kTooLarge || offset + size >= Workspace::kTooLarge) {
    fail(ACLNN_ERR_PARAM_INVALID, "the operands need a workspace of more than 2^62 bytes");
  }
  scratch_used_ = Workspace::aligned(offset + size);
  scratch_size_ = std::max(scratch_size_, size > 0 ? offset + size : 0);
  const std::uint64_t start = Workspace::aligned(reinterpret_cast<std::uintptr_t>(workspace_));
  return workspace_ != nullptr ? reinterpret_cast<std::byte*>(start + offset) : nullptr;
}

std::optional<std::size_t> OperatorPlan::workspace_for(const Task& task) {
  return chosen_backend().workspace_for(task);
}

}  // namespace acl_shim::ops
