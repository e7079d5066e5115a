// Keys' cubic convolution kernel, whose slope at a distance of 1 is `a`.
#pragma once

#include <cmath>

#include "core/types/host_device.h"

namespace acl_shim::math {

// As in PyTorch: OpenCV's kernel, but Pillow's for anti-aliasing.
inline constexpr float kSharpCubic = -0.75F;
inline constexpr float kSmoothCubic = -0.5F;

// In factors, which do not cancel near the kernel's zeros.
template <typename C>
ACL_SHIM_HOST_DEVICE C cubic_weight(C offset, C a) {
  const C x = std::fabs(offset);
  if (x >= 2) {
    return 0;
  }
  return x < 1 ? (x - 1) * (((a + 2) * x - 1) * x - 1) : a * (x - 1) * (x - 2) * (x - 2);
}

// Its derivative, for an offset of at most 2.
template <typename C>
ACL_SHIM_HOST_DEVICE C cubic_slope(C offset, C a) {
  const C x = std::fabs(offset);
  const C slope = x < 1 ? (3 * (a + 2) * x - 2 * (a + 3)) * x : a * (x - 2) * (3 * x - 4);
  return offset < 0 ? -slope : slope;
}

}  // namespace acl_shim::math
