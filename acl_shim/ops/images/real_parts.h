#pragma once

#include "acl_shim/ops/operator_plan.h"

namespace acl_shim::ops {

// For a linear step that has kernels only for floats. Calls append(from, to) with the tensors, or
// with each part of them if they are complex.
template <typename Append>
void for_real_parts(OperatorPlan& plan, const Tensor& from, const Tensor& to, Append append) {
  const bool is_real = is_in(Types::kFloats, to.type);
  for (int part = 0; part < (is_real ? 1 : 2); ++part) {
    const ScratchScope scope(plan);
    append(is_real ? from : complex_part(from, part), is_real ? to : complex_part(to, part));
  }
}

}  // namespace acl_shim::ops
