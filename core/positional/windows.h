// Positional work with a window that slides over images.
#pragma once

#include <cmath>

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

TypeList<float, double> types_of(const Fold&);
template <typename T>
ACL_SHIM_HOST_DEVICE void compute(const Fold& work, std::int64_t position) {
  std::int64_t plane = position;
  const Place pixel = split_place<&WindowAxis::image>(plane, work);
  T sum = work.bias != nullptr ? elements<T>(work.bias)[plane % work.channels] : 0;
  Place step{};
  for (std::int64_t z = 0; z < work.z.kernel; ++z) {
    step.z = step_over(work.z, pixel.z, z);
    for (std::int64_t y = 0; step.z >= 0 && y < work.y.kernel; ++y) {
      step.y = step_over(work.y, pixel.y, y);
      for (std::int64_t x = 0; step.y >= 0 && x < work.x.kernel; ++x) {
        step.x = step_over(work.x, pixel.x, x);
        if (step.x >= 0) {
          const std::int64_t tap = join_place<&WindowAxis::kernel>(plane, {z, y, x}, work);
          sum += elements<T>(work.in)[join_place<&WindowAxis::steps>(tap, step, work)];
        }
      }
    }
  }
  elements<T>(work.out)[position] = sum;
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
using Kinds = math::TypeList<Unfold, Fold, Depthwise>;
}  // namespace acl_shim::windows_family
