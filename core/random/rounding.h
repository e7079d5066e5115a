// Conversions and directed rounding, which keep random values inside their bounds.
#pragma once

#include <cfloat>
#include <cmath>
#include <cstdint>
#include <type_traits>

#include "core/types/half.h"
#include "core/types/host_device.h"

namespace acl_shim::random {

using math::BFloat16;
using math::bit_cast;
using math::Float16;

// The bit pattern of a float, Float16 or BFloat16.
template <typename Real>
using BitsOf = std::conditional_t<sizeof(Real) == 4, std::uint32_t, std::uint16_t>;

ACL_SHIM_HOST_DEVICE bool is_finite(float value) { return fabsf(value) <= FLT_MAX; }

ACL_SHIM_HOST_DEVICE float not_a_number() {
  return bit_cast<float>(std::uint32_t{math::kFloatNan});
}

template <typename Real>
ACL_SHIM_HOST_DEVICE float widen(BitsOf<Real> bits) {
  if constexpr (std::is_same_v<Real, float>) {
    return bit_cast<float>(bits);
  } else {
    return math::to_float(Real{bits});
  }
}

template <typename Real>
ACL_SHIM_HOST_DEVICE BitsOf<Real> round_to_nearest(float value) {
  if constexpr (std::is_same_v<Real, Float16>) {
    return math::to_float16(value).bits;
  } else if constexpr (std::is_same_v<Real, BFloat16>) {
    return math::to_bfloat16(value).bits;
  } else {
    return bit_cast<std::uint32_t>(value);
  }
}

// The largest Real that is not above `value`. A NaN must be not_a_number().
template <typename Real>
ACL_SHIM_HOST_DEVICE BitsOf<Real> round_down(float value) {
  if constexpr (std::is_same_v<Real, Float16>) {
#ifdef __CUDA_ARCH__
    std::uint16_t bits;
    asm("cvt.rm.f16.f32 %0, %1;" : "=h"(bits) : "f"(value));
    return bits;
#else
    const std::uint16_t nearest = round_to_nearest<Float16>(value);
    const int step = value < 0 ? 1 : -1;
    return widen<Float16>(nearest) > value ? nearest + step : nearest;
#endif
  } else if constexpr (std::is_same_v<Real, BFloat16>) {
    const auto bits = bit_cast<std::uint32_t>(value);
    return static_cast<std::uint16_t>((bits + (bits >> 31) * 0xffff) >> 16);
  } else {
    return bit_cast<std::uint32_t>(value);
  }
}

// The largest float below `value`.
ACL_SHIM_HOST_DEVICE float previous(float value) {
  const auto bits = bit_cast<std::uint32_t>(value);
  return bit_cast<float>(value > 0 ? bits - 1 : (bits | 0x80000000U) + 1);
}

// The largest float that is not above the exact a + 2 * b.
ACL_SHIM_HOST_DEVICE float add_twice_down(float a, float b) {
#ifdef __CUDA_ARCH__
  return __fmaf_rd(2.0F, b, a);
#else
  // Knuth's two-sum gives what the rounded sum lost.
  const double twice = 2.0 * b;
  const double sum = a + twice;
  const double added = sum - a;
  const double lost = (a - (sum - added)) + (twice - added);
  const auto nearest = static_cast<float>(sum);
  return nearest > sum || (nearest == sum && lost < 0) ? previous(nearest) : nearest;
#endif
}

}  // namespace acl_shim::random
