// The 16-bit floats. Conversions round to nearest even and keep subnormals. The host versions give
// the GPU's bits, NaNs included, and have no branches, so that loops over them vectorise.
#pragma once

#include <cstdint>
#include <cstring>

#include "core/types/host_device.h"

namespace acl_shim::math {

struct Float16 {
  std::uint16_t bits;
};

struct BFloat16 {
  std::uint16_t bits;
};

template <typename To, typename From>
ACL_SHIM_HOST_DEVICE To bit_cast(const From& from) {
  static_assert(sizeof(To) == sizeof(From));
  To to;
  memcpy(&to, &from, sizeof(To));
  return to;
}

// A GPU's conversions and float32 arithmetic turn every NaN into one of these.
inline constexpr std::uint32_t kFloatNan = 0x7fffffff;
inline constexpr std::uint32_t kHalfNan = 0x7fff;

inline constexpr std::uint32_t kFloatInfinity = 0x7f800000;
inline constexpr std::uint32_t kFloat16Infinity = 0x7c00;
inline constexpr std::uint32_t kFloat16Rebias = (127U - 15U) << 23;

ACL_SHIM_HOST_DEVICE float to_float(Float16 value) {
#ifdef __CUDA_ARCH__
  float result;
  asm("cvt.f32.f16 %0, %1;" : "=f"(result) : "h"(value.bits));
  return result;
#else
  const std::uint32_t sign = (value.bits & 0x8000U) << 16;
  const std::uint32_t magnitude = value.bits & 0x7fffU;
  const float subnormal = static_cast<float>(static_cast<std::int32_t>(magnitude)) * 0x1p-24F;
  std::uint32_t bits = (magnitude << 13) + kFloat16Rebias;
  bits = magnitude < 0x400 ? bit_cast<std::uint32_t>(subnormal) : bits;
  bits = magnitude == kFloat16Infinity ? kFloatInfinity : bits;
  return bit_cast<float>(magnitude > kFloat16Infinity ? kFloatNan : sign | bits);
#endif
}

ACL_SHIM_HOST_DEVICE float to_float(BFloat16 value) {
  return bit_cast<float>(static_cast<std::uint32_t>(value.bits) << 16);
}

ACL_SHIM_HOST_DEVICE Float16 to_float16(float value) {
#ifdef __CUDA_ARCH__
  Float16 result;
  asm("cvt.rn.f16.f32 %0, %1;" : "=h"(result.bits) : "f"(value));
  return result;
#else
  const std::uint32_t sign = (bit_cast<std::uint32_t>(value) >> 16) & 0x8000U;
  const std::uint32_t magnitude = bit_cast<std::uint32_t>(value) & 0x7fffffffU;
  // Floats near 0.5 are 2^-24 apart, as subnormal halves are, so the addition does the rounding.
  const std::uint32_t subnormal =
      bit_cast<std::uint32_t>(bit_cast<float>(magnitude) + 0.5F) - bit_cast<std::uint32_t>(0.5F);
  std::uint32_t bits = (magnitude - kFloat16Rebias + 0xfff + ((magnitude >> 13) & 1)) >> 13;
  bits = bits < kFloat16Infinity ? bits : kFloat16Infinity;
  bits = magnitude < bit_cast<std::uint32_t>(0x1p-14F) ? subnormal : bits;
  return {static_cast<std::uint16_t>(magnitude > kFloatInfinity ? kHalfNan : sign | bits)};
#endif
}

ACL_SHIM_HOST_DEVICE BFloat16 to_bfloat16(float value) {
#if defined(__CUDA_ARCH__) && __CUDA_ARCH__ >= 800
  BFloat16 result;
  asm("cvt.rn.bf16.f32 %0, %1;" : "=h"(result.bits) : "f"(value));
  return result;
#else
  const auto bits = bit_cast<std::uint32_t>(value);
  const std::uint32_t rounded = (bits + 0x7fff + ((bits >> 16) & 1)) >> 16;
  return {static_cast<std::uint16_t>((bits & 0x7fffffffU) > kFloatInfinity ? kHalfNan : rounded)};
#endif
}

}  // namespace acl_shim::math
