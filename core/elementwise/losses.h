// The terms of losses, and their gradients. A gradient takes that of the result first, and `scale`
// is what the reduction multiplied each term by.
#pragma once

#include <cmath>

#include "core/elementwise/function.h"

namespace acl_shim::math {

// Terms are summed as FLOAT, so a kernel for 16-bit floats would seldom run.
template <int kInputCount>
struct CommonLoss : OnFloats<kInputCount> {
  using Tuned = OnlyFloat;
};

template <int kInputCount>
struct RareLoss : OnFloats<kInputCount> {
  using Tuned = TypeList<>;
};

struct SquaredError : OnFloats<2> {
  static constexpr const char* kName = "squared error";

  template <typename T>
  static ACL_SHIM_HOST_DEVICE T apply(T self, T target) {
    return (self - target) * (self - target);
  }
};

struct SquaredErrorGradient : CommonLoss<3> {
  static constexpr const char* kName = "squared error gradient";

  template <typename T>
  static ACL_SHIM_HOST_DEVICE T apply(T gradient, T self, T target, T scale) {
    return 2 * scale * (self - target) * gradient;
  }
};

// With a `beta` of 0, it is the absolute error.
struct SmoothError : CommonLoss<2> {
  static constexpr const char* kName = "smooth error";

  template <typename T>
  static ACL_SHIM_HOST_DEVICE T apply(T self, T target, T beta) {
    const T error = std::fabs(self - target);
    return error < beta ? error * error / (2 * beta) : error - beta / 2;
  }
};

struct SmoothErrorGradient : CommonLoss<3> {
  static constexpr const char* kName = "smooth error gradient";

  template <typename T>
  static ACL_SHIM_HOST_DEVICE T apply(T gradient, T self, T target, T scale, T beta) {
    const T error = self - target;
    const T slope = error > beta ? T(1) : error < -beta ? T(-1) : beta > 0 ? error / beta : T(0);
    return slope * scale * gradient;
  }
};

// log(1 + exp(x)), where the power never overflows.
template <typename T>
ACL_SHIM_HOST_DEVICE T log_one_plus_exp(T x) {
  return (x > 0 ? x : T(0)) + std::log1p(std::exp(-std::fabs(x)));
}

struct SoftMargin : RareLoss<2> {
  static constexpr const char* kName = "soft margin";

  template <typename T>
  static ACL_SHIM_HOST_DEVICE T apply(T self, T target) {
    return log_one_plus_exp(-self * target);
  }
};

struct SoftMarginGradient : RareLoss<3> {
  static constexpr const char* kName = "soft margin gradient";

  template <typename T>
  static ACL_SHIM_HOST_DEVICE T apply(T gradient, T self, T target, T scale) {
    return -target / (1 + std::exp(self * target)) * scale * gradient;
  }
};

// PyTorch's bounds keep these two finite at 0 and 1.
struct BinaryEntropy : CommonLoss<2> {
  static constexpr const char* kName = "binary entropy";

  template <typename T>
  static ACL_SHIM_HOST_DEVICE T apply(T self, T target) {
    const T of_one = std::log(self);
    const T of_zero = std::log1p(-self);
    return (target - 1) * (of_zero < -100 ? T(-100) : of_zero) -
           target * (of_one < -100 ? T(-100) : of_one);
  }
};

struct BinaryEntropyGradient : CommonLoss<3> {
  static constexpr const char* kName = "binary entropy gradient";

  template <typename T>
  static ACL_SHIM_HOST_DEVICE T apply(T gradient, T self, T target, T scale) {
    const T variance = (1 - self) * self;
    return gradient * (self - target) / (variance < T(1e-12F) ? T(1e-12F) : variance) * scale;
  }
};

struct LogitEntropy : CommonLoss<3> {
  static constexpr const char* kName = "logit entropy";

  template <typename T>
  static ACL_SHIM_HOST_DEVICE T apply(T self, T target, T positive_weight) {
    return (1 - target) * self + (1 + (positive_weight - 1) * target) * log_one_plus_exp(-self);
  }
};

// Its derivative, which has no operand to spare for the gradient.
struct LogitEntropySlope : CommonLoss<3> {
  static constexpr const char* kName = "logit entropy slope";

  template <typename T>
  static ACL_SHIM_HOST_DEVICE T apply(T self, T target, T positive_weight, T scale) {
    const T positive = positive_weight * target;
    return ((positive + 1 - target) / (1 + std::exp(-self)) - positive) * scale;
  }
};

struct Divergence : CommonLoss<2> {
  static constexpr const char* kName = "divergence";

  template <typename T>
  static ACL_SHIM_HOST_DEVICE T apply(T self, T target, T target_is_log) {
    if (target_is_log != 0) {
      return std::exp(target) * (target - self);
    }
    return (target == 0 ? T(0) : target * std::log(target)) - target * self;
  }
};

struct DivergenceGradient : CommonLoss<3> {
  static constexpr const char* kName = "divergence gradient";

  template <typename T>
  static ACL_SHIM_HOST_DEVICE T apply(T gradient, T /*self*/, T target, T scale, T target_is_log) {
    return -(target_is_log != 0 ? std::exp(target) : target) * scale * gradient;
  }
};

struct DivergenceTargetGradient : RareLoss<3> {
  static constexpr const char* kName = "divergence target gradient";

  template <typename T>
  static ACL_SHIM_HOST_DEVICE T apply(T gradient, T self, T target, T scale, T target_is_log) {
    if (target_is_log != 0) {
      return std::exp(target) * (target - self + 1) * scale * gradient;
    }
    return target == 0 ? T(NAN) : (std::log(target) - self + 1) * scale * gradient;
  }
};

// Whatever an ignored target picked, even a NaN, adds nothing.
struct LikelihoodLoss : RareLoss<3> {
  static constexpr const char* kName = "likelihood loss";

  template <typename T>
  static ACL_SHIM_HOST_DEVICE T apply(bool is_ignored, T log_probability, T weight) {
    return is_ignored ? T(0) : -log_probability * weight;
  }
};

ACL_SHIM_FAMILY(losses, SquaredError, SquaredErrorGradient, SmoothError, SmoothErrorGradient,
                SoftMargin, SoftMarginGradient, BinaryEntropy, BinaryEntropyGradient, LogitEntropy,
                LogitEntropySlope, Divergence, DivergenceGradient, DivergenceTargetGradient,
                LikelihoodLoss);

}  // namespace acl_shim::math
