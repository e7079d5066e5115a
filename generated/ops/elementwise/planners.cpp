// Written by api/generate.py from the tables in api/. Do not edit.

#include "acl_shim/ops/registry.h"
#include "acl_shim/ops/steps/foreach.h"
#include "acl_shim/ops/steps/formula.h"
#include "core/elementwise/activation.h"
#include "core/elementwise/binary.h"
#include "core/elementwise/comparison.h"
#include "core/elementwise/elementary.h"
#include "core/elementwise/gradients.h"
#include "core/elementwise/integer.h"
#include "core/elementwise/ternary.h"
#include "core/elementwise/unary.h"
#include "generated/ops/elementwise/planners.h"

namespace acl_shim::ops {

void plan_acos(OperatorPlan& plan, const Tensor& self, const Tensor& out) {
  plan_formula(plan, {math::kFunction<WithInputs<math::Acos, 1>>, Types::kAll, out, {&self}, {}, {}});
}

void plan_acosh(OperatorPlan& plan, const Tensor& self, const Tensor& out) {
  plan_formula(plan, {math::kFunction<WithInputs<math::Acosh, 1>>, Types::kAll, out, {&self}, {}, {}});
}

void plan_add(OperatorPlan& plan, const Tensor& self, const Tensor& other, const Scalar& alpha,
              const Tensor& out) {
  plan_formula(plan, {math::kFunction<WithInputs<math::Add, 2>>, Types::kAll, out, {&self, &other}, {}, {alpha}});
}

void plan_addcdiv(OperatorPlan& plan, const Tensor& self, const Tensor& tensor1,
                  const Tensor& tensor2, const Scalar& value, const Tensor& out) {
  plan_formula(plan, {math::kFunction<WithInputs<math::Addcdiv, 3>>, Types::kInexact, out, {&self, &tensor1, &tensor2}, {}, {value}});
}

void plan_addcmul(OperatorPlan& plan, const Tensor& self, const Tensor& tensor1,
                  const Tensor& tensor2, const Scalar& value, const Tensor& out) {
  plan_formula(plan, {math::kFunction<WithInputs<math::Addcmul, 3>>, Types::kNumbers, out, {&self, &tensor1, &tensor2}, {}, {value}});
}

void plan_adds(OperatorPlan& plan, const Tensor& self, const Scalar& other, const Scalar& alpha,
               const Tensor& out) {
  plan_formula(plan, {math::kFunction<WithInputs<math::Add, 1>>, Types::kAll, out, {&self}, {other}, {alpha}});
}

void plan_asin(OperatorPlan& plan, const Tensor& self, const Tensor& out) {
  plan_formula(plan, {math::kFunction<WithInputs<math::Asin, 1>>, Types::kAll, out, {&self}, {}, {}});
}

void plan_asinh(OperatorPlan& plan, const Tensor& self, const Tensor& out) {
  plan_formula(plan, {math::kFunction<WithInputs<math::Asinh, 1>>, Types::kAll, out, {&self}, {}, {}});
}

void plan_atan(OperatorPlan& plan, const Tensor& self, const Tensor& out) {
  plan_formula(plan, {math::kFunction<WithInputs<math::Atan, 1>>, Types::kAll, out, {&self}, {}, {}});
}

void plan_atan2(OperatorPlan& plan, const Tensor& self, const Tensor& other, const Tensor& out) {
  plan_formula(plan, {math::kFunction<WithInputs<math::Atan2, 2>>, Types::kReals, out, {&self, &other}, {}, {}});
}

void plan_atanh(OperatorPlan& plan, const Tensor& self, const Tensor& out) {
  plan_formula(plan, {math::kFunction<WithInputs<math::Atanh, 1>>, Types::kAll, out, {&self}, {}, {}});
}

void plan_bitwise_and_scalar(OperatorPlan& plan, const Tensor& self, const Scalar& other,
                             const Tensor& out) {
  plan_formula(plan, {math::kFunction<WithInputs<math::BitwiseAnd, 1>>, Types::kBits, out, {&self}, {other}, {}});
}

void plan_bitwise_and_tensor(OperatorPlan& plan, const Tensor& self, const Tensor& other,
                             const Tensor& out) {
  plan_formula(plan, {math::kFunction<WithInputs<math::BitwiseAnd, 2>>, Types::kBits, out, {&self, &other}, {}, {}});
}

void plan_bitwise_not(OperatorPlan& plan, const Tensor& self, const Tensor& out) {
  plan_formula(plan, {math::kFunction<WithInputs<math::BitwiseXor, 1>>, Types::kBits, out, {&self}, {}, {scalar_of(-1)}});
}

void plan_bitwise_or_scalar(OperatorPlan& plan, const Tensor& self, const Scalar& other,
                            const Tensor& out) {
  plan_formula(plan, {math::kFunction<WithInputs<math::BitwiseOr, 1>>, Types::kBits, out, {&self}, {other}, {}});
}

void plan_bitwise_or_tensor(OperatorPlan& plan, const Tensor& self, const Tensor& other,
                            const Tensor& out) {
  plan_formula(plan, {math::kFunction<WithInputs<math::BitwiseOr, 2>>, Types::kBits, out, {&self, &other}, {}, {}});
}

void plan_bitwise_xor_tensor(OperatorPlan& plan, const Tensor& self, const Tensor& other,
                             const Tensor& out) {
  plan_formula(plan, {math::kFunction<WithInputs<math::BitwiseXor, 2>>, Types::kBits, out, {&self, &other}, {}, {}});
}

void plan_ceil(OperatorPlan& plan, const Tensor& self, const Tensor& out) {
  plan_formula(plan, {math::kFunction<WithInputs<math::Ceil, 1>>, Types::kQuantities, out, {&self}, {}, {}});
}

void plan_clamp_max_tensor(OperatorPlan& plan, const Tensor& self, const Tensor& max,
                           const Tensor& out) {
  plan_formula(plan, {math::kFunction<WithInputs<math::Minimum, 2>>, Types::kReals, out, {&self, &max}, {}, {}});
}

void plan_clamp_min_tensor(OperatorPlan& plan, const Tensor& self, const Tensor& min,
                           const Tensor& out) {
  plan_formula(plan, {math::kFunction<WithInputs<math::Maximum, 2>>, Types::kReals, out, {&self, &min}, {}, {}});
}

void plan_cos(OperatorPlan& plan, const Tensor& self, const Tensor& out) {
  plan_formula(plan, {math::kFunction<WithInputs<math::Cos, 1>>, Types::kAll, out, {&self}, {}, {}});
}

void plan_cosh(OperatorPlan& plan, const Tensor& self, const Tensor& out) {
  plan_formula(plan, {math::kFunction<WithInputs<math::Cosh, 1>>, Types::kAll, out, {&self}, {}, {}});
}

void plan_elu(OperatorPlan& plan, const Tensor& self, const Scalar& alpha, const Scalar& scale,
              const Scalar& inputScale, const Tensor& out) {
  plan_formula(plan, {math::kFunction<WithInputs<math::Elu, 1>>, Types::kFloats, out, {&self}, {}, {alpha, scale, inputScale}});
}

void plan_eq_scalar(OperatorPlan& plan, const Tensor& self, const Scalar& other, const Tensor& out) {
  plan_formula(plan, {math::kFunction<WithInputs<math::Equal, 1>>, Types::kAll, out, {&self}, {other}, {}});
}

void plan_eq_tensor(OperatorPlan& plan, const Tensor& self, const Tensor& other, const Tensor& out) {
  plan_formula(plan, {math::kFunction<WithInputs<math::Equal, 2>>, Types::kAll, out, {&self, &other}, {}, {}});
}

void plan_erf(OperatorPlan& plan, const Tensor& self, const Tensor& out) {
  plan_formula(plan, {math::kFunction<WithInputs<math::Erf, 1>>, Types::kReals, out, {&self}, {}, {}});
}

void plan_exp(OperatorPlan& plan, const Tensor& self, const Tensor& out) {
  plan_formula(plan, {math::kFunction<WithInputs<math::Exp, 1>>, Types::kAll, out, {&self}, {}, {}});
}

void plan_exp2(OperatorPlan& plan, const Tensor& self, const Tensor& out) {
  plan_formula(plan, {math::kFunction<WithInputs<math::Exp2, 1>>, Types::kAll, out, {&self}, {}, {}});
}

void plan_expm1(OperatorPlan& plan, const Tensor& self, const Tensor& out) {
  plan_formula(plan, {math::kFunction<WithInputs<math::Expm1, 1>>, Types::kAll, out, {&self}, {}, {}});
}

void plan_floor(OperatorPlan& plan, const Tensor& self, const Tensor& out) {
  plan_formula(plan, {math::kFunction<WithInputs<math::Floor, 1>>, Types::kQuantities, out, {&self}, {}, {}});
}

void plan_floor_divide(OperatorPlan& plan, const Tensor& self, const Tensor& other,
                       const Tensor& out) {
  plan_formula(plan, {math::kFunction<WithInputs<math::FloorDivide, 2>>, Types::kQuantities, out, {&self, &other}, {}, {}});
}

void plan_floor_divides(OperatorPlan& plan, const Tensor& self, const Scalar& other,
                        const Tensor& out) {
  plan_formula(plan, {math::kFunction<WithInputs<math::FloorDivide, 1>>, Types::kReals, out, {&self}, {other}, {}});
}

void plan_fmod_tensor(OperatorPlan& plan, const Tensor& self, const Tensor& other,
                      const Tensor& out) {
  plan_formula(plan, {math::kFunction<WithInputs<math::Fmod, 2>>, Types::kQuantities, out, {&self, &other}, {}, {}});
}

void plan_foreach_add_list_v2(OperatorPlan& plan, TensorList x1, TensorList x2, const Scalar& alpha,
                              TensorList out) {
  plan_foreach(plan, {{x1, x2}, {}, {}}, out, [&](std::size_t i) {
    plan_add(plan, x1[i], x2[i], alpha, out[i]);
  });
}

void plan_foreach_add_scalar(OperatorPlan& plan, TensorList x, const Tensor& scalar,
                             TensorList out) {
  plan_foreach(plan, {{x}, {}, {&scalar}}, out, [&](std::size_t i) {
    plan_add(plan, x[i], as_scalar(scalar), scalar_of(1), out[i]);
  });
}

void plan_foreach_add_scalar_v2(OperatorPlan& plan, TensorList x, const Scalar& scalar,
                                TensorList out) {
  plan_foreach(plan, {{x}, {}, {}}, out, [&](std::size_t i) {
    plan_adds(plan, x[i], scalar, scalar_of(1), out[i]);
  });
}

void plan_foreach_addcmul_scalar_v2(OperatorPlan& plan, TensorList x1, TensorList x2, TensorList x3,
                                    const Scalar& scalar, TensorList out) {
  plan_foreach(plan, {{x1, x2, x3}, {}, {}}, out, [&](std::size_t i) {
    plan_addcmul(plan, x1[i], x2[i], x3[i], scalar, out[i]);
  });
}

void plan_foreach_div_scalar_list(OperatorPlan& plan, TensorList x, ScalarList scalars,
                                  TensorList out) {
  plan_foreach(plan, {{x}, {scalars}, {}}, out, [&](std::size_t i) {
    plan_divs(plan, x[i], scalars[i], out[i]);
  });
}

void plan_foreach_lerp_scalar(OperatorPlan& plan, TensorList x1, TensorList x2,
                              const Scalar& weight, TensorList out) {
  plan_foreach(plan, {{x1, x2}, {}, {}}, out, [&](std::size_t i) {
    plan_lerps(plan, x1[i], x2[i], weight, out[i]);
  });
}

void plan_foreach_mul_scalar(OperatorPlan& plan, TensorList x, const Tensor& scalar,
                             TensorList out) {
  plan_foreach(plan, {{x}, {}, {&scalar}}, out, [&](std::size_t i) {
    plan_mul(plan, x[i], as_scalar(scalar), out[i]);
  });
}

void plan_foreach_mul_scalar_v2(OperatorPlan& plan, TensorList x, const Scalar& scalar,
                                TensorList out) {
  plan_foreach(plan, {{x}, {}, {}}, out, [&](std::size_t i) {
    plan_muls(plan, x[i], scalar, out[i]);
  });
}

void plan_foreach_sqrt(OperatorPlan& plan, TensorList x, TensorList out) {
  plan_foreach(plan, {{x}, {}, {}}, out, [&](std::size_t i) {
    plan_sqrt(plan, x[i], out[i]);
  });
}

void plan_gcd(OperatorPlan& plan, const Tensor& self, const Tensor& other, const Tensor& out) {
  plan_formula(plan, {math::kFunction<WithInputs<math::Gcd, 2>>, Types::kIntegers, out, {&self, &other}, {}, {}});
}

void plan_ge_scalar(OperatorPlan& plan, const Tensor& self, const Scalar& other, const Tensor& out) {
  plan_formula(plan, {math::kFunction<WithInputs<math::GreaterEqual, 1>>, Types::kReals, out, {&self}, {other}, {}});
}

void plan_ge_tensor(OperatorPlan& plan, const Tensor& self, const Tensor& other, const Tensor& out) {
  plan_formula(plan, {math::kFunction<WithInputs<math::GreaterEqual, 2>>, Types::kReals, out, {&self, &other}, {}, {}});
}

void plan_gelu(OperatorPlan& plan, const Tensor& self, const Tensor& out) {
  plan_formula(plan, {math::kFunction<WithInputs<math::Gelu, 1>>, Types::kFloats, out, {&self}, {}, {}});
}

void plan_gelu_backward(OperatorPlan& plan, const Tensor& gradOutput, const Tensor& self,
                        const Tensor& gradInput) {
  plan_formula(plan, {math::kFunction<WithInputs<math::GeluBackward, 2>>, Types::kFloats, gradInput, {&gradOutput, &self}, {}, {}});
}

void plan_gt_scalar(OperatorPlan& plan, const Tensor& self, const Scalar& other, const Tensor& out) {
  plan_formula(plan, {math::kFunction<WithInputs<math::Greater, 1>>, Types::kReals, out, {&self}, {other}, {}});
}

void plan_gt_tensor(OperatorPlan& plan, const Tensor& self, const Tensor& other, const Tensor& out) {
  plan_formula(plan, {math::kFunction<WithInputs<math::Greater, 2>>, Types::kReals, out, {&self, &other}, {}, {}});
}

void plan_hardsigmoid(OperatorPlan& plan, const Tensor& self, const Tensor& out) {
  plan_formula(plan, {math::kFunction<WithInputs<math::Hardsigmoid, 1>>, Types::kFloats, out, {&self}, {}, {}});
}

void plan_hardswish(OperatorPlan& plan, const Tensor& self, const Tensor& out) {
  plan_formula(plan, {math::kFunction<WithInputs<math::Hardswish, 1>>, Types::kFloats, out, {&self}, {}, {}});
}

void plan_heaviside(OperatorPlan& plan, const Tensor& self, const Tensor& values,
                    const Tensor& out) {
  plan_formula(plan, {math::kFunction<WithInputs<math::Heaviside, 2>>, Types::kReals, out, {&self, &values}, {}, {}});
}

void plan_inplace_add(OperatorPlan& plan, const Tensor& selfRef, const Tensor& other,
                      const Scalar& alpha) {
  plan_add(plan, selfRef, other, alpha, selfRef);
}

void plan_inplace_addcdiv(OperatorPlan& plan, const Tensor& selfRef, const Tensor& tensor1,
                          const Tensor& tensor2, const Scalar& value) {
  plan_addcdiv(plan, selfRef, tensor1, tensor2, value, selfRef);
}

void plan_inplace_addcmul(OperatorPlan& plan, const Tensor& selfRef, const Tensor& tensor1,
                          const Tensor& tensor2, const Scalar& value) {
  plan_addcmul(plan, selfRef, tensor1, tensor2, value, selfRef);
}

void plan_inplace_adds(OperatorPlan& plan, const Tensor& selfRef, const Scalar& other,
                       const Scalar& alpha) {
  plan_adds(plan, selfRef, other, alpha, selfRef);
}

void plan_inplace_clamp_max(OperatorPlan& plan, const Tensor& selfRef, const Scalar& max) {
  plan_clamp_max(plan, selfRef, max, selfRef);
}

void plan_inplace_cos(OperatorPlan& plan, const Tensor& selfRef) {
  check_type(selfRef, Types::kInexact);
  plan_cos(plan, selfRef, selfRef);
}

void plan_inplace_div(OperatorPlan& plan, const Tensor& selfRef, const Tensor& other) {
  check_type(selfRef, Types::kNumbers);
  plan_div(plan, selfRef, other, selfRef);
}

void plan_inplace_divs(OperatorPlan& plan, const Tensor& selfRef, const Scalar& other) {
  check_type(selfRef, Types::kNumbers);
  plan_divs(plan, selfRef, other, selfRef);
}

void plan_inplace_exp(OperatorPlan& plan, const Tensor& selfRef) {
  check_type(selfRef, Types::kInexact);
  plan_exp(plan, selfRef, selfRef);
}

void plan_inplace_lerps(OperatorPlan& plan, const Tensor& selfRef, const Tensor& end,
                        const Scalar& weight) {
  plan_lerps(plan, selfRef, end, weight, selfRef);
}

void plan_inplace_log(OperatorPlan& plan, const Tensor& selfRef) {
  check_type(selfRef, Types::kInexact);
  plan_log(plan, selfRef, selfRef);
}

void plan_inplace_mul(OperatorPlan& plan, const Tensor& selfRef, const Tensor& other) {
  plan_mul(plan, selfRef, other, selfRef);
}

void plan_inplace_muls(OperatorPlan& plan, const Tensor& selfRef, const Scalar& other) {
  plan_muls(plan, selfRef, other, selfRef);
}

void plan_inplace_pow_tensor_tensor(OperatorPlan& plan, const Tensor& selfRef,
                                    const Tensor& exponent) {
  plan_pow_tensor_tensor(plan, selfRef, exponent, selfRef);
}

void plan_inplace_reciprocal(OperatorPlan& plan, const Tensor& selfRef) {
  check_type(selfRef, Types::kInexact);
  plan_reciprocal(plan, selfRef, selfRef);
}

void plan_inplace_relu(OperatorPlan& plan, const Tensor& selfRef) {
  plan_relu(plan, selfRef, selfRef);
}

void plan_inplace_sin(OperatorPlan& plan, const Tensor& selfRef) {
  check_type(selfRef, Types::kInexact);
  plan_sin(plan, selfRef, selfRef);
}

void plan_inplace_sqrt(OperatorPlan& plan, const Tensor& selfRef) {
  check_type(selfRef, Types::kInexact);
  plan_sqrt(plan, selfRef, selfRef);
}

void plan_inplace_sub(OperatorPlan& plan, const Tensor& selfRef, const Tensor& other,
                      const Scalar& alpha) {
  plan_sub(plan, selfRef, other, alpha, selfRef);
}

void plan_inplace_subs(OperatorPlan& plan, const Tensor& selfRef, const Scalar& other,
                       const Scalar& alpha) {
  plan_subs(plan, selfRef, other, alpha, selfRef);
}

void plan_inplace_tan(OperatorPlan& plan, const Tensor& selfRef) {
  check_type(selfRef, Types::kInexact);
  plan_tan(plan, selfRef, selfRef);
}

void plan_inplace_threshold(OperatorPlan& plan, const Tensor& selfRef, const Scalar& threshold,
                            const Scalar& value) {
  plan_threshold(plan, selfRef, threshold, value, selfRef);
}

void plan_is_finite(OperatorPlan& plan, const Tensor& self, const Tensor& out) {
  plan_formula(plan, {math::kFunction<WithInputs<math::IsFinite, 1>>, Types::kAll, out, {&self}, {}, {}});
}

void plan_is_inf(OperatorPlan& plan, const Tensor& self, const Tensor& out) {
  plan_formula(plan, {math::kFunction<WithInputs<math::IsInf, 1>>, Types::kAll, out, {&self}, {}, {}});
}

void plan_is_neg_inf(OperatorPlan& plan, const Tensor& self, const Tensor& out) {
  plan_formula(plan, {math::kFunction<WithInputs<math::IsNegInf, 1>>, Types::kReals, out, {&self}, {}, {}});
}

void plan_is_pos_inf(OperatorPlan& plan, const Tensor& self, const Tensor& out) {
  plan_formula(plan, {math::kFunction<WithInputs<math::IsPosInf, 1>>, Types::kReals, out, {&self}, {}, {}});
}

void plan_le_scalar(OperatorPlan& plan, const Tensor& self, const Scalar& other, const Tensor& out) {
  plan_formula(plan, {math::kFunction<WithInputs<math::LessEqual, 1>>, Types::kReals, out, {&self}, {other}, {}});
}

void plan_le_tensor(OperatorPlan& plan, const Tensor& self, const Tensor& other, const Tensor& out) {
  plan_formula(plan, {math::kFunction<WithInputs<math::LessEqual, 2>>, Types::kReals, out, {&self, &other}, {}, {}});
}

void plan_leaky_relu(OperatorPlan& plan, const Tensor& self, const Scalar& negativeSlope,
                     const Tensor& out) {
  plan_formula(plan, {math::kFunction<WithInputs<math::LeakyRelu, 1>>, Types::kFloats, out, {&self}, {}, {negativeSlope}});
}

void plan_lerp(OperatorPlan& plan, const Tensor& self, const Tensor& end, const Tensor& weight,
               const Tensor& out) {
  plan_formula(plan, {math::kFunction<WithInputs<math::Lerp, 3>>, Types::kInexact, out, {&self, &end, &weight}, {}, {}});
}

void plan_lerps(OperatorPlan& plan, const Tensor& self, const Tensor& end, const Scalar& weight,
                const Tensor& out) {
  plan_formula(plan, {math::kFunction<WithInputs<math::LerpByScalar, 2>>, Types::kInexact, out, {&self, &end}, {}, {weight}});
}

void plan_log(OperatorPlan& plan, const Tensor& self, const Tensor& out) {
  plan_formula(plan, {math::kFunction<WithInputs<math::Log, 1>>, Types::kAll, out, {&self}, {}, {}});
}

void plan_log10(OperatorPlan& plan, const Tensor& self, const Tensor& out) {
  plan_formula(plan, {math::kFunction<WithInputs<math::Log10, 1>>, Types::kAll, out, {&self}, {}, {}});
}

void plan_log1p(OperatorPlan& plan, const Tensor& self, const Tensor& out) {
  plan_formula(plan, {math::kFunction<WithInputs<math::Log1p, 1>>, Types::kAll, out, {&self}, {}, {}});
}

void plan_log2(OperatorPlan& plan, const Tensor& self, const Tensor& out) {
  plan_formula(plan, {math::kFunction<WithInputs<math::Log2, 1>>, Types::kAll, out, {&self}, {}, {}});
}

void plan_log_add_exp(OperatorPlan& plan, const Tensor& self, const Tensor& other,
                      const Tensor& out) {
  plan_formula(plan, {math::kFunction<WithInputs<math::LogAddExp, 2>>, Types::kFloats, out, {&self, &other}, {}, {}});
}

void plan_log_add_exp2(OperatorPlan& plan, const Tensor& self, const Tensor& other,
                       const Tensor& out) {
  plan_formula(plan, {math::kFunction<WithInputs<math::LogAddExp2, 2>>, Types::kFloats, out, {&self, &other}, {}, {}});
}

void plan_logical_and(OperatorPlan& plan, const Tensor& self, const Tensor& other,
                      const Tensor& out) {
  plan_formula(plan, {math::kFunction<WithInputs<math::LogicalAnd, 2>>, Types::kAll, out, {&self, &other}, {}, {}});
}

void plan_logical_not(OperatorPlan& plan, const Tensor& self, const Tensor& out) {
  plan_formula(plan, {math::kFunction<WithInputs<math::LogicalNot, 1>>, Types::kAll, out, {&self}, {}, {}});
}

void plan_logical_or(OperatorPlan& plan, const Tensor& self, const Tensor& other,
                     const Tensor& out) {
  plan_formula(plan, {math::kFunction<WithInputs<math::LogicalOr, 2>>, Types::kAll, out, {&self, &other}, {}, {}});
}

void plan_logical_xor(OperatorPlan& plan, const Tensor& self, const Tensor& other,
                      const Tensor& out) {
  plan_formula(plan, {math::kFunction<WithInputs<math::LogicalXor, 2>>, Types::kAll, out, {&self, &other}, {}, {}});
}

void plan_lt_scalar(OperatorPlan& plan, const Tensor& self, const Scalar& other, const Tensor& out) {
  plan_formula(plan, {math::kFunction<WithInputs<math::Less, 1>>, Types::kReals, out, {&self}, {other}, {}});
}

void plan_lt_tensor(OperatorPlan& plan, const Tensor& self, const Tensor& other, const Tensor& out) {
  plan_formula(plan, {math::kFunction<WithInputs<math::Less, 2>>, Types::kReals, out, {&self, &other}, {}, {}});
}

void plan_maximum(OperatorPlan& plan, const Tensor& self, const Tensor& other, const Tensor& out) {
  plan_formula(plan, {math::kFunction<WithInputs<math::Maximum, 2>>, Types::kReals, out, {&self, &other}, {}, {}});
}

void plan_minimum(OperatorPlan& plan, const Tensor& self, const Tensor& other, const Tensor& out) {
  plan_formula(plan, {math::kFunction<WithInputs<math::Minimum, 2>>, Types::kReals, out, {&self, &other}, {}, {}});
}

void plan_muls(OperatorPlan& plan, const Tensor& self, const Scalar& other, const Tensor& out) {
  plan_formula(plan, {math::kFunction<WithInputs<math::Mul, 1>>, Types::kAll, out, {&self}, {other}, {}});
}

void plan_ne_scalar(OperatorPlan& plan, const Tensor& self, const Scalar& other, const Tensor& out) {
  plan_formula(plan, {math::kFunction<WithInputs<math::NotEqual, 1>>, Types::kAll, out, {&self}, {other}, {}});
}

void plan_ne_tensor(OperatorPlan& plan, const Tensor& self, const Tensor& other, const Tensor& out) {
  plan_formula(plan, {math::kFunction<WithInputs<math::NotEqual, 2>>, Types::kAll, out, {&self, &other}, {}, {}});
}

void plan_neg(OperatorPlan& plan, const Tensor& self, const Tensor& out) {
  plan_formula(plan, {math::kFunction<WithInputs<math::Neg, 1>>, Types::kNumbers, out, {&self}, {}, {}});
}

void plan_pow_scalar_tensor(OperatorPlan& plan, const Scalar& self, const Tensor& exponent,
                            const Tensor& out) {
  plan_formula(plan, {math::kFunction<WithInputs<math::PowOfScalar, 1>>, Types::kAll, out, {&exponent}, {self}, {}});
}

void plan_pow_tensor_tensor(OperatorPlan& plan, const Tensor& self, const Tensor& exponent,
                            const Tensor& out) {
  plan_formula(plan, {math::kFunction<WithInputs<math::Pow, 2>>, Types::kAll, out, {&self, &exponent}, {}, {}});
}

void plan_reciprocal(OperatorPlan& plan, const Tensor& self, const Tensor& out) {
  plan_formula(plan, {math::kFunction<WithInputs<math::Reciprocal, 1>>, Types::kAll, out, {&self}, {}, {}});
}

void plan_relu(OperatorPlan& plan, const Tensor& self, const Tensor& out) {
  plan_formula(plan, {math::kFunction<WithInputs<math::Threshold, 1>>, Types::kReals, out, {&self}, {}, {scalar_of(0), scalar_of(0)}});
}

void plan_remainder_tensor_tensor(OperatorPlan& plan, const Tensor& self, const Tensor& other,
                                  const Tensor& out) {
  plan_formula(plan, {math::kFunction<WithInputs<math::Remainder, 2>>, Types::kQuantities, out, {&self, &other}, {}, {}});
}

void plan_round(OperatorPlan& plan, const Tensor& self, const Tensor& out) {
  plan_formula(plan, {math::kFunction<WithInputs<math::Round, 1>>, Types::kQuantities, out, {&self}, {}, {}});
}

void plan_rsqrt(OperatorPlan& plan, const Tensor& self, const Tensor& out) {
  plan_formula(plan, {math::kFunction<WithInputs<math::Rsqrt, 1>>, Types::kAll, out, {&self}, {}, {}});
}

void plan_sigmoid(OperatorPlan& plan, const Tensor& self, const Tensor& out) {
  plan_formula(plan, {math::kFunction<WithInputs<math::Sigmoid, 1>>, Types::kAll, out, {&self}, {}, {}});
}

void plan_sign(OperatorPlan& plan, const Tensor& self, const Tensor& out) {
  plan_formula(plan, {math::kFunction<WithInputs<math::Sign, 1>>, Types::kAll, out, {&self}, {}, {}});
}

void plan_silu(OperatorPlan& plan, const Tensor& self, const Tensor& out) {
  plan_formula(plan, {math::kFunction<WithInputs<math::Silu, 1>>, Types::kFloats, out, {&self}, {}, {}});
}

void plan_silu_backward(OperatorPlan& plan, const Tensor& gradOutput, const Tensor& self,
                        const Tensor& gradInput) {
  plan_formula(plan, {math::kFunction<WithInputs<math::SiluBackward, 2>>, Types::kFloats, gradInput, {&gradOutput, &self}, {}, {}});
}

void plan_sin(OperatorPlan& plan, const Tensor& self, const Tensor& out) {
  plan_formula(plan, {math::kFunction<WithInputs<math::Sin, 1>>, Types::kAll, out, {&self}, {}, {}});
}

void plan_sinc(OperatorPlan& plan, const Tensor& self, const Tensor& out) {
  plan_formula(plan, {math::kFunction<WithInputs<math::Sinc, 1>>, Types::kAll, out, {&self}, {}, {}});
}

void plan_sinh(OperatorPlan& plan, const Tensor& self, const Tensor& out) {
  plan_formula(plan, {math::kFunction<WithInputs<math::Sinh, 1>>, Types::kAll, out, {&self}, {}, {}});
}

void plan_softplus(OperatorPlan& plan, const Tensor& self, const Scalar& beta,
                   const Scalar& threshold, const Tensor& out) {
  plan_formula(plan, {math::kFunction<WithInputs<math::Softplus, 1>>, Types::kFloats, out, {&self}, {}, {beta, threshold}});
}

void plan_sqrt(OperatorPlan& plan, const Tensor& self, const Tensor& out) {
  plan_formula(plan, {math::kFunction<WithInputs<math::Sqrt, 1>>, Types::kAll, out, {&self}, {}, {}});
}

void plan_tan(OperatorPlan& plan, const Tensor& self, const Tensor& out) {
  plan_formula(plan, {math::kFunction<WithInputs<math::Tan, 1>>, Types::kAll, out, {&self}, {}, {}});
}

void plan_tanh(OperatorPlan& plan, const Tensor& self, const Tensor& out) {
  plan_formula(plan, {math::kFunction<WithInputs<math::Tanh, 1>>, Types::kAll, out, {&self}, {}, {}});
}

void plan_tanh_backward(OperatorPlan& plan, const Tensor& gradOutput, const Tensor& output,
                        const Tensor& gradInput) {
  plan_formula(plan, {math::kFunction<WithInputs<math::TanhBackward, 2>>, Types::kInexact, gradInput, {&gradOutput, &output}, {}, {}});
}

void plan_trunc(OperatorPlan& plan, const Tensor& self, const Tensor& out) {
  plan_formula(plan, {math::kFunction<WithInputs<math::Trunc, 1>>, Types::kQuantities, out, {&self}, {}, {}});
}

namespace registered {

constexpr Parameter aclnnAbsParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnAbs{"aclnnAbs", aclnnAbsParameters, unpack_for<plan_abs>};
constexpr Parameter aclnnAcosParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnAcos{"aclnnAcos", aclnnAcosParameters, unpack_for<plan_acos>};
constexpr Parameter aclnnAcoshParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnAcosh{"aclnnAcosh", aclnnAcoshParameters, unpack_for<plan_acosh>};
constexpr Parameter aclnnAddParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"other", Parameter::kTensor, false, Access::kRead},
    {"alpha", Parameter::kScalar, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnAdd{"aclnnAdd", aclnnAddParameters, unpack_for<plan_add>};
constexpr Parameter aclnnAddcdivParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"tensor1", Parameter::kTensor, false, Access::kRead},
    {"tensor2", Parameter::kTensor, false, Access::kRead},
    {"value", Parameter::kScalar, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnAddcdiv{"aclnnAddcdiv", aclnnAddcdivParameters, unpack_for<plan_addcdiv>};
constexpr Parameter aclnnAddcmulParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"tensor1", Parameter::kTensor, false, Access::kRead},
    {"tensor2", Parameter::kTensor, false, Access::kRead},
    {"value", Parameter::kScalar, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnAddcmul{"aclnnAddcmul", aclnnAddcmulParameters, unpack_for<plan_addcmul>};
constexpr Parameter aclnnAddsParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"other", Parameter::kScalar, false, Access::kRead},
    {"alpha", Parameter::kScalar, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnAdds{"aclnnAdds", aclnnAddsParameters, unpack_for<plan_adds>};
constexpr Parameter aclnnAmpUpdateScaleParameters[] = {
    {"scale", Parameter::kTensor, false, Access::kRead},
    {"growthTracker", Parameter::kTensor, false, Access::kRead},
    {"foundInf", Parameter::kTensor, false, Access::kRead},
    {"growthFactor", Parameter::kReal, false, Access::kRead},
    {"backoffFactor", Parameter::kReal, false, Access::kRead},
    {"growthInterval", Parameter::kInteger, false, Access::kRead},
    {"scaleOut", Parameter::kTensor, false, Access::kWrite},
    {"growthTrackerOut", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnAmpUpdateScale{"aclnnAmpUpdateScale", aclnnAmpUpdateScaleParameters, unpack_for<plan_amp_update_scale>};
constexpr Parameter aclnnApplyAdamWV2Parameters[] = {
    {"param", Parameter::kTensor, false, Access::kReadWrite},
    {"expAvg", Parameter::kTensor, false, Access::kReadWrite},
    {"expAvgSq", Parameter::kTensor, false, Access::kReadWrite},
    {"maxExpAvgSq", Parameter::kTensor, true, Access::kReadWrite},
    {"grad", Parameter::kTensor, false, Access::kRead},
    {"step", Parameter::kTensor, false, Access::kRead},
    {"lr", Parameter::kReal, false, Access::kRead},
    {"beta1", Parameter::kReal, false, Access::kRead},
    {"beta2", Parameter::kReal, false, Access::kRead},
    {"weightDecay", Parameter::kReal, false, Access::kRead},
    {"eps", Parameter::kReal, false, Access::kRead},
    {"amsgrad", Parameter::kInteger, false, Access::kRead},
    {"maximize", Parameter::kInteger, false, Access::kRead},
};
extern constinit const Operator aclnnApplyAdamWV2{"aclnnApplyAdamWV2", aclnnApplyAdamWV2Parameters, unpack_for<plan_apply_adam_w_v2>};
constexpr Parameter aclnnAsinParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnAsin{"aclnnAsin", aclnnAsinParameters, unpack_for<plan_asin>};
constexpr Parameter aclnnAsinhParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnAsinh{"aclnnAsinh", aclnnAsinhParameters, unpack_for<plan_asinh>};
constexpr Parameter aclnnAtanParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnAtan{"aclnnAtan", aclnnAtanParameters, unpack_for<plan_atan>};
constexpr Parameter aclnnAtan2Parameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"other", Parameter::kTensor, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnAtan2{"aclnnAtan2", aclnnAtan2Parameters, unpack_for<plan_atan2>};
constexpr Parameter aclnnAtanhParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnAtanh{"aclnnAtanh", aclnnAtanhParameters, unpack_for<plan_atanh>};
constexpr Parameter aclnnBitwiseAndScalarParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"other", Parameter::kScalar, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnBitwiseAndScalar{"aclnnBitwiseAndScalar", aclnnBitwiseAndScalarParameters, unpack_for<plan_bitwise_and_scalar>};
constexpr Parameter aclnnBitwiseAndTensorParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"other", Parameter::kTensor, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnBitwiseAndTensor{"aclnnBitwiseAndTensor", aclnnBitwiseAndTensorParameters, unpack_for<plan_bitwise_and_tensor>};
constexpr Parameter aclnnBitwiseNotParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnBitwiseNot{"aclnnBitwiseNot", aclnnBitwiseNotParameters, unpack_for<plan_bitwise_not>};
constexpr Parameter aclnnBitwiseOrScalarParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"other", Parameter::kScalar, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnBitwiseOrScalar{"aclnnBitwiseOrScalar", aclnnBitwiseOrScalarParameters, unpack_for<plan_bitwise_or_scalar>};
constexpr Parameter aclnnBitwiseOrTensorParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"other", Parameter::kTensor, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnBitwiseOrTensor{"aclnnBitwiseOrTensor", aclnnBitwiseOrTensorParameters, unpack_for<plan_bitwise_or_tensor>};
constexpr Parameter aclnnBitwiseXorTensorParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"other", Parameter::kTensor, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnBitwiseXorTensor{"aclnnBitwiseXorTensor", aclnnBitwiseXorTensorParameters, unpack_for<plan_bitwise_xor_tensor>};
constexpr Parameter aclnnCeilParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnCeil{"aclnnCeil", aclnnCeilParameters, unpack_for<plan_ceil>};
constexpr Parameter aclnnClampParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"min", Parameter::kScalar, true, Access::kRead},
    {"max", Parameter::kScalar, true, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnClamp{"aclnnClamp", aclnnClampParameters, unpack_for<plan_clamp>};
constexpr Parameter aclnnClampMaxParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"max", Parameter::kScalar, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnClampMax{"aclnnClampMax", aclnnClampMaxParameters, unpack_for<plan_clamp_max>};
constexpr Parameter aclnnClampMaxTensorParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"max", Parameter::kTensor, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnClampMaxTensor{"aclnnClampMaxTensor", aclnnClampMaxTensorParameters, unpack_for<plan_clamp_max_tensor>};
constexpr Parameter aclnnClampMinParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"min", Parameter::kScalar, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnClampMin{"aclnnClampMin", aclnnClampMinParameters, unpack_for<plan_clamp_min>};
constexpr Parameter aclnnClampMinTensorParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"min", Parameter::kTensor, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnClampMinTensor{"aclnnClampMinTensor", aclnnClampMinTensorParameters, unpack_for<plan_clamp_min_tensor>};
constexpr Parameter aclnnClampTensorParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"min", Parameter::kTensor, true, Access::kRead},
    {"max", Parameter::kTensor, true, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnClampTensor{"aclnnClampTensor", aclnnClampTensorParameters, unpack_for<plan_clamp_tensor>};
constexpr Parameter aclnnCosParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnCos{"aclnnCos", aclnnCosParameters, unpack_for<plan_cos>};
constexpr Parameter aclnnCoshParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnCosh{"aclnnCosh", aclnnCoshParameters, unpack_for<plan_cosh>};
constexpr Parameter aclnnDivParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"other", Parameter::kTensor, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnDiv{"aclnnDiv", aclnnDivParameters, unpack_for<plan_div>};
constexpr Parameter aclnnDivModParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"other", Parameter::kTensor, false, Access::kRead},
    {"mode", Parameter::kInteger, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnDivMod{"aclnnDivMod", aclnnDivModParameters, unpack_for<plan_div_mod>};
constexpr Parameter aclnnDivsParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"other", Parameter::kScalar, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnDivs{"aclnnDivs", aclnnDivsParameters, unpack_for<plan_divs>};
constexpr Parameter aclnnEluParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"alpha", Parameter::kScalar, false, Access::kRead},
    {"scale", Parameter::kScalar, false, Access::kRead},
    {"inputScale", Parameter::kScalar, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnElu{"aclnnElu", aclnnEluParameters, unpack_for<plan_elu>};
constexpr Parameter aclnnEqScalarParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"other", Parameter::kScalar, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnEqScalar{"aclnnEqScalar", aclnnEqScalarParameters, unpack_for<plan_eq_scalar>};
constexpr Parameter aclnnEqTensorParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"other", Parameter::kTensor, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnEqTensor{"aclnnEqTensor", aclnnEqTensorParameters, unpack_for<plan_eq_tensor>};
constexpr Parameter aclnnErfParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnErf{"aclnnErf", aclnnErfParameters, unpack_for<plan_erf>};
constexpr Parameter aclnnExpParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnExp{"aclnnExp", aclnnExpParameters, unpack_for<plan_exp>};
constexpr Parameter aclnnExp2Parameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnExp2{"aclnnExp2", aclnnExp2Parameters, unpack_for<plan_exp2>};
constexpr Parameter aclnnExpm1Parameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnExpm1{"aclnnExpm1", aclnnExpm1Parameters, unpack_for<plan_expm1>};
constexpr Parameter aclnnFloorParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnFloor{"aclnnFloor", aclnnFloorParameters, unpack_for<plan_floor>};
constexpr Parameter aclnnFloorDivideParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"other", Parameter::kTensor, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnFloorDivide{"aclnnFloorDivide", aclnnFloorDivideParameters, unpack_for<plan_floor_divide>};
constexpr Parameter aclnnFloorDividesParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"other", Parameter::kScalar, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnFloorDivides{"aclnnFloorDivides", aclnnFloorDividesParameters, unpack_for<plan_floor_divides>};
constexpr Parameter aclnnFmodTensorParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"other", Parameter::kTensor, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnFmodTensor{"aclnnFmodTensor", aclnnFmodTensorParameters, unpack_for<plan_fmod_tensor>};
constexpr Parameter aclnnForeachAddListV2Parameters[] = {
    {"x1", Parameter::kTensorList, false, Access::kRead},
    {"x2", Parameter::kTensorList, false, Access::kRead},
    {"alpha", Parameter::kScalar, false, Access::kRead},
    {"out", Parameter::kTensorList, false, Access::kWrite},
};
extern constinit const Operator aclnnForeachAddListV2{"aclnnForeachAddListV2", aclnnForeachAddListV2Parameters, unpack_for<plan_foreach_add_list_v2>};
constexpr Parameter aclnnForeachAddScalarParameters[] = {
    {"x", Parameter::kTensorList, false, Access::kRead},
    {"scalar", Parameter::kTensor, false, Access::kRead},
    {"out", Parameter::kTensorList, false, Access::kWrite},
};
extern constinit const Operator aclnnForeachAddScalar{"aclnnForeachAddScalar", aclnnForeachAddScalarParameters, unpack_for<plan_foreach_add_scalar>};
constexpr Parameter aclnnForeachAddScalarV2Parameters[] = {
    {"x", Parameter::kTensorList, false, Access::kRead},
    {"scalar", Parameter::kScalar, false, Access::kRead},
    {"out", Parameter::kTensorList, false, Access::kWrite},
};
extern constinit const Operator aclnnForeachAddScalarV2{"aclnnForeachAddScalarV2", aclnnForeachAddScalarV2Parameters, unpack_for<plan_foreach_add_scalar_v2>};
constexpr Parameter aclnnForeachAddcmulScalarV2Parameters[] = {
    {"x1", Parameter::kTensorList, false, Access::kRead},
    {"x2", Parameter::kTensorList, false, Access::kRead},
    {"x3", Parameter::kTensorList, false, Access::kRead},
    {"scalar", Parameter::kScalar, false, Access::kRead},
    {"out", Parameter::kTensorList, false, Access::kWrite},
};
extern constinit const Operator aclnnForeachAddcmulScalarV2{"aclnnForeachAddcmulScalarV2", aclnnForeachAddcmulScalarV2Parameters, unpack_for<plan_foreach_addcmul_scalar_v2>};
constexpr Parameter aclnnForeachDivScalarListParameters[] = {
    {"x", Parameter::kTensorList, false, Access::kRead},
    {"scalars", Parameter::kScalarList, false, Access::kRead},
    {"out", Parameter::kTensorList, false, Access::kWrite},
};
extern constinit const Operator aclnnForeachDivScalarList{"aclnnForeachDivScalarList", aclnnForeachDivScalarListParameters, unpack_for<plan_foreach_div_scalar_list>};
constexpr Parameter aclnnForeachLerpScalarParameters[] = {
    {"x1", Parameter::kTensorList, false, Access::kRead},
    {"x2", Parameter::kTensorList, false, Access::kRead},
    {"weight", Parameter::kScalar, false, Access::kRead},
    {"out", Parameter::kTensorList, false, Access::kWrite},
};
extern constinit const Operator aclnnForeachLerpScalar{"aclnnForeachLerpScalar", aclnnForeachLerpScalarParameters, unpack_for<plan_foreach_lerp_scalar>};
constexpr Parameter aclnnForeachMulScalarParameters[] = {
    {"x", Parameter::kTensorList, false, Access::kRead},
    {"scalar", Parameter::kTensor, false, Access::kRead},
    {"out", Parameter::kTensorList, false, Access::kWrite},
};
extern constinit const Operator aclnnForeachMulScalar{"aclnnForeachMulScalar", aclnnForeachMulScalarParameters, unpack_for<plan_foreach_mul_scalar>};
constexpr Parameter aclnnForeachMulScalarV2Parameters[] = {
    {"x", Parameter::kTensorList, false, Access::kRead},
    {"scalar", Parameter::kScalar, false, Access::kRead},
    {"out", Parameter::kTensorList, false, Access::kWrite},
};
extern constinit const Operator aclnnForeachMulScalarV2{"aclnnForeachMulScalarV2", aclnnForeachMulScalarV2Parameters, unpack_for<plan_foreach_mul_scalar_v2>};
constexpr Parameter aclnnForeachNonFiniteCheckAndUnscaleParameters[] = {
    {"grads", Parameter::kTensorList, false, Access::kReadWrite},
    {"foundInf", Parameter::kTensor, false, Access::kReadWrite},
    {"invScale", Parameter::kTensor, false, Access::kRead},
};
extern constinit const Operator aclnnForeachNonFiniteCheckAndUnscale{"aclnnForeachNonFiniteCheckAndUnscale", aclnnForeachNonFiniteCheckAndUnscaleParameters, unpack_for<plan_foreach_non_finite_check_and_unscale>};
constexpr Parameter aclnnForeachNormParameters[] = {
    {"x", Parameter::kTensorList, false, Access::kRead},
    {"p", Parameter::kScalar, false, Access::kRead},
    {"out", Parameter::kTensorList, false, Access::kWrite},
};
extern constinit const Operator aclnnForeachNorm{"aclnnForeachNorm", aclnnForeachNormParameters, unpack_for<plan_foreach_norm>};
constexpr Parameter aclnnForeachSqrtParameters[] = {
    {"x", Parameter::kTensorList, false, Access::kRead},
    {"out", Parameter::kTensorList, false, Access::kWrite},
};
extern constinit const Operator aclnnForeachSqrt{"aclnnForeachSqrt", aclnnForeachSqrtParameters, unpack_for<plan_foreach_sqrt>};
constexpr Parameter aclnnGcdParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"other", Parameter::kTensor, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnGcd{"aclnnGcd", aclnnGcdParameters, unpack_for<plan_gcd>};
constexpr Parameter aclnnGeGluV3Parameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"dim", Parameter::kInteger, false, Access::kRead},
    {"approximate", Parameter::kInteger, false, Access::kRead},
    {"activateLeft", Parameter::kInteger, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
    {"outGelu", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnGeGluV3{"aclnnGeGluV3", aclnnGeGluV3Parameters, unpack_for<plan_ge_glu_v3>};
constexpr Parameter aclnnGeScalarParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"other", Parameter::kScalar, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnGeScalar{"aclnnGeScalar", aclnnGeScalarParameters, unpack_for<plan_ge_scalar>};
constexpr Parameter aclnnGeTensorParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"other", Parameter::kTensor, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnGeTensor{"aclnnGeTensor", aclnnGeTensorParameters, unpack_for<plan_ge_tensor>};
constexpr Parameter aclnnGeluParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnGelu{"aclnnGelu", aclnnGeluParameters, unpack_for<plan_gelu>};
constexpr Parameter aclnnGeluBackwardParameters[] = {
    {"gradOutput", Parameter::kTensor, false, Access::kRead},
    {"self", Parameter::kTensor, false, Access::kRead},
    {"gradInput", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnGeluBackward{"aclnnGeluBackward", aclnnGeluBackwardParameters, unpack_for<plan_gelu_backward>};
constexpr Parameter aclnnGeluV2Parameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"approximate", Parameter::kInteger, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnGeluV2{"aclnnGeluV2", aclnnGeluV2Parameters, unpack_for<plan_gelu_v2>};
constexpr Parameter aclnnGtScalarParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"other", Parameter::kScalar, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnGtScalar{"aclnnGtScalar", aclnnGtScalarParameters, unpack_for<plan_gt_scalar>};
constexpr Parameter aclnnGtTensorParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"other", Parameter::kTensor, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnGtTensor{"aclnnGtTensor", aclnnGtTensorParameters, unpack_for<plan_gt_tensor>};
constexpr Parameter aclnnHardsigmoidParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnHardsigmoid{"aclnnHardsigmoid", aclnnHardsigmoidParameters, unpack_for<plan_hardsigmoid>};
constexpr Parameter aclnnHardswishParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnHardswish{"aclnnHardswish", aclnnHardswishParameters, unpack_for<plan_hardswish>};
constexpr Parameter aclnnHardtanhParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"min", Parameter::kScalar, false, Access::kRead},
    {"max", Parameter::kScalar, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnHardtanh{"aclnnHardtanh", aclnnHardtanhParameters, unpack_for<plan_hardtanh>};
constexpr Parameter aclnnHeavisideParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"values", Parameter::kTensor, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnHeaviside{"aclnnHeaviside", aclnnHeavisideParameters, unpack_for<plan_heaviside>};
constexpr Parameter aclnnInplaceAddParameters[] = {
    {"selfRef", Parameter::kTensor, false, Access::kReadWrite},
    {"other", Parameter::kTensor, false, Access::kRead},
    {"alpha", Parameter::kScalar, false, Access::kRead},
};
extern constinit const Operator aclnnInplaceAdd{"aclnnInplaceAdd", aclnnInplaceAddParameters, unpack_for<plan_inplace_add>};
constexpr Parameter aclnnInplaceAddcdivParameters[] = {
    {"selfRef", Parameter::kTensor, false, Access::kReadWrite},
    {"tensor1", Parameter::kTensor, false, Access::kRead},
    {"tensor2", Parameter::kTensor, false, Access::kRead},
    {"value", Parameter::kScalar, false, Access::kRead},
};
extern constinit const Operator aclnnInplaceAddcdiv{"aclnnInplaceAddcdiv", aclnnInplaceAddcdivParameters, unpack_for<plan_inplace_addcdiv>};
constexpr Parameter aclnnInplaceAddcmulParameters[] = {
    {"selfRef", Parameter::kTensor, false, Access::kReadWrite},
    {"tensor1", Parameter::kTensor, false, Access::kRead},
    {"tensor2", Parameter::kTensor, false, Access::kRead},
    {"value", Parameter::kScalar, false, Access::kRead},
};
extern constinit const Operator aclnnInplaceAddcmul{"aclnnInplaceAddcmul", aclnnInplaceAddcmulParameters, unpack_for<plan_inplace_addcmul>};
constexpr Parameter aclnnInplaceAddsParameters[] = {
    {"selfRef", Parameter::kTensor, false, Access::kReadWrite},
    {"other", Parameter::kScalar, false, Access::kRead},
    {"alpha", Parameter::kScalar, false, Access::kRead},
};
extern constinit const Operator aclnnInplaceAdds{"aclnnInplaceAdds", aclnnInplaceAddsParameters, unpack_for<plan_inplace_adds>};
constexpr Parameter aclnnInplaceClampMaxParameters[] = {
    {"selfRef", Parameter::kTensor, false, Access::kReadWrite},
    {"max", Parameter::kScalar, false, Access::kRead},
};
extern constinit const Operator aclnnInplaceClampMax{"aclnnInplaceClampMax", aclnnInplaceClampMaxParameters, unpack_for<plan_inplace_clamp_max>};
constexpr Parameter aclnnInplaceCosParameters[] = {
    {"selfRef", Parameter::kTensor, false, Access::kReadWrite},
};
extern constinit const Operator aclnnInplaceCos{"aclnnInplaceCos", aclnnInplaceCosParameters, unpack_for<plan_inplace_cos>};
constexpr Parameter aclnnInplaceDivParameters[] = {
    {"selfRef", Parameter::kTensor, false, Access::kReadWrite},
    {"other", Parameter::kTensor, false, Access::kRead},
};
extern constinit const Operator aclnnInplaceDiv{"aclnnInplaceDiv", aclnnInplaceDivParameters, unpack_for<plan_inplace_div>};
constexpr Parameter aclnnInplaceDivsParameters[] = {
    {"selfRef", Parameter::kTensor, false, Access::kReadWrite},
    {"other", Parameter::kScalar, false, Access::kRead},
};
extern constinit const Operator aclnnInplaceDivs{"aclnnInplaceDivs", aclnnInplaceDivsParameters, unpack_for<plan_inplace_divs>};
constexpr Parameter aclnnInplaceExpParameters[] = {
    {"selfRef", Parameter::kTensor, false, Access::kReadWrite},
};
extern constinit const Operator aclnnInplaceExp{"aclnnInplaceExp", aclnnInplaceExpParameters, unpack_for<plan_inplace_exp>};
constexpr Parameter aclnnInplaceLerpsParameters[] = {
    {"selfRef", Parameter::kTensor, false, Access::kReadWrite},
    {"end", Parameter::kTensor, false, Access::kRead},
    {"weight", Parameter::kScalar, false, Access::kRead},
};
extern constinit const Operator aclnnInplaceLerps{"aclnnInplaceLerps", aclnnInplaceLerpsParameters, unpack_for<plan_inplace_lerps>};
constexpr Parameter aclnnInplaceLogParameters[] = {
    {"selfRef", Parameter::kTensor, false, Access::kReadWrite},
};
extern constinit const Operator aclnnInplaceLog{"aclnnInplaceLog", aclnnInplaceLogParameters, unpack_for<plan_inplace_log>};
constexpr Parameter aclnnInplaceMaskedFillScalarParameters[] = {
    {"selfRef", Parameter::kTensor, false, Access::kReadWrite},
    {"mask", Parameter::kTensor, false, Access::kRead},
    {"value", Parameter::kScalar, false, Access::kRead},
};
extern constinit const Operator aclnnInplaceMaskedFillScalar{"aclnnInplaceMaskedFillScalar", aclnnInplaceMaskedFillScalarParameters, unpack_for<plan_inplace_masked_fill_scalar>};
constexpr Parameter aclnnInplaceMaskedFillTensorParameters[] = {
    {"selfRef", Parameter::kTensor, false, Access::kReadWrite},
    {"mask", Parameter::kTensor, false, Access::kRead},
    {"value", Parameter::kTensor, false, Access::kRead},
};
extern constinit const Operator aclnnInplaceMaskedFillTensor{"aclnnInplaceMaskedFillTensor", aclnnInplaceMaskedFillTensorParameters, unpack_for<plan_inplace_masked_fill_tensor>};
constexpr Parameter aclnnInplaceMulParameters[] = {
    {"selfRef", Parameter::kTensor, false, Access::kReadWrite},
    {"other", Parameter::kTensor, false, Access::kRead},
};
extern constinit const Operator aclnnInplaceMul{"aclnnInplaceMul", aclnnInplaceMulParameters, unpack_for<plan_inplace_mul>};
constexpr Parameter aclnnInplaceMulsParameters[] = {
    {"selfRef", Parameter::kTensor, false, Access::kReadWrite},
    {"other", Parameter::kScalar, false, Access::kRead},
};
extern constinit const Operator aclnnInplaceMuls{"aclnnInplaceMuls", aclnnInplaceMulsParameters, unpack_for<plan_inplace_muls>};
constexpr Parameter aclnnInplacePowTensorTensorParameters[] = {
    {"selfRef", Parameter::kTensor, false, Access::kReadWrite},
    {"exponent", Parameter::kTensor, false, Access::kRead},
};
extern constinit const Operator aclnnInplacePowTensorTensor{"aclnnInplacePowTensorTensor", aclnnInplacePowTensorTensorParameters, unpack_for<plan_inplace_pow_tensor_tensor>};
constexpr Parameter aclnnInplaceReciprocalParameters[] = {
    {"selfRef", Parameter::kTensor, false, Access::kReadWrite},
};
extern constinit const Operator aclnnInplaceReciprocal{"aclnnInplaceReciprocal", aclnnInplaceReciprocalParameters, unpack_for<plan_inplace_reciprocal>};
constexpr Parameter aclnnInplaceReluParameters[] = {
    {"selfRef", Parameter::kTensor, false, Access::kReadWrite},
};
extern constinit const Operator aclnnInplaceRelu{"aclnnInplaceRelu", aclnnInplaceReluParameters, unpack_for<plan_inplace_relu>};
constexpr Parameter aclnnInplaceSinParameters[] = {
    {"selfRef", Parameter::kTensor, false, Access::kReadWrite},
};
extern constinit const Operator aclnnInplaceSin{"aclnnInplaceSin", aclnnInplaceSinParameters, unpack_for<plan_inplace_sin>};
constexpr Parameter aclnnInplaceSqrtParameters[] = {
    {"selfRef", Parameter::kTensor, false, Access::kReadWrite},
};
extern constinit const Operator aclnnInplaceSqrt{"aclnnInplaceSqrt", aclnnInplaceSqrtParameters, unpack_for<plan_inplace_sqrt>};
constexpr Parameter aclnnInplaceSubParameters[] = {
    {"selfRef", Parameter::kTensor, false, Access::kReadWrite},
    {"other", Parameter::kTensor, false, Access::kRead},
    {"alpha", Parameter::kScalar, false, Access::kRead},
};
extern constinit const Operator aclnnInplaceSub{"aclnnInplaceSub", aclnnInplaceSubParameters, unpack_for<plan_inplace_sub>};
constexpr Parameter aclnnInplaceSubsParameters[] = {
    {"selfRef", Parameter::kTensor, false, Access::kReadWrite},
    {"other", Parameter::kScalar, false, Access::kRead},
    {"alpha", Parameter::kScalar, false, Access::kRead},
};
extern constinit const Operator aclnnInplaceSubs{"aclnnInplaceSubs", aclnnInplaceSubsParameters, unpack_for<plan_inplace_subs>};
constexpr Parameter aclnnInplaceTanParameters[] = {
    {"selfRef", Parameter::kTensor, false, Access::kReadWrite},
};
extern constinit const Operator aclnnInplaceTan{"aclnnInplaceTan", aclnnInplaceTanParameters, unpack_for<plan_inplace_tan>};
constexpr Parameter aclnnInplaceThresholdParameters[] = {
    {"selfRef", Parameter::kTensor, false, Access::kReadWrite},
    {"threshold", Parameter::kScalar, false, Access::kRead},
    {"value", Parameter::kScalar, false, Access::kRead},
};
extern constinit const Operator aclnnInplaceThreshold{"aclnnInplaceThreshold", aclnnInplaceThresholdParameters, unpack_for<plan_inplace_threshold>};
constexpr Parameter aclnnIsFiniteParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnIsFinite{"aclnnIsFinite", aclnnIsFiniteParameters, unpack_for<plan_is_finite>};
constexpr Parameter aclnnIsInfParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnIsInf{"aclnnIsInf", aclnnIsInfParameters, unpack_for<plan_is_inf>};
constexpr Parameter aclnnIsNegInfParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnIsNegInf{"aclnnIsNegInf", aclnnIsNegInfParameters, unpack_for<plan_is_neg_inf>};
constexpr Parameter aclnnIsPosInfParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnIsPosInf{"aclnnIsPosInf", aclnnIsPosInfParameters, unpack_for<plan_is_pos_inf>};
constexpr Parameter aclnnLeScalarParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"other", Parameter::kScalar, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnLeScalar{"aclnnLeScalar", aclnnLeScalarParameters, unpack_for<plan_le_scalar>};
constexpr Parameter aclnnLeTensorParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"other", Parameter::kTensor, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnLeTensor{"aclnnLeTensor", aclnnLeTensorParameters, unpack_for<plan_le_tensor>};
constexpr Parameter aclnnLeakyReluParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"negativeSlope", Parameter::kScalar, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnLeakyRelu{"aclnnLeakyRelu", aclnnLeakyReluParameters, unpack_for<plan_leaky_relu>};
constexpr Parameter aclnnLerpParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"end", Parameter::kTensor, false, Access::kRead},
    {"weight", Parameter::kTensor, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnLerp{"aclnnLerp", aclnnLerpParameters, unpack_for<plan_lerp>};
constexpr Parameter aclnnLerpsParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"end", Parameter::kTensor, false, Access::kRead},
    {"weight", Parameter::kScalar, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnLerps{"aclnnLerps", aclnnLerpsParameters, unpack_for<plan_lerps>};
constexpr Parameter aclnnLogParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnLog{"aclnnLog", aclnnLogParameters, unpack_for<plan_log>};
constexpr Parameter aclnnLog10Parameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnLog10{"aclnnLog10", aclnnLog10Parameters, unpack_for<plan_log10>};
constexpr Parameter aclnnLog1pParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnLog1p{"aclnnLog1p", aclnnLog1pParameters, unpack_for<plan_log1p>};
constexpr Parameter aclnnLog2Parameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnLog2{"aclnnLog2", aclnnLog2Parameters, unpack_for<plan_log2>};
constexpr Parameter aclnnLogAddExpParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"other", Parameter::kTensor, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnLogAddExp{"aclnnLogAddExp", aclnnLogAddExpParameters, unpack_for<plan_log_add_exp>};
constexpr Parameter aclnnLogAddExp2Parameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"other", Parameter::kTensor, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnLogAddExp2{"aclnnLogAddExp2", aclnnLogAddExp2Parameters, unpack_for<plan_log_add_exp2>};
constexpr Parameter aclnnLogicalAndParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"other", Parameter::kTensor, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnLogicalAnd{"aclnnLogicalAnd", aclnnLogicalAndParameters, unpack_for<plan_logical_and>};
constexpr Parameter aclnnLogicalNotParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnLogicalNot{"aclnnLogicalNot", aclnnLogicalNotParameters, unpack_for<plan_logical_not>};
constexpr Parameter aclnnLogicalOrParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"other", Parameter::kTensor, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnLogicalOr{"aclnnLogicalOr", aclnnLogicalOrParameters, unpack_for<plan_logical_or>};
constexpr Parameter aclnnLogicalXorParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"other", Parameter::kTensor, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnLogicalXor{"aclnnLogicalXor", aclnnLogicalXorParameters, unpack_for<plan_logical_xor>};
constexpr Parameter aclnnLtScalarParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"other", Parameter::kScalar, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnLtScalar{"aclnnLtScalar", aclnnLtScalarParameters, unpack_for<plan_lt_scalar>};
constexpr Parameter aclnnLtTensorParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"other", Parameter::kTensor, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnLtTensor{"aclnnLtTensor", aclnnLtTensorParameters, unpack_for<plan_lt_tensor>};
constexpr Parameter aclnnMaximumParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"other", Parameter::kTensor, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnMaximum{"aclnnMaximum", aclnnMaximumParameters, unpack_for<plan_maximum>};
constexpr Parameter aclnnMinimumParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"other", Parameter::kTensor, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnMinimum{"aclnnMinimum", aclnnMinimumParameters, unpack_for<plan_minimum>};
constexpr Parameter aclnnMulParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"other", Parameter::kTensor, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnMul{"aclnnMul", aclnnMulParameters, unpack_for<plan_mul>};
constexpr Parameter aclnnMulsParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"other", Parameter::kScalar, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnMuls{"aclnnMuls", aclnnMulsParameters, unpack_for<plan_muls>};
constexpr Parameter aclnnNanToNumParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"nan", Parameter::kReal, false, Access::kRead},
    {"posinf", Parameter::kReal, false, Access::kRead},
    {"neginf", Parameter::kReal, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnNanToNum{"aclnnNanToNum", aclnnNanToNumParameters, unpack_for<plan_nan_to_num>};
constexpr Parameter aclnnNeScalarParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"other", Parameter::kScalar, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnNeScalar{"aclnnNeScalar", aclnnNeScalarParameters, unpack_for<plan_ne_scalar>};
constexpr Parameter aclnnNeTensorParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"other", Parameter::kTensor, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnNeTensor{"aclnnNeTensor", aclnnNeTensorParameters, unpack_for<plan_ne_tensor>};
constexpr Parameter aclnnNegParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnNeg{"aclnnNeg", aclnnNegParameters, unpack_for<plan_neg>};
constexpr Parameter aclnnPowScalarTensorParameters[] = {
    {"self", Parameter::kScalar, false, Access::kRead},
    {"exponent", Parameter::kTensor, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnPowScalarTensor{"aclnnPowScalarTensor", aclnnPowScalarTensorParameters, unpack_for<plan_pow_scalar_tensor>};
constexpr Parameter aclnnPowTensorScalarParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"exponent", Parameter::kScalar, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnPowTensorScalar{"aclnnPowTensorScalar", aclnnPowTensorScalarParameters, unpack_for<plan_pow_tensor_scalar>};
constexpr Parameter aclnnPowTensorTensorParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"exponent", Parameter::kTensor, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnPowTensorTensor{"aclnnPowTensorTensor", aclnnPowTensorTensorParameters, unpack_for<plan_pow_tensor_tensor>};
constexpr Parameter aclnnRealParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnReal{"aclnnReal", aclnnRealParameters, unpack_for<plan_real>};
constexpr Parameter aclnnReciprocalParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnReciprocal{"aclnnReciprocal", aclnnReciprocalParameters, unpack_for<plan_reciprocal>};
constexpr Parameter aclnnReluParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnRelu{"aclnnRelu", aclnnReluParameters, unpack_for<plan_relu>};
constexpr Parameter aclnnRemainderTensorScalarParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"other", Parameter::kScalar, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnRemainderTensorScalar{"aclnnRemainderTensorScalar", aclnnRemainderTensorScalarParameters, unpack_for<plan_remainder_tensor_scalar>};
constexpr Parameter aclnnRemainderTensorTensorParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"other", Parameter::kTensor, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnRemainderTensorTensor{"aclnnRemainderTensorTensor", aclnnRemainderTensorTensorParameters, unpack_for<plan_remainder_tensor_tensor>};
constexpr Parameter aclnnRoundParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnRound{"aclnnRound", aclnnRoundParameters, unpack_for<plan_round>};
constexpr Parameter aclnnRoundDecimalsParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"decimals", Parameter::kInteger, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnRoundDecimals{"aclnnRoundDecimals", aclnnRoundDecimalsParameters, unpack_for<plan_round_decimals>};
constexpr Parameter aclnnRsqrtParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnRsqrt{"aclnnRsqrt", aclnnRsqrtParameters, unpack_for<plan_rsqrt>};
constexpr Parameter aclnnRsubsParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"other", Parameter::kScalar, false, Access::kRead},
    {"alpha", Parameter::kScalar, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnRsubs{"aclnnRsubs", aclnnRsubsParameters, unpack_for<plan_rsubs>};
constexpr Parameter aclnnSWhereParameters[] = {
    {"condition", Parameter::kTensor, false, Access::kRead},
    {"self", Parameter::kTensor, false, Access::kRead},
    {"other", Parameter::kTensor, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnSWhere{"aclnnSWhere", aclnnSWhereParameters, unpack_for<plan_where>};
constexpr Parameter aclnnSigmoidParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnSigmoid{"aclnnSigmoid", aclnnSigmoidParameters, unpack_for<plan_sigmoid>};
constexpr Parameter aclnnSignParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnSign{"aclnnSign", aclnnSignParameters, unpack_for<plan_sign>};
constexpr Parameter aclnnSignbitParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnSignbit{"aclnnSignbit", aclnnSignbitParameters, unpack_for<plan_signbit>};
constexpr Parameter aclnnSiluParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnSilu{"aclnnSilu", aclnnSiluParameters, unpack_for<plan_silu>};
constexpr Parameter aclnnSiluBackwardParameters[] = {
    {"gradOutput", Parameter::kTensor, false, Access::kRead},
    {"self", Parameter::kTensor, false, Access::kRead},
    {"gradInput", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnSiluBackward{"aclnnSiluBackward", aclnnSiluBackwardParameters, unpack_for<plan_silu_backward>};
constexpr Parameter aclnnSinParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnSin{"aclnnSin", aclnnSinParameters, unpack_for<plan_sin>};
constexpr Parameter aclnnSincParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnSinc{"aclnnSinc", aclnnSincParameters, unpack_for<plan_sinc>};
constexpr Parameter aclnnSinhParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnSinh{"aclnnSinh", aclnnSinhParameters, unpack_for<plan_sinh>};
constexpr Parameter aclnnSoftplusParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"beta", Parameter::kScalar, false, Access::kRead},
    {"threshold", Parameter::kScalar, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnSoftplus{"aclnnSoftplus", aclnnSoftplusParameters, unpack_for<plan_softplus>};
constexpr Parameter aclnnSqrtParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnSqrt{"aclnnSqrt", aclnnSqrtParameters, unpack_for<plan_sqrt>};
constexpr Parameter aclnnSubParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"other", Parameter::kTensor, false, Access::kRead},
    {"alpha", Parameter::kScalar, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnSub{"aclnnSub", aclnnSubParameters, unpack_for<plan_sub>};
constexpr Parameter aclnnSubsParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"other", Parameter::kScalar, false, Access::kRead},
    {"alpha", Parameter::kScalar, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnSubs{"aclnnSubs", aclnnSubsParameters, unpack_for<plan_subs>};
constexpr Parameter aclnnSumParameters[] = {
    {"tensors", Parameter::kTensorList, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnSum{"aclnnSum", aclnnSumParameters, unpack_for<plan_sum>};
constexpr Parameter aclnnSwiGluParameters[] = {
    {"x", Parameter::kTensor, false, Access::kRead},
    {"dim", Parameter::kInteger, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnSwiGlu{"aclnnSwiGlu", aclnnSwiGluParameters, unpack_for<plan_swi_glu>};
constexpr Parameter aclnnTanParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnTan{"aclnnTan", aclnnTanParameters, unpack_for<plan_tan>};
constexpr Parameter aclnnTanhParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnTanh{"aclnnTanh", aclnnTanhParameters, unpack_for<plan_tanh>};
constexpr Parameter aclnnTanhBackwardParameters[] = {
    {"gradOutput", Parameter::kTensor, false, Access::kRead},
    {"output", Parameter::kTensor, false, Access::kRead},
    {"gradInput", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnTanhBackward{"aclnnTanhBackward", aclnnTanhBackwardParameters, unpack_for<plan_tanh_backward>};
constexpr Parameter aclnnThresholdParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"threshold", Parameter::kScalar, false, Access::kRead},
    {"value", Parameter::kScalar, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnThreshold{"aclnnThreshold", aclnnThresholdParameters, unpack_for<plan_threshold>};
constexpr Parameter aclnnThresholdBackwardParameters[] = {
    {"gradOutput", Parameter::kTensor, false, Access::kRead},
    {"self", Parameter::kTensor, false, Access::kRead},
    {"threshold", Parameter::kScalar, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnThresholdBackward{"aclnnThresholdBackward", aclnnThresholdBackwardParameters, unpack_for<plan_threshold_backward>};
constexpr Parameter aclnnTruncParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnTrunc{"aclnnTrunc", aclnnTruncParameters, unpack_for<plan_trunc>};

}  // namespace registered

}  // namespace acl_shim::ops
