// Written by api/generate.py from the tables in api/. Do not edit.
#pragma once

#include "acl_shim/ops/operator_plan.h"

namespace acl_shim::ops {

// aclnnAbs: out = abs(self)
void plan_abs(OperatorPlan& plan, const Tensor& self, const Tensor& out);

// aclnnAcos: torch.acos
void plan_acos(OperatorPlan& plan, const Tensor& self, const Tensor& out);

// aclnnAcosh: torch.acosh
void plan_acosh(OperatorPlan& plan, const Tensor& self, const Tensor& out);

// aclnnAdd: out = self + alpha * other
void plan_add(OperatorPlan& plan, const Tensor& self, const Tensor& other, const Scalar& alpha,
              const Tensor& out);

// aclnnAddRelu: out = max(self + alpha * other, 0)
void plan_add_relu(OperatorPlan& plan, const Tensor& self, const Tensor& other, const Scalar& alpha,
                   const Tensor& out);

// aclnnAddV3: out = self + alpha * other, where self is a scalar
void plan_add_v3(OperatorPlan& plan, const Scalar& self, const Tensor& other, const Scalar& alpha,
                 const Tensor& out);

// aclnnAddcdiv: torch.addcdiv
void plan_addcdiv(OperatorPlan& plan, const Tensor& self, const Tensor& tensor1,
                  const Tensor& tensor2, const Scalar& value, const Tensor& out);

// aclnnAddcmul: torch.addcmul
void plan_addcmul(OperatorPlan& plan, const Tensor& self, const Tensor& tensor1,
                  const Tensor& tensor2, const Scalar& value, const Tensor& out);

// aclnnAdds: out = self + alpha * other, with a scalar
void plan_adds(OperatorPlan& plan, const Tensor& self, const Scalar& other, const Scalar& alpha,
               const Tensor& out);

// aclnnAmpUpdateScale: torch.amp.GradScaler.update
void plan_amp_update_scale(OperatorPlan& plan, const Tensor& scale, const Tensor& growthTracker,
                           const Tensor& foundInf, double growthFactor, double backoffFactor,
                           int64_t growthInterval, const Tensor& scaleOut,
                           const Tensor& growthTrackerOut);

// aclnnAngleV2: torch.angle
void plan_angle_v2(OperatorPlan& plan, const Tensor& self, const Tensor& out);

// aclnnApplyAdamWV2: one step of torch.optim.AdamW; step counts those already done
void plan_apply_adam_w_v2(OperatorPlan& plan, const Tensor& param, const Tensor& expAvg,
                          const Tensor& expAvgSq, const Tensor* maxExpAvgSq, const Tensor& grad,
                          const Tensor& step, float lr, float beta1, float beta2, float weightDecay,
                          float eps, bool amsgrad, bool maximize);

// aclnnAsin: torch.asin
void plan_asin(OperatorPlan& plan, const Tensor& self, const Tensor& out);

// aclnnAsinh: torch.asinh
void plan_asinh(OperatorPlan& plan, const Tensor& self, const Tensor& out);

// aclnnAtan: torch.atan
void plan_atan(OperatorPlan& plan, const Tensor& self, const Tensor& out);

// aclnnAtan2: torch.atan2
void plan_atan2(OperatorPlan& plan, const Tensor& self, const Tensor& other, const Tensor& out);

// aclnnAtanh: torch.atanh
void plan_atanh(OperatorPlan& plan, const Tensor& self, const Tensor& out);

// aclnnBitwiseAndScalar: torch.bitwise_and, with a scalar
void plan_bitwise_and_scalar(OperatorPlan& plan, const Tensor& self, const Scalar& other,
                             const Tensor& out);

// aclnnBitwiseAndTensor: torch.bitwise_and
void plan_bitwise_and_tensor(OperatorPlan& plan, const Tensor& self, const Tensor& other,
                             const Tensor& out);

// aclnnBitwiseNot: torch.bitwise_not
void plan_bitwise_not(OperatorPlan& plan, const Tensor& self, const Tensor& out);

// aclnnBitwiseOrScalar: torch.bitwise_or, with a scalar
void plan_bitwise_or_scalar(OperatorPlan& plan, const Tensor& self, const Scalar& other,
                            const Tensor& out);

// aclnnBitwiseOrTensor: torch.bitwise_or
void plan_bitwise_or_tensor(OperatorPlan& plan, const Tensor& self, const Tensor& other,
                            const Tensor& out);

// aclnnBitwiseXorScalar: torch.bitwise_xor, with a scalar
void plan_bitwise_xor_scalar(OperatorPlan& plan, const Tensor& self, const Scalar& other,
                             const Tensor& out);

// aclnnBitwiseXorTensor: torch.bitwise_xor
void plan_bitwise_xor_tensor(OperatorPlan& plan, const Tensor& self, const Tensor& other,
                             const Tensor& out);

// aclnnCeil: torch.ceil
void plan_ceil(OperatorPlan& plan, const Tensor& self, const Tensor& out);

// aclnnCelu: torch.celu
void plan_celu(OperatorPlan& plan, const Tensor& self, const Scalar& alpha, const Tensor& out);

// aclnnClamp: torch.clamp
void plan_clamp(OperatorPlan& plan, const Tensor& self, const Scalar* min, const Scalar* max,
                const Tensor& out);

// aclnnClampMax: torch.clamp_max, with a scalar
void plan_clamp_max(OperatorPlan& plan, const Tensor& self, const Scalar& max, const Tensor& out);

// aclnnClampMaxTensor: torch.clamp_max
void plan_clamp_max_tensor(OperatorPlan& plan, const Tensor& self, const Tensor& max,
                           const Tensor& out);

// aclnnClampMin: torch.clamp_min, with a scalar
void plan_clamp_min(OperatorPlan& plan, const Tensor& self, const Scalar& min, const Tensor& out);

// aclnnClampMinTensor: torch.clamp_min
void plan_clamp_min_tensor(OperatorPlan& plan, const Tensor& self, const Tensor& min,
                           const Tensor& out);

// aclnnClampTensor: torch.clamp
void plan_clamp_tensor(OperatorPlan& plan, const Tensor& self, const Tensor* min, const Tensor* max,
                       const Tensor& out);

// aclnnComplex: torch.complex
void plan_complex(OperatorPlan& plan, const Tensor& real, const Tensor& imag, const Tensor& out);

// aclnnCos: out = cos(self)
void plan_cos(OperatorPlan& plan, const Tensor& self, const Tensor& out);

// aclnnCosh: torch.cosh
void plan_cosh(OperatorPlan& plan, const Tensor& self, const Tensor& out);

// aclnnDiv: out = self / other
void plan_div(OperatorPlan& plan, const Tensor& self, const Tensor& other, const Tensor& out);

// aclnnDivMod: torch.div; mode is 0 for no rounding, 1 for trunc and 2 for floor
void plan_div_mod(OperatorPlan& plan, const Tensor& self, const Tensor& other, int mode,
                  const Tensor& out);

// aclnnDivMods: torch.div; mode is 0 for no rounding, 1 for trunc and 2 for floor, with a scalar
void plan_div_mods(OperatorPlan& plan, const Tensor& self, const Scalar& other, int mode,
                   const Tensor& out);

// aclnnDivs: out = self / other, with a scalar
void plan_divs(OperatorPlan& plan, const Tensor& self, const Scalar& other, const Tensor& out);

// aclnnElu: out = scale * (self > 0 ? self : alpha * (exp(self * inputScale) - 1))
void plan_elu(OperatorPlan& plan, const Tensor& self, const Scalar& alpha, const Scalar& scale,
              const Scalar& inputScale, const Tensor& out);

// aclnnEluBackward: the gradient of aclnnElu, from its input or its result
void plan_elu_backward(OperatorPlan& plan, const Tensor& gradOutput, const Scalar& alpha,
                       const Scalar& scale, const Scalar& inputScale, bool isResult,
                       const Tensor& selfOrResult, const Tensor& gradInput);

// aclnnEqScalar: out = self == other, with a scalar
void plan_eq_scalar(OperatorPlan& plan, const Tensor& self, const Scalar& other, const Tensor& out);

// aclnnEqTensor: out = self == other
void plan_eq_tensor(OperatorPlan& plan, const Tensor& self, const Tensor& other, const Tensor& out);

// aclnnErf: torch.erf
void plan_erf(OperatorPlan& plan, const Tensor& self, const Tensor& out);

// aclnnErfc: torch.erfc
void plan_erfc(OperatorPlan& plan, const Tensor& self, const Tensor& out);

// aclnnErfinv: torch.erfinv
void plan_erfinv(OperatorPlan& plan, const Tensor& self, const Tensor& out);

// aclnnExp: out = exp(self)
void plan_exp(OperatorPlan& plan, const Tensor& self, const Tensor& out);

// aclnnExp2: torch.exp2
void plan_exp2(OperatorPlan& plan, const Tensor& self, const Tensor& out);

// aclnnExpm1: torch.expm1
void plan_expm1(OperatorPlan& plan, const Tensor& self, const Tensor& out);

// aclnnFloor: torch.floor
void plan_floor(OperatorPlan& plan, const Tensor& self, const Tensor& out);

// aclnnFloorDivide: torch.floor_divide
void plan_floor_divide(OperatorPlan& plan, const Tensor& self, const Tensor& other,
                       const Tensor& out);

// aclnnFloorDivides: torch.floor_divide, with a scalar
void plan_floor_divides(OperatorPlan& plan, const Tensor& self, const Scalar& other,
                        const Tensor& out);

// aclnnFmodScalar: torch.fmod, with a scalar
void plan_fmod_scalar(OperatorPlan& plan, const Tensor& self, const Scalar& other,
                      const Tensor& out);

// aclnnFmodTensor: torch.fmod
void plan_fmod_tensor(OperatorPlan& plan, const Tensor& self, const Tensor& other,
                      const Tensor& out);

// aclnnForeachAbs: out[i] = aclnnAbs(x[i])
void plan_foreach_abs(OperatorPlan& plan, TensorList x, TensorList out);

// aclnnForeachAcos: out[i] = aclnnAcos(x[i])
void plan_foreach_acos(OperatorPlan& plan, TensorList x, TensorList out);

// aclnnForeachAddList: out[i] = x1[i] + alpha * x2[i]
void plan_foreach_add_list(OperatorPlan& plan, TensorList x1, TensorList x2, const Tensor& alpha,
                           TensorList out);

// aclnnForeachAddListV2: out[i] = aclnnAdd(x1[i], x2[i], alpha)
void plan_foreach_add_list_v2(OperatorPlan& plan, TensorList x1, TensorList x2, const Scalar& alpha,
                              TensorList out);

// aclnnForeachAddScalar: out[i] = aclnnAdd(x[i], scalar, 1)
void plan_foreach_add_scalar(OperatorPlan& plan, TensorList x, const Tensor& scalar,
                             TensorList out);

// aclnnForeachAddScalarList: out[i] = aclnnAdds(x[i], scalars[i], 1)
void plan_foreach_add_scalar_list(OperatorPlan& plan, TensorList x, ScalarList scalars,
                                  TensorList out);

// aclnnForeachAddScalarV2: out[i] = aclnnAdds(x[i], scalar, 1)
void plan_foreach_add_scalar_v2(OperatorPlan& plan, TensorList x, const Scalar& scalar,
                                TensorList out);

// aclnnForeachAddcdivScalar: out[i] = x1[i] + scalar * x2[i] / x3[i]
void plan_foreach_addcdiv_scalar(OperatorPlan& plan, TensorList x1, TensorList x2, TensorList x3,
                                 const Tensor& scalar, TensorList out);

// aclnnForeachAddcdivScalarList: out[i] = x1[i] + scalars[i] * x2[i] / x3[i]
void plan_foreach_addcdiv_scalar_list(OperatorPlan& plan, TensorList x1, TensorList x2,
                                      TensorList x3, const Tensor& scalars, TensorList out);

// aclnnForeachAddcdivScalarV2: out[i] = aclnnAddcdiv(x1[i], x2[i], x3[i], scalar)
void plan_foreach_addcdiv_scalar_v2(OperatorPlan& plan, TensorList x1, TensorList x2, TensorList x3,
                                    const Scalar& scalar, TensorList out);

// aclnnForeachAddcmulScalar: out[i] = x1[i] + scalar * x2[i] * x3[i]
void plan_foreach_addcmul_scalar(OperatorPlan& plan, TensorList x1, TensorList x2, TensorList x3,
                                 const Tensor& scalar, TensorList out);

// aclnnForeachAddcmulScalarList: out[i] = x1[i] + scalars[i] * x2[i] * x3[i]
void plan_foreach_addcmul_scalar_list(OperatorPlan& plan, TensorList x1, TensorList x2,
                                      TensorList x3, const Tensor& scalars, TensorList out);

// aclnnForeachAddcmulScalarV2: out[i] = aclnnAddcmul(x1[i], x2[i], x3[i], scalar)
void plan_foreach_addcmul_scalar_v2(OperatorPlan& plan, TensorList x1, TensorList x2, TensorList x3,
                                    const Scalar& scalar, TensorList out);

// aclnnForeachAsin: out[i] = aclnnAsin(x[i])
void plan_foreach_asin(OperatorPlan& plan, TensorList x, TensorList out);

// aclnnForeachAtan: out[i] = aclnnAtan(x[i])
void plan_foreach_atan(OperatorPlan& plan, TensorList x, TensorList out);

// aclnnForeachCopy: out[i] = x[i], converted
void plan_foreach_copy(OperatorPlan& plan, TensorList x, TensorList out);

// aclnnForeachCos: out[i] = aclnnCos(x[i])
void plan_foreach_cos(OperatorPlan& plan, TensorList x, TensorList out);

// aclnnForeachCosh: out[i] = aclnnCosh(x[i])
void plan_foreach_cosh(OperatorPlan& plan, TensorList x, TensorList out);

// aclnnForeachDivList: out[i] = aclnnDiv(x1[i], x2[i])
void plan_foreach_div_list(OperatorPlan& plan, TensorList x1, TensorList x2, TensorList out);

// aclnnForeachDivScalar: out[i] = aclnnDiv(x[i], scalar)
void plan_foreach_div_scalar(OperatorPlan& plan, TensorList x, const Tensor& scalar,
                             TensorList out);

// aclnnForeachDivScalarList: out[i] = aclnnDivs(x[i], scalars[i])
void plan_foreach_div_scalar_list(OperatorPlan& plan, TensorList x, ScalarList scalars,
                                  TensorList out);

// aclnnForeachDivScalarV2: out[i] = aclnnDivs(x[i], scalar)
void plan_foreach_div_scalar_v2(OperatorPlan& plan, TensorList x, const Scalar& scalar,
                                TensorList out);

// aclnnForeachErf: out[i] = aclnnErf(x[i])
void plan_foreach_erf(OperatorPlan& plan, TensorList x, TensorList out);

// aclnnForeachErfc: out[i] = aclnnErfc(x[i])
void plan_foreach_erfc(OperatorPlan& plan, TensorList x, TensorList out);

// aclnnForeachExp: out[i] = aclnnExp(x[i])
void plan_foreach_exp(OperatorPlan& plan, TensorList x, TensorList out);

// aclnnForeachExpm1: out[i] = aclnnExpm1(x[i])
void plan_foreach_expm1(OperatorPlan& plan, TensorList x, TensorList out);

// aclnnForeachLerpList: out[i] = aclnnLerp(x1[i], x2[i], weight[i])
void plan_foreach_lerp_list(OperatorPlan& plan, TensorList x1, TensorList x2, TensorList weight,
                            TensorList out);

// aclnnForeachLerpScalar: out[i] = aclnnLerps(x1[i], x2[i], weight)
void plan_foreach_lerp_scalar(OperatorPlan& plan, TensorList x1, TensorList x2,
                              const Scalar& weight, TensorList out);

// aclnnForeachLog: out[i] = aclnnLog(x[i])
void plan_foreach_log(OperatorPlan& plan, TensorList x, TensorList out);

// aclnnForeachLog10: out[i] = aclnnLog10(x[i])
void plan_foreach_log10(OperatorPlan& plan, TensorList x, TensorList out);

// aclnnForeachLog1p: out[i] = aclnnLog1p(x[i])
void plan_foreach_log1p(OperatorPlan& plan, TensorList x, TensorList out);

// aclnnForeachLog2: out[i] = aclnnLog2(x[i])
void plan_foreach_log2(OperatorPlan& plan, TensorList x, TensorList out);

// aclnnForeachMaximumList: out[i] = aclnnMaximum(x1[i], x2[i])
void plan_foreach_maximum_list(OperatorPlan& plan, TensorList x1, TensorList x2, TensorList out);

// aclnnForeachMaximumScalar: out[i] = aclnnClampMinTensor(x[i], scalar)
void plan_foreach_maximum_scalar(OperatorPlan& plan, TensorList x, const Tensor& scalar,
                                 TensorList out);

// aclnnForeachMaximumScalarList: out[i] = aclnnClampMin(x[i], scalars[i])
void plan_foreach_maximum_scalar_list(OperatorPlan& plan, TensorList x, ScalarList scalars,
                                      TensorList out);

// aclnnForeachMaximumScalarV2: out[i] = aclnnClampMin(x[i], scalar)
void plan_foreach_maximum_scalar_v2(OperatorPlan& plan, TensorList x, const Scalar& scalar,
                                    TensorList out);

// aclnnForeachMinimumList: out[i] = aclnnMinimum(x1[i], x2[i])
void plan_foreach_minimum_list(OperatorPlan& plan, TensorList x1, TensorList x2, TensorList out);

// aclnnForeachMinimumScalar: out[i] = aclnnClampMaxTensor(x[i], scalar)
void plan_foreach_minimum_scalar(OperatorPlan& plan, TensorList x, const Tensor& scalar,
                                 TensorList out);

// aclnnForeachMinimumScalarList: out[i] = aclnnClampMax(x[i], scalars[i])
void plan_foreach_minimum_scalar_list(OperatorPlan& plan, TensorList x, ScalarList scalars,
                                      TensorList out);

// aclnnForeachMinimumScalarV2: out[i] = aclnnClampMax(x[i], scalar)
void plan_foreach_minimum_scalar_v2(OperatorPlan& plan, TensorList x, const Scalar& scalar,
                                    TensorList out);

// aclnnForeachMulList: out[i] = aclnnMul(x1[i], x2[i])
void plan_foreach_mul_list(OperatorPlan& plan, TensorList x1, TensorList x2, TensorList out);

// aclnnForeachMulScalar: out[i] = aclnnMul(x[i], scalar)
void plan_foreach_mul_scalar(OperatorPlan& plan, TensorList x, const Tensor& scalar,
                             TensorList out);

// aclnnForeachMulScalarList: out[i] = aclnnMuls(x[i], scalars[i])
void plan_foreach_mul_scalar_list(OperatorPlan& plan, TensorList x, ScalarList scalars,
                                  TensorList out);

// aclnnForeachMulScalarV2: out[i] = aclnnMuls(x[i], scalar)
void plan_foreach_mul_scalar_v2(OperatorPlan& plan, TensorList x, const Scalar& scalar,
                                TensorList out);

// aclnnForeachNeg: out[i] = aclnnNeg(x[i])
void plan_foreach_neg(OperatorPlan& plan, TensorList x, TensorList out);

// aclnnForeachNonFiniteCheckAndUnscale: foundInf = 1 if any of grads is infinite or NaN; then grads[i] *= invScale
void plan_foreach_non_finite_check_and_unscale(OperatorPlan& plan, TensorList grads,
                                               const Tensor& foundInf, const Tensor& invScale);

// aclnnForeachNorm: out[i] = the p-norm of all of x[i]
void plan_foreach_norm(OperatorPlan& plan, TensorList x, const Scalar& p, TensorList out);

// aclnnForeachPowList: out[i] = aclnnPowTensorTensor(x1[i], x2[i])
void plan_foreach_pow_list(OperatorPlan& plan, TensorList x1, TensorList x2, TensorList out);

// aclnnForeachPowScalar: out[i] = aclnnPowTensorTensor(x[i], scalar)
void plan_foreach_pow_scalar(OperatorPlan& plan, TensorList x, const Tensor& scalar,
                             TensorList out);

// aclnnForeachPowScalarAndTensor: out[i] = aclnnPowScalarTensor(scalar, x[i])
void plan_foreach_pow_scalar_and_tensor(OperatorPlan& plan, const Scalar& scalar, TensorList x,
                                        TensorList out);

// aclnnForeachPowScalarList: out[i] = aclnnPowTensorScalar(x[i], scalars[i])
void plan_foreach_pow_scalar_list(OperatorPlan& plan, TensorList x, ScalarList scalars,
                                  TensorList out);

// aclnnForeachPowScalarV2: out[i] = aclnnPowTensorScalar(x[i], scalar)
void plan_foreach_pow_scalar_v2(OperatorPlan& plan, TensorList x, const Scalar& scalar,
                                TensorList out);

// aclnnForeachReciprocal: out[i] = aclnnReciprocal(x[i])
void plan_foreach_reciprocal(OperatorPlan& plan, TensorList x, TensorList out);

// aclnnForeachRoundOffNumber: out[i] = x[i], rounded; roundMode is 1 for round, 2 for floor, 3 for ceil, 5 for trunc and 7 for frac
void plan_foreach_round_off_number(OperatorPlan& plan, TensorList x, const Tensor& roundMode,
                                   TensorList out);

// aclnnForeachRoundOffNumberV2: out[i] = x[i], rounded; roundMode is 1 for round, 2 for floor, 3 for ceil, 5 for trunc and 7 for frac
void plan_foreach_round_off_number_v2(OperatorPlan& plan, TensorList x, const Scalar& roundMode,
                                      TensorList out);

// aclnnForeachSigmoid: out[i] = aclnnSigmoid(x[i])
void plan_foreach_sigmoid(OperatorPlan& plan, TensorList x, TensorList out);

// aclnnForeachSign: out[i] = aclnnSign(x[i])
void plan_foreach_sign(OperatorPlan& plan, TensorList x, TensorList out);

// aclnnForeachSin: out[i] = aclnnSin(x[i])
void plan_foreach_sin(OperatorPlan& plan, TensorList x, TensorList out);

// aclnnForeachSinh: out[i] = aclnnSinh(x[i])
void plan_foreach_sinh(OperatorPlan& plan, TensorList x, TensorList out);

// aclnnForeachSqrt: out[i] = aclnnSqrt(x[i])
void plan_foreach_sqrt(OperatorPlan& plan, TensorList x, TensorList out);

// aclnnForeachSubList: out[i] = x1[i] - alpha * x2[i]
void plan_foreach_sub_list(OperatorPlan& plan, TensorList x1, TensorList x2, const Tensor& alpha,
                           TensorList out);

// aclnnForeachSubListV2: out[i] = aclnnSub(x1[i], x2[i], alpha)
void plan_foreach_sub_list_v2(OperatorPlan& plan, TensorList x1, TensorList x2, const Scalar& alpha,
                              TensorList out);

// aclnnForeachSubScalar: out[i] = aclnnSub(x[i], scalar, 1)
void plan_foreach_sub_scalar(OperatorPlan& plan, TensorList x, const Tensor& scalar,
                             TensorList out);

// aclnnForeachSubScalarList: out[i] = aclnnSubs(x[i], scalars[i], 1)
void plan_foreach_sub_scalar_list(OperatorPlan& plan, TensorList x, ScalarList scalars,
                                  TensorList out);

// aclnnForeachSubScalarV2: out[i] = aclnnSubs(x[i], scalar, 1)
void plan_foreach_sub_scalar_v2(OperatorPlan& plan, TensorList x, const Scalar& scalar,
                                TensorList out);

// aclnnForeachTan: out[i] = aclnnTan(x[i])
void plan_foreach_tan(OperatorPlan& plan, TensorList x, TensorList out);

// aclnnForeachTanh: out[i] = aclnnTanh(x[i])
void plan_foreach_tanh(OperatorPlan& plan, TensorList x, TensorList out);

// aclnnForeachZeroInplace: xRef[i] = 0
void plan_foreach_zero_inplace(OperatorPlan& plan, TensorList xRef);

// aclnnFrac: torch.frac
void plan_frac(OperatorPlan& plan, const Tensor& self, const Tensor& out);

// aclnnGcd: torch.gcd
void plan_gcd(OperatorPlan& plan, const Tensor& self, const Tensor& other, const Tensor& out);

// aclnnGeGluV3: halves self along dim; outGelu = gelu(one half); out = outGelu * the other half
void plan_ge_glu_v3(OperatorPlan& plan, const Tensor& self, int64_t dim, int64_t approximate,
                    bool activateLeft, const Tensor& out, const Tensor& outGelu);

// aclnnGeScalar: out = self >= other, with a scalar
void plan_ge_scalar(OperatorPlan& plan, const Tensor& self, const Scalar& other, const Tensor& out);

// aclnnGeTensor: out = self >= other
void plan_ge_tensor(OperatorPlan& plan, const Tensor& self, const Tensor& other, const Tensor& out);

// aclnnGelu: out = self * (1 + erf(self / sqrt(2))) / 2
void plan_gelu(OperatorPlan& plan, const Tensor& self, const Tensor& out);

// aclnnGeluBackward: the gradient of aclnnGelu
void plan_gelu_backward(OperatorPlan& plan, const Tensor& gradOutput, const Tensor& self,
                        const Tensor& gradInput);

// aclnnGeluBackwardV2: the gradient of GELU; approximate is none or tanh
void plan_gelu_backward_v2(OperatorPlan& plan, const Tensor& gradOutput, const Tensor& self,
                           Text approximate, const Tensor& gradInput);

// aclnnGeluV2: GELU, by erf if approximate is 0 and by tanh if it is 1
void plan_gelu_v2(OperatorPlan& plan, const Tensor& self, int64_t approximate, const Tensor& out);

// aclnnGlu: halves self along dim; out = first half * sigmoid(second half)
void plan_glu(OperatorPlan& plan, const Tensor& self, int64_t dim, const Tensor& out);

// aclnnGluBackward: the gradient of aclnnGlu
void plan_glu_backward(OperatorPlan& plan, const Tensor& gradOutput, const Tensor& self,
                       int64_t dim, const Tensor& gradInput);

// aclnnGtScalar: out = self > other, with a scalar
void plan_gt_scalar(OperatorPlan& plan, const Tensor& self, const Scalar& other, const Tensor& out);

// aclnnGtTensor: out = self > other
void plan_gt_tensor(OperatorPlan& plan, const Tensor& self, const Tensor& other, const Tensor& out);

// aclnnHardshrink: torch.nn.functional.hardshrink
void plan_hardshrink(OperatorPlan& plan, const Tensor& self, const Scalar& lambd,
                     const Tensor& out);

// aclnnHardshrinkBackward: the gradient of aclnnHardshrink
void plan_hardshrink_backward(OperatorPlan& plan, const Tensor& gradOutput, const Tensor& self,
                              const Scalar& lambd, const Tensor& gradInput);

// aclnnHardsigmoid: out = clamp(self + 3, 0, 6) / 6
void plan_hardsigmoid(OperatorPlan& plan, const Tensor& self, const Tensor& out);

// aclnnHardsigmoidBackward: the gradient of aclnnHardsigmoid
void plan_hardsigmoid_backward(OperatorPlan& plan, const Tensor& gradOutput, const Tensor& self,
                               const Tensor& gradInput);

// aclnnHardswish: out = self * clamp(self + 3, 0, 6) / 6
void plan_hardswish(OperatorPlan& plan, const Tensor& self, const Tensor& out);

// aclnnHardswishBackward: the gradient of aclnnHardswish
void plan_hardswish_backward(OperatorPlan& plan, const Tensor& gradOutput, const Tensor& self,
                             const Tensor& gradInput);

// aclnnHardtanh: torch.nn.functional.hardtanh
void plan_hardtanh(OperatorPlan& plan, const Tensor& self, const Scalar& min, const Scalar& max,
                   const Tensor& out);

// aclnnHardtanhBackward: the gradient of aclnnHardtanh
void plan_hardtanh_backward(OperatorPlan& plan, const Tensor& gradOutput, const Tensor& self,
                            const Scalar& min, const Scalar& max, const Tensor& gradInput);

// aclnnHeaviside: torch.heaviside
void plan_heaviside(OperatorPlan& plan, const Tensor& self, const Tensor& values,
                    const Tensor& out);

// aclnnInplaceAcos: torch.acos, in place
void plan_inplace_acos(OperatorPlan& plan, const Tensor& selfRef);

// aclnnInplaceAcosh: torch.acosh, in place
void plan_inplace_acosh(OperatorPlan& plan, const Tensor& selfRef);

// aclnnInplaceAdd: out = self + alpha * other, in place
void plan_inplace_add(OperatorPlan& plan, const Tensor& selfRef, const Tensor& other,
                      const Scalar& alpha);

// aclnnInplaceAddRelu: out = max(self + alpha * other, 0), in place
void plan_inplace_add_relu(OperatorPlan& plan, const Tensor& selfRef, const Tensor& other,
                           const Scalar& alpha);

// aclnnInplaceAddcdiv: torch.addcdiv, in place
void plan_inplace_addcdiv(OperatorPlan& plan, const Tensor& selfRef, const Tensor& tensor1,
                          const Tensor& tensor2, const Scalar& value);

// aclnnInplaceAddcmul: torch.addcmul, in place
void plan_inplace_addcmul(OperatorPlan& plan, const Tensor& selfRef, const Tensor& tensor1,
                          const Tensor& tensor2, const Scalar& value);

// aclnnInplaceAdds: out = self + alpha * other, with a scalar, in place
void plan_inplace_adds(OperatorPlan& plan, const Tensor& selfRef, const Scalar& other,
                       const Scalar& alpha);

// aclnnInplaceAsin: torch.asin, in place
void plan_inplace_asin(OperatorPlan& plan, const Tensor& selfRef);

// aclnnInplaceAsinh: torch.asinh, in place
void plan_inplace_asinh(OperatorPlan& plan, const Tensor& selfRef);

// aclnnInplaceAtan: torch.atan, in place
void plan_inplace_atan(OperatorPlan& plan, const Tensor& selfRef);

// aclnnInplaceAtan2: torch.atan2, in place
void plan_inplace_atan2(OperatorPlan& plan, const Tensor& selfRef, const Tensor& other);

// aclnnInplaceAtanh: torch.atanh, in place
void plan_inplace_atanh(OperatorPlan& plan, const Tensor& selfRef);

// aclnnInplaceBitwiseAndScalar: torch.bitwise_and, with a scalar, in place
void plan_inplace_bitwise_and_scalar(OperatorPlan& plan, const Tensor& selfRef,
                                     const Scalar& other);

// aclnnInplaceBitwiseAndTensor: torch.bitwise_and, in place
void plan_inplace_bitwise_and_tensor(OperatorPlan& plan, const Tensor& selfRef,
                                     const Tensor& other);

// aclnnInplaceBitwiseXorScalar: torch.bitwise_xor, with a scalar, in place
void plan_inplace_bitwise_xor_scalar(OperatorPlan& plan, const Tensor& selfRef,
                                     const Scalar& other);

// aclnnInplaceBitwiseXorTensor: torch.bitwise_xor, in place
void plan_inplace_bitwise_xor_tensor(OperatorPlan& plan, const Tensor& selfRef,
                                     const Tensor& other);

// aclnnInplaceCeil: torch.ceil, in place
void plan_inplace_ceil(OperatorPlan& plan, const Tensor& selfRef);

// aclnnInplaceCelu: torch.celu, in place
void plan_inplace_celu(OperatorPlan& plan, const Tensor& selfRef, const Scalar& alpha);

// aclnnInplaceClampMax: torch.clamp_max, with a scalar, in place
void plan_inplace_clamp_max(OperatorPlan& plan, const Tensor& selfRef, const Scalar& max);

// aclnnInplaceClampMaxTensor: torch.clamp_max, in place
void plan_inplace_clamp_max_tensor(OperatorPlan& plan, const Tensor& selfRef, const Tensor& max);

// aclnnInplaceClampMinTensor: torch.clamp_min, in place
void plan_inplace_clamp_min_tensor(OperatorPlan& plan, const Tensor& selfRef, const Tensor& min);

// aclnnInplaceCos: out = cos(self), in place
void plan_inplace_cos(OperatorPlan& plan, const Tensor& selfRef);

// aclnnInplaceCosh: torch.cosh, in place
void plan_inplace_cosh(OperatorPlan& plan, const Tensor& selfRef);

// aclnnInplaceDiv: out = self / other, in place
void plan_inplace_div(OperatorPlan& plan, const Tensor& selfRef, const Tensor& other);

// aclnnInplaceDivMod: torch.div; mode is 0 for no rounding, 1 for trunc and 2 for floor, in place
void plan_inplace_div_mod(OperatorPlan& plan, const Tensor& selfRef, const Tensor& other, int mode);

// aclnnInplaceDivMods: torch.div; mode is 0 for no rounding, 1 for trunc and 2 for floor, with a scalar, in place
void plan_inplace_div_mods(OperatorPlan& plan, const Tensor& selfRef, const Scalar& other,
                           int mode);

// aclnnInplaceDivs: out = self / other, with a scalar, in place
void plan_inplace_divs(OperatorPlan& plan, const Tensor& selfRef, const Scalar& other);

// aclnnInplaceElu: out = scale * (self > 0 ? self : alpha * (exp(self * inputScale) - 1)), in place
void plan_inplace_elu(OperatorPlan& plan, const Tensor& selfRef, const Scalar& alpha,
                      const Scalar& scale, const Scalar& inputScale);

// aclnnInplaceEqScalar: out = self == other, with a scalar, in place
void plan_inplace_eq_scalar(OperatorPlan& plan, const Tensor& selfRef, const Scalar& other);

// aclnnInplaceEqTensor: out = self == other, in place
void plan_inplace_eq_tensor(OperatorPlan& plan, const Tensor& selfRef, const Tensor& other);

// aclnnInplaceErf: torch.erf, in place
void plan_inplace_erf(OperatorPlan& plan, const Tensor& selfRef);

// aclnnInplaceErfc: torch.erfc, in place
void plan_inplace_erfc(OperatorPlan& plan, const Tensor& selfRef);

// aclnnInplaceErfinv: torch.erfinv, in place
void plan_inplace_erfinv(OperatorPlan& plan, const Tensor& selfRef);

// aclnnInplaceExp: out = exp(self), in place
void plan_inplace_exp(OperatorPlan& plan, const Tensor& selfRef);

// aclnnInplaceExp2: torch.exp2, in place
void plan_inplace_exp2(OperatorPlan& plan, const Tensor& selfRef);

// aclnnInplaceExpm1: torch.expm1, in place
void plan_inplace_expm1(OperatorPlan& plan, const Tensor& selfRef);

// aclnnInplaceFillTensor: selfRef = value, which has one element
void plan_inplace_fill_tensor(OperatorPlan& plan, const Tensor& selfRef, const Tensor& value);

// aclnnInplaceFloor: torch.floor, in place
void plan_inplace_floor(OperatorPlan& plan, const Tensor& selfRef);

// aclnnInplaceFloorDivide: torch.floor_divide, in place
void plan_inplace_floor_divide(OperatorPlan& plan, const Tensor& selfRef, const Tensor& other);

// aclnnInplaceFloorDivides: torch.floor_divide, with a scalar, in place
void plan_inplace_floor_divides(OperatorPlan& plan, const Tensor& selfRef, const Scalar& other);

// aclnnInplaceFmodScalar: torch.fmod, with a scalar, in place
void plan_inplace_fmod_scalar(OperatorPlan& plan, const Tensor& selfRef, const Scalar& other);

// aclnnInplaceFmodTensor: torch.fmod, in place
void plan_inplace_fmod_tensor(OperatorPlan& plan, const Tensor& selfRef, const Tensor& other);

// aclnnInplaceFrac: torch.frac, in place
void plan_inplace_frac(OperatorPlan& plan, const Tensor& selfRef);

// aclnnInplaceGeScalar: out = self >= other, with a scalar, in place
void plan_inplace_ge_scalar(OperatorPlan& plan, const Tensor& selfRef, const Scalar& other);

// aclnnInplaceGeTensor: out = self >= other, in place
void plan_inplace_ge_tensor(OperatorPlan& plan, const Tensor& selfRef, const Tensor& other);

// aclnnInplaceGtScalar: out = self > other, with a scalar, in place
void plan_inplace_gt_scalar(OperatorPlan& plan, const Tensor& selfRef, const Scalar& other);

// aclnnInplaceGtTensor: out = self > other, in place
void plan_inplace_gt_tensor(OperatorPlan& plan, const Tensor& selfRef, const Tensor& other);

// aclnnInplaceHardsigmoid: out = clamp(self + 3, 0, 6) / 6, in place
void plan_inplace_hardsigmoid(OperatorPlan& plan, const Tensor& selfRef);

// aclnnInplaceHardswish: out = self * clamp(self + 3, 0, 6) / 6, in place
void plan_inplace_hardswish(OperatorPlan& plan, const Tensor& selfRef);

// aclnnInplaceHardtanh: torch.nn.functional.hardtanh, in place
void plan_inplace_hardtanh(OperatorPlan& plan, const Tensor& selfRef, const Scalar& min,
                           const Scalar& max);

// aclnnInplaceLeScalar: out = self <= other, with a scalar, in place
void plan_inplace_le_scalar(OperatorPlan& plan, const Tensor& selfRef, const Scalar& other);

// aclnnInplaceLeTensor: out = self <= other, in place
void plan_inplace_le_tensor(OperatorPlan& plan, const Tensor& selfRef, const Tensor& other);

// aclnnInplaceLeakyRelu: out = self > 0 ? self : negativeSlope * self, in place
void plan_inplace_leaky_relu(OperatorPlan& plan, const Tensor& selfRef,
                             const Scalar& negativeSlope);

// aclnnInplaceLerp: torch.lerp, in place
void plan_inplace_lerp(OperatorPlan& plan, const Tensor& selfRef, const Tensor& end,
                       const Tensor& weight);

// aclnnInplaceLerps: torch.lerp, with a scalar weight, in place
void plan_inplace_lerps(OperatorPlan& plan, const Tensor& selfRef, const Tensor& end,
                        const Scalar& weight);

// aclnnInplaceLog: out = log(self), in place
void plan_inplace_log(OperatorPlan& plan, const Tensor& selfRef);

// aclnnInplaceLog10: torch.log10, in place
void plan_inplace_log10(OperatorPlan& plan, const Tensor& selfRef);

// aclnnInplaceLog1p: torch.log1p, in place
void plan_inplace_log1p(OperatorPlan& plan, const Tensor& selfRef);

// aclnnInplaceLog2: torch.log2, in place
void plan_inplace_log2(OperatorPlan& plan, const Tensor& selfRef);

// aclnnInplaceLogicalAnd: torch.logical_and, in place
void plan_inplace_logical_and(OperatorPlan& plan, const Tensor& selfRef, const Tensor& other);

// aclnnInplaceLogicalNot: torch.logical_not, in place
void plan_inplace_logical_not(OperatorPlan& plan, const Tensor& selfRef);

// aclnnInplaceLogicalOr: torch.logical_or, in place
void plan_inplace_logical_or(OperatorPlan& plan, const Tensor& selfRef, const Tensor& other);

// aclnnInplaceLtScalar: out = self < other, with a scalar, in place
void plan_inplace_lt_scalar(OperatorPlan& plan, const Tensor& selfRef, const Scalar& other);

// aclnnInplaceLtTensor: out = self < other, in place
void plan_inplace_lt_tensor(OperatorPlan& plan, const Tensor& selfRef, const Tensor& other);

// aclnnInplaceMaskedFillScalar: Tensor.masked_fill_
void plan_inplace_masked_fill_scalar(OperatorPlan& plan, const Tensor& selfRef, const Tensor& mask,
                                     const Scalar& value);

// aclnnInplaceMaskedFillTensor: Tensor.masked_fill_
void plan_inplace_masked_fill_tensor(OperatorPlan& plan, const Tensor& selfRef, const Tensor& mask,
                                     const Tensor& value);

// aclnnInplaceMish: out = self * tanh(softplus(self)), in place
void plan_inplace_mish(OperatorPlan& plan, const Tensor& selfRef);

// aclnnInplaceMul: out = self * other, in place
void plan_inplace_mul(OperatorPlan& plan, const Tensor& selfRef, const Tensor& other);

// aclnnInplaceMuls: out = self * other, with a scalar, in place
void plan_inplace_muls(OperatorPlan& plan, const Tensor& selfRef, const Scalar& other);

// aclnnInplaceNanToNum: torch.nan_to_num, in place
void plan_inplace_nan_to_num(OperatorPlan& plan, const Tensor& selfRef, float nan, float posinf,
                             float neginf);

// aclnnInplaceNeScalar: out = self != other, with a scalar, in place
void plan_inplace_ne_scalar(OperatorPlan& plan, const Tensor& selfRef, const Scalar& other);

// aclnnInplaceNeTensor: out = self != other, in place
void plan_inplace_ne_tensor(OperatorPlan& plan, const Tensor& selfRef, const Tensor& other);

// aclnnInplacePowTensorScalar: torch.pow, with a scalar, in place
void plan_inplace_pow_tensor_scalar(OperatorPlan& plan, const Tensor& selfRef,
                                    const Scalar& exponent);

// aclnnInplacePowTensorTensor: torch.pow, in place
void plan_inplace_pow_tensor_tensor(OperatorPlan& plan, const Tensor& selfRef,
                                    const Tensor& exponent);

// aclnnInplaceReciprocal: torch.reciprocal, in place
void plan_inplace_reciprocal(OperatorPlan& plan, const Tensor& selfRef);

// aclnnInplaceRelu: out = max(self, 0), in place
void plan_inplace_relu(OperatorPlan& plan, const Tensor& selfRef);

// aclnnInplaceRemainderTensorScalar: torch.remainder, with a scalar, in place
void plan_inplace_remainder_tensor_scalar(OperatorPlan& plan, const Tensor& selfRef,
                                          const Scalar& other);

// aclnnInplaceRemainderTensorTensor: torch.remainder, in place
void plan_inplace_remainder_tensor_tensor(OperatorPlan& plan, const Tensor& selfRef,
                                          const Tensor& other);

// aclnnInplaceRound: torch.round: halves go to the even number, in place
void plan_inplace_round(OperatorPlan& plan, const Tensor& selfRef);

// aclnnInplaceRoundDecimals: torch.round, with decimals, in place
void plan_inplace_round_decimals(OperatorPlan& plan, const Tensor& selfRef, int64_t decimals);

// aclnnInplaceRsqrt: torch.rsqrt, in place
void plan_inplace_rsqrt(OperatorPlan& plan, const Tensor& selfRef);

// aclnnInplaceSigmoid: out = 1 / (1 + exp(-self)), in place
void plan_inplace_sigmoid(OperatorPlan& plan, const Tensor& selfRef);

// aclnnInplaceSin: out = sin(self), in place
void plan_inplace_sin(OperatorPlan& plan, const Tensor& selfRef);

// aclnnInplaceSinc: torch.sinc, in place
void plan_inplace_sinc(OperatorPlan& plan, const Tensor& selfRef);

// aclnnInplaceSinh: torch.sinh, in place
void plan_inplace_sinh(OperatorPlan& plan, const Tensor& selfRef);

// aclnnInplaceSqrt: out = sqrt(self), in place
void plan_inplace_sqrt(OperatorPlan& plan, const Tensor& selfRef);

// aclnnInplaceSub: out = self - alpha * other, in place
void plan_inplace_sub(OperatorPlan& plan, const Tensor& selfRef, const Tensor& other,
                      const Scalar& alpha);

// aclnnInplaceSubs: out = self - alpha * other, with a scalar, in place
void plan_inplace_subs(OperatorPlan& plan, const Tensor& selfRef, const Scalar& other,
                       const Scalar& alpha);

// aclnnInplaceTan: torch.tan, in place
void plan_inplace_tan(OperatorPlan& plan, const Tensor& selfRef);

// aclnnInplaceTanh: out = tanh(self), in place
void plan_inplace_tanh(OperatorPlan& plan, const Tensor& selfRef);

// aclnnInplaceThreshold: torch.nn.functional.threshold, in place
void plan_inplace_threshold(OperatorPlan& plan, const Tensor& selfRef, const Scalar& threshold,
                            const Scalar& value);

// aclnnInplaceTrunc: torch.trunc, in place
void plan_inplace_trunc(OperatorPlan& plan, const Tensor& selfRef);

// aclnnInplaceXLogYScalarOther: torch.xlogy, with a scalar, in place
void plan_inplace_x_log_y_scalar_other(OperatorPlan& plan, const Tensor& selfRef,
                                       const Scalar& other);

// aclnnIsClose: torch.isclose
void plan_is_close(OperatorPlan& plan, const Tensor& self, const Tensor& other, double rtol,
                   double atol, bool equalNan, const Tensor& out);

// aclnnIsFinite: torch.isfinite
void plan_is_finite(OperatorPlan& plan, const Tensor& self, const Tensor& out);

// aclnnIsInf: torch.isinf
void plan_is_inf(OperatorPlan& plan, const Tensor& self, const Tensor& out);

// aclnnIsNegInf: torch.isneginf
void plan_is_neg_inf(OperatorPlan& plan, const Tensor& self, const Tensor& out);

// aclnnIsPosInf: torch.isposinf
void plan_is_pos_inf(OperatorPlan& plan, const Tensor& self, const Tensor& out);

// aclnnLeScalar: out = self <= other, with a scalar
void plan_le_scalar(OperatorPlan& plan, const Tensor& self, const Scalar& other, const Tensor& out);

// aclnnLeTensor: out = self <= other
void plan_le_tensor(OperatorPlan& plan, const Tensor& self, const Tensor& other, const Tensor& out);

// aclnnLeakyRelu: out = self > 0 ? self : negativeSlope * self
void plan_leaky_relu(OperatorPlan& plan, const Tensor& self, const Scalar& negativeSlope,
                     const Tensor& out);

// aclnnLeakyReluBackward: the gradient of aclnnLeakyRelu, from its input or its result
void plan_leaky_relu_backward(OperatorPlan& plan, const Tensor& gradOutput, const Tensor& self,
                              const Scalar& negativeSlope, bool selfIsResult,
                              const Tensor& gradInput);

// aclnnLeftShift: out = self << other
void plan_left_shift(OperatorPlan& plan, const Tensor& self, const Tensor& other,
                     const Tensor& out);

// aclnnLeftShifts: out = self << other, with a scalar
void plan_left_shifts(OperatorPlan& plan, const Tensor& self, const Scalar& other,
                      const Tensor& out);

// aclnnLerp: torch.lerp
void plan_lerp(OperatorPlan& plan, const Tensor& self, const Tensor& end, const Tensor& weight,
               const Tensor& out);

// aclnnLerps: torch.lerp, with a scalar weight
void plan_lerps(OperatorPlan& plan, const Tensor& self, const Tensor& end, const Scalar& weight,
                const Tensor& out);

// aclnnLessScalar: out = self <= other, which is what torch_npu calls it for
void plan_less_scalar(OperatorPlan& plan, const Tensor& self, const Scalar& other,
                      const Tensor& out);

// aclnnLog: out = log(self)
void plan_log(OperatorPlan& plan, const Tensor& self, const Tensor& out);

// aclnnLog10: torch.log10
void plan_log10(OperatorPlan& plan, const Tensor& self, const Tensor& out);

// aclnnLog1p: torch.log1p
void plan_log1p(OperatorPlan& plan, const Tensor& self, const Tensor& out);

// aclnnLog2: torch.log2
void plan_log2(OperatorPlan& plan, const Tensor& self, const Tensor& out);

// aclnnLogAddExp: torch.logaddexp
void plan_log_add_exp(OperatorPlan& plan, const Tensor& self, const Tensor& other,
                      const Tensor& out);

// aclnnLogAddExp2: torch.logaddexp2
void plan_log_add_exp2(OperatorPlan& plan, const Tensor& self, const Tensor& other,
                       const Tensor& out);

// aclnnLogSigmoid: out = log(sigmoid(self))
void plan_log_sigmoid(OperatorPlan& plan, const Tensor& self, const Tensor& out);

// aclnnLogSigmoidBackward: the gradient of aclnnLogSigmoid; buffer is not used
void plan_log_sigmoid_backward(OperatorPlan& plan, const Tensor& gradOutput, const Tensor& self,
                               const Tensor* buffer, const Tensor& gradInput);

// aclnnLogSigmoidForward: out = log(sigmoid(self)); buffer is not used
void plan_log_sigmoid_forward(OperatorPlan& plan, const Tensor& self, const Tensor& out,
                              const Tensor* buffer);

// aclnnLogicalAnd: torch.logical_and
void plan_logical_and(OperatorPlan& plan, const Tensor& self, const Tensor& other,
                      const Tensor& out);

// aclnnLogicalNot: torch.logical_not
void plan_logical_not(OperatorPlan& plan, const Tensor& self, const Tensor& out);

// aclnnLogicalOr: torch.logical_or
void plan_logical_or(OperatorPlan& plan, const Tensor& self, const Tensor& other,
                     const Tensor& out);

// aclnnLogicalXor: torch.logical_xor
void plan_logical_xor(OperatorPlan& plan, const Tensor& self, const Tensor& other,
                      const Tensor& out);

// aclnnLogit: torch.logit; a negative eps clamps nothing
void plan_logit(OperatorPlan& plan, const Tensor& self, double eps, const Tensor& out);

// aclnnLogitGrad: the gradient of aclnnLogit
void plan_logit_grad(OperatorPlan& plan, const Tensor& self, const Tensor& gradOutput, double eps,
                     const Tensor& gradInput);

// aclnnLtScalar: out = self < other, with a scalar
void plan_lt_scalar(OperatorPlan& plan, const Tensor& self, const Scalar& other, const Tensor& out);

// aclnnLtTensor: out = self < other
void plan_lt_tensor(OperatorPlan& plan, const Tensor& self, const Tensor& other, const Tensor& out);

// aclnnMaskedScale: out = self * mask * scale
void plan_masked_scale(OperatorPlan& plan, const Tensor& self, const Tensor& mask, double scale,
                       const Tensor& out);

// aclnnMaximum: torch.maximum
void plan_maximum(OperatorPlan& plan, const Tensor& self, const Tensor& other, const Tensor& out);

// aclnnMinimum: torch.minimum
void plan_minimum(OperatorPlan& plan, const Tensor& self, const Tensor& other, const Tensor& out);

// aclnnMish: out = self * tanh(softplus(self))
void plan_mish(OperatorPlan& plan, const Tensor& self, const Tensor& out);

// aclnnMishBackward: the gradient of aclnnMish
void plan_mish_backward(OperatorPlan& plan, const Tensor& gradOutput, const Tensor& self,
                        const Tensor& gradInput);

// aclnnMul: out = self * other
void plan_mul(OperatorPlan& plan, const Tensor& self, const Tensor& other, const Tensor& out);

// aclnnMuls: out = self * other, with a scalar
void plan_muls(OperatorPlan& plan, const Tensor& self, const Scalar& other, const Tensor& out);

// aclnnNanToNum: torch.nan_to_num
void plan_nan_to_num(OperatorPlan& plan, const Tensor& self, float nan, float posinf, float neginf,
                     const Tensor& out);

// aclnnNeScalar: out = self != other, with a scalar
void plan_ne_scalar(OperatorPlan& plan, const Tensor& self, const Scalar& other, const Tensor& out);

// aclnnNeTensor: out = self != other
void plan_ne_tensor(OperatorPlan& plan, const Tensor& self, const Tensor& other, const Tensor& out);

// aclnnNeg: out = -self
void plan_neg(OperatorPlan& plan, const Tensor& self, const Tensor& out);

// aclnnPolar: torch.polar
void plan_polar(OperatorPlan& plan, const Tensor& abs, const Tensor& angle, const Tensor& out);

// aclnnPowScalarTensor: out = pow(self, exponent)
void plan_pow_scalar_tensor(OperatorPlan& plan, const Scalar& self, const Tensor& exponent,
                            const Tensor& out);

// aclnnPowTensorScalar: torch.pow, with a scalar
void plan_pow_tensor_scalar(OperatorPlan& plan, const Tensor& self, const Scalar& exponent,
                            const Tensor& out);

// aclnnPowTensorTensor: torch.pow
void plan_pow_tensor_tensor(OperatorPlan& plan, const Tensor& self, const Tensor& exponent,
                            const Tensor& out);

// aclnnPrelu: torch.prelu
void plan_prelu(OperatorPlan& plan, const Tensor& self, const Tensor& weight, const Tensor& out);

// aclnnPreluBackward: the gradients of aclnnPrelu
void plan_prelu_backward(OperatorPlan& plan, const Tensor& gradOutput, const Tensor& self,
                         const Tensor& weight, const Tensor& gradInput, const Tensor& gradWeight);

// aclnnReal: torch.real
void plan_real(OperatorPlan& plan, const Tensor& self, const Tensor& out);

// aclnnReciprocal: torch.reciprocal
void plan_reciprocal(OperatorPlan& plan, const Tensor& self, const Tensor& out);

// aclnnRelu: out = max(self, 0)
void plan_relu(OperatorPlan& plan, const Tensor& self, const Tensor& out);

// aclnnRemainderScalarTensor: torch.remainder, where self is a scalar
void plan_remainder_scalar_tensor(OperatorPlan& plan, const Scalar& self, const Tensor& other,
                                  const Tensor& out);

// aclnnRemainderTensorScalar: torch.remainder, with a scalar
void plan_remainder_tensor_scalar(OperatorPlan& plan, const Tensor& self, const Scalar& other,
                                  const Tensor& out);

// aclnnRemainderTensorTensor: torch.remainder
void plan_remainder_tensor_tensor(OperatorPlan& plan, const Tensor& self, const Tensor& other,
                                  const Tensor& out);

// aclnnRightShift: out = self >> other
void plan_right_shift(OperatorPlan& plan, const Tensor& self, const Tensor& other,
                      const Tensor& out);

// aclnnRound: torch.round: halves go to the even number
void plan_round(OperatorPlan& plan, const Tensor& self, const Tensor& out);

// aclnnRoundDecimals: torch.round, with decimals
void plan_round_decimals(OperatorPlan& plan, const Tensor& self, int64_t decimals,
                         const Tensor& out);

// aclnnRsqrt: torch.rsqrt
void plan_rsqrt(OperatorPlan& plan, const Tensor& self, const Tensor& out);

// aclnnRsub: out = other - alpha * self
void plan_rsub(OperatorPlan& plan, const Tensor& self, const Tensor& other, const Scalar& alpha,
               const Tensor& out);

// aclnnRsubs: out = other - alpha * self
void plan_rsubs(OperatorPlan& plan, const Tensor& self, const Scalar& other, const Scalar& alpha,
                const Tensor& out);

// aclnnSWhere: out = condition ? self : other
void plan_where(OperatorPlan& plan, const Tensor& condition, const Tensor& self,
                const Tensor& other, const Tensor& out);

// aclnnSigmoid: out = 1 / (1 + exp(-self))
void plan_sigmoid(OperatorPlan& plan, const Tensor& self, const Tensor& out);

// aclnnSigmoidBackward: gradInput = gradOutput * conj(output * (1 - output))
void plan_sigmoid_backward(OperatorPlan& plan, const Tensor& gradOutput, const Tensor& output,
                           const Tensor& gradInput);

// aclnnSign: torch.sgn
void plan_sign(OperatorPlan& plan, const Tensor& self, const Tensor& out);

// aclnnSignbit: torch.signbit
void plan_signbit(OperatorPlan& plan, const Tensor& self, const Tensor& out);

// aclnnSilu: out = self * sigmoid(self)
void plan_silu(OperatorPlan& plan, const Tensor& self, const Tensor& out);

// aclnnSiluBackward: the gradient of aclnnSilu
void plan_silu_backward(OperatorPlan& plan, const Tensor& gradOutput, const Tensor& self,
                        const Tensor& gradInput);

// aclnnSin: out = sin(self)
void plan_sin(OperatorPlan& plan, const Tensor& self, const Tensor& out);

// aclnnSinc: torch.sinc
void plan_sinc(OperatorPlan& plan, const Tensor& self, const Tensor& out);

// aclnnSinh: torch.sinh
void plan_sinh(OperatorPlan& plan, const Tensor& self, const Tensor& out);

// aclnnSoftplus: out = beta * self > threshold ? self : log(1 + exp(beta * self)) / beta
void plan_softplus(OperatorPlan& plan, const Tensor& self, const Scalar& beta,
                   const Scalar& threshold, const Tensor& out);

// aclnnSoftplusBackward: the gradient of aclnnSoftplus
void plan_softplus_backward(OperatorPlan& plan, const Tensor& gradOutput, const Tensor& self,
                            const Scalar& beta, const Scalar& threshold, const Tensor& gradInput);

// aclnnSoftshrink: torch.nn.functional.softshrink
void plan_softshrink(OperatorPlan& plan, const Tensor& self, const Scalar& lambd,
                     const Tensor& out);

// aclnnSoftshrinkBackward: the gradient of aclnnSoftshrink
void plan_softshrink_backward(OperatorPlan& plan, const Tensor& gradOutput, const Tensor& self,
                              const Scalar& lambd, const Tensor& gradInput);

// aclnnSqrt: out = sqrt(self)
void plan_sqrt(OperatorPlan& plan, const Tensor& self, const Tensor& out);

// aclnnSub: out = self - alpha * other
void plan_sub(OperatorPlan& plan, const Tensor& self, const Tensor& other, const Scalar& alpha,
              const Tensor& out);

// aclnnSubs: out = self - alpha * other, with a scalar
void plan_subs(OperatorPlan& plan, const Tensor& self, const Scalar& other, const Scalar& alpha,
               const Tensor& out);

// aclnnSum: out = tensors[0] + tensors[1] + ...
void plan_sum(OperatorPlan& plan, TensorList tensors, const Tensor& out);

// aclnnSwiGlu: halves x along dim; out = silu(first half) * second half
void plan_swi_glu(OperatorPlan& plan, const Tensor& x, int64_t dim, const Tensor& out);

// aclnnSwiGluGrad: the gradient of aclnnSwiGlu
void plan_swi_glu_grad(OperatorPlan& plan, const Tensor& gradOutput, const Tensor& x, int64_t dim,
                       const Tensor& out);

// aclnnTan: torch.tan
void plan_tan(OperatorPlan& plan, const Tensor& self, const Tensor& out);

// aclnnTanh: out = tanh(self)
void plan_tanh(OperatorPlan& plan, const Tensor& self, const Tensor& out);

// aclnnTanhBackward: gradInput = gradOutput * conj(1 - output * output)
void plan_tanh_backward(OperatorPlan& plan, const Tensor& gradOutput, const Tensor& output,
                        const Tensor& gradInput);

// aclnnThreshold: torch.nn.functional.threshold
void plan_threshold(OperatorPlan& plan, const Tensor& self, const Scalar& threshold,
                    const Scalar& value, const Tensor& out);

// aclnnThresholdBackward: out = self <= threshold ? 0 : gradOutput
void plan_threshold_backward(OperatorPlan& plan, const Tensor& gradOutput, const Tensor& self,
                             const Scalar& threshold, const Tensor& out);

// aclnnTrunc: torch.trunc
void plan_trunc(OperatorPlan& plan, const Tensor& self, const Tensor& out);

// aclnnXLogYScalarOther: torch.xlogy, with a scalar
void plan_x_log_y_scalar_other(OperatorPlan& plan, const Tensor& self, const Scalar& other,
                               const Tensor& out);

// aclnnXLogYScalarSelf: torch.xlogy, where self is a scalar
void plan_x_log_y_scalar_self(OperatorPlan& plan, const Scalar& self, const Tensor& other,
                              const Tensor& out);

// aclnnXLogYTensor: torch.xlogy
void plan_x_log_y_tensor(OperatorPlan& plan, const Tensor& self, const Tensor& other,
                         const Tensor& out);

}  // namespace acl_shim::ops
