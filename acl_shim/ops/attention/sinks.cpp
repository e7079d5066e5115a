#include "acl_shim/ops/attention/sinks.h"

#include "acl_shim/ops/steps/elementwise.h"
#include "acl_shim/ops/steps/staging.h"
#include "core/elementwise/binary.h"
#include "core/positional/attention.h"

namespace acl_shim::ops::attention {
namespace {

AttentionSink sink_work(const Weighting& w, const Tensor& out) {
  AttentionSink work{};
  work.sinks = math::elements<float>(w.sinks->data);
  work.sink_step = strides_of(*w.sinks)[0];
  work.heads = out.shape[kHead];
  work.queries = out.shape[kToken];
  work.statistics = {heads_of(w.softmax_max), heads_of(w.softmax_sum)};
  work.out = heads_of(out);
  return work;
}

}  // namespace

void append_attention_with_sinks(OperatorPlan& plan, const Weighting& weighting,
                                 const Tensor& out) {
  const Tensor of_keys = out.type == ACL_FLOAT ? out : scratch(plan, ACL_FLOAT, shape_of(out));
  const Tensor factors = scratch(plan, ACL_FLOAT, shape_of(out).slice(kBatch, kWithin) + Dims{1});
  append_blocked_attention(plan, weighting, of_keys);
  plan.append(PositionalTask{ACL_FLOAT, factors.element_count, sink_work(weighting, factors)});
  append_elementwise<math::Mul>(plan, ACL_FLOAT, out, {&of_keys, &factors});
}

void append_sink_terms(OperatorPlan& plan, const Weighting& weighting, const Tensor& mean_gradients,
                       const Tensor& terms) {
  AttentionSink work = sink_work(weighting, terms);
  work.is_backward = true;
  work.mean_gradient = heads_of(mean_gradients);
  plan.append(PositionalTask{ACL_FLOAT, terms.element_count, work});
}

}  // namespace acl_shim::ops::attention
