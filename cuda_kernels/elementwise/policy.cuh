// The tile shapes of the tuned kernels.
#pragma once

#include <algorithm>
#include <cstddef>
#include <utility>

#include "core/tasks/elementwise_tiling.h"

namespace acl_shim::cuda {

template <typename Function, typename Inputs = typename Function::InputIndices>
struct Policy;

template <typename Function, std::size_t... kInput>
struct Policy<Function, std::index_sequence<kInput...>> {
  static constexpr int kOperands = 1 + sizeof...(kInput);
  static constexpr int kWidest = std::max(
      {sizeof(typename Function::Output), sizeof(typename Function::template Input<kInput>)...});

  static constexpr int kThreads = 256;
  // Allows 64 registers. Left to aim for 32, ptxas waits for one load before it issues the next.
  static constexpr int kMinBlocks = 4;

  // The vector kernel. A pack is 16 bytes of the widest operand. A mask beside it takes a narrower
  // access, because 16 bytes of mask would spread a warp's wide accesses apart.
  static constexpr int kPackSize = 16 / kWidest;
  // At least 64 bytes of loads per thread: an H100 needs some 48 KB in flight per multiprocessor.
  static constexpr int kPacksPerThread = sizeof...(kInput) < 2 ? 4 : 2;

  // The transposing kernel. Four lines make a 32-bit word of even the narrowest elements.
  static constexpr int kLinesPerThread = 4;
  static constexpr int kLog2PackedTileSize = ceil_log2(kThreads * kLinesPerThread * kPackSize);
  // Allows 80 registers, of which each input takes up to 16 for its loads alone.
  static constexpr int kMinTransposingBlocks = 3;

  // The tiled kernel. Both sides of a square tile are at least a warp long.
  static constexpr int kLog2TileSize = kWidest <= 2 ? 12 : kWidest == 4 ? 11 : 10;
  static constexpr int kCellsPerThread = (1 << kLog2TileSize) / kThreads;

  // Rows of 8 cells or more are padded by a bank, so that a column, like a row, meets all banks.
  static constexpr int kPadding = std::max(4 / kWidest, 1);
  static constexpr int kSharedCells = (8 + kPadding) << (kLog2TileSize - 3);
  static constexpr int shared_pitch(int log2_columns) {
    return (1 << log2_columns) + (log2_columns >= 3 ? kPadding : 0);
  }
};

}  // namespace acl_shim::cuda
