// The planning of reductions, for the operators that are one or contain one.
#pragma once

#include <optional>

#include "acl_shim/ops/operator_plan.h"
#include "acl_shim/ops/views.h"

namespace acl_shim::ops {

// In ascending order. No dimensions mean all of them.
Dims reduced_dims(const Tensor& self, const std::optional<IntArray>& dims);
Dims reduced_dims(const Tensor& self, std::int64_t dim);

// States the shape of a result, checks its memory, and says whether there is anything to write.
bool output_reduced(OperatorPlan& plan, const Tensor& self, const Dims& reduced, bool keeps_dims,
                    const Tensor& out);
[[noreturn]] void refuse_nothing_to_reduce(const Tensor& self);
// States the type of a result that holds positions in a dimension of this length.
void output_positions(OperatorPlan& plan, const Tensor& out, std::int64_t length);

// Reduces `self`, as `type`, over the dimensions `reduced`, which ascend and are not empty. `out`
// has the elements of the other dimensions, in their order. `type`, `parameter` and `companion` are
// ReduceTask's.
void append_reduction(OperatorPlan& plan, ReduceOp op, double parameter, aclDataType type,
                      const Tensor& self, const Dims& reduced, const Tensor& out,
                      const Tensor* companion = nullptr);

}  // namespace acl_shim::ops
