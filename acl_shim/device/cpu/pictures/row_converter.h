// Converts a pair of rows between any two formats, through a full line for each channel. Each step
// is a short, vectorised loop.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstring>
#include <vector>

#include "acl_shim/device/cpu/pictures/colour_lines.h"
#include "core/math/pictures.h"

namespace acl_shim::cpu {

// The start of a row in each plane.
using PlaneRows = std::array<const std::uint8_t*, 2>;

class RowConverter {
 public:
  RowConverter(const Resample& job, const ColourMatrix& matrix)
      : job_(job),
        matrix_(matrix),
        width_(static_cast<std::size_t>(job.out.width)),
        storage_(kLineCount * (width_ + 1)) {}

  // Writes row `y`, which is even, and the next if there is one. If not, `in` has one row twice.
  void convert(const std::array<PlaneRows, 2>& in, int y) {
    std::array<Lines, 2> rows = {unpack(in[0], 0, nullptr), {}};
    rows[1] = unpack(in[1], 1, in[0][1] == in[1][1] ? rows.data() : nullptr);
    if (job_.in.is_rgb != job_.out.is_rgb) {
      const bool has_colour = job_.out.channels[1].step != 0;
      transform(rows[0], 0, has_colour);
      transform(rows[1], 1, has_colour && !math::takes_first_chroma(job_));
    }
    subsample(rows[0], rows[1]);
    for (int index = 0; index < job_.out.plane_count; ++index) {
      const ImagePlane& plane = job_.out.planes[index];
      pack(plane, rows[0], math::row_of(plane, y >> plane.y_shift));
      if (plane.y_shift == 0 && y + 1 < job_.out.height) {
        pack(plane, rows[1], math::row_of(plane, y + 1));
      }
    }
  }

 private:
  using Lines = std::array<const std::uint8_t*, Surface::kChannels>;
  enum Stage : std::uint8_t { kUnpacked, kTransformed, kSubsampled, kStageCount };
  static constexpr std::size_t kLineCount = std::size_t{kStageCount} * 2 * Surface::kChannels;

  std::uint8_t* line(Stage stage, int row, int channel) {
    return storage_.data() + ((stage * 2 + row) * Surface::kChannels + channel) * (width_ + 1);
  }

  template <int kStep, int kCopies>
  void spread(const std::uint8_t* in, std::uint8_t* __restrict out) const {
    for (std::size_t i = 0, count = (width_ + kCopies - 1) / kCopies; i < count; ++i) {
      for (int copy = 0; copy < kCopies; ++copy) {
        out[i * kCopies + copy] = in[i * kStep];
      }
    }
  }

  // `same_chroma`, if given, was unpacked from the same row of the second plane.
  Lines unpack(const PlaneRows& in, int row, const Lines* same_chroma) {
    Lines lines{};
    for (int channel = 0; channel < Surface::kChannels; ++channel) {
      if (job_.out.channels[channel].step == 0 && (channel == 3 || !job_.in.is_rgb)) {
        continue;
      }
      const ImageChannelLayout layout = job_.in.channels[channel];
      const std::uint8_t* from = in[layout.plane] + layout.offset;
      std::uint8_t* to = line(kUnpacked, row, channel);
      lines[channel] = to;
      if (layout.plane == 1 && same_chroma != nullptr) {
        lines[channel] = (*same_chroma)[channel];
      } else if (layout.x_shift != 0) {
        layout.step == 2 ? spread<2, 2>(from, to) : spread<4, 2>(from, to);
      } else {
        switch (layout.step) {
          case 0: std::memset(to, math::missing_sample(channel), width_); break;
          case 1: lines[channel] = from; break;
          case 2: spread<2, 1>(from, to); break;
          case 3: spread<3, 1>(from, to); break;
          default: spread<4, 1>(from, to);
        }
      }
    }
    return lines;
  }

  void transform(Lines& lines, int row, bool all_channels) {
    const ColourLines in = {lines[0], lines[1], lines[2]};
    for (int channel = 0; channel < (all_channels ? kColourChannels : 1); ++channel) {
      std::uint8_t* out = line(kTransformed, row, channel);
      transform_line(matrix_, channel, in, width_, out);
      lines[channel] = out;
    }
  }

  // Of kColumns columns in each of two lines, which may be the same line.
  template <int kStep, int kColumns>
  const std::uint8_t* means(const std::uint8_t* upper, const std::uint8_t* lower,
                            std::uint8_t* __restrict out) const {
    const std::size_t count = width_ / kStep;
    for (std::size_t i = 0; i < count; ++i) {
      const std::size_t left = i * kStep;
      const std::size_t right = left + kColumns - 1;
      out[i] = math::mean_sample(upper[left], upper[right], lower[left], lower[right]);
    }
    if (const std::size_t last = width_ - 1; width_ % kStep != 0) {
      out[count] = math::mean_sample(upper[last], upper[last], lower[last], lower[last]);
    }
    return out;
  }

  void subsample(Lines& upper, Lines& lower) {
    for (int channel = 1; channel < kColourChannels; ++channel) {
      const ImageChannelLayout layout = job_.out.channels[channel];
      const bool joins_rows = job_.out.planes[layout.plane].y_shift != 0;
      const std::uint8_t* first = upper[channel];
      const std::uint8_t* second = lower[channel];
      std::uint8_t* to = line(kSubsampled, 0, channel);
      if (math::takes_first_chroma(job_)) {
        upper[channel] = means<2, 1>(first, first, to);
      } else if (joins_rows) {
        upper[channel] =
            layout.x_shift != 0 ? means<2, 2>(first, second, to) : means<1, 1>(first, second, to);
      } else if (layout.x_shift != 0) {
        upper[channel] = means<2, 2>(first, first, to);
        lower[channel] = means<2, 2>(second, second, line(kSubsampled, 1, channel));
      }
    }
  }

  template <int kCount>
  static void interleave(const Lines& in, std::size_t count, std::uint8_t* __restrict out) {
    const Lines lines = in;
    for (std::size_t i = 0; i < count; ++i) {
      for (int k = 0; k < kCount; ++k) {
        out[i * kCount + k] = lines[k][i];
      }
    }
  }

  void pack(const ImagePlane& plane, const Lines& lines, std::uint8_t* out) {
    Lines in{};
    for (int phase = 0; phase < plane.period; ++phase) {
      in[phase] = lines[math::channel_at(plane, phase)];
    }
    const auto groups = static_cast<std::size_t>(math::subsampled(job_.out.width, plane.x_shift));
    if (plane.period == 4 && plane.x_shift != 0) {
      const int luma = job_.out.channels[0].offset;
      std::uint8_t* chroma = line(kSubsampled, 0, 0);
      interleave<2>({in[1 - luma], in[3 - luma]}, groups, chroma);
      in[1 - luma] = chroma;
      return interleave<2>(in, width_, out);
    }
    switch (plane.period) {
      case 1: std::memcpy(out, in[0], groups); break;
      case 2: return interleave<2>(in, groups, out);
      case 3: return interleave_lines({in[0], in[1], in[2]}, groups, out);
      default: return interleave<4>(in, groups, out);
    }
  }

  const Resample& job_;
  const ColourMatrix& matrix_;
  std::size_t width_;
  std::vector<std::uint8_t> storage_;
};

}  // namespace acl_shim::cpu
