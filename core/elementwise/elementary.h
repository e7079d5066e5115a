// Powers, logarithms, and the circular and hyperbolic functions, of real and complex numbers.
#pragma once

#include <cmath>
#include <type_traits>

#include "core/elementwise/function.h"
#include "core/elementwise/library_complex.h"
#include "core/types/arithmetic.h"

namespace acl_shim::math {

// A function that both <cmath> and the complex library have. Some get kernels for FLOAT alone.
#define ACL_SHIM_LIBRARY_FUNCTION(Name, function, TunedTypes)           \
  struct Name : OnInexact<1> {                                          \
    static constexpr const char* kName = #function;                     \
    using Tuned = TunedTypes;                                           \
                                                                        \
    template <typename Number>                                          \
    static ACL_SHIM_HOST_DEVICE Number of(Number self) {                \
      return function(self);                                            \
    }                                                                   \
                                                                        \
    template <typename T>                                               \
    static ACL_SHIM_HOST_DEVICE T apply(T self) {                       \
      if constexpr (kIsComplex<T>) {                                    \
        return convert<T>(by_library<Name>(convert<Complex128>(self))); \
      } else {                                                          \
        return std::function(self);                                     \
      }                                                                 \
    }                                                                   \
  }

ACL_SHIM_LIBRARY_FUNCTION(Acos, acos, OnlyFloat);
ACL_SHIM_LIBRARY_FUNCTION(Acosh, acosh, OnlyFloat);
ACL_SHIM_LIBRARY_FUNCTION(Asin, asin, OnlyFloat);
ACL_SHIM_LIBRARY_FUNCTION(Asinh, asinh, OnlyFloat);
ACL_SHIM_LIBRARY_FUNCTION(Atan, atan, OnlyFloat);
ACL_SHIM_LIBRARY_FUNCTION(Atanh, atanh, OnlyFloat);
ACL_SHIM_LIBRARY_FUNCTION(Cos, cos, CommonFloats);
ACL_SHIM_LIBRARY_FUNCTION(Cosh, cosh, OnlyFloat);
ACL_SHIM_LIBRARY_FUNCTION(Exp, exp, CommonFloats);
ACL_SHIM_LIBRARY_FUNCTION(Log, log, CommonFloats);
ACL_SHIM_LIBRARY_FUNCTION(Sin, sin, CommonFloats);
ACL_SHIM_LIBRARY_FUNCTION(Sinh, sinh, OnlyFloat);
ACL_SHIM_LIBRARY_FUNCTION(Sqrt, sqrt, CommonFloats);
ACL_SHIM_LIBRARY_FUNCTION(Tan, tan, OnlyFloat);
ACL_SHIM_LIBRARY_FUNCTION(Tanh, tanh, CommonFloats);

#undef ACL_SHIM_LIBRARY_FUNCTION

template <typename T>
ACL_SHIM_HOST_DEVICE T scaled(Complex128 value, double factor) {
  return convert<T>(Complex128{value.real * factor, value.imag * factor});
}

struct Exp2 : OnInexact<1> {
  static constexpr const char* kName = "exp2";
  using Tuned = OnlyFloat;

  template <typename T>
  static ACL_SHIM_HOST_DEVICE T apply(T self) {
    if constexpr (kIsComplex<T>) {
      return convert<T>(Exp::apply(scaled<Complex128>(convert<Complex128>(self), M_LN2)));
    } else {
      return std::exp2(self);
    }
  }
};

struct Log2 : OnInexact<1> {
  static constexpr const char* kName = "log2";
  using Tuned = OnlyFloat;

  template <typename T>
  static ACL_SHIM_HOST_DEVICE T apply(T self) {
    if constexpr (kIsComplex<T>) {
      return scaled<T>(Log::apply(convert<Complex128>(self)), M_LOG2E);
    } else {
      return std::log2(self);
    }
  }
};

struct Log10 : OnInexact<1> {
  static constexpr const char* kName = "log10";
  using Tuned = OnlyFloat;

  template <typename T>
  static ACL_SHIM_HOST_DEVICE T apply(T self) {
    if constexpr (kIsComplex<T>) {
      return scaled<T>(Log::apply(convert<Complex128>(self)), M_LOG10E);
    } else {
      return std::log10(self);
    }
  }
};

struct Expm1 : OnInexact<1> {
  static constexpr const char* kName = "expm1";
  using Tuned = OnlyFloat;

  template <typename T>
  static ACL_SHIM_HOST_DEVICE T apply(T self) {
    if constexpr (kIsComplex<T>) {
      // cos(y) - 1 is -2 sin(y / 2)^2, which cancels nothing.
      const auto sine = std::sin(self.imag / 2);
      return {std::expm1(self.real) * std::cos(self.imag) - 2 * sine * sine,
              std::exp(self.real) * std::sin(self.imag)};
    } else {
      return std::expm1(self);
    }
  }
};

struct Log1p : OnInexact<1> {
  static constexpr const char* kName = "log1p";
  using Tuned = OnlyFloat;

  template <typename T>
  static ACL_SHIM_HOST_DEVICE T apply(T self) {
    if constexpr (kIsComplex<T>) {
      const auto [x, y] = convert<Complex128>(self);
      Complex128 result = Log::apply(Complex128{x + 1, y});
      if (std::fabs(x) + std::fabs(y) < 0.5) {
        result.real = std::log1p(x * (2 + x) + y * y) / 2;
      }
      return convert<T>(result);
    } else {
      return std::log1p(self);
    }
  }
};

struct Rsqrt : OnInexact<1> {
  static constexpr const char* kName = "rsqrt";

  template <typename T>
  static ACL_SHIM_HOST_DEVICE T apply(T self) {
    return divide(constant<T>(1), Sqrt::apply(self));
  }
};

struct Sinc : OnInexact<1> {
  static constexpr const char* kName = "sinc";
  using Tuned = OnlyFloat;

  template <typename T>
  static ACL_SHIM_HOST_DEVICE T apply(T self) {
    const T angle = multiply(self, constant<T>(M_PI));
    return is_equal(self, T{}) ? constant<T>(1) : divide(Sin::apply(angle), angle);
  }
};

struct Sigmoid : OnInexact<1> {
  static constexpr const char* kName = "sigmoid";

  template <typename T>
  static ACL_SHIM_HOST_DEVICE T apply(T self) {
    if constexpr (std::is_same_v<T, Complex64>) {
      return convert<T>(apply(convert<Complex128>(self)));  // The sum cancels near a pole.
    } else {
      return divide(constant<T>(1), add(constant<T>(1), Exp::apply(negate(self))));
    }
  }
};

struct Erf : OnFloats<1> {
  static constexpr const char* kName = "erf";

  template <typename T>
  static ACL_SHIM_HOST_DEVICE T apply(T self) {
    return std::erf(self);
  }
};

struct Atan2 : OnFloats<2> {
  static constexpr const char* kName = "atan2";
  using Tuned = OnlyFloat;

  template <typename T>
  static ACL_SHIM_HOST_DEVICE T apply(T self, T other) {
    return std::atan2(self, other);
  }
};

struct LogAddExp : OnFloats<2> {
  static constexpr const char* kName = "logaddexp";
  using Tuned = OnlyFloat;

  template <typename T>
  static ACL_SHIM_HOST_DEVICE T apply(T self, T other) {
    const T gap = self == other ? 0 : std::fabs(self - other);  // Infinities are no distance apart.
    return std::fmax(self, other) + std::log1p(std::exp(-gap));
  }
};

struct LogAddExp2 : OnFloats<2> {
  static constexpr const char* kName = "logaddexp2";
  using Tuned = OnlyFloat;

  template <typename T>
  static ACL_SHIM_HOST_DEVICE T apply(T self, T other) {
    const T gap = self == other ? 0 : std::fabs(self - other);
    return std::fmax(self, other) + std::log1p(std::exp2(-gap)) * T(M_LOG2E);
  }
};

// A negative power of an integer is rounded toward zero.
struct Pow : Arithmetic<2> {
  static constexpr const char* kName = "pow";
  using Tuned = OnlyFloat;

  template <typename Number>
  static ACL_SHIM_HOST_DEVICE Number of(Number self, Number exponent) {
    return pow(self, exponent);
  }

  template <typename T>
  static ACL_SHIM_HOST_DEVICE T apply(T self, T exponent) {
    if constexpr (kIsComplex<T>) {
      // The libraries go through log(self), and so disagree at 0.
      if (is_equal(exponent, T{}) || (is_equal(self, T{}) && exponent.real > 0)) {
        return constant<T>(is_equal(exponent, T{}) ? 1 : 0);
      }
      return convert<T>(by_library<Pow>(convert<Complex128>(self), convert<Complex128>(exponent)));
    } else if constexpr (std::is_integral_v<T>) {
      if (is_negative(exponent) && self != 1 && self != T(-1)) {
        return 0;
      }
      T result = 1;
      for (auto bits = static_cast<std::make_unsigned_t<T>>(exponent); bits != 0; bits >>= 1) {
        result = (bits & 1) != 0 ? multiply(result, self) : result;
        self = multiply(self, self);
      }
      return result;
    } else {
      return std::pow(self, exponent);
    }
  }
};

// The tensor is the exponent.
struct PowOfScalar : Arithmetic<1> {
  static constexpr const char* kName = "pow";
  using Tuned = OnlyFloat;

  template <typename T>
  static ACL_SHIM_HOST_DEVICE T apply(T exponent, T base) {
    return Pow::apply(base, exponent);
  }
};

struct Erfc : OnFloats<1> {
  static constexpr const char* kName = "erfc";
  using Tuned = OnlyFloat;

  template <typename T>
  static ACL_SHIM_HOST_DEVICE T apply(T self) {
    return std::erfc(self);
  }
};

ACL_SHIM_FAMILY(elementary, Acos, Acosh, Asin, Asinh, Atan, Atanh, Cos, Cosh, Exp, Log, Sin, Sinh,
                Sqrt, Tan, Tanh, Exp2, Log2, Log10, Expm1, Log1p, Rsqrt, Sinc, Sigmoid, Erf, Atan2,
                LogAddExp, LogAddExp2, Pow, WithScalar<Pow>, PowOfScalar, Erfc);

}  // namespace acl_shim::math
