// The table of elementwise operators. Each family has a header here, and a .cu file of kernels.
#pragma once

#include "core/elementwise/activation.h"
#include "core/elementwise/binary.h"
#include "core/elementwise/comparison.h"
#include "core/elementwise/elementary.h"
#include "core/elementwise/integer.h"
#include "core/elementwise/movement.h"
#include "core/elementwise/steps.h"
#include "core/elementwise/ternary.h"
#include "core/elementwise/unary.h"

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
