// The planning that all elementwise operators share.
#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "acl_shim/ops/checks.h"
#include "acl_shim/ops/operator_plan.h"
#include "acl_shim/ops/promotion.h"
#include "core/elementwise/function.h"

namespace acl_shim::ops {

// The templates below fill this in.
struct ElementwiseCall {
  const ElementwiseFunction& function;
  aclDataType type;
  const Tensor& out;
  std::span<const Tensor* const> inputs;
  std::span<const Scalar* const> scalars;
};

void plan_elementwise(OperatorPlan& plan, const ElementwiseCall& call);
void append_elementwise(OperatorPlan& plan, const ElementwiseCall& call);

template <typename Op>
using InputsOf = std::array<const Tensor*, Op::kInputs>;
template <typename Op>
using ScalarsOf = std::array<const Scalar*, math::SignatureOf<Op>::kArity - Op::kInputs>;

// Plans out = Op(inputs..., scalars...), computed as `type`. It states `out`, checks the rest,
// and appends one task, or none if `out` is empty.
template <typename Op>
void plan_elementwise(OperatorPlan& plan, aclDataType type, const Tensor& out,
                      const InputsOf<Op>& inputs, const ScalarsOf<Op>& scalars = {}) {
  plan_elementwise(plan, {math::kFunction<Op>, type, out, inputs, scalars});
}

// The same for a step of a larger operator, which has checked shapes and overlap itself.
template <typename Op>
void append_elementwise(OperatorPlan& plan, aclDataType type, const Tensor& out,
                        const InputsOf<Op>& inputs, const ScalarsOf<Op>& scalars = {}) {
  append_elementwise(plan, {math::kFunction<Op>, type, out, inputs, scalars});
}

// `out` has the shape that the inputs broadcast to.
void output_broadcast_shape(OperatorPlan& plan, const Tensor& out,
                            std::span<const Tensor* const> inputs);

// A tensor of one element, as a 0-D one. It refuses any other.
Tensor only_element(const Tensor& tensor);

}  // namespace acl_shim::ops
