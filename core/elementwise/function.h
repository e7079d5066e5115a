// What the planner and the loops of both devices derive from a function's declaration.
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
#include "core/types/name_hash.h"

namespace acl_shim::math {

template <typename Pointer>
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

template <typename Function>
using SignatureOf = Signature<decltype(&Function::template apply<float>)>;

template <typename T>
struct Scalars {
  T values[kMaxElementwiseScalars];
};

// Not inlined, because every loop calls it, and it knows every type.
template <typename T>
[[gnu::noinline]] Scalars<T> scalars_of(const ElementwiseTask& task) {
  Scalars<T> scalars{};
  for (int i = 0; i < task.scalar_count; ++i) {
    scalars.values[i] = read_as<T>(task.scalar_type, task.scalars[i].data());
  }
  return scalars;
}

// A function on elements that are stored as T.
template <typename Function, typename T>
struct TypedFunction {
  using Compute = ComputeType<T>;
  using Output = std::conditional_t<SignatureOf<Function>::kReturnsMask, Bool, T>;
  template <std::size_t kIndex>
  using Parameter = typename SignatureOf<Function>::template Parameter<kIndex>;
  template <std::size_t kIndex>
  using Input = std::conditional_t<std::is_same_v<Parameter<kIndex>, bool>, Bool, T>;
  using InputIndices = std::make_index_sequence<Function::kInputs>;

  Scalars<Compute> scalars;

  template <typename... Inputs>
  ACL_SHIM_HOST_DEVICE Output operator()(Inputs... inputs) const {
    using ScalarIndices =
        std::make_index_sequence<SignatureOf<Function>::kArity - Function::kInputs>;
    const auto result = call(InputIndices{}, ScalarIndices{}, inputs...);
    if constexpr (Function::kByWidth == ByWidth::kAll || kIsHalf<T>) {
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
    return Function::template apply<Compute>(argument<kInput>(inputs)...,
                                             scalars.values[kScalar]...);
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

// Only the tag of a function in the list converts to this.
template <typename Functions>
struct MemberOf {
  template <typename Function, typename = std::enable_if_t<kIsIn<Function, Functions>>>
  MemberOf(Tag<Function> /*function*/);
};

// Lists the functions of the header NAME.h, at its end. Each device compiles them as one unit.
#define ACL_SHIM_FAMILY(NAME, ...)              \
  struct NAME##_family {                        \
    static constexpr const char* kName = #NAME; \
    using Functions = TypeList<__VA_ARGS__>;    \
  };                                            \
  NAME##_family family_that_lists(MemberOf<NAME##_family::Functions>)

// An error here means that no ACL_SHIM_FAMILY lists the function, or that two do.
template <typename Function>
using FamilyOf = decltype(family_that_lists(Tag<Function>{}));

template <typename Function, typename... Listed>
constexpr int position_in(TypeList<Listed...> /*list*/) {
  int position = 0;
  (void)((std::is_same_v<Function, Listed> || (++position, false)) || ...);
  return position;
}

template <typename Function>
inline constexpr int kPositionOf = position_in<Function>(typename FamilyOf<Function>::Functions{});

template <typename Function>
constexpr bool accepts(aclDataType type) {
  return contains(typename Function::Classes{}, compute_class(type));
}

// A family's ids begin at the hash of its name, so no file has to number the families.
template <typename Function>
inline constexpr ElementwiseFunction kFunction{
    Function::kName,
    hash_of_name(FamilyOf<Function>::kName) + kPositionOf<Function>,
    kPositionOf<Function>,
    Function::kByWidth,
    // nvcc 12.4 crashes without the inner braces.
    {{SignatureOf<Function>::kReturnsMask, SignatureOf<Function>::kIsMask[0],
      SignatureOf<Function>::kIsMask[1], SignatureOf<Function>::kIsMask[2]}},
    accepts<Function>};

// True if no operand needs a conversion on its way to or from a TypedFunction of `task.type`.
inline bool is_single_type(const ElementwiseTask& task) {
  for (int i = 0; i < task.operand_count; ++i) {
    if (task.operands[i].type != (task.function->is_mask[i] ? ACL_BOOL : task.type)) {
      return false;
    }
  }
  return true;
}

}  // namespace acl_shim::math
