#include "acl_shim/ops/recurrent/lstm_layers.h"
#include "acl_shim/ops/steps/elementwise.h"
#include "acl_shim/ops/steps/product.h"
#include "acl_shim/ops/steps/staging.h"
#include "core/elementwise/elementary.h"
#include "core/positional/recurrent.h"
#include "generated/ops/recurrent/planners.h"

namespace acl_shim::ops {
namespace {

struct LstmPass {
  Tensor gates;
  StateHistory h;
  StateHistory c;
};

// One product brings in the inputs of all steps, and each step then adds that of its state.
LstmPass append_lstm_pass(OperatorPlan& plan, const LstmLayers& lstm, int pass, const Tensor& x,
                          TensorList params, TensorList hx) {
  const ProductMath math{lstm.type, Precision::kFull};
  const auto weights = params.subspan(std::size_t{1} * pass * lstm.params_per_pass);
  const LstmPass result{scratch(plan, lstm.type, {lstm.steps, lstm.batch, 4 * lstm.hidden}),
                        lstm.start_history(plan, hx[0], pass),
                        lstm.start_history(plan, hx[1], pass)};
  append_real_product(plan, math, all_steps(x), transposed(weights[0]), all_steps(result.gates));
  const Tensor recurrent = stage_factor(plan, transposed(weights[1]), lstm.type);
  LstmCell cell{};
  cell.hidden = lstm.hidden;
  for (int role = 2; role < lstm.params_per_pass; ++role) {
    cell.biases[role - 2] = dense_input(plan, weights[role], lstm.type).data;
  }
  for (std::int64_t turn = 0; turn < lstm.steps; ++turn) {
    const std::int64_t step = lstm.step_at(turn, pass % lstm.directions);
    const Tensor gates = matrix_at(result.gates, step);
    const Tensor h = matrix_at(result.h.before, step);
    append_real_product(plan, math, h, recurrent, gates, 1, &gates, 1);
    cell.terms[0] = cell.gates = gates.data;
    cell.h_before = h.data;
    cell.c_before = matrix_at(result.c.before, step).data;
    cell.h = matrix_at(result.h.after, step).data;
    cell.c = matrix_at(result.c.after, step).data;
    cell.is_active = lstm.active_flags(step);
    plan.append(PositionalTask{lstm.type, h.element_count, cell});
  }
  return result;
}

void append_saved(OperatorPlan& plan, const LstmLayers& lstm, int pass, const LstmPass& result,
                  const SavedLists& saved) {
  for (int gate = 0; gate < 4; ++gate) {
    append_copy(plan, saved[gate][pass], lstm.part(result.gates, gate));
  }
  append_copy(plan, saved[kSavedH][pass], result.h.after);
  append_copy(plan, saved[kSavedC][pass], result.c.after);
  append_elementwise<math::Tanh>(plan, lstm.type, saved[kSavedTanhC][pass], {&result.c.after});
}

}  // namespace

void plan_lstm(OperatorPlan& plan, const Tensor& input, TensorList params, TensorList hx,
               const Tensor* batchSizes, bool hasBiases, int64_t numLayers, double dropout,
               bool train, bool bidirectional, bool batchFirst, const Tensor& yOut,
               const Tensor& hyOut, const Tensor& cyOut, std::optional<TensorList> iOut,
               std::optional<TensorList> jOut, std::optional<TensorList> fOut,
               std::optional<TensorList> oOut, std::optional<TensorList> hOut,
               std::optional<TensorList> cOut, std::optional<TensorList> tanhCOut) {
  LstmLayers lstm(input, params, hx, batchSizes, hasBiases, numLayers, dropout, train,
                  bidirectional, batchFirst);
  plan.output(yOut, lstm.output_shape(), like(input));
  plan.output(hyOut, lstm.state_shape(), like(input));
  plan.output(cyOut, lstm.state_shape(), like(input));
  // torch_npu passes null for an empty list.
  const auto given = [](const std::optional<TensorList>& list, const char* name) {
    return list.value_or(TensorList{{}, name});
  };
  const SavedLists saved{given(iOut, "iOut"),        given(fOut, "fOut"), given(jOut, "jOut"),
                         given(oOut, "oOut"),        given(hOut, "hOut"), given(cOut, "cOut"),
                         given(tanhCOut, "tanhCOut")};
  std::vector<const Tensor*> outputs{&yOut, &hyOut, &cyOut};
  for (const TensorList& list : saved) {
    if (train || !list.empty()) {
      check_list_length(list, lstm.passes(), ", for each direction of each layer");
    }
    for (const Tensor& member : list) {
      // Out of training, torch_npu passes placeholders.
      plan.output(member, train ? lstm.saved_shape() : shape_of(member), like(input));
      outputs.push_back(&member);
    }
  }
  lstm.check_apart(outputs);
  for (std::size_t index = 3; index < outputs.size() && !train; ++index) {
    append_zero(plan, *outputs[index]);
  }
  if (lstm.batch == 0) {
    return;
  }

  lstm.append_active_flags(plan);
  Tensor x = dense_input(plan, lstm.by_steps(input), lstm.type);
  std::vector<Tensor> between;
  for (int layer = 0; layer < std::min(lstm.layers - 1, 2); ++layer) {
    between.push_back(scratch(plan, lstm.type, lstm.joined_shape()));
  }
  for (int layer = 0; layer < lstm.layers; ++layer) {
    const Tensor joined = layer == lstm.layers - 1 ? lstm.by_steps(yOut) : between[layer % 2];
    for (int direction = 0; direction < lstm.directions; ++direction) {
      const ScratchScope scope(plan);
      const int pass = layer * lstm.directions + direction;
      const LstmPass result = append_lstm_pass(plan, lstm, pass, x, params, hx);
      lstm.append_unpadded(plan, lstm.part(joined, direction), result.h.after);
      append_copy(plan, matrix_at(hyOut, pass), result.h.last);
      append_copy(plan, matrix_at(cyOut, pass), result.c.last);
      if (train) {
        append_saved(plan, lstm, pass, result, saved);
      }
    }
    const ScratchScope scope(plan);
    if (const std::optional<Tensor> mask = lstm.append_mask(plan, layer, joined)) {
      lstm.append_dropout(plan, *mask, joined);
    }
    x = joined;
  }
}

}  // namespace acl_shim::ops
