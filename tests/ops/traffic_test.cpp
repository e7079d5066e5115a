// The memory traffic and access widths of the kernels, as the simulated GPU counts them.

#include <cstdint>
#include <numeric>
#include <string>

#include "tests/ops/harness.h"

namespace acl_test {
namespace {

using reference::kTypes;
using reference::Type;
using reference::type_of;

constexpr std::array kOneTypePerWidth = {ACL_INT8, ACL_FLOAT16, ACL_FLOAT, ACL_INT64};

uint64_t total(const gpusim::CountByWidth& counts) {
  return std::accumulate(counts.begin(), counts.end(), uint64_t{0});
}

class ElementwiseTraffic : public ElementwiseTest {
 protected:
  void SetUp() override {
    if (!gpusim::active()) {
      GTEST_SKIP() << "only the simulated GPU counts memory traffic";
    }
  }

  // Bytes moved, over the floor: each operand once, as large as the output.
  double traffic(const Operation& operation) {
    gpusim::reset_counters();
    EXPECT_TRUE(matches_reference(operation));
    counters_ = gpusim::counters();
    EXPECT_EQ(counters_.kernel_launches, 1U);
    const size_t floor = operation.out.count() *
                         (type_of(operation.self.type).size + type_of(operation.other.type).size +
                          type_of(operation.out.type).size + (operation.condition ? 1 : 0));
    const uint64_t sectors = counters_.sectors_loaded + counters_.sectors_stored;
    const double ratio =
        static_cast<double>(sectors * gpusim::kSectorBytes) / static_cast<double>(floor);
    worst_ = std::max(worst_, ratio);
    RecordProperty("worst_traffic", std::to_string(worst_));
    return ratio;
  }

  void expect_near_floor(const View& self, const View& other, const View& out) {
    for (const Operation& operation : both(self, other, out)) {
      EXPECT_LE(traffic(operation), 1.05) << self << "\n" << other << "\n" << out;
    }
  }

  void expect_wide_stores() const {
    EXPECT_EQ(counters_.global_stores[16], total(counters_.global_stores));
  }

  gpusim::Counters counters_;
  double worst_ = 0;
};

TEST_F(ElementwiseTraffic, ContiguousOperandsMoveOnceInSixteenByteAccesses) {
  for (const Type& type : kTypes) {
    const View view(type.id, {4, 16, 256});
    const uint64_t packs = view.storage_bytes() / 16;
    for (const Operation& operation : both(view, view, view)) {
      SCOPED_TRACE(type.name);
      const double ratio = traffic(operation);
      EXPECT_GE(ratio, 1.0);
      EXPECT_LE(ratio, 1.02);
      expect_wide_stores();
      // The condition takes one access per 16 bytes of values.
      EXPECT_GE(counters_.global_loads[16], 2 * packs);
      EXPECT_EQ(total(counters_.global_loads), (operation.condition ? 3 : 2) * packs);
    }
  }
}

TEST_F(ElementwiseTraffic, TailCostsLittle) {
  for (const aclDataType type : kOneTypePerWidth) {
    const View view(type, {30011});
    for (const Operation& operation : both(view, view, view)) {
      EXPECT_LE(traffic(operation), 1.02) << view;
    }
  }
}

TEST_F(ElementwiseTraffic, BroadcastKeepsWideAccesses) {
  for (const aclDataType type : kOneTypePerWidth) {
    const View dense(type, {64, 256});
    for (const Shape& shape : {Shape{256}, Shape{64, 1}, Shape{}}) {
      expect_near_floor(dense, {type, shape}, dense);
      expect_wide_stores();
    }
  }
}

TEST_F(ElementwiseTraffic, AlignedSlicesKeepWideAccesses) {
  for (const aclDataType type : kOneTypePerWidth) {
    const View sliced = View(type, {64, 512}).slice(1, 128, 256);
    expect_near_floor(sliced, sliced, {type, {64, 256}});
    expect_wide_stores();
    expect_near_floor(sliced, sliced, sliced);
    expect_wide_stores();
  }
}

TEST_F(ElementwiseTraffic, MisalignedRows) {
  for (const aclDataType type : kOneTypePerWidth) {
    const View dense(type, {16, 1023});
    const View sliced = View(type, {16, 1024}).slice(1, 1, 1023);
    expect_near_floor(sliced, sliced, dense);
    expect_near_floor(dense, {type, {1023}}, dense);
    expect_near_floor(dense, sliced.flip(1), dense);
  }
}

TEST_F(ElementwiseTraffic, Transposed) {
  for (const aclDataType type : kOneTypePerWidth) {
    const View dense(type, {128, 192});
    const View transposed = View(type, {192, 128}).transpose(0, 1);
    expect_near_floor(dense, transposed, dense);
    expect_near_floor(transposed, transposed, dense);
    expect_near_floor(dense, dense, transposed);
    const View batch(type, {2, 64, 2, 64});
    expect_near_floor(batch, batch.transpose(1, 3), batch);
  }
}

TEST_F(ElementwiseTraffic, MixedTypesAreOneCoalescedPass) {
  const Shape shape = {64, 256};
  expect_near_floor({ACL_INT8, shape}, {ACL_FLOAT16, shape}, {ACL_DOUBLE, shape});
}

}  // namespace
}  // namespace acl_test
