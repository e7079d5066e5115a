// The planning of scans and sorts, for the operators that are one or contain one. No tensor here is
// empty or 0-D.
#pragma once

#include "acl_shim/ops/operator_plan.h"
#include "acl_shim/ops/views.h"

namespace acl_shim::ops {

// Running sums or products in the type of `out`, which may be `self`. Only products take complex.
void append_scan(OperatorPlan& plan, Tensor self, int along, Tensor out, bool multiplies = false);

// Dense values in the same order, of a type that SortTask takes. `self` may be empty or 0-D.
Tensor sortable_input(OperatorPlan& plan, const Tensor& self);

// The positions that sort `self`, of which `out` takes as many as it has room for.
void append_sorted_positions(OperatorPlan& plan, const Tensor& self, int along, bool descending,
                             const Tensor& out);

}  // namespace acl_shim::ops
