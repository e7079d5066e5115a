// How the attention for training cuts long sequences into blocks.

#include "tests/ops/call.h"
#include "tests/ops/inputs.h"

namespace acl_test::operators {
namespace {

using TrainingAttention = OperatorTest;

// Two sequences of two heads, which have one element. The queries are 0, and so is every score.
Case training_call(bool is_backward, int64_t queries, int64_t keys) {
  const auto filled = [&](int64_t size, double value) {
    return Operand{ACL_FLOAT, {2, 2, queries, size}, Values(4 * queries * size, value)};
  };
  const auto zeros = [](const Shape& shape) {
    return output_of(ACL_FLOAT, shape, Values(count_of(shape)));
  };
  const Shape per_query = {2, 2, queries, 1};
  const Shape per_key = {2, 2, keys, 1};
  Case call{is_backward ? "aclnnFlashAttentionScoreGrad" : "aclnnFlashAttentionScore",
            ACL_FLOAT,
            {{"query", filled(1, 0)},
             {"key", random_input(ACL_FLOAT, per_key)},
             {"value", random_input(ACL_FLOAT, per_key)},
             {"scale", 1.0},
             {"keepProb", 1.0},
             {"headNum", 2},
             {"inputLayout", "BNSD"}}};
  if (is_backward) {
    call.arguments.insert({{"dy", random_input(ACL_FLOAT, per_query)},
                           {"softmaxMax", filled(8, 0)},
                           {"softmaxSum", filled(8, 1)},
                           {"attentionIn", filled(1, 0)},
                           {"dq", zeros(per_query)},
                           {"dk", zeros(per_key)},
                           {"dv", zeros(per_key)}});
  } else {
    call.arguments.insert(
        {{"softmaxMax", zeros({2, 2, queries, 8})},
         {"softmaxSum", output_of(ACL_FLOAT, {2, 2, queries, 8}, filled(8, 1).values)},
         {"attentionOut", zeros(per_query)}});
  }
  return call;
}

TEST_F(TrainingAttention, TakesAWorkspaceThatGrowsNoFasterThanTheSequence) {
  for (const bool is_backward : {false, true}) {
    const auto workspace = [&](int64_t length) {
      Case call = training_call(is_backward, length, length);
      call.arguments["pse"] = random_input(ACL_FLOAT, {2, 2, 1, length});
      Call planned(call);
      EXPECT_EQ(planned.plan(), ACLNN_SUCCESS);
      return planned.workspace_bytes();
    };
    EXPECT_LE(workspace(8192), 2 * workspace(4096));
    EXPECT_LT(workspace(8192), uint64_t{128} << 20) << "all the scores would take 1 GiB";
  }
}

// A block can hold neither two of these heads, nor all the queries of one.
TEST_F(TrainingAttention, FindsEachBlocksKeysAndDropoutBits) {
  constexpr int64_t kQueries = 258;
  constexpr int64_t kKeys = 16501;
  Operand bits{ACL_UINT8, {4 * kQueries * kKeys / 8}, Values(4 * kQueries * kKeys / 8)};
  for (size_t i = 0; i < bits.values.size(); ++i) {
    bits.values[i] = static_cast<double>(i % 251);
  }
  for (const bool is_backward : {false, true}) {
    Case call = training_call(is_backward, kQueries, kKeys);
    // A band of no width shows each query one key.
    call.arguments["sparseMode"] = 4;
    call.arguments["attenMask"] = Operand{ACL_BOOL, {2, 2}, {0, 1, 0, 0}};
    call.arguments["dropMask"] = bits;
    call.arguments["keepProb"] = 0.5;
    call.tolerance = {1.0};
    for (int64_t row = 0; row < 4 * kQueries; ++row) {
      const int64_t seen = kKeys - kQueries + row % kQueries;
      const int64_t key = row / kQueries * kKeys + seen;
      const int64_t bit = row * kKeys + seen;
      const double weight = 2.0 * (static_cast<int>(bits.values[bit / 8]) >> bit % 8 & 1);
      const double value = call.operand("value").values[key];
      if (is_backward) {
        const double of_value = weight * call.operand("dy").values[row];
        call.operand("dv").expected.value()[key] = of_value;
        call.operand("dq").expected.value()[row] =
            of_value * value * call.operand("key").values[key];
      } else {
        call.operand("attentionOut").expected.value()[row] = weight * value;
      }
    }
    EXPECT_TRUE(passes(call));
  }
}

}  // namespace
}  // namespace acl_test::operators
