// The planning of reductions, for the operators that are one or contain one.
#pragma once

#include "acl_shim/ops/operator_plan.h"
#include "acl_shim/ops/views.h"

namespace acl_shim::ops {

// Reduces `self`, as `type`, over the dimensions `reduced`, which ascend and are not empty. `out`
// has the elements of the other dimensions, in their order. `type` and `parameter` are
// ReduceTask's.
void append_reduction(OperatorPlan& plan, ReduceOp op, double parameter, aclDataType type,
                      const Tensor& self, const Dims& reduced, const Tensor& out);

// Cuts a dimension into parts of at least `least` elements, if the `others` that a GPU can work on
// side by side are too few to fill it. Each of `results` takes a partial result per part.
Splits split_up(OperatorPlan& plan, std::int64_t length, std::int64_t least, std::int64_t others,
                std::int64_t results);

}  // namespace acl_shim::ops
