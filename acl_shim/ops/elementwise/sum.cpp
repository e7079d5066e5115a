// The sum of a list of tensors.

#include <vector>

#include "acl_shim/ops/steps/elementwise.h"
#include "acl_shim/ops/steps/staging.h"
#include "core/elementwise/binary.h"
#include "generated/ops/elementwise/planners.h"

namespace acl_shim::ops {

void plan_sum(OperatorPlan& plan, TensorList tensors, const Tensor& out) {
  if (tensors.empty()) {
    refuse(tensors.name, " is empty; expected at least one tensor");
  }
  std::vector<const Tensor*> terms;
  for (const Tensor& term : tensors) {
    terms.push_back(&term);
  }
  const aclDataType type = promote(terms);
  plan.output_type(out, able_to_hold(type));
  output_broadcast_shape(plan, out, terms);
  check_overlap(out, {}, terms);
  if (terms.size() == 1) {
    return append_copy(plan, out, tensors[0]);
  }

  // `out` may be a later term, and 16-bit floats round once, so the sum so far lies apart.
  const Scalar one = scalar_of(1.0);
  const aclDataType wide = is_half(type) && terms.size() > 2 ? ACL_FLOAT : type;
  Tensor so_far = tensors[0];
  const Tensor partial = terms.size() > 2 ? scratch(plan, wide, shape_of(out)) : out;
  for (std::size_t i = 1; i < terms.size(); ++i) {
    const Tensor& sum = i + 1 < terms.size() ? partial : out;
    append_elementwise<math::Add>(plan, wide, sum, {&so_far, terms[i]}, {&one});
    so_far = sum;
  }
}

}  // namespace acl_shim::ops
