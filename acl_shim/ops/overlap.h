// Whether views share memory. In general that is a bounded integer programme, so the search gives
// up after a fixed number of steps: true is certain, and false is not. Views made by slicing and
// permuting one tensor are decided in a few steps.
#pragma once

#include "acl_shim/ops/operands.h"

namespace acl_shim::ops {

// True if two positions of a view that is not empty have one address.
bool overlaps_itself(const Tensor& view);

// True if two views that are not empty have a byte in common.
bool overlap(const Tensor& a, const Tensor& b);

}  // namespace acl_shim::ops
