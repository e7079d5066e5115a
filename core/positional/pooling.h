// Pooling, and its gradients.
#pragma once

#include <cmath>

#include "core/math/indexing.h"
#include "core/math/long_sum.h"
#include "core/math/pool_mask.h"
#include "core/positional/windows.h"

namespace acl_shim {

struct Pool : Window {
  // Each step then covers the pixels that one of `steps` equal parts of the image touches.
  bool is_adaptive = false;
};

struct MaxPool : Pool {
  static constexpr const char* kName = "max pool";

  std::byte* indices = nullptr;  // Of each greatest pixel in its plane, if they are wanted.
  bool has_wide_indices = false;
  PoolMask mask{};  // If it is wanted. It is only for windows that slide in two dimensions.
};

// `out` has the shape of `in`. A pixel adds up the gradients of the steps that it won.
struct MaxPoolGradient : Pool {
  static constexpr const char* kName = "max pool gradient";

  const std::byte* gradient;
  PoolMask mask;
};

// The same from a MaxPool's indices. `in` is the gradient.
struct IndexedPoolGradient : Pool {
  static constexpr const char* kName = "max pool gradient by indices";

  const std::byte* indices;
  bool has_wide_indices;
};

// That work would miss an index outside its step's window. This finds any in `in`. A position is a
// step.
struct CheckPoolIndices : Pool {
  static constexpr const char* kName = "check pool indices";

  std::uint64_t* fault = nullptr;
};

struct AveragePool : Pool {
  static constexpr const char* kName = "average pool";

  bool counts_padding = false;
  std::int64_t divisor = 0;  // 0 for the number of pixels.
};

// `in` is the gradient. A pixel adds up its shares of the steps over it.
struct AveragePoolGradient : AveragePool {
  static constexpr const char* kName = "average pool gradient";
};

}  // namespace acl_shim

namespace acl_shim::math {

// A range along each axis.
struct PlaceRanges {
  Taps z;
  Taps y;
  Taps x;
};

// As is the depth of a pool in two dimensions, which should cost it no divisions.
ACL_SHIM_HOST_DEVICE bool is_flat(const WindowAxis& slide) {
  return slide.image == 1 && slide.padding == 0;
}

// The step's pixels in the image. They lie `dilation` apart.
ACL_SHIM_HOST_DEVICE Taps pixels_under(const Pool& pool, const WindowAxis& slide,
                                       std::int64_t step) {
  if (is_flat(slide)) {
    return {0, slide.dilation};
  }
  if (pool.is_adaptive) {
    return {step * slide.image / slide.steps, divide_up((step + 1) * slide.image, slide.steps)};
  }
  const Taps taps = taps_inside(slide, step);
  return {slide.pixel(step, taps.first), slide.pixel(step, taps.end)};
}

ACL_SHIM_HOST_DEVICE PlaceRanges pixels_under(const Pool& pool, Place step) {
  return {pixels_under(pool, pool.z, step.z), pixels_under(pool, pool.y, step.y),
          pixels_under(pool, pool.x, step.x)};
}

// The reverse. With dilation, some of these steps have no tap on the pixel.
ACL_SHIM_HOST_DEVICE Taps steps_across(const Pool& pool, const WindowAxis& slide,
                                       std::int64_t pixel) {
  if (is_flat(slide)) {
    return {0, slide.steps};
  }
  if (pool.is_adaptive) {
    return {pixel * slide.steps / slide.image, divide_up((pixel + 1) * slide.steps, slide.image)};
  }
  return steps_across(slide, pixel);
}

ACL_SHIM_HOST_DEVICE PlaceRanges steps_across(const Pool& pool, Place pixel) {
  return {steps_across(pool, pool.z, pixel.z), steps_across(pool, pool.y, pixel.y),
          steps_across(pool, pool.x, pixel.x)};
}

// Calls body(place) for each place of the block, in order.
ACL_SHIM_CALLS_EITHER_SIDE
template <typename Body>
ACL_SHIM_HOST_DEVICE void for_each_place(const PlaceRanges& block, Place apart, Body body) {
  for (std::int64_t z = block.z.first; z < block.z.end; z += apart.z) {
    for (std::int64_t y = block.y.first; y < block.y.end; y += apart.y) {
#ifdef __CUDA_ARCH__
#pragma unroll 1
#endif
      for (std::int64_t x = block.x.first; x < block.x.end; x += apart.x) {
        body(Place{z, y, x});
      }
    }
  }
}

template <typename T>
struct Winner {
  ComputeType<T> value;
  Place pixel;
};

template <typename T>
ACL_SHIM_HOST_DEVICE ComputeType<T> least_of() {
  return kLeast<std::conditional_t<std::is_integral_v<T>, T, ComputeType<T>>>;
}

// As in PyTorch, the first of equal pixels wins, but the last NaN.
template <typename T>
ACL_SHIM_HOST_DEVICE Winner<T> winner_of(const Pool& pool, std::int64_t plane, Place step) {
  const PlaceRanges block = pixels_under(pool, step);
  Winner<T> winner{least_of<T>(), {block.z.first, block.y.first, block.x.first}};
  for_each_place(block, {pool.z.dilation, pool.y.dilation, pool.x.dilation}, [&](Place pixel) {
    const auto value = widen(pixel_of<T>(pool, plane, pixel));
    if (value > winner.value || is_nan(value)) {
      winner = {value, pixel};
    }
  });
  return winner;
}

// As a mask holds it.
ACL_SHIM_HOST_DEVICE std::int64_t tap_number(const Pool& pool, Place step, Place pixel) {
  return (pixel.y - pool.y.pixel(step.y, 0)) / pool.y.dilation * pool.x.kernel +
         (pixel.x - pool.x.pixel(step.x, 0)) / pool.x.dilation;
}

TypeList<float, Float16, BFloat16, double, std::int8_t, std::int16_t, std::int32_t, std::int64_t,
         std::uint8_t, std::uint16_t, std::uint32_t, std::uint64_t>
types_of(const MaxPool&);
template <typename T>
ACL_SHIM_HOST_DEVICE void compute(const MaxPool& work, std::int64_t position) {
  std::int64_t plane = position;
  const Place step = split_place<&WindowAxis::steps>(plane, work);
  const auto [greatest, pixel] = winner_of<T>(work, plane, step);
  elements<T>(work.out)[position] = convert<T>(greatest);
  const std::int64_t index = join_place<&WindowAxis::image>(0, pixel, work);
  if (work.has_wide_indices) {
    elements<std::int64_t>(work.indices)[position] = index;
  } else if (work.indices != nullptr) {
    elements<std::int32_t>(work.indices)[position] = static_cast<std::int32_t>(index);
  } else if (work.mask.data != nullptr) {
    write_tap(work.mask, plane, step.y * work.x.steps + step.x, tap_number(work, step, pixel));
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
    return tap_number(work_, {0, y, x}, winner_of<T>(work_, plane_, {0, y, x}).pixel);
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

ACL_SHIM_HOST_DEVICE std::int64_t index_of_step(const IndexedPoolGradient& work,
                                                std::int64_t step) {
  return work.has_wide_indices ? elements<std::int64_t>(work.indices)[step]
                               : elements<std::int32_t>(work.indices)[step];
}

FloatTypes types_of(const IndexedPoolGradient&);
template <typename T>
ACL_SHIM_HOST_DEVICE void compute(const IndexedPoolGradient& work, std::int64_t position) {
  std::int64_t plane = position;
  const Place pixel = split_place<&WindowAxis::image>(plane, work);
  const std::int64_t index = join_place<&WindowAxis::image>(0, pixel, work);
  ComputeType<T> sum = 0;
  for_each_place(steps_across(work, pixel), {1, 1, 1}, [&](Place step) {
    const std::int64_t at = join_place<&WindowAxis::steps>(plane, step, work);
    if (index_of_step(work, at) == index) {
      sum += widen(elements<T>(work.in)[at]);
    }
  });
  elements<T>(work.out)[position] = convert<T>(sum);
}

TypeList<std::int32_t, std::int64_t> types_of(const CheckPoolIndices&);
template <typename T>
ACL_SHIM_HOST_DEVICE void compute(const CheckPoolIndices& work, std::int64_t position) {
  std::int64_t plane = position;
  const PlaceRanges block = pixels_under(work, split_place<&WindowAxis::steps>(plane, work));
  if (block.z.first >= block.z.end || block.y.first >= block.y.end ||
      block.x.first >= block.x.end) {
    return;  // A dilated window can miss the image, and then its index means nothing.
  }
  std::int64_t rest = elements<T>(work.in)[position];
  const bool is_negative = rest < 0;
  rest = is_negative ? 0 : rest;
  const Place pixel = split_place<&WindowAxis::image>(rest, work);
  const auto is_within = [](Taps range, const WindowAxis& slide, std::int64_t at) {
    return at >= range.first && at <= range.end - slide.dilation;
  };
  if (is_negative || rest > 0 || !is_within(block.z, work.z, pixel.z) ||
      !is_within(block.y, work.y, pixel.y) || !is_within(block.x, work.x, pixel.x)) {
    report_fault(work.fault);
  }
}

// The last window may reach past the padding, and that part never counts.
ACL_SHIM_HOST_DEVICE std::int64_t counted_taps(const AveragePool& work, const WindowAxis& slide,
                                               std::int64_t step) {
  if (work.counts_padding) {
    const std::int64_t room = slide.image + slide.padding - slide.pixel(step, 0);
    return room < slide.kernel ? room : slide.kernel;
  }
  const Taps pixels = pixels_under(work, slide, step);
  return pixels.end - pixels.first;
}

// Three kernel sizes could overflow an integer.
template <typename C>
ACL_SHIM_HOST_DEVICE C divisor_of(const AveragePool& work, Place step) {
  return work.divisor != 0 ? static_cast<C>(work.divisor)
                           : static_cast<C>(counted_taps(work, work.z, step.z)) *
                                 static_cast<C>(counted_taps(work, work.y, step.y) *
                                                counted_taps(work, work.x, step.x));
}

FloatTypes types_of(const AveragePool&);
template <typename T>
ACL_SHIM_HOST_DEVICE void compute(const AveragePool& work, std::int64_t position) {
  using C = ComputeType<T>;
  std::int64_t plane = position;
  const Place step = split_place<&WindowAxis::steps>(plane, work);
  LongSum<C> sum;
  for_each_place(pixels_under(work, step), {1, 1, 1},
                 [&](Place pixel) { sum += widen(pixel_of<T>(work, plane, pixel)); });
  elements<T>(work.out)[position] = convert<T>(static_cast<C>(sum) / divisor_of<C>(work, step));
}

FloatTypes types_of(const AveragePoolGradient&);
template <typename T>
ACL_SHIM_HOST_DEVICE void compute(const AveragePoolGradient& work, std::int64_t position) {
  std::int64_t plane = position;
  const Place pixel = split_place<&WindowAxis::image>(plane, work);
  ComputeType<T> sum = 0;
  for_each_place(steps_across(work, pixel), {1, 1, 1}, [&](Place step) {
    sum += widen(elements<T>(work.in)[join_place<&WindowAxis::steps>(plane, step, work)]) /
           divisor_of<ComputeType<T>>(work, step);
  });
  elements<T>(work.out)[position] = convert<T>(sum);
}

}  // namespace acl_shim::math

namespace acl_shim::pooling_family {
using Kinds = math::TypeList<MaxPool, MaxPoolGradient, IndexedPoolGradient, CheckPoolIndices,
                             AveragePool, AveragePoolGradient>;
}  // namespace acl_shim::pooling_family
