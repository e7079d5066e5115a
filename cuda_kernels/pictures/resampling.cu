// The kernel that resizes, crops, pastes and converts. A block loads what its tile needs, resizes
// and converts it in shared memory, and stores it. So any format moves in 16-byte accesses, once.

#include "core/math/pictures.h"
#include "cuda_kernels/pictures/launchers.h"
#include "cuda_kernels/pictures/staging.cuh"
#include "cuda_kernels/pictures/tile_conversion.cuh"

namespace acl_shim::cuda {
namespace {

constexpr int kMaxHeight = TiledResample::kMaxHeight;

template <int kCapacity>
struct ResampleBatch {
  TiledResample jobs[kCapacity];
  ColourMatrix to_rgb;
  ColourMatrix to_yuv;
};

// For a row of the resized tile. The rows are offsets in shared memory.
struct alignas(16) RowStep {
  int first;
  int second;
  math::Weights weights;
};

// What a block works out once, so that its loops have little to compute. Each array of two is by
// plane.
struct TileTables {
  RowSpans<2 * kMaxHeight + 2> in[2];
  RowSpans<kMaxHeight> out[2];
  NeededChunks needed[2];
  RowStep steps[2][kMaxHeight];
  SharedChannel sized[2];                     // The input's planes, at the output's size.
  int first_bytes[2];                         // Of the input's rows.
  SharedChannel sources[Surface::kChannels];  // For the conversion.
  SharedChannel targets[Surface::kChannels];
};

static_assert(sizeof(TileTables) + TiledResample::kMostSharedBytes <= 48 << 10);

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

  // A warp takes each plane, and a lane each row.
  __device__ __forceinline__ void fill_tables() const {
    static_assert(kTileThreads == 4 * kWarpSize && kMaxHeight <= kWarpSize);
    const int warp = threadIdx.x / kWarpSize;
    const int lane = threadIdx.x % kWarpSize;
    if (warp < job_.in.plane_count) {
      describe_input(warp, lane);
    } else if (warp >= 2 && warp - 2 < job_.out.plane_count) {
      describe_output(warp - 2, lane);
    }
  }

  __device__ __forceinline__ void find_needed_chunks(int index) const {
    const ImagePlane& plane = job_.in.planes[index];
    const StagedRows in = input(index);
    if (threadIdx.x < NeededChunks::kWords) {
      tables_.needed[index].words[threadIdx.x] = 0;
    }
    __syncthreads();
    const int origin = in.first_byte - in.misalignment(0) % kChunkBytes;
#pragma unroll 1
    for (int byte = threadIdx.x; byte < math::row_bytes(plane, width_); byte += kTileThreads) {
      const math::SamplePair from =
          math::source_bytes(job_, index, math::row_bytes(plane, x_) + byte);
      tables_.needed[index].add((from.first - origin) / kChunkBytes);
      tables_.needed[index].add((from.second - origin) / kChunkBytes);
    }
    __syncthreads();
  }

  // A thread keeps to a column of bytes.
  __device__ __forceinline__ void resize(int index) const {
    const ImagePlane& plane = job_.in.planes[index];
    const RowStep* steps = tables_.steps[index];
    const int count = rows_of(plane);
    const SharedChannel sized = tables_.sized[index];
    const std::uint8_t* in = shared_ - tables_.first_bytes[index];
    for_own_columns(math::row_bytes(plane, width_), [&](int byte, int first, int row_step) {
      const math::SamplePair from =
          math::source_bytes(job_, index, math::row_bytes(plane, x_) + byte);
      const std::uint8_t* left = in + from.first;
      const std::uint8_t* right = in + from.second;
      const math::Weights weights = math::weights_of(from);
      std::uint8_t* out = shared_ + (sized.offset + byte + first * sized.pitch);
#pragma unroll 4
      for (int row = first; row < count; row += row_step, out += row_step * sized.pitch) {
        const RowStep step = steps[row];
        *out = math::blend_columns(
            math::blend_rows(left[step.first], left[step.second], step.weights),
            math::blend_rows(right[step.first], right[step.second], step.weights), weights);
      }
    });
  }

  __device__ __forceinline__ void convert(const ColourMatrix& matrix) const {
    TileConversion{job_, matrix, tables_.sources, tables_.targets, shared_, width_, height_}.run();
  }

 private:
  // Whether the plane shrinks so much that whole sectors of a row may go unused. Its rows must all
  // start at one place in a chunk.
  __device__ __forceinline__ bool skips_chunks(int index) const {
    const ImagePlane& plane = job_.in.planes[index];
    return job_.x_ratios[index] * plane.period > kSectorBytes && plane.pitch % kChunkBytes == 0;
  }

  __device__ __forceinline__ int rows_of(const ImagePlane& plane) const {
    return math::subsampled(height_, plane.y_shift);
  }

  // Whole groups of bytes.
  __device__ __forceinline__ StagedRows input(int index) const {
    const ImagePlane& plane = job_.in.planes[index];
    const auto groups = [&](int channel) {
      const int shift = job_.in.channels[channel].x_shift;
      const int first = math::source_columns(job_, channel, x_ >> shift).first;
      const int last = math::source_columns(job_, channel, (x_ + width_ - 1) >> shift).second;
      return int2{first >> (plane.x_shift - shift), last >> (plane.x_shift - shift)};
    };
    int2 range = groups(index);
    if (index == 0 && plane.x_shift != 0) {
      const int2 chroma = groups(1);
      range = {min(range.x, chroma.x), max(range.y, chroma.y)};
    }
    return {plane.data, plane.pitch, range.x * plane.period, (range.y + 1 - range.x) * plane.period,
            tiled_.in[index]};
  }

  __device__ __forceinline__ StagedRows output(int index) const {
    const ImagePlane& plane = job_.out.planes[index];
    return {plane.data, plane.pitch, math::row_bytes(plane, x_), math::row_bytes(plane, width_),
            tiled_.out[index]};
  }

  __device__ __forceinline__ void describe_input(int index, int lane) const {
    const ImagePlane& plane = job_.in.planes[index];
    const StagedRows in = input(index);
    const int count = rows_of(plane);
    const int own = own_rows(job_, index);
    const int out_top = y_ >> plane.y_shift;
    const math::SamplePair pair = math::source_rows(job_, index, out_top + min(lane, count - 1));
    const int top = __shfl_sync(kWholeWarp, pair.first, 0);
    const int bottom = __shfl_sync(kWholeWarp, pair.second, kWarpSize - 1);
    const int first_slot = own != 0 ? own * lane : pair.first - top;
    const int slots = own != 0 ? own * count : bottom + 1 - top;

    const auto start = static_cast<int>(job_.in_memory - plane.data);
    auto& spans = tables_.in[index];
#pragma unroll 1
    for (int i = 0; i < (own != 0 ? own : (slots + kWarpSize - 1) / kWarpSize); ++i) {
      const int slot = own != 0 ? first_slot + i : lane + i * kWarpSize;
      const int row = own != 0 ? pair.first + i : top + slot;
      if (slot < slots) {
        spans.rows[slot] =
            own != 0 && row > pair.second
                ? RowSpan{}
                : in.span_to_load(slot, row, start, start + job_.in_memory_size, shared_);
      }
    }
    const SharedChannel sized = sized_rows(index, in, top);
    if (lane == 0) {
      tables_.sized[index] = sized;
      tables_.needed[index].is_all = !skips_chunks(index);
      spans.count = slots;
      spans.chunks_per_row = in.chunks_per_row();
      tables_.first_bytes[index] = in.first_byte;
    }

    tables_.steps[index][lane] = {in.offset(first_slot, pair.first),
                                  in.offset(first_slot + pair.second - pair.first, pair.second),
                                  math::weights_of(pair)};
    describe_channel(job_.in, index, lane, sized, tables_.sources);
  }

  // Where the plane is when it has the output's size.
  __device__ __forceinline__ SharedChannel sized_rows(int index, const StagedRows& in,
                                                      int top) const {
    if (!job_.resizes) {
      return {in.offset(0, top), in.shared.pitch};
    }
    if (job_.converts) {
      return {tiled_.resized[index].start, tiled_.resized[index].pitch};
    }
    return {output(index).offset(0, y_ >> job_.out.planes[index].y_shift), tiled_.out[index].pitch};
  }

  __device__ __forceinline__ void describe_output(int index, int lane) const {
    const ImagePlane& plane = job_.out.planes[index];
    const StagedRows out = output(index);
    const int top = y_ >> plane.y_shift;
    auto& spans = tables_.out[index];
    spans.rows[lane] = out.span_to_store(lane, top + lane);
    if (lane == 0) {
      spans.count = rows_of(plane);
      spans.chunks_per_row = out.chunks_per_row();
      spans.has_ragged_ends = (out.misalignment(0) | out.pitch | out.bytes) % kChunkBytes != 0;
    }
    describe_channel(job_.out, index, lane, {out.offset(0, top), out.shared.pitch},
                     tables_.targets);
  }

  static __device__ __forceinline__ void describe_channel(const Surface& surface, int plane,
                                                          int channel, SharedChannel rows,
                                                          SharedChannel* channels) {
    if (channel < Surface::kChannels && surface.channels[channel].plane == plane) {
      channels[channel] = {rows.offset + surface.channels[channel].offset, rows.pitch};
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
__global__ void __launch_bounds__(kTileThreads)
    resample_kernel(const __grid_constant__ ResampleBatch<kCapacity> batch) {
  __shared__ TileTables tables;
  extern __shared__ uint4 picture_tile[];
  auto* shared = reinterpret_cast<std::uint8_t*>(picture_tile);
  const TiledResample& tiled = batch.jobs[kCapacity == 1 ? 0 : blockIdx.z];
  const Resample& job = tiled.job;
  const Tile tile(tiled, tables, shared);
  if (tile.is_empty()) {
    return;
  }
  tile.fill_tables();
  __syncthreads();
#pragma unroll 1
  for (int plane = 0; plane < job.in.plane_count; ++plane) {
    if (!tables.needed[plane].is_all) {
      tile.find_needed_chunks(plane);
    }
    tables.in[plane].load(job.in.planes[plane].data, tables.needed[plane], shared);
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
    tables.out[plane].store(job.out.planes[plane].data, shared);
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
    status = launch_kernel<resample_kernel<kCapacity>>(target, grid, {kTileThreads, shared_bytes},
                                                       batch);
  }
  return status;
}

}  // namespace

cudaError_t launch_work(const Resampling& work, const LaunchTarget& target) {
  return work.jobs.size() == 1 ? launch_batches<1>(work, target)
                               : launch_batches<kJobsPerLaunch<TiledResample>>(work, target);
}

}  // namespace acl_shim::cuda
