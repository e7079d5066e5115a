// Positional work with a window that slides over images.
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

// [planes, image] to [planes, kernel, steps], with zeros for the padding.
struct Unfold : Window {
  static constexpr const char* kName = "unfold";
};

// [planes, kernel, steps] to [planes, image], summing what overlaps.
struct Fold : Window {
  static constexpr const char* kName = "fold";

  const std::byte* bias;  // One per channel, or null.
  std::int64_t channels;
};

// A convolution in which each of `channels` reads one plane, which `multiplier` of them share.
struct Depthwise : Window {
  static constexpr const char* kName = "depthwise convolution";

  const std::byte* weight;
  const std::byte* bias;
  std::int64_t channels;
  std::int64_t multiplier;
};

// In two dimensions, as are those below.
struct MaxPool : Window {
  static constexpr const char* kName = "max pool";

  std::byte* indices = nullptr;  // Of each greatest pixel in its plane, if they are wanted.
  bool has_wide_indices = false;
};

struct AveragePool : Window {
  static constexpr const char* kName = "average pool";

  bool counts_padding;
  std::int64_t divisor;  // 0 for the number of pixels.
};

// Stretches each image to `steps` pixels.
struct Upsample : Window {
  static constexpr const char* kName = "upsample";
};

// Averages the pixels that each of `steps` equal parts of the image touches.
struct AdaptivePool : Window {
  static constexpr const char* kName = "adaptive average pool";
};

// Stretches each image to `steps` pixels, each a blend of the nearest four.
struct Bilinear : Window {
  static constexpr const char* kName = "bilinear upsample";

  double y_scale;  // In pixels per step.
  double x_scale;
  bool aligns_corners;
};

}  // namespace acl_shim
