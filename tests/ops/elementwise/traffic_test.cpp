// The memory traffic and access widths of the kernels, as the simulated GPU counts them.

#include <algorithm>
#include <cstdint>
#include <numeric>
#include <string>
#include <tuple>

#include "tests/ops/elementwise/harness.h"

namespace acl_test {
namespace {

using reference::kTypes;
using reference::Type;
using reference::type_of;

constexpr std::array kWidths = {ACL_INT8, ACL_FLOAT16, ACL_FLOAT, ACL_INT64};
constexpr uint64_t kWarpSize = 32;

uint64_t total(const gpusim::CountByWidth& counts) {
  return std::accumulate(counts.begin(), counts.end(), uint64_t{0});
}

// Each operand once, as large as the output.
double floor_bytes(const Operation& operation) {
  return static_cast<double>(operation.out.count() *
                             (type_of(operation.self.type).size +
                              type_of(operation.other.type).size +
                              type_of(operation.out.type).size + (operation.condition ? 1 : 0)));
}

class ElementwiseTraffic : public ElementwiseTest {
 protected:
  void SetUp() override {
    if (!gpusim::active()) {
      GTEST_SKIP() << "only the simulated GPU counts memory traffic";
    }
  }

  // Bytes moved, over the floor.
  double traffic(const Operation& operation) {
    gpusim::reset_counters();
    EXPECT_TRUE(matches_reference(operation));
    counters_ = gpusim::counters();
    EXPECT_EQ(counters_.kernel_launches, 1U);
    const uint64_t sectors = counters_.sectors_loaded + counters_.sectors_stored;
    const double ratio =
        static_cast<double>(sectors * gpusim::kSectorBytes) / floor_bytes(operation);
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

  // The condition takes one access per 16 bytes of values.
  void expect_packs(const Operation& operation) const {
    const uint64_t packs = operation.out.count() * type_of(operation.out.type).size / 16;
    expect_wide_stores();
    EXPECT_GE(counters_.global_loads[16], 2 * packs);
    EXPECT_EQ(total(counters_.global_loads), (operation.condition ? 3 : 2) * packs);
  }

  // The bound is on PTX instructions per thread, over the bytes moved.
  void expect_instructions(const std::string& layout, const View& other, const View& out,
                           double bound) {
    double worst = 0;
    for (const Operation& operation : both(out, other, out)) {
      traffic(operation);
      worst = std::max(
          worst, static_cast<double>(counters_.instructions * kWarpSize) / floor_bytes(operation));
    }
    EXPECT_LE(worst, bound) << other;
    RecordProperty(layout + "_" + type_of(out.type).name, std::to_string(worst));
  }

  gpusim::Counters counters_;
  double worst_ = 0;
};

TEST_F(ElementwiseTraffic, ContiguousOperandsMoveOnceInSixteenByteAccesses) {
  for (const Type& type : kTypes) {
    const View view(type.id, {4, 16, 256});
    for (const Operation& operation : both(view, view, view)) {
      SCOPED_TRACE(type.name);
      const double ratio = traffic(operation);
      EXPECT_GE(ratio, 1.0);
      EXPECT_LE(ratio, 1.02);
      expect_packs(operation);
    }
  }
}

TEST_F(ElementwiseTraffic, TailCostsLittle) {
  for (const aclDataType type : kWidths) {
    const View view(type, {30011});
    for (const Operation& operation : both(view, view, view)) {
      EXPECT_LE(traffic(operation), 1.02) << view;
    }
  }
}

TEST_F(ElementwiseTraffic, BroadcastKeepsWideAccesses) {
  for (const aclDataType type : kWidths) {
    const View dense(type, {64, 256});
    for (const Shape& shape : {Shape{256}, Shape{64, 1}, Shape{}}) {
      expect_near_floor(dense, {type, shape}, dense);
      expect_wide_stores();
    }
  }
}

TEST_F(ElementwiseTraffic, AlignedSlicesKeepWideAccesses) {
  for (const aclDataType type : kWidths) {
    const View sliced = View(type, {64, 512}).slice(1, 128, 256);
    expect_near_floor(sliced, sliced, {type, {64, 256}});
    expect_wide_stores();
    expect_near_floor(sliced, sliced, sliced);
    expect_wide_stores();
  }
}

TEST_F(ElementwiseTraffic, MisalignedRows) {
  for (const aclDataType type : kWidths) {
    const View dense(type, {16, 1023});
    const View sliced = View(type, {16, 1024}).slice(1, 1, 1023);
    expect_near_floor(sliced, sliced, dense);
    expect_near_floor(dense, {type, {1023}}, dense);
    expect_near_floor(dense, sliced.flip(1), dense);
  }
}

TEST_F(ElementwiseTraffic, TransposedKeepsWideAccesses) {
  for (const aclDataType type : kWidths) {
    const auto expect_wide = [&](const View& self, const View& other, const View& out) {
      for (const Operation& operation : both(self, other, out)) {
        SCOPED_TRACE(testing::Message() << other << "\n" << out);
        EXPECT_EQ(traffic(operation), 1.0);
        expect_packs(operation);
      }
    };
    const View dense(type, {160, 96});
    const View other = transposed(type, 160, 96);
    expect_wide(dense, other, dense);
    expect_wide(other, other, dense);
    expect_wide(dense, dense, other);
    const View batch(type, {2, 64, 2, 64});
    expect_wide(batch, batch.transpose(1, 3), batch);
    const View narrow(type, {1024, 16});
    expect_wide(narrow, transposed(type, 1024, 16), narrow);
  }
}

TEST_F(ElementwiseTraffic, TransposedWithShortColumns) {
  for (const aclDataType type : kWidths) {
    const View dense(type, {16, 1024});
    expect_near_floor(dense, transposed(type, 16, 1024), dense);
  }
}

// An H100 issues about 8 thread instructions in the time that its memory moves one byte. PTX is
// not SASS, so these bounds only keep the kernels from growing unnoticed.
TEST_F(ElementwiseTraffic, InstructionsPerByte) {
  for (const auto& [type, if_transposed, if_misaligned] :
       {std::tuple{ACL_INT8, 6.0, 17.0}, std::tuple{ACL_FLOAT16, 4.5, 10.0},
        std::tuple{ACL_FLOAT, 3.7, 7.0}, std::tuple{ACL_INT64, 3.3, 5.5}}) {
    const View dense(type, {128, 128});
    const View flat(type, {16384});
    expect_instructions("contiguous", dense, dense, 2.5);
    expect_instructions("transposed", transposed(type, 128, 128), dense, if_transposed);
    expect_instructions("misaligned", flat.slice(0, 1, 16384), flat, if_misaligned);
  }
}

TEST_F(ElementwiseTraffic, MixedTypesAreOneCoalescedPass) {
  const Shape shape = {64, 256};
  expect_near_floor({ACL_INT8, shape}, {ACL_FLOAT16, shape}, {ACL_DOUBLE, shape});
}

}  // namespace
}  // namespace acl_test
