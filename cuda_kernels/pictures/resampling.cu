// The kernel that resizes, crops, pastes and converts. A block loads what its tile needs, resizes
// and converts it in shared memory, and stores it. So any format moves in 16-byte accesses, once.

#include "core/math/pictures.h"
#include "cuda_kernels/pictures/launchers.h"
#include "cuda_kernels/pictures/staging.cuh"

namespace acl_shim::cuda {
namespace {

constexpr int kMaxHeight = TiledResample::kMaxHeight;

template <int kCapacity>
struct ResampleBatch {
  TiledResample jobs[kCapacity];
  ColourMatrix to_rgb;
  ColourMatrix to_yuv;
};

// For a row of the resized tile. All but the weight are offsets in shared memory.
struct alignas(16) RowStep {
  int first;
  int second;
  int weight;
  int out;
};

struct TileTables {
  int2 columns[2];  // The bytes of each input plane that the tile needs: the first, and how many.
  math::SamplePair rows[2][kMaxHeight];
  RowStep steps[2][kMaxHeight];
};

// One channel of a tile in shared memory, for a thread that has two columns of pixels.
struct ChannelColumn {
  int offset;
  int to_right;  // 0 if both pixels have one sample.
  int pitch;
  int y_shift;
};

class Tile {
 public:
  __device__ __forceinline__ Tile(const TiledResample& tiled, TileTables& tables,
                                  std::uint8_t* shared)
      : tiled_(tiled),
        job_(tiled.job),
        tables_(tables),
        shared_(shared),
        x_(blockIdx.x * tiled.width),
        y_(blockIdx.y * tiled.height),
        width_(min(int{tiled.width}, job_.out.width - x_)),
        height_(min(int{tiled.height}, job_.out.height - y_)) {}

  // The grid is that of the batch's largest picture.
  __device__ __forceinline__ bool is_empty() const { return width_ <= 0 || height_ <= 0; }

  // Two warps find each plane's rows, and one more its columns.
  __device__ __forceinline__ void find_sources() const {
    constexpr int kThreadsPerPlane = kPictureThreads / 2;
    const int index = threadIdx.x / kThreadsPerPlane;
    const int row = threadIdx.x % kThreadsPerPlane;
    if (index >= job_.in.plane_count) {
      return;
    }
    const ImagePlane& plane = job_.in.planes[index];
    if (row < rows_of(plane)) {
      tables_.rows[index][row] = math::source_rows(job_, index, (y_ >> plane.y_shift) + row);
    } else if (row == kMaxHeight) {
      const int begin = math::row_bytes(plane, x_);
      const int end = begin + math::row_bytes(plane, width_);
      int first = INT32_MAX;
      int last = 0;
#pragma unroll 1
      for (int i = 0; i < plane.period; ++i) {
        first = min(first, math::source_bytes(job_, index, begin + i).first);
        last = max(last, math::source_bytes(job_, index, end - 1 - i).second);
      }
      tables_.columns[index] = {first, last + 1 - first};
    }
  }

  __device__ __forceinline__ void load(int index) const {
    const ImagePlane& plane = job_.in.planes[index];
    const StagedRows in = input(index);
    const math::SamplePair* rows = tables_.rows[index];
    const int count = rows_of(plane);
    const int own = own_rows(job_, index);
    const int top = rows[0].first;
    const auto row_in = [&](int slot) {
      if (own == 0) {
        return top + slot;
      }
      const math::SamplePair& pair = rows[slot >> (own - 1)];
      return (slot & (own - 1)) == 0 ? pair.first : pair.weight != 0 ? pair.second : -1;
    };
    const int least = -tables_.columns[index].x;
    const int end = least + (math::subsampled(job_.in.height, plane.y_shift) - 1) * plane.pitch +
                    math::row_bytes(plane, job_.in.width);
    load_rows(in, own != 0 ? own * count : rows[count - 1].second + 1 - top, row_in, least, end,
              shared_);

    if (const int row = threadIdx.x; job_.resizes && row < count) {
      const math::SamplePair pair = rows[row];
      const int slot = own != 0 ? own * row : pair.first - top;
      const int2 out = job_.converts ? resized_rows(index) : output_rows(index);
      tables_.steps[index][row] = {in.offset(slot, pair.first),
                                   in.offset(slot + pair.second - pair.first, pair.second),
                                   pair.weight, out.x + row * out.y};
    }
  }

  // A thread keeps to a column of bytes. Several share one if the tile is narrow.
  __device__ __forceinline__ void resize(int index) const {
    const ImagePlane& plane = job_.in.planes[index];
    const unsigned bytes = math::row_bytes(plane, width_);
    const int count = rows_of(plane);
    const int sharers = max(1U, kPictureThreads / bytes);
    const std::uint8_t* in = shared_ - tables_.columns[index].x;
#pragma unroll 1
    for (unsigned item = threadIdx.x; item < bytes * sharers; item += kPictureThreads) {
      const unsigned byte = item % bytes;
      const math::SamplePair from =
          math::source_bytes(job_, index, math::row_bytes(plane, x_) + byte);
      const std::uint8_t* left = in + from.first;
      const std::uint8_t* right = in + from.second;
      std::uint8_t* out = shared_ + byte;
#pragma unroll 2
      for (int row = item / bytes; row < count; row += sharers) {
        const RowStep step = tables_.steps[index][row];
        out[step.out] = math::blend_columns(
            math::blend_rows(left[step.first], left[step.second], step.weight),
            math::blend_rows(right[step.first], right[step.second], step.weight), from.weight);
      }
    }
  }

  // A thread keeps to two columns of pixels, and takes two rows at a time.
  __device__ __forceinline__ void convert(const ColourMatrix& matrix) const {
    const int span = min(int{tiled_.width}, 2 * kPictureThreads);
    const int span_bits = __ffs(span) - 1;
#pragma unroll 1
    for (int x = 2 * threadIdx.x & (span - 1); x < width_; x += span) {
      ChannelColumn in[Surface::kChannels];
      ChannelColumn out[Surface::kChannels];
#pragma unroll
      for (int channel = 0; channel < Surface::kChannels; ++channel) {
        const int plane = job_.in.channels[channel].plane;
        in[channel] =
            column_of(job_.in, channel, job_.resizes ? resized_rows(plane) : input_rows(plane), x);
        out[channel] =
            column_of(job_.out, channel, output_rows(job_.out.channels[channel].plane), x);
      }
#pragma unroll 1
      for (int y = 2 * (2 * threadIdx.x >> span_bits); y < height_;
           y += 4 * kPictureThreads >> span_bits) {
        convert_square(matrix, in, out, y);
      }
    }
  }

  __device__ __forceinline__ void store(int index) const {
    const ImagePlane& plane = job_.out.planes[index];
    store_rows(output(index), y_ >> plane.y_shift, rows_of(plane), shared_);
  }

 private:
  __device__ __forceinline__ int rows_of(const ImagePlane& plane) const {
    return math::subsampled(height_, plane.y_shift);
  }

  __device__ __forceinline__ StagedRows input(int index) const {
    const ImagePlane& plane = job_.in.planes[index];
    const int2 columns = tables_.columns[index];
    return {plane.data + columns.x, plane.pitch, columns.y, tiled_.in[index]};
  }

  __device__ __forceinline__ StagedRows output(int index) const {
    const ImagePlane& plane = job_.out.planes[index];
    return {plane.data + math::row_bytes(plane, x_), plane.pitch, math::row_bytes(plane, width_),
            tiled_.out[index]};
  }

  // These three give the offset of a plane's first row in shared memory, and its pitch.
  __device__ __forceinline__ int2 input_rows(int index) const {
    return {input(index).offset(0, tables_.rows[index][0].first), tiled_.in[index].pitch};
  }

  __device__ __forceinline__ int2 resized_rows(int index) const {
    return {tiled_.resized[index].start, tiled_.resized[index].pitch};
  }

  __device__ __forceinline__ int2 output_rows(int index) const {
    return {output(index).offset(0, y_ >> job_.out.planes[index].y_shift), tiled_.out[index].pitch};
  }

  __device__ __forceinline__ ChannelColumn column_of(const Surface& surface, int channel, int2 rows,
                                                     int x) const {
    const ImageChannelLayout layout = surface.channels[channel];
    return {rows.x + (x >> layout.x_shift) * layout.step + layout.offset,
            layout.x_shift == 0 && x + 1 < width_ ? layout.step : 0, rows.y,
            surface.planes[layout.plane].y_shift};
  }

  // Past the picture's edge, the square has its last column or row twice.
  __device__ __forceinline__ void convert_square(const ColourMatrix& matrix,
                                                 const ChannelColumn* in, const ChannelColumn* out,
                                                 int y) const {
    const auto start = [&](const ChannelColumn& column) {
      return shared_ + (column.offset + (y >> column.y_shift) * column.pitch);
    };
    const auto to_below = [&](const ChannelColumn& column) {
      return column.y_shift == 0 && y + 1 < height_ ? column.pitch : 0;
    };
    const auto read = [&](int channel) {
      if (job_.in.channels[channel].step == 0) {
        const int value = math::missing_sample(channel);
        return int4{value, value, value, value};
      }
      const std::uint8_t* upper = start(in[channel]);
      const std::uint8_t* lower = upper + to_below(in[channel]);
      return int4{upper[0], upper[in[channel].to_right], lower[0], lower[in[channel].to_right]};
    };
    const auto write = [&](int channel, int4 square) {
      std::uint8_t* upper = start(out[channel]);
      std::uint8_t* lower = upper + to_below(out[channel]);
      const bool joins_columns = job_.out.channels[channel].x_shift != 0;
      const bool joins_rows = out[channel].y_shift != 0;
      const auto [a, b, c, d] = square;
      if (channel == 0 || (!joins_columns && !joins_rows)) {
        upper[0] = a;
        upper[out[channel].to_right] = b;
        lower[0] = c;
        lower[out[channel].to_right] = d;
      } else if (joins_columns && joins_rows) {
        upper[0] = math::takes_first_chroma(job_) ? a : math::mean_sample(a, b, c, d);
      } else if (joins_columns) {
        upper[0] = math::mean_sample(a, b, a, b);
        lower[0] = math::mean_sample(c, d, c, d);
      } else {
        upper[0] = math::mean_sample(a, a, c, c);
        upper[out[channel].to_right] = math::mean_sample(b, b, d, d);
      }
    };

    const int4 squares[kColourChannels] = {read(0), read(1), read(2)};
#pragma unroll
    for (int channel = 0; channel < kColourChannels; ++channel) {
      int4 square = squares[channel];
      if (job_.in.is_rgb != job_.out.is_rgb) {
        const auto& [p, q, r] = squares;
        square = {math::apply_matrix(matrix, channel, p.x, q.x, r.x),
                  math::apply_matrix(matrix, channel, p.y, q.y, r.y),
                  math::apply_matrix(matrix, channel, p.z, q.z, r.z),
                  math::apply_matrix(matrix, channel, p.w, q.w, r.w)};
      }
      if (job_.out.channels[channel].step != 0) {
        write(channel, square);
      }
    }
    if (job_.out.channels[3].step != 0) {
      write(3, read(3));
    }
  }

  const TiledResample& tiled_;
  const Resample& job_;
  TileTables& tables_;
  std::uint8_t* shared_;
  int x_;
  int y_;
  int width_;
  int height_;
};

template <int kCapacity>
__global__ void __launch_bounds__(kPictureThreads, 3)
    resample_kernel(const __grid_constant__ ResampleBatch<kCapacity> batch) {
  __shared__ TileTables tables;
  extern __shared__ uint4 picture_tile[];
  const TiledResample& tiled = batch.jobs[kCapacity == 1 ? 0 : blockIdx.z];
  const Resample& job = tiled.job;
  const Tile tile(tiled, tables, reinterpret_cast<std::uint8_t*>(picture_tile));
  if (tile.is_empty()) {
    return;
  }
  tile.find_sources();
  __syncthreads();
#pragma unroll 1
  for (int plane = 0; plane < job.in.plane_count; ++plane) {
    tile.load(plane);
  }
  __syncthreads();
  if (job.resizes) {
#pragma unroll 1
    for (int plane = 0; plane < job.in.plane_count; ++plane) {
      tile.resize(plane);
    }
    __syncthreads();
  }
  if (job.converts) {
    const ColourMatrix matrix = job.out.is_rgb ? batch.to_rgb : batch.to_yuv;
    tile.convert(matrix);
    __syncthreads();
  }
#pragma unroll 1
  for (int plane = 0; plane < job.out.plane_count; ++plane) {
    tile.store(plane);
  }
}

template <int kCapacity>
cudaError_t launch_batches(const Resampling& work, const LaunchTarget& target) {
  cudaError_t status = cudaSuccess;
  for (auto job = work.jobs.begin(); job != work.jobs.end() && status == cudaSuccess;) {
    ResampleBatch<kCapacity> batch{{}, work.to_rgb, work.to_yuv};
    dim3 grid(1, 1, 0);
    std::size_t shared_bytes = 0;
    for (; job != work.jobs.end() && grid.z < kCapacity; ++job) {
      const TiledResample& tiled = batch.jobs[grid.z++] = choose_tiles(*job);
      grid.x = std::max<unsigned>(grid.x, (job->out.width + tiled.width - 1) / tiled.width);
      grid.y = std::max<unsigned>(grid.y, (job->out.height + tiled.height - 1) / tiled.height);
      shared_bytes = std::max<std::size_t>(shared_bytes, tiled.shared_bytes);
    }
    status = launch_kernel<resample_kernel<kCapacity>>(target, grid,
                                                       {kPictureThreads, shared_bytes}, batch);
  }
  return status;
}

}  // namespace

cudaError_t launch_work(const Resampling& work, const LaunchTarget& target) {
  return work.jobs.size() == 1 ? launch_batches<1>(work, target)
                               : launch_batches<kJobsPerLaunch<TiledResample>>(work, target);
}

}  // namespace acl_shim::cuda
