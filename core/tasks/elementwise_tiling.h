// Cuts an elementwise task into two-dimensional tiles, for the loops of both devices.
#pragma once

#include <algorithm>
#include <cstdint>
#include <cstdlib>

#include "core/tasks/elementwise.h"

namespace acl_shim {

// A tile's columns run along dimension 0, and its rows along `row_dim`. Every other dimension, and
// the position of the tile in those two, makes up the grid of tiles.
struct Tiling {
  int row_dim;  // The task's rank, if that is 1.
  int log2_columns;
  int log2_rows;
  std::int64_t columns;  // Of the task, not of a tile.
  std::int64_t rows;

  // The tiles along a dimension of the task, and the elements from one to the next.
  std::int64_t grid_extent(const ElementwiseTask& task, int dim) const {
    return (task.shape[dim] + grid_step(dim) - 1) >> log2_step(dim);
  }
  std::int64_t grid_step(int dim) const { return std::int64_t{1} << log2_step(dim); }

  std::int64_t tile_count(const ElementwiseTask& task) const {
    std::int64_t count = 1;
    for (int dim = 0; dim < task.rank; ++dim) {
      count *= grid_extent(task, dim);
    }
    return count;
  }

 private:
  int log2_step(int dim) const { return dim == 0 ? log2_columns : dim == row_dim ? log2_rows : 0; }
};

constexpr int ceil_log2(std::int64_t value) {
  return value <= 1 ? 0 : 64 - __builtin_clzll(static_cast<std::uint64_t>(value - 1));
}

// True if the operand's elements lie closer together along `dim` than along `other_dim`.
inline bool is_denser_along(const ElementwiseOperand& operand, int dim, int other_dim) {
  return operand.strides[dim] != 0 &&
         std::abs(operand.strides[dim]) < std::abs(operand.strides[other_dim]);
}

// Tiles are square if an input is transposed, so that it and the output are both read in runs.
// Otherwise they are as wide as can be.
inline Tiling choose_tiling(const ElementwiseTask& task, int log2_elements) {
  int transposed_dim = 0;
  for (int i = 1; i < task.operand_count && transposed_dim == 0; ++i) {
    for (int dim = 1; dim < task.rank; ++dim) {
      if (is_denser_along(task.operands[i], dim, transposed_dim)) {
        transposed_dim = dim;
      }
    }
  }
  Tiling tiling{};
  tiling.row_dim = std::max(transposed_dim, 1);
  tiling.columns = task.shape[0];
  tiling.rows = task.rank > 1 ? task.shape[tiling.row_dim] : 1;
  const int widest = transposed_dim == 0 ? log2_elements : (log2_elements + 1) / 2;
  const int log2_columns = std::min(widest, ceil_log2(tiling.columns));
  tiling.log2_rows = std::min(log2_elements - log2_columns, ceil_log2(tiling.rows));
  tiling.log2_columns = log2_elements - tiling.log2_rows;
  return tiling;
}

}  // namespace acl_shim
