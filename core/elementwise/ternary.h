// Arithmetic of three tensors.
#pragma once

#include <cmath>
#include <type_traits>

#include "core/elementwise/function.h"
#include "core/elementwise/unary.h"
#include "core/types/arithmetic.h"

namespace acl_shim::math {

struct Addcmul : Arithmetic<3> {
  static constexpr const char* kName = "addcmul";

  template <typename T>
  static ACL_SHIM_HOST_DEVICE T apply(T self, T first, T second, T value) {
    return multiply_add(multiply(value, first), second, self);
  }
};

struct Addcdiv : OnInexact<3> {
  static constexpr const char* kName = "addcdiv";

  template <typename T>
  static ACL_SHIM_HOST_DEVICE T apply(T self, T first, T second, T value) {
    return add(self, divide(multiply(value, first), second));
  }
};

// It starts from the nearer end, and so meets both exactly.
struct Lerp : OnInexact<3> {
  static constexpr const char* kName = "lerp";

  template <typename T>
  static ACL_SHIM_HOST_DEVICE T apply(T self, T end, T weight) {
    const bool is_nearer_self = convert<float>(Abs::apply(weight)) < 0.5F;
    return multiply_add(is_nearer_self ? weight : subtract(weight, constant<T>(1)),
                        subtract(end, self), is_nearer_self ? self : end);
  }
};

struct LerpByScalar : Lerp {
  static constexpr int kInputs = 2;
};

struct ClampByTensors : Clamp {
  static constexpr int kInputs = 3;
  using Tuned = OnlyFloat;
};

ACL_SHIM_FAMILY(ternary, Addcmul, Addcdiv, LerpByScalar, Lerp, ClampByTensors);

}  // namespace acl_shim::math
