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

// aclnnInplaceNormal: Tensor.normal_
void plan_inplace_normal(OperatorPlan& plan, const Tensor& selfRef, float mean, float std,
                         int64_t seed, int64_t offset);

// aclnnInplaceRandom: Tensor.random_
void plan_inplace_random(OperatorPlan& plan, const Tensor& selfRef, int64_t from, int64_t to,
                         int64_t seed, int64_t offset);

// aclnnInplaceUniform: Tensor.uniform_
void plan_inplace_uniform(OperatorPlan& plan, const Tensor& selfRef, double from, double to,
                          uint64_t seed, uint64_t offset);

// aclnnMultinomial: torch.multinomial
void plan_multinomial(OperatorPlan& plan, const Tensor& self, int64_t numSamples, bool replacement,
                      int64_t seed, int64_t offset, const Tensor& out);

// aclnnNormalFloatFloat: torch.normal
void plan_normal_float_float(OperatorPlan& plan, float mean, float std, int64_t seed,
                             int64_t offset, const Tensor& out);

// aclnnRandperm: torch.randperm
void plan_randperm(OperatorPlan& plan, int64_t n, int64_t seed, int64_t offset, const Tensor& out);

}  // namespace acl_shim::ops
