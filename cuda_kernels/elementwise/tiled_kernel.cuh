// The kernel for transposed, stepped and misaligned operands. A block reads a tile of each input
// into shared memory, in the order that suits that input, and then writes the output in its own.
#pragma once

#include <cstdint>
#include <utility>

#include "acl_shim/base/data_type.h"
#include "acl_shim/device/elementwise_tiling.h"
#include "cuda_kernels/elementwise/indexer.cuh"
#include "cuda_kernels/elementwise/policy.cuh"
#include "cuda_kernels/launch.h"

namespace acl_shim::cuda {

inline constexpr int kSectorBytes = 32;
inline constexpr int kWarpSize = 32;

// A move within a tile: in the operand's memory, and in the tile's copy in shared memory.
// The bytes count modulo 2^32, so that a place outside the task does not overflow.
struct TileStep {
  std::uint32_t bytes;
  int cells;

  __host__ __device__ __forceinline__ TileStep operator*(int count) const {
    return {bytes * count, cells * count};
  }

  __device__ __forceinline__ TileStep operator+(TileStep other) const {
    return {bytes + other.bytes, cells + other.cells};
  }
};

// How a block walks one operand's tile. The threads of a warp lie along a line: a row or a column,
// whichever is denser. Each thread then takes equal steps, along its line or across the lines.
struct TileWalk {
  bool lines_are_columns;
  bool steps_along;
  int log2_threads_per_line;
  int step_length;  // In elements or in lines.
  TileStep step;
  TileStep next_line;
  TileStep next_element;

  template <typename Tuning>
  static TileWalk of(const ElementwiseOperand& operand, const Tiling& tiling) {
    const TileStep down{static_cast<std::uint32_t>(operand.strides[tiling.row_dim]),
                        Tuning::shared_pitch(tiling.log2_columns)};
    const TileStep right{static_cast<std::uint32_t>(operand.strides[0]), 1};
    TileWalk walk{};
    walk.lines_are_columns = tiling.rows > 1 && is_denser_along(operand, tiling.row_dim, 0);
    walk.next_line = walk.lines_are_columns ? right : down;
    walk.next_element = walk.lines_are_columns ? down : right;

    // Only a thread that keeps to one line can make up for that line's misalignment.
    const int length = 1 << (walk.lines_are_columns ? tiling.log2_rows : tiling.log2_columns);
    const int threads_along = length / Tuning::kCellsPerThread;
    const bool is_misaligned =
        (reinterpret_cast<std::uintptr_t>(operand.data) | walk.next_line.bytes) % kSectorBytes != 0;
    walk.steps_along =
        threads_along >= kWarpSize ||
        (is_misaligned && threads_along * element_size(operand.type) >= kSectorBytes);
    walk.log2_threads_per_line = ceil_log2(walk.steps_along ? threads_along : length);
    walk.step_length = walk.steps_along ? threads_along : Tuning::kThreads / length;
    walk.step = (walk.steps_along ? walk.next_element : walk.next_line) * walk.step_length;
    return walk;
  }
};

// The kCount places that one thread visits in one operand's tile.
template <typename T, int kCount>
class TileCursor {
 public:
  __device__ __forceinline__ TileCursor(const TileWalk& walk, std::byte* data, std::uint32_t corner,
                                        int columns, int rows)
      : data_(data), step_(walk.step), step_length_(walk.step_length) {
    const int line = threadIdx.x >> walk.log2_threads_per_line;
    int element = threadIdx.x - (line << walk.log2_threads_per_line);
    start_ = TileStep{corner, 0} + walk.next_line * line;
    if (walk.steps_along) {
      element -= misalignment(reinterpret_cast<std::uintptr_t>(data) + start_.bytes,
                              walk.next_element.bytes);
    }
    start_ = start_ + walk.next_element * element;
    starts_before_line_ = element < 0;

    const int lines_left = (walk.lines_are_columns ? columns : rows) - line;
    const int length = walk.lines_are_columns ? rows : columns;
    if (walk.steps_along) {
      room_ = lines_left > 0 ? min(length, kCount * step_length_) - element : 0;
    } else {
      room_ = element < length ? lines_left : 0;
    }
  }

  __device__ __forceinline__ bool exists(int k) const { return steps(k) * step_length_ < room_; }

  __device__ __forceinline__ T& element(int k) const {
    return *reinterpret_cast<T*>(data_ + static_cast<std::int32_t>(place(k).bytes));
  }

  __device__ __forceinline__ int cell(int k) const { return place(k).cells; }

 private:
  // The elements between a line's first and the sector boundary behind it. The threads start that
  // far back, so that no two accesses share a sector.
  static __device__ __forceinline__ int misalignment(std::uint32_t address, std::int32_t stride) {
    constexpr int kPerSector = kSectorBytes / sizeof(T);
    const int position = address / sizeof(T) % kPerSector;
    if (stride == sizeof(T)) {
      return position;
    }
    return stride == -int{sizeof(T)} ? kPerSector - 1 - position : 0;
  }

  // Those that start before the line take its end instead.
  __device__ __forceinline__ int steps(int k) const {
    return k == 0 && starts_before_line_ ? kCount : k;
  }

  __device__ __forceinline__ TileStep place(int k) const { return start_ + step_ * steps(k); }

  std::byte* data_;
  TileStep start_;
  TileStep step_;
  int step_length_;
  int room_;
  bool starts_before_line_;
};

template <typename Function>
struct TiledLoop {
  using Tuning = Policy<Function>;
  static constexpr int kCount = Tuning::kCellsPerThread;

  struct Tile {
    typename Indexer<Tuning::kOperands>::Offsets offsets;
    int columns;  // From its corner to the task's edges.
    int rows;
  };

  Function function;
  Indexer<Tuning::kOperands> grid;  // Counts tiles: across, down, then the other dimensions.
  TileWalk walks[Tuning::kOperands];
  int log2_columns;
  int columns;
  int rows;

  __device__ __forceinline__ Tile locate() const {
    const int log2_rows = Tuning::kLog2TileSize - log2_columns;
    std::uint32_t index = blockIdx.x;
    const int across = grid.extent(0).split(index);
    const int down = grid.extent(1).split(index);
    return {grid.template offsets<1>({blockIdx.x})[0], columns - (across << log2_columns),
            rows - (down << log2_rows)};
  }

  template <typename T>
  __device__ __forceinline__ TileCursor<T, kCount> cursor(int operand, const Tile& tile) const {
    return {walks[operand], grid.template address<std::byte>(operand, 0),
            static_cast<std::uint32_t>(tile.offsets[operand]), tile.columns, tile.rows};
  }

  template <typename T, int kOperand>
  __device__ __forceinline__ const T* stage(const Tile& tile) const {
    __shared__ T cells[Tuning::kSharedCells];
    const auto input = cursor<T>(kOperand, tile);
    Array<T, kCount> values{};
#pragma unroll
    for (int k = 0; k < kCount; ++k) {
      if (input.exists(k)) {
        values[k] = input.element(k);
      }
    }
#pragma unroll
    for (int k = 0; k < kCount; ++k) {
      cells[input.cell(k)] = values[k];
    }
    return cells;
  }

  template <typename... Inputs>
  __device__ __forceinline__ void store(const Tile& tile, const Inputs*... inputs) const {
    __syncthreads();
    const auto output = cursor<typename Function::Output>(0, tile);
#pragma unroll 4
    for (int k = 0; k < kCount; ++k) {
      const auto result = function(inputs[output.cell(k)]...);
      if (output.exists(k)) {
        output.element(k) = result;
      }
    }
  }
};

template <typename Function, std::size_t... kInput>
__global__ void __launch_bounds__(Policy<Function>::kThreads, Policy<Function>::kMinBlocks)
    tiled_kernel(const TiledLoop<Function> loop) {
  const auto tile = loop.locate();
  loop.store(tile,
             loop.template stage<typename Function::template Input<kInput>, 1 + kInput>(tile)...);
}

// False if the two dimensions of a tile are so short that most threads would idle.
inline bool fits_tiled_kernel(const ElementwiseTask& task, const Tiling& tiling) {
  const std::int64_t tiles = tiling.tile_count(task);
  return tiles == 1 || tiles << (tiling.log2_columns + tiling.log2_rows) <= 4 * element_count(task);
}

template <typename Function, std::size_t... kInput>
cudaError_t launch_tiled_kernel(const ElementwiseTask& task, const LaunchTarget& target,
                                const Tiling& tiling, const Function& function,
                                std::index_sequence<kInput...>) {
  using Tuning = Policy<Function>;
  TiledLoop<Function> loop{function,
                           Indexer<Tuning::kOperands>(task),
                           {TileWalk::of<Tuning>(task.operands[0], tiling),
                            TileWalk::of<Tuning>(task.operands[1 + kInput], tiling)...},
                           tiling.log2_columns,
                           static_cast<int>(tiling.columns),
                           static_cast<int>(tiling.rows)};
  const auto append = [&](int dim) {
    const std::int64_t extent = dim < task.rank ? tiling.grid_extent(task, dim) : 1;
    loop.grid.append(task, dim, extent, tiling.grid_step(dim));
  };
  append(0);
  append(tiling.row_dim);
  for (int dim = 1; dim < task.rank; ++dim) {
    if (dim != tiling.row_dim) {
      append(dim);
    }
  }
  return launch_kernel(target, tiled_kernel<Function, kInput...>,
                       static_cast<unsigned>(tiling.tile_count(task)), Tuning::kThreads, loop);
}

}  // namespace acl_shim::cuda
