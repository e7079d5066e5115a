// Applies a function of a family that is chosen at run time.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <tuple>
#include <type_traits>
#include <utility>

#include "core/elementwise/function.h"
#include "cuda_kernels/elementwise/indexer.cuh"
#include "cuda_kernels/elementwise/pack.cuh"

namespace acl_shim::cuda {

// T is a compute class, or else the word in which a Foreach moves bits.
template <typename Function, typename T>
inline constexpr bool kComputesIn =
    std::is_same_v<T, std::uint32_t> ? Function::kByWidth == ByWidth::kAll
                                     : math::kIsIn<T, typename Function::Classes>;

template <typename Function>
constexpr bool has_foreach() {
  const ElementwiseFunction& function = math::kFunction<Function>;
  bool has_mask = false;
  for (const bool is_mask : function.is_mask) {
    has_mask = has_mask || is_mask;
  }
  // A function that is too rare for a kernel of its own does not repay this one either.
  const bool is_tuned = !std::is_same_v<typename Function::Tuned, math::TypeList<>>;
  return is_tuned && !has_mask && function.accepts(ACL_FLOAT);
}

// What the kernels that a family shares must provide for.
template <typename Family, typename = typename Family::Functions>
struct FamilyTraits;

template <typename Family, typename... Functions>
struct FamilyTraits<Family, math::TypeList<Functions...>> {
  static constexpr int kSize = sizeof...(Functions);
  static constexpr int kInputs = std::max({1, Functions::kInputs...});
  static constexpr int kForeachInputs =
      std::max({1, (has_foreach<Functions>() ? Functions::kInputs : 0)...});
  static constexpr bool kIsTiled = (Functions::kIsTiled || ...);
  static constexpr bool kOnlyMoves = ((Functions::kByWidth == ByWidth::kAll) && ...);
  template <typename T>
  static constexpr bool kHasClass = (kComputesIn<Functions, T> || ...);
};

template <typename Function, typename T, int kInputs, std::size_t... kInput>
__device__ __forceinline__ T apply(const math::Scalars<T>& scalars,
                                   [[maybe_unused]] const Array<T, kInputs>& inputs,
                                   std::index_sequence<kInput...>) {
  return math::convert<T>(math::TypedFunction<Function, T>{scalars}(inputs[kInput]...));
}

// Calls visitor(Tag<Function>{}) for the function at a position of the list. The search favours the
// first ones, so a family lists its commonest first.
template <int kFirst, int kCount, typename... Functions, typename Visitor>
__device__ __forceinline__ void search(math::TypeList<Functions...> list, int position,
                                       Visitor visitor) {
  constexpr int kLower = (kCount + 2) / 3;
  if constexpr (kCount == 1) {
    visitor(math::Tag<std::tuple_element_t<kFirst, std::tuple<Functions...>>>{});
  } else if (position < kFirst + kLower) {
    search<kFirst, kLower>(list, position, visitor);
  } else {
    search<kFirst + kLower, kCount - kLower>(list, position, visitor);
  }
}

// A call, so that a family's kernels share kCount copies of the maths of each function.
template <typename Family, typename T, int kCount>
__device__ __noinline__ Array<T, kCount> apply_any(
    int position, math::Scalars<T> scalars,
    Array<Array<T, FamilyTraits<Family>::kInputs>, kCount> inputs) {
  Array<T, kCount> results{};
  search<0, FamilyTraits<Family>::kSize>(typename Family::Functions{}, position, [&](auto tag) {
    using Function = typename decltype(tag)::Type;
    if constexpr (kComputesIn<Function, T>) {
#pragma unroll
      for (int k = 0; k < kCount; ++k) {
        results[k] =
            apply<Function>(scalars, inputs[k], std::make_index_sequence<Function::kInputs>{});
      }
    }
  });
  return results;
}

// For floats, a call takes this many elements, so that the search costs little.
inline constexpr int kElementsPerCall = 4;

// As math::TypedFunction, for any function of the family that has a Foreach form and kInputs
// inputs, or fewer. T has 16 or 32 bits.
template <typename Family, typename T, int kInputs>
struct AnyFunction {
  using Compute = math::ComputeType<T>;
  using Output = T;
  template <std::size_t kIndex>
  using Input = T;
  using InputIndices = std::make_index_sequence<kInputs>;
  static constexpr int kPackSize = 16 / sizeof(T);

  math::Scalars<Compute> scalars;
  int position;

  // value(i, k) is the k-th element of input i.
  template <typename Value>
  __device__ __forceinline__ Array<Compute, kElementsPerCall> call(const Value& value) const {
    Array<Array<Compute, FamilyTraits<Family>::kInputs>, kElementsPerCall> inputs{};
#pragma unroll
    for (int k = 0; k < kElementsPerCall; ++k) {
#pragma unroll
      for (int i = 0; i < kInputs; ++i) {
        inputs[k][i] = value(i, k);
      }
    }
    return apply_any<Family>(position, scalars, inputs);
  }

  template <typename Value>
  __device__ __forceinline__ Pack<T, kPackSize> pack(const Value& value) const {
    Array<Compute, kElementsPerCall> parts[kPackSize / kElementsPerCall];
#pragma unroll
    for (int part = 0; part < kPackSize / kElementsPerCall; ++part) {
      parts[part] = call([&](int i, int k) { return value(i, part * kElementsPerCall + k); });
    }
    return rounded_pack<T>(
        [&](int k) { return parts[k / kElementsPerCall][k % kElementsPerCall]; });
  }

  template <typename... Inputs>
  __device__ __forceinline__ T operator()(Inputs... inputs) const {
    const T elements[] = {inputs...};
    return math::convert<T>(call([&](int i, int) { return math::widen(elements[i]); })[0]);
  }
};

template <typename Family, typename T, int kInputs, typename... Inputs>
__device__ __forceinline__ auto apply_to_packs(const AnyFunction<Family, T, kInputs>& function,
                                               Inputs... inputs) {
  const std::common_type_t<Inputs...> packs[] = {inputs...};
  return function.pack([&](int i, int k) { return math::widen(packs[i][k]); });
}

}  // namespace acl_shim::cuda
