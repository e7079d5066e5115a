#pragma once

#include <cmath>

#include "core/elementwise/function.h"

namespace acl_shim::math {

// Models apply these to slices of 16-bit floats, where memory cannot hide the cost of a call.
template <int kInputCount>
struct InTransformers : OnFloats<kInputCount> {
  static constexpr bool kOwnsVectorKernel = true;
};

struct Elu : OnFloats<1> {
  static constexpr const char* kName = "elu";

  template <typename T>
  static ACL_SHIM_HOST_DEVICE T apply(T self, T alpha, T scale, T input_scale) {
    return self > 0 ? self * scale : std::expm1(self * input_scale) * (alpha * scale);
  }
};

struct Gelu : InTransformers<1> {
  static constexpr const char* kName = "gelu";

  template <typename T>
  static ACL_SHIM_HOST_DEVICE T apply(T self) {
    return self * T(0.5) * (1 + std::erf(self * T(M_SQRT1_2)));
  }
};

struct GeluByTanh : InTransformers<1> {
  static constexpr const char* kName = "gelu by tanh";

  // (1 + tanh(u)) / 2 is sigmoid(2u), which is cheaper and cancels nothing.
  template <typename T>
  static ACL_SHIM_HOST_DEVICE T apply(T self) {
    const T twice = T(M_SQRT2 * M_2_SQRTPI) * (self + T(0.044715) * self * self * self);
    return self / (1 + std::exp(-twice));
  }
};

template <typename T>
ACL_SHIM_HOST_DEVICE T ramp_to_six(T self) {
  return self < -3 ? T(0) : self > 3 ? T(6) : self + 3;
}

struct Hardsigmoid : OnFloats<1> {
  static constexpr const char* kName = "hardsigmoid";

  template <typename T>
  static ACL_SHIM_HOST_DEVICE T apply(T self) {
    return ramp_to_six(self) / 6;
  }
};

struct Hardswish : OnFloats<1> {
  static constexpr const char* kName = "hardswish";

  template <typename T>
  static ACL_SHIM_HOST_DEVICE T apply(T self) {
    return self * ramp_to_six(self) / 6;
  }
};

struct LeakyRelu : OnFloats<1> {
  static constexpr const char* kName = "leaky relu";

  template <typename T>
  static ACL_SHIM_HOST_DEVICE T apply(T self, T slope) {
    return self > 0 ? self : self * slope;
  }
};

struct Silu : InTransformers<1> {
  static constexpr const char* kName = "silu";

  template <typename T>
  static ACL_SHIM_HOST_DEVICE T apply(T self) {
    return self / (1 + std::exp(-self));
  }
};

template <typename Activation>
struct Gated : InTransformers<2> {
  static constexpr const char* kName = "gated activation";

  template <typename T>
  static ACL_SHIM_HOST_DEVICE T apply(T gate, T value) {
    return Activation::apply(gate) * value;
  }
};

struct Softplus : OnFloats<1> {
  static constexpr const char* kName = "softplus";

  template <typename T>
  static ACL_SHIM_HOST_DEVICE T apply(T self, T beta, T threshold) {
    return self * beta > threshold ? self : std::log1p(std::exp(self * beta)) / beta;
  }
};

struct Threshold : OnReals<1> {
  static constexpr const char* kName = "threshold";

  template <typename T>
  static ACL_SHIM_HOST_DEVICE T apply(T self, T threshold, T value) {
    return self <= threshold ? value : self;
  }
};

struct Mish : OnFloats<1> {
  static constexpr const char* kName = "mish";
  using Tuned = OnlyFloat;

  template <typename T>
  static ACL_SHIM_HOST_DEVICE T apply(T self) {
    return self * std::tanh(std::log1p(std::exp(self)));
  }
};

struct Glu : OnFloats<2> {
  static constexpr const char* kName = "glu";
  using Tuned = OnlyFloat;

  template <typename T>
  static ACL_SHIM_HOST_DEVICE T apply(T gate, T value) {
    return value * (1 / (1 + std::exp(-gate)));
  }
};

struct Prelu : LeakyRelu {
  static constexpr const char* kName = "prelu";
  static constexpr int kInputs = 2;
  using Tuned = OnlyFloat;
};

ACL_SHIM_FAMILY(activation, Elu, Gelu, GeluByTanh, Hardsigmoid, Hardswish, LeakyRelu, Silu,
                Softplus, Threshold, Gated<Silu>, Gated<Gelu>, Gated<GeluByTanh>, Mish, Glu, Prelu);

}  // namespace acl_shim::math
