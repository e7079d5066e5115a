#pragma once

#include "core/elementwise/function.h"

namespace acl_shim::math {

struct Copy : DataMovement<1> {
  static constexpr const char* kName = "copy";

  template <typename T>
  static ACL_SHIM_HOST_DEVICE T apply(T self) {
    return self;
  }
};

struct Fill : DataMovement<0> {
  static constexpr const char* kName = "fill";

  template <typename T>
  static ACL_SHIM_HOST_DEVICE T apply(T value) {
    return value;
  }
};

struct Where : DataMovement<3> {
  static constexpr const char* kName = "where";

  template <typename T>
  static ACL_SHIM_HOST_DEVICE T apply(bool condition, T self, T other) {
    return condition ? self : other;
  }
};

struct MaskedFill : DataMovement<2> {
  static constexpr const char* kName = "masked fill";
  static constexpr bool kIsTiled = false;

  template <typename T>
  static ACL_SHIM_HOST_DEVICE T apply(bool mask, T self, T value) {
    return mask ? value : self;
  }
};

ACL_SHIM_FAMILY(movement, Copy, Fill, Where, MaskedFill);

}  // namespace acl_shim::math
