#include "acl_shim/ops/steps/staging.h"

#include "acl_shim/ops/promotion.h"
#include "acl_shim/ops/steps/elementwise.h"
#include "core/elementwise/binary.h"
#include "core/elementwise/movement.h"

namespace acl_shim::ops {

Tensor scratch(OperatorPlan& plan, aclDataType type, const Dims& shape) {
  Tensor tensor = as_dense({.name = "workspace", .type = type}, shape);
  tensor.data = plan.take_scratch(tensor.span_end);
  return tensor;
}

void append_copy(OperatorPlan& plan, const Tensor& to, const Tensor& from) {
  append_elementwise<math::Copy>(plan, from.type, to, {&from});
}

void append_fill(OperatorPlan& plan, const Tensor& to, const Scalar& value) {
  const Scalar element = element_of(value, to.type);
  append_elementwise<math::Fill>(plan, to.type, to, {}, {&element});
}

void append_zero(OperatorPlan& plan, const Tensor& to) { append_fill(plan, to, scalar_of(0.0)); }

Tensor stage_input(OperatorPlan& plan, const Tensor& tensor, aclDataType type, bool layout_fits) {
  if (tensor.type == type && layout_fits) {
    return tensor;
  }
  const Tensor copy = scratch(plan, type, shape_of(tensor));
  append_copy(plan, copy, tensor);
  return copy;
}

Tensor in_signed_order(OperatorPlan& plan, const Tensor& tensor) {
  if (tensor.type != ACL_UINT64) {
    return tensor;
  }
  const Tensor shifted = scratch(plan, ACL_INT64, shape_of(tensor));
  const Scalar shift = scalar_of(0x1p63);
  const Scalar one = scalar_of(1);
  append_elementwise<math::WithScalar<math::Add>>(plan, ACL_UINT64, shifted, {&tensor},
                                                  {&shift, &one});
  return shifted;
}

StagedOutput::StagedOutput(OperatorPlan& plan, const Tensor& out, aclDataType type,
                           bool layout_fits)
    : plan_(plan),
      out_(out),
      is_staged_(out.type != type || !layout_fits),
      target_(is_staged_ ? scratch(plan, type, shape_of(out)) : out) {}

void StagedOutput::finish() const {
  if (is_staged_) {
    append_copy(plan_, out_, target_);
  }
}

}  // namespace acl_shim::ops
