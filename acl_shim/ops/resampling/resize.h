// The planning that every kind of upsampling shares, in 1 to 3 dimensions.
#pragma once

#include <array>

#include "acl_shim/ops/operator_plan.h"
#include "core/math/resizing.h"

namespace acl_shim::ops {

struct Resizing {
  ResizeFilter filter;
  int rank;
  // The caller's scale factors, outermost first. The sizes stand in for one that is not positive.
  std::array<double, 3> factors{};
  bool aligns_corners = false;
};

void plan_resizing(OperatorPlan& plan, const Resizing& how, const Tensor& self, IntArray outputSize,
                   const Tensor& out);
void plan_resizing_gradient(OperatorPlan& plan, const Resizing& how, const Tensor& gradOutput,
                            IntArray outputSize, IntArray inputSize, const Tensor& gradInput);

}  // namespace acl_shim::ops
