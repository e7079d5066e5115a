// The planning that all elementwise operators share.
#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "acl_shim/ops/arguments.h"
#include "acl_shim/ops/operator_plan.h"
#include "cuda_kernels/math/elementwise_function.h"

namespace acl_shim::ops {

void plan_elementwise(OperatorPlan& plan, std::uint8_t op, aclDataType type, const Tensor& out,
                      std::span<const Tensor* const> inputs,
                      std::span<const Scalar* const> scalars);

// Plans out = Op(inputs..., scalars...), computed as `type`. It checks types, shapes and overlap,
// and appends one task, or none if `out` is empty.
template <typename Op>
void plan_elementwise(
    OperatorPlan& plan, aclDataType type, const Tensor& out,
    const std::array<const Tensor*, Op::kInputs>& inputs,
    const std::array<const Scalar*, math::SignatureOf<Op>::kArity - Op::kInputs>& scalars = {}) {
  plan_elementwise(plan, math::position_of<Op>(math::ElementwiseOps{}), type, out, inputs, scalars);
}

}  // namespace acl_shim::ops
