#include <string_view>
#include <utility>

#include "acl_shim/ops/steps/formula.h"
#include "acl_shim/ops/steps/gradients.h"
#include "acl_shim/ops/steps/staging.h"
#include "core/elementwise/activation.h"
#include "core/elementwise/gradients.h"
#include "core/elementwise/rare.h"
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

// A view of the weight that broadcasts to `self`. It is given as that, or as a vector.
Tensor slopes_for(const Tensor& self, const Tensor& weight) {
  check_type(self, Types::kFloats);
  check_type(weight, self.type, self.name);
  if (weight.element_count == 1) {
    return only_element(weight);
  }
  const std::int64_t channels = self.rank > 1 ? self.shape[1] : 1;
  const int along = weight.rank > 1 ? 1 : 0;
  if (weight.element_count != channels || weight.shape[along] != channels) {
    refuse(weight.name, " has shape ", text_of(shape_of(weight)),
           "; expected one element, or one for each of the ", channels, " channels of ", self.name);
  }
  check_channels_first(self);
  Tensor slopes = permute(weight, {along});
  while (slopes.rank < self.rank - 1) {
    slopes = unsqueeze(slopes, 1);
  }
  return slopes;
}

// As in PyTorch, the bound is rounded to the type of the values that it meets.
void plan_shrink(OperatorPlan& plan, const Tensor& value, const Tensor& self, const Scalar& lambd,
                 const Tensor& out) {
  check_type(self, Types::kFloats);
  check_type(lambd.name, lambd.type, Types::kReals);
  plan_formula(plan, {math::kFunction<math::ZeroWhereSmall>,
                      Types::kFloats,
                      out,
                      {&value, &self},
                      {},
                      {element_of(lambd, promote(value, self))}});
}

// With a negative slope, the sign of a result does not tell that of its input.
void check_result_suffices(const Scalar& slope, bool is_result, const char* flag) {
  if (is_result && real_value(slope) < 0) {
    refuse(slope.name, " is ", real_value(slope), "; expected 0 or more, because ", flag,
           " is true");
  }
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

void plan_swi_glu_grad(OperatorPlan& plan, const Tensor& gradOutput, const Tensor& x, int64_t dim,
                       const Tensor& out) {
  const auto [gate, value] = halves_of(x, dim);
  check_type(gradOutput, x.type, "x");
  check_shape(gradOutput, shape_of(gate));
  plan.output(out, shape_of(x), like(x));
  check_overlap(out, {&gradOutput, &x});
  const auto [of_gate, of_value] = halves_of(out, dim);
  append_elementwise<math::GatedSiluBackward>(plan, x.type, of_gate, {&gradOutput, &gate, &value});
  append_elementwise<math::Gated<math::Silu>>(plan, x.type, of_value, {&gate, &gradOutput});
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

void plan_celu(OperatorPlan& plan, const Tensor& self, const Scalar& alpha, const Tensor& out) {
  if (real_value(alpha) == 0) {
    refuse("alpha is 0; expected any other number");
  }
  plan_elu(plan, self, alpha, scalar_of(1), scalar_of(1 / real_value(alpha)), out);
}

void plan_elu_backward(OperatorPlan& plan, const Tensor& gradOutput, const Scalar& alpha,
                       const Scalar& scale, const Scalar& inputScale, bool isResult,
                       const Tensor& selfOrResult, const Tensor& gradInput) {
  check_result_suffices(alpha, isResult, "isResult");
  const auto& function =
      isResult ? math::kFunction<math::EluBackwardFromResult> : math::kFunction<math::EluBackward>;
  plan_formula(plan, {function,
                      Types::kFloats,
                      gradInput,
                      {&gradOutput, &selfOrResult},
                      {},
                      {alpha, scale, inputScale}});
}

void plan_leaky_relu_backward(OperatorPlan& plan, const Tensor& gradOutput, const Tensor& self,
                              const Scalar& negativeSlope, bool selfIsResult,
                              const Tensor& gradInput) {
  check_result_suffices(negativeSlope, selfIsResult, "selfIsResult");
  plan_formula(plan, {math::kFunction<math::LeakyReluBackward>,
                      Types::kFloats,
                      gradInput,
                      {&gradOutput, &self},
                      {},
                      {negativeSlope}});
}

void plan_gelu_backward_v2(OperatorPlan& plan, const Tensor& gradOutput, const Tensor& self,
                           Text approximate, const Tensor& gradInput) {
  const std::string_view form = approximate;
  if (form != "none" && form != "tanh") {
    refuse("approximate is \"", form, "\"; expected \"none\" or \"tanh\"");
  }
  const auto& function = form == "none" ? math::kFunction<math::GeluBackward>
                                        : math::kFunction<math::GeluByTanhBackward>;
  plan_formula(plan, {function, Types::kFloats, gradInput, {&gradOutput, &self}});
}

void plan_glu(OperatorPlan& plan, const Tensor& self, int64_t dim, const Tensor& out) {
  const auto [value, gate] = halves_of(self, dim);
  plan_formula(plan, {math::kFunction<math::Glu>, Types::kFloats, out, {&gate, &value}});
}

void plan_glu_backward(OperatorPlan& plan, const Tensor& gradOutput, const Tensor& self,
                       int64_t dim, const Tensor& gradInput) {
  const auto [value, gate] = halves_of(self, dim);
  check_type(gradOutput, self.type, self.name);
  check_shape(gradOutput, shape_of(gate), ", that of half of self");
  plan.output(gradInput, shape_of(self), like(self));
  check_overlap(gradInput, {&gradOutput, &self});
  const auto [of_value, of_gate] = halves_of(gradInput, dim);
  append_elementwise<math::Glu>(plan, self.type, of_value, {&gate, &gradOutput});
  append_elementwise<math::GluGateBackward>(plan, self.type, of_gate, {&gradOutput, &gate, &value});
}

void plan_hardshrink(OperatorPlan& plan, const Tensor& self, const Scalar& lambd,
                     const Tensor& out) {
  plan_shrink(plan, self, self, lambd, out);
}

void plan_hardshrink_backward(OperatorPlan& plan, const Tensor& gradOutput, const Tensor& self,
                              const Scalar& lambd, const Tensor& gradInput) {
  plan_shrink(plan, gradOutput, self, lambd, gradInput);
}

void plan_softshrink(OperatorPlan& plan, const Tensor& self, const Scalar& lambd,
                     const Tensor& out) {
  if (!(real_value(lambd) >= 0)) {
    refuse("lambd is ", real_value(lambd), "; expected 0 or more");
  }
  plan_formula(plan,
               {math::kFunction<math::Softshrink>, Types::kFloats, out, {&self}, {}, {lambd}});
}

void plan_softshrink_backward(OperatorPlan& plan, const Tensor& gradOutput, const Tensor& self,
                              const Scalar& lambd, const Tensor& gradInput) {
  plan_shrink(plan, gradOutput, self, lambd, gradInput);
}

void plan_log_sigmoid_forward(OperatorPlan& plan, const Tensor& self, const Tensor& out,
                              const Tensor* /*buffer*/) {
  plan_log_sigmoid(plan, self, out);
}

void plan_log_sigmoid_backward(OperatorPlan& plan, const Tensor& gradOutput, const Tensor& self,
                               const Tensor* /*buffer*/, const Tensor& gradInput) {
  plan_formula(
      plan,
      {math::kFunction<math::LogSigmoidBackward>, Types::kFloats, gradInput, {&gradOutput, &self}});
}

void plan_prelu(OperatorPlan& plan, const Tensor& self, const Tensor& weight, const Tensor& out) {
  const Tensor slopes = slopes_for(self, weight);
  plan_formula(plan, {math::kFunction<math::Prelu>, Types::kFloats, out, {&self, &slopes}});
}

void plan_prelu_backward(OperatorPlan& plan, const Tensor& gradOutput, const Tensor& self,
                         const Tensor& weight, const Tensor& gradInput, const Tensor& gradWeight) {
  const Tensor slopes = slopes_for(self, weight);
  check_type(gradOutput, self.type, self.name);
  check_shape(gradOutput, shape_of(self), ", that of self");
  plan.output(gradInput, shape_of(self), like(self));
  plan.output(gradWeight, shape_of(weight), like(weight));
  check_overlap(gradInput, {&weight}, {&gradOutput, &self});
  check_overlap(gradWeight, {&gradOutput, &self, &weight, &gradInput});
  if (self.element_count == 0) {
    return append_zero(plan, gradWeight);
  }
  const Tensor terms = scratch(plan, math::compute_class(self.type), shape_of(self));
  append_elementwise<math::PreluWeightTerm>(plan, terms.type, terms, {&gradOutput, &self});
  const std::int64_t channels = weight.element_count;
  const std::int64_t batch = channels > 1 ? self.shape[0] : 1;
  append_channel_sums(plan,
                      as_dense(terms, {batch, channels, self.element_count / batch / channels}),
                      *view(gradWeight, {channels}));
  append_elementwise<math::PreluBackward>(plan, self.type, gradInput,
                                          {&gradOutput, &self, &slopes});
}

}  // namespace acl_shim::ops
