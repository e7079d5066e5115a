// Arithmetic of two operands, of which one may be a scalar.
#pragma once

#include <cmath>
#include <type_traits>

#include "core/elementwise/function.h"
#include "core/types/arithmetic.h"

namespace acl_shim::math {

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

struct Div : OnInexact<2> {
  static constexpr const char* kName = "div";

  template <typename T>
  static ACL_SHIM_HOST_DEVICE T apply(T self, T other) {
    return divide(self, other);
  }
};

struct SubtractFrom : Arithmetic<1> {
  static constexpr const char* kName = "rsub";

  template <typename T>
  static ACL_SHIM_HOST_DEVICE T apply(T self, T other, T alpha) {
    return multiply_add(negate(alpha), self, other);
  }
};

struct Maximum : OnReals<2> {
  static constexpr const char* kName = "maximum";

  template <typename T>
  static ACL_SHIM_HOST_DEVICE T apply(T self, T other) {
    return self > other || is_nan(self) ? self : other;
  }
};

struct Minimum : OnReals<2> {
  static constexpr const char* kName = "minimum";

  template <typename T>
  static ACL_SHIM_HOST_DEVICE T apply(T self, T other) {
    return self < other || is_nan(self) ? self : other;
  }
};

struct Heaviside : OnReals<2> {
  static constexpr const char* kName = "heaviside";
  using Tuned = OnlyFloat;

  template <typename T>
  static ACL_SHIM_HOST_DEVICE T apply(T self, T value) {
    return self == 0 ? value : self > 0 ? T(1) : T(0);
  }
};

ACL_SHIM_FAMILY(binary, Add, WithScalar<Add>, Mul, WithScalar<Mul>, Div, WithScalar<Div>,
                SubtractFrom, Maximum, Minimum, Heaviside);

}  // namespace acl_shim::math
