#pragma once

#include <cmath>
#include <type_traits>

#include "cuda_kernels/math/elementwise_kinds.h"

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

struct Abs : Arithmetic<1> {
  static constexpr const char* kName = "abs";

  template <typename T>
  static ACL_SHIM_HOST_DEVICE T apply(T self) {
    if constexpr (kIsComplex<T>) {
      return {std::hypot(self.real, self.imag), 0};
    } else if constexpr (std::is_integral_v<T>) {
      return self > 0 ? self : negate(self);
    } else {
      return std::fabs(self);
    }
  }
};

struct Neg : Arithmetic<1> {
  static constexpr const char* kName = "neg";

  template <typename T>
  static ACL_SHIM_HOST_DEVICE T apply(T self) {
    return negate(self);
  }
};

struct Sign : OnReals<1> {
  static constexpr const char* kName = "sign";

  template <typename T>
  static ACL_SHIM_HOST_DEVICE T apply(T self) {
    return self > 0 ? T(1) : self == 0 || is_nan(self) ? T(0) : T(-1);
  }
};

// A NaN anywhere gives NaN, and the upper bound wins over the lower.
struct Clamp : OnReals<1> {
  static constexpr const char* kName = "clamp";

  template <typename T>
  static ACL_SHIM_HOST_DEVICE T apply(T self, T low, T high) {
    const T raised = self < low || is_nan(low) ? low : self;
    return raised > high || is_nan(high) ? high : raised;
  }
};

// The terms of a norm, and its root.
struct AbsPow : OnFloats<1> {
  static constexpr const char* kName = "abs pow";
  using Tuned = TypeList<float>;

  template <typename T>
  static ACL_SHIM_HOST_DEVICE T apply(T self, T exponent) {
    return std::pow(std::fabs(self), exponent);
  }
};

#define ACL_SHIM_STANDARD_FUNCTION(Op, function)    \
  struct Op : OnFloats<1> {                         \
    static constexpr const char* kName = #function; \
                                                    \
    template <typename T>                           \
    static ACL_SHIM_HOST_DEVICE T apply(T self) {   \
      return std::function(self);                   \
    }                                               \
  }

ACL_SHIM_STANDARD_FUNCTION(Cos, cos);
ACL_SHIM_STANDARD_FUNCTION(Exp, exp);
ACL_SHIM_STANDARD_FUNCTION(Log, log);
ACL_SHIM_STANDARD_FUNCTION(Sin, sin);
ACL_SHIM_STANDARD_FUNCTION(Sqrt, sqrt);
ACL_SHIM_STANDARD_FUNCTION(Tanh, tanh);

#undef ACL_SHIM_STANDARD_FUNCTION

using UnaryOps = TypeList<Abs, Neg, Sign, Clamp, AbsPow, Cos, Exp, Log, Sin, Sqrt, Tanh>;

}  // namespace acl_shim::math
