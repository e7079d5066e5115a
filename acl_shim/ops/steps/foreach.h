// Operators that apply another to each member of their lists.
#pragma once

#include <cstddef>
#include <functional>
#include <initializer_list>

#include "acl_shim/ops/operator_plan.h"

namespace acl_shim::ops {

struct ForeachInputs {
  std::initializer_list<TensorList> lists;  // At least one.
  std::initializer_list<ScalarList> scalar_lists;
  std::initializer_list<const Tensor*> shared;  // Every member reads these.
};

// `x` is of a length that a Foreach takes, and `other` is as long.
void check_foreach_lengths(TensorList x, TensorList other);

// A tensor of one element, which is then promoted and rounded as an aclScalar would be.
Tensor as_scalar(const Tensor& tensor);

// Calls plan_member(i), which writes out[i], for each member, and joins the tasks.
void plan_foreach(OperatorPlan& plan, const ForeachInputs& inputs, TensorList out,
                  const std::function<void(std::size_t)>& plan_member);

// Replaces the plan's elementwise tasks with one ForeachTask. No task of the plan may write what
// another reads or writes, which the caller's checks of overlap ensure for the operator's tensors.
// A plan that passes values through its workspace is left as it is.
void merge_into_foreach(OperatorPlan& plan);

}  // namespace acl_shim::ops
