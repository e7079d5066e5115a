// What the planners of gradients share.
#pragma once

#include <initializer_list>

#include "acl_shim/ops/operator_plan.h"
#include "acl_shim/ops/views.h"

namespace acl_shim::ops {

// Each is null unless it is wanted.
struct Gradients {
  const Tensor* input;
  const Tensor* weight;
  const Tensor* bias;
};

// Those of `given` that the mask turns on. The others are neither checked nor written.
Gradients wanted_gradients(BoolArray mask, const Gradients& given);

// Each lies apart from the others, and from the inputs, which may be null.
void check_gradients_apart(const Gradients& gradients, std::initializer_list<const Tensor*> inputs);
void append_zeros(OperatorPlan& plan, const Gradients& gradients);

// Sums [batch, channels, ...], which is not empty, into an element for each channel.
void append_channel_sums(OperatorPlan& plan, const Tensor& terms, const Tensor& out);

}  // namespace acl_shim::ops
