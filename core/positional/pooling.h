// Pooling, and its gradients.
#pragma once

#include <cmath>

#include "core/positional/windows.h"

namespace acl_shim {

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

// Averages the pixels that each of `steps` equal parts of the image touches.
struct AdaptivePool : Window {
  static constexpr const char* kName = "adaptive average pool";
};

}  // namespace acl_shim

namespace acl_shim::math {

template <typename T>
struct Winner {
  ComputeType<T> value;
  Place tap;
};

// As in PyTorch, the first of equal pixels wins, but the last NaN.
template <typename T>
ACL_SHIM_HOST_DEVICE Winner<T> winner_of(const Window& window, std::int64_t plane, Place step) {
  Winner<T> winner{-kInfinity<ComputeType<T>>,
                   {0, taps_inside(window.y, step.y).first, taps_inside(window.x, step.x).first}};
  for_each_tap(window, step, [&](Place tap, Place pixel) {
    const auto value = widen(pixel_of<T>(window, plane, pixel));
    if (value > winner.value || std::isnan(value)) {
      winner = {value, tap};
    }
  });
  return winner;
}

// A mask is INT8, so nothing in it is aligned.
ACL_SHIM_HOST_DEVICE void write_bytes(std::byte* to, int count, std::uint64_t number) {
  for (int i = 0; i < count; ++i) {
    to[i] = static_cast<std::byte>(number >> 8 * i);
  }
}

ACL_SHIM_HOST_DEVICE std::uint64_t read_bytes(const std::byte* from, int count) {
  std::uint64_t number = 0;
  for (int i = 0; i < count; ++i) {
    number |= static_cast<std::uint64_t>(from[i]) << 8 * i;
  }
  return number;
}

ACL_SHIM_HOST_DEVICE void write_tap(const PoolMask& mask, std::int64_t plane, std::int64_t step,
                                    std::int64_t tap) {
  std::byte* const start = mask.data + plane * mask.plane_size;
  if (step == 0) {
    write_bytes(start, PoolMask::kSignatureSize, PoolMask::kSignature);
  }
  write_bytes(start + PoolMask::kSignatureSize + step * mask.width, mask.width, tap);
}

FloatTypes types_of(const MaxPool&);
template <typename T>
ACL_SHIM_HOST_DEVICE void compute(const MaxPool& work, std::int64_t position) {
  std::int64_t plane = position;
  const Place step = split_place<&WindowAxis::steps>(plane, work);
  const auto [greatest, tap] = winner_of<T>(work, plane, step);
  elements<T>(work.out)[position] = convert<T>(greatest);
  const std::int64_t index =
      work.y.pixel(step.y, tap.y) * work.x.image + work.x.pixel(step.x, tap.x);
  if (work.has_wide_indices) {
    elements<std::int64_t>(work.indices)[position] = index;
  } else if (work.indices != nullptr) {
    elements<std::int32_t>(work.indices)[position] = static_cast<std::int32_t>(index);
  } else if (work.mask.data != nullptr) {
    write_tap(work.mask, plane, step.y * work.x.steps + step.x, tap.y * work.x.kernel + tap.x);
  }
}

// The taps that won in one plane. A mask from an Ascend's recording has another encoding, so there
// they are found again.
template <typename T>
class WinningTaps {
 public:
  ACL_SHIM_HOST_DEVICE WinningTaps(const MaxPoolGradient& work, std::int64_t plane)
      : work_(work),
        plane_(plane),
        mask_(work.mask.data + plane * work.mask.plane_size),
        is_ours_(read_bytes(mask_, PoolMask::kSignatureSize) == PoolMask::kSignature) {}

  ACL_SHIM_HOST_DEVICE std::uint64_t at(std::int64_t y, std::int64_t x) const {
    if (is_ours_) {
      const int width = work_.mask.width;
      return read_bytes(mask_ + PoolMask::kSignatureSize + (y * work_.x.steps + x) * width, width);
    }
    const Place tap = winner_of<T>(work_, plane_, {0, y, x}).tap;
    return tap.y * work_.x.kernel + tap.x;
  }

 private:
  const MaxPoolGradient& work_;
  std::int64_t plane_;
  const std::byte* mask_;
  bool is_ours_;
};

// Calls body(step, tap) for each step that has a tap on `pixel`, in order.
ACL_SHIM_CALLS_EITHER_SIDE
template <typename Body>
ACL_SHIM_HOST_DEVICE void for_each_step_over(const WindowAxis& slide, std::int64_t pixel,
                                             Body body) {
  const std::int64_t beyond = pixel - slide.pixel(0, slide.kernel - 1);
  for (std::int64_t step = beyond > 0 ? divide_up(beyond, slide.stride) : 0;
       step < slide.steps && slide.pixel(step, 0) <= pixel; ++step) {
    std::int64_t tap = pixel - slide.pixel(step, 0);
    if (slide.dilation == 1 || split_index(tap, slide.dilation) == 0) {
      body(step, tap);
    }
  }
}

FloatTypes types_of(const MaxPoolGradient&);
template <typename T>
ACL_SHIM_HOST_DEVICE void compute(const MaxPoolGradient& work, std::int64_t position) {
  std::int64_t plane = position;
  const Place pixel = split_place<&WindowAxis::image>(plane, work);
  const WinningTaps<T> winners(work, plane);
  ComputeType<T> sum = 0;
  for_each_step_over(work.y, pixel.y, [&](std::int64_t y, std::int64_t row) {
    for_each_step_over(work.x, pixel.x, [&](std::int64_t x, std::int64_t column) {
      if (winners.at(y, x) == static_cast<std::uint64_t>(row * work.x.kernel + column)) {
        sum += widen(
            elements<T>(work.gradient)[join_place<&WindowAxis::steps>(plane, {0, y, x}, work)]);
      }
    });
  });
  elements<T>(work.out)[position] = convert<T>(sum);
}

// The last window may reach past the padding, and that part never counts.
ACL_SHIM_HOST_DEVICE std::int64_t padded_taps(const WindowAxis& slide, std::int64_t step) {
  const std::int64_t room = slide.image + slide.padding - slide.pixel(step, 0);
  return room < slide.kernel ? room : slide.kernel;
}

FloatTypes types_of(const AveragePool&);
template <typename T>
ACL_SHIM_HOST_DEVICE void compute(const AveragePool& work, std::int64_t position) {
  std::int64_t plane = position;
  const Place step = split_place<&WindowAxis::steps>(plane, work);
  ComputeType<T> sum = 0;
  std::int64_t count = 0;
  for_each_tap(work, step, [&](Place /*tap*/, Place pixel) {
    sum += widen(pixel_of<T>(work, plane, pixel));
    ++count;
  });
  if (work.divisor != 0) {
    count = work.divisor;
  } else if (work.counts_padding) {
    count = padded_taps(work.y, step.y) * padded_taps(work.x, step.x);
  }
  elements<T>(work.out)[position] = convert<T>(sum / static_cast<ComputeType<T>>(count));
}

// The pixels that one step's share of the image touches.
ACL_SHIM_HOST_DEVICE Taps pixels_under(const WindowAxis& slide, std::int64_t step) {
  return {step * slide.image / slide.steps, divide_up((step + 1) * slide.image, slide.steps)};
}

FloatTypes types_of(const AdaptivePool&);
template <typename T>
ACL_SHIM_HOST_DEVICE void compute(const AdaptivePool& work, std::int64_t position) {
  std::int64_t plane = position;
  const Place step = split_place<&WindowAxis::steps>(plane, work);
  const Taps ys = pixels_under(work.y, step.y);
  const Taps xs = pixels_under(work.x, step.x);
  ComputeType<T> sum = 0;
  for (std::int64_t y = ys.first; y < ys.end; ++y) {
    ComputeType<T> line = 0;
    for (std::int64_t x = xs.first; x < xs.end; ++x) {
      line += widen(pixel_of<T>(work, plane, {0, y, x}));
    }
    sum += line;
  }
  const std::int64_t count = (ys.end - ys.first) * (xs.end - xs.first);
  elements<T>(work.out)[position] = convert<T>(sum / static_cast<ComputeType<T>>(count));
}

}  // namespace acl_shim::math

namespace acl_shim::pooling_family {
using Kinds = math::TypeList<MaxPool, MaxPoolGradient, AveragePool, AdaptivePool>;
}  // namespace acl_shim::pooling_family
