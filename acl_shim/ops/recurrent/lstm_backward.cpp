#include "acl_shim/ops/recurrent/lstm_layers.h"
#include "acl_shim/ops/steps/product.h"
#include "acl_shim/ops/steps/reduction.h"
#include "acl_shim/ops/steps/staging.h"
#include "core/positional/recurrent.h"
#include "generated/ops/recurrent/planners.h"

namespace acl_shim::ops {
namespace {

struct LstmGradient {
  OperatorPlan& plan;
  const LstmLayers& lstm;
  TensorList hx;
  TensorList params;
  SavedLists saved;
  std::array<const Tensor*, 2> grad_last;     // Of h and c. Either may be null.
  std::array<const Tensor*, 2> grad_initial;  // The results.
  TensorList grad_params;

  StateHistory restore(int pass, int state) const {
    const StateHistory history = lstm.start_history(plan, hx[state], pass);
    append_copy(plan, history.after, saved[kSavedH + state][pass]);
    return history;
  }

  // Goes back through the steps, and gives the gradient of the gates.
  Tensor append_steps(int pass, const Tensor& grad_y) const {
    const Tensor gates = scratch(plan, lstm.type, {lstm.steps, lstm.batch, 4 * lstm.hidden});
    const ScratchScope scope(plan);
    for (int gate = 0; gate < 4; ++gate) {
      append_copy(plan, lstm.part(gates, gate), saved[gate][pass]);
    }
    const StateHistory c = restore(pass, 1);
    const Tensor from_output = dense_input(plan, grad_y, lstm.type);
    const Tensor recurrent = stage_factor(plan, params[pass * lstm.params_per_pass + 1], lstm.type);
    std::array<Tensor, 2> carried;
    for (int state = 0; state < 2; ++state) {
      carried[state] = scratch(plan, lstm.type, {lstm.batch, lstm.hidden});
      if (grad_last[state] != nullptr) {
        append_copy(plan, carried[state], matrix_at(*grad_last[state], pass));
      } else {
        append_zero(plan, carried[state]);
      }
    }
    const Tensor& grad_h = carried[0];
    LstmCellGradient cell{};
    cell.hidden = lstm.hidden;
    cell.grad_h[0] = cell.grad_h_kept = grad_h.data;
    cell.grad_c = cell.grad_c_before = carried[1].data;
    for (std::int64_t turn = lstm.steps - 1; turn >= 0; --turn) {
      const std::int64_t step = lstm.step_at(turn, pass % lstm.directions);
      const Tensor step_gates = matrix_at(gates, step);
      cell.grad_h[1] = matrix_at(from_output, step).data;
      cell.c_before = matrix_at(c.before, step).data;
      cell.c = matrix_at(c.after, step).data;
      cell.gates = cell.grad_gates = step_gates.data;
      cell.is_active = lstm.active_flags(step);
      plan.append(PositionalTask{lstm.type, grad_h.element_count, cell});
      append_real_product(plan, {lstm.type, Precision::kFull}, step_gates, recurrent, grad_h, 1,
                          &grad_h, lstm.is_packed() ? 1 : 0);
    }
    for (int state = 0; state < 2; ++state) {
      append_copy(plan, matrix_at(*grad_initial[state], pass), carried[state]);
    }
    return all_steps(gates);
  }

  // All three are dense. The second direction adds to `grad_x`.
  void append_pass(int pass, const Tensor& x, const Tensor& grad_joined,
                   const Tensor& grad_x) const {
    const ScratchScope scope(plan);
    const ProductMath math{lstm.type, Precision::kFull};
    const int direction = pass % lstm.directions;
    const int first = pass * lstm.params_per_pass;
    const Tensor grad_gates = append_steps(pass, lstm.part(grad_joined, direction));
    const Tensor sum = all_steps(grad_x);
    append_real_product(plan, math, grad_gates, params[first], sum, 1, &sum, direction);
    append_real_product(plan, math, transposed(grad_gates), all_steps(x), grad_params[first]);
    append_real_product(plan, math, transposed(grad_gates), all_steps(restore(pass, 0).before),
                        grad_params[first + 1]);
    if (lstm.params_per_pass > 2) {
      append_reduction(plan, ReduceOp::kSum, 1, lstm.type, grad_gates, {0}, grad_params[first + 2]);
      append_copy(plan, grad_params[first + 3], grad_params[first + 2]);
    }
  }

  // Replaces `grad_joined` by the gradient of the layer below, or writes that of the input.
  void append_layer(int layer, const Tensor& input, const Tensor& grad_joined,
                    const Tensor& grad_input) const {
    const ScratchScope scope(plan);
    const Tensor x = scratch(plan, lstm.type, shape_of(layer == 0 ? input : grad_joined));
    const Tensor grad_x = scratch(plan, lstm.type, shape_of(x));
    std::optional<Tensor> mask;
    if (layer == 0) {
      lstm.append_unpadded(plan, x, input);
    } else {
      for (int direction = 0; direction < lstm.directions; ++direction) {
        lstm.append_unpadded(plan, lstm.part(x, direction),
                             saved[kSavedH][(layer - 1) * lstm.directions + direction]);
      }
      mask = lstm.append_mask(plan, layer - 1, x);
    }
    if (mask) {
      lstm.append_dropout(plan, *mask, x);
    }
    for (int direction = 0; direction < lstm.directions; ++direction) {
      append_pass(layer * lstm.directions + direction, x, grad_joined, grad_x);
    }
    if (mask) {
      lstm.append_dropout(plan, *mask, grad_x);
    }
    append_copy(plan, layer == 0 ? grad_input : grad_joined, grad_x);
  }
};

}  // namespace

void plan_lstm_backward(OperatorPlan& plan, const Tensor& input, TensorList hx, TensorList params,
                        const Tensor* gradY, const Tensor* gradHy, const Tensor* gradCy,
                        TensorList i, TensorList j, TensorList f, TensorList o, TensorList h,
                        TensorList c, TensorList tanhC, const Tensor* batchSizes, bool hasBiases,
                        int64_t numLayers, double dropout, bool train, bool bidirectional,
                        bool batchFirst, const Tensor* reserved, const Tensor& gradInputOut,
                        const Tensor& gradHxOut, const Tensor& gradCxOut,
                        TensorList gradParamsOut) {
  LstmLayers lstm(input, params, hx, batchSizes, hasBiases, numLayers, dropout, train,
                  bidirectional, batchFirst);
  refuse_mode({reserved}, "a meaning for it");
  for (const Tensor* gradient : {gradY, gradHy, gradCy}) {
    if (gradient != nullptr) {
      lstm.check_operand(*gradient, gradient == gradY ? lstm.output_shape() : lstm.state_shape());
      lstm.inputs.push_back(gradient);
    }
  }
  const SavedLists saved{i, f, j, o, h, c, tanhC};
  for (const TensorList& list : saved) {
    check_list_length(list, lstm.passes(), ", for each direction of each layer");
    for (const Tensor& member : list) {
      lstm.check_operand(member, lstm.saved_shape());
      lstm.inputs.push_back(&member);
    }
  }
  plan.output(gradInputOut, shape_of(input), like(input));
  plan.output(gradHxOut, lstm.state_shape(), like(input));
  plan.output(gradCxOut, lstm.state_shape(), like(input));
  check_list_length(gradParamsOut, std::ssize(params), ", as params has");
  std::vector<const Tensor*> outputs{&gradInputOut, &gradHxOut, &gradCxOut};
  for (std::size_t index = 0; index < params.size(); ++index) {
    plan.output(gradParamsOut[index], shape_of(params[index]), like(input));
    outputs.push_back(&gradParamsOut[index]);
  }
  lstm.check_apart(outputs);
  if (lstm.batch == 0) {
    for (const Tensor& gradient : gradParamsOut) {
      append_zero(plan, gradient);
    }
    return;
  }

  lstm.append_active_flags(plan);
  const Tensor grad_joined = scratch(plan, lstm.type, lstm.joined_shape());
  if (gradY != nullptr) {
    append_copy(plan, grad_joined, lstm.by_steps(*gradY));
  } else {
    append_zero(plan, grad_joined);
  }
  const LstmGradient gradient{
      plan, lstm, hx, params, saved, {gradHy, gradCy}, {&gradHxOut, &gradCxOut}, gradParamsOut};
  for (int layer = lstm.layers - 1; layer >= 0; --layer) {
    gradient.append_layer(layer, lstm.by_steps(input), grad_joined, lstm.by_steps(gradInputOut));
  }
}

}  // namespace acl_shim::ops
