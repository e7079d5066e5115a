// Shapes, strides, offsets and broadcasting.

#include <algorithm>
#include <cstdint>
#include <numeric>
#include <vector>

#include "tests/ops/elementwise/harness.h"

namespace acl_test {
namespace {

using reference::kTypes;
using reference::Type;

class ElementwiseLayouts : public ElementwiseTest {
 protected:
  void check_both(const View& self, const View& other, const View& out) {
    for (const Operation& operation : both(self, other, out)) {
      EXPECT_TRUE(matches_reference(operation));
    }
  }

  int64_t below(size_t bound) { return static_cast<int64_t>(random_() % bound); }

  // Up to 8 dimensions, of which two may be long.
  Shape random_shape() {
    Shape shape(below(9), 1);
    int64_t count = 1;
    for (size_t dim = shape.size(); dim-- > 0;) {
      const int64_t extent = below(3) == 0 ? 16 * (1 + below(5)) - below(2) : 1 + below(4);
      shape[dim] = count * extent <= 6000 ? extent : 1;
      count *= shape[dim];
    }
    return shape;
  }

  // Permuted, padded, stepped and flipped, each now and then.
  View random_view(aclDataType type, const Shape& shape) {
    View view(type, shape);
    if (below(3) == 0) {
      return view;
    }
    std::vector<size_t> order(shape.size());
    std::iota(order.rbegin(), order.rend(), 0);
    if (below(2) == 0) {
      std::shuffle(order.begin(), order.end(), random_);
    }
    int64_t stride = below(6) == 0 ? 2 : 1;
    for (const size_t dim : order) {
      view.strides[dim] = stride;
      stride *= shape[dim];
      stride += below(4) == 0 ? 16 - below(2) : 0;
      if (below(8) == 0) {
        view = view.flip(dim);
      }
    }
    view.offset += below(3) == 0 ? below(20) : 0;
    return view;
  }

  // Broadcast by a missing dimension, by an extent of 1 and by a stride of 0.
  View random_input(aclDataType type, Shape shape) {
    if (below(4) == 0 && shape.size() > 1) {
      shape.erase(shape.begin(), shape.begin() + below(shape.size()));
    }
    for (int64_t& extent : shape) {
      extent = below(5) == 0 ? 1 : extent;
    }
    View view = random_view(type, shape);
    for (size_t dim = 0; dim < shape.size(); ++dim) {
      view = below(10) == 0 ? view.expand(dim, shape[dim]) : view;
    }
    return view;
  }

  Operation random_operation(aclDataType a, aclDataType b) {
    const Shape shape = random_shape();
    Operation operation = add(random_view(a, shape), random_input(b, shape),
                              random_view(reference::promoted(a, b), shape));
    if (below(2) == 0) {
      std::swap(operation.self, operation.other);
    }
    if (below(2) == 0) {
      operation.condition = random_input(below(2) == 0 ? ACL_BOOL : ACL_UINT8, shape);
    }
    return operation;
  }
};

TEST_F(ElementwiseLayouts, EveryTailLength) {
  for (const Type& type : kTypes) {
    const auto pack = static_cast<int64_t>(16 / type.size);
    // Around one 16-byte access, one per thread of a block, and one block.
    for (const int64_t packs : {1, 256, 512}) {
      for (const int64_t count : {packs * pack - 1, packs * pack, packs * pack + pack - 1}) {
        const View view(type.id, {std::max<int64_t>(count, 1)});
        check_both(view, view, view);
      }
    }
  }
  for (int64_t count = 1; count <= 33; ++count) {
    const View bytes(ACL_UINT8, {count});
    check_both(bytes, View(ACL_UINT8, {40}).slice(0, 30, 1), bytes);
  }
}

TEST_F(ElementwiseLayouts, EachOperandMayBeMisaligned) {
  for (const aclDataType type : kOneTypePerWidth) {
    const View aligned(type, {4200});
    for (const int64_t offset : {1, 6}) {
      const View shifted = aligned.slice(0, offset, 4200);
      check_both(shifted, aligned, aligned);
      check_both(aligned, shifted, aligned);
      check_both(aligned, aligned, shifted);
      EXPECT_TRUE(matches_reference(
          where(View(ACL_BOOL, {4200}).slice(0, offset, 4200), aligned, aligned, aligned)));
    }
  }
}

TEST_F(ElementwiseLayouts, CommonViews) {
  for (const aclDataType type : kOneTypePerWidth) {
    for (const int64_t columns : {3, 80, 131}) {
      const int64_t rows = 67;
      const View dense(type, {rows, columns});
      const View wide(type, {rows, 2 * columns});
      for (const View& view :
           {View(type, {columns, rows}).transpose(0, 1), wide.slice(1, columns, columns),
            wide.slice(1, 1, columns, 2), dense.flip(0), dense.flip(1)}) {
        check_both(dense, view, dense);
        check_both(dense, dense, view);
      }
      for (const Shape& shape : {Shape{columns}, Shape{rows, 1}, Shape{}}) {
        check_both(dense, {type, shape}, dense);
      }
      check_both({type, {rows, 1}}, {type, {columns}}, dense);
    }
  }
}

TEST_F(ElementwiseLayouts, MisalignedRowsOfEveryTileWidth) {
  for (const aclDataType type : kOneTypePerWidth) {
    for (int64_t width = 2; width <= 4096; width *= 2) {
      const int64_t rows = 4096 / width + 1;
      const View full = View(type, {rows, width + 3}).slice(1, 1, width);
      const View ragged = full.slice(1, 1, width - 1);
      check_both(full, full.flip(1), full);
      check_both(ragged, View(type, {width - 1, rows}).transpose(0, 1), ragged);
    }
  }
}

TEST_F(ElementwiseLayouts, EightDimensionsThatDoNotMerge) {
  for (const aclDataType type : kOneTypePerWidth) {
    for (const int64_t inner : {3, 16}) {
      const View out(type, {2, 3, 2, 2, 3, 2, 2, inner});
      check_both({type, {2, 1, 2, 1, 3, 1, 2, 1}}, {type, {3, 1, 2, 1, 2, 1, inner}}, out);
    }
  }
}

TEST_F(ElementwiseLayouts, BatchesOfTransposes) {
  for (const aclDataType type : kOneTypePerWidth) {
    const View out(type, {2, 60, 2, 62});
    check_both(out, View(type, {2, 62, 2, 60}).transpose(1, 3), out);
    check_both(View(type, {62, 60, 2, 2}).transpose(0, 3),
               View(type, {2, 62, 2, 60}).transpose(1, 3), out);
  }
}

TEST_F(ElementwiseLayouts, EnoughForSeveralThreads) {
  const View out(ACL_DOUBLE, {300, 301});
  check_both(out, out, out);
  check_both(View(ACL_FLOAT, {301, 300}).transpose(0, 1), {ACL_INT16, {301}}, out);
}

TEST_F(ElementwiseLayouts, RandomViewsOfOneType) {
  for (int i = 0; i < 450; ++i) {
    const aclDataType type = kTypes[i % kTypes.size()].id;
    ASSERT_TRUE(matches_reference(random_operation(type, type))) << "case " << i;
  }
}

TEST_F(ElementwiseLayouts, RandomViewsOfMixedTypes) {
  for (int i = 0; i < 200; ++i) {
    const aclDataType a = kTypes[below(kTypes.size())].id;
    const aclDataType b = kTypes[below(kTypes.size())].id;
    if (reference::promoted(a, b) != ACL_DT_UNDEFINED) {
      ASSERT_TRUE(matches_reference(random_operation(a, b))) << "case " << i;
    }
  }
}

TEST_F(ElementwiseLayouts, StrideOfADimensionOfOneIsIgnored) {
  View view(ACL_FLOAT, {5, 1, 8});
  view.strides[1] = INT64_MAX;
  check_both(view, view, view);
}

TEST_F(ElementwiseLayouts, EmptyTensorsLaunchNothing) {
  gpusim::reset_counters();
  const View empty(ACL_FLOAT, {3, 0, 2});
  check_both(empty, empty, empty);
  check_both(empty, {ACL_FLOAT, {1, 2}}, empty);
  EXPECT_OK(queue(add(empty, empty, empty), nullptr, nullptr, nullptr, nullptr));
  synchronize();
  EXPECT_EQ(gpusim::counters().kernel_launches, 0U);
}

TEST_F(ElementwiseLayouts, ShapesMustBroadcastToTheOutput) {
  const auto floats = [](const Shape& shape) { return View(ACL_FLOAT, shape); };
  EXPECT_TRUE(is_refused(add(floats({4, 2}), floats({3}), floats({4, 2})),
                         {"self has shape [4, 2]", "other has shape [3]", "broadcast"}));
  EXPECT_TRUE(is_refused(where({ACL_BOOL, {5}}, floats({1}), floats({0}), floats({5})),
                         {"condition has shape [5]", "other has shape [0]"}));
  for (const Shape& out : {Shape{2, 4}, Shape{8}, Shape{1, 4, 2}, Shape{4, 1}, Shape{0, 2}}) {
    EXPECT_TRUE(is_refused(add(floats({4, 1}), floats({2}), floats(out)),
                           {"out has shape", "expected [4, 2]"}));
  }
  EXPECT_TRUE(is_refused(add(floats({1}), floats({1}), floats({3})), {"[3]", "expected [1]"}));
}

}  // namespace
}  // namespace acl_test
