// Functions of one tensor that a formula cannot give.

#include <cmath>

#include "acl_shim/ops/steps/formula.h"
#include "acl_shim/ops/steps/staging.h"
#include "core/elementwise/comparison.h"
#include "core/elementwise/movement.h"
#include "core/elementwise/rare.h"
#include "core/elementwise/unary.h"
#include "generated/ops/elementwise/planners.h"

namespace acl_shim::ops {
namespace {

void plan_unchanged(OperatorPlan& plan, const Tensor& self, const Tensor& out) {
  plan_formula(plan, {math::kFunction<math::Copy>, Types::kAll, out, {&self}});
}

}  // namespace

void plan_abs(OperatorPlan& plan, const Tensor& self, const Tensor& out) {
  check_type(self, Types::kAll);
  plan.output_type(out, able_to_hold(real_type(self.type)));
  plan_elementwise<math::Abs>(plan, self.type, out, {&self});
}

void plan_real(OperatorPlan& plan, const Tensor& self, const Tensor& out) {
  check_type(self, Types::kAll);
  plan_unchanged(plan, kind_of(self.type) == TypeKind::kComplex ? complex_part(self, 0) : self,
                 out);
}

// A float is read as an integer, because conversions drop the sign of a NaN.
void plan_signbit(OperatorPlan& plan, const Tensor& self, const Tensor& out) {
  check_type(self, Types::kReals);
  Tensor bits = self;
  if (kind_of(self.type) == TypeKind::kFloat) {
    bits.type = is_half(self.type) ? ACL_INT16 : self.type == ACL_FLOAT ? ACL_INT32 : ACL_INT64;
  }
  const Scalar zero = scalar_of(0.0);
  plan_elementwise<math::WithScalar<math::Less>>(plan, bits.type, out, {&bits}, {&zero});
}

void plan_round_decimals(OperatorPlan& plan, const Tensor& self, int64_t decimals,
                         const Tensor& out) {
  check_type(self, Types::kQuantities);
  if (decimals == 0 || (decimals > 0 && is_integer(self.type))) {
    return plan_round(plan, self, out);
  }
  if (is_integer(self.type)) {
    refuse("decimals is ", decimals, "; expected 0 or more, because self is ",
           type_name(self.type));
  }
  const auto& op = decimals > 0 ? math::kFunction<math::RoundToFraction>
                                : math::kFunction<math::RoundToMultiple>;
  const Scalar power = scalar_of(std::pow(10.0, std::fabs(static_cast<double>(decimals))));
  plan_formula(plan, {op, Types::kFloats, out, {&self}, {}, {power}});
}

void plan_nan_to_num(OperatorPlan& plan, const Tensor& self, float nan, float posinf, float neginf,
                     const Tensor& out) {
  check_type(self, Types::kAll);
  const auto replace = [&](const Tensor& from, const Tensor& to) {
    plan_formula(plan, {math::kFunction<math::NanToNum>,
                        Types::kFloats,
                        to,
                        {&from},
                        {},
                        {scalar_of(nan), scalar_of(posinf), scalar_of(neginf)}});
  };
  if (kind_of(self.type) < TypeKind::kFloat) {
    plan_unchanged(plan, self, out);
  } else if (kind_of(self.type) == TypeKind::kFloat) {
    replace(self, out);
  } else {
    plan.output(out, shape_of(self), able_to_hold(self.type));
    check_overlap(out, {}, {&self});
    replace(complex_part(self, 0), complex_part(out, 0));
    replace(complex_part(self, 1), complex_part(out, 1));
  }
}

void plan_angle_v2(OperatorPlan& plan, const Tensor& self, const Tensor& out) {
  check_type(self, Types::kAll);
  if (kind_of(self.type) == TypeKind::kComplex) {
    plan_atan2(plan, complex_part(self, 1), complex_part(self, 0), out);
  } else {
    plan_formula(plan, {math::kFunction<math::Angle>, Types::kReals, out, {&self}});
  }
}

// The value passes through the workspace, as it may be an element of `selfRef`.
void plan_inplace_fill_tensor(OperatorPlan& plan, const Tensor& selfRef, const Tensor& value) {
  check_type(selfRef, Types::kAll);
  check_overlap(selfRef, {});
  const Tensor element = scratch(plan, selfRef.type, {});
  check_type(value, Types::kAll);
  const Tensor single = only_element(value);
  if (selfRef.element_count > 0) {
    append_copy(plan, element, single);
    append_copy(plan, selfRef, element);
  }
}

}  // namespace acl_shim::ops
