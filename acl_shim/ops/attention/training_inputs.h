// Training attention's inputs, and their checks, but for those of its sequences and masks.
#pragma once

#include <cstdint>
#include <optional>

#include "acl_shim/ops/attention/blocks.h"

namespace acl_shim::ops::attention {

// What only some versions have.
struct TrainingOptions {
  bool is_packed = false;
  std::optional<IntArray> query_ends{};
  std::optional<IntArray> key_ends{};
  const Tensor* query_rope = nullptr;
  const Tensor* key_rope = nullptr;
  const Tensor* sinks = nullptr;
  std::optional<IntArray> query_start{};
  std::optional<IntArray> key_start{};
  std::int64_t bias_type = 1;
  std::optional<Text> statistics_layout{};
};

// What the operator and its gradient share. Pointers may be null.
struct TrainingInputs {
  const Tensor& query;
  const Tensor& key;
  const Tensor& value;
  const Tensor* bias;
  const Tensor* kept;
  const Tensor* padding;
  const Tensor* mask;
  std::optional<IntArray> prefix;
  double scale;
  double keep_chance;
  std::int64_t tokens_before;
  std::int64_t tokens_after;
  std::int64_t heads;
  Text layout;
  std::int64_t sparse_mode;
  TrainingOptions options{};
};

// Clients pass a tensor of shape [0] for one that they leave out.
const Tensor* unless_absent(const Tensor* tensor);
// As 4 dimensions, which broadcast to `scores`.
Tensor per_score(const Tensor& tensor, const Dims& scores);

// So that sums of positions cannot overflow.
inline constexpr std::int64_t kMostTokens = INT32_MAX;

// Packed sequences are a batch of one. It lacks the statistics, the masks and the rotary parts.
Weighting checked_weighting(const TrainingInputs& given);

// Scores are the products of whole heads, in which the rotary part follows the rest.
struct RotaryParts {
  Tensor query;
  Tensor key;
};
std::optional<RotaryParts> checked_rotary_parts(const TrainingInputs& given, const Weighting& w);

void check_apart_from_inputs(const Tensor& output, const TrainingInputs& given);

}  // namespace acl_shim::ops::attention
