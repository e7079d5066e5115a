// The attention that PyTorch trains with. Every version of it, and of its gradient, comes here.
#pragma once

#include <cstdint>
#include <optional>

#include "acl_shim/ops/operator_plan.h"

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

// What the operator gives, and its gradient takes.
struct TrainingResults {
  const Tensor& softmax_max;
  const Tensor& softmax_sum;
  const Tensor* softmax;
  const Tensor& out;
};

struct TrainingGradients {
  const Tensor& of_out;
  const Tensor& of_query;
  const Tensor& of_key;
  const Tensor& of_value;
  const Tensor* of_bias;
  const Tensor* of_query_rope = nullptr;
  const Tensor* of_key_rope = nullptr;
  const Tensor* of_sinks = nullptr;
};

void plan_forward(OperatorPlan& plan, const TrainingInputs& given, const TrainingResults& results);
void plan_backward(OperatorPlan& plan, const TrainingInputs& given, const TrainingResults& results,
                   const TrainingGradients& gradients);

}  // namespace acl_shim::ops::attention
