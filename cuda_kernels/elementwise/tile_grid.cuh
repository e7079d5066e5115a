// Gives each block one two-dimensional tile of a task.
#pragma once

#include <cstddef>
#include <cstdint>

#include "core/tasks/elementwise_tiling.h"
#include "cuda_kernels/elementwise/indexer.cuh"

namespace acl_shim::cuda {

template <int kOperands>
class TileGrid {
 public:
  struct Tile {
    typename Indexer<kOperands>::Offsets offsets;  // Of its corner.
    int columns;                                   // From its corner to the task's edges.
    int rows;
  };

  TileGrid(const ElementwiseTask& task, const Tiling& tiling)
      : tiles_(task),
        log2_columns_(tiling.log2_columns),
        log2_rows_(tiling.log2_rows),
        columns_(static_cast<int>(tiling.columns)),
        rows_(static_cast<int>(tiling.rows)) {
    const auto append = [&](int dim) {
      const std::int64_t extent = dim < task.rank ? tiling.grid_extent(task, dim) : 1;
      tiles_.append(task, dim, extent, tiling.grid_step(dim));
    };
    append(0);
    append(tiling.row_dim);
    for (int dim = 1; dim < task.rank; ++dim) {
      if (dim != tiling.row_dim) {
        append(dim);
      }
    }
  }

  __device__ __forceinline__ Tile locate() const {
    std::uint32_t index = blockIdx.x;
    const int across = tiles_.extent(0).split(index);
    const int down = tiles_.extent(1).split(index);
    return {tiles_.template offsets<1>({blockIdx.x})[0], columns_ - (across << log2_columns_),
            rows_ - (down << log2_rows_)};
  }

  __device__ __forceinline__ std::byte* data(int operand) const {
    return tiles_.template address<std::byte>(operand, 0);
  }

  __device__ __forceinline__ int log2_columns() const { return log2_columns_; }
  __device__ __forceinline__ int log2_rows() const { return log2_rows_; }

 private:
  Indexer<kOperands> tiles_;  // Across, down, then the other dimensions.
  int log2_columns_;
  int log2_rows_;
  int columns_;
  int rows_;
};

// False if the two dimensions of a tile are so short that most threads would idle.
inline bool fills_tiles(const ElementwiseTask& task, const Tiling& tiling) {
  const std::int64_t tiles = tiling.tile_count(task);
  return tiles == 1 || tiles << (tiling.log2_columns + tiling.log2_rows) <= 4 * element_count(task);
}

}  // namespace acl_shim::cuda
