#include "acl_shim/ops/steps/gradients.h"

#include "acl_shim/ops/steps/reduction.h"
#include "acl_shim/ops/steps/staging.h"
#include "core/types/types.h"

namespace acl_shim::ops {

Gradients wanted_gradients(BoolArray mask, const Gradients& given) {
  if (mask.size() != 3) {
    refuse(mask.name, " has ", mask.size(), " flags; expected 3");
  }
  const auto wanted = [&](int place, const Tensor* tensor, const char* name) {
    if (mask[place] != 0 && tensor == nullptr) {
      fail(ACLNN_ERR_PARAM_NULLPTR, name, " is null; expected a tensor, as ", mask.name, "[", place,
           "] is true");
    }
    return mask[place] != 0 ? tensor : nullptr;
  };
  return {wanted(0, given.input, "gradInput"), wanted(1, given.weight, "gradWeight"),
          wanted(2, given.bias, "gradBias")};
}

void check_gradients_apart(const Gradients& gradients,
                           std::initializer_list<const Tensor*> inputs) {
  const std::array outputs = {gradients.input, gradients.weight, gradients.bias};
  for (std::size_t i = 0; i < outputs.size(); ++i) {
    if (outputs[i] != nullptr) {
      check_overlap(*outputs[i], inputs);
      check_overlap(*outputs[i], std::span(outputs).first(i), {});
    }
  }
}

void append_zeros(OperatorPlan& plan, const Gradients& gradients) {
  for (const Tensor* each : {gradients.input, gradients.weight, gradients.bias}) {
    if (each != nullptr) {
      append_zero(plan, *each);
    }
  }
}

void append_channel_sums(OperatorPlan& plan, const Tensor& terms, const Tensor& out) {
  const aclDataType type = out.type == ACL_DOUBLE ? ACL_DOUBLE : terms.type;
  const Dims pixels = Dims::range(2, terms.rank);
  if (joint_stride(terms, Dims{0} + pixels)) {
    append_reduction(plan, ReduceOp::kSum, 1, type, terms, Dims{0} + pixels, out);
    return;
  }
  // Reducing both at once would copy the terms.
  const ScratchScope scope(plan);
  const Tensor planes = scratch(plan, math::compute_class(type), shape_of(terms).slice(0, 2));
  append_reduction(plan, ReduceOp::kSum, 1, type, terms, pixels, planes);
  append_reduction(plan, ReduceOp::kSum, 1, planes.type, planes, {0}, out);
}

}  // namespace acl_shim::ops
