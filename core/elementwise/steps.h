// Maths that is a step of a larger operator.
#pragma once

#include <cmath>

#include "core/elementwise/function.h"

namespace acl_shim::math {

// The terms of a norm, and its root.
struct AbsPow : OnFloats<1> {
  static constexpr const char* kName = "abs pow";
  using Tuned = TypeList<float>;

  template <typename T>
  static ACL_SHIM_HOST_DEVICE T apply(T self, T exponent) {
    return std::pow(std::fabs(self), exponent);
  }
};

struct ScaledDifference : OnFloats<3> {
  static constexpr const char* kName = "scaled difference";
  using Tuned = OnlyFloat;

  template <typename T>
  static ACL_SHIM_HOST_DEVICE T apply(T a, T b, T scale) {
    return (a - b) * scale;
  }
};

// For steps on a few elements, or in DOUBLE, which the casting kernel serves.
template <typename Kind>
struct Untuned : Kind {
  using Tuned = TypeList<>;
};

struct ScaleOrFill : OnFloats<2> {
  static constexpr const char* kName = "scale or fill";
  using Tuned = OnlyFloat;

  template <typename T>
  static ACL_SHIM_HOST_DEVICE T apply(bool is_masked, T self, T scale, T filling) {
    return is_masked ? filling : self * scale;
  }
};

struct RenormFactor : Untuned<OnFloats<1>> {
  static constexpr const char* kName = "renorm factor";

  template <typename T>
  static ACL_SHIM_HOST_DEVICE T apply(T norm, T most) {
    return norm > most ? most / (norm + T(1e-7)) : T(1);
  }
};

struct ReciprocalDeviation : Untuned<OnFloats<1>> {
  static constexpr const char* kName = "reciprocal deviation";

  template <typename T>
  static ACL_SHIM_HOST_DEVICE T apply(T variance, T epsilon) {
    return 1 / std::sqrt(variance + epsilon);
  }
};

struct WeightedSum : Untuned<OnFloats<2>> {
  static constexpr const char* kName = "weighted sum";

  template <typename T>
  static ACL_SHIM_HOST_DEVICE T apply(T a, T b, T weight_of_a, T weight_of_b) {
    return a * weight_of_a + b * weight_of_b;
  }
};

// A negative weight becomes NaN, so that the total of its row shows it.
struct SamplingWeight : Untuned<OnFloats<1>> {
  static constexpr const char* kName = "sampling weight";

  template <typename T>
  static ACL_SHIM_HOST_DEVICE T apply(T weight) {
    return weight >= 0 ? weight : T(NAN);
  }
};

struct IsBadTotal : Untuned<OnFloats<1>> {
  static constexpr const char* kName = "is bad total";

  template <typename T>
  static ACL_SHIM_HOST_DEVICE bool apply(T total) {
    return !(total > 0 && total < kInfinity<T>);
  }
};

// Categories in descending order of this are samples without replacement. It is a stable format:
// see docs/reference/random-numbers.md.
struct GumbelKey : Untuned<OnFloats<2>> {
  static constexpr const char* kName = "Gumbel key";

  template <typename T>
  static ACL_SHIM_HOST_DEVICE T apply(T weight, T unit) {
    return weight > 0 ? std::log(weight) - std::log(-std::log(1 - unit)) : kLeast<T>;
  }
};

ACL_SHIM_FAMILY(steps, AbsPow, ScaleOrFill, RenormFactor, ReciprocalDeviation, WeightedSum,
                SamplingWeight, IsBadTotal, GumbelKey, ScaledDifference);

}  // namespace acl_shim::math
