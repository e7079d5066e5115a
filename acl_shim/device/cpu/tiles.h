// Cuts a matrix product into tiles of the result, which threads share. The cuts depend only on the
// sizes, so the bits of the result do not depend on the threads.
#pragma once

#include <algorithm>
#include <cstdint>

#include "acl_shim/device/cpu/blocks.h"
#include "acl_shim/device/cpu/workers.h"
#include "core/tasks/strided_shape.h"

namespace acl_shim::cpu {

struct Range {
  std::int64_t first;
  std::int64_t size;
};

struct Extents {
  std::int64_t m;
  std::int64_t n;
  std::int64_t k;
};

struct ResultTile {
  std::int64_t batch;
  Range rows;
  Range columns;
};

inline Extents block_extents(Extents whole, std::int64_t batches, bool b_has_columns) {
  constexpr std::int64_t kEnoughTiles = 16;
  // Few rows use each element of b only a few times, so its block should stay in the nearest cache.
  Extents most = b_has_columns ? Extents{kFewRows, 8, 1024} : Extents{kFewRows, 1024, 16};
  if (whole.m > kFewRows) {
    // The rows are shared evenly, in the groups of six that a product takes at once.
    const std::int64_t down = divide_up(whole.m, 256);
    most = {divide_up(whole.m, down * 6) * 6, 256, 512};
    while (most.n > 64 && batches * down * divide_up(whole.n, most.n) < kEnoughTiles) {
      most.n /= 2;
    }
  }
  return {std::min(whole.m, most.m), std::min(whole.n, most.n), std::min(whole.k, most.k)};
}

// `product` has a(), b(), start() and finish(). Sums stay in C until the last of those.
template <typename C, typename Product>
void run_tiles(const Product& product, std::int64_t batches, Extents whole, bool b_has_columns,
               C alpha) {
  const Extents block = block_extents(whole, batches, b_has_columns);
  const std::int64_t across = divide_up(whole.n, block.n);
  const std::int64_t down = divide_up(whole.m, block.m);
  const auto range = [](std::int64_t index, std::int64_t size, std::int64_t end) {
    return Range{index * size, std::min(size, end - index * size)};
  };
  const auto work = [&](std::int64_t begin, std::int64_t end) {
    const WorkArray<C> a(block.m * block.k);
    const WorkArray<C> b(block.k * block.n);
    const WorkArray<C> sums(block.m * block.n);
    for (std::int64_t index = begin; index < end; ++index) {
      const ResultTile tile{index / across / down, range(index / across % down, block.m, whole.m),
                            range(index % across, block.n, whole.n)};
      product.start(tile, sums.data());
      for (std::int64_t step = 0; step * block.k < whole.k; ++step) {
        const Range inner = range(step, block.k, whole.k);
        dense_math<C>().add_product(product.a(tile, inner, a.data()),
                                    product.b(tile, inner, b.data()), alpha, sums.data(),
                                    tile.columns.size);
      }
      product.finish(tile, sums.data());
    }
  };
  parallel_for(batches * down * across, grain_for((block.m / 8 + 1) * block.n * whole.k), work);
}

}  // namespace acl_shim::cpu
