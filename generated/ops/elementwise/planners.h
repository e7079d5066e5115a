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

// aclnnBitwiseXorTensor: torch.bitwise_xor
void plan_bitwise_xor_tensor(OperatorPlan& plan, const Tensor& self, const Tensor& other,
                             const Tensor& out);

// aclnnCeil: torch.ceil
void plan_ceil(OperatorPlan& plan, const Tensor& self, const Tensor& out);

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

// aclnnCos: out = cos(self)
void plan_cos(OperatorPlan& plan, const Tensor& self, const Tensor& out);

// aclnnCosh: torch.cosh
void plan_cosh(OperatorPlan& plan, const Tensor& self, const Tensor& out);

// aclnnDiv: out = self / other
void plan_div(OperatorPlan& plan, const Tensor& self, const Tensor& other, const Tensor& out);

// aclnnDivMod: torch.div; mode is 0 for no rounding, 1 for trunc and 2 for floor
void plan_div_mod(OperatorPlan& plan, const Tensor& self, const Tensor& other, int mode,
                  const Tensor& out);

// aclnnDivs: out = self / other, with a scalar
void plan_divs(OperatorPlan& plan, const Tensor& self, const Scalar& other, const Tensor& out);

// aclnnElu: out = scale * (self > 0 ? self : alpha * (exp(self * inputScale) - 1))
void plan_elu(OperatorPlan& plan, const Tensor& self, const Scalar& alpha, const Scalar& scale,
              const Scalar& inputScale, const Tensor& out);

// aclnnEqScalar: out = self == other, with a scalar
void plan_eq_scalar(OperatorPlan& plan, const Tensor& self, const Scalar& other, const Tensor& out);

// aclnnEqTensor: out = self == other
void plan_eq_tensor(OperatorPlan& plan, const Tensor& self, const Tensor& other, const Tensor& out);

// aclnnErf: torch.erf
void plan_erf(OperatorPlan& plan, const Tensor& self, const Tensor& out);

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

// aclnnFmodTensor: torch.fmod
void plan_fmod_tensor(OperatorPlan& plan, const Tensor& self, const Tensor& other,
                      const Tensor& out);

// aclnnForeachAddListV2: out[i] = aclnnAdd(x1[i], x2[i], alpha)
void plan_foreach_add_list_v2(OperatorPlan& plan, TensorList x1, TensorList x2, const Scalar& alpha,
                              TensorList out);

// aclnnForeachAddScalar: out[i] = aclnnAdd(x[i], scalar, 1)
void plan_foreach_add_scalar(OperatorPlan& plan, TensorList x, const Tensor& scalar,
                             TensorList out);

// aclnnForeachAddScalarV2: out[i] = aclnnAdds(x[i], scalar, 1)
void plan_foreach_add_scalar_v2(OperatorPlan& plan, TensorList x, const Scalar& scalar,
                                TensorList out);

// aclnnForeachAddcmulScalarV2: out[i] = aclnnAddcmul(x1[i], x2[i], x3[i], scalar)
void plan_foreach_addcmul_scalar_v2(OperatorPlan& plan, TensorList x1, TensorList x2, TensorList x3,
                                    const Scalar& scalar, TensorList out);

// aclnnForeachDivScalarList: out[i] = aclnnDivs(x[i], scalars[i])
void plan_foreach_div_scalar_list(OperatorPlan& plan, TensorList x, ScalarList scalars,
                                  TensorList out);

// aclnnForeachLerpScalar: out[i] = aclnnLerps(x1[i], x2[i], weight)
void plan_foreach_lerp_scalar(OperatorPlan& plan, TensorList x1, TensorList x2,
                              const Scalar& weight, TensorList out);

// aclnnForeachMulScalar: out[i] = aclnnMul(x[i], scalar)
void plan_foreach_mul_scalar(OperatorPlan& plan, TensorList x, const Tensor& scalar,
                             TensorList out);

// aclnnForeachMulScalarV2: out[i] = aclnnMuls(x[i], scalar)
void plan_foreach_mul_scalar_v2(OperatorPlan& plan, TensorList x, const Scalar& scalar,
                                TensorList out);

// aclnnForeachNonFiniteCheckAndUnscale: foundInf = 1 if any of grads is infinite or NaN; then grads[i] *= invScale
void plan_foreach_non_finite_check_and_unscale(OperatorPlan& plan, TensorList grads,
                                               const Tensor& foundInf, const Tensor& invScale);

// aclnnForeachNorm: out[i] = the p-norm of all of x[i]
void plan_foreach_norm(OperatorPlan& plan, TensorList x, const Scalar& p, TensorList out);

// aclnnForeachSqrt: out[i] = aclnnSqrt(x[i])
void plan_foreach_sqrt(OperatorPlan& plan, TensorList x, TensorList out);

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

// aclnnGeluV2: GELU, by erf if approximate is 0 and by tanh if it is 1
void plan_gelu_v2(OperatorPlan& plan, const Tensor& self, int64_t approximate, const Tensor& out);

// aclnnGtScalar: out = self > other, with a scalar
void plan_gt_scalar(OperatorPlan& plan, const Tensor& self, const Scalar& other, const Tensor& out);

// aclnnGtTensor: out = self > other
void plan_gt_tensor(OperatorPlan& plan, const Tensor& self, const Tensor& other, const Tensor& out);

// aclnnHardsigmoid: out = clamp(self + 3, 0, 6) / 6
void plan_hardsigmoid(OperatorPlan& plan, const Tensor& self, const Tensor& out);

// aclnnHardswish: out = self * clamp(self + 3, 0, 6) / 6
void plan_hardswish(OperatorPlan& plan, const Tensor& self, const Tensor& out);

// aclnnHardtanh: torch.nn.functional.hardtanh
void plan_hardtanh(OperatorPlan& plan, const Tensor& self, const Scalar& min, const Scalar& max,
                   const Tensor& out);

// aclnnHeaviside: torch.heaviside
void plan_heaviside(OperatorPlan& plan, const Tensor& self, const Tensor& values,
                    const Tensor& out);

// aclnnInplaceAdd: out = self + alpha * other, in place
void plan_inplace_add(OperatorPlan& plan, const Tensor& selfRef, const Tensor& other,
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

// aclnnInplaceClampMax: torch.clamp_max, with a scalar, in place
void plan_inplace_clamp_max(OperatorPlan& plan, const Tensor& selfRef, const Scalar& max);

// aclnnInplaceCos: out = cos(self), in place
void plan_inplace_cos(OperatorPlan& plan, const Tensor& selfRef);

// aclnnInplaceDiv: out = self / other, in place
void plan_inplace_div(OperatorPlan& plan, const Tensor& selfRef, const Tensor& other);

// aclnnInplaceDivs: out = self / other, with a scalar, in place
void plan_inplace_divs(OperatorPlan& plan, const Tensor& selfRef, const Scalar& other);

// aclnnInplaceExp: out = exp(self), in place
void plan_inplace_exp(OperatorPlan& plan, const Tensor& selfRef);

// aclnnInplaceLerps: torch.lerp, with a scalar weight, in place
void plan_inplace_lerps(OperatorPlan& plan, const Tensor& selfRef, const Tensor& end,
                        const Scalar& weight);

// aclnnInplaceLog: out = log(self), in place
void plan_inplace_log(OperatorPlan& plan, const Tensor& selfRef);

// aclnnInplaceMaskedFillScalar: Tensor.masked_fill_
void plan_inplace_masked_fill_scalar(OperatorPlan& plan, const Tensor& selfRef, const Tensor& mask,
                                     const Scalar& value);

// aclnnInplaceMaskedFillTensor: Tensor.masked_fill_
void plan_inplace_masked_fill_tensor(OperatorPlan& plan, const Tensor& selfRef, const Tensor& mask,
                                     const Tensor& value);

// aclnnInplaceMul: out = self * other, in place
void plan_inplace_mul(OperatorPlan& plan, const Tensor& selfRef, const Tensor& other);

// aclnnInplaceMuls: out = self * other, with a scalar, in place
void plan_inplace_muls(OperatorPlan& plan, const Tensor& selfRef, const Scalar& other);

// aclnnInplacePowTensorTensor: torch.pow, in place
void plan_inplace_pow_tensor_tensor(OperatorPlan& plan, const Tensor& selfRef,
                                    const Tensor& exponent);

// aclnnInplaceReciprocal: torch.reciprocal, in place
void plan_inplace_reciprocal(OperatorPlan& plan, const Tensor& selfRef);

// aclnnInplaceRelu: out = max(self, 0), in place
void plan_inplace_relu(OperatorPlan& plan, const Tensor& selfRef);

// aclnnInplaceSin: out = sin(self), in place
void plan_inplace_sin(OperatorPlan& plan, const Tensor& selfRef);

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

// aclnnInplaceThreshold: torch.nn.functional.threshold, in place
void plan_inplace_threshold(OperatorPlan& plan, const Tensor& selfRef, const Scalar& threshold,
                            const Scalar& value);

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

// aclnnLerp: torch.lerp
void plan_lerp(OperatorPlan& plan, const Tensor& self, const Tensor& end, const Tensor& weight,
               const Tensor& out);

// aclnnLerps: torch.lerp, with a scalar weight
void plan_lerps(OperatorPlan& plan, const Tensor& self, const Tensor& end, const Scalar& weight,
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

// aclnnLtScalar: out = self < other, with a scalar
void plan_lt_scalar(OperatorPlan& plan, const Tensor& self, const Scalar& other, const Tensor& out);

// aclnnLtTensor: out = self < other
void plan_lt_tensor(OperatorPlan& plan, const Tensor& self, const Tensor& other, const Tensor& out);

// aclnnMaximum: torch.maximum
void plan_maximum(OperatorPlan& plan, const Tensor& self, const Tensor& other, const Tensor& out);

// aclnnMinimum: torch.minimum
void plan_minimum(OperatorPlan& plan, const Tensor& self, const Tensor& other, const Tensor& out);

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

// aclnnPowScalarTensor: out = pow(self, exponent)
void plan_pow_scalar_tensor(OperatorPlan& plan, const Scalar& self, const Tensor& exponent,
                            const Tensor& out);

// aclnnPowTensorScalar: torch.pow, with a scalar
void plan_pow_tensor_scalar(OperatorPlan& plan, const Tensor& self, const Scalar& exponent,
                            const Tensor& out);

// aclnnPowTensorTensor: torch.pow
void plan_pow_tensor_tensor(OperatorPlan& plan, const Tensor& self, const Tensor& exponent,
                            const Tensor& out);

// aclnnReal: torch.real
void plan_real(OperatorPlan& plan, const Tensor& self, const Tensor& out);

// aclnnReciprocal: torch.reciprocal
void plan_reciprocal(OperatorPlan& plan, const Tensor& self, const Tensor& out);

// aclnnRelu: out = max(self, 0)
void plan_relu(OperatorPlan& plan, const Tensor& self, const Tensor& out);

// aclnnRemainderTensorScalar: torch.remainder, with a scalar
void plan_remainder_tensor_scalar(OperatorPlan& plan, const Tensor& self, const Scalar& other,
                                  const Tensor& out);

// aclnnRemainderTensorTensor: torch.remainder
void plan_remainder_tensor_tensor(OperatorPlan& plan, const Tensor& self, const Tensor& other,
                                  const Tensor& out);

// aclnnRound: torch.round: halves go to the even number
void plan_round(OperatorPlan& plan, const Tensor& self, const Tensor& out);

// aclnnRoundDecimals: torch.round, with decimals
void plan_round_decimals(OperatorPlan& plan, const Tensor& self, int64_t decimals,
                         const Tensor& out);

// aclnnRsqrt: torch.rsqrt
void plan_rsqrt(OperatorPlan& plan, const Tensor& self, const Tensor& out);

// aclnnRsubs: out = other - alpha * self
void plan_rsubs(OperatorPlan& plan, const Tensor& self, const Scalar& other, const Scalar& alpha,
                const Tensor& out);

// aclnnSWhere: out = condition ? self : other
void plan_where(OperatorPlan& plan, const Tensor& condition, const Tensor& self,
                const Tensor& other, const Tensor& out);

// aclnnSigmoid: out = 1 / (1 + exp(-self))
void plan_sigmoid(OperatorPlan& plan, const Tensor& self, const Tensor& out);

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

}  // namespace acl_shim::ops
