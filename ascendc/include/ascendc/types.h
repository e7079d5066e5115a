// half and bfloat16_t. They convert to and from float, in which their arithmetic is done.
#pragma once

#include <cstdint>
#include <type_traits>

#include "cuda_kernels/math/half.h"

namespace AscendC::detail {

namespace math = acl_shim::math;

// Sets the last bit if the value is inexact, so that rounding the result again does no harm.
ACL_SHIM_HOST_DEVICE float to_odd_float(double value) {
  const auto nearest = static_cast<float>(value);
  if (!(nearest < value || nearest > value)) {
    return nearest;
  }
  const bool rounded_away = (nearest > value) == (value > 0);
  return math::bit_cast<float>((math::bit_cast<std::uint32_t>(nearest) - (rounded_away ? 1 : 0)) |
                               1U);
}

template <typename Bits>
struct Narrow {
  Narrow() = default;

  template <typename T, typename = std::enable_if_t<std::is_arithmetic_v<T>>>
  ACL_SHIM_HOST_DEVICE Narrow(T value) {
    float single = 0;
    if constexpr (std::is_same_v<T, float>) {
      single = value;
    } else {
      single = to_odd_float(static_cast<double>(value));
    }
    if constexpr (std::is_same_v<Bits, math::Float16>) {
      stored = math::to_float16(single);
    } else {
      stored = math::to_bfloat16(single);
    }
  }

  template <typename OtherBits>
  ACL_SHIM_HOST_DEVICE explicit Narrow(Narrow<OtherBits> other) : Narrow(float{other}) {}

  ACL_SHIM_HOST_DEVICE operator float() const { return math::to_float(stored); }

  ACL_SHIM_HOST_DEVICE Narrow& operator+=(float other) { return *this = float{*this} + other; }
  ACL_SHIM_HOST_DEVICE Narrow& operator-=(float other) { return *this = float{*this} - other; }
  ACL_SHIM_HOST_DEVICE Narrow& operator*=(float other) { return *this = float{*this} * other; }
  ACL_SHIM_HOST_DEVICE Narrow& operator/=(float other) { return *this = float{*this} / other; }

  Bits stored;
};

template <typename T>
inline constexpr bool kIsNarrow = false;
template <typename Bits>
inline constexpr bool kIsNarrow<Narrow<Bits>> = true;

template <typename T>
inline constexpr bool kIsFloat = kIsNarrow<T> || std::is_same_v<T, float>;

// The type that T is computed in.
template <typename T>
using Wide = std::conditional_t<kIsNarrow<T>, float, T>;

// Keeps a scalar argument from taking part in deduction.
template <typename T>
using Scalar = std::enable_if_t<true, T>;

}  // namespace AscendC::detail

using half = AscendC::detail::Narrow<acl_shim::math::Float16>;
using bfloat16_t = AscendC::detail::Narrow<acl_shim::math::BFloat16>;

namespace AscendC {

ACL_SHIM_HOST_DEVICE float ToFloat(bfloat16_t value) { return value; }
ACL_SHIM_HOST_DEVICE bfloat16_t ToBfloat16(float value) { return value; }

}  // namespace AscendC
