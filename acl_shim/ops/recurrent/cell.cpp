#include "acl_shim/ops/steps/reduction.h"
#include "acl_shim/ops/steps/staging.h"
#include "core/positional/recurrent.h"
#include "generated/ops/recurrent/planners.h"

namespace acl_shim::ops {
namespace {

// Gives the shape of the gates.
Dims check_cell_state(const Tensor& cx) {
  check_type(cx, Types::kFloats);
  check_rank(cx, 2, 2);
  return {cx.shape[0], product({4, cx.shape[1]})};
}

void check_cell_operand(const Tensor* operand, const Dims& shape, const Tensor& cx) {
  if (operand != nullptr) {
    check_type(*operand, cx.type, cx.name);
    check_shape(*operand, shape);
  }
}

const std::byte* dense_or_null(OperatorPlan& plan, const Tensor* tensor, aclDataType type) {
  return tensor != nullptr ? dense_input(plan, *tensor, type).data : nullptr;
}

}  // namespace

void plan_lstm_cell(OperatorPlan& plan, const Tensor& inputGates, const Tensor& hiddenGates,
                    const Tensor& cx, const Tensor* inputBias, const Tensor* hiddenBias,
                    const Tensor& hyOut, const Tensor& cyOut, const Tensor& gatesOut) {
  const Dims gates = check_cell_state(cx);
  check_cell_operand(&inputGates, gates, cx);
  check_cell_operand(&hiddenGates, gates, cx);
  check_cell_operand(inputBias, {gates[1]}, cx);
  check_cell_operand(hiddenBias, {gates[1]}, cx);
  plan.output(hyOut, shape_of(cx), like(cx));
  plan.output(cyOut, shape_of(cx), like(cx));
  plan.output(gatesOut, gates, like(cx));
  check_overlap(hyOut, {&inputGates, &hiddenGates, &cx, inputBias, hiddenBias});
  check_overlap(cyOut, {&inputGates, &hiddenGates, inputBias, hiddenBias, &hyOut}, {&cx});
  check_overlap(gatesOut, {&inputGates, &hiddenGates, &cx, inputBias, hiddenBias, &hyOut, &cyOut});
  if (cx.element_count == 0) {
    return;
  }
  const auto dense = [&](const Tensor* tensor) { return dense_or_null(plan, tensor, cx.type); };
  const StagedOutput h(plan, hyOut, cx.type);
  const StagedOutput c(plan, cyOut, cx.type);
  const StagedOutput activated(plan, gatesOut, cx.type);
  const LstmCell work{.hidden = cx.shape[1],
                      .terms = {dense(&inputGates), dense(&hiddenGates)},
                      .biases = {dense(inputBias), dense(hiddenBias)},
                      .c_before = dense(&cx),
                      .h = h->data,
                      .c = c->data,
                      .gates = activated->data,
                      .is_active = nullptr,
                      .h_before = nullptr};
  plan.append(PositionalTask{cx.type, cx.element_count, work});
  h.finish();
  c.finish();
  activated.finish();
}

void plan_lstm_cell_backward(OperatorPlan& plan, const Tensor* gradHy, const Tensor* gradCy,
                             const Tensor& cx, const Tensor& cy, const Tensor& gates, bool hasBias,
                             const Tensor& gradGatesOut, const Tensor& gradCxOut,
                             const Tensor* gradBiasOut) {
  const Dims gate_shape = check_cell_state(cx);
  for (const Tensor* state : {gradHy, gradCy, &cy}) {
    check_cell_operand(state, shape_of(cx), cx);
  }
  check_cell_operand(&gates, gate_shape, cx);
  plan.output(gradGatesOut, gate_shape, like(cx));
  plan.output(gradCxOut, shape_of(cx), like(cx));
  check_overlap(gradGatesOut, {gradHy, gradCy, &cx, &cy, &gates});
  check_overlap(gradCxOut, {gradHy, gradCy, &cx, &cy, &gates, &gradGatesOut});
  if (gradBiasOut != nullptr) {
    plan.output(*gradBiasOut, {gate_shape[1]}, like(cx));
    check_overlap(*gradBiasOut, {gradHy, gradCy, &cx, &cy, &gates, &gradGatesOut, &gradCxOut});
    if (!hasBias || cx.element_count == 0) {
      append_zero(plan, *gradBiasOut);
    }
  }
  if (cx.element_count == 0) {
    return;
  }
  const aclDataType type = math::compute_class(cx.type);
  const auto dense = [&](const Tensor* tensor) { return dense_or_null(plan, tensor, type); };
  const StagedOutput grad_gates(plan, gradGatesOut, type);
  const StagedOutput grad_cx(plan, gradCxOut, type);
  const LstmCellGradient work{.hidden = cx.shape[1],
                              .grad_h = {dense(gradHy), nullptr},
                              .grad_c = dense(gradCy),
                              .c_before = dense(&cx),
                              .c = dense(&cy),
                              .gates = dense(&gates),
                              .grad_gates = grad_gates->data,
                              .grad_c_before = grad_cx->data,
                              .is_active = nullptr,
                              .grad_h_kept = nullptr};
  plan.append(PositionalTask{type, cx.element_count, work});
  grad_gates.finish();
  grad_cx.finish();
  if (hasBias && gradBiasOut != nullptr) {
    append_reduction(plan, ReduceOp::kSum, 1, type, *grad_gates, {0}, *gradBiasOut);
  }
}

}  // namespace acl_shim::ops
