// Written by api/generate.py from the tables in api/. Do not edit.
#pragma once

#include "acl_shim/ops/operator_plan.h"

namespace acl_shim::ops {

// aclnnAddRmsNorm: xOut = x1 + x2; y = xOut * rstdOut * gamma, as in aclnnRmsNorm
void plan_add_rms_norm(OperatorPlan& plan, const Tensor& x1, const Tensor& x2, const Tensor& gamma,
                       double epsilon, const Tensor& y, const Tensor* rstdOut, const Tensor& xOut);

// aclnnBatchNorm: torch.native_batch_norm
void plan_batch_norm(OperatorPlan& plan, const Tensor& input, const Tensor* weight,
                     const Tensor* bias, const Tensor* runningMean, const Tensor* runningVar,
                     bool training, double momentum, double eps, const Tensor& out,
                     const Tensor* saveMean, const Tensor* saveInvstd);

// aclnnBatchNormBackward: the gradients of torch.native_batch_norm
void plan_batch_norm_backward(OperatorPlan& plan, const Tensor& gradOut, const Tensor& input,
                              const Tensor* weight, const Tensor* runningMean,
                              const Tensor* runningVar, const Tensor* saveMean,
                              const Tensor* saveInvstd, bool training, double eps,
                              BoolArray outputMask, const Tensor* gradInput,
                              const Tensor* gradWeight, const Tensor* gradBias);

// aclnnBatchNormElemt: torch.batch_norm_elemt
void plan_batch_norm_elemt(OperatorPlan& plan, const Tensor& input, const Tensor* weight,
                           const Tensor* bias, const Tensor& mean, const Tensor& invstd, double eps,
                           const Tensor& out);

// aclnnBatchNormElemtBackward: torch.batch_norm_backward_elemt
void plan_batch_norm_elemt_backward(OperatorPlan& plan, const Tensor& gradOut, const Tensor& input,
                                    const Tensor& mean, const Tensor& invstd, const Tensor* weight,
                                    const Tensor& sumDy, const Tensor& sumDyXmu,
                                    const Tensor& counts, const Tensor& gradInput);

// aclnnBatchNormGatherStatsWithCounts: torch.batch_norm_gather_stats_with_counts
void plan_gather_stats_with_counts(OperatorPlan& plan, const Tensor& input, const Tensor& mean,
                                   const Tensor& invstd, const Tensor* runningMean,
                                   const Tensor* runningVar, double momentum, double eps,
                                   const Tensor& counts, const Tensor& meanAll,
                                   const Tensor& invstdAll);

// aclnnBatchNormReduce: the sum of each channel, and that of its squares
void plan_batch_norm_reduce(OperatorPlan& plan, const Tensor& input, const Tensor& sum,
                            const Tensor& squareSum);

// aclnnBatchNormReduceBackward: torch.batch_norm_backward_reduce
void plan_batch_norm_reduce_backward(OperatorPlan& plan, const Tensor& gradOut, const Tensor& input,
                                     const Tensor& mean, const Tensor& invstd, const Tensor* weight,
                                     bool inputG, bool weightG, bool biasG, const Tensor* sumDy,
                                     const Tensor* sumDyXmu, const Tensor* gradWeight,
                                     const Tensor* gradBias);

// aclnnBatchNormStats: torch.batch_norm_stats
void plan_batch_norm_stats(OperatorPlan& plan, const Tensor& input, double eps, const Tensor& mean,
                           const Tensor& invstd);

// aclnnEmbeddingRenorm: torch.embedding_renorm_
void plan_embedding_renorm(OperatorPlan& plan, const Tensor& selfRef, const Tensor& indices,
                           double maxNorm, double normType);

// aclnnFastLayerNorm: torch.native_layer_norm
void plan_layer_norm(OperatorPlan& plan, const Tensor& input, IntArray normalizedShape,
                     const Tensor* weight, const Tensor* bias, double eps, const Tensor& out,
                     const Tensor* meanOut, const Tensor* rstdOut);

// aclnnGroupNorm: torch.native_group_norm
void plan_group_norm(OperatorPlan& plan, const Tensor& self, const Tensor* gamma,
                     const Tensor* beta, int64_t N, int64_t C, int64_t HxW, int64_t group,
                     double eps, const Tensor& out, const Tensor* meanOut, const Tensor* rstdOut);

// aclnnGroupNormBackward: the gradients of torch.native_group_norm
void plan_group_norm_backward(OperatorPlan& plan, const Tensor& gradOut, const Tensor& input,
                              const Tensor& mean, const Tensor& rstd, const Tensor* gamma,
                              int64_t N, int64_t C, int64_t HxW, int64_t group,
                              BoolArray outputMask, const Tensor* gradInput,
                              const Tensor* gradWeight, const Tensor* gradBias);

// aclnnInplaceRenorm: torch.renorm, in place
void plan_inplace_renorm(OperatorPlan& plan, const Tensor& selfRef, const Scalar& p, int64_t dim,
                         const Scalar& maxNorm);

// aclnnLayerNorm: torch.native_layer_norm
void plan_layer_norm(OperatorPlan& plan, const Tensor& input, IntArray normalizedShape,
                     const Tensor* weight, const Tensor* bias, double eps, const Tensor& out,
                     const Tensor* meanOut, const Tensor* rstdOut);

// aclnnLayerNormBackward: the gradients of torch.native_layer_norm
void plan_layer_norm_backward(OperatorPlan& plan, const Tensor& gradOut, const Tensor& input,
                              IntArray normalizedShape, const Tensor& mean, const Tensor& rstd,
                              const Tensor* weight, const Tensor* bias, BoolArray outputMask,
                              const Tensor* gradInput, const Tensor* gradWeight,
                              const Tensor* gradBias);

// aclnnLogSoftmax: torch.log_softmax
void plan_log_softmax(OperatorPlan& plan, const Tensor& self, int64_t dim, const Tensor& out);

// aclnnLogSoftmaxBackward: the gradient of torch.log_softmax, from its result
void plan_log_softmax_backward(OperatorPlan& plan, const Tensor& gradOutput, const Tensor& output,
                               int64_t dim, const Tensor& out);

// aclnnRenorm: torch.renorm
void plan_renorm(OperatorPlan& plan, const Tensor& self, const Scalar& p, int64_t dim,
                 const Scalar& maxNorm, const Tensor& out);

// aclnnRmsNorm: rstdOut = 1 / sqrt(mean(x^2) + epsilon); y = x * rstdOut * gamma
void plan_rms_norm(OperatorPlan& plan, const Tensor& x, const Tensor& gamma, double epsilon,
                   const Tensor& y, const Tensor* rstdOut);

// aclnnRmsNormGrad: the gradients of aclnnRmsNorm
void plan_rms_norm_grad(OperatorPlan& plan, const Tensor& dy, const Tensor& x, const Tensor& rstd,
                        const Tensor& gamma, const Tensor& dx, const Tensor& dgamma);

// aclnnScaledMaskedSoftmax: out = softmax(where(mask, -10000, x * scale)) along the last dimension
void plan_scaled_masked_softmax(OperatorPlan& plan, const Tensor& x, const Tensor* mask,
                                double scale, bool fixedTriuMask, const Tensor& out);

// aclnnScaledMaskedSoftmaxBackward: the gradient of aclnnScaledMaskedSoftmax, from its result
void plan_scaled_masked_softmax_backward(OperatorPlan& plan, const Tensor& gradOutput,
                                         const Tensor& output, const Tensor* mask, double scale,
                                         bool fixedTriuMask, const Tensor& out);

// aclnnSoftmax: torch.softmax
void plan_softmax(OperatorPlan& plan, const Tensor& self, int64_t dim, const Tensor& out);

// aclnnSoftmaxBackward: the gradient of torch.softmax, from its result
void plan_softmax_backward(OperatorPlan& plan, const Tensor& gradOutput, const Tensor& output,
                           int64_t dim, const Tensor& out);

// aclnnSyncBatchNormGatherStats: a batch's statistics, from the results of aclnnBatchNormReduce on its parts
void plan_gather_sums(OperatorPlan& plan, const Tensor& sum, const Tensor& squareSum,
                      const Tensor& counts, const Tensor* runningMean, const Tensor* runningVar,
                      float momentum, float eps, const Tensor& batchMean,
                      const Tensor& batchInvstd);

}  // namespace acl_shim::ops
