// Converts a tile from one format to another, in shared memory. A thread keeps to two columns of
// pixels, and takes two rows at a time.
#pragma once

#include "core/math/pictures.h"
#include "cuda_kernels/pictures/staging.cuh"

namespace acl_shim::cuda {

// Where one channel of a tile lies in shared memory.
struct alignas(8) SharedChannel {
  int offset;
  int pitch;
};

// How a format samples its chroma. Where this is a constant, most of the work folds away.
struct Sampling {
  int x_shift;
  int y_shift;
  int channel_count;
};

__device__ __forceinline__ Sampling sampling_of(const Surface& surface) {
  const ImagePlane& chroma = surface.planes[surface.channels[1].plane];
  return {chroma.x_shift, chroma.y_shift,
          surface.channels[3].step != 0   ? 4
          : surface.channels[1].step != 0 ? 3
                                          : 1};
}

// A thread's 2 x 2 pixels of one channel, as they move down the tile.
struct Square {
  std::uint8_t* upper;
  int to_right;  // 0 if both pixels have one sample.
  int to_below;
  int to_next;
};

struct TileConversion {
  const Resample& job;
  const ColourMatrix& matrix;
  const SharedChannel* in;
  const SharedChannel* out;
  std::uint8_t* tile;
  int width;
  int height;

  __device__ __forceinline__ void run() const {
    const Sampling from = sampling_of(job.in);
    const Sampling to = sampling_of(job.out);
    if (from.x_shift + from.y_shift == 2 && job.out.is_rgb) {
      convert<false>({1, 1, 3}, {0, 0, to.channel_count == 4 ? 4 : 3}, true, false);
    } else if (math::takes_first_chroma(job)) {
      convert<false>({0, 0, 3}, {1, 1, 3}, true, true);
    } else {
      convert<true>(from, to, job.in.is_rgb != job.out.is_rgb, false);
    }
  }

  // A square may pass the tile's edge, where shared memory has room. If means are taken, it must
  // have the last column or row twice there.
  template <bool kTakesMeans>
  __device__ __forceinline__ void convert(Sampling from, Sampling to, bool transforms,
                                          bool takes_first) const {
    for_own_columns(math::subsampled(width, 1), [&](int pair, int first, int step) {
      const auto square_of = [&](const Surface& surface, Sampling sampling, SharedChannel rows,
                                 int channel) {
        const int x_shift = channel != 0 ? sampling.x_shift : 0;
        const int y_shift = channel != 0 ? sampling.y_shift : 0;
        const int size = surface.channels[channel].step;
        return Square{tile + (rows.offset + (2 * pair >> x_shift) * size +
                              (2 * first >> y_shift) * rows.pitch),
                      x_shift != 0 ? 0 : size, y_shift != 0 ? 0 : rows.pitch,
                      (2 * step >> y_shift) * rows.pitch};
      };
      Square sources[Surface::kChannels];
      Square targets[Surface::kChannels];
#pragma unroll
      for (int channel = 0; channel < Surface::kChannels; ++channel) {
        sources[channel] = square_of(job.in, from, in[channel], channel);
        targets[channel] = square_of(job.out, to, out[channel], channel);
        if (kTakesMeans && 2 * pair + 1 == width) {
          sources[channel].to_right = 0;
        }
      }
#pragma unroll 1
      for (int y = 2 * first; y < height; y += 2 * step) {
        const auto read = [&](int channel) {
          if (channel >= from.channel_count) {
            const int value = math::missing_sample(channel);
            return int4{value, value, value, value};
          }
          Square& at = sources[channel];
          const std::uint8_t* upper = at.upper;
          const std::uint8_t* lower = upper + (kTakesMeans && y + 1 == height ? 0 : at.to_below);
          at.upper += at.to_next;
          return int4{upper[0], upper[at.to_right], lower[0], lower[at.to_right]};
        };
        const int4 p = read(0);
        const int4 q = read(1);
        const int4 r = read(2);
#pragma unroll
        for (int channel = 0; channel < kColourChannels; ++channel) {
          int4 values = channel == 0 ? p : channel == 1 ? q : r;
          if (transforms) {
            values = {math::apply_matrix(matrix, channel, p.x, q.x, r.x),
                      math::apply_matrix(matrix, channel, p.y, q.y, r.y),
                      math::apply_matrix(matrix, channel, p.z, q.z, r.z),
                      math::apply_matrix(matrix, channel, p.w, q.w, r.w)};
          }
          if (channel < to.channel_count) {
            write(targets[channel], values, channel != 0 ? to : Sampling{}, takes_first);
          }
        }
        if (to.channel_count == 4) {
          write(targets[3], read(3), {}, false);
        }
      }
    });
  }

  static __device__ __forceinline__ void write(Square& at, int4 values, Sampling sampling,
                                               bool takes_first) {
    const auto [a, b, c, d] = values;
    std::uint8_t* upper = at.upper;
    std::uint8_t* lower = upper + at.to_below;
    at.upper += at.to_next;
    if (sampling.x_shift != 0 && sampling.y_shift != 0) {
      upper[0] = takes_first ? a : math::mean_sample(a, b, c, d);
    } else if (sampling.x_shift != 0) {
      upper[0] = math::mean_sample(a, b, a, b);
      lower[0] = math::mean_sample(c, d, c, d);
    } else if (sampling.y_shift != 0) {
      upper[0] = math::mean_sample(a, a, c, c);
      upper[at.to_right] = math::mean_sample(b, b, d, d);
    } else {
      upper[0] = a;
      upper[at.to_right] = b;
      lower[0] = c;
      lower[at.to_right] = d;
    }
  }
};

}  // namespace acl_shim::cuda
