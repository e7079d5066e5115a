// The table of elementwise operators. Each family has a header here, and a .cu file of kernels.
#pragma once

#include "cuda_kernels/math/ops/activation.h"
#include "cuda_kernels/math/ops/binary.h"
#include "cuda_kernels/math/ops/comparison.h"
#include "cuda_kernels/math/ops/elementary.h"
#include "cuda_kernels/math/ops/integer.h"
#include "cuda_kernels/math/ops/movement.h"
#include "cuda_kernels/math/ops/steps.h"
#include "cuda_kernels/math/ops/ternary.h"
#include "cuda_kernels/math/ops/unary.h"

namespace acl_shim::math {

using Families = TypeList<MovementOps, BinaryOps, UnaryOps, ActivationOps, ComparisonOps,
                          ElementaryOps, IntegerOps, TernaryOps, StepOps>;

template <typename... A, typename... B>
TypeList<A..., B...> operator+(TypeList<A...>, TypeList<B...>);
template <typename... Lists>
auto joined(TypeList<Lists...>) -> decltype((Lists{} + ...));

// A task names its operator by its position here.
using ElementwiseOps = decltype(joined(Families{}));

}  // namespace acl_shim::math
