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

using Families =
    TypeList<movement_family::Functions, binary_family::Functions, unary_family::Functions,
             activation_family::Functions, comparison_family::Functions,
             elementary_family::Functions, integer_family::Functions, ternary_family::Functions,
             steps_family::Functions>;

template <typename... A, typename... B>
TypeList<A..., B...> operator+(TypeList<A...>, TypeList<B...>);
template <typename... Lists>
auto joined(TypeList<Lists...>) -> decltype((Lists{} + ...));

// A task names its operator by its position here.
using ElementwiseOps = decltype(joined(Families{}));

template <typename... Ops, typename Visitor>
void visit_op(TypeList<Ops...> /*list*/, std::uint64_t id, Visitor&& visitor) {
  (void)((id == kFunction<Ops>.id && (visitor(Tag<Ops>{}), true)) || ...);
}

}  // namespace acl_shim::math
