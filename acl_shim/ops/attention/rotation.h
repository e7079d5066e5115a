// The rotation of pairs of elements, which all the rotary embeddings share.
#pragma once

#include <array>

#include "acl_shim/ops/operator_plan.h"

namespace acl_shim::ops::attention {

// The first and the second element of each pair, as two views that differ only in their address.
using Pairs = std::array<Tensor, 2>;

// Of the last dimension: neighbours, or one element from each half.
Pairs pairs_of(const Tensor& tensor, bool are_adjacent);

// out[0] = x[0] * cos[0] - x[1] * sin[0], and out[1] = x[1] * cos[1] + x[0] * sin[1]. All have one
// shape and one type, and none is empty. `out` may be `x`.
void append_rotation(OperatorPlan& plan, const Pairs& x, const Pairs& cos, const Pairs& sin,
                     const Pairs& out);

}  // namespace acl_shim::ops::attention
