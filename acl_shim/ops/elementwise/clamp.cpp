#include "acl_shim/ops/steps/formula.h"
#include "core/elementwise/ternary.h"
#include "core/elementwise/unary.h"
#include "generated/ops/elementwise/planners.h"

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

[[noreturn]] void refuse_no_bounds() {
  fail(ACLNN_ERR_PARAM_NULLPTR, "min is null and max is null; expected at least one bound");
}

}  // namespace

void plan_clamp(OperatorPlan& plan, const Tensor& self, const Scalar* min, const Scalar* max,
                const Tensor& out) {
  check_type(self, Types::kReals);
  if (min == nullptr && max == nullptr) {
    refuse_no_bounds();
  }
  Tensor promoted = self;
  for (const Scalar* bound : {min, max}) {
    if (bound != nullptr) {
      check_type(bound->name, bound->type, Types::kReals);
      promoted.type = promote(promoted, *bound);
    }
  }
  plan.output_type(out, able_to_hold(promoted.type));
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

void plan_clamp_max(OperatorPlan& plan, const Tensor& self, const Scalar& max, const Tensor& out) {
  plan_clamp(plan, self, nullptr, &max, out);
}

void plan_clamp_tensor(OperatorPlan& plan, const Tensor& self, const Tensor* min, const Tensor* max,
                       const Tensor& out) {
  if (min != nullptr && max != nullptr) {
    plan_formula(plan,
                 {math::kFunction<math::ClampByTensors>, Types::kReals, out, {&self, min, max}});
  } else if (min != nullptr) {
    plan_clamp_min_tensor(plan, self, *min, out);
  } else if (max != nullptr) {
    plan_clamp_max_tensor(plan, self, *max, out);
  } else {
    refuse_no_bounds();
  }
}

// Unlike a clamp's, its bounds do not promote integers.
void plan_hardtanh(OperatorPlan& plan, const Tensor& self, const Scalar& min, const Scalar& max,
                   const Tensor& out) {
  check_type(self, Types::kQuantities);
  if (!is_integer(self.type)) {
    return plan_clamp(plan, self, &min, &max, out);
  }
  check_type(min.name, min.type, Types::kReals);
  check_type(max.name, max.type, Types::kReals);
  const Scalar low = element_of(min, comparison_type(self.type));
  const Scalar high = element_of(max, comparison_type(self.type));
  plan_clamp(plan, self, &low, &high, out);
}

}  // namespace acl_shim::ops
