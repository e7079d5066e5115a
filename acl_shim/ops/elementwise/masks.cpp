// Choices between elements, by a mask.

#include "acl_shim/ops/steps/elementwise.h"
#include "core/elementwise/movement.h"
#include "generated/ops/elementwise/planners.h"

namespace acl_shim::ops {

void plan_where(OperatorPlan& plan, const Tensor& condition, const Tensor& self,
                const Tensor& other, const Tensor& out) {
  plan_elementwise<math::Where>(plan, promote(self, other), out, {&condition, &self, &other});
}

void plan_inplace_masked_fill_scalar(OperatorPlan& plan, const Tensor& selfRef, const Tensor& mask,
                                     const Scalar& value) {
  check_type(selfRef, Types::kAll);
  check_broadcasts(mask, shape_of(selfRef));
  const Scalar element = element_of(value, selfRef.type);
  plan_elementwise<math::MaskedFill>(plan, selfRef.type, selfRef, {&mask, &selfRef}, {&element});
}

void plan_inplace_masked_fill_tensor(OperatorPlan& plan, const Tensor& selfRef, const Tensor& mask,
                                     const Tensor& value) {
  check_type(selfRef, Types::kAll);
  check_broadcasts(mask, shape_of(selfRef));
  const Tensor single = only_element(value);
  plan_elementwise<math::Where>(plan, selfRef.type, selfRef, {&mask, &single, &selfRef});
}

}  // namespace acl_shim::ops
