// Arithmetic and comparisons of two operands, of which one may be a scalar.
#pragma once

#include <cmath>
#include <type_traits>

#include "cuda_kernels/math/elementwise_kinds.h"

namespace acl_shim::math {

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

// A negative power of an integer is rounded toward zero.
template <typename T>
ACL_SHIM_HOST_DEVICE T power(T base, T exponent) {
  if constexpr (std::is_integral_v<T>) {
    if constexpr (std::is_signed_v<T>) {
      if (exponent < 0 && base != 1 && base != -1) {
        return 0;
      }
    }
    T result = 1;
    for (auto bits = static_cast<std::make_unsigned_t<T>>(exponent); bits != 0; bits >>= 1) {
      result = (bits & 1) != 0 ? multiply(result, base) : result;
      base = multiply(base, base);
    }
    return result;
  } else {
    return std::pow(base, exponent);
  }
}

struct Add : Arithmetic<2> {
  static constexpr const char* kName = "add";
  static constexpr ByWidth kByWidth = ByWidth::kIntegers;
  static constexpr bool kIsTiled = true;
  using Tuned = TypeList<float, Float16, BFloat16, double, Complex64, Bool, std::uint8_t,
                         std::uint16_t, std::uint32_t, std::uint64_t>;

  template <typename T>
  static ACL_SHIM_HOST_DEVICE T apply(T self, T other, T alpha) {
    return multiply_add(alpha, other, self);
  }
};

struct Mul : Arithmetic<2> {
  static constexpr const char* kName = "mul";
  static constexpr bool kIsTiled = true;

  template <typename T>
  static ACL_SHIM_HOST_DEVICE T apply(T self, T other) {
    return multiply(self, other);
  }
};

struct Div : Arithmetic<2> {
  static constexpr const char* kName = "div";
  using Classes = TypeList<float, double, Complex64, Complex128>;

  template <typename T>
  static ACL_SHIM_HOST_DEVICE T apply(T self, T other) {
    return divide(self, other);
  }
};

struct Pow : OnReals<2> {
  static constexpr const char* kName = "pow";
  using Tuned = TypeList<float>;

  template <typename T>
  static ACL_SHIM_HOST_DEVICE T apply(T self, T exponent) {
    return power(self, exponent);
  }
};

// The tensor is the exponent.
struct PowOfScalar : OnReals<1> {
  static constexpr const char* kName = "pow";
  using Tuned = Pow::Tuned;

  template <typename T>
  static ACL_SHIM_HOST_DEVICE T apply(T exponent, T base) {
    return power(base, exponent);
  }
};

struct Equal : Arithmetic<2> {
  static constexpr const char* kName = "eq";

  template <typename T>
  static ACL_SHIM_HOST_DEVICE bool apply(T self, T other) {
    if constexpr (kIsComplex<T>) {
      return self.real == other.real && self.imag == other.imag;
    } else {
      return self == other;
    }
  }
};

struct Greater : OnReals<2> {
  static constexpr const char* kName = "gt";

  template <typename T>
  static ACL_SHIM_HOST_DEVICE bool apply(T self, T other) {
    return self > other;
  }
};

// The same maths, where the second operand is a scalar.
template <typename Op>
struct WithScalar : Op {
  static constexpr int kInputs = 1;
  static constexpr bool kIsTiled = false;
  using Tuned = Arithmetic<1>::Tuned;
};

using BinaryOps = TypeList<Add, WithScalar<Add>, Mul, WithScalar<Mul>, Div, WithScalar<Div>, Pow,
                           PowOfScalar, Equal, WithScalar<Greater>>;

}  // namespace acl_shim::math
