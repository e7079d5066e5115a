// Arithmetic that is defined for every value of every compute class.
#pragma once

#include <cmath>
#include <type_traits>

#include "core/types/convert.h"

namespace acl_shim::math {

template <typename T>
ACL_SHIM_HOST_DEVICE T negate(T value) {
  if constexpr (kIsComplex<T>) {
    return {-value.real, -value.imag};
  } else if constexpr (std::is_integral_v<T>) {
    return static_cast<T>(0 - static_cast<std::make_unsigned_t<T>>(value));
  } else {
    return -value;
  }
}

// A real number, in any class.
template <typename T>
ACL_SHIM_HOST_DEVICE T constant(double value) {
  return convert<T>(value);
}

template <typename T>
ACL_SHIM_HOST_DEVICE T add(T a, T b) {
  if constexpr (kIsComplex<T>) {
    return {a.real + b.real, a.imag + b.imag};
  } else {
    static_assert(std::is_floating_point_v<T>, "integers wrap around in multiply_add");
    return a + b;
  }
}

template <typename T>
ACL_SHIM_HOST_DEVICE T subtract(T a, T b) {
  return add(a, negate(b));
}

// a * b + c. Floats round once and integers wrap around.
template <typename T>
ACL_SHIM_HOST_DEVICE T multiply_add(T a, T b, T c) {
  if constexpr (kIsComplex<T>) {
    // A real `a` must not turn an infinite part of `b` into a NaN in the other part.
    if (a.imag != 0) {
      c = {multiply_add(-a.imag, b.imag, c.real), multiply_add(a.imag, b.real, c.imag)};
    }
    return {multiply_add(a.real, b.real, c.real), multiply_add(a.real, b.imag, c.imag)};
  } else if constexpr (std::is_integral_v<T>) {
    using Unsigned = std::make_unsigned_t<T>;
    return static_cast<T>(static_cast<Unsigned>(a) * static_cast<Unsigned>(b) +
                          static_cast<Unsigned>(c));
  } else {
    return std::fma(a, b, c);
  }
}

template <typename T>
ACL_SHIM_HOST_DEVICE T multiply(T a, T b) {
  if constexpr (kIsComplex<T>) {
    return {a.real * b.real - a.imag * b.imag, a.real * b.imag + a.imag * b.real};
  } else if constexpr (std::is_integral_v<T>) {
    return multiply_add(a, b, T{0});
  } else {
    return a * b;
  }
}

// Smith's method, which does not overflow on the way to a complex quotient.
template <typename T>
ACL_SHIM_HOST_DEVICE T divide(T a, T b) {
  if constexpr (!kIsComplex<T>) {
    return a / b;
  } else if (b.real == 0 && b.imag == 0) {
    return {a.real / std::fabs(b.real), a.imag / std::fabs(b.imag)};
  } else {
    if (std::fabs(b.real) < std::fabs(b.imag)) {
      a = {a.imag, -a.real};
      b = {b.imag, -b.real};
    }
    const auto ratio = b.imag / b.real;
    const auto size = b.real + b.imag * ratio;
    return {(a.real + a.imag * ratio) / size, (a.imag - a.real * ratio) / size};
  }
}

template <typename T>
ACL_SHIM_HOST_DEVICE bool is_negative([[maybe_unused]] T value) {
  if constexpr (std::is_unsigned_v<T>) {
    return false;
  } else {
    return value < 0;
  }
}

template <typename T>
ACL_SHIM_HOST_DEVICE bool is_equal(T a, T b) {
  if constexpr (kIsComplex<T>) {
    return a.real == b.real && a.imag == b.imag;
  } else {
    return a == b;
  }
}

}  // namespace acl_shim::math
