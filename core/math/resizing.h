// Positional work that gives images another size. Each *step* along an axis of the result is a
// weighted sum of adjacent *pixels*. All images are dense: [planes, z, y, x].
#pragma once

#include <cmath>
#include <cstddef>
#include <cstdint>

#include "core/math/cubic.h"
#include "core/math/plane_sums.h"
#include "core/tasks/strided_shape.h"

namespace acl_shim {

enum class ResizeFilter : std::uint8_t {
  kNearest,
  kNearestExact,
  kLinear,
  kCubic,
  // These widen as an image shrinks, against aliasing.
  kSmoothLinear,
  kSmoothCubic
};

struct alignas(8) IndexRange {
  std::int32_t first;
  std::int32_t count;
};

struct ResizedAxis {
  std::int64_t pixels = 1;
  std::int64_t steps = 1;
  double scale = 1;        // In pixels per step.
  std::int64_t width = 1;  // The most taps that a step has.
  int spacing = 1;         // In pixels per tap. 0 if a step's taps share one pixel.

  // The tables. An axis that has none stays as it is.
  IndexRange* taps = nullptr;    // For each step. Those past an edge take the pixel there.
  std::byte* weights = nullptr;  // [steps, width], in the compute type.
  IndexRange* users = nullptr;   // For a gradient: the steps that read each pixel.
};

struct ResizedAxes {
  ResizedAxis axes[3];
  ResizeFilter filter;
  bool aligns_corners;
  bool is_gradient;
};

// For the nearest filters, with no tables. A position is 16 bytes of a line of `out`, or its rest.
struct Stretch : ResizedAxes {
  static constexpr const char* kName = "nearest resize";
  static constexpr int kBytes = 16;

  const std::byte* in;
  std::byte* out;
  std::int64_t vectors_per_line;
};

// Fills `taps` and `weights`. A position is a step of one of the axes that have them.
// For a gradient, taps that share a pixel become one.
struct WeighTaps : ResizedAxes {
  static constexpr const char* kName = "resize weights";
};

// Fills `users` from `taps`. A position is a pixel of one of the axes that have them.
struct FindUsers : ResizedAxes {
  static constexpr const char* kName = "resize ranges";
};

// From pixels to steps, or back for a gradient. A position is a place in kPlanes planes of `out`.
struct Resize : ResizedAxes {
  static constexpr const char* kName = "resize";
  static constexpr int kPlanes = 4;

  const std::byte* in;
  std::byte* out;
  std::int64_t planes;
};

namespace math {

ACL_SHIM_HOST_DEVICE std::int64_t clamped_pixel(const ResizedAxis& axis, std::int64_t pixel) {
  return pixel < 0 ? 0 : pixel < axis.pixels ? pixel : axis.pixels - 1;
}

// In float32, as PyTorch and ggml choose the pixel.
ACL_SHIM_HOST_DEVICE std::int64_t nearest_source(const ResizedAxis& axis, ResizeFilter filter,
                                                 std::int64_t step) {
  const auto scale = static_cast<float>(axis.scale);
  const float place = static_cast<float>(step) + (filter == ResizeFilter::kNearest ? 0 : 0.5F);
  const auto pixel = scale == 1 ? step : static_cast<std::int64_t>(place * scale);
  return pixel < axis.pixels ? pixel : axis.pixels - 1;
}

WordTypes types_of(const Stretch&);
template <typename T>
ACL_SHIM_HOST_DEVICE void compute(const Stretch& work, std::int64_t position) {
  constexpr int kSize = Stretch::kBytes / sizeof(T);
  struct alignas(Stretch::kBytes) Vector {
    T values[kSize];
  };
  const auto& [z, y, x] = work.axes;
  const std::int64_t first = split_index(position, work.vectors_per_line) * kSize;
  T* out = elements<T>(work.out) + position * x.steps + first;
  const std::int64_t row = nearest_source(y, work.filter, split_index(position, y.steps));
  if (z.steps > 1 || z.pixels > 1) {
    const std::int64_t layer = nearest_source(z, work.filter, split_index(position, z.steps));
    position = position * z.pixels + layer;
  }
  const T* line = elements<T>(work.in) + (position * y.pixels + row) * x.pixels;
  // Steps past the end of the line read its last pixel at most.
  Vector vector;
  for (int i = 0; i < kSize; ++i) {
    vector.values[i] = line[nearest_source(x, work.filter, first + i)];
  }
  if (first + kSize <= x.steps && reinterpret_cast<std::uintptr_t>(out) % sizeof(Vector) == 0) {
    *reinterpret_cast<Vector*>(out) = vector;
    return;
  }
  for (int i = 0; i < kSize; ++i) {
    if (first + i < x.steps) {
      out[i] = vector.values[i];
    }
  }
}

// The axis that a position is on, among those with tables. It leaves the place along that axis.
template <std::int64_t ResizedAxis::*kExtent>
ACL_SHIM_HOST_DEVICE ResizedAxis axis_at(const ResizedAxes& work, std::int64_t& position) {
  for (int dim = 0; dim < 2; ++dim) {
    if (work.axes[dim].taps != nullptr) {
      if (position < work.axes[dim].*kExtent) {
        return work.axes[dim];
      }
      position -= work.axes[dim].*kExtent;
    }
  }
  return work.axes[2];
}

// Rounds down, to a number from -1 to `most`.
template <typename C>
ACL_SHIM_HOST_DEVICE std::int64_t floor_within(C place, std::int64_t most) {
  const C bounded = std::fmin(std::fmax(place, C{-1}), static_cast<C>(most));
  const auto whole = static_cast<std::int64_t>(std::floor(bounded));
  return whole < most ? whole : most;
}

template <typename C>
ACL_SHIM_HOST_DEVICE void weigh_smoothly(const ResizedAxis& axis, bool is_cubic,
                                         std::int64_t step) {
  const auto scale = static_cast<C>(axis.scale);
  const C stretch = std::fmax(scale, C{1});
  const C radius = is_cubic ? 2 * stretch : stretch;
  const C centre = scale * (static_cast<C>(step) + C{0.5});
  const std::int64_t first = floor_within(std::fmax(centre - radius + C{0.5}, C{0}), axis.pixels);
  const std::int64_t reached = floor_within(centre + radius + C{0.5}, axis.pixels) - first;
  const std::int64_t count = reached < axis.width ? reached : axis.width;
  C* weights = elements<C>(axis.weights) + step * axis.width;
  double total = 0;
  for (std::int64_t tap = 0; tap < count; ++tap) {
    const C offset = (static_cast<C>(first + tap) - centre + C{0.5}) / stretch;
    weights[tap] =
        is_cubic ? cubic_weight<C>(offset, kSmoothCubic) : std::fmax(1 - std::fabs(offset), C{0});
    total += weights[tap];
  }
  for (std::int64_t tap = 0; tap < count && total != 0; ++tap) {
    weights[tap] /= static_cast<C>(total);
  }
  axis.taps[step] = {static_cast<std::int32_t>(first), static_cast<std::int32_t>(count)};
}

template <typename C>
ACL_SHIM_HOST_DEVICE void weigh_neighbours(const WeighTaps& work, const ResizedAxis& axis,
                                           std::int64_t step) {
  const bool is_cubic = work.filter == ResizeFilter::kCubic;
  std::int64_t first = step;
  C fraction = 0;
  if (work.filter < ResizeFilter::kLinear) {
    first = nearest_source(axis, work.filter, step);
  } else if (axis.spacing != 0) {
    const auto scale = static_cast<C>(axis.scale);
    const C exact = work.aligns_corners ? scale * static_cast<C>(step)
                                        : std::fma(scale, static_cast<C>(step) + C{0.5}, C{-0.5});
    const C place = is_cubic ? exact : std::fmax(exact, C{0});
    const std::int64_t below = floor_within(place, axis.pixels - 1);
    fraction = std::fmin(std::fmax(place - static_cast<C>(below), C{0}), C{1});
    first = is_cubic ? below - 1 : below;
  }
  const std::int64_t lowest = work.is_gradient ? clamped_pixel(axis, first) : first;
  C* weights = elements<C>(axis.weights) + step * axis.width;
  int count = 0;
  for (int tap = 0; tap < axis.width; ++tap) {
    const C weight = is_cubic   ? cubic_weight<C>(fraction - static_cast<C>(tap - 1), kSharpCubic)
                     : tap == 0 ? 1 - fraction
                                : fraction;
    if (work.is_gradient && clamped_pixel(axis, first + tap * axis.spacing) < lowest + count) {
      weights[count - 1] += weight;
    } else {
      weights[count++] = weight;
    }
  }
  axis.taps[step] = {static_cast<std::int32_t>(lowest), count};
}

TypeList<float, double> types_of(const WeighTaps&);
template <typename C>
ACL_SHIM_HOST_DEVICE void compute(const WeighTaps& work, std::int64_t position) {
  const ResizedAxis axis = axis_at<&ResizedAxis::steps>(work, position);
  if (work.filter >= ResizeFilter::kSmoothLinear) {
    weigh_smoothly<C>(axis, work.filter == ResizeFilter::kSmoothCubic, position);
  } else {
    weigh_neighbours<C>(work, axis, position);
  }
}

// The first step whose taps start, or else end, past the pixel. Neither end ever moves back.
ACL_SHIM_HOST_DEVICE std::int32_t first_step_past(const ResizedAxis& axis, std::int64_t pixel,
                                                  bool by_end) {
  std::int64_t low = 0;
  for (std::int64_t high = axis.steps; low < high;) {
    const std::int64_t middle = (low + high) / 2;
    const IndexRange taps = axis.taps[middle];
    if (taps.first + (by_end ? taps.count : 0) > pixel) {
      high = middle;
    } else {
      low = middle + 1;
    }
  }
  return static_cast<std::int32_t>(low);
}

TypeList<std::int32_t> types_of(const FindUsers&);
template <typename T>
ACL_SHIM_HOST_DEVICE void compute(const FindUsers& work, std::int64_t position) {
  const ResizedAxis axis = axis_at<&ResizedAxis::pixels>(work, position);
  const T first = first_step_past(axis, position, true);
  axis.users[position] = {first, first_step_past(axis, position, false) - first};
}

// What one place along an axis of `out` adds up. It takes that place off the position.
template <typename C, bool kIsGradient>
struct ResizeTerms {
  ACL_SHIM_HOST_DEVICE ResizeTerms(const ResizedAxis& along, std::int64_t& position)
      : axis(along),
        place(out_size() > 1 ? split_index(position, out_size()) : 0),
        range(axis.taps == nullptr ? IndexRange{static_cast<std::int32_t>(place), 1}
                                   : (kIsGradient ? axis.users : axis.taps)[place]) {}

  ACL_SHIM_HOST_DEVICE std::int64_t in_size() const {
    return kIsGradient ? axis.steps : axis.pixels;
  }
  ACL_SHIM_HOST_DEVICE std::int64_t out_size() const {
    return kIsGradient ? axis.pixels : axis.steps;
  }
  ACL_SHIM_HOST_DEVICE std::int64_t source(std::int64_t term) const {
    return kIsGradient ? range.first + term
                       : clamped_pixel(axis, range.first + term * axis.spacing);
  }
  ACL_SHIM_HOST_DEVICE C weight(std::int64_t term) const {
    if (axis.taps == nullptr) {
      return 1;
    }
    const std::int64_t step = kIsGradient ? source(term) : place;
    const std::int64_t tap = kIsGradient ? place - axis.taps[step].first : term;
    return elements<C>(axis.weights)[step * axis.width + tap];
  }

  const ResizedAxis& axis;
  std::int64_t place;
  IndexRange range;
};

template <typename T, bool kIsGradient>
ACL_SHIM_HOST_DEVICE void resize_place(const Resize& work, std::int64_t position) {
  using Terms = ResizeTerms<ComputeType<T>, kIsGradient>;
  const Terms x(work.axes[2], position);
  const Terms y(work.axes[1], position);
  const Terms z(work.axes[0], position);
  const std::int64_t plane = position * Resize::kPlanes;
  const std::int64_t in_size = z.in_size() * y.in_size() * x.in_size();
  PlaneSums<T, Resize::kPlanes> sums(work.planes - plane);
  ACL_SHIM_KEEP_LOOP
  for (int k = 0; k < z.range.count; ++k) {
    ACL_SHIM_KEEP_LOOP
    for (int j = 0; j < y.range.count; ++j) {
      const auto weight = z.weight(k) * y.weight(j);
      const T* line = elements<T>(work.in) + plane * in_size +
                      (z.source(k) * y.in_size() + y.source(j)) * x.in_size();
      ACL_SHIM_KEEP_LOOP
      for (int i = 0; i < x.range.count; ++i) {
        sums.add(weight * x.weight(i), line + x.source(i), in_size);
      }
    }
  }
  const std::int64_t row = (plane * z.out_size() + z.place) * y.out_size() + y.place;
  sums.store(elements<T>(work.out) + row * x.out_size() + x.place,
             z.out_size() * y.out_size() * x.out_size());
}

FloatTypes types_of(const Resize&);
template <typename T>
ACL_SHIM_HOST_DEVICE void compute(const Resize& work, std::int64_t position) {
  if (work.is_gradient) {
    resize_place<T, true>(work, position);
  } else {
    resize_place<T, false>(work, position);
  }
}

}  // namespace math
}  // namespace acl_shim
