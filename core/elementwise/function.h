// What the planner and the loops of both devices derive from an operator's declaration.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <tuple>
#include <type_traits>
#include <utility>

#include "core/elementwise/families.h"
#include "core/tasks/elementwise.h"
#include "core/types/convert.h"

namespace acl_shim::math {

template <typename Function>
struct Signature;

template <typename Result, typename... Parameters>
struct Signature<Result (*)(Parameters...)> {
  static constexpr int kArity = sizeof...(Parameters);
  static constexpr bool kReturnsMask = std::is_same_v<Result, bool>;
  static constexpr std::array<bool, kMaxElementwiseInputs + kMaxElementwiseScalars> kIsMask = {
      std::is_same_v<Parameters, bool>...};

  template <std::size_t kIndex>
  using Parameter = std::tuple_element_t<kIndex, std::tuple<Parameters...>>;
};

template <typename Op>
using SignatureOf = Signature<decltype(&Op::template apply<float>)>;

template <typename T>
struct Scalars {
  T values[kMaxElementwiseScalars];
};

template <typename T>
Scalars<T> scalars_of(const ElementwiseTask& task) {
  Scalars<T> scalars{};
  for (int i = 0; i < task.scalar_count; ++i) {
    scalars.values[i] = read_as<T>(task.scalar_type, task.scalars[i].data());
  }
  return scalars;
}

// An operator on elements that are stored as T.
template <typename Op, typename T>
struct ElementFunction {
  using Compute = ComputeType<T>;
  using Output = std::conditional_t<SignatureOf<Op>::kReturnsMask, Bool, T>;
  template <std::size_t kIndex>
  using Parameter = typename SignatureOf<Op>::template Parameter<kIndex>;
  template <std::size_t kIndex>
  using Input = std::conditional_t<std::is_same_v<Parameter<kIndex>, bool>, Bool, T>;
  using InputIndices = std::make_index_sequence<Op::kInputs>;

  Scalars<Compute> scalars;

  template <typename... Inputs>
  ACL_SHIM_HOST_DEVICE Output operator()(Inputs... inputs) const {
    using ScalarIndices = std::make_index_sequence<SignatureOf<Op>::kArity - Op::kInputs>;
    const auto result = call(InputIndices{}, ScalarIndices{}, inputs...);
    if constexpr (Op::kByWidth == ByWidth::kAll || kIsHalf<T>) {
      return convert<Output>(result);
    } else {
      return convert<Output>(canonical_nan(result));
    }
  }

 private:
  template <std::size_t kIndex, typename Stored>
  static ACL_SHIM_HOST_DEVICE auto argument(Stored input) {
    if constexpr (std::is_same_v<Parameter<kIndex>, bool>) {
      return convert<bool>(input);
    } else {
      return widen(input);
    }
  }

  template <std::size_t... kInput, std::size_t... kScalar, typename... Inputs>
  ACL_SHIM_HOST_DEVICE auto call(std::index_sequence<kInput...> /*inputs*/,
                                 std::index_sequence<kScalar...> /*scalars*/,
                                 Inputs... inputs) const {
    return Op::template apply<Compute>(argument<kInput>(inputs)..., scalars.values[kScalar]...);
  }
};

// Copy, from one float to another.
template <typename To, typename From>
struct CastFunction {
  using Compute = float;
  using Output = To;
  template <std::size_t kIndex>
  using Input = From;
  using InputIndices = std::make_index_sequence<1>;

  Scalars<Compute> scalars;

  ACL_SHIM_HOST_DEVICE To operator()(From value) const { return convert<To>(value); }
};

// Calls visitor(Tag<Op>{}) for the operator at position `op` of the list.
ACL_SHIM_CALLS_EITHER_SIDE
template <typename... Ops, typename Visitor>
ACL_SHIM_HOST_DEVICE void visit_op(TypeList<Ops...> /*list*/, int op, Visitor&& visitor) {
  int position = 0;
  (void)((op == position++ && (visitor(Tag<Ops>{}), true)) || ...);
}

template <typename T, typename List>
inline constexpr bool kIsIn = false;
template <typename T, typename... Types>
inline constexpr bool kIsIn<T, TypeList<Types...>> = (std::is_same_v<T, Types> || ...);

template <typename Op, typename First, typename... Rest>
constexpr std::uint8_t position_of(TypeList<First, Rest...> /*list*/) {
  if constexpr (std::is_same_v<Op, First>) {
    return 0;
  } else {
    static_assert(sizeof...(Rest) > 0, "list the operator at the end of its family's header");
    return 1 + position_of<Op>(TypeList<Rest...>{});
  }
}

template <typename Op>
inline constexpr std::uint8_t kPositionOf = position_of<Op>(ElementwiseOps{});

template <typename Op>
constexpr bool accepts(aclDataType type) {
  return contains(typename Op::Classes{}, compute_class(type));
}

template <typename Op>
inline constexpr ElementwiseFunction kFunction{
    Op::kName,
    kPositionOf<Op>,
    Op::kByWidth,
    {SignatureOf<Op>::kReturnsMask, SignatureOf<Op>::kIsMask[0], SignatureOf<Op>::kIsMask[1],
     SignatureOf<Op>::kIsMask[2]},
    accepts<Op>};

// True if no operand needs a conversion on its way to or from an ElementFunction of `task.type`.
inline bool is_single_type(const ElementwiseTask& task) {
  for (int i = 0; i < task.operand_count; ++i) {
    if (task.operands[i].type != (task.function->is_mask[i] ? ACL_BOOL : task.type)) {
      return false;
    }
  }
  return true;
}

}  // namespace acl_shim::math
