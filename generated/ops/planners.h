// Written by api/generate.py from the tables in api/. Do not edit.
#pragma once

#include "acl_shim/ops/arguments.h"
#include "acl_shim/ops/operator_plan.h"

namespace acl_shim::ops {

// aclnnAbs: out = abs(self)
void plan_abs(OperatorPlan& plan, const Tensor& self, const Tensor& out);

// aclnnAcos: torch.acos
void plan_acos(OperatorPlan& plan, const Tensor& self, const Tensor& out);

// aclnnAcosh: torch.acosh
void plan_acosh(OperatorPlan& plan, const Tensor& self, const Tensor& out);

// aclnnAdaptiveAvgPool2d: torch.nn.functional.adaptive_avg_pool2d
void plan_adaptive_avg_pool2d(OperatorPlan& plan, const Tensor& self, IntArray outputSize,
                              const Tensor& out);

// aclnnAdd: out = self + alpha * other
void plan_add(OperatorPlan& plan, const Tensor& self, const Tensor& other, const Scalar& alpha,
              const Tensor& out);

// aclnnAddRmsNorm: xOut = x1 + x2; y = xOut * rstdOut * gamma, as in aclnnRmsNorm
void plan_add_rms_norm(OperatorPlan& plan, const Tensor& x1, const Tensor& x2, const Tensor& gamma,
                       double epsilon, const Tensor& y, const Tensor* rstdOut, const Tensor& xOut);

// aclnnAddcdiv: torch.addcdiv
void plan_addcdiv(OperatorPlan& plan, const Tensor& self, const Tensor& tensor1,
                  const Tensor& tensor2, const Scalar& value, const Tensor& out);

// aclnnAddcmul: torch.addcmul
void plan_addcmul(OperatorPlan& plan, const Tensor& self, const Tensor& tensor1,
                  const Tensor& tensor2, const Scalar& value, const Tensor& out);

// aclnnAddmm: torch.addmm
void plan_addmm(OperatorPlan& plan, const Tensor& self, const Tensor& mat1, const Tensor& mat2,
                const Scalar& beta, const Scalar& alpha, const Tensor& out, int8_t cubeMathType);

// aclnnAdds: out = self + alpha * other
void plan_adds(OperatorPlan& plan, const Tensor& self, const Scalar& other, const Scalar& alpha,
               const Tensor& out);

// aclnnAll: torch.all
void plan_all(OperatorPlan& plan, const Tensor& self, std::optional<IntArray> dims, bool keepDim,
              const Tensor& out);

// aclnnAmax: torch.amax
void plan_amax(OperatorPlan& plan, const Tensor& self, std::optional<IntArray> dims, bool keepDim,
               const Tensor& out);

// aclnnAmin: torch.amin
void plan_amin(OperatorPlan& plan, const Tensor& self, std::optional<IntArray> dims, bool keepDim,
               const Tensor& out);

// aclnnAny: torch.any
void plan_any(OperatorPlan& plan, const Tensor& self, std::optional<IntArray> dims, bool keepDim,
              const Tensor& out);

// aclnnArange: out[i] = start + i * step, short of end
void plan_arange(OperatorPlan& plan, const Scalar& start, const Scalar& end, const Scalar& step,
                 const Tensor& out);

// aclnnArgMax: torch.argmax
void plan_arg_max(OperatorPlan& plan, const Tensor& self, int64_t dim, bool keepDim,
                  const Tensor& out);

// aclnnArgMin: torch.argmin
void plan_arg_min(OperatorPlan& plan, const Tensor& self, int64_t dim, bool keepDim,
                  const Tensor& out);

// aclnnArgsort: torch.argsort, stable
void plan_argsort(OperatorPlan& plan, const Tensor& self, int64_t dim, bool descending,
                  const Tensor& out);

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

// aclnnAvgPool2d: torch.nn.functional.avg_pool2d
void plan_avg_pool2d(OperatorPlan& plan, const Tensor& self, IntArray kernelSize, IntArray strides,
                     IntArray paddings, bool ceilMode, bool countIncludePad,
                     int64_t divisorOverride, int8_t cubeMathType, const Tensor& out);

// aclnnBaddbmm: torch.baddbmm
void plan_baddbmm(OperatorPlan& plan, const Tensor& self, const Tensor& batch1,
                  const Tensor& batch2, const Scalar& beta, const Scalar& alpha, const Tensor& out,
                  int8_t cubeMathType);

// aclnnBatchMatMul: torch.bmm, where a batch of 1 broadcasts
void plan_batch_mat_mul(OperatorPlan& plan, const Tensor& self, const Tensor& mat2,
                        const Tensor& out, int8_t cubeMathType);

// aclnnBatchNorm: torch.native_batch_norm
void plan_batch_norm(OperatorPlan& plan, const Tensor& input, const Tensor* weight,
                     const Tensor* bias, const Tensor* runningMean, const Tensor* runningVar,
                     bool training, double momentum, double eps, const Tensor& out,
                     const Tensor* saveMean, const Tensor* saveInvstd);

// aclnnBernoulliTensor: torch.bernoulli(prob), in the shape of self
void plan_bernoulli_tensor(OperatorPlan& plan, const Tensor& self, const Tensor& prob, int64_t seed,
                           int64_t offset, const Tensor& out);

// aclnnBitwiseAndTensor: torch.bitwise_and
void plan_bitwise_and_tensor(OperatorPlan& plan, const Tensor& self, const Tensor& other,
                             const Tensor& out);

// aclnnBitwiseNot: torch.bitwise_not
void plan_bitwise_not(OperatorPlan& plan, const Tensor& self, const Tensor& out);

// aclnnBitwiseOrTensor: torch.bitwise_or
void plan_bitwise_or_tensor(OperatorPlan& plan, const Tensor& self, const Tensor& other,
                            const Tensor& out);

// aclnnBitwiseXorTensor: torch.bitwise_xor
void plan_bitwise_xor_tensor(OperatorPlan& plan, const Tensor& self, const Tensor& other,
                             const Tensor& out);

// aclnnCast: out = self, as dtype
void plan_cast(OperatorPlan& plan, const Tensor& self, aclDataType dtype, const Tensor& out);

// aclnnCat: torch.cat
void plan_cat(OperatorPlan& plan, TensorList tensors, int64_t dim, const Tensor& out);

// aclnnCeil: torch.ceil
void plan_ceil(OperatorPlan& plan, const Tensor& self, const Tensor& out);

// aclnnClamp: torch.clamp
void plan_clamp(OperatorPlan& plan, const Tensor& self, const Scalar* min, const Scalar* max,
                const Tensor& out);

// aclnnClampMax: torch.clamp_max
void plan_clamp_max(OperatorPlan& plan, const Tensor& self, const Scalar& max, const Tensor& out);

// aclnnClampMaxTensor: torch.clamp_max
void plan_clamp_max_tensor(OperatorPlan& plan, const Tensor& self, const Tensor& max,
                           const Tensor& out);

// aclnnClampMin: out = self < min ? min : self
void plan_clamp_min(OperatorPlan& plan, const Tensor& self, const Scalar& min, const Tensor& out);

// aclnnClampMinTensor: torch.clamp_min
void plan_clamp_min_tensor(OperatorPlan& plan, const Tensor& self, const Tensor& min,
                           const Tensor& out);

// aclnnClampTensor: torch.clamp
void plan_clamp_tensor(OperatorPlan& plan, const Tensor& self, const Tensor* min, const Tensor* max,
                       const Tensor& out);

// aclnnConstantPadNd: torch.nn.functional.pad, in constant mode
void plan_constant_pad_nd(OperatorPlan& plan, const Tensor& self, IntArray pad, const Scalar& value,
                          const Tensor& out);

// aclnnConvolution: torch.convolution, in 1 to 3 dimensions
void plan_convolution(OperatorPlan& plan, const Tensor& input, const Tensor& weight,
                      const Tensor* bias, IntArray stride, IntArray padding, IntArray dilation,
                      bool transposed, IntArray outputPadding, int64_t groups, const Tensor& out,
                      int8_t cubeMathType);

// aclnnCos: out = cos(self)
void plan_cos(OperatorPlan& plan, const Tensor& self, const Tensor& out);

// aclnnCosh: torch.cosh
void plan_cosh(OperatorPlan& plan, const Tensor& self, const Tensor& out);

// aclnnCumprod: torch.cumprod
void plan_cumprod(OperatorPlan& plan, const Tensor& self, const Scalar& dim, aclDataType dtype,
                  const Tensor& out);

// aclnnCumsum: torch.cumsum
void plan_cumsum(OperatorPlan& plan, const Tensor& self, int64_t dim, aclDataType dtype,
                 const Tensor& out);

// aclnnDiv: out = self / other
void plan_div(OperatorPlan& plan, const Tensor& self, const Tensor& other, const Tensor& out);

// aclnnDivMod: torch.div; mode is 0 for no rounding, 1 for trunc and 2 for floor
void plan_div_mod(OperatorPlan& plan, const Tensor& self, const Tensor& other, int mode,
                  const Tensor& out);

// aclnnDivs: out = self / other
void plan_divs(OperatorPlan& plan, const Tensor& self, const Scalar& other, const Tensor& out);

// aclnnDot: torch.dot
void plan_dot(OperatorPlan& plan, const Tensor& self, const Tensor& other, const Tensor& out);

// aclnnEinsum: torch.einsum
void plan_einsum(OperatorPlan& plan, TensorList tensors, Text equation, const Tensor& out);

// aclnnElu: out = scale * (self > 0 ? self : alpha * (exp(self * inputScale) - 1))
void plan_elu(OperatorPlan& plan, const Tensor& self, const Scalar& alpha, const Scalar& scale,
              const Scalar& inputScale, const Tensor& out);

// aclnnEmbedding: torch.nn.functional.embedding
void plan_embedding(OperatorPlan& plan, const Tensor& weight, const Tensor& indices,
                    const Tensor& out);

// aclnnEqScalar: out = self == other
void plan_eq_scalar(OperatorPlan& plan, const Tensor& self, const Scalar& other, const Tensor& out);

// aclnnEqTensor: out = self == other
void plan_eq_tensor(OperatorPlan& plan, const Tensor& self, const Tensor& other, const Tensor& out);

// aclnnEqual: torch.equal
void plan_equal(OperatorPlan& plan, const Tensor& self, const Tensor& other, const Tensor& out);

// aclnnErf: torch.erf
void plan_erf(OperatorPlan& plan, const Tensor& self, const Tensor& out);

// aclnnExp: out = exp(self)
void plan_exp(OperatorPlan& plan, const Tensor& self, const Tensor& out);

// aclnnExp2: torch.exp2
void plan_exp2(OperatorPlan& plan, const Tensor& self, const Tensor& out);

// aclnnExpand: a copy of Tensor.expand
void plan_expand(OperatorPlan& plan, const Tensor& self, IntArray size, const Tensor& out);

// aclnnExpm1: torch.expm1
void plan_expm1(OperatorPlan& plan, const Tensor& self, const Tensor& out);

// aclnnEye: torch.eye
void plan_eye(OperatorPlan& plan, int64_t n, int64_t m, const Tensor& out);

// aclnnFlatten: a 2-D copy, whose rows are the dimensions before axis
void plan_flatten(OperatorPlan& plan, const Tensor& self, int64_t axis, const Tensor& out);

// aclnnFlip: torch.flip
void plan_flip(OperatorPlan& plan, const Tensor& self, IntArray dims, const Tensor& out);

// aclnnFloor: torch.floor
void plan_floor(OperatorPlan& plan, const Tensor& self, const Tensor& out);

// aclnnFloorDivide: torch.floor_divide
void plan_floor_divide(OperatorPlan& plan, const Tensor& self, const Tensor& other,
                       const Tensor& out);

// aclnnFmodTensor: torch.fmod
void plan_fmod_tensor(OperatorPlan& plan, const Tensor& self, const Tensor& other,
                      const Tensor& out);

// aclnnForeachAddScalar: out[i] = x[i] + scalar
void plan_foreach_add_scalar(OperatorPlan& plan, TensorList x, const Tensor& scalar,
                             TensorList out);

// aclnnForeachMulScalar: out[i] = x[i] * scalar
void plan_foreach_mul_scalar(OperatorPlan& plan, TensorList x, const Tensor& scalar,
                             TensorList out);

// aclnnFusedInferAttentionScoreV2: attentionOut = softmax(scaleValue * query @ key^T + pseShift) @ value
void plan_attention(OperatorPlan& plan, const Tensor& query, TensorList key, TensorList value,
                    const Tensor* pseShift, const Tensor* attenMask,
                    std::optional<IntArray> actualSeqLengths,
                    std::optional<IntArray> actualSeqLengthsKv, const Tensor* deqScale1,
                    const Tensor* quantScale1, const Tensor* deqScale2, const Tensor* quantScale2,
                    const Tensor* quantOffset2, const Tensor* antiquantScale,
                    const Tensor* antiquantOffset, const Tensor* blockTable,
                    const Tensor* queryPaddingSize, const Tensor* kvPaddingSize,
                    const Tensor* keyAntiquantScale, const Tensor* keyAntiquantOffset,
                    const Tensor* valueAntiquantScale, const Tensor* valueAntiquantOffset,
                    const Tensor* keySharedPrefix, const Tensor* valueSharedPrefix,
                    std::optional<IntArray> actualSharedPrefixLen, int64_t numHeads,
                    double scaleValue, int64_t preTokens, int64_t nextTokens, Text inputLayout,
                    int64_t numKeyValueHeads, int64_t sparseMode, int64_t innerPrecise,
                    int64_t blockSize, int64_t antiquantMode, bool softmaxLseFlag,
                    int64_t keyAntiquantMode, int64_t valueAntiquantMode,
                    const Tensor& attentionOut, const Tensor* softmaxLse);

// aclnnFusedInferAttentionScoreV4: the same as aclnnFusedInferAttentionScoreV2
void plan_fused_infer_attention_score_v4(OperatorPlan& plan, const Tensor& query, TensorList key,
                                         TensorList value, const Tensor* pseShift,
                                         const Tensor* attenMask,
                                         std::optional<IntArray> actualSeqLengths,
                                         std::optional<IntArray> actualSeqLengthsKv,
                                         const Tensor* deqScale1, const Tensor* quantScale1,
                                         const Tensor* deqScale2, const Tensor* quantScale2,
                                         const Tensor* quantOffset2, const Tensor* antiquantScale,
                                         const Tensor* antiquantOffset, const Tensor* blockTable,
                                         const Tensor* queryPaddingSize,
                                         const Tensor* kvPaddingSize,
                                         const Tensor* keyAntiquantScale,
                                         const Tensor* keyAntiquantOffset,
                                         const Tensor* valueAntiquantScale,
                                         const Tensor* valueAntiquantOffset,
                                         const Tensor* keySharedPrefix,
                                         const Tensor* valueSharedPrefix,
                                         std::optional<IntArray> actualSharedPrefixLen,
                                         const Tensor* queryRope, const Tensor* keyRope,
                                         const Tensor* keyRopeAntiquantScale,
                                         const Tensor* dequantScaleQuery,
                                         const Tensor* learnableSink, int64_t numHeads,
                                         double scaleValue, int64_t preTokens, int64_t nextTokens,
                                         Text inputLayout, int64_t numKeyValueHeads,
                                         int64_t sparseMode, int64_t innerPrecise,
                                         int64_t blockSize, int64_t antiquantMode,
                                         bool softmaxLseFlag, int64_t keyAntiquantMode,
                                         int64_t valueAntiquantMode, int64_t queryQuantMode,
                                         const Tensor& attentionOut, const Tensor* softmaxLse);

// aclnnGather: torch.gather
void plan_gather(OperatorPlan& plan, const Tensor& self, int64_t dim, const Tensor& index,
                 const Tensor& out);

// aclnnGatherV2: torch.index_select, with an index of any rank
void plan_gather_v2(OperatorPlan& plan, const Tensor& self, int64_t dim, const Tensor& index,
                    const Tensor& out);

// aclnnGcd: torch.gcd
void plan_gcd(OperatorPlan& plan, const Tensor& self, const Tensor& other, const Tensor& out);

// aclnnGeGluV3: halves self along dim; outGelu = gelu(one half); out = outGelu * the other half
void plan_ge_glu_v3(OperatorPlan& plan, const Tensor& self, int64_t dim, int64_t approximate,
                    bool activateLeft, const Tensor& out, const Tensor& outGelu);

// aclnnGeScalar: out = self >= other
void plan_ge_scalar(OperatorPlan& plan, const Tensor& self, const Scalar& other, const Tensor& out);

// aclnnGeTensor: out = self >= other
void plan_ge_tensor(OperatorPlan& plan, const Tensor& self, const Tensor& other, const Tensor& out);

// aclnnGelu: out = self * (1 + erf(self / sqrt(2))) / 2
void plan_gelu(OperatorPlan& plan, const Tensor& self, const Tensor& out);

// aclnnGeluV2: GELU, by erf if approximate is 0 and by tanh if it is 1
void plan_gelu_v2(OperatorPlan& plan, const Tensor& self, int64_t approximate, const Tensor& out);

// aclnnGemm: out = alpha * op(a) @ op(b) + beta * c, where op transposes if asked
void plan_gemm(OperatorPlan& plan, const Tensor& a, const Tensor& b, const Tensor& c, float alpha,
               float beta, int64_t transA, int64_t transB, const Tensor& out, int8_t cubeMathType);

// aclnnGroupNorm: torch.native_group_norm
void plan_group_norm(OperatorPlan& plan, const Tensor& self, const Tensor* gamma,
                     const Tensor* beta, int64_t N, int64_t C, int64_t HxW, int64_t group,
                     double eps, const Tensor& out, const Tensor* meanOut, const Tensor* rstdOut);

// aclnnGtScalar: out = self > other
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

// aclnnIm2col: torch.nn.functional.unfold
void plan_im2col(OperatorPlan& plan, const Tensor& self, IntArray kernelSize, IntArray dilation,
                 IntArray padding, IntArray stride, const Tensor& out);

// aclnnIndex: self[indices]
void plan_index(OperatorPlan& plan, const Tensor& self, std::optional<TensorList> indices,
                const Tensor& out);

// aclnnIndexAdd: torch.index_add
void plan_index_add(OperatorPlan& plan, const Tensor& self, int64_t dim, const Tensor& index,
                    const Tensor& source, const Scalar& alpha, const Tensor& out);

// aclnnIndexCopy: torch.index_copy
void plan_index_copy(OperatorPlan& plan, const Tensor& self, int64_t dim, const Tensor& index,
                     const Tensor& source, const Tensor& out);

// aclnnIndexPutImpl: Tensor.index_put_
void plan_index_put_impl(OperatorPlan& plan, const Tensor& selfRef,
                         std::optional<TensorList> indices, const Tensor& values, bool accumulate,
                         bool unsafe);

// aclnnIndexSelect: torch.index_select
void plan_index_select(OperatorPlan& plan, const Tensor& self, int64_t dim, const Tensor& index,
                       const Tensor& out);

// aclnnInplaceAdd: selfRef += alpha * other
void plan_inplace_add(OperatorPlan& plan, const Tensor& selfRef, const Tensor& other,
                      const Scalar& alpha);

// aclnnInplaceAdds: selfRef += alpha * other
void plan_inplace_adds(OperatorPlan& plan, const Tensor& selfRef, const Scalar& other,
                       const Scalar& alpha);

// aclnnInplaceClampMax: selfRef = selfRef > max ? max : selfRef
void plan_inplace_clamp_max(OperatorPlan& plan, const Tensor& selfRef, const Scalar& max);

// aclnnInplaceCopy: selfRef = src, broadcast and converted
void plan_inplace_copy(OperatorPlan& plan, const Tensor& selfRef, const Tensor& src);

// aclnnInplaceCos: selfRef = cos(selfRef)
void plan_inplace_cos(OperatorPlan& plan, const Tensor& selfRef);

// aclnnInplaceDiv: selfRef /= other
void plan_inplace_div(OperatorPlan& plan, const Tensor& selfRef, const Tensor& other);

// aclnnInplaceDivs: selfRef /= other
void plan_inplace_divs(OperatorPlan& plan, const Tensor& selfRef, const Scalar& other);

// aclnnInplaceExp: selfRef = exp(selfRef)
void plan_inplace_exp(OperatorPlan& plan, const Tensor& selfRef);

// aclnnInplaceFillScalar: selfRef = value
void plan_inplace_fill_scalar(OperatorPlan& plan, const Tensor& selfRef, const Scalar& value);

// aclnnInplaceIndexCopy: torch.Tensor.index_copy_
void plan_inplace_index_copy(OperatorPlan& plan, const Tensor& selfRef, int64_t dim,
                             const Tensor& index, const Tensor& source);

// aclnnInplaceIndexFillTensor: torch.Tensor.index_fill_, with the indices on the host
void plan_inplace_index_fill_tensor(OperatorPlan& plan, const Tensor& selfRef, int64_t dim,
                                    IntArray index, const Scalar& value);

// aclnnInplaceLog: Tensor.log_
void plan_inplace_log(OperatorPlan& plan, const Tensor& selfRef);

// aclnnInplaceMaskedFillScalar: Tensor.masked_fill_
void plan_inplace_masked_fill_scalar(OperatorPlan& plan, const Tensor& selfRef, const Tensor& mask,
                                     const Scalar& value);

// aclnnInplaceMaskedFillTensor: Tensor.masked_fill_
void plan_inplace_masked_fill_tensor(OperatorPlan& plan, const Tensor& selfRef, const Tensor& mask,
                                     const Tensor& value);

// aclnnInplaceMul: selfRef *= other
void plan_inplace_mul(OperatorPlan& plan, const Tensor& selfRef, const Tensor& other);

// aclnnInplaceMuls: selfRef *= other
void plan_inplace_muls(OperatorPlan& plan, const Tensor& selfRef, const Scalar& other);

// aclnnInplaceNormal: Tensor.normal_
void plan_inplace_normal(OperatorPlan& plan, const Tensor& selfRef, float mean, float std,
                         int64_t seed, int64_t offset);

// aclnnInplaceOne: Tensor.fill_(1)
void plan_inplace_one(OperatorPlan& plan, const Tensor& selfRef);

// aclnnInplacePowTensorTensor: selfRef = pow(selfRef, exponent)
void plan_inplace_pow_tensor_tensor(OperatorPlan& plan, const Tensor& selfRef,
                                    const Tensor& exponent);

// aclnnInplaceRandom: Tensor.random_
void plan_inplace_random(OperatorPlan& plan, const Tensor& selfRef, int64_t from, int64_t to,
                         int64_t seed, int64_t offset);

// aclnnInplaceReciprocal: Tensor.reciprocal_
void plan_inplace_reciprocal(OperatorPlan& plan, const Tensor& selfRef);

// aclnnInplaceRelu: Tensor.relu_
void plan_inplace_relu(OperatorPlan& plan, const Tensor& selfRef);

// aclnnInplaceSin: selfRef = sin(selfRef)
void plan_inplace_sin(OperatorPlan& plan, const Tensor& selfRef);

// aclnnInplaceSqrt: Tensor.sqrt_
void plan_inplace_sqrt(OperatorPlan& plan, const Tensor& selfRef);

// aclnnInplaceSub: selfRef -= alpha * other
void plan_inplace_sub(OperatorPlan& plan, const Tensor& selfRef, const Tensor& other,
                      const Scalar& alpha);

// aclnnInplaceSubs: selfRef -= alpha * other
void plan_inplace_subs(OperatorPlan& plan, const Tensor& selfRef, const Scalar& other,
                       const Scalar& alpha);

// aclnnInplaceTan: Tensor.tan_
void plan_inplace_tan(OperatorPlan& plan, const Tensor& selfRef);

// aclnnInplaceThreshold: selfRef = selfRef <= threshold ? value : selfRef
void plan_inplace_threshold(OperatorPlan& plan, const Tensor& selfRef, const Scalar& threshold,
                            const Scalar& value);

// aclnnInplaceTril: Tensor.tril_
void plan_inplace_tril(OperatorPlan& plan, const Tensor& selfRef, int64_t diagonal);

// aclnnInplaceTriu: torch.Tensor.triu_
void plan_inplace_triu(OperatorPlan& plan, const Tensor& selfRef, int64_t diagonal);

// aclnnInplaceUniform: Tensor.uniform_
void plan_inplace_uniform(OperatorPlan& plan, const Tensor& selfRef, double from, double to,
                          uint64_t seed, uint64_t offset);

// aclnnInplaceZero: selfRef = 0
void plan_inplace_zero(OperatorPlan& plan, const Tensor& selfRef);

// aclnnInverse: torch.linalg.inv
void plan_inverse(OperatorPlan& plan, const Tensor& self, const Tensor& out);

// aclnnIsFinite: torch.isfinite
void plan_is_finite(OperatorPlan& plan, const Tensor& self, const Tensor& out);

// aclnnIsInf: torch.isinf
void plan_is_inf(OperatorPlan& plan, const Tensor& self, const Tensor& out);

// aclnnIsNegInf: torch.isneginf
void plan_is_neg_inf(OperatorPlan& plan, const Tensor& self, const Tensor& out);

// aclnnIsPosInf: torch.isposinf
void plan_is_pos_inf(OperatorPlan& plan, const Tensor& self, const Tensor& out);

// aclnnLayerNorm: torch.native_layer_norm
void plan_layer_norm(OperatorPlan& plan, const Tensor& input, IntArray normalizedShape,
                     const Tensor* weight, const Tensor* bias, double eps, const Tensor& out,
                     const Tensor* meanOut, const Tensor* rstdOut);

// aclnnLeScalar: out = self <= other
void plan_le_scalar(OperatorPlan& plan, const Tensor& self, const Scalar& other, const Tensor& out);

// aclnnLeTensor: out = self <= other
void plan_le_tensor(OperatorPlan& plan, const Tensor& self, const Tensor& other, const Tensor& out);

// aclnnLeakyRelu: out = self > 0 ? self : negativeSlope * self
void plan_leaky_relu(OperatorPlan& plan, const Tensor& self, const Scalar& negativeSlope,
                     const Tensor& out);

// aclnnLerp: torch.lerp
void plan_lerp(OperatorPlan& plan, const Tensor& self, const Tensor& end, const Tensor& weight,
               const Tensor& out);

// aclnnLinalgCross: torch.linalg.cross
void plan_linalg_cross(OperatorPlan& plan, const Tensor& self, const Tensor& other, int64_t dim,
                       const Tensor& out);

// aclnnLinalgQr: torch.linalg.qr; mode is 0 for reduced, 1 for complete and 2 for r
void plan_linalg_qr(OperatorPlan& plan, const Tensor& self, int64_t mode, const Tensor& q,
                    const Tensor& r);

// aclnnLinspace: torch.linspace
void plan_linspace(OperatorPlan& plan, const Scalar& start, const Scalar& end, int64_t steps,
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

// aclnnLogSoftmax: torch.log_softmax
void plan_log_softmax(OperatorPlan& plan, const Tensor& self, int64_t dim, const Tensor& out);

// aclnnLogSumExp: torch.logsumexp
void plan_log_sum_exp(OperatorPlan& plan, const Tensor& self, std::optional<IntArray> dims,
                      bool keepDim, const Tensor& out);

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

// aclnnLtScalar: out = self < other
void plan_lt_scalar(OperatorPlan& plan, const Tensor& self, const Scalar& other, const Tensor& out);

// aclnnLtTensor: out = self < other
void plan_lt_tensor(OperatorPlan& plan, const Tensor& self, const Tensor& other, const Tensor& out);

// aclnnMaskedSelect: torch.masked_select
void plan_masked_select(OperatorPlan& plan, const Tensor& self, const Tensor& mask,
                        const Tensor& out);

// aclnnMatmul: torch.matmul
void plan_matmul(OperatorPlan& plan, const Tensor& self, const Tensor& mat2, const Tensor& out,
                 int8_t cubeMathType);

// aclnnMax: torch.max of all elements
void plan_max(OperatorPlan& plan, const Tensor& self, const Tensor& out);

// aclnnMaxDim: torch.max along dim
void plan_max_dim(OperatorPlan& plan, const Tensor& self, int64_t dim, bool keepDim,
                  const Tensor& out, const Tensor& indices);

// aclnnMaxPool: torch.nn.functional.max_pool2d, without indices
void plan_max_pool(OperatorPlan& plan, const Tensor& self, IntArray kernelShape, IntArray strides,
                   int64_t autoPad, IntArray pads, IntArray dilations, bool ceilMode,
                   const Tensor& out);

// aclnnMaxPool2dWithIndices: torch.nn.functional.max_pool2d, with return_indices
void plan_max_pool2d_with_indices(OperatorPlan& plan, const Tensor& self, IntArray kernelSize,
                                  IntArray stride, IntArray padding, IntArray dilation,
                                  bool ceilMode, const Tensor& out, const Tensor& indices);

// aclnnMaximum: torch.maximum
void plan_maximum(OperatorPlan& plan, const Tensor& self, const Tensor& other, const Tensor& out);

// aclnnMean: torch.mean
void plan_mean(OperatorPlan& plan, const Tensor& self, std::optional<IntArray> dims, bool keepDim,
               aclDataType dtype, const Tensor& out);

// aclnnMin: torch.min of all elements
void plan_min(OperatorPlan& plan, const Tensor& self, const Tensor& out);

// aclnnMinDim: torch.min along dim
void plan_min_dim(OperatorPlan& plan, const Tensor& self, int64_t dim, bool keepDim,
                  const Tensor& out, const Tensor& indices);

// aclnnMinimum: torch.minimum
void plan_minimum(OperatorPlan& plan, const Tensor& self, const Tensor& other, const Tensor& out);

// aclnnMm: torch.mm
void plan_mm(OperatorPlan& plan, const Tensor& self, const Tensor& mat2, const Tensor& out,
             int8_t cubeMathType);

// aclnnMseLoss: torch.nn.functional.mse_loss
void plan_mse_loss(OperatorPlan& plan, const Tensor& self, const Tensor& target, int64_t reduction,
                   const Tensor& out);

// aclnnMul: out = self * other
void plan_mul(OperatorPlan& plan, const Tensor& self, const Tensor& other, const Tensor& out);

// aclnnMuls: out = self * other
void plan_muls(OperatorPlan& plan, const Tensor& self, const Scalar& other, const Tensor& out);

// aclnnMultinomial: torch.multinomial
void plan_multinomial(OperatorPlan& plan, const Tensor& self, int64_t numSamples, bool replacement,
                      int64_t seed, int64_t offset, const Tensor& out);

// aclnnMv: torch.mv
void plan_mv(OperatorPlan& plan, const Tensor& self, const Tensor& vec, const Tensor& out,
             int8_t cubeMathType);

// aclnnNLLLoss: torch.nn.functional.nll_loss
void plan_nll_loss(OperatorPlan& plan, const Tensor& self, const Tensor& target,
                   const Tensor* weight, int64_t reduction, int64_t ignoreIndex, const Tensor& out,
                   const Tensor* totalWeight);

// aclnnNanToNum: torch.nan_to_num
void plan_nan_to_num(OperatorPlan& plan, const Tensor& self, float nan, float posinf, float neginf,
                     const Tensor& out);

// aclnnNeScalar: out = self != other
void plan_ne_scalar(OperatorPlan& plan, const Tensor& self, const Scalar& other, const Tensor& out);

// aclnnNeTensor: out = self != other
void plan_ne_tensor(OperatorPlan& plan, const Tensor& self, const Tensor& other, const Tensor& out);

// aclnnNeg: out = -self
void plan_neg(OperatorPlan& plan, const Tensor& self, const Tensor& out);

// aclnnNonzero: torch.nonzero
void plan_nonzero(OperatorPlan& plan, const Tensor& self, const Tensor& out);

// aclnnNorm: torch.linalg.vector_norm
void plan_norm(OperatorPlan& plan, const Tensor& self, const Scalar& p,
               std::optional<IntArray> dims, bool keepDim, const Tensor& out);

// aclnnNormalFloatFloat: torch.normal
void plan_normal_float_float(OperatorPlan& plan, float mean, float std, int64_t seed,
                             int64_t offset, const Tensor& out);

// aclnnOneHot: torch.nn.functional.one_hot along axis, with onValue and offValue
void plan_one_hot(OperatorPlan& plan, const Tensor& self, int64_t depth, const Tensor& onValue,
                  const Tensor& offValue, int64_t axis, const Tensor& out);

// aclnnPermute: out = self.permute(dims)
void plan_permute(OperatorPlan& plan, const Tensor& self, IntArray dims, const Tensor& out);

// aclnnPowScalarTensor: out = pow(self, exponent)
void plan_pow_scalar_tensor(OperatorPlan& plan, const Scalar& self, const Tensor& exponent,
                            const Tensor& out);

// aclnnPowTensorScalar: out = self ** exponent
void plan_pow_tensor_scalar(OperatorPlan& plan, const Tensor& self, const Scalar& exponent,
                            const Tensor& out);

// aclnnPowTensorTensor: torch.pow
void plan_pow_tensor_tensor(OperatorPlan& plan, const Tensor& self, const Tensor& exponent,
                            const Tensor& out);

// aclnnProd: torch.prod of all elements
void plan_prod(OperatorPlan& plan, const Tensor& self, aclDataType dtype, const Tensor& out);

// aclnnProdDim: torch.prod along dim
void plan_prod_dim(OperatorPlan& plan, const Tensor& self, int64_t dim, bool keepDim,
                   aclDataType dtype, const Tensor& out);

// aclnnPromptFlashAttentionV3: torch.nn.functional.scaled_dot_product_attention
void plan_prompt_flash_attention_v3(OperatorPlan& plan, const Tensor& query, const Tensor& key,
                                    const Tensor& value, const Tensor* pseShift,
                                    const Tensor* attenMask,
                                    std::optional<IntArray> actualSeqLengths,
                                    std::optional<IntArray> actualSeqLengthsKv,
                                    const Tensor* deqScale1, const Tensor* quantScale1,
                                    const Tensor* deqScale2, const Tensor* quantScale2,
                                    const Tensor* quantOffset2, int64_t numHeads, double scaleValue,
                                    int64_t preTokens, int64_t nextTokens, Text inputLayout,
                                    int64_t numKeyValueHeads, int64_t sparseMode,
                                    int64_t innerPrecise, const Tensor& attentionOut);

// aclnnRandperm: torch.randperm
void plan_randperm(OperatorPlan& plan, int64_t n, int64_t seed, int64_t offset, const Tensor& out);

// aclnnReal: torch.real
void plan_real(OperatorPlan& plan, const Tensor& self, const Tensor& out);

// aclnnReciprocal: torch.reciprocal
void plan_reciprocal(OperatorPlan& plan, const Tensor& self, const Tensor& out);

// aclnnReduceNansum: torch.nansum
void plan_reduce_nansum(OperatorPlan& plan, const Tensor& self, std::optional<IntArray> dims,
                        bool keepDim, aclDataType dtype, const Tensor& out);

// aclnnReduceSum: torch.sum
void plan_reduce_sum(OperatorPlan& plan, const Tensor& self, std::optional<IntArray> dims,
                     bool keepDim, aclDataType dtype, const Tensor& out);

// aclnnReflectionPad1d: torch.nn.functional.pad of the last dimension, in reflect mode
void plan_reflection_pad1d(OperatorPlan& plan, const Tensor& self, IntArray padding,
                           const Tensor& out);

// aclnnRelu: out = max(self, 0)
void plan_relu(OperatorPlan& plan, const Tensor& self, const Tensor& out);

// aclnnRemainderTensorTensor: torch.remainder
void plan_remainder_tensor_tensor(OperatorPlan& plan, const Tensor& self, const Tensor& other,
                                  const Tensor& out);

// aclnnRepeat: torch.Tensor.repeat
void plan_repeat(OperatorPlan& plan, const Tensor& self, IntArray repeats, const Tensor& out);

// aclnnRepeatInterleaveIntWithDim: torch.repeat_interleave, with one count for all
void plan_repeat_interleave(OperatorPlan& plan, const Tensor& self, int64_t repeats, int64_t dim,
                            int64_t outputSize, const Tensor& out);

// aclnnRmsNorm: rstdOut = 1 / sqrt(mean(x^2) + epsilon); y = x * rstdOut * gamma
void plan_rms_norm(OperatorPlan& plan, const Tensor& x, const Tensor& gamma, double epsilon,
                   const Tensor& y, const Tensor* rstdOut);

// aclnnRoll: torch.roll
void plan_roll(OperatorPlan& plan, const Tensor& self, IntArray shifts, IntArray dims,
               const Tensor& out);

// aclnnRotaryPositionEmbedding: out = x * cos + rotate(x) * sin
void plan_rotary_position_embedding(OperatorPlan& plan, const Tensor& x, const Tensor& cos,
                                    const Tensor& sin, int64_t mode, const Tensor& out);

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

// aclnnScatter: torch.scatter; reduce is 0 to assign, 1 to add and 2 to multiply
void plan_scatter(OperatorPlan& plan, const Tensor& self, int64_t dim, const Tensor& index,
                  const Tensor& src, int64_t reduce, const Tensor& out);

// aclnnScatterAdd: torch.scatter_add
void plan_scatter_add(OperatorPlan& plan, const Tensor& self, int64_t dim, const Tensor& index,
                      const Tensor& src, const Tensor& out);

// aclnnSigmoid: out = 1 / (1 + exp(-self))
void plan_sigmoid(OperatorPlan& plan, const Tensor& self, const Tensor& out);

// aclnnSign: out = (self > 0) - (self < 0)
void plan_sign(OperatorPlan& plan, const Tensor& self, const Tensor& out);

// aclnnSignbit: torch.signbit
void plan_signbit(OperatorPlan& plan, const Tensor& self, const Tensor& out);

// aclnnSilu: out = self * sigmoid(self)
void plan_silu(OperatorPlan& plan, const Tensor& self, const Tensor& out);

// aclnnSin: out = sin(self)
void plan_sin(OperatorPlan& plan, const Tensor& self, const Tensor& out);

// aclnnSinc: torch.sinc
void plan_sinc(OperatorPlan& plan, const Tensor& self, const Tensor& out);

// aclnnSinh: torch.sinh
void plan_sinh(OperatorPlan& plan, const Tensor& self, const Tensor& out);

// aclnnSlice: out = self[start:end:step] along dim
void plan_slice(OperatorPlan& plan, const Tensor& self, int64_t dim, int64_t start, int64_t end,
                int64_t step, const Tensor& out);

// aclnnSlogdet: torch.linalg.slogdet
void plan_slogdet(OperatorPlan& plan, const Tensor& self, const Tensor& signOut,
                  const Tensor& logOut);

// aclnnSoftmax: torch.softmax
void plan_softmax(OperatorPlan& plan, const Tensor& self, int64_t dim, const Tensor& out);

// aclnnSoftmaxCrossEntropyWithLogits: loss = -sum(labels * log_softmax(features)) per row; backprop = softmax(features) - labels
void plan_cross_entropy(OperatorPlan& plan, const Tensor& features, const Tensor& labels,
                        const Tensor& loss, const Tensor& backprop);

// aclnnSoftplus: out = beta * self > threshold ? self : log(1 + exp(beta * self)) / beta
void plan_softplus(OperatorPlan& plan, const Tensor& self, const Scalar& beta,
                   const Scalar& threshold, const Tensor& out);

// aclnnSort: torch.sort
void plan_sort(OperatorPlan& plan, const Tensor& self, bool stable, int64_t dim, bool descending,
               const Tensor& values, const Tensor& indices);

// aclnnSplitWithSize: copies of torch.split_with_sizes
void plan_split_with_size(OperatorPlan& plan, const Tensor& self, IntArray splitSizes, int64_t dim,
                          TensorList out);

// aclnnSqrt: out = sqrt(self)
void plan_sqrt(OperatorPlan& plan, const Tensor& self, const Tensor& out);

// aclnnStack: torch.stack
void plan_stack(OperatorPlan& plan, TensorList tensors, int64_t dim, const Tensor& out);

// aclnnStd: torch.std
void plan_std(OperatorPlan& plan, const Tensor& self, std::optional<IntArray> dims,
              int64_t correction, bool keepDim, const Tensor& out);

// aclnnSub: out = self - alpha * other
void plan_sub(OperatorPlan& plan, const Tensor& self, const Tensor& other, const Scalar& alpha,
              const Tensor& out);

// aclnnSubs: out = self - alpha * other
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

// aclnnThreshold: torch.nn.functional.threshold
void plan_threshold(OperatorPlan& plan, const Tensor& self, const Scalar& threshold,
                    const Scalar& value, const Tensor& out);

// aclnnTopk: torch.topk
void plan_topk(OperatorPlan& plan, const Tensor& self, int64_t k, int64_t dim, bool largest,
               bool sorted, const Tensor& values, const Tensor& indices);

// aclnnTransMatmulWeight: readies a weight for matrix products, which here leaves it as it is
void plan_trans_matmul_weight(OperatorPlan& plan, const Tensor& weightRef);

// aclnnTriangularSolve: solves a @ xOut = b for a triangular a; mOut = a
void plan_triangular_solve(OperatorPlan& plan, const Tensor& b, const Tensor& a, bool upper,
                           bool transpose, bool unitriangular, const Tensor& xOut,
                           const Tensor& mOut);

// aclnnTril: torch.tril
void plan_tril(OperatorPlan& plan, const Tensor& self, int64_t diagonal, const Tensor& out);

// aclnnTriu: torch.triu
void plan_triu(OperatorPlan& plan, const Tensor& self, int64_t diagonal, const Tensor& out);

// aclnnTrunc: torch.trunc
void plan_trunc(OperatorPlan& plan, const Tensor& self, const Tensor& out);

// aclnnUpsampleBilinear2d: torch.nn.functional.interpolate, bilinear
void plan_upsample_bilinear2d(OperatorPlan& plan, const Tensor& self, IntArray outputSize,
                              bool alignCorners, double scalesH, double scalesW, const Tensor& out);

// aclnnUpsampleNearest2d: torch.nn.functional.interpolate, in nearest mode
void plan_upsample_nearest2d(OperatorPlan& plan, const Tensor& self, IntArray outputSize,
                             const Tensor& out);

// aclnnVarCorrection: torch.var
void plan_var_correction(OperatorPlan& plan, const Tensor& self, std::optional<IntArray> dims,
                         int64_t correction, bool keepDim, const Tensor& out);

// aclnnWeightQuantBatchMatmulV2: y = x @ ((weight + antiquantOffset) * antiquantScale) + bias
void plan_quantised_matmul(OperatorPlan& plan, const Tensor& x, const Tensor& weight,
                           const Tensor& antiquantScale, const Tensor* antiquantOffset,
                           const Tensor* quantScale, const Tensor* quantOffset, const Tensor* bias,
                           int antiquantGroupSize, const Tensor& y);

}  // namespace acl_shim::ops
