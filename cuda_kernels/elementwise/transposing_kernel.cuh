// The kernel for tiles in which the output lies in aligned packs along the rows, and each input
// does so along the rows or down the columns.
//
// Of a transposed input, a thread loads one pack from each of four adjacent columns. It regroups
// them in registers into pieces of rows, and hands those on through shared memory. The other inputs
// stay in registers.
#pragma once

#include <algorithm>
#include <cstdint>
#include <utility>

#include "cuda_kernels/elementwise/pack.cuh"
#include "cuda_kernels/elementwise/policy.cuh"
#include "cuda_kernels/elementwise/tile_grid.cuh"
#include "cuda_kernels/launch.h"

namespace acl_shim::cuda {

// How an operand lies in a tile. A line is a row, or a column if the operand is transposed.
struct PackLayout {
  bool is_transposed;
  // In bytes, modulo 2^32, so that a place outside the task does not overflow.
  std::uint32_t next_element;
  std::uint32_t next_line;

  static PackLayout of(const ElementwiseTask& task, int index, int row_dim, int pack_size) {
    const ElementwiseOperand& operand = task.operands[index];
    const auto right = static_cast<std::uint32_t>(operand.strides[0]);
    const auto down = static_cast<std::uint32_t>(operand.strides[row_dim]);
    return lies_in_packs(task, operand, 0, pack_size) ? PackLayout{false, right, down}
                                                      : PackLayout{true, down, right};
  }

  __device__ __forceinline__ bool is_broadcast() const { return next_element == 0; }
};

// A thread's packs: one from each of several lines. Adjacent threads lie along a line.
struct PackPlaces {
  int element;
  int first_line;
  int line_step;
  int lines_left;  // From first_line to the task's edge; 0 if `element` is past the other edge.

  __device__ __forceinline__ int line(int k) const { return first_line + k * line_step; }
  __device__ __forceinline__ bool exists(int k) const { return k * line_step < lines_left; }
};

template <typename Function>
struct TransposingLoop {
  using Tuning = Policy<Function>;
  using Output = typename Function::Output;
  using Tile = typename TileGrid<Tuning::kOperands>::Tile;
  static constexpr int kSize = Tuning::kPackSize;
  static constexpr int kLines = Tuning::kLinesPerThread;
  // The elements that a thread has of one row, or a pack if that is less.
  static constexpr int kPiece = std::min(kLines, kSize);

  Function function;
  TileGrid<Tuning::kOperands> grid;
  PackLayout layouts[Tuning::kOperands];

  __device__ __forceinline__ PackPlaces places(const Tile& tile, bool is_transposed) const {
    const int log2_threads =
        (is_transposed ? grid.log2_rows() : grid.log2_columns()) - kLog2<kSize>;
    const int group = threadIdx.x >> log2_threads;
    const int element = (threadIdx.x - (group << log2_threads)) * kSize;
    if (is_transposed) {
      return {element, group * kLines, 1, element < tile.rows ? tile.columns - group * kLines : 0};
    }
    return {element, group, Tuning::kThreads >> log2_threads,
            element < tile.columns ? tile.rows - group : 0};
  }

  __device__ __forceinline__ std::byte* address(int operand, const Tile& tile, const PackPlaces& at,
                                                int k) const {
    const PackLayout& layout = layouts[operand];
    return grid.data(operand) +
           static_cast<std::int32_t>(tile.offsets[operand] + at.element * layout.next_element +
                                     at.line(k) * layout.next_line);
  }

  // Shared memory holds a tile by rows. The threads along a column write a band of kSize rows
  // apart, which would be all in one bank. So each band permutes the eight 16-byte parts of every
  // 128 bytes in its own way. With fewer than eight bands, the permutations lie further apart.
  template <typename T, int kOperand>
  __device__ __forceinline__ std::byte* cell(int row, int column) const {
    __shared__ uint4 cells[(sizeof(T) << Tuning::kLog2PackedTileSize) / sizeof(uint4)];
    const int log2_band_bytes = max(grid.log2_columns() + kLog2<kSize * sizeof(T)>, 7);
    const int log2_spacing = max(7 - (grid.log2_rows() - kLog2<kSize>), 4);
    const std::uint32_t offset = ((row << grid.log2_columns()) + column) * sizeof(T);
    return reinterpret_cast<std::byte*>(cells) +
           (offset ^ ((offset >> log2_band_bytes << log2_spacing) & 0x70));
  }

  template <typename T>
  __device__ __forceinline__ Packs<T, kSize, kLines> load(int operand, const Tile& tile) const {
    const PackPlaces at = places(tile, layouts[operand].is_transposed);
    return Packs<T, kSize, kLines>::load(
        layouts[operand].is_broadcast(), [&](int k) { return address(operand, tile, at, k); },
        [&](int k) { return at.exists(k); });
  }

  template <int kOperand, typename T>
  __device__ __forceinline__ void hand_on(const Tile& tile, Packs<T, kSize, kLines>& input) const {
    if (layouts[kOperand].is_broadcast()) {
      input.spread();
    }
    if (layouts[kOperand].is_transposed) {
      const PackPlaces at = places(tile, true);
#pragma unroll
      for (int i = 0; i < kSize; ++i) {
#pragma unroll
        for (int k = 0; k < kLines; k += kPiece) {
          *reinterpret_cast<Pack<T, kPiece>*>(cell<T, kOperand>(at.element + i, at.line(k))) =
              Pack<T, kPiece>::of([&](int j) { return input[k + j][i]; });
        }
      }
    }
  }

  template <int kOperand, typename T>
  __device__ __forceinline__ void take(const PackPlaces& at, Packs<T, kSize, kLines>& input) const {
    if (layouts[kOperand].is_transposed) {
#pragma unroll
      for (int k = 0; k < kLines; ++k) {
        input[k] = *reinterpret_cast<Pack<T, kSize>*>(cell<T, kOperand>(at.line(k), at.element));
      }
    }
  }

  template <std::size_t... kInput, typename... Loaded>
  __device__ __forceinline__ void store(const Tile& tile, Loaded... inputs) const {
    (hand_on<1 + kInput>(tile, inputs), ...);
    __syncthreads();
    const PackPlaces at = places(tile, false);
    (take<1 + kInput>(at, inputs), ...);
#pragma unroll
    for (int k = 0; k < kLines; ++k) {
      if (at.exists(k)) {
        *reinterpret_cast<Pack<Output, kSize>*>(address(0, tile, at, k)) =
            Pack<Output, kSize>::of([&](int i) { return function(inputs[k][i]...); });
      }
    }
  }
};

template <typename Function, std::size_t... kInput>
__global__ void __launch_bounds__(Policy<Function>::kThreads,
                                  Policy<Function>::kMinTransposingBlocks)
    transposing_kernel(const TransposingLoop<Function> loop) {
  const auto tile = loop.grid.locate();
  loop.template store<kInput...>(
      tile, loop.template load<typename Function::template Input<kInput>>(1 + kInput, tile)...);
}

template <typename Tuning>
bool fits_transposing_kernel(const ElementwiseTask& task, const Tiling& tiling) {
  constexpr int kSize = Tuning::kPackSize;
  bool fits = tiling.columns % kSize == 0 && tiling.rows % kSize == 0 &&
              1 << std::min(tiling.log2_columns, tiling.log2_rows) >= Tuning::kLinesPerThread &&
              lies_in_packs(task, task.operands[0], 0, kSize) && fills_tiles(task, tiling);
  for (int i = 1; fits && i < task.operand_count; ++i) {
    const ElementwiseOperand& input = task.operands[i];
    // A warp skips columns, so it would leave part of a sector unused beside a shorter one.
    fits = lies_in_packs(task, input, 0, kSize) ||
           (lies_in_packs(task, input, tiling.row_dim, kSize) &&
            element_size(input.type) << tiling.log2_rows >= kSectorBytes);
  }
  return fits;
}

template <typename Function, std::size_t... kInput>
cudaError_t launch_transposing_kernel(const ElementwiseTask& task, const LaunchTarget& target,
                                      const Tiling& tiling, const Function& function,
                                      std::index_sequence<kInput...>) {
  using Tuning = Policy<Function>;
  const auto layout = [&](int i) {
    return PackLayout::of(task, i, tiling.row_dim, Tuning::kPackSize);
  };
  const TransposingLoop<Function> loop{
      function, {task, tiling}, {layout(0), layout(1 + kInput)...}};
  return launch_kernel<transposing_kernel<Function, kInput...>>(
      target, static_cast<unsigned>(tiling.tile_count(task)), Tuning::kThreads, loop);
}

}  // namespace acl_shim::cuda
