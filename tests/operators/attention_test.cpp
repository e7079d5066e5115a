// Attention over several tiles of queries and keys, against the whole score matrix.

#include <algorithm>
#include <cmath>

#include "tests/operators/call.h"
#include "tests/operators/inputs.h"

namespace acl_test::operators {
namespace {

struct AttentionShape {
  int64_t batch = 1;
  int64_t heads = 1;
  int64_t key_heads = 1;
  int64_t queries = 1;
  int64_t keys = 1;
  int64_t key_size = 16;
  int64_t value_size = key_size;
  bool has_bias = false;
  bool has_mask = false;
  bool is_causal = false;
  Shape query_lengths{};
  Shape key_lengths{};
};

// All in the layout [batch, heads, tokens, size].
class AttentionReference {
 public:
  AttentionReference(aclDataType type, const AttentionShape& shape)
      : s_(shape),
        query_(random_input(type, {s_.batch, s_.heads, s_.queries, s_.key_size}, -2, 2)),
        key_(random_input(type, {s_.batch, s_.key_heads, s_.keys, s_.key_size}, -2, 2)),
        value_(random_input(type, {s_.batch, s_.key_heads, s_.keys, s_.value_size}, -1, 1)),
        bias_(random_input(type, {1, s_.heads, s_.queries, s_.keys})),
        mask_(random_input(ACL_BOOL, {s_.batch, 1, s_.queries, s_.keys}, 0, 1)) {
    // The first query sees nothing in its first tiles, and the last nothing in its last ones.
    std::fill_n(bias_.values.begin(), s_.keys * 3 / 4, -INFINITY);
    std::fill_n(bias_.values.rbegin(), s_.keys * 3 / 4, -INFINITY);
  }

  Case make_case() const {
    Operand out = output_of(query_.type, {s_.batch, s_.heads, s_.queries, s_.value_size}, {});
    Operand totals = output_of(ACL_FLOAT, {s_.batch, s_.heads, s_.queries, 1}, {});
    for (int64_t row = 0; row < count_of(totals.shape); ++row) {
      attend(row, *out.expected, *totals.expected);
    }
    Case call{"aclnnFusedInferAttentionScoreV2",
              query_.type,
              {{"query", query_},
               {"key", std::vector{key_}},
               {"value", std::vector{value_}},
               {"actualSeqLengths", s_.query_lengths},
               {"actualSeqLengthsKv", s_.key_lengths},
               {"numHeads", s_.heads},
               {"scaleValue", scale_},
               {"preTokens", INT32_MAX},
               {"nextTokens", INT32_MAX},
               {"inputLayout", "BNSD"},
               {"numKeyValueHeads", s_.key_heads},
               {"sparseMode", s_.is_causal ? 3 : 0},
               {"softmaxLseFlag", 1},
               {"attentionOut", out},
               {"softmaxLse", totals}},
              // The weights are rounded to 16 bits, and no value is larger than 1.
              {8.0, 1}};
    if (s_.has_bias) {
      call.arguments["pseShift"] = bias_;
    }
    if (s_.has_mask) {
      call.arguments["attenMask"] = mask_;
    }
    return call;
  }

 private:
  void attend(int64_t row, Values& out, Values& totals) const {
    const int64_t batch = row / s_.queries / s_.heads;
    const int64_t head = row / s_.queries % s_.heads;
    const int64_t query = row % s_.queries;
    const int64_t key_head = head / (s_.heads / s_.key_heads);
    const int64_t queries = s_.query_lengths.empty() ? s_.queries : s_.query_lengths[batch];
    const int64_t keys = s_.key_lengths.empty() ? s_.keys : s_.key_lengths[batch];
    const int64_t seen = query >= queries ? 0 : s_.is_causal ? keys - queries + query + 1 : keys;
    Values sums(s_.value_size);
    double total = 0;
    for (int64_t key = 0; key < seen; ++key) {
      double score = 0;
      for (int64_t i = 0; i < s_.key_size; ++i) {
        score += query_.values[row * s_.key_size + i] * element_at(key_, {batch, key_head, key, i});
      }
      score = score * scale_ + (s_.has_bias ? element_at(bias_, {0, head, query, key}) : 0);
      const bool is_hidden = s_.has_mask && element_at(mask_, {batch, 0, query, key}) != 0;
      const double weight = is_hidden ? 0 : std::exp(score);
      total += weight;
      for (int64_t i = 0; i < s_.value_size; ++i) {
        sums[i] += weight * element_at(value_, {batch, key_head, key, i});
      }
    }
    for (const double sum : sums) {
      out.push_back(total > 0 ? sum / total : 0);
    }
    totals.push_back(std::log(total));
  }

  AttentionShape s_;
  double scale_ = 1.5 / std::sqrt(s_.key_size);
  Operand query_;
  Operand key_;
  Operand value_;
  Operand bias_;
  Operand mask_;
};

class Attention : public OperatorTest {
 protected:
  void check(const AttentionShape& shape) const {
    EXPECT_TRUE(passes(AttentionReference(ACL_FLOAT16, shape).make_case()));
    EXPECT_TRUE(passes(AttentionReference(ACL_BF16, shape).make_case(),
                       shape.key_size % 16 == 0 ? Layout::kDense : Layout::kPitched));
  }
};

TEST_F(Attention, TakesEveryHeadSize) {
  for (const int64_t size : {8, 37, 40, 64, 72, 128, 200, 256, 520}) {
    check({.queries = 19, .keys = 70, .key_size = size});
  }
  check({.queries = 5, .keys = 33, .key_size = 192, .value_size = 128});
  check({.queries = 5, .keys = 33, .key_size = 24, .value_size = 136});
}

TEST_F(Attention, SharesKeysAmongHeads) {
  check({.batch = 2, .heads = 6, .key_heads = 2, .queries = 23, .keys = 65, .has_bias = true});
  check({.heads = 8, .key_heads = 2, .keys = 130, .key_size = 64, .has_mask = true});
}

TEST_F(Attention, MasksAcrossTiles) {
  check({.queries = 130, .keys = 200, .has_bias = true, .has_mask = true});
  check({.heads = 2, .queries = 70, .keys = 150, .key_size = 40, .is_causal = true});
  check({.queries = 140, .keys = 70, .is_causal = true});
}

// A GPU gives a block twice the rows once there is such a block for each multiprocessor.
TEST_F(Attention, TakesTallTilesWhenTheyFillTheDevice) {
  int64_t cores = 0;
  ASSERT_EQ(aclrtGetDeviceInfo(0, ACL_DEV_ATTR_VECTOR_CORE_NUM, &cores), ACL_SUCCESS);
  const int64_t batch = std::min<int64_t>(cores, 256) / 2 + 1;
  check({.batch = batch, .heads = 3, .queries = 45, .keys = 70, .key_size = 8, .is_causal = true});
  check({.batch = batch,
         .heads = 2,
         .queries = 65,
         .keys = 67,
         .key_size = 16,
         .value_size = 67,
         .has_bias = true,
         .has_mask = true});
}

TEST_F(Attention, SplitsManyKeysForFewQueries) {
  check({.heads = 2, .keys = 1100, .key_size = 64, .has_bias = true});
  check({.batch = 2, .heads = 2, .key_heads = 2, .queries = 3, .keys = 513, .has_mask = true});
  check({.queries = 20, .keys = 777, .key_size = 24, .value_size = 8, .is_causal = true});
}

TEST_F(Attention, StopsAtTheLengthOfEachSequence) {
  AttentionShape shape{.batch = 4, .heads = 2, .queries = 66, .keys = 520, .key_size = 8};
  shape.query_lengths = {66, 3, 3, 0};
  shape.key_lengths = {70, 520, 520, 9};
  check(shape);
  shape.is_causal = shape.has_bias = true;
  check(shape);
}

TEST_F(Attention, RefusesAMaskWhoseRowsCouldBeSequences) {
  Case call = AttentionReference(ACL_FLOAT16, {.batch = 2, .queries = 1, .keys = 3}).make_case();
  call.arguments["attenMask"] = Operand{ACL_BOOL, {2, 3}, Values(6)};
  EXPECT_FAILS(Call(call).plan(), 161002, "attenMask", "[2, 3]");
}

TEST_F(Attention, TakesEveryLayout) {
  const AttentionShape shape{
      .heads = 2, .queries = 9, .keys = 70, .has_bias = true, .has_mask = true};
  const Case call = AttentionReference(ACL_FLOAT16, shape).make_case();
  for (size_t layout = 0; layout < kLayoutNames.size(); ++layout) {
    EXPECT_TRUE(passes(call, static_cast<Layout>(layout)));
  }
}

}  // namespace
}  // namespace acl_test::operators
