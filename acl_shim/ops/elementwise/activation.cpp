#include <utility>

#include "acl_shim/ops/steps/formula.h"
#include "core/elementwise/activation.h"
#include "core/elementwise/gradients.h"
#include "generated/ops/elementwise/planners.h"

namespace acl_shim::ops {
namespace {

std::pair<Tensor, Tensor> halves_of(const Tensor& tensor, std::int64_t dim) {
  check_type(tensor, Types::kFloats);
  check_rank(tensor, 1, kMaxRank);
  const int along = wrap_dim("dim", dim, tensor.rank);
  const std::int64_t half = tensor.shape[along] / 2;
  if (tensor.shape[along] % 2 != 0) {
    refuse(tensor.name, " has shape ", text_of(shape_of(tensor)),
           "; expected an even size along dim, which is ", dim);
  }
  return {narrow(tensor, along, 0, half), narrow(tensor, along, half, half)};
}

}  // namespace

void plan_gelu_v2(OperatorPlan& plan, const Tensor& self, int64_t approximate, const Tensor& out) {
  check_range("approximate", approximate, 0, 1);
  if (approximate == 0) {
    plan_gelu(plan, self, out);
  } else {
    plan_formula(plan, {math::kFunction<math::GeluByTanh>, Types::kFloats, out, {&self}});
  }
}

void plan_ge_glu_v3(OperatorPlan& plan, const Tensor& self, int64_t dim, int64_t approximate,
                    bool activateLeft, const Tensor& out, const Tensor& outGelu) {
  auto [gate, value] = halves_of(self, dim);
  if (!activateLeft) {
    std::swap(gate, value);
  }
  plan.output_type(out, able_to_hold(self.type));
  plan.output_type(outGelu, one_of(Types::kInexact, self.type));
  if (approximate == 0) {
    plan_elementwise<math::Gated<math::Gelu>>(plan, self.type, out, {&gate, &value});
  } else {
    plan_elementwise<math::Gated<math::GeluByTanh>>(plan, self.type, out, {&gate, &value});
  }
  plan_gelu_v2(plan, gate, approximate, outGelu);
  check_overlap(out, {&gate, &outGelu});
}

void plan_swi_glu(OperatorPlan& plan, const Tensor& x, int64_t dim, const Tensor& out) {
  const auto [gate, value] = halves_of(x, dim);
  plan.output_type(out, able_to_hold(x.type));
  plan_elementwise<math::Gated<math::Silu>>(plan, x.type, out, {&gate, &value});
}

void plan_threshold(OperatorPlan& plan, const Tensor& self, const Scalar& threshold,
                    const Scalar& value, const Tensor& out) {
  check_type(self, Types::kReals);
  plan.output_type(out, able_to_hold(self.type));
  const aclDataType type = comparison_type(self.type);
  const Scalar bound = element_of(threshold, math::compute_class(type));
  const Scalar element = element_of(value, self.type);
  plan_elementwise<math::Threshold>(plan, type, out, {&self}, {&bound, &element});
}

void plan_threshold_backward(OperatorPlan& plan, const Tensor& gradOutput, const Tensor& self,
                             const Scalar& threshold, const Tensor& out) {
  check_type(gradOutput, Types::kQuantities);
  check_type(self, Types::kQuantities);
  const aclDataType promoted = promote(gradOutput, self);
  plan.output_type(out, able_to_hold(promoted));
  const aclDataType type = comparison_type(promoted);
  const Scalar bound = element_of(threshold, math::compute_class(type));
  plan_elementwise<math::ThresholdBackward>(plan, type, out, {&gradOutput, &self}, {&bound});
}

}  // namespace acl_shim::ops
