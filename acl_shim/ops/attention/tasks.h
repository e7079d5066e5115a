// Turns attention's operands, once they are checked, into tasks.
#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "acl_shim/ops/attention/layouts.h"
#include "acl_shim/ops/operator_plan.h"

namespace acl_shim::ops::attention {

// The tokens that each sequence has.
struct Lengths {
  std::span<const std::int64_t> given;  // None, one for all sequences, or one for each.
  std::int64_t room;                    // The tokens that the operand has.
  // The sequences follow each other in a batch of one, and `given` says where each ends.
  bool is_packed;

  std::int64_t start_of(std::int64_t sequence) const {
    return is_packed && sequence > 0 ? given[sequence - 1] : 0;
  }
  std::int64_t of(std::int64_t sequence) const {
    return given.empty() ? room : given[given.size() > 1 ? sequence : 0] - start_of(sequence);
  }
  std::int64_t longest() const;
};

struct Operands {
  std::int64_t sequences;
  Lengths queries;
  Lengths keys;
  // Each is [batch, heads, tokens, size].
  Tensor query;
  Tensor key;
  Tensor value;
  Tensor out;
  std::optional<Tensor> bias;
  std::optional<Tensor> hidden;
  std::optional<Tensor> log_sum_exp;
  // Both or neither. They are dense, and no sequence is then padded.
  std::optional<Tensor> softmax_max;
  std::optional<Tensor> softmax_sum;
  // [sequences, pages]. With it, the batch of `key` and `value` is the blocks of a cache.
  std::optional<Tensor> block_table;
};

// `out` is not empty.
void append_attention(OperatorPlan& plan, const Operands& operands, float scale, bool is_causal);

}  // namespace acl_shim::ops::attention
