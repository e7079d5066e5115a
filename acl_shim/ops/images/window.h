// The geometry of a window that slides over images, for convolution and pooling.
#pragma once

#include <cstdint>

#include "acl_shim/ops/operator_plan.h"
#include "acl_shim/ops/views.h"

namespace acl_shim::ops {

// So that no arithmetic on sizes, strides and paddings can overflow.
inline constexpr std::int64_t kMaxWindowNumber = INT32_MAX;

// A number for each of `count` spatial dimensions, from as many or from one.
Dims per_dimension(IntArray values, int count, std::int64_t least);

// The last `count` dimensions of a tensor whose channels come before them.
Dims image_shape(const Tensor& tensor, int count);

struct WindowShape {
  Dims kernel;
  Dims stride;
  Dims padding;
  Dims dilation;

  // The places that the window takes over the image of `tensor`. With `rounds_up`, the last may
  // reach past the padding.
  Dims steps_over(const Tensor& tensor, bool rounds_up = false) const;
  // It has no operands yet.
  Window window(const Dims& image, const Dims& steps) const;
};

}  // namespace acl_shim::ops
