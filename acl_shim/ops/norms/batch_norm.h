// The steps of a batch norm. `input` is [batch, channels, ...].
#pragma once

#include "acl_shim/ops/operator_plan.h"

namespace acl_shim::ops {

// One of each for a channel. The weight and the bias may be null.
struct ChannelParameters {
  const Tensor* mean;
  const Tensor* spread;
  const Tensor* weight;
  const Tensor* bias;
  bool spread_is_rstd = false;  // Or else it is the variance.
};

// The variance is the biased one.
void append_channel_statistics(OperatorPlan& plan, const Tensor& input, aclDataType type,
                               const Tensor& mean, const Tensor& variance);
void append_channel_scale(OperatorPlan& plan, Tensor input, aclDataType type,
                          const ChannelParameters& given, double epsilon, Tensor out);
// Moves a statistic, which may be null, toward latest * factor.
void append_running_update(OperatorPlan& plan, const Tensor* running, const Tensor& latest,
                           double momentum, double factor = 1);

}  // namespace acl_shim::ops
