// half and bfloat16_t. They convert to and from float. Two of one type give that type.
#pragma once

#include <cstdint>
#include <limits>
#include <type_traits>

#include "core/types/half.h"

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
  static constexpr bool kIsHalf = std::is_same_v<Bits, math::Float16>;
  static constexpr int kFractionBits = kIsHalf ? 10 : 7;
  static constexpr unsigned kSign = 0x8000;
  static constexpr unsigned kInfinity = (kSign - 1) >> kFractionBits << kFractionBits;
  static constexpr double kLeast = kIsHalf ? 0x1p-24 : 0x1p-133;

  Narrow() = default;

  template <typename T, typename = std::enable_if_t<std::is_arithmetic_v<T>>>
  ACL_SHIM_HOST_DEVICE constexpr Narrow(T value)
      : stored(__builtin_is_constant_evaluated() ? constant_bits(value) : rounded(value)) {}

  template <typename OtherBits>
  ACL_SHIM_HOST_DEVICE constexpr explicit Narrow(Narrow<OtherBits> other) : Narrow(float{other}) {}

  ACL_SHIM_HOST_DEVICE constexpr operator float() const {
    return __builtin_is_constant_evaluated() ? constant_value() : math::to_float(stored);
  }

  ACL_SHIM_HOST_DEVICE Narrow& operator+=(float other) { return *this = float{*this} + other; }
  ACL_SHIM_HOST_DEVICE Narrow& operator-=(float other) { return *this = float{*this} - other; }
  ACL_SHIM_HOST_DEVICE Narrow& operator*=(float other) { return *this = float{*this} * other; }
  ACL_SHIM_HOST_DEVICE Narrow& operator/=(float other) { return *this = float{*this} / other; }
  ACL_SHIM_HOST_DEVICE Narrow& operator++() { return *this += 1; }
  ACL_SHIM_HOST_DEVICE Narrow& operator--() { return *this -= 1; }
  ACL_SHIM_HOST_DEVICE Narrow operator++(int) {
    const Narrow old = *this;
    ++*this;
    return old;
  }
  ACL_SHIM_HOST_DEVICE Narrow operator--(int) {
    const Narrow old = *this;
    --*this;
    return old;
  }
  ACL_SHIM_HOST_DEVICE constexpr Narrow operator+() const { return *this; }
  ACL_SHIM_HOST_DEVICE constexpr Narrow operator-() const { return of_bits(stored.bits ^ kSign); }

  // The rest is not Ascend C.
  static ACL_SHIM_HOST_DEVICE constexpr Narrow of_bits(unsigned bits) {
    Narrow result{};
    result.stored.bits = static_cast<std::uint16_t>(bits);
    return result;
  }

  Bits stored;

 private:
  template <typename T>
  static ACL_SHIM_HOST_DEVICE Bits rounded(T value) {
    float single = 0;
    if constexpr (std::is_same_v<T, float>) {
      single = value;
    } else {
      single = to_odd_float(static_cast<double>(value));
    }
    if constexpr (kIsHalf) {
      return math::to_float16(single);
    } else {
      return math::to_bfloat16(single);
    }
  }

  // For constant expressions, in which C++17 cannot see the bits of a float.
  static ACL_SHIM_HOST_DEVICE constexpr Bits constant_bits(double value) {
    if (value != value) {  // NOLINT(misc-redundant-expression)
      return {math::kHalfNan};
    }
    const double size = value < 0 ? -value : value;
    unsigned bits = 0;
    double unit = kLeast;
    for (; size >= unit * (2 << kFractionBits) && bits < kInfinity; unit *= 2) {
      bits += 1 << kFractionBits;
    }
    if (bits < kInfinity) {
      const auto whole = static_cast<unsigned>(size / unit);
      const double dropped = size / unit - whole;
      bits += whole + (dropped > 0.5 || (dropped == 0.5 && whole % 2 != 0) ? 1 : 0);
    }
    const unsigned sign = __builtin_copysign(1, value) < 0 ? kSign : 0;
    return {static_cast<std::uint16_t>(sign | (bits < kInfinity ? bits : kInfinity))};
  }

  ACL_SHIM_HOST_DEVICE constexpr float constant_value() const {
    unsigned bits = stored.bits & (kSign - 1);
    if (bits > kInfinity) {
      return std::numeric_limits<float>::quiet_NaN();
    }
    double unit = bits == kInfinity ? std::numeric_limits<double>::infinity() : kLeast;
    for (; bits >= 2 << kFractionBits; bits -= 1 << kFractionBits) {
      unit *= 2;
    }
    return static_cast<float>(stored.bits < kSign ? unit * bits : -unit * bits);
  }
};

// As templates, these leave a mixture of types to float's operators.
// NOLINTBEGIN(bugprone-macro-parentheses)
#define ACL_SHIM_NARROW_OPERATOR(sign)                                                        \
  template <typename Bits>                                                                    \
  ACL_SHIM_HOST_DEVICE constexpr Narrow<Bits> operator sign(Narrow<Bits> a, Narrow<Bits> b) { \
    return static_cast<float>(a) sign static_cast<float>(b);                                  \
  }
// NOLINTEND(bugprone-macro-parentheses)
ACL_SHIM_NARROW_OPERATOR(+)
ACL_SHIM_NARROW_OPERATOR(-)
ACL_SHIM_NARROW_OPERATOR(*)
ACL_SHIM_NARROW_OPERATOR(/)
#undef ACL_SHIM_NARROW_OPERATOR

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

// Without this, each limit would be a silent zero.
template <typename Bits>
struct std::numeric_limits<AscendC::detail::Narrow<Bits>> : std::numeric_limits<float> {
  using Narrow = AscendC::detail::Narrow<Bits>;

  static constexpr bool is_iec559 = Narrow::kIsHalf;
  static constexpr int digits = Narrow::kFractionBits + 1;
  static constexpr int digits10 = Narrow::kIsHalf ? 3 : 2;
  static constexpr int max_digits10 = Narrow::kIsHalf ? 5 : 4;
  static constexpr int min_exponent = Narrow::kIsHalf ? -13 : -125;
  static constexpr int min_exponent10 = Narrow::kIsHalf ? -4 : -37;
  static constexpr int max_exponent = Narrow::kIsHalf ? 16 : 128;
  static constexpr int max_exponent10 = Narrow::kIsHalf ? 4 : 38;

  static constexpr Narrow denorm_min() { return Narrow::of_bits(1); }
  static constexpr Narrow min() { return Narrow::of_bits(1 << Narrow::kFractionBits); }
  static constexpr Narrow max() { return Narrow::of_bits(Narrow::kInfinity - 1); }
  static constexpr Narrow lowest() { return -max(); }
  static constexpr Narrow epsilon() { return 1.0F / (1 << Narrow::kFractionBits); }
  static constexpr Narrow round_error() { return 0.5F; }
  static constexpr Narrow infinity() { return Narrow::of_bits(Narrow::kInfinity); }
  static constexpr Narrow quiet_NaN() { return Narrow::of_bits(acl_shim::math::kHalfNan); }
  static constexpr Narrow signaling_NaN() { return Narrow::of_bits(Narrow::kInfinity + 1); }
};

using half = AscendC::detail::Narrow<acl_shim::math::Float16>;
using bfloat16_t = AscendC::detail::Narrow<acl_shim::math::BFloat16>;

namespace AscendC {

ACL_SHIM_HOST_DEVICE float ToFloat(bfloat16_t value) { return value; }
ACL_SHIM_HOST_DEVICE bfloat16_t ToBfloat16(float value) { return value; }

}  // namespace AscendC
