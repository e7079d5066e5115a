// Elementwise operators that follow PyTorch's usual rules, and so need no planner of their own:
// api/operators.tsv gives them as formulas.
#pragma once

#include <functional>
#include <initializer_list>
#include <type_traits>

#include "acl_shim/ops/steps/elementwise.h"

namespace acl_shim::ops {

// The form of Op that takes that many tensors.
template <typename Op, int kTensors>
using WithInputs = std::conditional_t<Op::kInputs == kTensors, Op, math::WithScalar<Op>>;

// The maths takes the tensors, the scalars and the coefficients, in that order.
struct Formula {
  const ElementwiseFunction& function;
  Types accepted;  // For the type that the tensors and the scalars promote to.
  const Tensor& out;
  std::initializer_list<const Tensor*> tensors;
  std::initializer_list<Scalar> scalars = {};
  std::initializer_list<Scalar> coefficients = {};
  // In a Foreach, a second tensor counts as a scalar would, even beside a member that is 0-D.
  bool is_foreach = false;
};

// Computes in the promoted type, or in FLOAT if the maths takes no integers. A mask may go to an
// `out` of any type, and other results to one of their kind or a higher.
void plan_formula(OperatorPlan& plan, const Formula& formula);

// Calls plan_member(x[i], out[i]) for each member, and joins the tasks. `scalar` may be null.
void plan_foreach(OperatorPlan& plan, TensorList x, const Tensor* scalar, TensorList out,
                  const std::function<void(const Tensor&, const Tensor&)>& plan_member);

}  // namespace acl_shim::ops
