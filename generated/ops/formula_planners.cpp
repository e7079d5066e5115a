// Written by api/generate.py from the tables in api/. Do not edit.

#include "acl_shim/ops/elementwise/formula.h"
#include "core/elementwise/activation.h"
#include "core/elementwise/binary.h"
#include "core/elementwise/comparison.h"
#include "core/elementwise/elementary.h"
#include "core/elementwise/integer.h"
#include "core/elementwise/movement.h"
#include "core/elementwise/steps.h"
#include "core/elementwise/ternary.h"
#include "core/elementwise/unary.h"
#include "generated/ops/planners.h"

namespace acl_shim::ops {

void plan_acos(OperatorPlan& plan, const Tensor& self, const Tensor& out) {
  plan_formula(plan, {math::kFunction<Taking<math::Acos, 1>>, Types::kAll, out, {&self}, {}, {}});
}

void plan_acosh(OperatorPlan& plan, const Tensor& self, const Tensor& out) {
  plan_formula(plan, {math::kFunction<Taking<math::Acosh, 1>>, Types::kAll, out, {&self}, {}, {}});
}

void plan_add(OperatorPlan& plan, const Tensor& self, const Tensor& other, const Scalar& alpha,
              const Tensor& out) {
  plan_formula(plan, {math::kFunction<Taking<math::Add, 2>>, Types::kAll, out, {&self, &other}, {}, {alpha}});
}

void plan_addcdiv(OperatorPlan& plan, const Tensor& self, const Tensor& tensor1,
                  const Tensor& tensor2, const Scalar& value, const Tensor& out) {
  plan_formula(plan, {math::kFunction<Taking<math::Addcdiv, 3>>, Types::kInexact, out, {&self, &tensor1, &tensor2}, {}, {value}});
}

void plan_addcmul(OperatorPlan& plan, const Tensor& self, const Tensor& tensor1,
                  const Tensor& tensor2, const Scalar& value, const Tensor& out) {
  plan_formula(plan, {math::kFunction<Taking<math::Addcmul, 3>>, Types::kNumbers, out, {&self, &tensor1, &tensor2}, {}, {value}});
}

void plan_adds(OperatorPlan& plan, const Tensor& self, const Scalar& other, const Scalar& alpha,
               const Tensor& out) {
  plan_formula(plan, {math::kFunction<Taking<math::Add, 1>>, Types::kAll, out, {&self}, {other}, {alpha}});
}

void plan_asin(OperatorPlan& plan, const Tensor& self, const Tensor& out) {
  plan_formula(plan, {math::kFunction<Taking<math::Asin, 1>>, Types::kAll, out, {&self}, {}, {}});
}

void plan_asinh(OperatorPlan& plan, const Tensor& self, const Tensor& out) {
  plan_formula(plan, {math::kFunction<Taking<math::Asinh, 1>>, Types::kAll, out, {&self}, {}, {}});
}

void plan_atan(OperatorPlan& plan, const Tensor& self, const Tensor& out) {
  plan_formula(plan, {math::kFunction<Taking<math::Atan, 1>>, Types::kAll, out, {&self}, {}, {}});
}

void plan_atan2(OperatorPlan& plan, const Tensor& self, const Tensor& other, const Tensor& out) {
  plan_formula(plan, {math::kFunction<Taking<math::Atan2, 2>>, Types::kReals, out, {&self, &other}, {}, {}});
}

void plan_atanh(OperatorPlan& plan, const Tensor& self, const Tensor& out) {
  plan_formula(plan, {math::kFunction<Taking<math::Atanh, 1>>, Types::kAll, out, {&self}, {}, {}});
}

void plan_bitwise_and_tensor(OperatorPlan& plan, const Tensor& self, const Tensor& other,
                             const Tensor& out) {
  plan_formula(plan, {math::kFunction<Taking<math::BitwiseAnd, 2>>, Types::kBits, out, {&self, &other}, {}, {}});
}

void plan_bitwise_not(OperatorPlan& plan, const Tensor& self, const Tensor& out) {
  plan_formula(plan, {math::kFunction<Taking<math::BitwiseXor, 1>>, Types::kBits, out, {&self}, {}, {scalar_of(-1)}});
}

void plan_bitwise_or_tensor(OperatorPlan& plan, const Tensor& self, const Tensor& other,
                            const Tensor& out) {
  plan_formula(plan, {math::kFunction<Taking<math::BitwiseOr, 2>>, Types::kBits, out, {&self, &other}, {}, {}});
}

void plan_bitwise_xor_tensor(OperatorPlan& plan, const Tensor& self, const Tensor& other,
                             const Tensor& out) {
  plan_formula(plan, {math::kFunction<Taking<math::BitwiseXor, 2>>, Types::kBits, out, {&self, &other}, {}, {}});
}

void plan_ceil(OperatorPlan& plan, const Tensor& self, const Tensor& out) {
  plan_formula(plan, {math::kFunction<Taking<math::Ceil, 1>>, Types::kQuantities, out, {&self}, {}, {}});
}

void plan_clamp_max_tensor(OperatorPlan& plan, const Tensor& self, const Tensor& max,
                           const Tensor& out) {
  plan_formula(plan, {math::kFunction<Taking<math::Minimum, 2>>, Types::kReals, out, {&self, &max}, {}, {}});
}

void plan_clamp_min_tensor(OperatorPlan& plan, const Tensor& self, const Tensor& min,
                           const Tensor& out) {
  plan_formula(plan, {math::kFunction<Taking<math::Maximum, 2>>, Types::kReals, out, {&self, &min}, {}, {}});
}

void plan_cos(OperatorPlan& plan, const Tensor& self, const Tensor& out) {
  plan_formula(plan, {math::kFunction<Taking<math::Cos, 1>>, Types::kAll, out, {&self}, {}, {}});
}

void plan_cosh(OperatorPlan& plan, const Tensor& self, const Tensor& out) {
  plan_formula(plan, {math::kFunction<Taking<math::Cosh, 1>>, Types::kAll, out, {&self}, {}, {}});
}

void plan_elu(OperatorPlan& plan, const Tensor& self, const Scalar& alpha, const Scalar& scale,
              const Scalar& inputScale, const Tensor& out) {
  plan_formula(plan, {math::kFunction<Taking<math::Elu, 1>>, Types::kFloats, out, {&self}, {}, {alpha, scale, inputScale}});
}

void plan_eq_scalar(OperatorPlan& plan, const Tensor& self, const Scalar& other, const Tensor& out) {
  plan_formula(plan, {math::kFunction<Taking<math::Equal, 1>>, Types::kAll, out, {&self}, {other}, {}});
}

void plan_eq_tensor(OperatorPlan& plan, const Tensor& self, const Tensor& other, const Tensor& out) {
  plan_formula(plan, {math::kFunction<Taking<math::Equal, 2>>, Types::kAll, out, {&self, &other}, {}, {}});
}

void plan_erf(OperatorPlan& plan, const Tensor& self, const Tensor& out) {
  plan_formula(plan, {math::kFunction<Taking<math::Erf, 1>>, Types::kReals, out, {&self}, {}, {}});
}

void plan_exp(OperatorPlan& plan, const Tensor& self, const Tensor& out) {
  plan_formula(plan, {math::kFunction<Taking<math::Exp, 1>>, Types::kAll, out, {&self}, {}, {}});
}

void plan_exp2(OperatorPlan& plan, const Tensor& self, const Tensor& out) {
  plan_formula(plan, {math::kFunction<Taking<math::Exp2, 1>>, Types::kAll, out, {&self}, {}, {}});
}

void plan_expm1(OperatorPlan& plan, const Tensor& self, const Tensor& out) {
  plan_formula(plan, {math::kFunction<Taking<math::Expm1, 1>>, Types::kAll, out, {&self}, {}, {}});
}

void plan_floor(OperatorPlan& plan, const Tensor& self, const Tensor& out) {
  plan_formula(plan, {math::kFunction<Taking<math::Floor, 1>>, Types::kQuantities, out, {&self}, {}, {}});
}

void plan_floor_divide(OperatorPlan& plan, const Tensor& self, const Tensor& other,
                       const Tensor& out) {
  plan_formula(plan, {math::kFunction<Taking<math::FloorDivide, 2>>, Types::kQuantities, out, {&self, &other}, {}, {}});
}

void plan_fmod_tensor(OperatorPlan& plan, const Tensor& self, const Tensor& other,
                      const Tensor& out) {
  plan_formula(plan, {math::kFunction<Taking<math::Fmod, 2>>, Types::kQuantities, out, {&self, &other}, {}, {}});
}

void plan_gcd(OperatorPlan& plan, const Tensor& self, const Tensor& other, const Tensor& out) {
  plan_formula(plan, {math::kFunction<Taking<math::Gcd, 2>>, Types::kIntegers, out, {&self, &other}, {}, {}});
}

void plan_ge_scalar(OperatorPlan& plan, const Tensor& self, const Scalar& other, const Tensor& out) {
  plan_formula(plan, {math::kFunction<Taking<math::GreaterEqual, 1>>, Types::kReals, out, {&self}, {other}, {}});
}

void plan_ge_tensor(OperatorPlan& plan, const Tensor& self, const Tensor& other, const Tensor& out) {
  plan_formula(plan, {math::kFunction<Taking<math::GreaterEqual, 2>>, Types::kReals, out, {&self, &other}, {}, {}});
}

void plan_gelu(OperatorPlan& plan, const Tensor& self, const Tensor& out) {
  plan_formula(plan, {math::kFunction<Taking<math::Gelu, 1>>, Types::kFloats, out, {&self}, {}, {}});
}

void plan_gt_scalar(OperatorPlan& plan, const Tensor& self, const Scalar& other, const Tensor& out) {
  plan_formula(plan, {math::kFunction<Taking<math::Greater, 1>>, Types::kReals, out, {&self}, {other}, {}});
}

void plan_gt_tensor(OperatorPlan& plan, const Tensor& self, const Tensor& other, const Tensor& out) {
  plan_formula(plan, {math::kFunction<Taking<math::Greater, 2>>, Types::kReals, out, {&self, &other}, {}, {}});
}

void plan_hardsigmoid(OperatorPlan& plan, const Tensor& self, const Tensor& out) {
  plan_formula(plan, {math::kFunction<Taking<math::Hardsigmoid, 1>>, Types::kFloats, out, {&self}, {}, {}});
}

void plan_hardswish(OperatorPlan& plan, const Tensor& self, const Tensor& out) {
  plan_formula(plan, {math::kFunction<Taking<math::Hardswish, 1>>, Types::kFloats, out, {&self}, {}, {}});
}

void plan_heaviside(OperatorPlan& plan, const Tensor& self, const Tensor& values,
                    const Tensor& out) {
  plan_formula(plan, {math::kFunction<Taking<math::Heaviside, 2>>, Types::kReals, out, {&self, &values}, {}, {}});
}

void plan_inplace_add(OperatorPlan& plan, const Tensor& selfRef, const Tensor& other,
                      const Scalar& alpha) {
  plan_formula(plan, {math::kFunction<Taking<math::Add, 2>>, Types::kAll, selfRef, {&selfRef, &other}, {}, {alpha}});
}

void plan_inplace_adds(OperatorPlan& plan, const Tensor& selfRef, const Scalar& other,
                       const Scalar& alpha) {
  plan_formula(plan, {math::kFunction<Taking<math::Add, 1>>, Types::kAll, selfRef, {&selfRef}, {other}, {alpha}});
}

void plan_inplace_cos(OperatorPlan& plan, const Tensor& selfRef) {
  plan_formula(plan, {math::kFunction<Taking<math::Cos, 1>>, Types::kInexact, selfRef, {&selfRef}, {}, {}});
}

void plan_inplace_exp(OperatorPlan& plan, const Tensor& selfRef) {
  plan_formula(plan, {math::kFunction<Taking<math::Exp, 1>>, Types::kInexact, selfRef, {&selfRef}, {}, {}});
}

void plan_inplace_log(OperatorPlan& plan, const Tensor& selfRef) {
  plan_formula(plan, {math::kFunction<Taking<math::Log, 1>>, Types::kInexact, selfRef, {&selfRef}, {}, {}});
}

void plan_inplace_muls(OperatorPlan& plan, const Tensor& selfRef, const Scalar& other) {
  plan_formula(plan, {math::kFunction<Taking<math::Mul, 1>>, Types::kAll, selfRef, {&selfRef}, {other}, {}});
}

void plan_inplace_pow_tensor_tensor(OperatorPlan& plan, const Tensor& selfRef,
                                    const Tensor& exponent) {
  plan_formula(plan, {math::kFunction<Taking<math::Pow, 2>>, Types::kAll, selfRef, {&selfRef, &exponent}, {}, {}});
}

void plan_inplace_reciprocal(OperatorPlan& plan, const Tensor& selfRef) {
  plan_formula(plan, {math::kFunction<Taking<math::Reciprocal, 1>>, Types::kInexact, selfRef, {&selfRef}, {}, {}});
}

void plan_inplace_relu(OperatorPlan& plan, const Tensor& selfRef) {
  plan_formula(plan, {math::kFunction<Taking<math::Threshold, 1>>, Types::kReals, selfRef, {&selfRef}, {}, {scalar_of(0), scalar_of(0)}});
}

void plan_inplace_sin(OperatorPlan& plan, const Tensor& selfRef) {
  plan_formula(plan, {math::kFunction<Taking<math::Sin, 1>>, Types::kInexact, selfRef, {&selfRef}, {}, {}});
}

void plan_inplace_sqrt(OperatorPlan& plan, const Tensor& selfRef) {
  plan_formula(plan, {math::kFunction<Taking<math::Sqrt, 1>>, Types::kInexact, selfRef, {&selfRef}, {}, {}});
}

void plan_inplace_tan(OperatorPlan& plan, const Tensor& selfRef) {
  plan_formula(plan, {math::kFunction<Taking<math::Tan, 1>>, Types::kInexact, selfRef, {&selfRef}, {}, {}});
}

void plan_is_finite(OperatorPlan& plan, const Tensor& self, const Tensor& out) {
  plan_formula(plan, {math::kFunction<Taking<math::IsFinite, 1>>, Types::kAll, out, {&self}, {}, {}});
}

void plan_is_inf(OperatorPlan& plan, const Tensor& self, const Tensor& out) {
  plan_formula(plan, {math::kFunction<Taking<math::IsInf, 1>>, Types::kAll, out, {&self}, {}, {}});
}

void plan_is_neg_inf(OperatorPlan& plan, const Tensor& self, const Tensor& out) {
  plan_formula(plan, {math::kFunction<Taking<math::IsNegInf, 1>>, Types::kReals, out, {&self}, {}, {}});
}

void plan_is_pos_inf(OperatorPlan& plan, const Tensor& self, const Tensor& out) {
  plan_formula(plan, {math::kFunction<Taking<math::IsPosInf, 1>>, Types::kReals, out, {&self}, {}, {}});
}

void plan_le_scalar(OperatorPlan& plan, const Tensor& self, const Scalar& other, const Tensor& out) {
  plan_formula(plan, {math::kFunction<Taking<math::LessEqual, 1>>, Types::kReals, out, {&self}, {other}, {}});
}

void plan_le_tensor(OperatorPlan& plan, const Tensor& self, const Tensor& other, const Tensor& out) {
  plan_formula(plan, {math::kFunction<Taking<math::LessEqual, 2>>, Types::kReals, out, {&self, &other}, {}, {}});
}

void plan_leaky_relu(OperatorPlan& plan, const Tensor& self, const Scalar& negativeSlope,
                     const Tensor& out) {
  plan_formula(plan, {math::kFunction<Taking<math::LeakyRelu, 1>>, Types::kFloats, out, {&self}, {}, {negativeSlope}});
}

void plan_lerp(OperatorPlan& plan, const Tensor& self, const Tensor& end, const Tensor& weight,
               const Tensor& out) {
  plan_formula(plan, {math::kFunction<Taking<math::Lerp, 3>>, Types::kInexact, out, {&self, &end, &weight}, {}, {}});
}

void plan_log(OperatorPlan& plan, const Tensor& self, const Tensor& out) {
  plan_formula(plan, {math::kFunction<Taking<math::Log, 1>>, Types::kAll, out, {&self}, {}, {}});
}

void plan_log10(OperatorPlan& plan, const Tensor& self, const Tensor& out) {
  plan_formula(plan, {math::kFunction<Taking<math::Log10, 1>>, Types::kAll, out, {&self}, {}, {}});
}

void plan_log1p(OperatorPlan& plan, const Tensor& self, const Tensor& out) {
  plan_formula(plan, {math::kFunction<Taking<math::Log1p, 1>>, Types::kAll, out, {&self}, {}, {}});
}

void plan_log2(OperatorPlan& plan, const Tensor& self, const Tensor& out) {
  plan_formula(plan, {math::kFunction<Taking<math::Log2, 1>>, Types::kAll, out, {&self}, {}, {}});
}

void plan_log_add_exp(OperatorPlan& plan, const Tensor& self, const Tensor& other,
                      const Tensor& out) {
  plan_formula(plan, {math::kFunction<Taking<math::LogAddExp, 2>>, Types::kFloats, out, {&self, &other}, {}, {}});
}

void plan_log_add_exp2(OperatorPlan& plan, const Tensor& self, const Tensor& other,
                       const Tensor& out) {
  plan_formula(plan, {math::kFunction<Taking<math::LogAddExp2, 2>>, Types::kFloats, out, {&self, &other}, {}, {}});
}

void plan_logical_and(OperatorPlan& plan, const Tensor& self, const Tensor& other,
                      const Tensor& out) {
  plan_formula(plan, {math::kFunction<Taking<math::LogicalAnd, 2>>, Types::kAll, out, {&self, &other}, {}, {}});
}

void plan_logical_not(OperatorPlan& plan, const Tensor& self, const Tensor& out) {
  plan_formula(plan, {math::kFunction<Taking<math::LogicalNot, 1>>, Types::kAll, out, {&self}, {}, {}});
}

void plan_logical_or(OperatorPlan& plan, const Tensor& self, const Tensor& other,
                     const Tensor& out) {
  plan_formula(plan, {math::kFunction<Taking<math::LogicalOr, 2>>, Types::kAll, out, {&self, &other}, {}, {}});
}

void plan_logical_xor(OperatorPlan& plan, const Tensor& self, const Tensor& other,
                      const Tensor& out) {
  plan_formula(plan, {math::kFunction<Taking<math::LogicalXor, 2>>, Types::kAll, out, {&self, &other}, {}, {}});
}

void plan_lt_scalar(OperatorPlan& plan, const Tensor& self, const Scalar& other, const Tensor& out) {
  plan_formula(plan, {math::kFunction<Taking<math::Less, 1>>, Types::kReals, out, {&self}, {other}, {}});
}

void plan_lt_tensor(OperatorPlan& plan, const Tensor& self, const Tensor& other, const Tensor& out) {
  plan_formula(plan, {math::kFunction<Taking<math::Less, 2>>, Types::kReals, out, {&self, &other}, {}, {}});
}

void plan_maximum(OperatorPlan& plan, const Tensor& self, const Tensor& other, const Tensor& out) {
  plan_formula(plan, {math::kFunction<Taking<math::Maximum, 2>>, Types::kReals, out, {&self, &other}, {}, {}});
}

void plan_minimum(OperatorPlan& plan, const Tensor& self, const Tensor& other, const Tensor& out) {
  plan_formula(plan, {math::kFunction<Taking<math::Minimum, 2>>, Types::kReals, out, {&self, &other}, {}, {}});
}

void plan_muls(OperatorPlan& plan, const Tensor& self, const Scalar& other, const Tensor& out) {
  plan_formula(plan, {math::kFunction<Taking<math::Mul, 1>>, Types::kAll, out, {&self}, {other}, {}});
}

void plan_ne_scalar(OperatorPlan& plan, const Tensor& self, const Scalar& other, const Tensor& out) {
  plan_formula(plan, {math::kFunction<Taking<math::NotEqual, 1>>, Types::kAll, out, {&self}, {other}, {}});
}

void plan_ne_tensor(OperatorPlan& plan, const Tensor& self, const Tensor& other, const Tensor& out) {
  plan_formula(plan, {math::kFunction<Taking<math::NotEqual, 2>>, Types::kAll, out, {&self, &other}, {}, {}});
}

void plan_neg(OperatorPlan& plan, const Tensor& self, const Tensor& out) {
  plan_formula(plan, {math::kFunction<Taking<math::Neg, 1>>, Types::kNumbers, out, {&self}, {}, {}});
}

void plan_pow_scalar_tensor(OperatorPlan& plan, const Scalar& self, const Tensor& exponent,
                            const Tensor& out) {
  plan_formula(plan, {math::kFunction<Taking<math::PowOfScalar, 1>>, Types::kAll, out, {&exponent}, {self}, {}});
}

void plan_pow_tensor_tensor(OperatorPlan& plan, const Tensor& self, const Tensor& exponent,
                            const Tensor& out) {
  plan_formula(plan, {math::kFunction<Taking<math::Pow, 2>>, Types::kAll, out, {&self, &exponent}, {}, {}});
}

void plan_reciprocal(OperatorPlan& plan, const Tensor& self, const Tensor& out) {
  plan_formula(plan, {math::kFunction<Taking<math::Reciprocal, 1>>, Types::kAll, out, {&self}, {}, {}});
}

void plan_relu(OperatorPlan& plan, const Tensor& self, const Tensor& out) {
  plan_formula(plan, {math::kFunction<Taking<math::Threshold, 1>>, Types::kReals, out, {&self}, {}, {scalar_of(0), scalar_of(0)}});
}

void plan_remainder_tensor_tensor(OperatorPlan& plan, const Tensor& self, const Tensor& other,
                                  const Tensor& out) {
  plan_formula(plan, {math::kFunction<Taking<math::Remainder, 2>>, Types::kQuantities, out, {&self, &other}, {}, {}});
}

void plan_round(OperatorPlan& plan, const Tensor& self, const Tensor& out) {
  plan_formula(plan, {math::kFunction<Taking<math::Round, 1>>, Types::kQuantities, out, {&self}, {}, {}});
}

void plan_rsqrt(OperatorPlan& plan, const Tensor& self, const Tensor& out) {
  plan_formula(plan, {math::kFunction<Taking<math::Rsqrt, 1>>, Types::kAll, out, {&self}, {}, {}});
}

void plan_sigmoid(OperatorPlan& plan, const Tensor& self, const Tensor& out) {
  plan_formula(plan, {math::kFunction<Taking<math::Sigmoid, 1>>, Types::kAll, out, {&self}, {}, {}});
}

void plan_sign(OperatorPlan& plan, const Tensor& self, const Tensor& out) {
  plan_formula(plan, {math::kFunction<Taking<math::Sign, 1>>, Types::kReals, out, {&self}, {}, {}});
}

void plan_silu(OperatorPlan& plan, const Tensor& self, const Tensor& out) {
  plan_formula(plan, {math::kFunction<Taking<math::Silu, 1>>, Types::kFloats, out, {&self}, {}, {}});
}

void plan_sin(OperatorPlan& plan, const Tensor& self, const Tensor& out) {
  plan_formula(plan, {math::kFunction<Taking<math::Sin, 1>>, Types::kAll, out, {&self}, {}, {}});
}

void plan_sinc(OperatorPlan& plan, const Tensor& self, const Tensor& out) {
  plan_formula(plan, {math::kFunction<Taking<math::Sinc, 1>>, Types::kAll, out, {&self}, {}, {}});
}

void plan_sinh(OperatorPlan& plan, const Tensor& self, const Tensor& out) {
  plan_formula(plan, {math::kFunction<Taking<math::Sinh, 1>>, Types::kAll, out, {&self}, {}, {}});
}

void plan_softplus(OperatorPlan& plan, const Tensor& self, const Scalar& beta,
                   const Scalar& threshold, const Tensor& out) {
  plan_formula(plan, {math::kFunction<Taking<math::Softplus, 1>>, Types::kFloats, out, {&self}, {}, {beta, threshold}});
}

void plan_sqrt(OperatorPlan& plan, const Tensor& self, const Tensor& out) {
  plan_formula(plan, {math::kFunction<Taking<math::Sqrt, 1>>, Types::kAll, out, {&self}, {}, {}});
}

void plan_tan(OperatorPlan& plan, const Tensor& self, const Tensor& out) {
  plan_formula(plan, {math::kFunction<Taking<math::Tan, 1>>, Types::kAll, out, {&self}, {}, {}});
}

void plan_tanh(OperatorPlan& plan, const Tensor& self, const Tensor& out) {
  plan_formula(plan, {math::kFunction<Taking<math::Tanh, 1>>, Types::kAll, out, {&self}, {}, {}});
}

void plan_trunc(OperatorPlan& plan, const Tensor& self, const Tensor& out) {
  plan_formula(plan, {math::kFunction<Taking<math::Trunc, 1>>, Types::kQuantities, out, {&self}, {}, {}});
}

}  // namespace acl_shim::ops
