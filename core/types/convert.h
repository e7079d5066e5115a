// Conversions between element types. Each is defined for every value, and gives the same bits on
// the host and on the GPU.
#pragma once

#include <cmath>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <limits>
#include <type_traits>

#include "core/types/types.h"

namespace acl_shim::math {

inline constexpr std::uint64_t kDoubleNan = 0x7fffffffffffffff;

// Processors disagree on the sign and payload of a NaN that they compute.
template <typename T>
ACL_SHIM_HOST_DEVICE T canonical_nan(T value) {
  if constexpr (kIsComplex<T>) {
    return {canonical_nan(value.real), canonical_nan(value.imag)};
  } else if constexpr (std::is_same_v<T, float>) {
    return std::isnan(value) ? bit_cast<float>(std::uint32_t{kFloatNan}) : value;
  } else if constexpr (std::is_same_v<T, double>) {
    return std::isnan(value) ? bit_cast<double>(std::uint64_t{kDoubleNan}) : value;
  } else {
    return value;
  }
}

template <typename T>
inline constexpr T kLowest = std::numeric_limits<T>::lowest();
template <typename T>
inline constexpr T kHighest = std::numeric_limits<T>::max();

template <typename T>
inline constexpr T kInfinity = std::numeric_limits<T>::infinity();
// Infinite for a float.
template <typename T>
inline constexpr T kLeast = std::is_integral_v<T> ? kLowest<T> : T(0) - kInfinity<T>;
template <typename T>
inline constexpr T kGreatest = std::is_integral_v<T> ? kHighest<T> : kInfinity<T>;

template <typename T>
ACL_SHIM_HOST_DEVICE bool is_nan([[maybe_unused]] T value) {
  if constexpr (std::is_floating_point_v<T>) {
    return std::isnan(value);
  } else {
    return false;
  }
}

// Rounds toward zero and saturates; NaN gives 0.
template <typename Integer, typename Real>
ACL_SHIM_HOST_DEVICE Integer saturate(Real value) {
  if (value >= static_cast<Real>(kHighest<Integer>)) {
    return kHighest<Integer>;
  }
  if (value <= static_cast<Real>(kLowest<Integer>)) {
    return kLowest<Integer>;
  }
  return std::isnan(value) ? Integer{0} : static_cast<Integer>(value);
}

template <typename To, typename From>
ACL_SHIM_HOST_DEVICE To convert(From value) {
  if constexpr (std::is_same_v<To, From>) {
    return value;
  } else if constexpr (std::is_same_v<From, Bool>) {
    return convert<To>(value.byte != 0);
  } else if constexpr (std::is_same_v<From, Float16>) {
    return convert<To>(to_float(value));
  } else if constexpr (std::is_same_v<From, BFloat16>) {
    return convert<To>(canonical_nan(to_float(value)));
  } else if constexpr (std::is_same_v<To, Bool>) {
    return {static_cast<std::uint8_t>(convert<bool>(value))};
  } else if constexpr (kIsComplex<From>) {
    if constexpr (kIsComplex<To>) {
      using Part = decltype(To::real);
      return {convert<Part>(value.real), convert<Part>(value.imag)};
    } else if constexpr (std::is_same_v<To, bool>) {
      return value.real != 0 || value.imag != 0;
    } else {
      return convert<To>(value.real);
    }
  } else if constexpr (kIsComplex<To>) {
    return {convert<decltype(To::real)>(value), 0};
  } else if constexpr (std::is_same_v<To, Float16>) {
    return to_float16(static_cast<float>(value));
  } else if constexpr (std::is_same_v<To, BFloat16>) {
    return to_bfloat16(static_cast<float>(value));
  } else if constexpr (std::is_integral_v<From> || std::is_same_v<To, bool>) {
    return static_cast<To>(value);
  } else if constexpr (std::is_floating_point_v<To>) {
    return canonical_nan(static_cast<To>(value));
  } else if constexpr (std::is_same_v<To, std::uint8_t>) {
    return static_cast<To>(saturate<std::int64_t>(value));  // As in PyTorch, -1.0 gives 255.
  } else {
    return saturate<To>(value);
  }
}

// For arithmetic, which need not keep a NaN's bits.
template <typename T>
ACL_SHIM_HOST_DEVICE ComputeType<T> widen(T value) {
  if constexpr (kIsHalf<T>) {
    return to_float(value);
  } else {
    return convert<ComputeType<T>>(value);
  }
}

// Host memory as an element, and back, whatever type its bytes were written as.
template <typename T>
inline T read(const std::byte* address) {
  T value;
  std::memcpy(&value, address, sizeof(T));
  return value;
}

template <typename T>
inline void write(std::byte* address, T value) {
  std::memcpy(address, &value, sizeof(T));
}

template <typename T>
T read_as(aclDataType type, const std::byte* address) {
  T value{};
  visit_type(ElementTypes{}, type,
             [&](auto tag) { value = convert<T>(read<typename decltype(tag)::Type>(address)); });
  return value;
}

template <typename T>
void write_as(aclDataType type, std::byte* address, T value) {
  visit_type(ElementTypes{}, type,
             [&](auto tag) { write(address, convert<typename decltype(tag)::Type>(value)); });
}

}  // namespace acl_shim::math
