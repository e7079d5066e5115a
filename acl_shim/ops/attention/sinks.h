// The steps that attention's sinks add. `weighting` has sinks, and some queries.
#pragma once

#include "acl_shim/ops/attention/blocks.h"

namespace acl_shim::ops::attention {

void append_attention_with_sinks(OperatorPlan& plan, const Weighting& weighting, const Tensor& out);
// Both tensors have a FLOAT for each query. A sink's gradient is the sum of its head's terms.
void append_sink_terms(OperatorPlan& plan, const Weighting& weighting, const Tensor& mean_gradients,
                       const Tensor& terms);

}  // namespace acl_shim::ops::attention
