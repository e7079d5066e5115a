// More than 2^32 elements, and offsets past 2^32. The simulated GPU runs only the first and last
// blocks of each launch, over sparse memory, so only the ends of the output are checked there.

#include <algorithm>
#include <cstdint>
#include <memory>
#include <vector>

#include "tests/ops/harness.h"
#include "tests/support/buffers.h"

namespace acl_test {
namespace {

constexpr int64_t k2To32 = int64_t{1} << 32;
constexpr int64_t kSide = 1 << 16;

class ElementwiseLarge : public ElementwiseTest {
 protected:
  // Unlike a DeviceBuffer, this touches no page.
  using Memory = std::unique_ptr<void, aclError (*)(void*)>;

  ~ElementwiseLarge() override { gpusim::run_all_blocks(); }

  void SetUp() override {
    size_t free = 0;
    size_t total = 0;
    MUST(aclrtGetMemInfo(ACL_HBM_MEM, &free, &total));
    if (free < 6 * (size_t{1} << 30)) {
      GTEST_SKIP() << "needs 6 GiB of device memory, and " << (free >> 20) << " MiB are free";
    }
    gpusim::run_only_blocks(2, 2);
  }

  static Memory allocate(const View& view) {
    void* data = nullptr;
    MUST(aclrtMalloc(&data, view.storage_bytes(), ACL_MEM_MALLOC_HUGE_FIRST));
    return {data, aclrtFree};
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
  void check(const Operation& operation) {
    const View& out = operation.out;
    const View condition = operation.condition.value_or(View(ACL_BOOL, {}));
    const std::array views = {&condition, &operation.self, &operation.other, &out};
    const std::array memory = {allocate(condition), allocate(operation.self),
                               allocate(operation.other),
                               allocate(operation.shares_self ? condition : out)};
    const std::array data = {memory[0].get(), memory[1].get(), memory[2].get(),
                             memory[operation.shares_self ? 1 : 3].get()};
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
      ASSERT_EQ(read(3, indices[i]), expected[i]) << "element " << indices[i];
    }
  }
};

TEST_F(ElementwiseLarge, ContiguousInPlace) {
  const View all(ACL_INT8, {k2To32 + 1003});
  Operation operation = add(all, {ACL_INT8, {1}}, all);
  operation.shares_self = true;
  check(operation);
}

TEST_F(ElementwiseLarge, Broadcast) {
  check(where({ACL_BOOL, {kSide}}, {ACL_INT8, {kSide + 1, 1}}, {ACL_INT8, {kSide}},
              {ACL_INT8, {kSide + 1, kSide}}));
}

TEST_F(ElementwiseLarge, OddRows) {
  check(add({ACL_INT8, {kSide, 1}}, {ACL_INT8, {kSide + 101}}, {ACL_INT8, {kSide, kSide + 101}}));
}

TEST_F(ElementwiseLarge, MixedTypes) {
  check(add({ACL_BOOL, {kSide + 1, 1}}, {ACL_INT8, {kSide}}, {ACL_INT8, {kSide + 1, kSide}}));
}

TEST_F(ElementwiseLarge, FewElementsFarApart) {
  const View dense(ACL_FLOAT, {5, 8});
  const View far = View(ACL_FLOAT, {5, k2To32 / 16 + 4}).slice(1, 0, 8);
  check(add(far, dense, dense));
  check(add(far.flip(0), {ACL_FLOAT16, {8}}, dense));
  check(where({ACL_BOOL, {8, 5}}, {ACL_FLOAT, {8, 5}}, {ACL_FLOAT, {5}}, far.transpose(0, 1)));
}

}  // namespace
}  // namespace acl_test
