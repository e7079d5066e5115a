// The recurrent types, as torch_npu calls them for nn.LSTMCell, nn.GRU and some uses of nn.LSTM.

#include "acl_shim/offline/built_ins/sequences.h"

namespace acl_shim::offline::single_op {
namespace {

using StepList = ops::Network::List;

// With zeros in its padding.
Id unpadded(const Builder& b, const Unroller& u, std::optional<Id> mask, Id id) {
  if (!mask) {
    return id;
  }
  const Id zero = b.network.tensor(b[id].type, ops::Dims{});
  b.network.add("aclnnInplaceZero", {{"selfRef", zero}});
  return u.where(*mask, id, zero);
}

struct LstmWeights {
  Id of_input;
  Id of_state;
};

// From input 1, in which they lie one above the other, or from inputs 1 and 2.
LstmWeights lstm_weights(const Builder& b, const Unroller& u, bool are_stacked) {
  if (!are_stacked) {
    return {u.input(1, {u.features, 4 * u.hidden}), u.input(2, {u.hidden, 4 * u.hidden})};
  }
  const Id both = u.input(1, {ops::checked_sum(u.features, u.hidden), 4 * u.hidden});
  return {b.network.narrow(both, 0, 0, u.features),
          b.network.narrow(both, 0, u.features, u.hidden)};
}

std::vector<Id> build_lstm(const Builder& b, const BuiltIn& self) {
  // After the weights: the bias, seq_length, init_h and init_c.
  const std::size_t bias = self.inputs.size() - 4;
  const Unroller u(b, self, bias + 2, "ifjo");
  const LstmWeights weights = lstm_weights(b, u, bias == 2);
  const std::optional<Id> mask = u.mask(bias + 1);
  const Id from_x = u.as_sequence(
      u.product(u.input(0, {u.steps, u.batch, u.features}), weights.of_input,
                b.has_input(bias) ? std::optional(u.input(bias, {4 * u.hidden})) : std::nullopt));
  Id h = u.state(bias + 2);
  Id c = u.state(bias + 3);
  StepList hs(u.steps);
  StepList cs(u.steps);
  StepList gates(u.steps);
  for (std::int64_t turn = 0; turn < u.steps; ++turn) {
    const std::int64_t step = u.step_at(turn);
    const Id new_h = b.network.tensor();
    const Id new_c = b.network.tensor();
    gates[step] = b.network.tensor();
    b.network.add("aclnnThnnFusedLstmCell", {{"inputGates", u.at(from_x, step)},
                                             {"hiddenGates", u.product(h, weights.of_state)},
                                             {"cx", c},
                                             {"hyOut", new_h},
                                             {"cyOut", new_c},
                                             {"gatesOut", *gates[step]}});
    hs[step] = h = mask ? u.where(u.at(*mask, step), new_h, h) : new_h;
    cs[step] = c = mask ? u.where(u.at(*mask, step), new_c, c) : new_c;
  }
  const Id all_h = u.stack(hs);
  const Id all_c = u.stack(cs);
  const Id all_gates = u.stack(gates);
  return u.outputs({unpadded(b, u, mask, all_h), all_h, all_c, u.part(all_gates, 0),
                    u.part(all_gates, 2), u.part(all_gates, 1), u.part(all_gates, 3),
                    b.call("aclnnTanh", {{"self", all_c}})});
}

std::vector<Id> build_lstm_gradient(const Builder& b, const BuiltIn& self) {
  enum : std::uint8_t { kInitH = 4, kInitC, kH, kC, kDy, kDh, kDc, kI, kJ, kF, kO, kLengths = 16 };
  const bool are_stacked = self.output_count == 5;
  const Unroller u(b, self, kInitH, "ifjo");
  const LstmWeights weights = lstm_weights(b, u, are_stacked);
  const Id back = u.transposed(weights.of_state);
  const std::optional<Id> mask = u.mask(kLengths);
  const Id gates = u.joined({u.sequence(kI), u.sequence(kF), u.sequence(kJ), u.sequence(kO)}, 2);
  const Id c = u.sequence(kC);
  const Id c_before = u.shifted(c, u.state(kInitC));
  const Id dy = u.sequence(kDy);
  Id dh = u.state(kDh);
  Id dc = u.state(kDc);
  StepList of_gates(u.steps);
  for (std::int64_t turn = u.steps - 1; turn >= 0; --turn) {
    const std::int64_t step = u.step_at(turn);
    const Id new_dc = b.network.tensor();
    of_gates[step] = b.network.tensor();
    b.network.add("aclnnThnnFusedLstmCellBackward", {{"gradHy", u.sum(dh, u.at(dy, step))},
                                                     {"gradCy", dc},
                                                     {"cx", u.at(c_before, step)},
                                                     {"cy", u.at(c, step)},
                                                     {"gates", u.at(gates, step)},
                                                     {"hasBias", std::int64_t{0}},
                                                     {"gradGatesOut", *of_gates[step]},
                                                     {"gradCxOut", new_dc}});
    const Id new_dh = u.product(*of_gates[step], back);
    dh = mask ? u.where(u.at(*mask, step), new_dh, dh) : new_dh;
    dc = mask ? u.where(u.at(*mask, step), new_dc, dc) : new_dc;
  }
  std::optional<Id> mask_of_rows = mask;
  if (mask) {
    mask_of_rows = b.network.narrow(*mask, 2, 0, 1);
  }
  const Id dgates = unpadded(b, u, mask_of_rows, u.stack(of_gates));
  const Id x = unpadded(b, u, mask_of_rows, u.input(0, {u.steps, u.batch, u.features}));
  const Id dw_x = u.product(u.transposed(x), dgates);
  const Id dw_h = u.product(u.transposed(u.shifted(u.sequence(kH), u.state(kInitH))), dgates);
  std::vector<Id> results =
      are_stacked ? std::vector{u.joined({dw_x, dw_h}, 0)} : std::vector{dw_x, dw_h};
  results.insert(
      results.end(),
      {u.column_sums(dgates), u.shaped_like(u.product(dgates, u.transposed(weights.of_input)), 0),
       u.shaped_like(dh, kInitH), u.shaped_like(dc, kInitC)});
  return u.outputs(results);
}

void refuse_gru_lengths(const Unroller& u, std::size_t index) {
  if (u.mask(index)) {
    ops::refuse("seq_length is given; expected none, as sequences of one length are provided");
  }
}

std::vector<Id> build_gru(const Builder& b, const BuiltIn& self) {
  enum : std::uint8_t { kInputBias = 3, kStateBias, kLengths, kInitH };
  const Unroller u(b, self, kInitH, "rzh");
  refuse_gru_lengths(u, kLengths);
  const std::int64_t width = 3 * u.hidden;
  const Id from_x =
      u.as_sequence(u.product(u.input(0, {u.steps, u.batch, u.features}),
                              u.input(1, {u.features, width}), u.input(kInputBias, {width})));
  const Id weight = u.input(2, {u.hidden, width});
  const Id bias = u.input(kStateBias, {width});
  Id h = u.state(kInitH);
  StepList hs(u.steps);
  StepList gates(u.steps);
  StepList news(u.steps);
  StepList hidden_news(u.steps);
  for (std::int64_t turn = 0; turn < u.steps; ++turn) {
    const std::int64_t step = u.step_at(turn);
    const Id of_x = u.at(from_x, step);
    const Id of_h = u.product(h, weight, bias);
    const Id both =
        b.call("aclnnSigmoid", {{"self", u.sum(u.part(of_x, 0, 2), u.part(of_h, 0, 2))}});
    const Id sum = u.sum(u.part(of_x, 2), u.times(u.part(both, 0), u.part(of_h, 2)));
    gates[step] = both;
    hidden_news[step] = u.part(of_h, 2);
    news[step] = b.call("aclnnTanh", {{"self", sum}});
    hs[step] = h =
        b.call("aclnnLerp", {{"self", *news[step]}, {"end", h}, {"weight", u.part(both, 1)}});
  }
  const Id all_h = u.stack(hs);
  const Id all_gates = u.stack(gates);
  return u.outputs({all_h, all_h, u.part(all_gates, 1), u.part(all_gates, 0), u.stack(news),
                    u.stack(hidden_news)});
}

// The gradient of each gate is that of h times a factor, and the factors need no loop.
std::vector<Id> build_gru_gradient(const Builder& b, const BuiltIn& self) {
  enum : std::uint8_t { kInitH = 4, kH, kDy, kDh, kUpdate, kReset, kNew, kHiddenNew, kLengths };
  const Unroller u(b, self, kInitH, "rzh");
  refuse_gru_lengths(u, kLengths);
  const std::int64_t width = 3 * u.hidden;
  const Id before = u.shifted(u.sequence(kH), u.state(kInitH));
  const Id z = u.sequence(kUpdate);
  const Id r = u.sequence(kReset);
  const Id n = u.sequence(kNew);
  const Id of_new = u.times(u.one_minus(z), u.one_minus(u.times(n, n)));
  const Id of_update = u.times(u.sum(before, n, -1), u.times(z, u.one_minus(z)));
  const Id of_reset = u.times(u.times(of_new, u.sequence(kHiddenNew)), u.times(r, u.one_minus(r)));
  const Id input_factors = u.joined({of_reset, of_update, of_new}, 2);
  const Id state_factors = u.joined({of_reset, of_update, u.times(of_new, r)}, 2);
  const auto for_each_gate = [&](Id factors, Id gradient) {
    const std::int64_t rows = b[gradient].element_count / u.hidden;
    return b.network.reshape(u.times(b.network.reshape(factors, {rows, 3, u.hidden}),
                                     b.network.reshape(gradient, {rows, 1, u.hidden})),
                             {rows, width});
  };
  const Id back = u.transposed(u.input(2, {u.hidden, width}));
  const Id dy = u.sequence(kDy);
  Id dh = u.state(kDh);
  StepList totals(u.steps);
  for (std::int64_t turn = u.steps - 1; turn >= 0; --turn) {
    const std::int64_t step = u.step_at(turn);
    const Id total = u.sum(dh, u.at(dy, step));
    totals[step] = total;
    dh = u.product(for_each_gate(u.at(state_factors, step), total), back,
                   u.times(total, u.at(z, step)));
  }
  const Id all = u.stack(totals);
  const Id of_x = for_each_gate(input_factors, all);
  const Id of_h = for_each_gate(state_factors, all);
  return u.outputs(
      {u.product(u.transposed(u.input(0, {u.steps, u.batch, u.features})), of_x),
       u.product(u.transposed(before), of_h), u.column_sums(of_x), u.column_sums(of_h),
       u.shaped_like(u.product(of_x, u.transposed(u.input(1, {u.features, width}))), 0),
       u.shaped_like(dh, kInitH)});
}

}  // namespace

std::vector<BuiltIn> recurrent_types() {
  constexpr auto kMay = BuiltIn::Input::kOptional;
  // clang-format off
  return {
      recurrent_type("DynamicRNN",
                     {{"x"}, {"w"}, {"b"}, {"seq_length", kMay}, {"init_h"}, {"init_c"}},
                     8, build_lstm),
      recurrent_type("DynamicRNNV2",
                     {{"x"}, {"w_x"}, {"w_h"}, {"b", kMay}, {"seq_length", kMay}, {"init_h"},
                      {"init_c"}},
                     8, build_lstm),
      recurrent_type("DynamicRNNGrad",
                     {{"x"}, {"w"}, {"b"}, {"y"}, {"init_h"}, {"init_c"}, {"h"}, {"c"}, {"dy"},
                      {"dh"}, {"dc"}, {"i"}, {"j"}, {"f"}, {"o"}, {"tanhc"}, {"seq_length", kMay},
                      {"mask", kMay}, {"wci", kMay}, {"wcf", kMay}, {"wco", kMay}},
                     5, build_lstm_gradient),
      recurrent_type("DynamicRNNV2Grad",
                     {{"x"}, {"w_x"}, {"w_h"}, {"y"}, {"init_h"}, {"init_c"}, {"h"}, {"c"}, {"dy"},
                      {"dh"}, {"dc"}, {"i"}, {"j"}, {"f"}, {"o"}, {"tanhc"}, {"seq_length", kMay},
                      {"wci", kMay}, {"wcf", kMay}, {"wco", kMay}, {"mask", kMay}},
                     6, build_lstm_gradient),
      recurrent_type("DynamicGRUV2",
                     {{"x"}, {"w_x"}, {"w_h"}, {"b_x"}, {"b_h"}, {"seq_length", kMay}, {"init_h"}},
                     6, build_gru),
      recurrent_type("DynamicGRUV2Grad",
                     {{"x"}, {"w_x"}, {"w_h"}, {"y"}, {"init_h"}, {"h"}, {"dy"}, {"dh"}, {"update"},
                      {"reset"}, {"new"}, {"hidden_new"}, {"seq_length", kMay}, {"mask", kMay}},
                     6, build_gru_gradient)};
  // clang-format on
}

}  // namespace acl_shim::offline::single_op
