// More than 2^32 elements, and offsets past 2^32. The simulated GPU runs only the first and last
// blocks of each launch, over sparse memory, so only the ends of the output are checked there.

#include <algorithm>
#include <cstdint>
#include <memory>
#include <vector>

#include "tests/ops/elementwise/harness.h"
#include "tests/support/buffers.h"

namespace acl_test {
namespace {

constexpr int64_t k2To32 = int64_t{1} << 32;
constexpr int64_t kSide = 1 << 16;

class ElementwiseLarge : public ElementwiseTest {
 protected:
  struct Free {
    void operator()(void* data) const { EXPECT_OK(aclrtFree(data)); }
  };
  using Memory = std::unique_ptr<void, Free>;

  ~ElementwiseLarge() override { gpusim::run_all_blocks(); }

  void SetUp() override {
#ifdef __SANITIZE_THREAD__
    GTEST_SKIP() << "the thread sanitizer needs several bytes of its own for each byte of these";
#endif
    size_t free = 0;
    size_t total = 0;
    MUST(aclrtGetMemInfo(ACL_HBM_MEM, &free, &total));
    if (free < 6 * (size_t{1} << 30)) {
      GTEST_SKIP() << "needs 6 GiB of device memory, and " << (free >> 20) << " MiB are free";
    }
    gpusim::run_only_blocks(2, 2);
  }

  // Unlike a DeviceBuffer, this touches no page.
  static Memory allocate(const View& view) {
    void* data = nullptr;
    MUST(aclrtMalloc(&data, view.storage_bytes(), ACL_MEM_MALLOC_HUGE_FIRST));
    return Memory(data);
  }

  // Runs of indices at both ends, and round each multiple of 2^30 where every block runs.
  static std::vector<int64_t> probes(int64_t count) {
    std::vector<int64_t> centres = {0, count};
    for (int64_t centre = k2To32 / 4; centre < count && !gpusim::active(); centre += k2To32 / 4) {
      centres.push_back(centre);
    }
    std::vector<int64_t> indices;
    for (const int64_t centre : centres) {
      for (int64_t i = std::max<int64_t>(centre - 40, 0); i < std::min(centre + 40, count); ++i) {
        indices.push_back(i);
      }
    }
    return indices;
  }

  // Gives the probed elements of the inputs random values, and checks those of the output.
  void check(const Operation& operation, void* output) {
    const View& out = operation.out;
    const View condition = operation.condition.value_or(View(ACL_BOOL, {}));
    const std::array views = {&condition, &operation.self, &operation.other, &out};
    const std::array inputs = {allocate(condition), allocate(operation.other),
                               operation.shares_self ? nullptr : allocate(operation.self)};
    const std::array data = {inputs[0].get(), operation.shares_self ? output : inputs[2].get(),
                             inputs[1].get(), output};
    const auto size = [&](size_t operand) { return reference::type_of(views[operand]->type).size; };
    const auto address = [&](size_t operand, int64_t index) {
      return static_cast<uint8_t*>(data[operand]) + views[operand]->locate(index, out.shape);
    };
    const auto read = [&](size_t operand, int64_t index) {
      reference::Element element{};
      download(element.data(), address(operand, index), size(operand));
      return element;
    };

    const std::vector<int64_t> indices = probes(out.count());
    for (const int64_t index : indices) {
      for (size_t operand = 0; operand < views.size(); ++operand) {
        reference::Element element = reference::random_element(views[operand]->type, random_);
        upload(address(operand, index), element.data(), size(operand));
      }
    }
    const aclDataType type = reference::promoted(operation.self.type, operation.other.type);
    std::vector<reference::Element> expected(indices.size());
    std::transform(indices.begin(), indices.end(), expected.begin(), [&](int64_t index) {
      return expected_element(operation, type, read(0, index).data(), read(1, index).data(),
                              read(2, index).data());
    });

    ASSERT_OK(queue(operation, data[0], data[1], data[2], data[3]));
    synchronize();
    for (size_t i = 0; i < indices.size(); ++i) {
      ASSERT_EQ(read(3, indices[i]), expected[i]) << "element " << indices[i] << " of " << out;
    }
  }
};

// The cases share one output, because mapping its pages is most of the cost.
TEST_F(ElementwiseLarge, MoreThan2To32Elements) {
  const View whole_packs(ACL_INT8, {kSide + 1, kSide});
  const View odd_rows(ACL_INT8, {kSide, kSide + 101});
  const View flat(ACL_INT8, {k2To32 + 1003});
  const Memory output = allocate(odd_rows);

  check(where({ACL_BOOL, {kSide}}, {ACL_INT8, {kSide + 1, 1}}, {ACL_INT8, {kSide}}, whole_packs),
        output.get());
  Operation in_place = add(flat, {ACL_INT8, {1}}, flat);
  in_place.shares_self = true;
  check(in_place, output.get());
  // The CPU device indexes these in the same way; the CUDA device has a kernel for each.
  if (on_cuda()) {
    check(add({ACL_INT8, {kSide, 1}}, {ACL_INT8, {kSide + 101}}, odd_rows), output.get());
    check(add({ACL_BOOL, {kSide + 1, 1}}, {ACL_INT8, {kSide}}, whole_packs), output.get());
  }
}

TEST_F(ElementwiseLarge, FewElementsFarApart) {
  const View dense(ACL_FLOAT, {5, 8});
  const View far = View(ACL_FLOAT, {5, k2To32 / 16 + 4}).slice(1, 0, 8);
  check(add(far, dense, dense), allocate(dense).get());
  check(add(far.flip(0), {ACL_FLOAT16, {8}}, dense), allocate(dense).get());
  check(where({ACL_BOOL, {8, 5}}, {ACL_FLOAT, {8, 5}}, {ACL_FLOAT, {5}}, far.transpose(0, 1)),
        allocate(far).get());
  // Columns that span more than 2^31 bytes, and are cut into tiles of the transposing kernel.
  const View square(ACL_FLOAT, {8, 8});
  const View far_columns = transposed(ACL_FLOAT, k2To32 / 32 + 4, 8).slice(0, 0, 8);
  check(add(square, far_columns, square), allocate(square).get());
  check(add(square, far_columns.flip(1), square), allocate(square).get());
}

}  // namespace
}  // namespace acl_test
