// A window that slides over images.
#pragma once

#include <cstddef>
#include <cstdint>

#include "core/tasks/strided_shape.h"

namespace acl_shim {

// One spatial dimension of a window that slides over an image.
struct WindowAxis {
  std::int64_t image = 1;
  std::int64_t steps = 1;  // The places that the window takes.
  std::int64_t kernel = 1;
  std::int64_t stride = 1;
  std::int64_t padding = 0;
  std::int64_t dilation = 1;

  ACL_SHIM_HOST_DEVICE std::int64_t pixel(std::int64_t step, std::int64_t tap) const {
    return step * stride - padding + tap * dilation;
  }
  ACL_SHIM_HOST_DEVICE bool holds(std::int64_t place) const { return place >= 0 && place < image; }
};

// Both operands are dense, and start with a dimension of planes. A position is an element of `out`.
struct Window {
  const std::byte* in;
  std::byte* out;
  WindowAxis z;
  WindowAxis y;
  WindowAxis x;
};

}  // namespace acl_shim
