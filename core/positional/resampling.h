// Positional work that gives images another size.
#pragma once

#include <cmath>

#include "core/positional/windows.h"

namespace acl_shim {

// Stretches each image to `steps` pixels.
struct Upsample : Window {
  static constexpr const char* kName = "upsample";

  float y_scale;  // In pixels per step.
  float x_scale;
};

// Stretches each image to `steps` pixels, each a blend of the nearest four.
struct Bilinear : Window {
  static constexpr const char* kName = "bilinear upsample";

  double y_scale;  // In pixels per step.
  double x_scale;
  bool aligns_corners;
};

}  // namespace acl_shim

namespace acl_shim::math {

// In float32, as PyTorch and ggml choose the pixel.
ACL_SHIM_HOST_DEVICE std::int64_t nearest_pixel(const WindowAxis& slide, float scale,
                                                std::int64_t step) {
  if (slide.image == slide.steps) {
    return step;
  }
  const auto pixel = static_cast<std::int64_t>(static_cast<float>(step) * scale);
  return pixel < slide.image ? pixel : slide.image - 1;
}

template <typename T>
struct StretchedLine {
  const T* pixels;
  const WindowAxis& slide;
  float scale;

  ACL_SHIM_HOST_DEVICE T operator()(std::int64_t step) const {
    return pixels[nearest_pixel(slide, scale, step)];
  }
};

template <typename T>
ACL_SHIM_HOST_DEVICE StretchedLine<T> line_of(const Upsample& work, std::int64_t line) {
  const Place first{0, nearest_pixel(work.y, work.y_scale, split_index(line, work.y.steps)), 0};
  return {elements<T>(work.in) + join_place<&WindowAxis::image>(line, first, work), work.x,
          work.x_scale};
}

WordTypes types_of(const Upsample&);
template <typename T>
ACL_SHIM_HOST_DEVICE void compute(const Upsample& work, std::int64_t position) {
  std::int64_t line = position;
  const std::int64_t step = split_index(line, work.x.steps);
  elements<T>(work.out)[position] = line_of<T>(work, line)(step);
}

// The two pixels that a step lies between.
template <typename C>
struct Neighbours {
  std::int64_t first;
  std::int64_t second;
  C weight;  // Of the second.

  ACL_SHIM_HOST_DEVICE C blend(C of_first, C of_second) const {
    return std::fma(1 - weight, of_first, weight * of_second);
  }
};

template <typename C>
ACL_SHIM_HOST_DEVICE Neighbours<C> neighbours_of(const WindowAxis& slide, std::int64_t step,
                                                 C scale, bool aligns_corners) {
  if (slide.image == slide.steps) {
    return {step, step, 0};
  }
  const C exact = aligns_corners ? scale * static_cast<C>(step)
                                 : std::fma(scale, static_cast<C>(step) + C{0.5}, C{-0.5});
  const C place = std::fmin(std::fmax(exact, C{0}), static_cast<C>(slide.image));
  const std::int64_t last = slide.image - 1;
  const auto below = static_cast<std::int64_t>(place);
  const std::int64_t first = below < last ? below : last;
  return {first, first < last ? first + 1 : last, std::fmin(place - static_cast<C>(first), C{1})};
}

FloatTypes types_of(const Bilinear&);
template <typename T>
ACL_SHIM_HOST_DEVICE void compute(const Bilinear& work, std::int64_t position) {
  using C = ComputeType<T>;
  std::int64_t plane = position;
  const Place step = split_place<&WindowAxis::steps>(plane, work);
  const auto ys = neighbours_of(work.y, step.y, static_cast<C>(work.y_scale), work.aligns_corners);
  const auto xs = neighbours_of(work.x, step.x, static_cast<C>(work.x_scale), work.aligns_corners);
  const auto on_line = [&](std::int64_t y) {
    return xs.blend(widen(pixel_of<T>(work, plane, {0, y, xs.first})),
                    widen(pixel_of<T>(work, plane, {0, y, xs.second})));
  };
  elements<T>(work.out)[position] = convert<T>(ys.blend(on_line(ys.first), on_line(ys.second)));
}

}  // namespace acl_shim::math

namespace acl_shim::resampling_family {
using Kinds = math::TypeList<Upsample, Bilinear>;
}  // namespace acl_shim::resampling_family
