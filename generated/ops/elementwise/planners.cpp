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
#include "core/elementwise/rare.h"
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

void plan_add_v3(OperatorPlan& plan, const Scalar& self, const Tensor& other, const Scalar& alpha,
                 const Tensor& out) {
  plan_formula(plan, {math::kFunction<WithInputs<math::AddToScalar, 1>>, Types::kAll, out, {&other}, {self}, {alpha}});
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

void plan_bitwise_xor_scalar(OperatorPlan& plan, const Tensor& self, const Scalar& other,
                             const Tensor& out) {
  plan_formula(plan, {math::kFunction<WithInputs<math::BitwiseXor, 1>>, Types::kBits, out, {&self}, {other}, {}});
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

void plan_erfc(OperatorPlan& plan, const Tensor& self, const Tensor& out) {
  plan_formula(plan, {math::kFunction<WithInputs<math::Erfc, 1>>, Types::kReals, out, {&self}, {}, {}});
}

void plan_erfinv(OperatorPlan& plan, const Tensor& self, const Tensor& out) {
  plan_formula(plan, {math::kFunction<WithInputs<math::Erfinv, 1>>, Types::kReals, out, {&self}, {}, {}});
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

void plan_foreach_abs(OperatorPlan& plan, TensorList x, TensorList out) {
  plan_foreach(plan, {{x}, {}, {}}, out, [&](std::size_t i) {
    plan_abs(plan, x[i], out[i]);
  });
}

void plan_foreach_acos(OperatorPlan& plan, TensorList x, TensorList out) {
  plan_foreach(plan, {{x}, {}, {}}, out, [&](std::size_t i) {
    plan_acos(plan, x[i], out[i]);
  });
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

void plan_foreach_add_scalar_list(OperatorPlan& plan, TensorList x, ScalarList scalars,
                                  TensorList out) {
  plan_foreach(plan, {{x}, {scalars}, {}}, out, [&](std::size_t i) {
    plan_adds(plan, x[i], scalars[i], scalar_of(1), out[i]);
  });
}

void plan_foreach_add_scalar_v2(OperatorPlan& plan, TensorList x, const Scalar& scalar,
                                TensorList out) {
  plan_foreach(plan, {{x}, {}, {}}, out, [&](std::size_t i) {
    plan_adds(plan, x[i], scalar, scalar_of(1), out[i]);
  });
}

void plan_foreach_addcdiv_scalar_v2(OperatorPlan& plan, TensorList x1, TensorList x2, TensorList x3,
                                    const Scalar& scalar, TensorList out) {
  plan_foreach(plan, {{x1, x2, x3}, {}, {}}, out, [&](std::size_t i) {
    plan_addcdiv(plan, x1[i], x2[i], x3[i], scalar, out[i]);
  });
}

void plan_foreach_addcmul_scalar_v2(OperatorPlan& plan, TensorList x1, TensorList x2, TensorList x3,
                                    const Scalar& scalar, TensorList out) {
  plan_foreach(plan, {{x1, x2, x3}, {}, {}}, out, [&](std::size_t i) {
    plan_addcmul(plan, x1[i], x2[i], x3[i], scalar, out[i]);
  });
}

void plan_foreach_asin(OperatorPlan& plan, TensorList x, TensorList out) {
  plan_foreach(plan, {{x}, {}, {}}, out, [&](std::size_t i) {
    plan_asin(plan, x[i], out[i]);
  });
}

void plan_foreach_atan(OperatorPlan& plan, TensorList x, TensorList out) {
  plan_foreach(plan, {{x}, {}, {}}, out, [&](std::size_t i) {
    plan_atan(plan, x[i], out[i]);
  });
}

void plan_foreach_cos(OperatorPlan& plan, TensorList x, TensorList out) {
  plan_foreach(plan, {{x}, {}, {}}, out, [&](std::size_t i) {
    plan_cos(plan, x[i], out[i]);
  });
}

void plan_foreach_cosh(OperatorPlan& plan, TensorList x, TensorList out) {
  plan_foreach(plan, {{x}, {}, {}}, out, [&](std::size_t i) {
    plan_cosh(plan, x[i], out[i]);
  });
}

void plan_foreach_div_list(OperatorPlan& plan, TensorList x1, TensorList x2, TensorList out) {
  plan_foreach(plan, {{x1, x2}, {}, {}}, out, [&](std::size_t i) {
    plan_div(plan, x1[i], x2[i], out[i]);
  });
}

void plan_foreach_div_scalar(OperatorPlan& plan, TensorList x, const Tensor& scalar,
                             TensorList out) {
  plan_foreach(plan, {{x}, {}, {&scalar}}, out, [&](std::size_t i) {
    plan_div(plan, x[i], as_scalar(scalar), out[i]);
  });
}

void plan_foreach_div_scalar_list(OperatorPlan& plan, TensorList x, ScalarList scalars,
                                  TensorList out) {
  plan_foreach(plan, {{x}, {scalars}, {}}, out, [&](std::size_t i) {
    plan_divs(plan, x[i], scalars[i], out[i]);
  });
}

void plan_foreach_div_scalar_v2(OperatorPlan& plan, TensorList x, const Scalar& scalar,
                                TensorList out) {
  plan_foreach(plan, {{x}, {}, {}}, out, [&](std::size_t i) {
    plan_divs(plan, x[i], scalar, out[i]);
  });
}

void plan_foreach_erf(OperatorPlan& plan, TensorList x, TensorList out) {
  plan_foreach(plan, {{x}, {}, {}}, out, [&](std::size_t i) {
    plan_erf(plan, x[i], out[i]);
  });
}

void plan_foreach_erfc(OperatorPlan& plan, TensorList x, TensorList out) {
  plan_foreach(plan, {{x}, {}, {}}, out, [&](std::size_t i) {
    plan_erfc(plan, x[i], out[i]);
  });
}

void plan_foreach_exp(OperatorPlan& plan, TensorList x, TensorList out) {
  plan_foreach(plan, {{x}, {}, {}}, out, [&](std::size_t i) {
    plan_exp(plan, x[i], out[i]);
  });
}

void plan_foreach_expm1(OperatorPlan& plan, TensorList x, TensorList out) {
  plan_foreach(plan, {{x}, {}, {}}, out, [&](std::size_t i) {
    plan_expm1(plan, x[i], out[i]);
  });
}

void plan_foreach_lerp_list(OperatorPlan& plan, TensorList x1, TensorList x2, TensorList weight,
                            TensorList out) {
  plan_foreach(plan, {{x1, x2, weight}, {}, {}}, out, [&](std::size_t i) {
    plan_lerp(plan, x1[i], x2[i], weight[i], out[i]);
  });
}

void plan_foreach_lerp_scalar(OperatorPlan& plan, TensorList x1, TensorList x2,
                              const Scalar& weight, TensorList out) {
  plan_foreach(plan, {{x1, x2}, {}, {}}, out, [&](std::size_t i) {
    plan_lerps(plan, x1[i], x2[i], weight, out[i]);
  });
}

void plan_foreach_log(OperatorPlan& plan, TensorList x, TensorList out) {
  plan_foreach(plan, {{x}, {}, {}}, out, [&](std::size_t i) {
    plan_log(plan, x[i], out[i]);
  });
}

void plan_foreach_log10(OperatorPlan& plan, TensorList x, TensorList out) {
  plan_foreach(plan, {{x}, {}, {}}, out, [&](std::size_t i) {
    plan_log10(plan, x[i], out[i]);
  });
}

void plan_foreach_log1p(OperatorPlan& plan, TensorList x, TensorList out) {
  plan_foreach(plan, {{x}, {}, {}}, out, [&](std::size_t i) {
    plan_log1p(plan, x[i], out[i]);
  });
}

void plan_foreach_log2(OperatorPlan& plan, TensorList x, TensorList out) {
  plan_foreach(plan, {{x}, {}, {}}, out, [&](std::size_t i) {
    plan_log2(plan, x[i], out[i]);
  });
}

void plan_foreach_maximum_list(OperatorPlan& plan, TensorList x1, TensorList x2, TensorList out) {
  plan_foreach(plan, {{x1, x2}, {}, {}}, out, [&](std::size_t i) {
    plan_maximum(plan, x1[i], x2[i], out[i]);
  });
}

void plan_foreach_maximum_scalar(OperatorPlan& plan, TensorList x, const Tensor& scalar,
                                 TensorList out) {
  plan_foreach(plan, {{x}, {}, {&scalar}}, out, [&](std::size_t i) {
    plan_clamp_min_tensor(plan, x[i], as_scalar(scalar), out[i]);
  });
}

void plan_foreach_maximum_scalar_list(OperatorPlan& plan, TensorList x, ScalarList scalars,
                                      TensorList out) {
  plan_foreach(plan, {{x}, {scalars}, {}}, out, [&](std::size_t i) {
    plan_clamp_min(plan, x[i], scalars[i], out[i]);
  });
}

void plan_foreach_maximum_scalar_v2(OperatorPlan& plan, TensorList x, const Scalar& scalar,
                                    TensorList out) {
  plan_foreach(plan, {{x}, {}, {}}, out, [&](std::size_t i) {
    plan_clamp_min(plan, x[i], scalar, out[i]);
  });
}

void plan_foreach_minimum_list(OperatorPlan& plan, TensorList x1, TensorList x2, TensorList out) {
  plan_foreach(plan, {{x1, x2}, {}, {}}, out, [&](std::size_t i) {
    plan_minimum(plan, x1[i], x2[i], out[i]);
  });
}

void plan_foreach_minimum_scalar(OperatorPlan& plan, TensorList x, const Tensor& scalar,
                                 TensorList out) {
  plan_foreach(plan, {{x}, {}, {&scalar}}, out, [&](std::size_t i) {
    plan_clamp_max_tensor(plan, x[i], as_scalar(scalar), out[i]);
  });
}

void plan_foreach_minimum_scalar_list(OperatorPlan& plan, TensorList x, ScalarList scalars,
                                      TensorList out) {
  plan_foreach(plan, {{x}, {scalars}, {}}, out, [&](std::size_t i) {
    plan_clamp_max(plan, x[i], scalars[i], out[i]);
  });
}

void plan_foreach_minimum_scalar_v2(OperatorPlan& plan, TensorList x, const Scalar& scalar,
                                    TensorList out) {
  plan_foreach(plan, {{x}, {}, {}}, out, [&](std::size_t i) {
    plan_clamp_max(plan, x[i], scalar, out[i]);
  });
}

void plan_foreach_mul_list(OperatorPlan& plan, TensorList x1, TensorList x2, TensorList out) {
  plan_foreach(plan, {{x1, x2}, {}, {}}, out, [&](std::size_t i) {
    plan_mul(plan, x1[i], x2[i], out[i]);
  });
}

void plan_foreach_mul_scalar(OperatorPlan& plan, TensorList x, const Tensor& scalar,
                             TensorList out) {
  plan_foreach(plan, {{x}, {}, {&scalar}}, out, [&](std::size_t i) {
    plan_mul(plan, x[i], as_scalar(scalar), out[i]);
  });
}

void plan_foreach_mul_scalar_list(OperatorPlan& plan, TensorList x, ScalarList scalars,
                                  TensorList out) {
  plan_foreach(plan, {{x}, {scalars}, {}}, out, [&](std::size_t i) {
    plan_muls(plan, x[i], scalars[i], out[i]);
  });
}

void plan_foreach_mul_scalar_v2(OperatorPlan& plan, TensorList x, const Scalar& scalar,
                                TensorList out) {
  plan_foreach(plan, {{x}, {}, {}}, out, [&](std::size_t i) {
    plan_muls(plan, x[i], scalar, out[i]);
  });
}

void plan_foreach_neg(OperatorPlan& plan, TensorList x, TensorList out) {
  plan_foreach(plan, {{x}, {}, {}}, out, [&](std::size_t i) {
    plan_neg(plan, x[i], out[i]);
  });
}

void plan_foreach_pow_list(OperatorPlan& plan, TensorList x1, TensorList x2, TensorList out) {
  plan_foreach(plan, {{x1, x2}, {}, {}}, out, [&](std::size_t i) {
    plan_pow_tensor_tensor(plan, x1[i], x2[i], out[i]);
  });
}

void plan_foreach_pow_scalar(OperatorPlan& plan, TensorList x, const Tensor& scalar,
                             TensorList out) {
  plan_foreach(plan, {{x}, {}, {&scalar}}, out, [&](std::size_t i) {
    plan_pow_tensor_tensor(plan, x[i], as_scalar(scalar), out[i]);
  });
}

void plan_foreach_pow_scalar_and_tensor(OperatorPlan& plan, const Scalar& scalar, TensorList x,
                                        TensorList out) {
  plan_foreach(plan, {{x}, {}, {}}, out, [&](std::size_t i) {
    plan_pow_scalar_tensor(plan, scalar, x[i], out[i]);
  });
}

void plan_foreach_pow_scalar_list(OperatorPlan& plan, TensorList x, ScalarList scalars,
                                  TensorList out) {
  plan_foreach(plan, {{x}, {scalars}, {}}, out, [&](std::size_t i) {
    plan_pow_tensor_scalar(plan, x[i], scalars[i], out[i]);
  });
}

void plan_foreach_pow_scalar_v2(OperatorPlan& plan, TensorList x, const Scalar& scalar,
                                TensorList out) {
  plan_foreach(plan, {{x}, {}, {}}, out, [&](std::size_t i) {
    plan_pow_tensor_scalar(plan, x[i], scalar, out[i]);
  });
}

void plan_foreach_reciprocal(OperatorPlan& plan, TensorList x, TensorList out) {
  plan_foreach(plan, {{x}, {}, {}}, out, [&](std::size_t i) {
    plan_reciprocal(plan, x[i], out[i]);
  });
}

void plan_foreach_sigmoid(OperatorPlan& plan, TensorList x, TensorList out) {
  plan_foreach(plan, {{x}, {}, {}}, out, [&](std::size_t i) {
    plan_sigmoid(plan, x[i], out[i]);
  });
}

void plan_foreach_sign(OperatorPlan& plan, TensorList x, TensorList out) {
  plan_foreach(plan, {{x}, {}, {}}, out, [&](std::size_t i) {
    plan_sign(plan, x[i], out[i]);
  });
}

void plan_foreach_sin(OperatorPlan& plan, TensorList x, TensorList out) {
  plan_foreach(plan, {{x}, {}, {}}, out, [&](std::size_t i) {
    plan_sin(plan, x[i], out[i]);
  });
}

void plan_foreach_sinh(OperatorPlan& plan, TensorList x, TensorList out) {
  plan_foreach(plan, {{x}, {}, {}}, out, [&](std::size_t i) {
    plan_sinh(plan, x[i], out[i]);
  });
}

void plan_foreach_sqrt(OperatorPlan& plan, TensorList x, TensorList out) {
  plan_foreach(plan, {{x}, {}, {}}, out, [&](std::size_t i) {
    plan_sqrt(plan, x[i], out[i]);
  });
}

void plan_foreach_sub_list_v2(OperatorPlan& plan, TensorList x1, TensorList x2, const Scalar& alpha,
                              TensorList out) {
  plan_foreach(plan, {{x1, x2}, {}, {}}, out, [&](std::size_t i) {
    plan_sub(plan, x1[i], x2[i], alpha, out[i]);
  });
}

void plan_foreach_sub_scalar(OperatorPlan& plan, TensorList x, const Tensor& scalar,
                             TensorList out) {
  plan_foreach(plan, {{x}, {}, {&scalar}}, out, [&](std::size_t i) {
    plan_sub(plan, x[i], as_scalar(scalar), scalar_of(1), out[i]);
  });
}

void plan_foreach_sub_scalar_list(OperatorPlan& plan, TensorList x, ScalarList scalars,
                                  TensorList out) {
  plan_foreach(plan, {{x}, {scalars}, {}}, out, [&](std::size_t i) {
    plan_subs(plan, x[i], scalars[i], scalar_of(1), out[i]);
  });
}

void plan_foreach_sub_scalar_v2(OperatorPlan& plan, TensorList x, const Scalar& scalar,
                                TensorList out) {
  plan_foreach(plan, {{x}, {}, {}}, out, [&](std::size_t i) {
    plan_subs(plan, x[i], scalar, scalar_of(1), out[i]);
  });
}

void plan_foreach_tan(OperatorPlan& plan, TensorList x, TensorList out) {
  plan_foreach(plan, {{x}, {}, {}}, out, [&](std::size_t i) {
    plan_tan(plan, x[i], out[i]);
  });
}

void plan_foreach_tanh(OperatorPlan& plan, TensorList x, TensorList out) {
  plan_foreach(plan, {{x}, {}, {}}, out, [&](std::size_t i) {
    plan_tanh(plan, x[i], out[i]);
  });
}

void plan_frac(OperatorPlan& plan, const Tensor& self, const Tensor& out) {
  plan_formula(plan, {math::kFunction<WithInputs<math::Frac, 1>>, Types::kFloats, out, {&self}, {}, {}});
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

void plan_hardsigmoid_backward(OperatorPlan& plan, const Tensor& gradOutput, const Tensor& self,
                               const Tensor& gradInput) {
  plan_formula(plan, {math::kFunction<WithInputs<math::HardsigmoidBackward, 2>>, Types::kFloats, gradInput, {&gradOutput, &self}, {}, {}});
}

void plan_hardswish(OperatorPlan& plan, const Tensor& self, const Tensor& out) {
  plan_formula(plan, {math::kFunction<WithInputs<math::Hardswish, 1>>, Types::kFloats, out, {&self}, {}, {}});
}

void plan_hardswish_backward(OperatorPlan& plan, const Tensor& gradOutput, const Tensor& self,
                             const Tensor& gradInput) {
  plan_formula(plan, {math::kFunction<WithInputs<math::HardswishBackward, 2>>, Types::kFloats, gradInput, {&gradOutput, &self}, {}, {}});
}

void plan_hardtanh_backward(OperatorPlan& plan, const Tensor& gradOutput, const Tensor& self,
                            const Scalar& min, const Scalar& max, const Tensor& gradInput) {
  plan_formula(plan, {math::kFunction<WithInputs<math::HardtanhBackward, 2>>, Types::kFloats, gradInput, {&gradOutput, &self}, {}, {min, max}});
}

void plan_heaviside(OperatorPlan& plan, const Tensor& self, const Tensor& values,
                    const Tensor& out) {
  plan_formula(plan, {math::kFunction<WithInputs<math::Heaviside, 2>>, Types::kReals, out, {&self, &values}, {}, {}});
}

void plan_inplace_acos(OperatorPlan& plan, const Tensor& selfRef) {
  check_type(selfRef, Types::kInexact);
  plan_acos(plan, selfRef, selfRef);
}

void plan_inplace_acosh(OperatorPlan& plan, const Tensor& selfRef) {
  check_type(selfRef, Types::kInexact);
  plan_acosh(plan, selfRef, selfRef);
}

void plan_inplace_add(OperatorPlan& plan, const Tensor& selfRef, const Tensor& other,
                      const Scalar& alpha) {
  plan_add(plan, selfRef, other, alpha, selfRef);
}

void plan_inplace_add_relu(OperatorPlan& plan, const Tensor& selfRef, const Tensor& other,
                           const Scalar& alpha) {
  plan_add_relu(plan, selfRef, other, alpha, selfRef);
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

void plan_inplace_asin(OperatorPlan& plan, const Tensor& selfRef) {
  check_type(selfRef, Types::kInexact);
  plan_asin(plan, selfRef, selfRef);
}

void plan_inplace_asinh(OperatorPlan& plan, const Tensor& selfRef) {
  check_type(selfRef, Types::kInexact);
  plan_asinh(plan, selfRef, selfRef);
}

void plan_inplace_atan(OperatorPlan& plan, const Tensor& selfRef) {
  check_type(selfRef, Types::kInexact);
  plan_atan(plan, selfRef, selfRef);
}

void plan_inplace_atan2(OperatorPlan& plan, const Tensor& selfRef, const Tensor& other) {
  check_type(selfRef, Types::kFloats);
  plan_atan2(plan, selfRef, other, selfRef);
}

void plan_inplace_atanh(OperatorPlan& plan, const Tensor& selfRef) {
  check_type(selfRef, Types::kInexact);
  plan_atanh(plan, selfRef, selfRef);
}

void plan_inplace_bitwise_and_scalar(OperatorPlan& plan, const Tensor& selfRef,
                                     const Scalar& other) {
  plan_bitwise_and_scalar(plan, selfRef, other, selfRef);
}

void plan_inplace_bitwise_and_tensor(OperatorPlan& plan, const Tensor& selfRef,
                                     const Tensor& other) {
  plan_bitwise_and_tensor(plan, selfRef, other, selfRef);
}

void plan_inplace_bitwise_xor_scalar(OperatorPlan& plan, const Tensor& selfRef,
                                     const Scalar& other) {
  plan_bitwise_xor_scalar(plan, selfRef, other, selfRef);
}

void plan_inplace_bitwise_xor_tensor(OperatorPlan& plan, const Tensor& selfRef,
                                     const Tensor& other) {
  plan_bitwise_xor_tensor(plan, selfRef, other, selfRef);
}

void plan_inplace_ceil(OperatorPlan& plan, const Tensor& selfRef) {
  plan_ceil(plan, selfRef, selfRef);
}

void plan_inplace_celu(OperatorPlan& plan, const Tensor& selfRef, const Scalar& alpha) {
  plan_celu(plan, selfRef, alpha, selfRef);
}

void plan_inplace_clamp_max(OperatorPlan& plan, const Tensor& selfRef, const Scalar& max) {
  plan_clamp_max(plan, selfRef, max, selfRef);
}

void plan_inplace_clamp_max_tensor(OperatorPlan& plan, const Tensor& selfRef, const Tensor& max) {
  plan_clamp_max_tensor(plan, selfRef, max, selfRef);
}

void plan_inplace_clamp_min_tensor(OperatorPlan& plan, const Tensor& selfRef, const Tensor& min) {
  plan_clamp_min_tensor(plan, selfRef, min, selfRef);
}

void plan_inplace_cos(OperatorPlan& plan, const Tensor& selfRef) {
  check_type(selfRef, Types::kInexact);
  plan_cos(plan, selfRef, selfRef);
}

void plan_inplace_cosh(OperatorPlan& plan, const Tensor& selfRef) {
  check_type(selfRef, Types::kInexact);
  plan_cosh(plan, selfRef, selfRef);
}

void plan_inplace_div(OperatorPlan& plan, const Tensor& selfRef, const Tensor& other) {
  check_type(selfRef, Types::kNumbers);
  plan_div(plan, selfRef, other, selfRef);
}

void plan_inplace_div_mod(OperatorPlan& plan, const Tensor& selfRef, const Tensor& other, int mode) {
  check_type(selfRef, Types::kNumbers);
  plan_div_mod(plan, selfRef, other, mode, selfRef);
}

void plan_inplace_div_mods(OperatorPlan& plan, const Tensor& selfRef, const Scalar& other,
                           int mode) {
  check_type(selfRef, Types::kNumbers);
  plan_div_mods(plan, selfRef, other, mode, selfRef);
}

void plan_inplace_divs(OperatorPlan& plan, const Tensor& selfRef, const Scalar& other) {
  check_type(selfRef, Types::kNumbers);
  plan_divs(plan, selfRef, other, selfRef);
}

void plan_inplace_elu(OperatorPlan& plan, const Tensor& selfRef, const Scalar& alpha,
                      const Scalar& scale, const Scalar& inputScale) {
  plan_elu(plan, selfRef, alpha, scale, inputScale, selfRef);
}

void plan_inplace_eq_scalar(OperatorPlan& plan, const Tensor& selfRef, const Scalar& other) {
  plan_eq_scalar(plan, selfRef, other, selfRef);
}

void plan_inplace_eq_tensor(OperatorPlan& plan, const Tensor& selfRef, const Tensor& other) {
  plan_eq_tensor(plan, selfRef, other, selfRef);
}

void plan_inplace_erf(OperatorPlan& plan, const Tensor& selfRef) {
  check_type(selfRef, Types::kFloats);
  plan_erf(plan, selfRef, selfRef);
}

void plan_inplace_erfc(OperatorPlan& plan, const Tensor& selfRef) {
  check_type(selfRef, Types::kFloats);
  plan_erfc(plan, selfRef, selfRef);
}

void plan_inplace_erfinv(OperatorPlan& plan, const Tensor& selfRef) {
  check_type(selfRef, Types::kFloats);
  plan_erfinv(plan, selfRef, selfRef);
}

void plan_inplace_exp(OperatorPlan& plan, const Tensor& selfRef) {
  check_type(selfRef, Types::kInexact);
  plan_exp(plan, selfRef, selfRef);
}

void plan_inplace_exp2(OperatorPlan& plan, const Tensor& selfRef) {
  check_type(selfRef, Types::kInexact);
  plan_exp2(plan, selfRef, selfRef);
}

void plan_inplace_expm1(OperatorPlan& plan, const Tensor& selfRef) {
  check_type(selfRef, Types::kInexact);
  plan_expm1(plan, selfRef, selfRef);
}

void plan_inplace_floor(OperatorPlan& plan, const Tensor& selfRef) {
  plan_floor(plan, selfRef, selfRef);
}

void plan_inplace_floor_divide(OperatorPlan& plan, const Tensor& selfRef, const Tensor& other) {
  plan_floor_divide(plan, selfRef, other, selfRef);
}

void plan_inplace_floor_divides(OperatorPlan& plan, const Tensor& selfRef, const Scalar& other) {
  check_type(selfRef, Types::kQuantities);
  plan_floor_divides(plan, selfRef, other, selfRef);
}

void plan_inplace_fmod_scalar(OperatorPlan& plan, const Tensor& selfRef, const Scalar& other) {
  check_type(selfRef, Types::kQuantities);
  plan_fmod_scalar(plan, selfRef, other, selfRef);
}

void plan_inplace_fmod_tensor(OperatorPlan& plan, const Tensor& selfRef, const Tensor& other) {
  plan_fmod_tensor(plan, selfRef, other, selfRef);
}

void plan_inplace_frac(OperatorPlan& plan, const Tensor& selfRef) {
  plan_frac(plan, selfRef, selfRef);
}

void plan_inplace_ge_scalar(OperatorPlan& plan, const Tensor& selfRef, const Scalar& other) {
  plan_ge_scalar(plan, selfRef, other, selfRef);
}

void plan_inplace_ge_tensor(OperatorPlan& plan, const Tensor& selfRef, const Tensor& other) {
  plan_ge_tensor(plan, selfRef, other, selfRef);
}

void plan_inplace_gt_scalar(OperatorPlan& plan, const Tensor& selfRef, const Scalar& other) {
  plan_gt_scalar(plan, selfRef, other, selfRef);
}

void plan_inplace_gt_tensor(OperatorPlan& plan, const Tensor& selfRef, const Tensor& other) {
  plan_gt_tensor(plan, selfRef, other, selfRef);
}

void plan_inplace_hardsigmoid(OperatorPlan& plan, const Tensor& selfRef) {
  plan_hardsigmoid(plan, selfRef, selfRef);
}

void plan_inplace_hardswish(OperatorPlan& plan, const Tensor& selfRef) {
  plan_hardswish(plan, selfRef, selfRef);
}

void plan_inplace_hardtanh(OperatorPlan& plan, const Tensor& selfRef, const Scalar& min,
                           const Scalar& max) {
  plan_hardtanh(plan, selfRef, min, max, selfRef);
}

void plan_inplace_le_scalar(OperatorPlan& plan, const Tensor& selfRef, const Scalar& other) {
  plan_le_scalar(plan, selfRef, other, selfRef);
}

void plan_inplace_le_tensor(OperatorPlan& plan, const Tensor& selfRef, const Tensor& other) {
  plan_le_tensor(plan, selfRef, other, selfRef);
}

void plan_inplace_leaky_relu(OperatorPlan& plan, const Tensor& selfRef,
                             const Scalar& negativeSlope) {
  plan_leaky_relu(plan, selfRef, negativeSlope, selfRef);
}

void plan_inplace_lerp(OperatorPlan& plan, const Tensor& selfRef, const Tensor& end,
                       const Tensor& weight) {
  plan_lerp(plan, selfRef, end, weight, selfRef);
}

void plan_inplace_lerps(OperatorPlan& plan, const Tensor& selfRef, const Tensor& end,
                        const Scalar& weight) {
  plan_lerps(plan, selfRef, end, weight, selfRef);
}

void plan_inplace_log(OperatorPlan& plan, const Tensor& selfRef) {
  check_type(selfRef, Types::kInexact);
  plan_log(plan, selfRef, selfRef);
}

void plan_inplace_log10(OperatorPlan& plan, const Tensor& selfRef) {
  check_type(selfRef, Types::kInexact);
  plan_log10(plan, selfRef, selfRef);
}

void plan_inplace_log1p(OperatorPlan& plan, const Tensor& selfRef) {
  check_type(selfRef, Types::kInexact);
  plan_log1p(plan, selfRef, selfRef);
}

void plan_inplace_log2(OperatorPlan& plan, const Tensor& selfRef) {
  check_type(selfRef, Types::kInexact);
  plan_log2(plan, selfRef, selfRef);
}

void plan_inplace_logical_and(OperatorPlan& plan, const Tensor& selfRef, const Tensor& other) {
  plan_logical_and(plan, selfRef, other, selfRef);
}

void plan_inplace_logical_not(OperatorPlan& plan, const Tensor& selfRef) {
  plan_logical_not(plan, selfRef, selfRef);
}

void plan_inplace_logical_or(OperatorPlan& plan, const Tensor& selfRef, const Tensor& other) {
  plan_logical_or(plan, selfRef, other, selfRef);
}

void plan_inplace_lt_scalar(OperatorPlan& plan, const Tensor& selfRef, const Scalar& other) {
  plan_lt_scalar(plan, selfRef, other, selfRef);
}

void plan_inplace_lt_tensor(OperatorPlan& plan, const Tensor& selfRef, const Tensor& other) {
  plan_lt_tensor(plan, selfRef, other, selfRef);
}

void plan_inplace_mish(OperatorPlan& plan, const Tensor& selfRef) {
  plan_mish(plan, selfRef, selfRef);
}

void plan_inplace_mul(OperatorPlan& plan, const Tensor& selfRef, const Tensor& other) {
  plan_mul(plan, selfRef, other, selfRef);
}

void plan_inplace_muls(OperatorPlan& plan, const Tensor& selfRef, const Scalar& other) {
  plan_muls(plan, selfRef, other, selfRef);
}

void plan_inplace_nan_to_num(OperatorPlan& plan, const Tensor& selfRef, float nan, float posinf,
                             float neginf) {
  plan_nan_to_num(plan, selfRef, nan, posinf, neginf, selfRef);
}

void plan_inplace_ne_scalar(OperatorPlan& plan, const Tensor& selfRef, const Scalar& other) {
  plan_ne_scalar(plan, selfRef, other, selfRef);
}

void plan_inplace_ne_tensor(OperatorPlan& plan, const Tensor& selfRef, const Tensor& other) {
  plan_ne_tensor(plan, selfRef, other, selfRef);
}

void plan_inplace_pow_tensor_scalar(OperatorPlan& plan, const Tensor& selfRef,
                                    const Scalar& exponent) {
  plan_pow_tensor_scalar(plan, selfRef, exponent, selfRef);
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

void plan_inplace_remainder_tensor_scalar(OperatorPlan& plan, const Tensor& selfRef,
                                          const Scalar& other) {
  check_type(selfRef, Types::kQuantities);
  plan_remainder_tensor_scalar(plan, selfRef, other, selfRef);
}

void plan_inplace_remainder_tensor_tensor(OperatorPlan& plan, const Tensor& selfRef,
                                          const Tensor& other) {
  plan_remainder_tensor_tensor(plan, selfRef, other, selfRef);
}

void plan_inplace_round(OperatorPlan& plan, const Tensor& selfRef) {
  plan_round(plan, selfRef, selfRef);
}

void plan_inplace_round_decimals(OperatorPlan& plan, const Tensor& selfRef, int64_t decimals) {
  plan_round_decimals(plan, selfRef, decimals, selfRef);
}

void plan_inplace_rsqrt(OperatorPlan& plan, const Tensor& selfRef) {
  check_type(selfRef, Types::kInexact);
  plan_rsqrt(plan, selfRef, selfRef);
}

void plan_inplace_sigmoid(OperatorPlan& plan, const Tensor& selfRef) {
  check_type(selfRef, Types::kInexact);
  plan_sigmoid(plan, selfRef, selfRef);
}

void plan_inplace_sin(OperatorPlan& plan, const Tensor& selfRef) {
  check_type(selfRef, Types::kInexact);
  plan_sin(plan, selfRef, selfRef);
}

void plan_inplace_sinc(OperatorPlan& plan, const Tensor& selfRef) {
  check_type(selfRef, Types::kInexact);
  plan_sinc(plan, selfRef, selfRef);
}

void plan_inplace_sinh(OperatorPlan& plan, const Tensor& selfRef) {
  check_type(selfRef, Types::kInexact);
  plan_sinh(plan, selfRef, selfRef);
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

void plan_inplace_tanh(OperatorPlan& plan, const Tensor& selfRef) {
  check_type(selfRef, Types::kInexact);
  plan_tanh(plan, selfRef, selfRef);
}

void plan_inplace_threshold(OperatorPlan& plan, const Tensor& selfRef, const Scalar& threshold,
                            const Scalar& value) {
  plan_threshold(plan, selfRef, threshold, value, selfRef);
}

void plan_inplace_trunc(OperatorPlan& plan, const Tensor& selfRef) {
  plan_trunc(plan, selfRef, selfRef);
}

void plan_inplace_x_log_y_scalar_other(OperatorPlan& plan, const Tensor& selfRef,
                                       const Scalar& other) {
  check_type(selfRef, Types::kFloats);
  plan_x_log_y_scalar_other(plan, selfRef, other, selfRef);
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

void plan_left_shift(OperatorPlan& plan, const Tensor& self, const Tensor& other,
                     const Tensor& out) {
  plan_formula(plan, {math::kFunction<WithInputs<math::LeftShift, 2>>, Types::kIntegers, out, {&self, &other}, {}, {}});
}

void plan_left_shifts(OperatorPlan& plan, const Tensor& self, const Scalar& other,
                      const Tensor& out) {
  plan_formula(plan, {math::kFunction<WithInputs<math::LeftShift, 1>>, Types::kBits, out, {&self}, {other}, {}});
}

void plan_lerp(OperatorPlan& plan, const Tensor& self, const Tensor& end, const Tensor& weight,
               const Tensor& out) {
  plan_formula(plan, {math::kFunction<WithInputs<math::Lerp, 3>>, Types::kInexact, out, {&self, &end, &weight}, {}, {}});
}

void plan_lerps(OperatorPlan& plan, const Tensor& self, const Tensor& end, const Scalar& weight,
                const Tensor& out) {
  plan_formula(plan, {math::kFunction<WithInputs<math::LerpByScalar, 2>>, Types::kInexact, out, {&self, &end}, {}, {weight}});
}

void plan_less_scalar(OperatorPlan& plan, const Tensor& self, const Scalar& other,
                      const Tensor& out) {
  plan_formula(plan, {math::kFunction<WithInputs<math::LessEqual, 1>>, Types::kReals, out, {&self}, {other}, {}});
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

void plan_log_sigmoid(OperatorPlan& plan, const Tensor& self, const Tensor& out) {
  plan_formula(plan, {math::kFunction<WithInputs<math::LogSigmoid, 1>>, Types::kFloats, out, {&self}, {}, {}});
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

void plan_logit(OperatorPlan& plan, const Tensor& self, double eps, const Tensor& out) {
  plan_formula(plan, {math::kFunction<WithInputs<math::Logit, 1>>, Types::kReals, out, {&self}, {}, {scalar_of(eps)}});
}

void plan_logit_grad(OperatorPlan& plan, const Tensor& self, const Tensor& gradOutput, double eps,
                     const Tensor& gradInput) {
  plan_formula(plan, {math::kFunction<WithInputs<math::LogitBackward, 2>>, Types::kFloats, gradInput, {&gradOutput, &self}, {}, {scalar_of(eps)}});
}

void plan_lt_scalar(OperatorPlan& plan, const Tensor& self, const Scalar& other, const Tensor& out) {
  plan_formula(plan, {math::kFunction<WithInputs<math::Less, 1>>, Types::kReals, out, {&self}, {other}, {}});
}

void plan_lt_tensor(OperatorPlan& plan, const Tensor& self, const Tensor& other, const Tensor& out) {
  plan_formula(plan, {math::kFunction<WithInputs<math::Less, 2>>, Types::kReals, out, {&self, &other}, {}, {}});
}

void plan_masked_scale(OperatorPlan& plan, const Tensor& self, const Tensor& mask, double scale,
                       const Tensor& out) {
  plan_formula(plan, {math::kFunction<WithInputs<math::MaskedScale, 2>>, Types::kFloats, out, {&self, &mask}, {}, {scalar_of(scale)}});
}

void plan_maximum(OperatorPlan& plan, const Tensor& self, const Tensor& other, const Tensor& out) {
  plan_formula(plan, {math::kFunction<WithInputs<math::Maximum, 2>>, Types::kReals, out, {&self, &other}, {}, {}});
}

void plan_minimum(OperatorPlan& plan, const Tensor& self, const Tensor& other, const Tensor& out) {
  plan_formula(plan, {math::kFunction<WithInputs<math::Minimum, 2>>, Types::kReals, out, {&self, &other}, {}, {}});
}

void plan_mish(OperatorPlan& plan, const Tensor& self, const Tensor& out) {
  plan_formula(plan, {math::kFunction<WithInputs<math::Mish, 1>>, Types::kFloats, out, {&self}, {}, {}});
}

void plan_mish_backward(OperatorPlan& plan, const Tensor& gradOutput, const Tensor& self,
                        const Tensor& gradInput) {
  plan_formula(plan, {math::kFunction<WithInputs<math::MishBackward, 2>>, Types::kFloats, gradInput, {&gradOutput, &self}, {}, {}});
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

void plan_right_shift(OperatorPlan& plan, const Tensor& self, const Tensor& other,
                      const Tensor& out) {
  plan_formula(plan, {math::kFunction<WithInputs<math::RightShift, 2>>, Types::kIntegers, out, {&self, &other}, {}, {}});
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

void plan_sigmoid_backward(OperatorPlan& plan, const Tensor& gradOutput, const Tensor& output,
                           const Tensor& gradInput) {
  plan_formula(plan, {math::kFunction<WithInputs<math::SigmoidBackward, 2>>, Types::kInexact, gradInput, {&gradOutput, &output}, {}, {}});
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

void plan_softplus_backward(OperatorPlan& plan, const Tensor& gradOutput, const Tensor& self,
                            const Scalar& beta, const Scalar& threshold, const Tensor& gradInput) {
  plan_formula(plan, {math::kFunction<WithInputs<math::SoftplusBackward, 2>>, Types::kFloats, gradInput, {&gradOutput, &self}, {}, {beta, threshold}});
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

void plan_x_log_y_scalar_other(OperatorPlan& plan, const Tensor& self, const Scalar& other,
                               const Tensor& out) {
  plan_formula(plan, {math::kFunction<WithInputs<math::XLogY, 1>>, Types::kReals, out, {&self}, {other}, {}});
}

void plan_x_log_y_scalar_self(OperatorPlan& plan, const Scalar& self, const Tensor& other,
                              const Tensor& out) {
  plan_formula(plan, {math::kFunction<WithInputs<math::ScalarLogY, 1>>, Types::kReals, out, {&other}, {self}, {}});
}

void plan_x_log_y_tensor(OperatorPlan& plan, const Tensor& self, const Tensor& other,
                         const Tensor& out) {
  plan_formula(plan, {math::kFunction<WithInputs<math::XLogY, 2>>, Types::kReals, out, {&self, &other}, {}, {}});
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
constexpr Parameter aclnnAddReluParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"other", Parameter::kTensor, false, Access::kRead},
    {"alpha", Parameter::kScalar, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnAddRelu{"aclnnAddRelu", aclnnAddReluParameters, unpack_for<plan_add_relu>};
constexpr Parameter aclnnAddV3Parameters[] = {
    {"self", Parameter::kScalar, false, Access::kRead},
    {"other", Parameter::kTensor, false, Access::kRead},
    {"alpha", Parameter::kScalar, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnAddV3{"aclnnAddV3", aclnnAddV3Parameters, unpack_for<plan_add_v3>};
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
constexpr Parameter aclnnAngleV2Parameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnAngleV2{"aclnnAngleV2", aclnnAngleV2Parameters, unpack_for<plan_angle_v2>};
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
constexpr Parameter aclnnBitwiseXorScalarParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"other", Parameter::kScalar, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnBitwiseXorScalar{"aclnnBitwiseXorScalar", aclnnBitwiseXorScalarParameters, unpack_for<plan_bitwise_xor_scalar>};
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
constexpr Parameter aclnnCeluParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"alpha", Parameter::kScalar, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnCelu{"aclnnCelu", aclnnCeluParameters, unpack_for<plan_celu>};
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
constexpr Parameter aclnnComplexParameters[] = {
    {"real", Parameter::kTensor, false, Access::kRead},
    {"imag", Parameter::kTensor, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnComplex{"aclnnComplex", aclnnComplexParameters, unpack_for<plan_complex>};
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
constexpr Parameter aclnnDivModsParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"other", Parameter::kScalar, false, Access::kRead},
    {"mode", Parameter::kInteger, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnDivMods{"aclnnDivMods", aclnnDivModsParameters, unpack_for<plan_div_mods>};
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
constexpr Parameter aclnnEluBackwardParameters[] = {
    {"gradOutput", Parameter::kTensor, false, Access::kRead},
    {"alpha", Parameter::kScalar, false, Access::kRead},
    {"scale", Parameter::kScalar, false, Access::kRead},
    {"inputScale", Parameter::kScalar, false, Access::kRead},
    {"isResult", Parameter::kInteger, false, Access::kRead},
    {"selfOrResult", Parameter::kTensor, false, Access::kRead},
    {"gradInput", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnEluBackward{"aclnnEluBackward", aclnnEluBackwardParameters, unpack_for<plan_elu_backward>};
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
constexpr Parameter aclnnErfcParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnErfc{"aclnnErfc", aclnnErfcParameters, unpack_for<plan_erfc>};
constexpr Parameter aclnnErfinvParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnErfinv{"aclnnErfinv", aclnnErfinvParameters, unpack_for<plan_erfinv>};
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
constexpr Parameter aclnnFmodScalarParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"other", Parameter::kScalar, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnFmodScalar{"aclnnFmodScalar", aclnnFmodScalarParameters, unpack_for<plan_fmod_scalar>};
constexpr Parameter aclnnFmodTensorParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"other", Parameter::kTensor, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnFmodTensor{"aclnnFmodTensor", aclnnFmodTensorParameters, unpack_for<plan_fmod_tensor>};
constexpr Parameter aclnnForeachAbsParameters[] = {
    {"x", Parameter::kTensorList, false, Access::kRead},
    {"out", Parameter::kTensorList, false, Access::kWrite},
};
extern constinit const Operator aclnnForeachAbs{"aclnnForeachAbs", aclnnForeachAbsParameters, unpack_for<plan_foreach_abs>};
constexpr Parameter aclnnForeachAcosParameters[] = {
    {"x", Parameter::kTensorList, false, Access::kRead},
    {"out", Parameter::kTensorList, false, Access::kWrite},
};
extern constinit const Operator aclnnForeachAcos{"aclnnForeachAcos", aclnnForeachAcosParameters, unpack_for<plan_foreach_acos>};
constexpr Parameter aclnnForeachAddListParameters[] = {
    {"x1", Parameter::kTensorList, false, Access::kRead},
    {"x2", Parameter::kTensorList, false, Access::kRead},
    {"alpha", Parameter::kTensor, false, Access::kRead},
    {"out", Parameter::kTensorList, false, Access::kWrite},
};
extern constinit const Operator aclnnForeachAddList{"aclnnForeachAddList", aclnnForeachAddListParameters, unpack_for<plan_foreach_add_list>};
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
constexpr Parameter aclnnForeachAddScalarListParameters[] = {
    {"x", Parameter::kTensorList, false, Access::kRead},
    {"scalars", Parameter::kScalarList, false, Access::kRead},
    {"out", Parameter::kTensorList, false, Access::kWrite},
};
extern constinit const Operator aclnnForeachAddScalarList{"aclnnForeachAddScalarList", aclnnForeachAddScalarListParameters, unpack_for<plan_foreach_add_scalar_list>};
constexpr Parameter aclnnForeachAddScalarV2Parameters[] = {
    {"x", Parameter::kTensorList, false, Access::kRead},
    {"scalar", Parameter::kScalar, false, Access::kRead},
    {"out", Parameter::kTensorList, false, Access::kWrite},
};
extern constinit const Operator aclnnForeachAddScalarV2{"aclnnForeachAddScalarV2", aclnnForeachAddScalarV2Parameters, unpack_for<plan_foreach_add_scalar_v2>};
constexpr Parameter aclnnForeachAddcdivScalarParameters[] = {
    {"x1", Parameter::kTensorList, false, Access::kRead},
    {"x2", Parameter::kTensorList, false, Access::kRead},
    {"x3", Parameter::kTensorList, false, Access::kRead},
    {"scalar", Parameter::kTensor, false, Access::kRead},
    {"out", Parameter::kTensorList, false, Access::kWrite},
};
extern constinit const Operator aclnnForeachAddcdivScalar{"aclnnForeachAddcdivScalar", aclnnForeachAddcdivScalarParameters, unpack_for<plan_foreach_addcdiv_scalar>};
constexpr Parameter aclnnForeachAddcdivScalarListParameters[] = {
    {"x1", Parameter::kTensorList, false, Access::kRead},
    {"x2", Parameter::kTensorList, false, Access::kRead},
    {"x3", Parameter::kTensorList, false, Access::kRead},
    {"scalars", Parameter::kTensor, false, Access::kRead},
    {"out", Parameter::kTensorList, false, Access::kWrite},
};
extern constinit const Operator aclnnForeachAddcdivScalarList{"aclnnForeachAddcdivScalarList", aclnnForeachAddcdivScalarListParameters, unpack_for<plan_foreach_addcdiv_scalar_list>};
constexpr Parameter aclnnForeachAddcdivScalarV2Parameters[] = {
    {"x1", Parameter::kTensorList, false, Access::kRead},
    {"x2", Parameter::kTensorList, false, Access::kRead},
    {"x3", Parameter::kTensorList, false, Access::kRead},
    {"scalar", Parameter::kScalar, false, Access::kRead},
    {"out", Parameter::kTensorList, false, Access::kWrite},
};
extern constinit const Operator aclnnForeachAddcdivScalarV2{"aclnnForeachAddcdivScalarV2", aclnnForeachAddcdivScalarV2Parameters, unpack_for<plan_foreach_addcdiv_scalar_v2>};
constexpr Parameter aclnnForeachAddcmulScalarParameters[] = {
    {"x1", Parameter::kTensorList, false, Access::kRead},
    {"x2", Parameter::kTensorList, false, Access::kRead},
    {"x3", Parameter::kTensorList, false, Access::kRead},
    {"scalar", Parameter::kTensor, false, Access::kRead},
    {"out", Parameter::kTensorList, false, Access::kWrite},
};
extern constinit const Operator aclnnForeachAddcmulScalar{"aclnnForeachAddcmulScalar", aclnnForeachAddcmulScalarParameters, unpack_for<plan_foreach_addcmul_scalar>};
constexpr Parameter aclnnForeachAddcmulScalarListParameters[] = {
    {"x1", Parameter::kTensorList, false, Access::kRead},
    {"x2", Parameter::kTensorList, false, Access::kRead},
    {"x3", Parameter::kTensorList, false, Access::kRead},
    {"scalars", Parameter::kTensor, false, Access::kRead},
    {"out", Parameter::kTensorList, false, Access::kWrite},
};
extern constinit const Operator aclnnForeachAddcmulScalarList{"aclnnForeachAddcmulScalarList", aclnnForeachAddcmulScalarListParameters, unpack_for<plan_foreach_addcmul_scalar_list>};
constexpr Parameter aclnnForeachAddcmulScalarV2Parameters[] = {
    {"x1", Parameter::kTensorList, false, Access::kRead},
    {"x2", Parameter::kTensorList, false, Access::kRead},
    {"x3", Parameter::kTensorList, false, Access::kRead},
    {"scalar", Parameter::kScalar, false, Access::kRead},
    {"out", Parameter::kTensorList, false, Access::kWrite},
};
extern constinit const Operator aclnnForeachAddcmulScalarV2{"aclnnForeachAddcmulScalarV2", aclnnForeachAddcmulScalarV2Parameters, unpack_for<plan_foreach_addcmul_scalar_v2>};
constexpr Parameter aclnnForeachAsinParameters[] = {
    {"x", Parameter::kTensorList, false, Access::kRead},
    {"out", Parameter::kTensorList, false, Access::kWrite},
};
extern constinit const Operator aclnnForeachAsin{"aclnnForeachAsin", aclnnForeachAsinParameters, unpack_for<plan_foreach_asin>};
constexpr Parameter aclnnForeachAtanParameters[] = {
    {"x", Parameter::kTensorList, false, Access::kRead},
    {"out", Parameter::kTensorList, false, Access::kWrite},
};
extern constinit const Operator aclnnForeachAtan{"aclnnForeachAtan", aclnnForeachAtanParameters, unpack_for<plan_foreach_atan>};
constexpr Parameter aclnnForeachCopyParameters[] = {
    {"x", Parameter::kTensorList, false, Access::kRead},
    {"out", Parameter::kTensorList, false, Access::kWrite},
};
extern constinit const Operator aclnnForeachCopy{"aclnnForeachCopy", aclnnForeachCopyParameters, unpack_for<plan_foreach_copy>};
constexpr Parameter aclnnForeachCosParameters[] = {
    {"x", Parameter::kTensorList, false, Access::kRead},
    {"out", Parameter::kTensorList, false, Access::kWrite},
};
extern constinit const Operator aclnnForeachCos{"aclnnForeachCos", aclnnForeachCosParameters, unpack_for<plan_foreach_cos>};
constexpr Parameter aclnnForeachCoshParameters[] = {
    {"x", Parameter::kTensorList, false, Access::kRead},
    {"out", Parameter::kTensorList, false, Access::kWrite},
};
extern constinit const Operator aclnnForeachCosh{"aclnnForeachCosh", aclnnForeachCoshParameters, unpack_for<plan_foreach_cosh>};
constexpr Parameter aclnnForeachDivListParameters[] = {
    {"x1", Parameter::kTensorList, false, Access::kRead},
    {"x2", Parameter::kTensorList, false, Access::kRead},
    {"out", Parameter::kTensorList, false, Access::kWrite},
};
extern constinit const Operator aclnnForeachDivList{"aclnnForeachDivList", aclnnForeachDivListParameters, unpack_for<plan_foreach_div_list>};
constexpr Parameter aclnnForeachDivScalarParameters[] = {
    {"x", Parameter::kTensorList, false, Access::kRead},
    {"scalar", Parameter::kTensor, false, Access::kRead},
    {"out", Parameter::kTensorList, false, Access::kWrite},
};
extern constinit const Operator aclnnForeachDivScalar{"aclnnForeachDivScalar", aclnnForeachDivScalarParameters, unpack_for<plan_foreach_div_scalar>};
constexpr Parameter aclnnForeachDivScalarListParameters[] = {
    {"x", Parameter::kTensorList, false, Access::kRead},
    {"scalars", Parameter::kScalarList, false, Access::kRead},
    {"out", Parameter::kTensorList, false, Access::kWrite},
};
extern constinit const Operator aclnnForeachDivScalarList{"aclnnForeachDivScalarList", aclnnForeachDivScalarListParameters, unpack_for<plan_foreach_div_scalar_list>};
constexpr Parameter aclnnForeachDivScalarV2Parameters[] = {
    {"x", Parameter::kTensorList, false, Access::kRead},
    {"scalar", Parameter::kScalar, false, Access::kRead},
    {"out", Parameter::kTensorList, false, Access::kWrite},
};
extern constinit const Operator aclnnForeachDivScalarV2{"aclnnForeachDivScalarV2", aclnnForeachDivScalarV2Parameters, unpack_for<plan_foreach_div_scalar_v2>};
constexpr Parameter aclnnForeachErfParameters[] = {
    {"x", Parameter::kTensorList, false, Access::kRead},
    {"out", Parameter::kTensorList, false, Access::kWrite},
};
extern constinit const Operator aclnnForeachErf{"aclnnForeachErf", aclnnForeachErfParameters, unpack_for<plan_foreach_erf>};
constexpr Parameter aclnnForeachErfcParameters[] = {
    {"x", Parameter::kTensorList, false, Access::kRead},
    {"out", Parameter::kTensorList, false, Access::kWrite},
};
extern constinit const Operator aclnnForeachErfc{"aclnnForeachErfc", aclnnForeachErfcParameters, unpack_for<plan_foreach_erfc>};
constexpr Parameter aclnnForeachExpParameters[] = {
    {"x", Parameter::kTensorList, false, Access::kRead},
    {"out", Parameter::kTensorList, false, Access::kWrite},
};
extern constinit const Operator aclnnForeachExp{"aclnnForeachExp", aclnnForeachExpParameters, unpack_for<plan_foreach_exp>};
constexpr Parameter aclnnForeachExpm1Parameters[] = {
    {"x", Parameter::kTensorList, false, Access::kRead},
    {"out", Parameter::kTensorList, false, Access::kWrite},
};
extern constinit const Operator aclnnForeachExpm1{"aclnnForeachExpm1", aclnnForeachExpm1Parameters, unpack_for<plan_foreach_expm1>};
constexpr Parameter aclnnForeachLerpListParameters[] = {
    {"x1", Parameter::kTensorList, false, Access::kRead},
    {"x2", Parameter::kTensorList, false, Access::kRead},
    {"weight", Parameter::kTensorList, false, Access::kRead},
    {"out", Parameter::kTensorList, false, Access::kWrite},
};
extern constinit const Operator aclnnForeachLerpList{"aclnnForeachLerpList", aclnnForeachLerpListParameters, unpack_for<plan_foreach_lerp_list>};
constexpr Parameter aclnnForeachLerpScalarParameters[] = {
    {"x1", Parameter::kTensorList, false, Access::kRead},
    {"x2", Parameter::kTensorList, false, Access::kRead},
    {"weight", Parameter::kScalar, false, Access::kRead},
    {"out", Parameter::kTensorList, false, Access::kWrite},
};
extern constinit const Operator aclnnForeachLerpScalar{"aclnnForeachLerpScalar", aclnnForeachLerpScalarParameters, unpack_for<plan_foreach_lerp_scalar>};
constexpr Parameter aclnnForeachLogParameters[] = {
    {"x", Parameter::kTensorList, false, Access::kRead},
    {"out", Parameter::kTensorList, false, Access::kWrite},
};
extern constinit const Operator aclnnForeachLog{"aclnnForeachLog", aclnnForeachLogParameters, unpack_for<plan_foreach_log>};
constexpr Parameter aclnnForeachLog10Parameters[] = {
    {"x", Parameter::kTensorList, false, Access::kRead},
    {"out", Parameter::kTensorList, false, Access::kWrite},
};
extern constinit const Operator aclnnForeachLog10{"aclnnForeachLog10", aclnnForeachLog10Parameters, unpack_for<plan_foreach_log10>};
constexpr Parameter aclnnForeachLog1pParameters[] = {
    {"x", Parameter::kTensorList, false, Access::kRead},
    {"out", Parameter::kTensorList, false, Access::kWrite},
};
extern constinit const Operator aclnnForeachLog1p{"aclnnForeachLog1p", aclnnForeachLog1pParameters, unpack_for<plan_foreach_log1p>};
constexpr Parameter aclnnForeachLog2Parameters[] = {
    {"x", Parameter::kTensorList, false, Access::kRead},
    {"out", Parameter::kTensorList, false, Access::kWrite},
};
extern constinit const Operator aclnnForeachLog2{"aclnnForeachLog2", aclnnForeachLog2Parameters, unpack_for<plan_foreach_log2>};
constexpr Parameter aclnnForeachMaximumListParameters[] = {
    {"x1", Parameter::kTensorList, false, Access::kRead},
    {"x2", Parameter::kTensorList, false, Access::kRead},
    {"out", Parameter::kTensorList, false, Access::kWrite},
};
extern constinit const Operator aclnnForeachMaximumList{"aclnnForeachMaximumList", aclnnForeachMaximumListParameters, unpack_for<plan_foreach_maximum_list>};
constexpr Parameter aclnnForeachMaximumScalarParameters[] = {
    {"x", Parameter::kTensorList, false, Access::kRead},
    {"scalar", Parameter::kTensor, false, Access::kRead},
    {"out", Parameter::kTensorList, false, Access::kWrite},
};
extern constinit const Operator aclnnForeachMaximumScalar{"aclnnForeachMaximumScalar", aclnnForeachMaximumScalarParameters, unpack_for<plan_foreach_maximum_scalar>};
constexpr Parameter aclnnForeachMaximumScalarListParameters[] = {
    {"x", Parameter::kTensorList, false, Access::kRead},
    {"scalars", Parameter::kScalarList, false, Access::kRead},
    {"out", Parameter::kTensorList, false, Access::kWrite},
};
extern constinit const Operator aclnnForeachMaximumScalarList{"aclnnForeachMaximumScalarList", aclnnForeachMaximumScalarListParameters, unpack_for<plan_foreach_maximum_scalar_list>};
constexpr Parameter aclnnForeachMaximumScalarV2Parameters[] = {
    {"x", Parameter::kTensorList, false, Access::kRead},
    {"scalar", Parameter::kScalar, false, Access::kRead},
    {"out", Parameter::kTensorList, false, Access::kWrite},
};
extern constinit const Operator aclnnForeachMaximumScalarV2{"aclnnForeachMaximumScalarV2", aclnnForeachMaximumScalarV2Parameters, unpack_for<plan_foreach_maximum_scalar_v2>};
constexpr Parameter aclnnForeachMinimumListParameters[] = {
    {"x1", Parameter::kTensorList, false, Access::kRead},
    {"x2", Parameter::kTensorList, false, Access::kRead},
    {"out", Parameter::kTensorList, false, Access::kWrite},
};
extern constinit const Operator aclnnForeachMinimumList{"aclnnForeachMinimumList", aclnnForeachMinimumListParameters, unpack_for<plan_foreach_minimum_list>};
constexpr Parameter aclnnForeachMinimumScalarParameters[] = {
    {"x", Parameter::kTensorList, false, Access::kRead},
    {"scalar", Parameter::kTensor, false, Access::kRead},
    {"out", Parameter::kTensorList, false, Access::kWrite},
};
extern constinit const Operator aclnnForeachMinimumScalar{"aclnnForeachMinimumScalar", aclnnForeachMinimumScalarParameters, unpack_for<plan_foreach_minimum_scalar>};
constexpr Parameter aclnnForeachMinimumScalarListParameters[] = {
    {"x", Parameter::kTensorList, false, Access::kRead},
    {"scalars", Parameter::kScalarList, false, Access::kRead},
    {"out", Parameter::kTensorList, false, Access::kWrite},
};
extern constinit const Operator aclnnForeachMinimumScalarList{"aclnnForeachMinimumScalarList", aclnnForeachMinimumScalarListParameters, unpack_for<plan_foreach_minimum_scalar_list>};
constexpr Parameter aclnnForeachMinimumScalarV2Parameters[] = {
    {"x", Parameter::kTensorList, false, Access::kRead},
    {"scalar", Parameter::kScalar, false, Access::kRead},
    {"out", Parameter::kTensorList, false, Access::kWrite},
};
extern constinit const Operator aclnnForeachMinimumScalarV2{"aclnnForeachMinimumScalarV2", aclnnForeachMinimumScalarV2Parameters, unpack_for<plan_foreach_minimum_scalar_v2>};
constexpr Parameter aclnnForeachMulListParameters[] = {
    {"x1", Parameter::kTensorList, false, Access::kRead},
    {"x2", Parameter::kTensorList, false, Access::kRead},
    {"out", Parameter::kTensorList, false, Access::kWrite},
};
extern constinit const Operator aclnnForeachMulList{"aclnnForeachMulList", aclnnForeachMulListParameters, unpack_for<plan_foreach_mul_list>};
constexpr Parameter aclnnForeachMulScalarParameters[] = {
    {"x", Parameter::kTensorList, false, Access::kRead},
    {"scalar", Parameter::kTensor, false, Access::kRead},
    {"out", Parameter::kTensorList, false, Access::kWrite},
};
extern constinit const Operator aclnnForeachMulScalar{"aclnnForeachMulScalar", aclnnForeachMulScalarParameters, unpack_for<plan_foreach_mul_scalar>};
constexpr Parameter aclnnForeachMulScalarListParameters[] = {
    {"x", Parameter::kTensorList, false, Access::kRead},
    {"scalars", Parameter::kScalarList, false, Access::kRead},
    {"out", Parameter::kTensorList, false, Access::kWrite},
};
extern constinit const Operator aclnnForeachMulScalarList{"aclnnForeachMulScalarList", aclnnForeachMulScalarListParameters, unpack_for<plan_foreach_mul_scalar_list>};
constexpr Parameter aclnnForeachMulScalarV2Parameters[] = {
    {"x", Parameter::kTensorList, false, Access::kRead},
    {"scalar", Parameter::kScalar, false, Access::kRead},
    {"out", Parameter::kTensorList, false, Access::kWrite},
};
extern constinit const Operator aclnnForeachMulScalarV2{"aclnnForeachMulScalarV2", aclnnForeachMulScalarV2Parameters, unpack_for<plan_foreach_mul_scalar_v2>};
constexpr Parameter aclnnForeachNegParameters[] = {
    {"x", Parameter::kTensorList, false, Access::kRead},
    {"out", Parameter::kTensorList, false, Access::kWrite},
};
extern constinit const Operator aclnnForeachNeg{"aclnnForeachNeg", aclnnForeachNegParameters, unpack_for<plan_foreach_neg>};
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
constexpr Parameter aclnnForeachPowListParameters[] = {
    {"x1", Parameter::kTensorList, false, Access::kRead},
    {"x2", Parameter::kTensorList, false, Access::kRead},
    {"out", Parameter::kTensorList, false, Access::kWrite},
};
extern constinit const Operator aclnnForeachPowList{"aclnnForeachPowList", aclnnForeachPowListParameters, unpack_for<plan_foreach_pow_list>};
constexpr Parameter aclnnForeachPowScalarParameters[] = {
    {"x", Parameter::kTensorList, false, Access::kRead},
    {"scalar", Parameter::kTensor, false, Access::kRead},
    {"out", Parameter::kTensorList, false, Access::kWrite},
};
extern constinit const Operator aclnnForeachPowScalar{"aclnnForeachPowScalar", aclnnForeachPowScalarParameters, unpack_for<plan_foreach_pow_scalar>};
constexpr Parameter aclnnForeachPowScalarAndTensorParameters[] = {
    {"scalar", Parameter::kScalar, false, Access::kRead},
    {"x", Parameter::kTensorList, false, Access::kRead},
    {"out", Parameter::kTensorList, false, Access::kWrite},
};
extern constinit const Operator aclnnForeachPowScalarAndTensor{"aclnnForeachPowScalarAndTensor", aclnnForeachPowScalarAndTensorParameters, unpack_for<plan_foreach_pow_scalar_and_tensor>};
constexpr Parameter aclnnForeachPowScalarListParameters[] = {
    {"x", Parameter::kTensorList, false, Access::kRead},
    {"scalars", Parameter::kScalarList, false, Access::kRead},
    {"out", Parameter::kTensorList, false, Access::kWrite},
};
extern constinit const Operator aclnnForeachPowScalarList{"aclnnForeachPowScalarList", aclnnForeachPowScalarListParameters, unpack_for<plan_foreach_pow_scalar_list>};
constexpr Parameter aclnnForeachPowScalarV2Parameters[] = {
    {"x", Parameter::kTensorList, false, Access::kRead},
    {"scalar", Parameter::kScalar, false, Access::kRead},
    {"out", Parameter::kTensorList, false, Access::kWrite},
};
extern constinit const Operator aclnnForeachPowScalarV2{"aclnnForeachPowScalarV2", aclnnForeachPowScalarV2Parameters, unpack_for<plan_foreach_pow_scalar_v2>};
constexpr Parameter aclnnForeachReciprocalParameters[] = {
    {"x", Parameter::kTensorList, false, Access::kRead},
    {"out", Parameter::kTensorList, false, Access::kWrite},
};
extern constinit const Operator aclnnForeachReciprocal{"aclnnForeachReciprocal", aclnnForeachReciprocalParameters, unpack_for<plan_foreach_reciprocal>};
constexpr Parameter aclnnForeachRoundOffNumberParameters[] = {
    {"x", Parameter::kTensorList, false, Access::kRead},
    {"roundMode", Parameter::kTensor, false, Access::kRead},
    {"out", Parameter::kTensorList, false, Access::kWrite},
};
extern constinit const Operator aclnnForeachRoundOffNumber{"aclnnForeachRoundOffNumber", aclnnForeachRoundOffNumberParameters, unpack_for<plan_foreach_round_off_number>};
constexpr Parameter aclnnForeachRoundOffNumberV2Parameters[] = {
    {"x", Parameter::kTensorList, false, Access::kRead},
    {"roundMode", Parameter::kScalar, false, Access::kRead},
    {"out", Parameter::kTensorList, false, Access::kWrite},
};
extern constinit const Operator aclnnForeachRoundOffNumberV2{"aclnnForeachRoundOffNumberV2", aclnnForeachRoundOffNumberV2Parameters, unpack_for<plan_foreach_round_off_number_v2>};
constexpr Parameter aclnnForeachSigmoidParameters[] = {
    {"x", Parameter::kTensorList, false, Access::kRead},
    {"out", Parameter::kTensorList, false, Access::kWrite},
};
extern constinit const Operator aclnnForeachSigmoid{"aclnnForeachSigmoid", aclnnForeachSigmoidParameters, unpack_for<plan_foreach_sigmoid>};
constexpr Parameter aclnnForeachSignParameters[] = {
    {"x", Parameter::kTensorList, false, Access::kRead},
    {"out", Parameter::kTensorList, false, Access::kWrite},
};
extern constinit const Operator aclnnForeachSign{"aclnnForeachSign", aclnnForeachSignParameters, unpack_for<plan_foreach_sign>};
constexpr Parameter aclnnForeachSinParameters[] = {
    {"x", Parameter::kTensorList, false, Access::kRead},
    {"out", Parameter::kTensorList, false, Access::kWrite},
};
extern constinit const Operator aclnnForeachSin{"aclnnForeachSin", aclnnForeachSinParameters, unpack_for<plan_foreach_sin>};
constexpr Parameter aclnnForeachSinhParameters[] = {
    {"x", Parameter::kTensorList, false, Access::kRead},
    {"out", Parameter::kTensorList, false, Access::kWrite},
};
extern constinit const Operator aclnnForeachSinh{"aclnnForeachSinh", aclnnForeachSinhParameters, unpack_for<plan_foreach_sinh>};
constexpr Parameter aclnnForeachSqrtParameters[] = {
    {"x", Parameter::kTensorList, false, Access::kRead},
    {"out", Parameter::kTensorList, false, Access::kWrite},
};
extern constinit const Operator aclnnForeachSqrt{"aclnnForeachSqrt", aclnnForeachSqrtParameters, unpack_for<plan_foreach_sqrt>};
constexpr Parameter aclnnForeachSubListParameters[] = {
    {"x1", Parameter::kTensorList, false, Access::kRead},
    {"x2", Parameter::kTensorList, false, Access::kRead},
    {"alpha", Parameter::kTensor, false, Access::kRead},
    {"out", Parameter::kTensorList, false, Access::kWrite},
};
extern constinit const Operator aclnnForeachSubList{"aclnnForeachSubList", aclnnForeachSubListParameters, unpack_for<plan_foreach_sub_list>};
constexpr Parameter aclnnForeachSubListV2Parameters[] = {
    {"x1", Parameter::kTensorList, false, Access::kRead},
    {"x2", Parameter::kTensorList, false, Access::kRead},
    {"alpha", Parameter::kScalar, false, Access::kRead},
    {"out", Parameter::kTensorList, false, Access::kWrite},
};
extern constinit const Operator aclnnForeachSubListV2{"aclnnForeachSubListV2", aclnnForeachSubListV2Parameters, unpack_for<plan_foreach_sub_list_v2>};
constexpr Parameter aclnnForeachSubScalarParameters[] = {
    {"x", Parameter::kTensorList, false, Access::kRead},
    {"scalar", Parameter::kTensor, false, Access::kRead},
    {"out", Parameter::kTensorList, false, Access::kWrite},
};
extern constinit const Operator aclnnForeachSubScalar{"aclnnForeachSubScalar", aclnnForeachSubScalarParameters, unpack_for<plan_foreach_sub_scalar>};
constexpr Parameter aclnnForeachSubScalarListParameters[] = {
    {"x", Parameter::kTensorList, false, Access::kRead},
    {"scalars", Parameter::kScalarList, false, Access::kRead},
    {"out", Parameter::kTensorList, false, Access::kWrite},
};
extern constinit const Operator aclnnForeachSubScalarList{"aclnnForeachSubScalarList", aclnnForeachSubScalarListParameters, unpack_for<plan_foreach_sub_scalar_list>};
constexpr Parameter aclnnForeachSubScalarV2Parameters[] = {
    {"x", Parameter::kTensorList, false, Access::kRead},
    {"scalar", Parameter::kScalar, false, Access::kRead},
    {"out", Parameter::kTensorList, false, Access::kWrite},
};
extern constinit const Operator aclnnForeachSubScalarV2{"aclnnForeachSubScalarV2", aclnnForeachSubScalarV2Parameters, unpack_for<plan_foreach_sub_scalar_v2>};
constexpr Parameter aclnnForeachTanParameters[] = {
    {"x", Parameter::kTensorList, false, Access::kRead},
    {"out", Parameter::kTensorList, false, Access::kWrite},
};
extern constinit const Operator aclnnForeachTan{"aclnnForeachTan", aclnnForeachTanParameters, unpack_for<plan_foreach_tan>};
constexpr Parameter aclnnForeachTanhParameters[] = {
    {"x", Parameter::kTensorList, false, Access::kRead},
    {"out", Parameter::kTensorList, false, Access::kWrite},
};
extern constinit const Operator aclnnForeachTanh{"aclnnForeachTanh", aclnnForeachTanhParameters, unpack_for<plan_foreach_tanh>};
constexpr Parameter aclnnForeachZeroInplaceParameters[] = {
    {"xRef", Parameter::kTensorList, false, Access::kWrite},
};
extern constinit const Operator aclnnForeachZeroInplace{"aclnnForeachZeroInplace", aclnnForeachZeroInplaceParameters, unpack_for<plan_foreach_zero_inplace>};
constexpr Parameter aclnnFracParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnFrac{"aclnnFrac", aclnnFracParameters, unpack_for<plan_frac>};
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
constexpr Parameter aclnnGeluBackwardV2Parameters[] = {
    {"gradOutput", Parameter::kTensor, false, Access::kRead},
    {"self", Parameter::kTensor, false, Access::kRead},
    {"approximate", Parameter::kText, false, Access::kRead},
    {"gradInput", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnGeluBackwardV2{"aclnnGeluBackwardV2", aclnnGeluBackwardV2Parameters, unpack_for<plan_gelu_backward_v2>};
constexpr Parameter aclnnGeluV2Parameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"approximate", Parameter::kInteger, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnGeluV2{"aclnnGeluV2", aclnnGeluV2Parameters, unpack_for<plan_gelu_v2>};
constexpr Parameter aclnnGluParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"dim", Parameter::kInteger, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnGlu{"aclnnGlu", aclnnGluParameters, unpack_for<plan_glu>};
constexpr Parameter aclnnGluBackwardParameters[] = {
    {"gradOutput", Parameter::kTensor, false, Access::kRead},
    {"self", Parameter::kTensor, false, Access::kRead},
    {"dim", Parameter::kInteger, false, Access::kRead},
    {"gradInput", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnGluBackward{"aclnnGluBackward", aclnnGluBackwardParameters, unpack_for<plan_glu_backward>};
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
constexpr Parameter aclnnHardshrinkParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"lambd", Parameter::kScalar, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnHardshrink{"aclnnHardshrink", aclnnHardshrinkParameters, unpack_for<plan_hardshrink>};
constexpr Parameter aclnnHardshrinkBackwardParameters[] = {
    {"gradOutput", Parameter::kTensor, false, Access::kRead},
    {"self", Parameter::kTensor, false, Access::kRead},
    {"lambd", Parameter::kScalar, false, Access::kRead},
    {"gradInput", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnHardshrinkBackward{"aclnnHardshrinkBackward", aclnnHardshrinkBackwardParameters, unpack_for<plan_hardshrink_backward>};
constexpr Parameter aclnnHardsigmoidParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnHardsigmoid{"aclnnHardsigmoid", aclnnHardsigmoidParameters, unpack_for<plan_hardsigmoid>};
constexpr Parameter aclnnHardsigmoidBackwardParameters[] = {
    {"gradOutput", Parameter::kTensor, false, Access::kRead},
    {"self", Parameter::kTensor, false, Access::kRead},
    {"gradInput", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnHardsigmoidBackward{"aclnnHardsigmoidBackward", aclnnHardsigmoidBackwardParameters, unpack_for<plan_hardsigmoid_backward>};
constexpr Parameter aclnnHardswishParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnHardswish{"aclnnHardswish", aclnnHardswishParameters, unpack_for<plan_hardswish>};
constexpr Parameter aclnnHardswishBackwardParameters[] = {
    {"gradOutput", Parameter::kTensor, false, Access::kRead},
    {"self", Parameter::kTensor, false, Access::kRead},
    {"gradInput", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnHardswishBackward{"aclnnHardswishBackward", aclnnHardswishBackwardParameters, unpack_for<plan_hardswish_backward>};
constexpr Parameter aclnnHardtanhParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"min", Parameter::kScalar, false, Access::kRead},
    {"max", Parameter::kScalar, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnHardtanh{"aclnnHardtanh", aclnnHardtanhParameters, unpack_for<plan_hardtanh>};
constexpr Parameter aclnnHardtanhBackwardParameters[] = {
    {"gradOutput", Parameter::kTensor, false, Access::kRead},
    {"self", Parameter::kTensor, false, Access::kRead},
    {"min", Parameter::kScalar, false, Access::kRead},
    {"max", Parameter::kScalar, false, Access::kRead},
    {"gradInput", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnHardtanhBackward{"aclnnHardtanhBackward", aclnnHardtanhBackwardParameters, unpack_for<plan_hardtanh_backward>};
constexpr Parameter aclnnHeavisideParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"values", Parameter::kTensor, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnHeaviside{"aclnnHeaviside", aclnnHeavisideParameters, unpack_for<plan_heaviside>};
constexpr Parameter aclnnInplaceAcosParameters[] = {
    {"selfRef", Parameter::kTensor, false, Access::kReadWrite},
};
extern constinit const Operator aclnnInplaceAcos{"aclnnInplaceAcos", aclnnInplaceAcosParameters, unpack_for<plan_inplace_acos>};
constexpr Parameter aclnnInplaceAcoshParameters[] = {
    {"selfRef", Parameter::kTensor, false, Access::kReadWrite},
};
extern constinit const Operator aclnnInplaceAcosh{"aclnnInplaceAcosh", aclnnInplaceAcoshParameters, unpack_for<plan_inplace_acosh>};
constexpr Parameter aclnnInplaceAddParameters[] = {
    {"selfRef", Parameter::kTensor, false, Access::kReadWrite},
    {"other", Parameter::kTensor, false, Access::kRead},
    {"alpha", Parameter::kScalar, false, Access::kRead},
};
extern constinit const Operator aclnnInplaceAdd{"aclnnInplaceAdd", aclnnInplaceAddParameters, unpack_for<plan_inplace_add>};
constexpr Parameter aclnnInplaceAddReluParameters[] = {
    {"selfRef", Parameter::kTensor, false, Access::kReadWrite},
    {"other", Parameter::kTensor, false, Access::kRead},
    {"alpha", Parameter::kScalar, false, Access::kRead},
};
extern constinit const Operator aclnnInplaceAddRelu{"aclnnInplaceAddRelu", aclnnInplaceAddReluParameters, unpack_for<plan_inplace_add_relu>};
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
constexpr Parameter aclnnInplaceAsinParameters[] = {
    {"selfRef", Parameter::kTensor, false, Access::kReadWrite},
};
extern constinit const Operator aclnnInplaceAsin{"aclnnInplaceAsin", aclnnInplaceAsinParameters, unpack_for<plan_inplace_asin>};
constexpr Parameter aclnnInplaceAsinhParameters[] = {
    {"selfRef", Parameter::kTensor, false, Access::kReadWrite},
};
extern constinit const Operator aclnnInplaceAsinh{"aclnnInplaceAsinh", aclnnInplaceAsinhParameters, unpack_for<plan_inplace_asinh>};
constexpr Parameter aclnnInplaceAtanParameters[] = {
    {"selfRef", Parameter::kTensor, false, Access::kReadWrite},
};
extern constinit const Operator aclnnInplaceAtan{"aclnnInplaceAtan", aclnnInplaceAtanParameters, unpack_for<plan_inplace_atan>};
constexpr Parameter aclnnInplaceAtan2Parameters[] = {
    {"selfRef", Parameter::kTensor, false, Access::kReadWrite},
    {"other", Parameter::kTensor, false, Access::kRead},
};
extern constinit const Operator aclnnInplaceAtan2{"aclnnInplaceAtan2", aclnnInplaceAtan2Parameters, unpack_for<plan_inplace_atan2>};
constexpr Parameter aclnnInplaceAtanhParameters[] = {
    {"selfRef", Parameter::kTensor, false, Access::kReadWrite},
};
extern constinit const Operator aclnnInplaceAtanh{"aclnnInplaceAtanh", aclnnInplaceAtanhParameters, unpack_for<plan_inplace_atanh>};
constexpr Parameter aclnnInplaceBitwiseAndScalarParameters[] = {
    {"selfRef", Parameter::kTensor, false, Access::kReadWrite},
    {"other", Parameter::kScalar, false, Access::kRead},
};
extern constinit const Operator aclnnInplaceBitwiseAndScalar{"aclnnInplaceBitwiseAndScalar", aclnnInplaceBitwiseAndScalarParameters, unpack_for<plan_inplace_bitwise_and_scalar>};
constexpr Parameter aclnnInplaceBitwiseAndTensorParameters[] = {
    {"selfRef", Parameter::kTensor, false, Access::kReadWrite},
    {"other", Parameter::kTensor, false, Access::kRead},
};
extern constinit const Operator aclnnInplaceBitwiseAndTensor{"aclnnInplaceBitwiseAndTensor", aclnnInplaceBitwiseAndTensorParameters, unpack_for<plan_inplace_bitwise_and_tensor>};
constexpr Parameter aclnnInplaceBitwiseXorScalarParameters[] = {
    {"selfRef", Parameter::kTensor, false, Access::kReadWrite},
    {"other", Parameter::kScalar, false, Access::kRead},
};
extern constinit const Operator aclnnInplaceBitwiseXorScalar{"aclnnInplaceBitwiseXorScalar", aclnnInplaceBitwiseXorScalarParameters, unpack_for<plan_inplace_bitwise_xor_scalar>};
constexpr Parameter aclnnInplaceBitwiseXorTensorParameters[] = {
    {"selfRef", Parameter::kTensor, false, Access::kReadWrite},
    {"other", Parameter::kTensor, false, Access::kRead},
};
extern constinit const Operator aclnnInplaceBitwiseXorTensor{"aclnnInplaceBitwiseXorTensor", aclnnInplaceBitwiseXorTensorParameters, unpack_for<plan_inplace_bitwise_xor_tensor>};
constexpr Parameter aclnnInplaceCeilParameters[] = {
    {"selfRef", Parameter::kTensor, false, Access::kReadWrite},
};
extern constinit const Operator aclnnInplaceCeil{"aclnnInplaceCeil", aclnnInplaceCeilParameters, unpack_for<plan_inplace_ceil>};
constexpr Parameter aclnnInplaceCeluParameters[] = {
    {"selfRef", Parameter::kTensor, false, Access::kReadWrite},
    {"alpha", Parameter::kScalar, false, Access::kRead},
};
extern constinit const Operator aclnnInplaceCelu{"aclnnInplaceCelu", aclnnInplaceCeluParameters, unpack_for<plan_inplace_celu>};
constexpr Parameter aclnnInplaceClampMaxParameters[] = {
    {"selfRef", Parameter::kTensor, false, Access::kReadWrite},
    {"max", Parameter::kScalar, false, Access::kRead},
};
extern constinit const Operator aclnnInplaceClampMax{"aclnnInplaceClampMax", aclnnInplaceClampMaxParameters, unpack_for<plan_inplace_clamp_max>};
constexpr Parameter aclnnInplaceClampMaxTensorParameters[] = {
    {"selfRef", Parameter::kTensor, false, Access::kReadWrite},
    {"max", Parameter::kTensor, false, Access::kRead},
};
extern constinit const Operator aclnnInplaceClampMaxTensor{"aclnnInplaceClampMaxTensor", aclnnInplaceClampMaxTensorParameters, unpack_for<plan_inplace_clamp_max_tensor>};
constexpr Parameter aclnnInplaceClampMinTensorParameters[] = {
    {"selfRef", Parameter::kTensor, false, Access::kReadWrite},
    {"min", Parameter::kTensor, false, Access::kRead},
};
extern constinit const Operator aclnnInplaceClampMinTensor{"aclnnInplaceClampMinTensor", aclnnInplaceClampMinTensorParameters, unpack_for<plan_inplace_clamp_min_tensor>};
constexpr Parameter aclnnInplaceCosParameters[] = {
    {"selfRef", Parameter::kTensor, false, Access::kReadWrite},
};
extern constinit const Operator aclnnInplaceCos{"aclnnInplaceCos", aclnnInplaceCosParameters, unpack_for<plan_inplace_cos>};
constexpr Parameter aclnnInplaceCoshParameters[] = {
    {"selfRef", Parameter::kTensor, false, Access::kReadWrite},
};
extern constinit const Operator aclnnInplaceCosh{"aclnnInplaceCosh", aclnnInplaceCoshParameters, unpack_for<plan_inplace_cosh>};
constexpr Parameter aclnnInplaceDivParameters[] = {
    {"selfRef", Parameter::kTensor, false, Access::kReadWrite},
    {"other", Parameter::kTensor, false, Access::kRead},
};
extern constinit const Operator aclnnInplaceDiv{"aclnnInplaceDiv", aclnnInplaceDivParameters, unpack_for<plan_inplace_div>};
constexpr Parameter aclnnInplaceDivModParameters[] = {
    {"selfRef", Parameter::kTensor, false, Access::kReadWrite},
    {"other", Parameter::kTensor, false, Access::kRead},
    {"mode", Parameter::kInteger, false, Access::kRead},
};
extern constinit const Operator aclnnInplaceDivMod{"aclnnInplaceDivMod", aclnnInplaceDivModParameters, unpack_for<plan_inplace_div_mod>};
constexpr Parameter aclnnInplaceDivModsParameters[] = {
    {"selfRef", Parameter::kTensor, false, Access::kReadWrite},
    {"other", Parameter::kScalar, false, Access::kRead},
    {"mode", Parameter::kInteger, false, Access::kRead},
};
extern constinit const Operator aclnnInplaceDivMods{"aclnnInplaceDivMods", aclnnInplaceDivModsParameters, unpack_for<plan_inplace_div_mods>};
constexpr Parameter aclnnInplaceDivsParameters[] = {
    {"selfRef", Parameter::kTensor, false, Access::kReadWrite},
    {"other", Parameter::kScalar, false, Access::kRead},
};
extern constinit const Operator aclnnInplaceDivs{"aclnnInplaceDivs", aclnnInplaceDivsParameters, unpack_for<plan_inplace_divs>};
constexpr Parameter aclnnInplaceEluParameters[] = {
    {"selfRef", Parameter::kTensor, false, Access::kReadWrite},
    {"alpha", Parameter::kScalar, false, Access::kRead},
    {"scale", Parameter::kScalar, false, Access::kRead},
    {"inputScale", Parameter::kScalar, false, Access::kRead},
};
extern constinit const Operator aclnnInplaceElu{"aclnnInplaceElu", aclnnInplaceEluParameters, unpack_for<plan_inplace_elu>};
constexpr Parameter aclnnInplaceEqScalarParameters[] = {
    {"selfRef", Parameter::kTensor, false, Access::kReadWrite},
    {"other", Parameter::kScalar, false, Access::kRead},
};
extern constinit const Operator aclnnInplaceEqScalar{"aclnnInplaceEqScalar", aclnnInplaceEqScalarParameters, unpack_for<plan_inplace_eq_scalar>};
constexpr Parameter aclnnInplaceEqTensorParameters[] = {
    {"selfRef", Parameter::kTensor, false, Access::kReadWrite},
    {"other", Parameter::kTensor, false, Access::kRead},
};
extern constinit const Operator aclnnInplaceEqTensor{"aclnnInplaceEqTensor", aclnnInplaceEqTensorParameters, unpack_for<plan_inplace_eq_tensor>};
constexpr Parameter aclnnInplaceErfParameters[] = {
    {"selfRef", Parameter::kTensor, false, Access::kReadWrite},
};
extern constinit const Operator aclnnInplaceErf{"aclnnInplaceErf", aclnnInplaceErfParameters, unpack_for<plan_inplace_erf>};
constexpr Parameter aclnnInplaceErfcParameters[] = {
    {"selfRef", Parameter::kTensor, false, Access::kReadWrite},
};
extern constinit const Operator aclnnInplaceErfc{"aclnnInplaceErfc", aclnnInplaceErfcParameters, unpack_for<plan_inplace_erfc>};
constexpr Parameter aclnnInplaceErfinvParameters[] = {
    {"selfRef", Parameter::kTensor, false, Access::kReadWrite},
};
extern constinit const Operator aclnnInplaceErfinv{"aclnnInplaceErfinv", aclnnInplaceErfinvParameters, unpack_for<plan_inplace_erfinv>};
constexpr Parameter aclnnInplaceExpParameters[] = {
    {"selfRef", Parameter::kTensor, false, Access::kReadWrite},
};
extern constinit const Operator aclnnInplaceExp{"aclnnInplaceExp", aclnnInplaceExpParameters, unpack_for<plan_inplace_exp>};
constexpr Parameter aclnnInplaceExp2Parameters[] = {
    {"selfRef", Parameter::kTensor, false, Access::kReadWrite},
};
extern constinit const Operator aclnnInplaceExp2{"aclnnInplaceExp2", aclnnInplaceExp2Parameters, unpack_for<plan_inplace_exp2>};
constexpr Parameter aclnnInplaceExpm1Parameters[] = {
    {"selfRef", Parameter::kTensor, false, Access::kReadWrite},
};
extern constinit const Operator aclnnInplaceExpm1{"aclnnInplaceExpm1", aclnnInplaceExpm1Parameters, unpack_for<plan_inplace_expm1>};
constexpr Parameter aclnnInplaceFillTensorParameters[] = {
    {"selfRef", Parameter::kTensor, false, Access::kWrite},
    {"value", Parameter::kTensor, false, Access::kRead},
};
extern constinit const Operator aclnnInplaceFillTensor{"aclnnInplaceFillTensor", aclnnInplaceFillTensorParameters, unpack_for<plan_inplace_fill_tensor>};
constexpr Parameter aclnnInplaceFloorParameters[] = {
    {"selfRef", Parameter::kTensor, false, Access::kReadWrite},
};
extern constinit const Operator aclnnInplaceFloor{"aclnnInplaceFloor", aclnnInplaceFloorParameters, unpack_for<plan_inplace_floor>};
constexpr Parameter aclnnInplaceFloorDivideParameters[] = {
    {"selfRef", Parameter::kTensor, false, Access::kReadWrite},
    {"other", Parameter::kTensor, false, Access::kRead},
};
extern constinit const Operator aclnnInplaceFloorDivide{"aclnnInplaceFloorDivide", aclnnInplaceFloorDivideParameters, unpack_for<plan_inplace_floor_divide>};
constexpr Parameter aclnnInplaceFloorDividesParameters[] = {
    {"selfRef", Parameter::kTensor, false, Access::kReadWrite},
    {"other", Parameter::kScalar, false, Access::kRead},
};
extern constinit const Operator aclnnInplaceFloorDivides{"aclnnInplaceFloorDivides", aclnnInplaceFloorDividesParameters, unpack_for<plan_inplace_floor_divides>};
constexpr Parameter aclnnInplaceFmodScalarParameters[] = {
    {"selfRef", Parameter::kTensor, false, Access::kReadWrite},
    {"other", Parameter::kScalar, false, Access::kRead},
};
extern constinit const Operator aclnnInplaceFmodScalar{"aclnnInplaceFmodScalar", aclnnInplaceFmodScalarParameters, unpack_for<plan_inplace_fmod_scalar>};
constexpr Parameter aclnnInplaceFmodTensorParameters[] = {
    {"selfRef", Parameter::kTensor, false, Access::kReadWrite},
    {"other", Parameter::kTensor, false, Access::kRead},
};
extern constinit const Operator aclnnInplaceFmodTensor{"aclnnInplaceFmodTensor", aclnnInplaceFmodTensorParameters, unpack_for<plan_inplace_fmod_tensor>};
constexpr Parameter aclnnInplaceFracParameters[] = {
    {"selfRef", Parameter::kTensor, false, Access::kReadWrite},
};
extern constinit const Operator aclnnInplaceFrac{"aclnnInplaceFrac", aclnnInplaceFracParameters, unpack_for<plan_inplace_frac>};
constexpr Parameter aclnnInplaceGeScalarParameters[] = {
    {"selfRef", Parameter::kTensor, false, Access::kReadWrite},
    {"other", Parameter::kScalar, false, Access::kRead},
};
extern constinit const Operator aclnnInplaceGeScalar{"aclnnInplaceGeScalar", aclnnInplaceGeScalarParameters, unpack_for<plan_inplace_ge_scalar>};
constexpr Parameter aclnnInplaceGeTensorParameters[] = {
    {"selfRef", Parameter::kTensor, false, Access::kReadWrite},
    {"other", Parameter::kTensor, false, Access::kRead},
};
extern constinit const Operator aclnnInplaceGeTensor{"aclnnInplaceGeTensor", aclnnInplaceGeTensorParameters, unpack_for<plan_inplace_ge_tensor>};
constexpr Parameter aclnnInplaceGtScalarParameters[] = {
    {"selfRef", Parameter::kTensor, false, Access::kReadWrite},
    {"other", Parameter::kScalar, false, Access::kRead},
};
extern constinit const Operator aclnnInplaceGtScalar{"aclnnInplaceGtScalar", aclnnInplaceGtScalarParameters, unpack_for<plan_inplace_gt_scalar>};
constexpr Parameter aclnnInplaceGtTensorParameters[] = {
    {"selfRef", Parameter::kTensor, false, Access::kReadWrite},
    {"other", Parameter::kTensor, false, Access::kRead},
};
extern constinit const Operator aclnnInplaceGtTensor{"aclnnInplaceGtTensor", aclnnInplaceGtTensorParameters, unpack_for<plan_inplace_gt_tensor>};
constexpr Parameter aclnnInplaceHardsigmoidParameters[] = {
    {"selfRef", Parameter::kTensor, false, Access::kReadWrite},
};
extern constinit const Operator aclnnInplaceHardsigmoid{"aclnnInplaceHardsigmoid", aclnnInplaceHardsigmoidParameters, unpack_for<plan_inplace_hardsigmoid>};
constexpr Parameter aclnnInplaceHardswishParameters[] = {
    {"selfRef", Parameter::kTensor, false, Access::kReadWrite},
};
extern constinit const Operator aclnnInplaceHardswish{"aclnnInplaceHardswish", aclnnInplaceHardswishParameters, unpack_for<plan_inplace_hardswish>};
constexpr Parameter aclnnInplaceHardtanhParameters[] = {
    {"selfRef", Parameter::kTensor, false, Access::kReadWrite},
    {"min", Parameter::kScalar, false, Access::kRead},
    {"max", Parameter::kScalar, false, Access::kRead},
};
extern constinit const Operator aclnnInplaceHardtanh{"aclnnInplaceHardtanh", aclnnInplaceHardtanhParameters, unpack_for<plan_inplace_hardtanh>};
constexpr Parameter aclnnInplaceLeScalarParameters[] = {
    {"selfRef", Parameter::kTensor, false, Access::kReadWrite},
    {"other", Parameter::kScalar, false, Access::kRead},
};
extern constinit const Operator aclnnInplaceLeScalar{"aclnnInplaceLeScalar", aclnnInplaceLeScalarParameters, unpack_for<plan_inplace_le_scalar>};
constexpr Parameter aclnnInplaceLeTensorParameters[] = {
    {"selfRef", Parameter::kTensor, false, Access::kReadWrite},
    {"other", Parameter::kTensor, false, Access::kRead},
};
extern constinit const Operator aclnnInplaceLeTensor{"aclnnInplaceLeTensor", aclnnInplaceLeTensorParameters, unpack_for<plan_inplace_le_tensor>};
constexpr Parameter aclnnInplaceLeakyReluParameters[] = {
    {"selfRef", Parameter::kTensor, false, Access::kReadWrite},
    {"negativeSlope", Parameter::kScalar, false, Access::kRead},
};
extern constinit const Operator aclnnInplaceLeakyRelu{"aclnnInplaceLeakyRelu", aclnnInplaceLeakyReluParameters, unpack_for<plan_inplace_leaky_relu>};
constexpr Parameter aclnnInplaceLerpParameters[] = {
    {"selfRef", Parameter::kTensor, false, Access::kReadWrite},
    {"end", Parameter::kTensor, false, Access::kRead},
    {"weight", Parameter::kTensor, false, Access::kRead},
};
extern constinit const Operator aclnnInplaceLerp{"aclnnInplaceLerp", aclnnInplaceLerpParameters, unpack_for<plan_inplace_lerp>};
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
constexpr Parameter aclnnInplaceLog10Parameters[] = {
    {"selfRef", Parameter::kTensor, false, Access::kReadWrite},
};
extern constinit const Operator aclnnInplaceLog10{"aclnnInplaceLog10", aclnnInplaceLog10Parameters, unpack_for<plan_inplace_log10>};
constexpr Parameter aclnnInplaceLog1pParameters[] = {
    {"selfRef", Parameter::kTensor, false, Access::kReadWrite},
};
extern constinit const Operator aclnnInplaceLog1p{"aclnnInplaceLog1p", aclnnInplaceLog1pParameters, unpack_for<plan_inplace_log1p>};
constexpr Parameter aclnnInplaceLog2Parameters[] = {
    {"selfRef", Parameter::kTensor, false, Access::kReadWrite},
};
extern constinit const Operator aclnnInplaceLog2{"aclnnInplaceLog2", aclnnInplaceLog2Parameters, unpack_for<plan_inplace_log2>};
constexpr Parameter aclnnInplaceLogicalAndParameters[] = {
    {"selfRef", Parameter::kTensor, false, Access::kReadWrite},
    {"other", Parameter::kTensor, false, Access::kRead},
};
extern constinit const Operator aclnnInplaceLogicalAnd{"aclnnInplaceLogicalAnd", aclnnInplaceLogicalAndParameters, unpack_for<plan_inplace_logical_and>};
constexpr Parameter aclnnInplaceLogicalNotParameters[] = {
    {"selfRef", Parameter::kTensor, false, Access::kReadWrite},
};
extern constinit const Operator aclnnInplaceLogicalNot{"aclnnInplaceLogicalNot", aclnnInplaceLogicalNotParameters, unpack_for<plan_inplace_logical_not>};
constexpr Parameter aclnnInplaceLogicalOrParameters[] = {
    {"selfRef", Parameter::kTensor, false, Access::kReadWrite},
    {"other", Parameter::kTensor, false, Access::kRead},
};
extern constinit const Operator aclnnInplaceLogicalOr{"aclnnInplaceLogicalOr", aclnnInplaceLogicalOrParameters, unpack_for<plan_inplace_logical_or>};
constexpr Parameter aclnnInplaceLtScalarParameters[] = {
    {"selfRef", Parameter::kTensor, false, Access::kReadWrite},
    {"other", Parameter::kScalar, false, Access::kRead},
};
extern constinit const Operator aclnnInplaceLtScalar{"aclnnInplaceLtScalar", aclnnInplaceLtScalarParameters, unpack_for<plan_inplace_lt_scalar>};
constexpr Parameter aclnnInplaceLtTensorParameters[] = {
    {"selfRef", Parameter::kTensor, false, Access::kReadWrite},
    {"other", Parameter::kTensor, false, Access::kRead},
};
extern constinit const Operator aclnnInplaceLtTensor{"aclnnInplaceLtTensor", aclnnInplaceLtTensorParameters, unpack_for<plan_inplace_lt_tensor>};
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
constexpr Parameter aclnnInplaceMishParameters[] = {
    {"selfRef", Parameter::kTensor, false, Access::kReadWrite},
};
extern constinit const Operator aclnnInplaceMish{"aclnnInplaceMish", aclnnInplaceMishParameters, unpack_for<plan_inplace_mish>};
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
constexpr Parameter aclnnInplaceNanToNumParameters[] = {
    {"selfRef", Parameter::kTensor, false, Access::kReadWrite},
    {"nan", Parameter::kReal, false, Access::kRead},
    {"posinf", Parameter::kReal, false, Access::kRead},
    {"neginf", Parameter::kReal, false, Access::kRead},
};
extern constinit const Operator aclnnInplaceNanToNum{"aclnnInplaceNanToNum", aclnnInplaceNanToNumParameters, unpack_for<plan_inplace_nan_to_num>};
constexpr Parameter aclnnInplaceNeScalarParameters[] = {
    {"selfRef", Parameter::kTensor, false, Access::kReadWrite},
    {"other", Parameter::kScalar, false, Access::kRead},
};
extern constinit const Operator aclnnInplaceNeScalar{"aclnnInplaceNeScalar", aclnnInplaceNeScalarParameters, unpack_for<plan_inplace_ne_scalar>};
constexpr Parameter aclnnInplaceNeTensorParameters[] = {
    {"selfRef", Parameter::kTensor, false, Access::kReadWrite},
    {"other", Parameter::kTensor, false, Access::kRead},
};
extern constinit const Operator aclnnInplaceNeTensor{"aclnnInplaceNeTensor", aclnnInplaceNeTensorParameters, unpack_for<plan_inplace_ne_tensor>};
constexpr Parameter aclnnInplacePowTensorScalarParameters[] = {
    {"selfRef", Parameter::kTensor, false, Access::kReadWrite},
    {"exponent", Parameter::kScalar, false, Access::kRead},
};
extern constinit const Operator aclnnInplacePowTensorScalar{"aclnnInplacePowTensorScalar", aclnnInplacePowTensorScalarParameters, unpack_for<plan_inplace_pow_tensor_scalar>};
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
constexpr Parameter aclnnInplaceRemainderTensorScalarParameters[] = {
    {"selfRef", Parameter::kTensor, false, Access::kReadWrite},
    {"other", Parameter::kScalar, false, Access::kRead},
};
extern constinit const Operator aclnnInplaceRemainderTensorScalar{"aclnnInplaceRemainderTensorScalar", aclnnInplaceRemainderTensorScalarParameters, unpack_for<plan_inplace_remainder_tensor_scalar>};
constexpr Parameter aclnnInplaceRemainderTensorTensorParameters[] = {
    {"selfRef", Parameter::kTensor, false, Access::kReadWrite},
    {"other", Parameter::kTensor, false, Access::kRead},
};
extern constinit const Operator aclnnInplaceRemainderTensorTensor{"aclnnInplaceRemainderTensorTensor", aclnnInplaceRemainderTensorTensorParameters, unpack_for<plan_inplace_remainder_tensor_tensor>};
constexpr Parameter aclnnInplaceRoundParameters[] = {
    {"selfRef", Parameter::kTensor, false, Access::kReadWrite},
};
extern constinit const Operator aclnnInplaceRound{"aclnnInplaceRound", aclnnInplaceRoundParameters, unpack_for<plan_inplace_round>};
constexpr Parameter aclnnInplaceRoundDecimalsParameters[] = {
    {"selfRef", Parameter::kTensor, false, Access::kReadWrite},
    {"decimals", Parameter::kInteger, false, Access::kRead},
};
extern constinit const Operator aclnnInplaceRoundDecimals{"aclnnInplaceRoundDecimals", aclnnInplaceRoundDecimalsParameters, unpack_for<plan_inplace_round_decimals>};
constexpr Parameter aclnnInplaceRsqrtParameters[] = {
    {"selfRef", Parameter::kTensor, false, Access::kReadWrite},
};
extern constinit const Operator aclnnInplaceRsqrt{"aclnnInplaceRsqrt", aclnnInplaceRsqrtParameters, unpack_for<plan_inplace_rsqrt>};
constexpr Parameter aclnnInplaceSigmoidParameters[] = {
    {"selfRef", Parameter::kTensor, false, Access::kReadWrite},
};
extern constinit const Operator aclnnInplaceSigmoid{"aclnnInplaceSigmoid", aclnnInplaceSigmoidParameters, unpack_for<plan_inplace_sigmoid>};
constexpr Parameter aclnnInplaceSinParameters[] = {
    {"selfRef", Parameter::kTensor, false, Access::kReadWrite},
};
extern constinit const Operator aclnnInplaceSin{"aclnnInplaceSin", aclnnInplaceSinParameters, unpack_for<plan_inplace_sin>};
constexpr Parameter aclnnInplaceSincParameters[] = {
    {"selfRef", Parameter::kTensor, false, Access::kReadWrite},
};
extern constinit const Operator aclnnInplaceSinc{"aclnnInplaceSinc", aclnnInplaceSincParameters, unpack_for<plan_inplace_sinc>};
constexpr Parameter aclnnInplaceSinhParameters[] = {
    {"selfRef", Parameter::kTensor, false, Access::kReadWrite},
};
extern constinit const Operator aclnnInplaceSinh{"aclnnInplaceSinh", aclnnInplaceSinhParameters, unpack_for<plan_inplace_sinh>};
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
constexpr Parameter aclnnInplaceTanhParameters[] = {
    {"selfRef", Parameter::kTensor, false, Access::kReadWrite},
};
extern constinit const Operator aclnnInplaceTanh{"aclnnInplaceTanh", aclnnInplaceTanhParameters, unpack_for<plan_inplace_tanh>};
constexpr Parameter aclnnInplaceThresholdParameters[] = {
    {"selfRef", Parameter::kTensor, false, Access::kReadWrite},
    {"threshold", Parameter::kScalar, false, Access::kRead},
    {"value", Parameter::kScalar, false, Access::kRead},
};
extern constinit const Operator aclnnInplaceThreshold{"aclnnInplaceThreshold", aclnnInplaceThresholdParameters, unpack_for<plan_inplace_threshold>};
constexpr Parameter aclnnInplaceTruncParameters[] = {
    {"selfRef", Parameter::kTensor, false, Access::kReadWrite},
};
extern constinit const Operator aclnnInplaceTrunc{"aclnnInplaceTrunc", aclnnInplaceTruncParameters, unpack_for<plan_inplace_trunc>};
constexpr Parameter aclnnInplaceXLogYScalarOtherParameters[] = {
    {"selfRef", Parameter::kTensor, false, Access::kReadWrite},
    {"other", Parameter::kScalar, false, Access::kRead},
};
extern constinit const Operator aclnnInplaceXLogYScalarOther{"aclnnInplaceXLogYScalarOther", aclnnInplaceXLogYScalarOtherParameters, unpack_for<plan_inplace_x_log_y_scalar_other>};
constexpr Parameter aclnnIsCloseParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"other", Parameter::kTensor, false, Access::kRead},
    {"rtol", Parameter::kReal, false, Access::kRead},
    {"atol", Parameter::kReal, false, Access::kRead},
    {"equalNan", Parameter::kInteger, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnIsClose{"aclnnIsClose", aclnnIsCloseParameters, unpack_for<plan_is_close>};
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
constexpr Parameter aclnnLeakyReluBackwardParameters[] = {
    {"gradOutput", Parameter::kTensor, false, Access::kRead},
    {"self", Parameter::kTensor, false, Access::kRead},
    {"negativeSlope", Parameter::kScalar, false, Access::kRead},
    {"selfIsResult", Parameter::kInteger, false, Access::kRead},
    {"gradInput", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnLeakyReluBackward{"aclnnLeakyReluBackward", aclnnLeakyReluBackwardParameters, unpack_for<plan_leaky_relu_backward>};
constexpr Parameter aclnnLeftShiftParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"other", Parameter::kTensor, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnLeftShift{"aclnnLeftShift", aclnnLeftShiftParameters, unpack_for<plan_left_shift>};
constexpr Parameter aclnnLeftShiftsParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"other", Parameter::kScalar, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnLeftShifts{"aclnnLeftShifts", aclnnLeftShiftsParameters, unpack_for<plan_left_shifts>};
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
constexpr Parameter aclnnLessScalarParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"other", Parameter::kScalar, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnLessScalar{"aclnnLessScalar", aclnnLessScalarParameters, unpack_for<plan_less_scalar>};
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
constexpr Parameter aclnnLogSigmoidParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnLogSigmoid{"aclnnLogSigmoid", aclnnLogSigmoidParameters, unpack_for<plan_log_sigmoid>};
constexpr Parameter aclnnLogSigmoidBackwardParameters[] = {
    {"gradOutput", Parameter::kTensor, false, Access::kRead},
    {"self", Parameter::kTensor, false, Access::kRead},
    {"buffer", Parameter::kTensor, true, Access::kRead},
    {"gradInput", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnLogSigmoidBackward{"aclnnLogSigmoidBackward", aclnnLogSigmoidBackwardParameters, unpack_for<plan_log_sigmoid_backward>};
constexpr Parameter aclnnLogSigmoidForwardParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
    {"buffer", Parameter::kTensor, true, Access::kRead},
};
extern constinit const Operator aclnnLogSigmoidForward{"aclnnLogSigmoidForward", aclnnLogSigmoidForwardParameters, unpack_for<plan_log_sigmoid_forward>};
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
constexpr Parameter aclnnLogitParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"eps", Parameter::kReal, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnLogit{"aclnnLogit", aclnnLogitParameters, unpack_for<plan_logit>};
constexpr Parameter aclnnLogitGradParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"gradOutput", Parameter::kTensor, false, Access::kRead},
    {"eps", Parameter::kReal, false, Access::kRead},
    {"gradInput", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnLogitGrad{"aclnnLogitGrad", aclnnLogitGradParameters, unpack_for<plan_logit_grad>};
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
constexpr Parameter aclnnMaskedScaleParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"mask", Parameter::kTensor, false, Access::kRead},
    {"scale", Parameter::kReal, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnMaskedScale{"aclnnMaskedScale", aclnnMaskedScaleParameters, unpack_for<plan_masked_scale>};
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
constexpr Parameter aclnnMishParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnMish{"aclnnMish", aclnnMishParameters, unpack_for<plan_mish>};
constexpr Parameter aclnnMishBackwardParameters[] = {
    {"gradOutput", Parameter::kTensor, false, Access::kRead},
    {"self", Parameter::kTensor, false, Access::kRead},
    {"gradInput", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnMishBackward{"aclnnMishBackward", aclnnMishBackwardParameters, unpack_for<plan_mish_backward>};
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
constexpr Parameter aclnnPolarParameters[] = {
    {"abs", Parameter::kTensor, false, Access::kRead},
    {"angle", Parameter::kTensor, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnPolar{"aclnnPolar", aclnnPolarParameters, unpack_for<plan_polar>};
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
constexpr Parameter aclnnPreluParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"weight", Parameter::kTensor, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnPrelu{"aclnnPrelu", aclnnPreluParameters, unpack_for<plan_prelu>};
constexpr Parameter aclnnPreluBackwardParameters[] = {
    {"gradOutput", Parameter::kTensor, false, Access::kRead},
    {"self", Parameter::kTensor, false, Access::kRead},
    {"weight", Parameter::kTensor, false, Access::kRead},
    {"gradInput", Parameter::kTensor, false, Access::kWrite},
    {"gradWeight", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnPreluBackward{"aclnnPreluBackward", aclnnPreluBackwardParameters, unpack_for<plan_prelu_backward>};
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
constexpr Parameter aclnnRemainderScalarTensorParameters[] = {
    {"self", Parameter::kScalar, false, Access::kRead},
    {"other", Parameter::kTensor, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnRemainderScalarTensor{"aclnnRemainderScalarTensor", aclnnRemainderScalarTensorParameters, unpack_for<plan_remainder_scalar_tensor>};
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
constexpr Parameter aclnnRightShiftParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"other", Parameter::kTensor, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnRightShift{"aclnnRightShift", aclnnRightShiftParameters, unpack_for<plan_right_shift>};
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
constexpr Parameter aclnnRsubParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"other", Parameter::kTensor, false, Access::kRead},
    {"alpha", Parameter::kScalar, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnRsub{"aclnnRsub", aclnnRsubParameters, unpack_for<plan_rsub>};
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
constexpr Parameter aclnnSigmoidBackwardParameters[] = {
    {"gradOutput", Parameter::kTensor, false, Access::kRead},
    {"output", Parameter::kTensor, false, Access::kRead},
    {"gradInput", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnSigmoidBackward{"aclnnSigmoidBackward", aclnnSigmoidBackwardParameters, unpack_for<plan_sigmoid_backward>};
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
constexpr Parameter aclnnSoftplusBackwardParameters[] = {
    {"gradOutput", Parameter::kTensor, false, Access::kRead},
    {"self", Parameter::kTensor, false, Access::kRead},
    {"beta", Parameter::kScalar, false, Access::kRead},
    {"threshold", Parameter::kScalar, false, Access::kRead},
    {"gradInput", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnSoftplusBackward{"aclnnSoftplusBackward", aclnnSoftplusBackwardParameters, unpack_for<plan_softplus_backward>};
constexpr Parameter aclnnSoftshrinkParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"lambd", Parameter::kScalar, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnSoftshrink{"aclnnSoftshrink", aclnnSoftshrinkParameters, unpack_for<plan_softshrink>};
constexpr Parameter aclnnSoftshrinkBackwardParameters[] = {
    {"gradOutput", Parameter::kTensor, false, Access::kRead},
    {"self", Parameter::kTensor, false, Access::kRead},
    {"lambd", Parameter::kScalar, false, Access::kRead},
    {"gradInput", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnSoftshrinkBackward{"aclnnSoftshrinkBackward", aclnnSoftshrinkBackwardParameters, unpack_for<plan_softshrink_backward>};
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
constexpr Parameter aclnnSwiGluGradParameters[] = {
    {"gradOutput", Parameter::kTensor, false, Access::kRead},
    {"x", Parameter::kTensor, false, Access::kRead},
    {"dim", Parameter::kInteger, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnSwiGluGrad{"aclnnSwiGluGrad", aclnnSwiGluGradParameters, unpack_for<plan_swi_glu_grad>};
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
constexpr Parameter aclnnXLogYScalarOtherParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"other", Parameter::kScalar, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnXLogYScalarOther{"aclnnXLogYScalarOther", aclnnXLogYScalarOtherParameters, unpack_for<plan_x_log_y_scalar_other>};
constexpr Parameter aclnnXLogYScalarSelfParameters[] = {
    {"self", Parameter::kScalar, false, Access::kRead},
    {"other", Parameter::kTensor, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnXLogYScalarSelf{"aclnnXLogYScalarSelf", aclnnXLogYScalarSelfParameters, unpack_for<plan_x_log_y_scalar_self>};
constexpr Parameter aclnnXLogYTensorParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"other", Parameter::kTensor, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnXLogYTensor{"aclnnXLogYTensor", aclnnXLogYTensorParameters, unpack_for<plan_x_log_y_tensor>};

}  // namespace registered

}  // namespace acl_shim::ops
