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

  // With more than one, it is [images, channels, image] to [channels, kernel, images, steps].
  std::int64_t images = 1;
  std::int64_t channels = 0;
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

// Which tap won at each step of a max pool. Each plane has the signature, and then the taps'
// numbers, least significant byte first. Recordings hold it, so it never changes.
struct PoolMask {
  static constexpr std::uint64_t kSignature = 0x316d6968736c6361;  // "aclshim1"
  static constexpr int kSignatureSize = 8;

  std::byte* data = nullptr;
  std::int64_t plane_size = 0;
  int width = 0;  // The fewest bytes that hold any tap's number.
};

// In two dimensions, as are those below.
struct MaxPool : Window {
  static constexpr const char* kName = "max pool";

  std::byte* indices = nullptr;  // Of each greatest pixel in its plane, if they are wanted.
  bool has_wide_indices = false;
  PoolMask mask{};  // If it is wanted.
};

// `out` has the shape of `in`. A pixel adds up the gradients of the steps that it won.
struct MaxPoolGradient : Window {
  static constexpr const char* kName = "max pool gradient";

  const std::byte* gradient;
  PoolMask mask;
};

struct AveragePool : Window {
  static constexpr const char* kName = "average pool";

  bool counts_padding;
  std::int64_t divisor;  // 0 for the number of pixels.
};

// Stretches each image to `steps` pixels.
struct Upsample : Window {
  static constexpr const char* kName = "upsample";

  float y_scale;  // In pixels per step.
  float x_scale;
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
