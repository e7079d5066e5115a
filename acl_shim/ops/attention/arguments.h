// The arguments that the attention operators share, and their checks.
#pragma once

#include <cstdint>
#include <optional>

#include "acl_shim/ops/operator_plan.h"

namespace acl_shim::ops::attention {

// In the order of aclnnPromptFlashAttentionV3, and then what that lacks. Pointers may be null.
struct Inputs {
  const Tensor& query;
  const Tensor& key;
  const Tensor& value;
  const Tensor* bias;
  const Tensor* mask;
  std::optional<IntArray> query_lengths;
  std::optional<IntArray> key_lengths;
  std::int64_t heads;
  double scale;
  std::int64_t tokens_before;
  std::int64_t tokens_after;
  Text layout;
  std::int64_t key_heads;  // 0 for as many as `heads`.
  std::int64_t sparse_mode;
  const Tensor& out;
  const Tensor* block_table = nullptr;
  std::int64_t block_size = 0;
  const Tensor* log_sum_exp = nullptr;
};

void plan_inputs(OperatorPlan& plan, const Inputs& given);

}  // namespace acl_shim::ops::attention
