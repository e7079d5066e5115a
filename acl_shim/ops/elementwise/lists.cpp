// Elementwise arithmetic on lists of tensors.

#include <vector>

#include "acl_shim/ops/elementwise.h"
#include "acl_shim/ops/staging.h"
#include "core/elementwise/binary.h"
#include "generated/ops/planners.h"

namespace acl_shim::ops {
namespace {

// Each output is checked against every other tensor.
constexpr std::size_t kMostForeachTensors = 4096;

template <typename Op>
void plan_foreach(OperatorPlan& plan, TensorList x, const Tensor& scalar, TensorList out,
                  const ScalarsOf<Op>& coefficients = {}) {
  if (x.empty() || x.size() > kMostForeachTensors) {
    refuse(x.name, " has ", x.size(), " tensors; expected 1 to ", kMostForeachTensors);
  }
  if (out.size() != x.size()) {
    refuse(out.name, " has ", out.size(), " tensors; expected ", x.size(), ", as ", x.name, " has");
  }
  const Tensor single = only_element(scalar);
  for (std::size_t i = 0; i < x.size(); ++i) {
    // The scalar counts for less than a member, even one that is 0-D too.
    const aclDataType type = scaling_type(at_least_1d(x[i]), single);
    check_holds_kind(out[i], type);
    plan_elementwise<Op>(plan, type, out[i], {&x[i], &single}, coefficients);
  }
  std::vector<const Tensor*> others;
  for (std::size_t i = 0; i < x.size(); ++i) {
    others = {&scalar};
    for (std::size_t k = 0; k < x.size(); ++k) {
      others.insert(others.end(), {k != i ? &x[k] : nullptr, k < i ? &out[k] : nullptr});
    }
    check_overlap(out[i], others, {});
  }
}

}  // namespace

void plan_foreach_add_scalar(OperatorPlan& plan, TensorList x, const Tensor& scalar,
                             TensorList out) {
  const Scalar one = scalar_of(1.0);
  plan_foreach<math::Add>(plan, x, scalar, out, {&one});
}

void plan_foreach_mul_scalar(OperatorPlan& plan, TensorList x, const Tensor& scalar,
                             TensorList out) {
  plan_foreach<math::Mul>(plan, x, scalar, out);
}

void plan_sum(OperatorPlan& plan, TensorList tensors, const Tensor& out) {
  if (tensors.empty()) {
    refuse(tensors.name, " is empty; expected at least one tensor");
  }
  std::vector<const Tensor*> terms;
  for (const Tensor& term : tensors) {
    terms.push_back(&term);
  }
  const aclDataType type = promote(terms);
  check_holds_kind(out, type);
  check_broadcast_result(out, terms);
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
