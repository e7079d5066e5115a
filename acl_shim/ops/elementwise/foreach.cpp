// The Foreach operators that are no form of a single operator. Most take a coefficient in a tensor.

#include "acl_shim/ops/steps/foreach.h"
#include "acl_shim/ops/steps/formula.h"
#include "acl_shim/ops/steps/staging.h"
#include "core/elementwise/binary.h"
#include "core/elementwise/movement.h"
#include "core/elementwise/rare.h"
#include "core/elementwise/ternary.h"
#include "generated/ops/elementwise/planners.h"

namespace acl_shim::ops {
namespace {

// States the type of `out`, and gives the one to compute in. The coefficient takes no part in
// promotion, and is not rounded to 16 bits.
aclDataType type_with_coefficient(OperatorPlan& plan, std::initializer_list<const Tensor*> operands,
                                  Types accepted, const Tensor& coefficient, const Tensor& out) {
  for (const Tensor* operand : operands) {
    check_type(*operand, accepted);
  }
  const aclDataType type = promote(std::span(operands));
  // The host cannot see whether a float is whole, or a complex number real.
  check_type(coefficient, is_integer(type)                    ? Types::kBits
                          : kind_of(type) == TypeKind::kFloat ? Types::kReals
                                                              : Types::kAll);
  plan.output_type(out, able_to_hold(type));
  return is_half(type) && coefficient.type != type ? ACL_FLOAT : type;
}

void plan_scaled_sums(OperatorPlan& plan, TensorList x1, TensorList x2, const Tensor& alpha,
                      double sign, TensorList out) {
  const Tensor factor = as_scalar(alpha);
  const Scalar value = scalar_of(sign);
  plan_foreach(plan, {{x1, x2}, {}, {&alpha}}, out, [&](std::size_t i) {
    const aclDataType type =
        type_with_coefficient(plan, {&x1[i], &x2[i]}, Types::kNumbers, alpha, out[i]);
    plan_elementwise<math::Addcmul>(plan, type, out[i], {&x1[i], &factor, &x2[i]}, {&value});
  });
}

// A task has three inputs, so scalars[i] * x2[i] comes first. It keeps the bits that it has in one
// task.
template <typename Function>
void plan_scaled_terms(OperatorPlan& plan, Types accepted, TensorList x1, TensorList x2,
                       TensorList x3, const Tensor& scalars, TensorList out) {
  const Scalar one = scalar_of(1);
  plan_foreach(plan, {{x1, x2, x3}, {}, {&scalars}}, out, [&](std::size_t i) {
    const Tensor factor = as_scalar(
        scalars.rank == 0 ? scalars : narrow(scalars, 0, static_cast<std::int64_t>(i), 1));
    const auto inputs = {&x1[i], &x2[i], &x3[i]};
    const aclDataType promoted = type_with_coefficient(plan, inputs, accepted, factor, out[i]);
    const aclDataType type = is_half(promoted) ? ACL_FLOAT : promoted;
    output_broadcast_shape(plan, out[i], inputs);
    check_overlap(out[i], {}, inputs);
    if (out[i].element_count > 0) {
      const Tensor scaled = scratch(plan, type, shape_of(x2[i]));
      append_elementwise<math::Mul>(plan, type, scaled, {&factor, &x2[i]});
      append_elementwise<Function>(plan, type, out[i], {&x1[i], &scaled, &x3[i]}, {&one});
    }
  });
}

const Tensor& one_for_each(const Tensor& scalars, TensorList x) {
  check_shape(scalars, {std::ssize(x)}, ", one for each tensor of x1");
  return scalars;
}

}  // namespace

void plan_foreach_add_list(OperatorPlan& plan, TensorList x1, TensorList x2, const Tensor& alpha,
                           TensorList out) {
  plan_scaled_sums(plan, x1, x2, alpha, 1, out);
}

void plan_foreach_sub_list(OperatorPlan& plan, TensorList x1, TensorList x2, const Tensor& alpha,
                           TensorList out) {
  plan_scaled_sums(plan, x1, x2, alpha, -1, out);
}

void plan_foreach_addcmul_scalar(OperatorPlan& plan, TensorList x1, TensorList x2, TensorList x3,
                                 const Tensor& scalar, TensorList out) {
  plan_scaled_terms<math::Addcmul>(plan, Types::kNumbers, x1, x2, x3, as_scalar(scalar), out);
}

void plan_foreach_addcmul_scalar_list(OperatorPlan& plan, TensorList x1, TensorList x2,
                                      TensorList x3, const Tensor& scalars, TensorList out) {
  plan_scaled_terms<math::Addcmul>(plan, Types::kNumbers, x1, x2, x3, one_for_each(scalars, x1),
                                   out);
}

void plan_foreach_addcdiv_scalar(OperatorPlan& plan, TensorList x1, TensorList x2, TensorList x3,
                                 const Tensor& scalar, TensorList out) {
  plan_scaled_terms<math::Addcdiv>(plan, Types::kInexact, x1, x2, x3, as_scalar(scalar), out);
}

void plan_foreach_addcdiv_scalar_list(OperatorPlan& plan, TensorList x1, TensorList x2,
                                      TensorList x3, const Tensor& scalars, TensorList out) {
  plan_scaled_terms<math::Addcdiv>(plan, Types::kInexact, x1, x2, x3, one_for_each(scalars, x1),
                                   out);
}

void plan_foreach_copy(OperatorPlan& plan, TensorList x, TensorList out) {
  plan_foreach(plan, {{x}, {}, {}}, out, [&](std::size_t i) {
    plan_elementwise<math::Copy>(plan, x[i].type, out[i], {&x[i]});
  });
}

void plan_foreach_zero_inplace(OperatorPlan& plan, TensorList xRef) {
  plan_foreach(plan, {{xRef}, {}, {}}, xRef, [&](std::size_t i) {
    check_type(xRef[i], Types::kAll);
    check_overlap(xRef[i], {});
    append_zero(plan, xRef[i]);
  });
}

void plan_foreach_round_off_number(OperatorPlan& plan, TensorList x, const Tensor& roundMode,
                                   TensorList out) {
  check_type(roundMode, Types::kIntegers);
  const Tensor code = only_element(roundMode);
  plan_foreach(plan, {{x}, {}, {&roundMode}}, out, [&](std::size_t i) {
    check_type(x[i], Types::kFloats);
    plan_formula(plan,
                 {math::kFunction<math::RoundByCode>, Types::kFloats, out[i], {&x[i], &code}});
  });
}

void plan_foreach_round_off_number_v2(OperatorPlan& plan, TensorList x, const Scalar& roundMode,
                                      TensorList out) {
  const double code = real_value(roundMode);
  const auto plan_member = code == +math::kToEven       ? plan_round
                           : code == +math::kDown       ? plan_floor
                           : code == +math::kUp         ? plan_ceil
                           : code == +math::kTowardZero ? plan_trunc
                           : code == +math::kFraction   ? plan_frac
                                                        : nullptr;
  if (plan_member == nullptr) {
    refuse("roundMode is ", code, "; expected 1, 2, 3, 5 or 7");
  }
  plan_foreach(plan, {{x}, {}, {}}, out, [&](std::size_t i) {
    check_type(x[i], Types::kFloats);
    plan_member(plan, x[i], out[i]);
  });
}

}  // namespace acl_shim::ops
