#include "acl_shim/ops/random/draws.h"
#include "acl_shim/ops/steps/elementwise.h"
#include "acl_shim/ops/steps/staging.h"
#include "core/elementwise/activation.h"
#include "core/elementwise/binary.h"
#include "core/elementwise/comparison.h"
#include "core/elementwise/movement.h"
#include "generated/ops/random/planners.h"

namespace acl_shim::ops {

void plan_rrelu_with_noise(OperatorPlan& plan, const Tensor& self, const Tensor& noise,
                           const Scalar& lower, const Scalar& upper, bool training, int64_t seed,
                           int64_t offset, const Tensor& out) {
  check_type(self, Types::kFloats);
  plan.output(out, shape_of(self), like(self));
  check_overlap(out, {&noise}, {&self});
  if (!training) {
    const Scalar slope = scalar_of((real_value(lower) + real_value(upper)) / 2);
    append_elementwise<math::LeakyRelu>(plan, self.type, out, {&self}, {&slope});
    return;
  }
  plan.output(noise, shape_of(self), like(self));
  check_overlap(noise, {&self});
  append_uniform(plan, RandomStream::of(seed, offset), {"lower", real_value(lower)},
                 {"upper", real_value(upper)}, noise);
  if (out.element_count == 0) {
    return;
  }
  const Scalar zero = scalar_of(0);
  const Tensor leaks = scratch(plan, ACL_BOOL, shape_of(self));
  const Tensor one = scratch(plan, self.type, {});
  append_fill(plan, one, scalar_of(1));
  append_elementwise<math::WithScalar<math::LessEqual>>(plan, self.type, leaks, {&self}, {&zero});
  append_elementwise<math::Where>(plan, self.type, noise, {&leaks, &noise, &one});
  append_elementwise<math::Mul>(plan, self.type, out, {&self, &noise});
}

void plan_inplace_rrelu_with_noise(OperatorPlan& plan, const Tensor& selfRef, const Tensor& noise,
                                   const Scalar& lower, const Scalar& upper, bool training,
                                   int64_t seed, int64_t offset) {
  plan_rrelu_with_noise(plan, selfRef, noise, lower, upper, training, seed, offset, selfRef);
}

}  // namespace acl_shim::ops
