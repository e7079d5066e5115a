#include "acl_shim/ops/elementwise.h"
#include "acl_shim/ops/planners.h"

namespace acl_shim::ops {
namespace {

// A bound that clamps nothing.
Scalar no_bound(aclDataType type, bool is_upper) {
  Scalar bound{.name = "", .type = math::compute_class(type)};
  math::visit_type(math::Clamp::Classes{}, bound.type, [&](auto tag) {
    using T = typename decltype(tag)::Type;
    math::write(bound.bytes.data(), is_upper ? math::kGreatest<T> : math::kLeast<T>);
  });
  return bound;
}

}  // namespace

void plan_abs(OperatorPlan& plan, const Tensor& self, const Tensor& out) {
  check_type(self, Types::kAll);
  check_holds_kind(out, real_type(self.type));
  plan_elementwise<math::Abs>(plan, self.type, out, {&self});
}

void plan_neg(OperatorPlan& plan, const Tensor& self, const Tensor& out) {
  plan_unary<math::Neg>(plan, Types::kNumbers, self, out);
}

void plan_sign(OperatorPlan& plan, const Tensor& self, const Tensor& out) {
  plan_unary<math::Sign>(plan, Types::kReals, self, out);
}

void plan_clamp(OperatorPlan& plan, const Tensor& self, const Scalar* min, const Scalar* max,
                const Tensor& out) {
  check_type(self, Types::kReals);
  if (min == nullptr && max == nullptr) {
    fail(ACLNN_ERR_PARAM_NULLPTR, "min is null and max is null; expected at least one bound");
  }
  Tensor promoted = self;
  for (const Scalar* bound : {min, max}) {
    if (bound != nullptr) {
      check_type(bound->name, bound->type, Types::kReals);
      promoted.type = promote(promoted, *bound);
    }
  }
  check_holds_kind(out, promoted.type);
  const aclDataType type = comparison_type(promoted.type);
  // A bound may lie outside an integer type only where it has no effect.
  for (const Scalar* bound : {min, max}) {
    if (bound != nullptr) {
      check_fits(*bound, type, false, false);
      check_fits(*bound, promoted.type, bound == min, bound == max);
    }
  }
  const Scalar low = min != nullptr ? *min : no_bound(type, false);
  const Scalar high = max != nullptr ? *max : no_bound(type, true);
  plan_elementwise<math::Clamp>(plan, type, out, {&self}, {&low, &high});
}

void plan_clamp_min(OperatorPlan& plan, const Tensor& self, const Scalar& min, const Tensor& out) {
  plan_clamp(plan, self, &min, nullptr, out);
}

void plan_inplace_clamp_max(OperatorPlan& plan, const Tensor& selfRef, const Scalar& max) {
  plan_clamp(plan, selfRef, nullptr, &max, selfRef);
}

void plan_cos(OperatorPlan& plan, const Tensor& self, const Tensor& out) {
  plan_unary<math::Cos>(plan, Types::kReals, self, out);
}

void plan_inplace_cos(OperatorPlan& plan, const Tensor& selfRef) {
  plan_unary<math::Cos>(plan, Types::kFloats, selfRef, selfRef);
}

void plan_exp(OperatorPlan& plan, const Tensor& self, const Tensor& out) {
  plan_unary<math::Exp>(plan, Types::kReals, self, out);
}

void plan_inplace_exp(OperatorPlan& plan, const Tensor& selfRef) {
  plan_unary<math::Exp>(plan, Types::kFloats, selfRef, selfRef);
}

void plan_log(OperatorPlan& plan, const Tensor& self, const Tensor& out) {
  plan_unary<math::Log>(plan, Types::kReals, self, out);
}

void plan_sin(OperatorPlan& plan, const Tensor& self, const Tensor& out) {
  plan_unary<math::Sin>(plan, Types::kReals, self, out);
}

void plan_inplace_sin(OperatorPlan& plan, const Tensor& selfRef) {
  plan_unary<math::Sin>(plan, Types::kFloats, selfRef, selfRef);
}

void plan_sqrt(OperatorPlan& plan, const Tensor& self, const Tensor& out) {
  plan_unary<math::Sqrt>(plan, Types::kReals, self, out);
}

void plan_tanh(OperatorPlan& plan, const Tensor& self, const Tensor& out) {
  plan_unary<math::Tanh>(plan, Types::kReals, self, out);
}

}  // namespace acl_shim::ops
