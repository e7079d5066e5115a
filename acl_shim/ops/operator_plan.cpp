#include "acl_shim/ops/operator_plan.h"

#include <algorithm>

#include "acl_shim/device/choice/backend_choice.h"

namespace acl_shim::ops {

void OperatorPlan::define(const Tensor& out, aclDataType type, const Dims& shape) {
  if (out.id < 0 || &out != &tensors_[out.id]) {
    fail(ACL_ERROR_RT_INTERNAL_ERROR, "the planner used ", out.name, " before it stated it");
  }
  Tensor& tensor = tensors_[out.id];
  tensor.type = type;
  if (const std::string defect = describe_layout(tensor, shape, nullptr, 0); !defect.empty()) {
    refuse(out.name, " ", defect);
  }
}

void OperatorPlan::output_type(const Tensor& out, const OutputType& type) {
  if (out.lacks_type) {
    define(out, type.natural, out.lacks_shape ? Dims{0} : shape_of(out));
    tensors_[out.id].lacks_type = false;
  }
  if (type.source != nullptr) {
    return check_type(out, type.natural, type.source);
  }
  check_type(out, type.set.value_or(Types::kAll));
  if (!type.set && kind_of(out.type) < kind_of(type.natural)) {
    refuse(out.name, " is ", type_name(out.type), ", but the result is ", type_name(type.natural),
           "; expected the same kind or a later one of bool, integer, float and complex");
  }
}

void OperatorPlan::output_shape(const Tensor& out, const Dims& shape, const char* why) {
  if (out.lacks_shape) {
    define(out, out.type, shape);
    tensors_[out.id].lacks_shape = false;
  }
  check_shape(out, shape, why);
}

void OperatorPlan::put_channels_first() {
  for (Tensor& tensor : tensors_) {
    const bool has_depth = tensor.format == ACL_FORMAT_NDHWC;
    if (!has_depth && tensor.format != ACL_FORMAT_NHWC && tensor.format != ACL_FORMAT_HWCN) {
      continue;
    }
    const Dims order = has_depth                          ? Dims{0, 4, 1, 2, 3}
                       : tensor.format == ACL_FORMAT_NHWC ? Dims{0, 3, 1, 2}
                                                          : Dims{3, 2, 0, 1};
    if (tensor.rank != order.size()) {
      refuse(tensor.name, " has ", tensor.rank, " dimensions; expected ", order.size(),
             ", for its format ", static_cast<int>(tensor.format));
    }
    reordered_.push_back(tensor);
    tensor = permute(tensor, order);
    tensor.format = has_depth ? ACL_FORMAT_NCDHW : ACL_FORMAT_NCHW;
  }
  // Its shape may fit either order.
  for (const Tensor& tensor : tensors_) {
    if (!reordered_.empty() && tensor.rank >= 4 && tensor.format != ACL_FORMAT_NCHW &&
        tensor.format != ACL_FORMAT_NCDHW) {
      refuse(tensor.name, " has format ", static_cast<int>(tensor.format),
             "; expected one that says where its channels are, as ", reordered_.front().name,
             " has its channels last");
    }
  }
}

void OperatorPlan::restore_formats() {
  for (const Tensor& tensor : reordered_) {
    tensors_[tensor.id] = tensor;
  }
  reordered_.clear();
}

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
