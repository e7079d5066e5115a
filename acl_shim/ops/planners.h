// Written by tools/generate_api.py from the tables in api/. Do not edit.
#pragma once

#include "acl_shim/ops/arguments.h"
#include "acl_shim/ops/operator_plan.h"

namespace acl_shim::ops {

// aclnnAbs: out = abs(self)
void plan_abs(OperatorPlan& plan, const Tensor& self, const Tensor& out);

// aclnnAdd: out = self + alpha * other
void plan_add(OperatorPlan& plan, const Tensor& self, const Tensor& other, const Scalar& alpha,
              const Tensor& out);

// aclnnAddRmsNorm: xOut = x1 + x2; y = xOut * rstdOut * gamma, as in aclnnRmsNorm
void plan_add_rms_norm(OperatorPlan& plan, const Tensor& x1, const Tensor& x2, const Tensor& gamma,
                       double epsilon, const Tensor& y, const Tensor* rstdOut, const Tensor& xOut);

// aclnnArange: out[i] = start + i * step, short of end
void plan_arange(OperatorPlan& plan, const Scalar& start, const Scalar& end, const Scalar& step,
                 const Tensor& out);

// aclnnArgMax: torch.argmax
void plan_arg_max(OperatorPlan& plan, const Tensor& self, int64_t dim, bool keepDim,
                  const Tensor& out);

// aclnnArgsort: torch.argsort, stable
void plan_argsort(OperatorPlan& plan, const Tensor& self, int64_t dim, bool descending,
                  const Tensor& out);

// aclnnAvgPool2d: torch.nn.functional.avg_pool2d
void plan_avg_pool2d(OperatorPlan& plan, const Tensor& self, IntArray kernelSize, IntArray strides,
                     IntArray paddings, bool ceilMode, bool countIncludePad,
                     int64_t divisorOverride, int8_t cubeMathType, const Tensor& out);

// aclnnBatchMatMul: torch.bmm, where a batch of 1 broadcasts
void plan_batch_mat_mul(OperatorPlan& plan, const Tensor& self, const Tensor& mat2,
                        const Tensor& out, int8_t cubeMathType);

// aclnnCast: out = self, as dtype
void plan_cast(OperatorPlan& plan, const Tensor& self, aclDataType dtype, const Tensor& out);

// aclnnCat: torch.cat
void plan_cat(OperatorPlan& plan, TensorList tensors, int64_t dim, const Tensor& out);

// aclnnClamp: torch.clamp
void plan_clamp(OperatorPlan& plan, const Tensor& self, const Scalar* min, const Scalar* max,
                const Tensor& out);

// aclnnClampMin: out = self < min ? min : self
void plan_clamp_min(OperatorPlan& plan, const Tensor& self, const Scalar& min, const Tensor& out);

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

// aclnnCumsum: torch.cumsum
void plan_cumsum(OperatorPlan& plan, const Tensor& self, int64_t dim, aclDataType dtype,
                 const Tensor& out);

// aclnnDiv: out = self / other
void plan_div(OperatorPlan& plan, const Tensor& self, const Tensor& other, const Tensor& out);

// aclnnElu: out = scale * (self > 0 ? self : alpha * (exp(self * inputScale) - 1))
void plan_elu(OperatorPlan& plan, const Tensor& self, const Scalar& alpha, const Scalar& scale,
              const Scalar& inputScale, const Tensor& out);

// aclnnEqTensor: out = self == other
void plan_eq_tensor(OperatorPlan& plan, const Tensor& self, const Tensor& other, const Tensor& out);

// aclnnExp: out = exp(self)
void plan_exp(OperatorPlan& plan, const Tensor& self, const Tensor& out);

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

// aclnnGatherV2: torch.index_select, with an index of any rank
void plan_gather_v2(OperatorPlan& plan, const Tensor& self, int64_t dim, const Tensor& index,
                    const Tensor& out);

// aclnnGeGluV3: halves self along dim; outGelu = gelu(one half); out = outGelu * the other half
void plan_ge_glu_v3(OperatorPlan& plan, const Tensor& self, int64_t dim, int64_t approximate,
                    bool activateLeft, const Tensor& out, const Tensor& outGelu);

// aclnnGelu: out = self * (1 + erf(self / sqrt(2))) / 2
void plan_gelu(OperatorPlan& plan, const Tensor& self, const Tensor& out);

// aclnnGeluV2: GELU, by erf if approximate is 0 and by tanh if it is 1
void plan_gelu_v2(OperatorPlan& plan, const Tensor& self, int64_t approximate, const Tensor& out);

// aclnnGroupNorm: torch.native_group_norm
void plan_group_norm(OperatorPlan& plan, const Tensor& self, const Tensor* gamma,
                     const Tensor* beta, int64_t N, int64_t C, int64_t HxW, int64_t group,
                     double eps, const Tensor& out, const Tensor* meanOut, const Tensor* rstdOut);

// aclnnGtScalar: out = self > other
void plan_gt_scalar(OperatorPlan& plan, const Tensor& self, const Scalar& other, const Tensor& out);

// aclnnHardsigmoid: out = clamp(self + 3, 0, 6) / 6
void plan_hardsigmoid(OperatorPlan& plan, const Tensor& self, const Tensor& out);

// aclnnHardswish: out = self * clamp(self + 3, 0, 6) / 6
void plan_hardswish(OperatorPlan& plan, const Tensor& self, const Tensor& out);

// aclnnIm2col: torch.nn.functional.unfold
void plan_im2col(OperatorPlan& plan, const Tensor& self, IntArray kernelSize, IntArray dilation,
                 IntArray padding, IntArray stride, const Tensor& out);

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

// aclnnInplaceMul: selfRef *= other
void plan_inplace_mul(OperatorPlan& plan, const Tensor& selfRef, const Tensor& other);

// aclnnInplaceMuls: selfRef *= other
void plan_inplace_muls(OperatorPlan& plan, const Tensor& selfRef, const Scalar& other);

// aclnnInplacePowTensorTensor: selfRef = pow(selfRef, exponent)
void plan_inplace_pow_tensor_tensor(OperatorPlan& plan, const Tensor& selfRef,
                                    const Tensor& exponent);

// aclnnInplaceSin: selfRef = sin(selfRef)
void plan_inplace_sin(OperatorPlan& plan, const Tensor& selfRef);

// aclnnInplaceSub: selfRef -= alpha * other
void plan_inplace_sub(OperatorPlan& plan, const Tensor& selfRef, const Tensor& other,
                      const Scalar& alpha);

// aclnnInplaceSubs: selfRef -= alpha * other
void plan_inplace_subs(OperatorPlan& plan, const Tensor& selfRef, const Scalar& other,
                       const Scalar& alpha);

// aclnnInplaceThreshold: selfRef = selfRef <= threshold ? value : selfRef
void plan_inplace_threshold(OperatorPlan& plan, const Tensor& selfRef, const Scalar& threshold,
                            const Scalar& value);

// aclnnInplaceTriu: torch.Tensor.triu_
void plan_inplace_triu(OperatorPlan& plan, const Tensor& selfRef, int64_t diagonal);

// aclnnInplaceZero: selfRef = 0
void plan_inplace_zero(OperatorPlan& plan, const Tensor& selfRef);

// aclnnLayerNorm: torch.native_layer_norm
void plan_layer_norm(OperatorPlan& plan, const Tensor& input, IntArray normalizedShape,
                     const Tensor* weight, const Tensor* bias, double eps, const Tensor& out,
                     const Tensor* meanOut, const Tensor* rstdOut);

// aclnnLeakyRelu: out = self > 0 ? self : negativeSlope * self
void plan_leaky_relu(OperatorPlan& plan, const Tensor& self, const Scalar& negativeSlope,
                     const Tensor& out);

// aclnnLog: out = log(self)
void plan_log(OperatorPlan& plan, const Tensor& self, const Tensor& out);

// aclnnMatmul: torch.matmul
void plan_matmul(OperatorPlan& plan, const Tensor& self, const Tensor& mat2, const Tensor& out,
                 int8_t cubeMathType);

// aclnnMaxPool: torch.nn.functional.max_pool2d, without indices
void plan_max_pool(OperatorPlan& plan, const Tensor& self, IntArray kernelShape, IntArray strides,
                   int64_t autoPad, IntArray pads, IntArray dilations, bool ceilMode,
                   const Tensor& out);

// aclnnMean: torch.mean
void plan_mean(OperatorPlan& plan, const Tensor& self, std::optional<IntArray> dims, bool keepDim,
               aclDataType dtype, const Tensor& out);

// aclnnMm: torch.mm
void plan_mm(OperatorPlan& plan, const Tensor& self, const Tensor& mat2, const Tensor& out,
             int8_t cubeMathType);

// aclnnMul: out = self * other
void plan_mul(OperatorPlan& plan, const Tensor& self, const Tensor& other, const Tensor& out);

// aclnnMuls: out = self * other
void plan_muls(OperatorPlan& plan, const Tensor& self, const Scalar& other, const Tensor& out);

// aclnnMv: torch.mv
void plan_mv(OperatorPlan& plan, const Tensor& self, const Tensor& vec, const Tensor& out,
             int8_t cubeMathType);

// aclnnNeg: out = -self
void plan_neg(OperatorPlan& plan, const Tensor& self, const Tensor& out);

// aclnnNorm: torch.linalg.vector_norm
void plan_norm(OperatorPlan& plan, const Tensor& self, const Scalar& p,
               std::optional<IntArray> dims, bool keepDim, const Tensor& out);

// aclnnPermute: out = self.permute(dims)
void plan_permute(OperatorPlan& plan, const Tensor& self, IntArray dims, const Tensor& out);

// aclnnPowScalarTensor: out = pow(self, exponent)
void plan_pow_scalar_tensor(OperatorPlan& plan, const Scalar& self, const Tensor& exponent,
                            const Tensor& out);

// aclnnReduceSum: torch.sum
void plan_reduce_sum(OperatorPlan& plan, const Tensor& self, std::optional<IntArray> dims,
                     bool keepDim, aclDataType dtype, const Tensor& out);

// aclnnReflectionPad1d: torch.nn.functional.pad of the last dimension, in reflect mode
void plan_reflection_pad1d(OperatorPlan& plan, const Tensor& self, IntArray padding,
                           const Tensor& out);

// aclnnRelu: out = max(self, 0)
void plan_relu(OperatorPlan& plan, const Tensor& self, const Tensor& out);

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

// aclnnSigmoid: out = 1 / (1 + exp(-self))
void plan_sigmoid(OperatorPlan& plan, const Tensor& self, const Tensor& out);

// aclnnSign: out = (self > 0) - (self < 0)
void plan_sign(OperatorPlan& plan, const Tensor& self, const Tensor& out);

// aclnnSilu: out = self * sigmoid(self)
void plan_silu(OperatorPlan& plan, const Tensor& self, const Tensor& out);

// aclnnSin: out = sin(self)
void plan_sin(OperatorPlan& plan, const Tensor& self, const Tensor& out);

// aclnnSlice: out = self[start:end:step] along dim
void plan_slice(OperatorPlan& plan, const Tensor& self, int64_t dim, int64_t start, int64_t end,
                int64_t step, const Tensor& out);

// aclnnSoftmax: torch.softmax
void plan_softmax(OperatorPlan& plan, const Tensor& self, int64_t dim, const Tensor& out);

// aclnnSoftmaxCrossEntropyWithLogits: loss = -sum(labels * log_softmax(features)) per row; backprop = softmax(features) - labels
void plan_cross_entropy(OperatorPlan& plan, const Tensor& features, const Tensor& labels,
                        const Tensor& loss, const Tensor& backprop);

// aclnnSoftplus: out = beta * self > threshold ? self : log(1 + exp(beta * self)) / beta
void plan_softplus(OperatorPlan& plan, const Tensor& self, const Scalar& beta,
                   const Scalar& threshold, const Tensor& out);

// aclnnSqrt: out = sqrt(self)
void plan_sqrt(OperatorPlan& plan, const Tensor& self, const Tensor& out);

// aclnnSub: out = self - alpha * other
void plan_sub(OperatorPlan& plan, const Tensor& self, const Tensor& other, const Scalar& alpha,
              const Tensor& out);

// aclnnSWhere: out = condition ? self : other
void plan_where(OperatorPlan& plan, const Tensor& condition, const Tensor& self,
                const Tensor& other, const Tensor& out);

// aclnnSwiGlu: halves x along dim; out = silu(first half) * second half
void plan_swi_glu(OperatorPlan& plan, const Tensor& x, int64_t dim, const Tensor& out);

// aclnnTanh: out = tanh(self)
void plan_tanh(OperatorPlan& plan, const Tensor& self, const Tensor& out);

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

// aclnnUpsampleNearest2d: torch.nn.functional.interpolate, in nearest mode
void plan_upsample_nearest2d(OperatorPlan& plan, const Tensor& self, IntArray outputSize,
                             const Tensor& out);

// aclnnWeightQuantBatchMatmulV2: y = x @ ((weight + antiquantOffset) * antiquantScale) + bias
void plan_quantised_matmul(OperatorPlan& plan, const Tensor& x, const Tensor& weight,
                           const Tensor& antiquantScale, const Tensor* antiquantOffset,
                           const Tensor* quantScale, const Tensor* quantOffset, const Tensor* bias,
                           int antiquantGroupSize, const Tensor& y);

}  // namespace acl_shim::ops
