// Operands that share a storage.

#include <cstdint>
#include <set>

#include "tests/ops/elementwise/harness.h"

namespace acl_test {
namespace {

Operation sharing_self(Operation operation) {
  operation.shares_self = true;
  return operation;
}

std::set<size_t> bytes_of(const View& view) {
  std::set<size_t> bytes;
  for (int64_t i = 0; i < view.count(); ++i) {
    for (size_t byte = 0; byte < reference::type_of(view.type).size; ++byte) {
      bytes.insert(view.locate(i, view.shape) + byte);
    }
  }
  return bytes;
}

class ElementwiseAliasing : public ElementwiseTest {
 protected:
  View random_view(aclDataType type) {
    View view(type, {2, 3, 2});
    for (size_t dim = 0; dim < view.shape.size(); ++dim) {
      view.strides[dim] = static_cast<int64_t>(random_() % 14);
      view = random_() % 4 == 0 ? view.flip(dim) : view;
    }
    view.offset += static_cast<int64_t>(random_() % 30);
    return view;
  }
};

TEST_F(ElementwiseAliasing, OutputMayBeAnInput) {
  for (const aclDataType type : {ACL_UINT8, ACL_BF16, ACL_FLOAT, ACL_INT64, ACL_COMPLEX128}) {
    const View dense(type, {90, 70});
    for (const View& out :
         {dense, transposed(type, 90, 70), View(type, {90, 150}).slice(1, 3, 70, 2).flip(0)}) {
      EXPECT_TRUE(matches_reference(sharing_self(add(out, dense, out))));
      EXPECT_TRUE(matches_reference(sharing_self(add(out, {ACL_BOOL, {70}}, out))));
      EXPECT_TRUE(matches_reference(sharing_self(where({ACL_BOOL, {90, 1}}, out, dense, out))));
      Operation doubled = sharing_self(add(out, out, out));
      doubled.shares_other = true;
      EXPECT_TRUE(matches_reference(doubled));
    }
  }
}

TEST_F(ElementwiseAliasing, OutputMayBeAnInputOfAnotherTypeOfItsWidth) {
  const Shape shape = {5000};
  EXPECT_TRUE(matches_reference(
      sharing_self(add({ACL_INT32, shape}, {ACL_FLOAT, shape}, {ACL_FLOAT, shape}))));
  Operation operation =
      where({ACL_BOOL, shape}, {ACL_INT8, shape}, {ACL_INT8, shape}, {ACL_INT8, shape});
  operation.shares_condition = true;
  EXPECT_TRUE(matches_reference(operation));
}

TEST_F(ElementwiseAliasing, InterleavedViewsAreApart) {
  const View whole(ACL_FLOAT, {100, 64});
  const View other(ACL_FLOAT, {32});
  EXPECT_TRUE(
      matches_reference(sharing_self(add(whole.slice(1, 0, 32), other, whole.slice(1, 32, 32)))));
  EXPECT_TRUE(matches_reference(
      sharing_self(add(whole.slice(1, 0, 32, 2), other, whole.slice(1, 1, 32, 2)))));
}

TEST_F(ElementwiseAliasing, PartialOverlapIsRefused) {
  const View square(ACL_FLOAT, {300, 300});
  const View left = square.slice(1, 0, 200);
  for (const auto& [self, out] :
       {std::pair(square.slice(0, 1, 300), square), std::pair(square.slice(1, 100, 200), left),
        std::pair(square.transpose(0, 1), square), std::pair(square.flip(1), square),
        std::pair(square.slice(0, 7, 1), square),
        std::pair(View(ACL_FLOAT16, {300, 300}), square)}) {
    EXPECT_TRUE(is_refused(sharing_self(add(self, out, out)), {"out partly overlaps self"}));
  }
}

TEST_F(ElementwiseAliasing, OutputThatOverlapsItselfIsRefused) {
  const View dense(ACL_FLOAT, {4, 6});
  EXPECT_TRUE(is_refused(add(dense, dense, dense.expand(0, 4)),
                         {"out overlaps itself", "shape [4, 6]", "strides [0, 1]"}));
  View windows = dense;
  windows.strides = {5, 1};
  EXPECT_TRUE(is_refused(add(dense, dense, windows), {"out overlaps itself", "strides [5, 1]"}));
}

TEST_F(ElementwiseAliasing, RefusalsAgreeWithCountingBytes) {
  std::array<int, 3> outcomes{};
  for (int i = 0; i < 600; ++i) {
    const View out = random_view(ACL_INT32);
    const View self = random_view(i % 2 == 0 ? ACL_INT32 : ACL_INT16);
    const Operation operation = sharing_self(add(self, {ACL_INT32, {1}}, out));
    std::set<size_t> written = bytes_of(out);
    std::set<size_t> read = bytes_of(self);
    if (written.size() < out.count() * sizeof(int32_t)) {
      ASSERT_TRUE(is_refused(operation, {"overlaps itself"}));
      ++outcomes[0];
    } else if (written.merge(read); !read.empty()) {
      ASSERT_TRUE(is_refused(operation, {"partly overlaps"}));
      ++outcomes[1];
    } else {
      ASSERT_TRUE(matches_reference(operation));
      ++outcomes[2];
    }
  }
  for (const int count : outcomes) {
    EXPECT_GT(count, 50);
  }
}

}  // namespace
}  // namespace acl_test
