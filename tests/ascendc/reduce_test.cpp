#include <cmath>

#include "tests/ascendc/operands.h"

namespace acl_test {
namespace {

class ReducingCalls : public CallTest, public testing::WithParamInterface<aclDataType> {
 protected:
  // Small integers, whose sums are exact in any order.
  ReducingCalls() {
    for (int i = 0; i < 2048; ++i) {
      set(kA, type_, i, i * 7919 % 201 - 97);
    }
  }

  const aclDataType type_ = GetParam();
  const int size_ = static_cast<int>(aclDataTypeSize(type_));
  const aclDataType index_type_ = size_ == 2 ? ACL_UINT16 : ACL_UINT32;
};

constexpr int kReducedCounts[] = {1, 2, 16, 17, 255, 256, 257, 2048};

TEST_P(ReducingCalls, SumRoundsOnce) {
  for (const int count : kReducedCounts) {
    run(VectorCall::kReduceSum, type_, {.count = count});
    Number sum = 0;
    for (int i = 0; i < count; ++i) {
      sum += get(kA, type_, i);
    }
    EXPECT_EQ(get(kOut, type_, 1), round_to_type(sum, type_)) << count;
    EXPECT_TRUE(unchanged(kA) && unchanged(kOut, 2 * size_));
  }
}

TEST_P(ReducingCalls, ExtremesGiveTheFirstPosition) {
  for (const int sign : {1, -1}) {
    for (const int count : kReducedCounts) {
      const VectorCall call = sign > 0 ? VectorCall::kReduceMax : VectorCall::kReduceMin;
      int best = 0;
      for (int i = 0; i < count; ++i) {
        best = sign * get(kA, type_, i) > sign * get(kA, type_, best) ? i : best;
      }
      run(call, type_, {.count = count, .mode = 0});
      EXPECT_EQ(get(kOut, type_, 1), get(kA, type_, best));
      EXPECT_TRUE(unchanged(kOut, 2 * size_));
      run(call, type_, {.count = count, .mode = 1});
      EXPECT_EQ(get(kOut, index_type_, 2), best);
    }
  }
}

INSTANTIATE_TEST_SUITE_P(Types, ReducingCalls,
                         testing::Values(ACL_FLOAT, ACL_FLOAT16, ACL_BF16, ACL_INT32));

using FloatReducingCalls = ReducingCalls;

TEST_P(FloatReducingCalls, TheFirstNanIsTheExtreme) {
  set(kA, type_, 700, NAN);
  set(kA, type_, 1030, NAN);
  for (const VectorCall call : {VectorCall::kReduceMax, VectorCall::kReduceMin}) {
    run(call, type_, {.count = 2000, .mode = 1});
    EXPECT_TRUE(std::isnan(get(kOut, type_, 1)));
    EXPECT_EQ(get(kOut, index_type_, 2), 700);
  }
}

TEST_P(FloatReducingCalls, CumSumRunsAlongRowsOrDownColumns) {
  constexpr int kRows = 5;
  constexpr int kColumns = 304;
  for (const bool along_rows : {false, true}) {
    run(along_rows ? VectorCall::kCumSumOfRows : VectorCall::kCumSumOfColumns, type_,
        {.extra = {kRows, kColumns}});
    std::vector<Number> sums(kColumns);
    for (int i = 0; i < kRows * kColumns; ++i) {
      Number& sum = sums[along_rows ? i / kColumns : i % kColumns];
      sum += get(kA, type_, i);
      ASSERT_EQ(get(kOut, type_, i), round_to_type(sum, type_)) << i;
    }
    // Only the default configuration asks for the last row.
    EXPECT_TRUE(unchanged(kB, along_rows ? kColumns * size_ : 0));
  }
  for (int i = 0; i < kColumns; ++i) {
    ASSERT_EQ(get(kB, type_, i), get(kOut, type_, (kRows - 1) * kColumns + i));
  }
}

INSTANTIATE_TEST_SUITE_P(Types, FloatReducingCalls, testing::Values(ACL_FLOAT, ACL_FLOAT16));

}  // namespace
}  // namespace acl_test
