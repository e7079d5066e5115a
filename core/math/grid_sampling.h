// Positional work that reads images at the points of a grid. Every operand is dense. Images are
// [batch, channels, pixels], samples [batch, channels, points], and grids [batch, points, rank].
#pragma once

#include <cmath>
#include <cstddef>
#include <cstdint>

#include "core/math/cubic.h"
#include "core/math/long_sum.h"
#include "core/math/plane_sums.h"
#include "core/tasks/strided_shape.h"

namespace acl_shim {

// A position per point. `theta` is [batch, rank, rank + 1].
struct AffineGrid {
  static constexpr const char* kName = "affine grid";

  const std::byte* theta;
  std::byte* grid;
  int rank;
  std::int64_t sizes[3];  // x first, as in a point.
  bool aligns_corners;
};

// With PyTorch's numbers.
enum class GridPadding : std::uint8_t { kZeros, kBorder, kReflection };

struct GridSampling {
  static constexpr int kChannels = 8;

  const std::byte* grid;
  int rank;
  std::int64_t sizes[3];  // Of an image, x first.
  std::int64_t pixels;
  std::int64_t points;
  std::int64_t channels;
  std::int64_t channel_groups;  // Of kChannels each.
  int width;    // A point's taps along each axis: 1 for nearest, 2 for linear and 4 for cubic.
  int corners;  // And in all.
  GridPadding padding;
  bool aligns_corners;
};

// A position per point and group of channels.
struct SampleGrid : GridSampling {
  static constexpr const char* kName = "grid sample";

  const std::byte* images;
  std::byte* samples;
};

// A position per point.
struct GridGradient : GridSampling {
  static constexpr const char* kName = "grid gradient";

  const std::byte* images;
  const std::byte* gradient;  // Of the samples.
  std::byte* out;
};

// A position per point. Both lists are [batch, points, corners].
struct ListCorners : GridSampling {
  static constexpr const char* kName = "grid corners";

  std::int32_t* keys;  // Each corner's pixel, or -1 outside the image.
  std::byte* weights;
};

// A position per pixel and group of channels, which adds up the corners that lie on it.
struct SampledGradient : GridSampling {
  static constexpr const char* kName = "sampled image gradient";

  const std::int32_t* keys;
  const std::byte* weights;
  const std::int64_t* order;  // It sorts each image's keys.
  const std::byte* gradient;
  std::byte* out;
};

namespace math {

FloatTypes types_of(const AffineGrid&);
template <typename T>
ACL_SHIM_HOST_DEVICE void compute(const AffineGrid& work, std::int64_t position) {
  using C = ComputeType<T>;
  T* out = elements<T>(work.grid) + position * work.rank;
  C base[3];
  for (int dim = 0; dim < 3; ++dim) {
    const std::int64_t size = work.sizes[dim];
    base[dim] = size > 1 ? static_cast<C>(2 * split_index(position, size) - (size - 1)) /
                               static_cast<C>(work.aligns_corners ? size - 1 : size)
                         : 0;
  }
  ACL_SHIM_KEEP_LOOP
  for (int dim = 0; dim < work.rank; ++dim) {
    const T* row = elements<T>(work.theta) + (position * work.rank + dim) * (work.rank + 1);
    const C planar = base[0] * widen(row[0]) + base[1] * widen(row[1]);
    const C linear = work.rank == 3 ? planar + base[2] * widen(row[2]) : planar;
    out[dim] = convert<T>(linear + widen(row[work.rank]));
  }
}

// Brings a place, in pixels, into the image if the padding does. `slope` takes the derivative.
template <typename C>
ACL_SHIM_HOST_DEVICE C padded_place(const GridSampling& work, C place, C size, C& slope) {
  if (work.padding == GridPadding::kZeros) {
    return place;
  }
  if (work.padding == GridPadding::kReflection && size > 1) {
    const C low = work.aligns_corners ? C{0} : C{-0.5};
    const C span = work.aligns_corners ? size - 1 : size;
    const C distance = std::fabs(place - low);
    const C phase = distance - std::floor(distance / (2 * span)) * (2 * span);
    slope = (place < low) != (phase > span) ? -slope : slope;
    place = (phase > span ? 2 * span - phase : phase) + low;
  }
  slope = place > 0 && place < size - 1 ? slope : 0;
  return std::fmin(std::fmax(place, C{0}), size - 1);
}

// The pixels around one point, and their weights.
template <typename C>
class GridPoint {
 public:
  struct Corner {
    std::int64_t pixel;  // -1 outside the image.
    C weight;
    C slopes[3];  // Of the weight, by each coordinate.
  };

  template <typename T>
  ACL_SHIM_HOST_DEVICE GridPoint(const GridSampling& work, const T* coordinates) : work_(work) {
    ACL_SHIM_KEEP_LOOP
    for (int dim = 0; dim < work.rank; ++dim) {
      const std::int64_t size = dim == 0 ? work.sizes[0] : dim == 1 ? work.sizes[1] : work.sizes[2];
      find_taps(taps_[dim], widen(coordinates[dim]), size);
    }
  }

  ACL_SHIM_HOST_DEVICE Corner corner(int number) const {
    const int bits = work_.width / 2;
    const int mask = work_.width - 1;
    const Tap x = taps_[0][number & mask];
    const Tap y = taps_[1][(number >> bits) & mask];
    const Tap z = work_.rank == 3 ? taps_[2][number >> (2 * bits)] : Tap{0, 1, 0};
    const bool is_inside = x.pixel >= 0 && y.pixel >= 0 && z.pixel >= 0;
    return {is_inside ? (z.pixel * work_.sizes[1] + y.pixel) * work_.sizes[0] + x.pixel : -1,
            x.weight * y.weight * z.weight,
            {x.slope * y.weight * z.weight, x.weight * y.slope * z.weight,
             x.weight * y.weight * z.slope}};
  }

 private:
  struct Tap {
    std::int32_t pixel;
    C weight;
    C slope;
  };

  // Cubic sampling pads each tap, and the others pad the point.
  ACL_SHIM_HOST_DEVICE void find_taps(Tap* taps, C coordinate, std::int64_t pixels) const {
    const bool is_cubic = work_.width == 4;
    const auto size = static_cast<C>(pixels);
    C slope = (work_.aligns_corners ? size - 1 : size) / 2;
    C place = std::fma(coordinate + 1, slope, work_.aligns_corners ? C{0} : C{-0.5});
    if (!is_cubic) {
      place = padded_place(work_, place, size, slope);
    }
    const C origin = work_.width == 1 ? std::rint(place) : std::floor(place);
    const C fraction = place - origin;
    ACL_SHIM_KEEP_LOOP
    for (int i = 0; i < work_.width; ++i) {
      Tap tap{-1, 1, 0};
      C pixel = origin + static_cast<C>(i);
      if (is_cubic) {
        C unused = 0;
        pixel = padded_place(work_, pixel - 1, size, unused);
        tap.weight = cubic_weight<C>(fraction - static_cast<C>(i - 1), kSharpCubic);
        tap.slope = slope * cubic_slope<C>(fraction - static_cast<C>(i - 1), kSharpCubic);
      } else if (work_.width == 2) {
        tap.weight = i == 0 ? 1 - fraction : fraction;
        tap.slope = i == 0 ? -slope : slope;
      }
      if (pixel >= 0 && saturate<std::int32_t>(pixel) < pixels) {
        tap.pixel = static_cast<std::int32_t>(pixel);
      }
      taps[i] = tap;
    }
  }

  const GridSampling& work_;
  Tap taps_[3][4];
};

FloatTypes types_of(const SampleGrid&);
template <typename T>
ACL_SHIM_HOST_DEVICE void compute(const SampleGrid& work, std::int64_t position) {
  const std::int64_t point = split_index(position, work.points);
  const std::int64_t channel = split_index(position, work.channel_groups) * work.kChannels;
  const std::int64_t plane = position * work.channels + channel;
  const GridPoint<ComputeType<T>> around(
      work, elements<T>(work.grid) + (position * work.points + point) * work.rank);
  PlaneSums<T, GridSampling::kChannels> sums(work.channels - channel);
  ACL_SHIM_KEEP_LOOP
  for (int i = 0; i < work.corners; ++i) {
    if (const auto corner = around.corner(i); corner.pixel >= 0) {
      sums.add(corner.weight, elements<T>(work.images) + plane * work.pixels + corner.pixel,
               work.pixels);
    }
  }
  sums.store(elements<T>(work.samples) + plane * work.points + point, work.points);
}

TypeList<float, double> types_of(const GridGradient&);
template <typename T>
ACL_SHIM_HOST_DEVICE void compute(const GridGradient& work, std::int64_t position) {
  const GridPoint<T> around(work, elements<T>(work.grid) + position * work.rank);
  T* out = elements<T>(work.out) + position * work.rank;
  const std::int64_t point = split_index(position, work.points);
  const T* images = elements<T>(work.images) + position * work.channels * work.pixels;
  const T* gradient = elements<T>(work.gradient) + position * work.channels * work.points + point;
  // The slopes add up to 0, so pixels can count from one of them. What they share then cancels
  // before the sum over channels can round it.
  std::int64_t base = -1;
  ACL_SHIM_KEEP_LOOP
  for (int i = 0; i < work.corners && base < 0; ++i) {
    base = around.corner(i).pixel;
  }
  T sums[3] = {};
  ACL_SHIM_KEEP_LOOP
  for (int i = 0; i < work.corners && base >= 0; ++i) {
    const auto corner = around.corner(i);
    T product = 0;
    for (std::int64_t channel = 0; channel < work.channels; ++channel) {
      const T* plane = images + channel * work.pixels;
      const T value = corner.pixel >= 0 ? plane[corner.pixel] : 0;
      const T origin = std::isfinite(plane[base]) ? plane[base] : 0;
      product += gradient[channel * work.points] * (value - origin);
    }
    for (int dim = 0; dim < 3; ++dim) {
      sums[dim] += product * corner.slopes[dim];
    }
  }
  for (int dim = 0; dim < 3; ++dim) {
    if (dim < work.rank) {
      out[dim] = sums[dim];
    }
  }
}

TypeList<float, double> types_of(const ListCorners&);
template <typename T>
ACL_SHIM_HOST_DEVICE void compute(const ListCorners& work, std::int64_t position) {
  const GridPoint<T> around(work, elements<T>(work.grid) + position * work.rank);
  ACL_SHIM_KEEP_LOOP
  for (int i = 0; i < work.corners; ++i) {
    const auto corner = around.corner(i);
    work.keys[position * work.corners + i] = static_cast<std::int32_t>(corner.pixel);
    elements<T>(work.weights)[position * work.corners + i] = corner.weight;
  }
}

TypeList<float, double> types_of(const SampledGradient&);
template <typename T>
ACL_SHIM_HOST_DEVICE void compute(const SampledGradient& work, std::int64_t position) {
  const std::int64_t pixel = split_index(position, work.pixels);
  const std::int64_t channel = split_index(position, work.channel_groups) * work.kChannels;
  const std::int64_t plane = position * work.channels + channel;
  const std::int64_t length = work.points * work.corners;
  const std::int32_t* keys = work.keys + position * length;
  const std::int64_t* order = work.order + position * length;
  const T* weights = elements<T>(work.weights) + position * length;
  std::int64_t place = 0;
  for (std::int64_t high = length; place < high;) {
    const std::int64_t middle = (place + high) / 2;
    if (keys[order[middle]] < pixel) {
      place = middle + 1;
    } else {
      high = middle;
    }
  }
  const int corner_bits = work.width / 2 * work.rank;
  const T* gradient = elements<T>(work.gradient) + plane * work.points;
  PlaneSums<T, GridSampling::kChannels, LongSum<T>> sums(work.channels - channel);
  for (; place < length && keys[order[place]] == pixel; ++place) {
    sums.add(weights[order[place]], gradient + (order[place] >> corner_bits), work.points);
  }
  sums.store(elements<T>(work.out) + plane * work.pixels + pixel, work.pixels);
}

}  // namespace math
}  // namespace acl_shim
