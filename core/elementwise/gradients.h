// Gradients of elementwise functions. Each takes the gradient of the result first.
#pragma once

#include <cmath>

#include "core/elementwise/function.h"
#include "core/types/arithmetic.h"

namespace acl_shim::math {

struct GeluBackward : OnFloats<2> {
  static constexpr const char* kName = "gelu backward";

  template <typename T>
  static ACL_SHIM_HOST_DEVICE T apply(T gradient, T self) {
    const T cumulative = T(0.5) * (1 + std::erf(self * T(M_SQRT1_2)));
    const T density = T(M_2_SQRTPI * M_SQRT1_2 * 0.5) * std::exp(self * self * T(-0.5));
    return gradient * (cumulative + self * density);
  }
};

struct SiluBackward : OnFloats<2> {
  static constexpr const char* kName = "silu backward";

  template <typename T>
  static ACL_SHIM_HOST_DEVICE T apply(T gradient, T self) {
    const T sigmoid = 1 / (1 + std::exp(-self));
    return gradient * sigmoid * (1 + self * (1 - sigmoid));
  }
};

struct TanhBackward : OnInexact<2> {
  static constexpr const char* kName = "tanh backward";

  template <typename T>
  static ACL_SHIM_HOST_DEVICE T apply(T gradient, T output) {
    T slope = multiply_add(negate(output), output, constant<T>(1));
    if constexpr (kIsComplex<T>) {
      slope.imag = -slope.imag;
    }
    return multiply(gradient, slope);
  }
};

struct ThresholdBackward : OnReals<2> {
  static constexpr const char* kName = "threshold backward";

  template <typename T>
  static ACL_SHIM_HOST_DEVICE T apply(T gradient, T self, T threshold) {
    return self <= threshold ? T(0) : gradient;
  }
};

ACL_SHIM_FAMILY(gradients, ThresholdBackward, GeluBackward, SiluBackward, TanhBackward);

}  // namespace acl_shim::math
