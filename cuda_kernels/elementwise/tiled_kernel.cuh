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

// How a block walks one operand's tile: line by line, where lines are its rows or its columns.
struct TileWalk {
  bool by_columns;
  std::uint32_t log2_length;
  std::int32_t line_stride;  // In bytes.
  std::int32_t element_stride;
  // From one line, and from one element, to the next in the row-major tile.
  std::uint32_t line_cells;
  std::uint32_t element_cells;

  static TileWalk of(const ElementwiseOperand& operand, const Tiling& tiling) {
    const auto row_stride = static_cast<std::int32_t>(operand.strides[tiling.row_dim]);
    const auto column_stride = static_cast<std::int32_t>(operand.strides[0]);
    const std::uint32_t log2_rows = tiling.log2_rows;
    const std::uint32_t log2_columns = tiling.log2_columns;
    if (tiling.rows > 1 && is_denser_along(operand, tiling.row_dim, 0)) {
      return {true, log2_rows, column_stride, row_stride, 1, 1U << log2_columns};
    }
    return {false, log2_columns, row_stride, column_stride, 1U << log2_columns, 1};
  }
};

// One block's walk over one operand's tile.
template <typename T>
class TileCursor {
 public:
  struct Place {
    bool exists;
    T* address;
    std::uint32_t cell;
  };

  __device__ __forceinline__ TileCursor(const TileWalk& walk, std::byte* origin,
                                        std::uint32_t columns, std::uint32_t rows)
      : walk_(walk),
        origin_(origin),
        lines_(walk.by_columns ? columns : rows),
        length_(walk.by_columns ? rows : columns) {
    const auto start = static_cast<std::uint32_t>(reinterpret_cast<std::uintptr_t>(origin));
    const std::uint32_t first = start / sizeof(T);
    const std::uint32_t step = static_cast<std::uint32_t>(walk.line_stride) / sizeof(T);
    const bool forward = walk.element_stride >= 0;
    rotation_ = forward ? -first : first + 1;
    rotation_per_line_ = forward ? -step : step;
  }

  // Each line is rotated so that warps begin on sector boundaries, wherever the line begins.
  __device__ __forceinline__ Place at(std::uint32_t slot) const {
    const std::uint32_t line = slot >> walk_.log2_length;
    const std::uint32_t element =
        (slot + rotation_ + line * rotation_per_line_) & ((1U << walk_.log2_length) - 1);
    const auto offset =
        static_cast<std::int32_t>(line * walk_.line_stride + element * walk_.element_stride);
    return {line < lines_ && element < length_, reinterpret_cast<T*>(origin_ + offset),
            line * walk_.line_cells + element * walk_.element_cells};
  }

 private:
  TileWalk walk_;
  std::byte* origin_;
  std::uint32_t lines_;
  std::uint32_t length_;
  std::uint32_t rotation_;
  std::uint32_t rotation_per_line_;
};

// A tile in shared memory. Cells are swizzled, so that a column, like a row, falls in all banks.
template <typename T>
struct SharedTile {
  static constexpr std::uint32_t kPerBank = sizeof(T) < 4 ? 4 / sizeof(T) : 1;
  static constexpr std::uint32_t kLog2PerBank = ceil_log2(kPerBank);

  T* cells;
  std::uint32_t log2_columns;

  __device__ __forceinline__ T& operator[](std::uint32_t cell) const {
    const std::uint32_t shift = max(log2_columns - min(log2_columns, kLog2PerBank), 5U);
    return cells[cell ^ ((cell >> shift) & (31 * kPerBank))];
  }
};

template <typename Function>
struct TiledLoop {
  using Tuning = Policy<Function>;
  static constexpr int kPerThread = Tuning::kTileSize / Tuning::kThreads;

  struct Tile {
    typename Indexer<Tuning::kOperands>::Offsets offsets;
    std::uint32_t columns;  // Those that lie inside the task.
    std::uint32_t rows;
  };

  Function function;
  Indexer<Tuning::kOperands> grid;  // Counts tiles: across, down, then the other dimensions.
  TileWalk walks[Tuning::kOperands];
  std::uint32_t log2_columns;
  std::uint32_t columns;
  std::uint32_t rows;

  __device__ __forceinline__ Tile locate() const {
    const std::uint32_t log2_rows = Tuning::kLog2TileSize - log2_columns;
    std::uint32_t index = blockIdx.x;
    const std::uint32_t across = grid.extent(0).split(index);
    const std::uint32_t down = grid.extent(1).split(index);
    return {grid.template offsets<1>({blockIdx.x})[0], columns - (across << log2_columns),
            rows - (down << log2_rows)};
  }

  template <typename T>
  __device__ __forceinline__ TileCursor<T> cursor(int operand, const Tile& tile) const {
    return {walks[operand], grid.template address<std::byte>(operand, tile.offsets[operand]),
            tile.columns, tile.rows};
  }

  template <typename T, int kOperand>
  __device__ __forceinline__ SharedTile<T> stage(const Tile& tile) const {
    __shared__ T cells[Tuning::kTileSize];
    const SharedTile<T> shared{cells, log2_columns};
    const TileCursor<T> input = cursor<T>(kOperand, tile);
    Array<T, kPerThread> values{};
#pragma unroll
    for (int k = 0; k < kPerThread; ++k) {
      const auto place = input.at(k * Tuning::kThreads + threadIdx.x);
      if (place.exists) {
        values[k] = *place.address;
      }
    }
#pragma unroll
    for (int k = 0; k < kPerThread; ++k) {
      shared[input.at(k * Tuning::kThreads + threadIdx.x).cell] = values[k];
    }
    return shared;
  }

  template <typename... Staged>
  __device__ __forceinline__ void store(const Tile& tile, const Staged&... inputs) const {
    __syncthreads();
    const auto output = cursor<typename Function::Output>(0, tile);
#pragma unroll 2
    for (int k = 0; k < kPerThread; ++k) {
      const auto place = output.at(k * Tuning::kThreads + threadIdx.x);
      if (place.exists) {
        *place.address = function(inputs[place.cell]...);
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
  TiledLoop<Function> loop{
      function,
      Indexer<Tuning::kOperands>(task),
      {TileWalk::of(task.operands[0], tiling), TileWalk::of(task.operands[1 + kInput], tiling)...},
      static_cast<std::uint32_t>(tiling.log2_columns),
      static_cast<std::uint32_t>(tiling.columns),
      static_cast<std::uint32_t>(tiling.rows)};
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
