// The kernel for operands that do not lie in aligned packs. A block reads a tile of each input
// into shared memory, in the order that suits that input, and then writes the output in its own.
#pragma once

#include <cstdint>
#include <utility>

#include "core/tasks/elementwise_tiling.h"
#include "core/types/data_type.h"
#include "cuda_kernels/elementwise/indexer.cuh"
#include "cuda_kernels/elementwise/policy.cuh"
#include "cuda_kernels/elementwise/tile_grid.cuh"
#include "cuda_kernels/launch.h"

namespace acl_shim::cuda {

// A move within a tile: in the operand's memory, and in the tile's copy in shared memory.
// The bytes count modulo 2^32, so that a place outside the task does not overflow.
struct TileStep {
  std::uint32_t bytes;
  int cells;

  TileStep operator*(int count) const { return {bytes * count, cells * count}; }
};

// How a block walks one operand's tile. The threads of a warp lie along a line: a row or a column,
// whichever is denser. Each thread then takes equal steps, along its line or across the lines.
struct TileWalk {
  bool lines_are_columns;
  bool steps_along;
  int log2_threads_per_line;
  int log2_step_length;  // In elements or in lines.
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
    const int step_length = walk.steps_along ? threads_along : Tuning::kThreads / length;
    walk.log2_step_length = ceil_log2(step_length);
    walk.step = (walk.steps_along ? walk.next_element : walk.next_line) * step_length;
    return walk;
  }
};

// The kCount places that one thread visits in one operand's tile.
template <typename T, int kCount>
class TileCursor {
 public:
  __device__ __forceinline__ TileCursor(const TileWalk& walk, std::byte* data, std::uint32_t corner,
                                        int columns, int rows)
      : step_(walk.step) {
    const int line = threadIdx.x >> walk.log2_threads_per_line;
    int element = threadIdx.x - (line << walk.log2_threads_per_line);
    start_ = data + static_cast<std::int32_t>(corner + walk.next_line.bytes * line);
    if (walk.steps_along) {
      element -= misalignment(reinterpret_cast<std::uintptr_t>(start_), walk.next_element.bytes);
    }
    start_ = advance(start_, walk.next_element, element);
    start_cell_ = walk.next_line.cells * line + walk.next_element.cells * element;
    starts_before_line_ = element < 0;

    const int lines_left = (walk.lines_are_columns ? columns : rows) - line;
    const int length = walk.lines_are_columns ? rows : columns;
    int room = element < length ? lines_left : 0;
    if (walk.steps_along) {
      room = lines_left > 0 ? min(length, kCount << walk.log2_step_length) - element : 0;
    }
    last_step_ = (room - 1) >> walk.log2_step_length;
  }

  __device__ __forceinline__ bool exists(int k) const { return steps(k) <= last_step_; }

  __device__ __forceinline__ T& element(int k) const {
    return *reinterpret_cast<T*>(advance(start_, step_, steps(k)));
  }

  __device__ __forceinline__ int cell(int k) const { return start_cell_ + step_.cells * steps(k); }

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

  // One widening multiply-add.
  static __device__ __forceinline__ std::byte* advance(std::byte* from, TileStep step, int count) {
    return from + std::int64_t{static_cast<std::int32_t>(step.bytes)} * count;
  }

  std::byte* start_;
  int start_cell_;
  TileStep step_;
  int last_step_;
  bool starts_before_line_;
};

template <typename Function>
struct TiledLoop {
  using Tuning = Policy<Function>;
  static constexpr int kCount = Tuning::kCellsPerThread;

  using Tile = typename TileGrid<Tuning::kOperands>::Tile;

  Function function;
  TileGrid<Tuning::kOperands> grid;
  TileWalk walks[Tuning::kOperands];

  template <typename T>
  __device__ __forceinline__ TileCursor<T, kCount> cursor(int operand, const Tile& tile) const {
    return {walks[operand], grid.data(operand), static_cast<std::uint32_t>(tile.offsets[operand]),
            tile.columns, tile.rows};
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
#pragma unroll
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
  const auto tile = loop.grid.locate();
  loop.store(tile,
             loop.template stage<typename Function::template Input<kInput>, 1 + kInput>(tile)...);
}

template <typename Function, std::size_t... kInput>
cudaError_t launch_tiled_kernel(const ElementwiseTask& task, const LaunchTarget& target,
                                const Tiling& tiling, const Function& function,
                                std::index_sequence<kInput...>) {
  using Tuning = Policy<Function>;
  const TiledLoop<Function> loop{function,
                                 {task, tiling},
                                 {TileWalk::of<Tuning>(task.operands[0], tiling),
                                  TileWalk::of<Tuning>(task.operands[1 + kInput], tiling)...}};
  return launch_kernel<tiled_kernel<Function, kInput...>>(
      target, static_cast<unsigned>(tiling.tile_count(task)), Tuning::kThreads, loop);
}

}  // namespace acl_shim::cuda
