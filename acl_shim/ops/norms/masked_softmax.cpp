#include "acl_shim/ops/steps/elementwise.h"
#include "acl_shim/ops/steps/staging.h"
#include "core/elementwise/steps.h"
#include "generated/ops/indexing/planners.h"
#include "generated/ops/norms/planners.h"

namespace acl_shim::ops {
namespace {

// Checks the mask, and gives the one that applies.
Tensor softmax_mask(OperatorPlan& plan, const Tensor& x, const Tensor* mask, bool is_causal) {
  check_type(x, Types::kFloats);
  check_rank(x, is_causal ? 2 : 1, kMaxRank);
  if (is_causal) {
    const Tensor later = scratch(plan, ACL_BOOL, shape_of(x).slice(x.rank - 2, x.rank));
    append_fill(plan, later, scalar_of(1));
    plan_triu(plan, later, 1, later);
    return later;
  }
  if (mask == nullptr) {
    fail(ACLNN_ERR_PARAM_NULLPTR, "mask is null; expected a tensor, as fixedTriuMask is false");
  }
  check_broadcasts(*mask, shape_of(x));
  return *mask;
}

void append_masked_scale(OperatorPlan& plan, const Tensor& out, const Tensor& mask, const Tensor& x,
                         double scale, double masked) {
  const Scalar factor = scalar_of(scale);
  const Scalar filling = scalar_of(masked);
  append_elementwise<math::ScaleOrFill>(plan, math::compute_class(x.type), out, {&mask, &x},
                                        {&factor, &filling});
}

}  // namespace

void plan_scaled_masked_softmax(OperatorPlan& plan, const Tensor& x, const Tensor* mask,
                                double scale, bool fixedTriuMask, const Tensor& out) {
  constexpr double kMaskedScore = -10000;
  const Tensor hidden = softmax_mask(plan, x, mask, fixedTriuMask);
  plan.output(out, shape_of(x), one_of(Types::kFloats, x.type));
  check_overlap(out, {mask}, {&x});
  const StagedOutput scores(plan, out, math::compute_class(x.type));
  append_masked_scale(plan, *scores, hidden, x, scale, kMaskedScore);
  plan_softmax(plan, *scores, -1, *scores);
  scores.finish();
}

void plan_scaled_masked_softmax_backward(OperatorPlan& plan, const Tensor& gradOutput,
                                         const Tensor& output, const Tensor* mask, double scale,
                                         bool fixedTriuMask, const Tensor& out) {
  const Tensor hidden = softmax_mask(plan, output, mask, fixedTriuMask);
  plan.output(out, shape_of(output), one_of(Types::kFloats, output.type));
  check_overlap(out, {mask}, {&gradOutput, &output});
  const Tensor of_scores = scratch(plan, math::compute_class(output.type), shape_of(output));
  plan_softmax_backward(plan, gradOutput, output, -1, of_scores);
  append_masked_scale(plan, out, hidden, of_scores, scale, 0);
}

}  // namespace acl_shim::ops
