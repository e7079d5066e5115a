// Positional work with a window that slides over images.
#pragma once

#include <cmath>

#include "core/math/long_sum.h"
#include "core/tasks/window.h"
#include "core/types/convert.h"

namespace acl_shim {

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

// The gradient of padding, from [planes, steps] to [planes, image]. An axis's `padding` is what
// comes before the image, and is negative if that is cropped.
struct PaddingGradient : Window {
  static constexpr const char* kName = "padding gradient";

  bool reflects;  // Otherwise the padding repeats the edges.
};

// A convolution in which each of `channels` reads one plane, which `multiplier` of them share.
struct Depthwise : Window {
  static constexpr const char* kName = "depthwise convolution";

  const std::byte* weight;
  const std::byte* bias;
  std::int64_t channels;
  std::int64_t multiplier;
};

}  // namespace acl_shim

namespace acl_shim::math {

struct Place {
  std::int64_t z;
  std::int64_t y;
  std::int64_t x;
};

// Takes the three innermost coordinates off a position.
template <std::int64_t WindowAxis::*kExtent>
ACL_SHIM_HOST_DEVICE Place split_place(std::int64_t& position, const Window& window) {
  const std::int64_t x = split_index(position, window.x.*kExtent);
  const std::int64_t y = split_index(position, window.y.*kExtent);
  return {window.z.*kExtent > 1 ? split_index(position, window.z.*kExtent) : 0, y, x};
}

// The reverse.
template <std::int64_t WindowAxis::*kExtent>
ACL_SHIM_HOST_DEVICE std::int64_t join_place(std::int64_t outer, Place at, const Window& window) {
  return ((outer * window.z.*kExtent + at.z) * window.y.*kExtent + at.y) * window.x.*kExtent + at.x;
}

// The taps that fall inside the image, which may be far smaller than the kernel.
struct Taps {
  std::int64_t first;
  std::int64_t end;
};

ACL_SHIM_HOST_DEVICE Taps taps_inside(const WindowAxis& slide, std::int64_t step) {
  const std::int64_t origin = slide.pixel(step, 0);
  const auto taps_before = [&](std::int64_t pixel) {
    return pixel <= origin ? 0
           : pixel > slide.pixel(step, slide.kernel - 1)
               ? slide.kernel
               : divide_up(pixel - origin, slide.dilation);
  };
  return {taps_before(0), taps_before(slide.image)};
}

// Calls body(tap, pixel) for each of those.
ACL_SHIM_CALLS_EITHER_SIDE
template <typename Body>
ACL_SHIM_HOST_DEVICE void for_each_tap(const Window& window, Place step, Body body) {
  const Taps zs = taps_inside(window.z, step.z);
  const Taps ys = taps_inside(window.y, step.y);
  const Taps xs = taps_inside(window.x, step.x);
  for (std::int64_t z = zs.first; z < zs.end; ++z) {
    for (std::int64_t y = ys.first; y < ys.end; ++y) {
      for (std::int64_t x = xs.first; x < xs.end; ++x) {
        body(Place{z, y, x}, Place{window.z.pixel(step.z, z), window.y.pixel(step.y, y),
                                   window.x.pixel(step.x, x)});
      }
    }
  }
}

template <typename T>
ACL_SHIM_HOST_DEVICE T pixel_of(const Window& window, std::int64_t plane, Place pixel) {
  return elements<T>(window.in)[join_place<&WindowAxis::image>(plane, pixel, window)];
}

// What each step along one line of `out` takes.
template <typename T>
struct UnfoldedLine {
  const T* pixels;  // Null in the padding.
  const WindowAxis& slide;
  std::int64_t tap;

  ACL_SHIM_HOST_DEVICE T operator()(std::int64_t step) const {
    const std::int64_t pixel = slide.pixel(step, tap);
    return pixels != nullptr && slide.holds(pixel) ? pixels[pixel] : T{};
  }
};

template <typename T>
ACL_SHIM_HOST_DEVICE UnfoldedLine<T> line_of(const Unfold& work, std::int64_t line) {
  const std::int64_t y = split_index(line, work.y.steps);
  const std::int64_t z = work.z.steps > 1 ? split_index(line, work.z.steps) : 0;
  const std::int64_t image = work.images > 1 ? split_index(line, work.images) : 0;
  const Place tap = split_place<&WindowAxis::kernel>(line, work);
  line += image * work.channels;
  const Place first{work.z.pixel(z, tap.z), work.y.pixel(y, tap.y), 0};
  const bool is_inside = work.z.holds(first.z) && work.y.holds(first.y);
  return {is_inside ? elements<T>(work.in) + join_place<&WindowAxis::image>(line, first, work)
                    : nullptr,
          work.x, tap.x};
}

WordTypes types_of(const Unfold&);
template <typename T>
ACL_SHIM_HOST_DEVICE void compute(const Unfold& work, std::int64_t position) {
  std::int64_t line = position;
  const std::int64_t step = split_index(line, work.x.steps);
  elements<T>(work.out)[position] = line_of<T>(work, line)(step);
}

// The step at which `tap` lies on `pixel`, or -1.
ACL_SHIM_HOST_DEVICE std::int64_t step_over(const WindowAxis& slide, std::int64_t pixel,
                                            std::int64_t tap) {
  std::int64_t step = pixel + slide.padding - tap * slide.dilation;
  return step >= 0 && split_index(step, slide.stride) == 0 && step < slide.steps ? step : -1;
}

// The steps whose windows reach from at or before `pixel` to at or after it.
ACL_SHIM_HOST_DEVICE Taps steps_across(const WindowAxis& slide, std::int64_t pixel) {
  const std::int64_t beyond = pixel - slide.pixel(0, slide.kernel - 1);
  const std::int64_t end = (pixel + slide.padding) / slide.stride + 1;
  return {beyond > 0 ? divide_up(beyond, slide.stride) : 0, end < slide.steps ? end : slide.steps};
}

// The taps that may lie on a pixel. Without dilation, all of them do.
struct TapsOver {
  ACL_SHIM_HOST_DEVICE TapsOver(const WindowAxis& slide, std::int64_t pixel) : end(slide.kernel) {
    if (slide.dilation == 1 && slide.kernel > 1) {
      const Taps steps = steps_across(slide, pixel);
      first = pixel - slide.pixel(steps.end - 1, 0);
      end = pixel - slide.pixel(steps.first, 0) + 1;
      stride = slide.stride;
    }
  }

  std::int64_t first = 0;
  std::int64_t end;
  std::int64_t stride = 1;
};

FloatTypes types_of(const Fold&);
template <typename T>
ACL_SHIM_HOST_DEVICE void compute(const Fold& work, std::int64_t position) {
  std::int64_t plane = position;
  const Place pixel = split_place<&WindowAxis::image>(plane, work);
  ComputeType<T> sum =
      work.bias != nullptr ? widen(elements<T>(work.bias)[plane % work.channels]) : 0;
  const TapsOver zs(work.z, pixel.z);
  const TapsOver ys(work.y, pixel.y);
  const TapsOver xs(work.x, pixel.x);
  Place step{};
  for (std::int64_t z = zs.first; z < zs.end; z += zs.stride) {
    step.z = step_over(work.z, pixel.z, z);
    for (std::int64_t y = ys.first; step.z >= 0 && y < ys.end; y += ys.stride) {
      step.y = step_over(work.y, pixel.y, y);
      for (std::int64_t x = xs.first; step.y >= 0 && x < xs.end; x += xs.stride) {
        step.x = step_over(work.x, pixel.x, x);
        if (step.x >= 0) {
          const std::int64_t tap = join_place<&WindowAxis::kernel>(plane, {z, y, x}, work);
          sum += widen(elements<T>(work.in)[join_place<&WindowAxis::steps>(tap, step, work)]);
        }
      }
    }
  }
  elements<T>(work.out)[position] = convert<T>(sum);
}

// The first place from `least` on at which padding puts `pixel`. If there is none, it is not
// below axis.steps.
ACL_SHIM_HOST_DEVICE std::int64_t next_copy(const WindowAxis& axis, bool reflects,
                                            std::int64_t pixel, std::int64_t least) {
  const std::int64_t own = axis.padding + pixel;
  if (reflects) {
    const std::int64_t left = axis.padding - pixel;
    const std::int64_t right = own + 2 * (axis.image - 1 - pixel);
    return left >= least ? left : own >= least ? own : right >= least ? right : axis.steps;
  }
  const std::int64_t next = pixel > 0 && own > least ? own : least;
  return next <= own || pixel == axis.image - 1 ? next : axis.steps;
}

FloatTypes types_of(const PaddingGradient&);
template <typename T>
ACL_SHIM_HOST_DEVICE void compute(const PaddingGradient& work, std::int64_t position) {
  std::int64_t plane = position;
  const Place pixel = split_place<&WindowAxis::image>(plane, work);
  const auto next = [&](const WindowAxis& axis, std::int64_t of, std::int64_t least) {
    return next_copy(axis, work.reflects, of, least);
  };
  LongSum<ComputeType<T>> sum;
  for (auto z = next(work.z, pixel.z, 0); z < work.z.steps; z = next(work.z, pixel.z, z + 1)) {
    for (auto y = next(work.y, pixel.y, 0); y < work.y.steps; y = next(work.y, pixel.y, y + 1)) {
      for (auto x = next(work.x, pixel.x, 0); x < work.x.steps; x = next(work.x, pixel.x, x + 1)) {
        sum += widen(elements<T>(work.in)[join_place<&WindowAxis::steps>(plane, {z, y, x}, work)]);
      }
    }
  }
  elements<T>(work.out)[position] = convert<T>(static_cast<ComputeType<T>>(sum));
}

FloatTypes types_of(const Depthwise&);
template <typename T>
ACL_SHIM_HOST_DEVICE void compute(const Depthwise& work, std::int64_t position) {
  std::int64_t out_plane = position;
  const Place step = split_place<&WindowAxis::steps>(out_plane, work);
  const std::int64_t channel = out_plane % work.channels;
  const std::int64_t plane = out_plane / work.multiplier;
  ComputeType<T> sum = work.bias != nullptr ? widen(elements<T>(work.bias)[channel]) : 0;
  for_each_tap(work, step, [&](Place tap, Place pixel) {
    sum += widen(elements<T>(work.weight)[join_place<&WindowAxis::kernel>(channel, tap, work)]) *
           widen(pixel_of<T>(work, plane, pixel));
  });
  elements<T>(work.out)[position] = convert<T>(sum);
}

}  // namespace acl_shim::math

namespace acl_shim::windows_family {
using Kinds = math::TypeList<Unfold, Fold, PaddingGradient, Depthwise>;
}  // namespace acl_shim::windows_family
