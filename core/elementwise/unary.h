// Signs, bounds and rounding.
#pragma once

#include <cmath>
#include <type_traits>

#include "core/elementwise/function.h"
#include "core/types/arithmetic.h"

namespace acl_shim::math {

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

struct Sign : Arithmetic<1> {
  static constexpr const char* kName = "sign";

  template <typename T>
  static ACL_SHIM_HOST_DEVICE T apply(T self) {
    if constexpr (kIsComplex<T>) {
      const auto length = std::hypot(self.real, self.imag);
      return length == 0 ? T{0, 0} : T{self.real / length, self.imag / length};
    } else {
      return self > 0 ? T(1) : self == 0 || is_nan(self) ? T(0) : T(-1);
    }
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

struct Reciprocal : OnInexact<1> {
  static constexpr const char* kName = "reciprocal";

  template <typename T>
  static ACL_SHIM_HOST_DEVICE T apply(T self) {
    return divide(constant<T>(1), self);
  }
};

// An integer is whole already.
#define ACL_SHIM_ROUNDING(Name, name, function)   \
  struct Name : OnReals<1> {                      \
    static constexpr const char* kName = name;    \
                                                  \
    template <typename T>                         \
    static ACL_SHIM_HOST_DEVICE T apply(T self) { \
      if constexpr (std::is_integral_v<T>) {      \
        return self;                              \
      } else {                                    \
        return std::function(self);               \
      }                                           \
    }                                             \
  }

ACL_SHIM_ROUNDING(Ceil, "ceil", ceil);
ACL_SHIM_ROUNDING(Floor, "floor", floor);
ACL_SHIM_ROUNDING(Trunc, "trunc", trunc);
ACL_SHIM_ROUNDING(Round, "round", rint);

#undef ACL_SHIM_ROUNDING

// To a multiple of 1 / scale.
struct RoundToFraction : OnFloats<1> {
  static constexpr const char* kName = "round";
  using Tuned = OnlyFloat;

  template <typename T>
  static ACL_SHIM_HOST_DEVICE T apply(T self, T scale) {
    return std::rint(self * scale) / scale;
  }
};

struct RoundToMultiple : OnFloats<1> {
  static constexpr const char* kName = "round";
  using Tuned = OnlyFloat;

  template <typename T>
  static ACL_SHIM_HOST_DEVICE T apply(T self, T step) {
    return std::rint(self / step) * step;
  }
};

struct NanToNum : OnFloats<1> {
  static constexpr const char* kName = "nan to num";

  template <typename T>
  static ACL_SHIM_HOST_DEVICE T apply(T self, T nan, T positive, T negative) {
    return std::isnan(self) ? nan : !std::isinf(self) ? self : self > 0 ? positive : negative;
  }
};

struct Frac : OnFloats<1> {
  static constexpr const char* kName = "frac";
  using Tuned = OnlyFloat;

  template <typename T>
  static ACL_SHIM_HOST_DEVICE T apply(T self) {
    return self - std::trunc(self);
  }
};

ACL_SHIM_FAMILY(unary, Abs, Neg, Sign, Clamp, Reciprocal, Ceil, Floor, Trunc, Round,
                RoundToFraction, RoundToMultiple, NanToNum, Frac);

}  // namespace acl_shim::math
