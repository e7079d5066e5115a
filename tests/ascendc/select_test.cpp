// The calls that compare, choose and gather.
#include <array>
#include <cmath>

#include "tests/ascendc/operands.h"

namespace acl_test {
namespace {

class ChoosingCalls : public CallTest, public testing::WithParamInterface<aclDataType> {
 protected:
  static constexpr int kCount = 1001;

  ChoosingCalls() {
    fill(kA, type_, -50, 50);
    fill(kB, type_, -50, 50);
    fill(kOut, type_, 100, 200);
  }

  bool bit(Operand operand, int index) const {
    return (memory_[operand * kOperandBytes + index / 8] >> index % 8 & 1) != 0;
  }

  const aclDataType type_ = GetParam();
  const int size_ = static_cast<int>(aclDataTypeSize(type_));
};

TEST_P(ChoosingCalls, CompareWritesABitForEachElement) {
  for (int i = 0; i < kCount; i += 3) {
    set(kA, type_, i, i % 5 == 0 ? NAN : 7);
    set(kB, type_, i, 7);
  }
  for (const VectorCall call : {VectorCall::kCompare, VectorCall::kCompareScalar}) {
    for (int mode = 0; mode < 6; ++mode) {
      run(call, type_, {.count = kCount, .scalar = 7, .mode = mode});
      EXPECT_TRUE(unchanged(kOut, kCount / 8 + 1));
      for (int i = 0; i < kCount; ++i) {
        const Number a = get(kA, type_, i);
        const Number b = call == VectorCall::kCompare ? get(kB, type_, i) : 7;
        const bool results[] = {(a < b), (a > b), a == b, a <= b, a >= b, a != b};
        ASSERT_EQ(bit(kOut, i), results[mode]) << "mode " << mode << ", element " << i;
      }
    }
  }
}

TEST_P(ChoosingCalls, SelectTakesTheFirstSourceForAOne) {
  for (const int mode : {0, 1, 2}) {
    fill(kOut, type_, 100, 200);
    run(mode == 1 ? VectorCall::kSelectScalar : VectorCall::kSelect, type_,
        {.count = kCount, .scalar = -99, .mode = mode});
    EXPECT_TRUE(unchanged(kOut, kCount * size_));
    for (int i = 0; i < kCount; ++i) {
      const Number second = mode == 1 ? -99 : before(kOut, type_, i);
      ASSERT_EQ(get(kOut, type_, i),
                bit(kB, mode == 0 ? i % (256 / size_) : i) ? get(kA, type_, i) : second);
    }
  }
}

TEST_P(ChoosingCalls, GatherCountsBytes) {
  for (int i = 0; i < kCount; ++i) {
    set(kB, ACL_UINT32, i, i * 37 % 2000 * size_);
  }
  run(VectorCall::kGather, type_, {.count = kCount, .extra = {5 * size_}});
  EXPECT_TRUE(unchanged(kOut, kCount * size_));
  for (int i = 0; i < kCount; ++i) {
    ASSERT_EQ(get(kOut, type_, i), get(kA, type_, 5 + i * 37 % 2000));
  }
}

TEST_P(ChoosingCalls, GatherMaskKeepsItsPattern) {
  // Of each four elements, the first is the lowest bit.
  const int patterns[] = {0, 0b0101, 0b1010, 0b0001, 0b0010, 0b0100, 0b1000, 0b1111};
  const int in_block = 32 / size_;
  for (int pattern = 1; pattern <= 7; ++pattern) {
    for (const auto [length, block_stride, repeat_stride] :
         {std::array{0, 1, 8}, {0, 2, 20}, {21, 1, 4}}) {
      run(VectorCall::kGatherMask, type_,
          {.count = length, .mode = pattern, .extra = {block_stride, 5, repeat_stride}});
      int kept = 0;
      for (int repeat = 0; repeat < 5; ++repeat) {
        for (int i = 0; i < (length > 0 ? length : 8 * in_block); ++i) {
          const int block = repeat * repeat_stride + i / in_block * block_stride;
          if ((patterns[pattern] >> i % 4 & 1) != 0) {
            ASSERT_EQ(get(kOut, type_, kept++), get(kA, type_, block * in_block + i % in_block));
          }
        }
      }
      EXPECT_EQ(get(kB, ACL_UINT64, 0), kept);
      EXPECT_TRUE(unchanged(kOut, kept * size_));
    }
  }
}

TEST_P(ChoosingCalls, GatherMaskCutsItsLastRepeatShort) {
  const int start = (kOperandBytes - 32) / size_;
  run(VectorCall::kGatherMask, type_, {.mode = 2, .extra = {1, 1, 8, start}});
  for (int i = 0; i < 32 / size_; ++i) {
    EXPECT_EQ(get(kOut, type_, start + i), get(kA, type_, 2 * i + 1));
  }
}

INSTANTIATE_TEST_SUITE_P(Types, ChoosingCalls, testing::Values(ACL_FLOAT, ACL_FLOAT16, ACL_INT32));

}  // namespace
}  // namespace acl_test
