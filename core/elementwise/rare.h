// Functions that few models use, and their gradients. To keep the build short, none has a kernel
// of its own.
#pragma once

#include <cmath>
#include <cstdint>

#include "core/elementwise/function.h"
#include "core/elementwise/steps.h"
#include "core/elementwise/unary.h"
#include "core/types/arithmetic.h"

namespace acl_shim::math {

template <int kInputCount>
using RareOnFloats = Untuned<OnFloats<kInputCount>>;

struct AddToScalar : Untuned<Arithmetic<1>> {
  static constexpr const char* kName = "add";

  template <typename T>
  static ACL_SHIM_HOST_DEVICE T apply(T other, T self, T alpha) {
    return multiply_add(alpha, other, self);
  }
};

// Of a real number.
struct Angle : RareOnFloats<1> {
  static constexpr const char* kName = "angle";

  template <typename T>
  static ACL_SHIM_HOST_DEVICE T apply(T self) {
    return is_nan(self) ? self : self < 0 ? T(M_PI) : T(0);
  }
};

// The operands arrive as complex numbers whose imaginary parts are 0.
struct FromTwoReals : Untuned<Arithmetic<2>> {
  using Classes = TypeList<Complex64, Complex128>;
};

struct FromParts : FromTwoReals {
  static constexpr const char* kName = "complex";

  template <typename T>
  static ACL_SHIM_HOST_DEVICE T apply(T real, T imag) {
    return {real.real, imag.real};
  }
};

struct Polar : FromTwoReals {
  static constexpr const char* kName = "polar";

  template <typename T>
  static ACL_SHIM_HOST_DEVICE T apply(T length, T angle) {
    return {length.real * std::cos(angle.real), length.real * std::sin(angle.real)};
  }
};

// The C library has none. Three of Halley's steps follow Winitzki's approximation.
inline double inverse_erf(double value) {
  const double size = std::fabs(value);
  if (!(size < 1)) {
    return size == 1 ? value * HUGE_VAL : NAN;
  }
  constexpr double kFit = 0.147;
  const double logarithm = std::log((1 - size) * (1 + size));
  const double middle = M_2_PI / kFit + logarithm / 2;
  double root = size < 0.01 ? size / M_2_SQRTPI
                            : std::sqrt(std::sqrt(middle * middle - logarithm / kFit) - middle);
  for (int step = 0; step < 3; ++step) {
    const double excess = size < 0.5 ? std::erf(root) - size : (1 - size) - std::erfc(root);
    const double newton = excess * std::exp(root * root) / M_2_SQRTPI;
    root -= newton / (1 + root * newton);
  }
  return std::copysign(root, value);
}

struct Erfinv : RareOnFloats<1> {
  static constexpr const char* kName = "erfinv";

  template <typename T>
  static ACL_SHIM_HOST_DEVICE T apply(T self) {
#ifdef __CUDA_ARCH__
    return ::erfinv(self);
#else
    return static_cast<T>(inverse_erf(self));
#endif
  }
};

struct IsClose : Untuned<OnInexact<2>> {
  static constexpr const char* kName = "isclose";

  template <typename T>
  static ACL_SHIM_HOST_DEVICE bool apply(T self, T other, T rtol, T atol, T equal_nan) {
    const auto real = [](T value) {
      if constexpr (kIsComplex<T>) {
        return value.real;
      } else {
        return value;
      }
    };
    const auto error = real(Abs::apply(subtract(self, other)));
    const auto allowed = add(real(atol), real(Abs::apply(multiply(rtol, other))));
    const bool are_nans = !is_equal(self, self) && !is_equal(other, other);
    return is_equal(self, other) || (are_nans && real(equal_nan) != 0) ||
           (std::isfinite(error) && error <= allowed);
  }
};

// A negative `eps` clamps nothing.
struct Logit : RareOnFloats<1> {
  static constexpr const char* kName = "logit";

  template <typename T>
  static ACL_SHIM_HOST_DEVICE T apply(T self, T eps) {
    const T held = eps < 0 ? self : self < eps ? eps : self > 1 - eps ? 1 - eps : self;
    return std::log(held / (1 - held));
  }
};

struct LogitBackward : RareOnFloats<2> {
  static constexpr const char* kName = "logit backward";

  template <typename T>
  static ACL_SHIM_HOST_DEVICE T apply(T gradient, T self, T eps) {
    const T margin = eps < 0 ? T(0) : eps;
    if (self < margin || self > 1 - margin) {
      return eps < 0 ? T(NAN) : T(0);
    }
    return gradient / std::fabs(self * (1 - self));
  }
};

struct LogSigmoid : RareOnFloats<1> {
  static constexpr const char* kName = "log sigmoid";

  template <typename T>
  static ACL_SHIM_HOST_DEVICE T apply(T self) {
    return (self < 0 ? self : T(0)) - std::log1p(std::exp(-std::fabs(self)));
  }
};

struct LogSigmoidBackward : RareOnFloats<2> {
  static constexpr const char* kName = "log sigmoid backward";

  template <typename T>
  static ACL_SHIM_HOST_DEVICE T apply(T gradient, T self) {
    const T small = std::exp(-std::fabs(self));
    return gradient * ((self < 0 ? T(1) : small) / (1 + small));
  }
};

struct MaskedScale : RareOnFloats<2> {
  static constexpr const char* kName = "masked scale";

  template <typename T>
  static ACL_SHIM_HOST_DEVICE T apply(T self, T mask, T scale) {
    return mask * self * scale;
  }
};

// The values that torch_npu passes to aclnnForeachRoundOffNumber.
enum RoundingCode : std::uint8_t {
  kToEven = 1,
  kDown = 2,
  kUp = 3,
  kTowardZero = 5,
  kFraction = 7
};

struct RoundByCode : RareOnFloats<2> {
  static constexpr const char* kName = "round";

  template <typename T>
  static ACL_SHIM_HOST_DEVICE T apply(T self, T code) {
    return code == T(kToEven)       ? Round::apply(self)
           : code == T(kDown)       ? Floor::apply(self)
           : code == T(kUp)         ? Ceil::apply(self)
           : code == T(kTowardZero) ? Trunc::apply(self)
           : code == T(kFraction)   ? Frac::apply(self)
                                    : T(NAN);
  }
};

struct Softshrink : RareOnFloats<1> {
  static constexpr const char* kName = "softshrink";

  template <typename T>
  static ACL_SHIM_HOST_DEVICE T apply(T self, T bound) {
    return self > bound ? self - bound : self < -bound ? self + bound : self * 0;
  }
};

// Hardshrink, and the gradients of both shrinks.
struct ZeroWhereSmall : RareOnFloats<2> {
  static constexpr const char* kName = "shrink";

  template <typename T>
  static ACL_SHIM_HOST_DEVICE T apply(T value, T self, T bound) {
    return self >= -bound && self <= bound ? T(0) : value;
  }
};

struct XLogY : RareOnFloats<2> {
  static constexpr const char* kName = "xlogy";

  template <typename T>
  static ACL_SHIM_HOST_DEVICE T apply(T x, T y) {
    return x == 0 && !is_nan(y) ? T(0) : x * std::log(y);
  }
};

struct ScalarLogY : RareOnFloats<1> {
  static constexpr const char* kName = "xlogy";

  template <typename T>
  static ACL_SHIM_HOST_DEVICE T apply(T y, T x) {
    return XLogY::apply(x, y);
  }
};

struct EluBackward : RareOnFloats<2> {
  static constexpr const char* kName = "elu backward";

  template <typename T>
  static ACL_SHIM_HOST_DEVICE T apply(T gradient, T self, T alpha, T scale, T input_scale) {
    return self <= 0 ? gradient * input_scale * (alpha * scale) * std::exp(self * input_scale)
                     : gradient * scale;
  }
};

struct EluBackwardFromResult : RareOnFloats<2> {
  static constexpr const char* kName = "elu backward";

  template <typename T>
  static ACL_SHIM_HOST_DEVICE T apply(T gradient, T result, T alpha, T scale, T input_scale) {
    return result <= 0 ? gradient * input_scale * (result + alpha * scale) : gradient * scale;
  }
};

struct GluGateBackward : RareOnFloats<3> {
  static constexpr const char* kName = "glu backward";

  template <typename T>
  static ACL_SHIM_HOST_DEVICE T apply(T gradient, T gate, T value) {
    const T sigmoid = 1 / (1 + std::exp(-gate));
    return (1 - sigmoid) * sigmoid * value * gradient;
  }
};

struct MishBackward : RareOnFloats<2> {
  static constexpr const char* kName = "mish backward";

  template <typename T>
  static ACL_SHIM_HOST_DEVICE T apply(T gradient, T self) {
    const T sigmoid = 1 / (1 + std::exp(-self));
    const T tangent = std::tanh(std::log1p(std::exp(self)));
    return gradient * (tangent + self * sigmoid * (1 - tangent * tangent));
  }
};

struct PreluBackward : RareOnFloats<3> {
  static constexpr const char* kName = "prelu backward";

  template <typename T>
  static ACL_SHIM_HOST_DEVICE T apply(T gradient, T self, T slope) {
    return self > 0 ? gradient : gradient * slope;
  }
};

struct PreluWeightTerm : RareOnFloats<2> {
  static constexpr const char* kName = "prelu weight term";

  template <typename T>
  static ACL_SHIM_HOST_DEVICE T apply(T gradient, T self) {
    return self > 0 ? T(0) : gradient * self;
  }
};

struct SoftplusBackward : RareOnFloats<2> {
  static constexpr const char* kName = "softplus backward";

  template <typename T>
  static ACL_SHIM_HOST_DEVICE T apply(T gradient, T self, T beta, T threshold) {
    const T power = std::exp(self * beta);
    return self * beta > threshold ? gradient : gradient * power / (power + 1);
  }
};

ACL_SHIM_FAMILY(rare, AddToScalar, Angle, FromParts, Polar, Erfinv, IsClose, Logit, LogitBackward,
                LogSigmoid, LogSigmoidBackward, MaskedScale, RoundByCode, Softshrink,
                ZeroWhereSmall, XLogY, WithScalar<XLogY>, ScalarLogY, EluBackward,
                EluBackwardFromResult, GluGateBackward, MishBackward, PreluBackward,
                PreluWeightTerm, SoftplusBackward);

}  // namespace acl_shim::math
