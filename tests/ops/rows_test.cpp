// Softmax and the norms, at the row lengths where a thread, a warp or a block takes a row.

#include <cmath>

#include "tests/ops/call.h"
#include "tests/ops/inputs.h"
#include "tests/ops/row_cases.h"

namespace acl_test::operators {
namespace {

using RowOperators = OperatorTest;

constexpr std::array kRowCases = {softmax_case, rms_norm_case, add_rms_norm_case, layer_norm_case};

// The traffic tests check the values of many more dense rows.
TEST_F(RowOperators, TakeRowsOfEveryLengthWhereverTheyStart) {
  constexpr std::array kRowLayouts = {Layout::kDense, Layout::kPitched, Layout::kOffset};
  size_t turn = 0;
  for (const int64_t length :
       {1,    2,    7,    8,    31,   33,    64,    129,   256,   1000,  1025,
        2048, 4095, 4096, 4097, 8192, 16383, 16384, 16385, 20000, 32768, 32776}) {
    for (const auto make : kRowCases) {
      for (const aclDataType type : {ACL_FLOAT, ACL_FLOAT16, ACL_BF16, ACL_DOUBLE}) {
        const int64_t rows = 2 + 600 / length;
        const Layout layout = kRowLayouts.at(++turn % kRowLayouts.size());
        EXPECT_TRUE(passes(make(type, rows, length), layout, turn % 5 < 2));
      }
    }
  }
}

TEST_F(RowOperators, TakeTensorsWhoseRowsStartAtDifferentAlignments) {
  for (const int64_t length : {24, 520, 5000}) {
    for (const auto make : kRowCases) {
      for (const aclDataType type : {ACL_FLOAT, ACL_BF16}) {
        Case call = make(type, 3, length);
        int64_t shift = 0;
        for (Operand* operand : operands_of(call)) {
          operand->offset = ++shift;
          operand->strides = contiguous_strides(operand->shape);
          operand->strides->front() += operand->shape.size() > 1 ? shift : 0;
        }
        EXPECT_TRUE(passes(call));
        EXPECT_TRUE(passes(make(type, 3, length), Layout::kMixed));
      }
    }
  }
}

TEST_F(RowOperators, GradientsTakeRowsOfEveryLengthAndNeedNoCopyOfThem) {
  size_t turn = 0;
  for (const int64_t length : {1, 7, 8, 33, 256, 1025, 8192, 8193, 16389}) {
    for (const auto make : {softmax_backward_case, layer_norm_backward_case}) {
      for (const aclDataType type : {ACL_FLOAT, ACL_BF16, ACL_DOUBLE}) {
        const Layout layout = ++turn % 2 == 0 ? Layout::kDense : Layout::kPitched;
        EXPECT_TRUE(passes(make(type, 2 + 2500 / length, length), layout, turn % 5 < 2));
      }
    }
  }
  for (const auto make : {softmax_backward_case, layer_norm_backward_case}) {
    const Case large = make(ACL_FLOAT16, 256, 256);
    Call call(large);
    ASSERT_OK(call.plan());
    EXPECT_LT(call.workspace_bytes(), 256 * 256 / 2);
  }
}

// E[x^2] - E[x]^2 would lose every digit here.
TEST_F(RowOperators, FindTheVarianceOfRowsFarFromZero) {
  for (const int64_t length : {64, 4096, 32768}) {
    Case call = plain_layer_norm_case(ACL_FLOAT, 2, length);
    for (double& value : call.operand("input").values) {
      value += 4096;
    }
    call.tolerance.scale = 512;
    EXPECT_TRUE(passes(call));
  }
}

TEST_F(RowOperators, SoftmaxKeepsSubnormalResults) {
  for (const auto& [type, exponent] :
       {std::pair(ACL_FLOAT, -101.0), std::pair(ACL_DOUBLE, -741.0)}) {
    const Operand self{type, {3}, {0, exponent, -HUGE_VAL}};
    const Operand out{type, {3}, {}, Values{1, std::exp(exponent), 0}};
    EXPECT_TRUE(passes({"aclnnSoftmax", type, {{"self", self}, {"out", out}}}));
  }
}

TEST_F(RowOperators, GroupNormWeighsEachChannel) {
  for (const aclDataType type : {ACL_FLOAT, ACL_FLOAT16, ACL_DOUBLE}) {
    for (const Shape& shape :
         {Shape{3, 12, 5}, {2, 6, 64}, {2, 600, 1}, {1, 6, 1001}, {1, 4, 8200}}) {
      EXPECT_TRUE(passes(group_norm_case(type, shape, 2), Layout::kDense, type == ACL_FLOAT));
    }
    EXPECT_TRUE(passes(group_norm_case(type, {2, 6, 35}, 6), Layout::kMixed));
  }
}

TEST_F(RowOperators, GroupNormWritesStatisticsAtAnyAddress) {
  for (const int64_t bytes : {1, 2, 3}) {
    Case call = group_norm_case(ACL_FLOAT, {2, 6, 9}, 3);
    call.operand("meanOut").misaligned_bytes = 4 - bytes;
    call.operand("rstdOut").misaligned_bytes = bytes;
    EXPECT_TRUE(passes(call));
  }
}

}  // namespace
}  // namespace acl_test::operators
