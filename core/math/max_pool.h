// Max pooling, and its gradient.
#pragma once

#include <cmath>

#include "core/math/windows.h"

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

}  // namespace acl_shim::math
