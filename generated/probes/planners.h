// Written by api/generate.py from the tables in api/. Do not edit.
#pragma once

#include "acl_shim/ops/arguments.h"
#include "acl_shim/ops/operator_plan.h"

namespace acl_shim::ops {

// aclnnProbeValues: reports its arguments
void plan_values(OperatorPlan& plan, int8_t small, int count, int64_t dim, uint64_t seed, bool flag,
                 float rate, double epsilon, aclDataType dtype, Text layout, IntArray ints,
                 FloatArray floats, BoolArray bools, ScalarList scalars);

// aclnnProbeOptional: reports which arguments were given
void plan_optional(OperatorPlan& plan, const Tensor* bias, const Scalar* min,
                   std::optional<IntArray> dims, std::optional<TensorList> tensors,
                   std::optional<Text> mode, const Tensor& self);

// aclnnProbeCat: out = the bytes of the tensors; firstOut = those of the first
void plan_cat(OperatorPlan& plan, TensorList tensors, const Tensor& out, const Tensor* firstOut);

// aclnnProbeSwap: exchanges their bytes, through the workspace
void plan_swap(OperatorPlan& plan, const Tensor& selfRef, const Tensor& otherRef);

// aclnnProbeZeroBytes: clears the first bytes of selfRef, whatever its view
void plan_zero_bytes(OperatorPlan& plan, const Tensor& selfRef, uint64_t bytes,
                     const Tensor& unusedOut);

}  // namespace acl_shim::ops
