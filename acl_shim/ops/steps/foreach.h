#pragma once

#include "acl_shim/ops/operator_plan.h"

namespace acl_shim::ops {

// Replaces the plan's elementwise tasks with one ForeachTask. No task of the plan may write what
// another reads or writes, which the caller's checks of overlap ensure for the operator's tensors.
// A plan that passes values through its workspace is left as it is.
void merge_into_foreach(OperatorPlan& plan);

}  // namespace acl_shim::ops
