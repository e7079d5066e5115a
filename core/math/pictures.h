// The maths of core/tasks/picture_work.h. Samples are combined in fixed point, so both devices give
// the same bits.
#pragma once

#include "core/tasks/picture_work.h"
#include "core/types/host_device.h"

namespace acl_shim::math {

// An odd last pixel has a chroma sample to itself.
ACL_SHIM_HOST_DEVICE int subsampled(int pixels, int shift) { return (pixels + shift) >> shift; }

ACL_SHIM_HOST_DEVICE int row_bytes(const ImagePlane& plane, int width) {
  return subsampled(width, plane.x_shift) * plane.period;
}

// A picture is smaller than 2 GiB.
ACL_SHIM_HOST_DEVICE std::uint8_t* row_of(const ImagePlane& plane, int row) {
  return plane.data + static_cast<std::ptrdiff_t>(row * plane.pitch);
}

// `phase` is a byte's place in its group.
ACL_SHIM_HOST_DEVICE int channel_at(const ImagePlane& plane, int phase) {
  return plane.order >> (2 * phase) & 3;
}

// Two samples, and the share of the second in 32768ths. If that is 0, they are the same sample.
struct SamplePair {
  static constexpr int kWeightBits = 15;

  int first;
  int second;
  int weight;
};

// As in OpenCV, bilinear lines up the centres of pixels, and nearest their corners. One product of
// doubles rounds the same everywhere, and as OpenCV's does.
ACL_SHIM_HOST_DEVICE SamplePair neighbours_of(int index, double ratio, int count, bool is_nearest) {
  constexpr int kBits = SamplePair::kWeightBits;
  constexpr int kHalf = 1 << (kBits - 1);
  const int product = static_cast<int>((is_nearest ? index : (2 * index + 1) * kHalf) * ratio);
  const int last = (count - 1) << kBits;
  int position = is_nearest ? product << kBits : product - kHalf;
  position = position < 0 ? 0 : position > last ? last : position;
  const int weight = position & (2 * kHalf - 1);
  return {position >> kBits, (position >> kBits) + (weight != 0 ? 1 : 0), weight};
}

// The input's rows for a row of the resized plane.
ACL_SHIM_HOST_DEVICE SamplePair source_rows(const Resample& job, int plane, int row) {
  return neighbours_of(row, job.y_ratios[plane],
                       subsampled(job.in.height, job.in.planes[plane].y_shift), job.is_nearest);
}

// The input's samples of a channel, for one in a resized row.
ACL_SHIM_HOST_DEVICE SamplePair source_columns(const Resample& job, int channel, int column) {
  return neighbours_of(column, job.x_ratios[channel != 0 ? 1 : 0],
                       subsampled(job.in.width, job.in.channels[channel].x_shift), job.is_nearest);
}

// For a divisor of 1 to 4.
ACL_SHIM_HOST_DEVICE int small_quotient(int value, int divisor) {
  return divisor == 3 ? static_cast<int>(static_cast<unsigned>(value) / 3)
                      : value >> (divisor >> 1);
}

// The bytes of an input row for a byte of the resized row.
ACL_SHIM_HOST_DEVICE SamplePair source_bytes(const Resample& job, int plane, int byte) {
  const ImagePlane& rows = job.in.planes[plane];
  const int channel = channel_at(rows, byte - small_quotient(byte, rows.period) * rows.period);
  const ImageChannelLayout layout = job.in.channels[channel];
  const SamplePair samples = source_columns(job, channel, small_quotient(byte, layout.step));
  return {samples.first * layout.step + layout.offset, samples.second * layout.step + layout.offset,
          samples.weight};
}

// Bilinear interpolation blends two rows into 64ths, and then two columns of that. Each step has
// two forms with the same value. A GPU is quickest with weighted sums, and a CPU with 16-bit lanes.
struct Weights {
  int first;
  int second;
};

ACL_SHIM_HOST_DEVICE Weights weights_of(const SamplePair& pair) {
  return {(1 << SamplePair::kWeightBits) - pair.weight, pair.weight};
}

ACL_SHIM_HOST_DEVICE int blend_rows(int first, int second, Weights weights) {
  return (first * weights.first + second * weights.second) >> 9;
}

ACL_SHIM_HOST_DEVICE int blend_columns(int first, int second, Weights weights) {
  return (first * weights.first + (second * weights.second + (1 << 20))) >> 21;
}

ACL_SHIM_HOST_DEVICE std::int16_t blend_16_bits(int first, int second, std::int16_t weight) {
  return static_cast<std::int16_t>(
      first + ((static_cast<std::int16_t>(2 * (second - first)) * weight) >> 16));
}

ACL_SHIM_HOST_DEVICE std::int16_t blend_rows(int first, int second, std::int16_t weight) {
  return blend_16_bits(first * 64, second * 64, weight);
}

ACL_SHIM_HOST_DEVICE std::uint8_t blend_columns(int first, int second, std::int16_t weight) {
  return static_cast<std::uint8_t>(
      static_cast<std::int16_t>(blend_16_bits(first, second, weight) + 32) >> 6);
}

// For grey as colour, and for alpha.
ACL_SHIM_HOST_DEVICE std::uint8_t missing_sample(int channel) { return channel == 3 ? 255 : 128; }

template <typename T>
ACL_SHIM_HOST_DEVICE int apply_matrix(const ColourMatrix& matrix, int channel, T first, T second,
                                      T third) {
  const T least = matrix.least_first;
  const int sum = matrix.weights[channel][0] * (first < least ? least : first) +
                  matrix.weights[channel][1] * second + matrix.weights[channel][2] * third +
                  matrix.biases[channel];
  const int value = sum >> ColourMatrix::kFractionBits;
  const int positive = value < 0 ? 0 : value;
  return positive > 255 ? 255 : positive;
}

// A chroma sample is the mean of its pixels, but OpenCV takes 4:2:0 from the first RGB pixel.
ACL_SHIM_HOST_DEVICE bool takes_first_chroma(const Resample& job) {
  return job.in.is_rgb && job.out.planes[1].x_shift != 0 && job.out.planes[1].y_shift != 0;
}

ACL_SHIM_HOST_DEVICE std::uint8_t mean_sample(int a, int b, int c, int d) {
  return static_cast<std::uint8_t>((a + b + c + d + 2) >> 2);
}

// The sample, of `count`, that stands for one outside them.
ACL_SHIM_HOST_DEVICE int border_source(int index, int count, BorderKind kind) {
  if (index >= 0 && index < count) {
    return index;
  }
  if (kind == BorderKind::kReplicate) {
    return index < 0 ? 0 : count - 1;
  }
  const int repeated = kind == BorderKind::kReflect ? 1 : 0;
  const int period = 2 * (count - 1 + repeated);
  const int phase = (index < 0 ? -index - repeated : index) % period;
  return phase < count ? phase : period - repeated - phase;
}

// Writes the samples that start at a pixel of the border.
ACL_SHIM_HOST_DEVICE void fill_border(const Border& job, int x, int y) {
  for (int channel = 0; channel < Surface::kChannels; ++channel) {
    const ImageChannelLayout layout = job.picture.channels[channel];
    const ImagePlane& plane = job.picture.planes[layout.plane];
    if (layout.step == 0 || (x & layout.x_shift) != 0 || (y & plane.y_shift) != 0) {
      continue;
    }
    const auto source = [&](int pixel, int start, int count, int shift) {
      return (start >> shift) +
             border_source((pixel - start) >> shift, subsampled(count, shift), job.kind);
    };
    const auto sample = [&](int column, int row) {
      return row_of(plane, row) + (column * layout.step + layout.offset);
    };
    *sample(x >> layout.x_shift, y >> plane.y_shift) =
        job.kind == BorderKind::kConstant
            ? job.colour[channel]
            : *sample(source(x, job.left, job.inner_width, layout.x_shift),
                      source(y, job.top, job.inner_height, plane.y_shift));
  }
}

ACL_SHIM_HOST_DEVICE bool is_inner(int pixel, int start, int count) {
  return pixel >= start && pixel < start + count;
}

// The pyramid's filter along one axis, in 16ths.
ACL_SHIM_HOST_DEVICE int binomial_sum(int a, int b, int c, int d, int e) {
  return a + 4 * (b + d) + 6 * c + e;
}

// Takes the filter along both.
ACL_SHIM_HOST_DEVICE std::uint8_t pyramid_sample(int sum) {
  return static_cast<std::uint8_t>((sum + 128) >> 8);
}

}  // namespace acl_shim::math
