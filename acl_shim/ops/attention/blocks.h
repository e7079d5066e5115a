// Attention and its gradient as matrix products, on a block of queries at a time. A block has whole
// rows of scores, in float32, so the workspace grows with the keys and not with their square.
#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "acl_shim/ops/attention/layouts.h"
#include "acl_shim/ops/operator_plan.h"

namespace acl_shim::ops::attention {

// weights = dropout(softmax(scale * (query @ key^T + bias))). Each tensor has the dimensions of
// HeadDim, in which `bias` and `hidden` may broadcast.
struct Weighting {
  Tensor query;
  Tensor key;
  Tensor value;
  Tensor softmax_max;
  Tensor softmax_sum;
  std::optional<Tensor> bias;
  std::optional<Tensor> hidden;
  std::optional<Tensor> kept;   // A dense vector, with a bit for each score.
  std::int64_t first_kept;      // The bits to skip in it.
  std::optional<Tensor> sinks;  // A vector, with one more score for each head.
  double keep_chance;
  float scale;
  // A query sees the keys whose number less its own is in this range, and its sequence's prefix.
  std::int64_t first_diagonal;
  std::int64_t last_diagonal;
  std::span<const std::int64_t> prefixes;  // None, or one for each sequence.

  Dims scores() const { return shape_of(query).slice(kBatch, kWithin) + Dims{key.shape[kToken]}; }
};

struct Gradients {
  Tensor out;  // What the forward pass gave.
  Tensor of_out;
  Tensor of_query;
  Tensor of_key;
  Tensor of_value;
  std::optional<Tensor> of_bias{};
  std::optional<Tensor> sink_terms{};
};

Heads heads_of(const Tensor& tensor);

// For both, `query` is not empty. They leave the sinks to sinks.h.
void append_blocked_attention(OperatorPlan& plan, const Weighting& weighting, const Tensor& out);
// Gives, as scratch, the sum of each query's result times its gradient.
Tensor append_attention_gradients(OperatorPlan& plan, const Weighting& weighting,
                                  const Gradients& gradients);

}  // namespace acl_shim::ops::attention
