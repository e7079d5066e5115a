// What the planner and the loops of both devices derive from an operator's declaration.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <tuple>
#include <type_traits>
#include <utility>

#include "core/elementwise/kinds.h"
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

template <typename T, typename List>
inline constexpr bool kIsIn = false;
template <typename T, typename... Types>
inline constexpr bool kIsIn<T, TypeList<Types...>> = (std::is_same_v<T, Types> || ...);

template <typename T, typename... Types>
constexpr int position_in(TypeList<Types...> /*list*/) {
  int position = 0;
  (void)((std::is_same_v<T, Types> || (++position, false)) || ...);
  return position;
}

// Only the tag of a function in the list converts to this.
template <typename Functions>
struct MemberOf {
  template <typename Function, typename = std::enable_if_t<kIsIn<Function, Functions>>>
  MemberOf(Tag<Function> /*function*/);
};

// Ends the header NAME.h, and lists its functions.
#define ACL_SHIM_FAMILY(NAME, ...)              \
  struct NAME##_family {                        \
    static constexpr const char* kName = #NAME; \
    using Functions = TypeList<__VA_ARGS__>;    \
  };                                            \
  NAME##_family family_that_lists(MemberOf<NAME##_family::Functions>)

// An error here means that no ACL_SHIM_FAMILY lists the function, or that two do.
template <typename Function>
using FamilyOf = decltype(family_that_lists(Tag<Function>{}));

// The FNV-1a hash of the family's name, plus the place in its list. So no file numbers them all.
template <typename Function>
constexpr std::uint64_t id_of() {
  std::uint64_t hash = 0xcbf29ce484222325;
  for (const char* letter = FamilyOf<Function>::kName; *letter != 0; ++letter) {
    hash = (hash ^ static_cast<std::uint8_t>(*letter)) * 0x100000001b3;
  }
  return hash + position_in<Function>(typename FamilyOf<Function>::Functions{});
}

template <typename Op>
constexpr bool accepts(aclDataType type) {
  return contains(typename Op::Classes{}, compute_class(type));
}

template <typename Op>
inline constexpr ElementwiseFunction kFunction{
    Op::kName,
    id_of<Op>(),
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
