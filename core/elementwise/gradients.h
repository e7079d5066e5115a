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

// Of the gate in silu(gate) * value.
struct GatedSiluBackward : OnFloats<3> {
  static constexpr const char* kName = "gated silu backward";

  template <typename T>
  static ACL_SHIM_HOST_DEVICE T apply(T gradient, T gate, T value) {
    return SiluBackward::apply(gradient, gate) * value;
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

struct GeluByTanhBackward : OnFloats<2> {
  static constexpr const char* kName = "gelu by tanh backward";

  template <typename T>
  static ACL_SHIM_HOST_DEVICE T apply(T gradient, T self) {
    const T beta = T(M_SQRT2 * M_2_SQRTPI * 0.5);
    const T square = self * self;
    const T tangent = std::tanh(beta * (self + T(0.044715) * (square * self)));
    const T inner_slope = beta * (1 + T(3 * 0.044715) * square);
    return gradient *
           (T(0.5) * (1 + tangent) + T(0.5) * self * (1 - tangent * tangent) * inner_slope);
  }
};

struct SigmoidBackward : OnInexact<2> {
  static constexpr const char* kName = "sigmoid backward";

  template <typename T>
  static ACL_SHIM_HOST_DEVICE T apply(T gradient, T output) {
    if constexpr (kIsComplex<T>) {
      output.imag = -output.imag;
    }
    return multiply(multiply(gradient, subtract(constant<T>(1), output)), output);
  }
};

struct HardtanhBackward : OnFloats<2> {
  static constexpr const char* kName = "hardtanh backward";
  using Tuned = OnlyFloat;

  template <typename T>
  static ACL_SHIM_HOST_DEVICE T apply(T gradient, T self, T low, T high) {
    return self <= low || self >= high ? T(0) : gradient;
  }
};

struct LeakyReluBackward : OnFloats<2> {
  static constexpr const char* kName = "leaky relu backward";
  using Tuned = OnlyFloat;

  template <typename T>
  static ACL_SHIM_HOST_DEVICE T apply(T gradient, T self, T slope) {
    return self > 0 ? gradient : gradient * slope;
  }
};

struct HardsigmoidBackward : OnFloats<2> {
  static constexpr const char* kName = "hardsigmoid backward";
  using Tuned = OnlyFloat;

  template <typename T>
  static ACL_SHIM_HOST_DEVICE T apply(T gradient, T self) {
    return self > -3 && self < 3 ? gradient / 6 : T(0);
  }
};

// The corners are those of PyTorch up to 2.7. For later ones, torch_npu replaces the values there.
struct HardswishBackward : OnFloats<2> {
  static constexpr const char* kName = "hardswish backward";
  using Tuned = OnlyFloat;

  template <typename T>
  static ACL_SHIM_HOST_DEVICE T apply(T gradient, T self) {
    return self < -3 ? T(0) : self <= 3 ? gradient * (self / 3 + T(0.5)) : gradient;
  }
};

ACL_SHIM_FAMILY(gradients, ThresholdBackward, GeluBackward, SiluBackward, TanhBackward,
                GatedSiluBackward, GeluByTanhBackward, SigmoidBackward, HardtanhBackward,
                LeakyReluBackward, HardsigmoidBackward, HardswishBackward);

}  // namespace acl_shim::math
