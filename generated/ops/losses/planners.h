// Written by api/generate.py from the tables in api/. Do not edit.
#pragma once

#include "acl_shim/ops/operator_plan.h"

namespace acl_shim::ops {

// aclnnBinaryCrossEntropy: torch.nn.functional.binary_cross_entropy
void plan_binary_cross_entropy(OperatorPlan& plan, const Tensor& self, const Tensor& target,
                               const Tensor* weight, int64_t reduction, const Tensor& out);

// aclnnBinaryCrossEntropyBackward: the gradient of torch.nn.functional.binary_cross_entropy
void plan_binary_cross_entropy_backward(OperatorPlan& plan, const Tensor& gradOutput,
                                        const Tensor& self, const Tensor& target,
                                        const Tensor* weight, int64_t reduction, const Tensor& out);

// aclnnBinaryCrossEntropyWithLogits: torch.nn.functional.binary_cross_entropy_with_logits
void plan_logit_loss(OperatorPlan& plan, const Tensor& self, const Tensor& target,
                     const Tensor* weight, const Tensor* posWeight, int64_t reduction,
                     const Tensor& out);

// aclnnBinaryCrossEntropyWithLogitsBackward: the gradient of torch.nn.functional.binary_cross_entropy_with_logits
void plan_logit_loss_backward(OperatorPlan& plan, const Tensor& gradOutput, const Tensor& self,
                              const Tensor& target, const Tensor* weight, const Tensor* posWeight,
                              int64_t reduction, const Tensor& out);

// aclnnCtcLoss: torch.nn.functional.ctc_loss, for each sample
void plan_ctc_loss(OperatorPlan& plan, const Tensor& logProbs, const Tensor& targets,
                   IntArray inputLengths, IntArray targetLengths, int64_t blank, bool zeroInfinity,
                   const Tensor& negLogLikelihood, const Tensor& logAlpha);

// aclnnCtcLossBackward: the gradient of torch.nn.functional.ctc_loss
void plan_ctc_loss_backward(OperatorPlan& plan, const Tensor& gradOut, const Tensor& logProbs,
                            const Tensor& targets, IntArray inputLengths, IntArray targetLengths,
                            const Tensor& negLogLikelihood, const Tensor& logAlpha, int64_t blank,
                            bool zeroInfinity, const Tensor& out);

// aclnnKlDiv: torch.nn.functional.kl_div
void plan_kl_div(OperatorPlan& plan, const Tensor& self, const Tensor& target, int64_t reduction,
                 bool logTarget, const Tensor& out);

// aclnnKlDivBackward: the gradient of torch.nn.functional.kl_div
void plan_kl_div_backward(OperatorPlan& plan, const Tensor& gradOutput, const Tensor& self,
                          const Tensor& target, int64_t reduction, bool logTarget,
                          const Tensor& out);

// aclnnKlDivTargetBackward: the gradient of torch.nn.functional.kl_div, for its target
void plan_kl_div_target_backward(OperatorPlan& plan, const Tensor& gradOutput, const Tensor& self,
                                 const Tensor& target, int64_t reduction, bool logTarget,
                                 const Tensor& out);

// aclnnL1Loss: torch.nn.functional.l1_loss
void plan_l1_loss(OperatorPlan& plan, const Tensor& self, const Tensor& target, int64_t reduction,
                  const Tensor& out);

// aclnnL1LossBackward: the gradient of torch.nn.functional.l1_loss
void plan_l1_loss_backward(OperatorPlan& plan, const Tensor& gradOutput, const Tensor& self,
                           const Tensor& target, int64_t reduction, const Tensor& out);

// aclnnMseLoss: torch.nn.functional.mse_loss
void plan_mse_loss(OperatorPlan& plan, const Tensor& self, const Tensor& target, int64_t reduction,
                   const Tensor& out);

// aclnnMseLossBackward: the gradient of torch.nn.functional.mse_loss
void plan_mse_loss_backward(OperatorPlan& plan, const Tensor& gradOutput, const Tensor& self,
                            const Tensor& target, int64_t reduction, const Tensor& out);

// aclnnMultilabelMarginLoss: torch.nn.functional.multilabel_margin_loss
void plan_multilabel_margin_loss(OperatorPlan& plan, const Tensor& self, const Tensor& target,
                                 int64_t reduction, const Tensor& out, const Tensor& isTarget);

// aclnnNLLLoss: torch.nn.functional.nll_loss
void plan_nll_loss(OperatorPlan& plan, const Tensor& self, const Tensor& target,
                   const Tensor* weight, int64_t reduction, int64_t ignoreIndex, const Tensor& out,
                   const Tensor* totalWeight);

// aclnnNLLLoss2d: torch.nn.functional.nll_loss, for each pixel
void plan_nll_loss_2d(OperatorPlan& plan, const Tensor& self, const Tensor& target,
                      const Tensor* weight, int64_t reduction, int64_t ignoreIndex,
                      const Tensor& out, const Tensor* totalWeight);

// aclnnNLLLoss2dBackward: the gradient of torch.nn.functional.nll_loss, for each pixel
void plan_nll_loss_2d_backward(OperatorPlan& plan, const Tensor& gradOutput, const Tensor& self,
                               const Tensor& target, const Tensor* weight, int64_t reduction,
                               int64_t ignoreIndex, const Tensor& totalWeight, const Tensor& out);

// aclnnNLLLossBackward: the gradient of torch.nn.functional.nll_loss
void plan_nll_loss_backward(OperatorPlan& plan, const Tensor& gradOutput, const Tensor& self,
                            const Tensor& target, const Tensor* weight, int64_t reduction,
                            int64_t ignoreIndex, const Tensor& totalWeight, const Tensor& out);

// aclnnSmoothL1Loss: torch.nn.functional.smooth_l1_loss
void plan_smooth_l1_loss(OperatorPlan& plan, const Tensor& self, const Tensor& target,
                         int64_t reduction, float beta, const Tensor& out);

// aclnnSmoothL1LossBackward: the gradient of torch.nn.functional.smooth_l1_loss
void plan_smooth_l1_loss_backward(OperatorPlan& plan, const Tensor& gradOutput, const Tensor& self,
                                  const Tensor& target, int64_t reduction, float beta,
                                  const Tensor& out);

// aclnnSoftMarginLoss: torch.nn.functional.soft_margin_loss
void plan_soft_margin_loss(OperatorPlan& plan, const Tensor& self, const Tensor& target,
                           int64_t reduction, const Tensor& out);

// aclnnSoftMarginLossBackward: the gradient of torch.nn.functional.soft_margin_loss
void plan_soft_margin_loss_backward(OperatorPlan& plan, const Tensor& gradOutput,
                                    const Tensor& self, const Tensor& target, int64_t reduction,
                                    const Tensor& out);

// aclnnSoftmaxCrossEntropyWithLogits: loss = -sum(labels * log_softmax(features)) per row; backprop = softmax(features) - labels
void plan_cross_entropy(OperatorPlan& plan, const Tensor& features, const Tensor& labels,
                        const Tensor& loss, const Tensor& backprop);

}  // namespace acl_shim::ops
