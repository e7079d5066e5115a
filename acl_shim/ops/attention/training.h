// The attention that PyTorch trains with. Every version of it, and of its gradient, comes here.
#pragma once

#include "acl_shim/ops/attention/training_inputs.h"

namespace acl_shim::ops::attention {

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
