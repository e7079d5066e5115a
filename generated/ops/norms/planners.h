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

// aclnnMseLoss: torch.nn.functional.mse_loss
void plan_mse_loss(OperatorPlan& plan, const Tensor& self, const Tensor& target, int64_t reduction,
                   const Tensor& out);

// aclnnNLLLoss: torch.nn.functional.nll_loss
void plan_nll_loss(OperatorPlan& plan, const Tensor& self, const Tensor& target,
                   const Tensor* weight, int64_t reduction, int64_t ignoreIndex, const Tensor& out,
                   const Tensor* totalWeight);

// aclnnNLLLossBackward: the gradient of torch.nn.functional.nll_loss
void plan_nll_loss_backward(OperatorPlan& plan, const Tensor& gradOutput, const Tensor& self,
                            const Tensor& target, const Tensor* weight, int64_t reduction,
                            int64_t ignoreIndex, const Tensor& totalWeight, const Tensor& out);

// aclnnRmsNorm: rstdOut = 1 / sqrt(mean(x^2) + epsilon); y = x * rstdOut * gamma
void plan_rms_norm(OperatorPlan& plan, const Tensor& x, const Tensor& gamma, double epsilon,
                   const Tensor& y, const Tensor* rstdOut);

// aclnnSoftmax: torch.softmax
void plan_softmax(OperatorPlan& plan, const Tensor& self, int64_t dim, const Tensor& out);

// aclnnSoftmaxBackward: the gradient of torch.softmax, from its result
void plan_softmax_backward(OperatorPlan& plan, const Tensor& gradOutput, const Tensor& output,
                           int64_t dim, const Tensor& out);

// aclnnSoftmaxCrossEntropyWithLogits: loss = -sum(labels * log_softmax(features)) per row; backprop = softmax(features) - labels
void plan_cross_entropy(OperatorPlan& plan, const Tensor& features, const Tensor& labels,
                        const Tensor& loss, const Tensor& backprop);

}  // namespace acl_shim::ops
