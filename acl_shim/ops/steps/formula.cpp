#include "acl_shim/ops/steps/formula.h"

#include <array>

namespace acl_shim::ops {
namespace {

aclDataType promoted_type(const Formula& formula) {
  Tensor promoted = **formula.tensors.begin();
  promoted.type = promote(std::span(formula.tensors));
  for (const Scalar& scalar : formula.scalars) {
    promoted.type = promote(promoted, scalar);
  }
  // Only an operand of the highest kind is to blame.
  for (const Tensor* tensor : formula.tensors) {
    if (kind_of(tensor->type) == kind_of(promoted.type)) {
      check_type(*tensor, formula.accepted);
    }
  }
  for (const Scalar& scalar : formula.scalars) {
    if (kind_of(scalar.type) == kind_of(promoted.type)) {
      check_type(scalar.name, scalar.type, formula.accepted);
    }
  }
  return promoted.type;
}

}  // namespace

void plan_formula(OperatorPlan& plan, const Formula& formula) {
  const ElementwiseFunction& info = formula.function;
  const bool gives_mask = info.is_mask[0];
  aclDataType type = promoted_type(formula);
  if (!info.accepts(type)) {
    type = ACL_FLOAT;
  }
  if (!gives_mask) {
    plan.output_type(formula.out, able_to_hold(type));
  }
  for (const Tensor* tensor : formula.tensors) {
    if (tensor->is_scalar && tensor->type != type && is_half(type)) {
      type = ACL_FLOAT;
    }
  }

  std::array<const Scalar*, kMaxElementwiseScalars> scalars{};
  std::size_t count = 0;
  Scalar bound;
  for (const Scalar& scalar : formula.scalars) {
    if (gives_mask) {
      type = comparison_type(type);
      bound = element_of(scalar, type);
    }
    scalars.at(count++) = gives_mask ? &bound : &scalar;
  }
  for (const Scalar& coefficient : formula.coefficients) {
    scalars.at(count++) = &coefficient;
  }
  plan_elementwise(plan, {info, type, formula.out, formula.tensors, {scalars.data(), count}});
}

}  // namespace acl_shim::ops
