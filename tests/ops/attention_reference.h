// Calls of attention, with the results that the whole score matrix gives.
#pragma once

#include <algorithm>
#include <cmath>

#include "tests/ops/inputs.h"

namespace acl_test::operators {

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

}  // namespace acl_test::operators
