#include <utility>

#include "acl_shim/ops/elementwise.h"
#include "acl_shim/ops/planners.h"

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

void plan_elu(OperatorPlan& plan, const Tensor& self, const Scalar& alpha, const Scalar& scale,
              const Scalar& inputScale, const Tensor& out) {
  plan_unary<math::Elu>(plan, Types::kFloats, self, out, {&alpha, &scale, &inputScale});
}

void plan_gelu(OperatorPlan& plan, const Tensor& self, const Tensor& out) {
  plan_unary<math::Gelu>(plan, Types::kFloats, self, out);
}

void plan_gelu_v2(OperatorPlan& plan, const Tensor& self, int64_t approximate, const Tensor& out) {
  check_range("approximate", approximate, 0, 1);
  if (approximate == 0) {
    plan_gelu(plan, self, out);
  } else {
    plan_unary<math::GeluByTanh>(plan, Types::kFloats, self, out);
  }
}

void plan_ge_glu_v3(OperatorPlan& plan, const Tensor& self, int64_t dim, int64_t approximate,
                    bool activateLeft, const Tensor& out, const Tensor& outGelu) {
  auto [gate, value] = halves_of(self, dim);
  if (!activateLeft) {
    std::swap(gate, value);
  }
  check_holds_kind(out, self.type);
  check_type(outGelu, Types::kInexact);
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
  check_holds_kind(out, x.type);
  plan_elementwise<math::Gated<math::Silu>>(plan, x.type, out, {&gate, &value});
}

void plan_hardsigmoid(OperatorPlan& plan, const Tensor& self, const Tensor& out) {
  plan_unary<math::Hardsigmoid>(plan, Types::kFloats, self, out);
}

void plan_hardswish(OperatorPlan& plan, const Tensor& self, const Tensor& out) {
  plan_unary<math::Hardswish>(plan, Types::kFloats, self, out);
}

void plan_leaky_relu(OperatorPlan& plan, const Tensor& self, const Scalar& negativeSlope,
                     const Tensor& out) {
  plan_unary<math::LeakyRelu>(plan, Types::kFloats, self, out, {&negativeSlope});
}

void plan_relu(OperatorPlan& plan, const Tensor& self, const Tensor& out) {
  const Scalar zero = scalar_of(0.0);
  plan_unary<math::Threshold>(plan, Types::kReals, self, out, {&zero, &zero});
}

void plan_inplace_threshold(OperatorPlan& plan, const Tensor& selfRef, const Scalar& threshold,
                            const Scalar& value) {
  check_type(selfRef, Types::kReals);
  const aclDataType type = comparison_type(selfRef.type);
  const Scalar bound = element_of(threshold, type);
  const Scalar element = element_of(value, selfRef.type);
  plan_elementwise<math::Threshold>(plan, type, selfRef, {&selfRef}, {&bound, &element});
}

void plan_sigmoid(OperatorPlan& plan, const Tensor& self, const Tensor& out) {
  plan_unary<math::Sigmoid>(plan, Types::kReals, self, out);
}

void plan_silu(OperatorPlan& plan, const Tensor& self, const Tensor& out) {
  plan_unary<math::Silu>(plan, Types::kFloats, self, out);
}

void plan_softplus(OperatorPlan& plan, const Tensor& self, const Scalar& beta,
                   const Scalar& threshold, const Tensor& out) {
  plan_unary<math::Softplus>(plan, Types::kFloats, self, out, {&beta, &threshold});
}

}  // namespace acl_shim::ops
