// Views and the arena, against their definitions, on seeded random cases.

#include <gtest/gtest.h>

#include <random>

#include "acl_shim/ops/arena.h"
#include "acl_shim/ops/views.h"

namespace acl_shim::ops {
namespace {

std::vector<std::int64_t> offsets_in_order(const Tensor& tensor) {
  std::vector<std::int64_t> offsets(tensor.element_count);
  for (std::int64_t i = 0; i < tensor.element_count; ++i) {
    for (std::int64_t dim = tensor.rank - 1, rest = i; dim >= 0; rest /= tensor.shape[dim--]) {
      offsets[i] += rest % tensor.shape[dim] * tensor.strides[dim];
    }
  }
  return offsets;
}

TEST(Layout, AViewInAnotherShapeHasTheSameElementsInOrder) {
  std::mt19937 random(1);  // NOLINT(cert-msc32-c,cert-msc51-cpp)
  const auto shape_of_24 = [&] {
    Dims shape = {1, 1, 1, 1};
    for (const int factor : {2, 2, 2, 3}) {
      shape[static_cast<int>(random() % 4)] *= factor;
    }
    return shape;
  };
  int strided_views = 0;
  for (int i = 0; i < 3000; ++i) {
    const auto any_dim = [&] { return static_cast<int>(random() % 4); };
    Tensor source = as_dense({.type = ACL_FLOAT}, shape_of_24());
    source = transpose(source, any_dim(), 3);
    source.strides[any_dim()] *= static_cast<std::int64_t>(random() % 4) - 1;
    if (const std::optional<Tensor> reshaped = view(source, shape_of_24())) {
      ASSERT_EQ(offsets_in_order(*reshaped), offsets_in_order(source)) << i;
      strided_views += is_dense(source) ? 0 : 1;
    }
  }
  EXPECT_GT(strided_views, 300);
}

TEST(Layout, BlocksInUseTogetherLieApartInTheArena) {
  std::mt19937 random(2);  // NOLINT(cert-msc32-c,cert-msc51-cpp)
  std::vector<ArenaBlock> blocks;
  blocks.reserve(6000);
  for (std::size_t step = 0; step < 6000; ++step) {  // More than are packed.
    blocks.push_back({1 + random() % 4000, step, step + random() % 8});
  }
  const std::size_t size = place_in_arena(blocks);
  EXPECT_LT(size, 3 * 8 * 4096);
  for (auto a = blocks.begin(); a != blocks.end(); ++a) {
    ASSERT_LE(a->offset + a->size, size);
    for (auto b = a + 1; b != blocks.end() && b->first <= a->last; ++b) {
      ASSERT_TRUE(a->offset + a->size <= b->offset || b->offset + b->size <= a->offset) << a->first;
    }
  }
}

}  // namespace
}  // namespace acl_shim::ops
