// Elementwise operators that follow PyTorch's usual rules, and so need no planner of their own:
// api/operators.tsv gives them as formulas.
#pragma once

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
};

// Computes in the promoted type, or in FLOAT if the maths takes no integers. A mask may go to an
// `out` of any type, and other results to one of their kind or a higher.
void plan_formula(OperatorPlan& plan, const Formula& formula);

}  // namespace acl_shim::ops
