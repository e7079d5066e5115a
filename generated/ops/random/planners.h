// Written by api/generate.py from the tables in api/. Do not edit.
#pragma once

#include "acl_shim/ops/operator_plan.h"

namespace acl_shim::ops {

// aclnnBernoulliTensor: torch.bernoulli(prob), in the shape of self
void plan_bernoulli_tensor(OperatorPlan& plan, const Tensor& self, const Tensor& prob, int64_t seed,
                           int64_t offset, const Tensor& out);

// aclnnDropoutDoMask: out = self * the bits of mask / (1 - p)
void plan_dropout_do_mask(OperatorPlan& plan, const Tensor& self, const Tensor& mask, double p,
                          const Tensor& out);

// aclnnDropoutGenMaskV2: a bit for each element of shapeArray, which is 0 with the chance p
void plan_dropout_gen_mask(OperatorPlan& plan, IntArray shapeArray, double p, int64_t seed,
                           int64_t offset, aclDataType probType, const Tensor& mask);

// aclnnDropoutGenMaskV2Tensor: aclnnDropoutGenMaskV2, with the seed and the offset on the device
void plan_dropout_gen_mask_tensor(OperatorPlan& plan, IntArray shapeArray, double p,
                                  const Tensor& seed, const Tensor& offset, uint64_t increment,
                                  aclDataType probType, const Tensor& mask);

// aclnnDropoutV3: aclnnDropoutGenMaskV2, and then aclnnDropoutDoMask
void plan_dropout(OperatorPlan& plan, const Tensor& self, const Tensor* noiseShape, double p,
                  int64_t seed, int64_t offset, const Tensor& out, const Tensor& maskOut);

// aclnnInplaceBernoulli: Tensor.bernoulli_
void plan_inplace_bernoulli(OperatorPlan& plan, const Tensor& selfRef, const Scalar& prob,
                            int64_t seed, int64_t offset);

// aclnnInplaceBernoulliTensor: torch.bernoulli(prob), in the shape of self, in place
void plan_inplace_bernoulli_tensor(OperatorPlan& plan, const Tensor& selfRef, const Tensor& prob,
                                   int64_t seed, int64_t offset);

// aclnnInplaceNormal: Tensor.normal_
void plan_inplace_normal(OperatorPlan& plan, const Tensor& selfRef, float mean, float std,
                         int64_t seed, int64_t offset);

// aclnnInplaceNormalTensor: aclnnInplaceNormal, with the seed and the offset on the device
void plan_inplace_normal_tensor(OperatorPlan& plan, const Tensor& selfRef, float mean, float std,
                                const Tensor& seed, const Tensor& offset, uint64_t increment);

// aclnnInplaceRReluWithNoise: aclnnRReluWithNoise, in place
void plan_inplace_rrelu_with_noise(OperatorPlan& plan, const Tensor& selfRef, const Tensor& noise,
                                   const Scalar& lower, const Scalar& upper, bool training,
                                   int64_t seed, int64_t offset);

// aclnnInplaceRandom: Tensor.random_
void plan_inplace_random(OperatorPlan& plan, const Tensor& selfRef, int64_t from, int64_t to,
                         int64_t seed, int64_t offset);

// aclnnInplaceRandomTensor: aclnnInplaceRandom, with the seed and the offset on the device
void plan_inplace_random_tensor(OperatorPlan& plan, const Tensor& selfRef, int64_t from, int64_t to,
                                const Tensor& seed, const Tensor& offset, uint64_t increment);

// aclnnInplaceUniform: Tensor.uniform_
void plan_inplace_uniform(OperatorPlan& plan, const Tensor& selfRef, double from, double to,
                          uint64_t seed, uint64_t offset);

// aclnnInplaceUniformTensor: aclnnInplaceUniform, with the seed and the offset on the device
void plan_inplace_uniform_tensor(OperatorPlan& plan, const Tensor& selfRef, double from, double to,
                                 const Tensor& seed, const Tensor& offset, uint64_t increment);

// aclnnMultinomial: torch.multinomial
void plan_multinomial(OperatorPlan& plan, const Tensor& self, int64_t numSamples, bool replacement,
                      int64_t seed, int64_t offset, const Tensor& out);

// aclnnMultinomialTensor: aclnnMultinomial, with the seed and the offset on the device
void plan_multinomial_tensor(OperatorPlan& plan, const Tensor& self, int64_t numSamples,
                             bool replacement, const Tensor& seed, const Tensor& offset,
                             uint64_t increment, const Tensor& out);

// aclnnNormalFloatFloat: torch.normal
void plan_normal_float_float(OperatorPlan& plan, float mean, float std, int64_t seed,
                             int64_t offset, const Tensor& out);

// aclnnNormalFloatTensor: torch.normal
void plan_normal_float_tensor(OperatorPlan& plan, float mean, const Tensor& std, int64_t seed,
                              int64_t offset, const Tensor& out);

// aclnnNormalTensorFloat: torch.normal
void plan_normal_tensor_float(OperatorPlan& plan, const Tensor& mean, float std, int64_t seed,
                              int64_t offset, const Tensor& out);

// aclnnNormalTensorTensor: torch.normal
void plan_normal_tensor_tensor(OperatorPlan& plan, const Tensor& mean, const Tensor& std,
                               int64_t seed, int64_t offset, const Tensor& out);

// aclnnRReluWithNoise: torch.nn.functional.rrelu; in training, noise gets the slopes
void plan_rrelu_with_noise(OperatorPlan& plan, const Tensor& self, const Tensor& noise,
                           const Scalar& lower, const Scalar& upper, bool training, int64_t seed,
                           int64_t offset, const Tensor& out);

// aclnnRandperm: torch.randperm
void plan_randperm(OperatorPlan& plan, int64_t n, int64_t seed, int64_t offset, const Tensor& out);

}  // namespace acl_shim::ops
