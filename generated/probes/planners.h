// Written by api/generate.py from the tables in api/. Do not edit.
#pragma once

#include "acl_shim/ops/operator_plan.h"

namespace acl_shim::ops {

// aclnnProbeCat: out = the bytes of the tensors; firstOut = those of the first
void plan_probe_cat(OperatorPlan& plan, TensorList tensors, const Tensor& out,
                    const Tensor* firstOut);

// aclnnProbeForeachNeg: out[i] = aclnnProbeNeg(x[i])
void plan_probe_foreach_neg(OperatorPlan& plan, TensorList x, TensorList out);

// aclnnProbeInplaceNeg: out = -self, in place
void plan_probe_inplace_neg(OperatorPlan& plan, const Tensor& selfRef);

// aclnnProbeNeg: out = -self
void plan_probe_neg(OperatorPlan& plan, const Tensor& self, const Tensor& out);

// aclnnProbeOptional: reports which arguments were given
void plan_optional(OperatorPlan& plan, const Tensor* bias, const Scalar* min,
                   std::optional<IntArray> dims, std::optional<TensorList> tensors,
                   std::optional<Text> mode, const Tensor& self);

// aclnnProbeSwap: exchanges their bytes, through the workspace
void plan_swap(OperatorPlan& plan, const Tensor& selfRef, const Tensor& otherRef);

// aclnnProbeValues: reports its arguments
void plan_values(OperatorPlan& plan, int8_t small, int count, int64_t dim, uint64_t seed, bool flag,
                 float rate, double epsilon, aclDataType dtype, Text layout, IntArray ints,
                 FloatArray floats, BoolArray bools, ScalarList scalars);

}  // namespace acl_shim::ops
