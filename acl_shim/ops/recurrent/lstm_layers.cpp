#include "acl_shim/ops/recurrent/lstm_layers.h"

#include "acl_shim/ops/steps/dropout.h"
#include "acl_shim/ops/steps/elementwise.h"
#include "acl_shim/ops/steps/random_stream.h"
#include "acl_shim/ops/steps/reduction.h"
#include "acl_shim/ops/steps/staging.h"
#include "core/elementwise/comparison.h"
#include "core/elementwise/movement.h"
#include "core/positional/basic.h"

namespace acl_shim::ops {
namespace {

constexpr std::int64_t kMostLayers = 256;
// Of all passes. Each is two tasks, so this bounds the size of a plan.
constexpr std::int64_t kMostLstmSteps = 1 << 20;

}  // namespace

void check_list_length(TensorList list, std::int64_t length, const char* why) {
  if (std::ssize(list) != length) {
    refuse(list.name, " has ", list.size(), " tensors; expected ", length, why);
  }
}

Tensor matrix_at(const Tensor& tensor, std::int64_t index) {
  return permute(narrow(tensor, 0, index, 1), {1, 2});
}

Tensor all_steps(const Tensor& sequence) {
  return as_dense(sequence, {product({sequence.shape[0], sequence.shape[1]}), sequence.shape[2]});
}

LstmLayers::LstmLayers(const Tensor& input, TensorList params, TensorList hx,
                       const Tensor* batch_sizes, bool has_biases, std::int64_t layer_count,
                       double dropout_chance, bool train, bool bidirectional, bool batch_first)
    : layers(static_cast<int>(layer_count)),
      directions(bidirectional ? 2 : 1),
      params_per_pass(has_biases ? 4 : 2),
      type(math::compute_class(input.type)),
      inputs{&input, batch_sizes},
      input_(input),
      batch_sizes_(batch_sizes != nullptr && batch_sizes->element_count > 0 ? batch_sizes
                                                                            : nullptr),
      dropout_(train ? dropout_chance : 0),
      batch_first_(batch_first) {
  check_type(input, Types::kFloats);
  check_range("numLayers", layer_count, 1, kMostLayers);
  checked_chance("dropout", dropout_chance);
  if (batch_sizes_ != nullptr) {
    check_type(*batch_sizes_, Types::kIndices);
    check_rank(*batch_sizes_, 1, 1);
    check_rank(input, 2, 2);
    steps = batch_sizes_->element_count;
    batch = input.shape[0] / steps;
    if (batch * steps != input.shape[0]) {
      refuse("input has shape ", text_of(shape_of(input)), " and batchSizes has ", steps,
             " steps; expected a row for each step of each sequence, padding included");
    }
  } else {
    check_rank(input, 3, 3);
    steps = input.shape[batch_first ? 1 : 0];
    batch = input.shape[batch_first ? 0 : 1];
  }
  check_range("the number of steps of input", steps, 1, kMostLstmSteps / passes());
  check_list_length(hx, 2, ", which are h and c");
  check_list_length(params, std::int64_t{passes()} * params_per_pass,
                    ", for numLayers, bidirectional and hasBiases. Projections are not provided");
  check_rank(params[1], 2, 2);
  hidden = params[1].shape[1];
  check_range("the number of columns of params[1]", hidden, 1, INT32_MAX);
  for (int index = 0; index < std::ssize(params); ++index) {
    const int role = index % params_per_pass;
    const bool is_first_layer = index / params_per_pass < directions;
    const std::int64_t features = is_first_layer ? extent_at(input, 0) : directions * hidden;
    check_operand(params[index],
                  role < 2 ? Dims{4 * hidden, role == 0 ? features : hidden} : Dims{4 * hidden});
    inputs.push_back(&params[index]);
  }
  for (const Tensor& states : hx) {
    check_operand(states, state_shape());
    inputs.push_back(&states);
  }
}

Dims LstmLayers::output_shape() const {
  return batch_first_ ? Dims{batch, steps, directions * hidden} : joined_shape();
}

Tensor LstmLayers::by_steps(const Tensor& operand) const {
  if (operand.rank == 2) {
    const std::int64_t row = stride_at(operand, 1);
    return as_strided(operand, {steps, batch, operand.shape[1]},
                      {steps > 1 ? row * batch : 0, row, operand.strides[1]});
  }
  return batch_first_ ? transpose(operand, 0, 1) : operand;
}

void LstmLayers::check_operand(const Tensor& operand, const Dims& shape) const {
  check_type(operand, input_.type, input_.name);
  check_shape(operand, shape);
}

void LstmLayers::check_apart(const std::vector<const Tensor*>& outputs) const {
  std::vector<const Tensor*> others = inputs;
  for (const Tensor* output : outputs) {
    check_overlap(*output, others, {});
    others.push_back(output);
  }
}

void LstmLayers::append_active_flags(OperatorPlan& plan) {
  if (batch_sizes_ == nullptr) {
    return;
  }
  const Tensor sequences = scratch(plan, ACL_INT64, {batch, 1});
  plan.append(PositionalTask{ACL_INT64, batch, Arange{sequences.data, 0, 1, 0, 1}});
  const Tensor counts = unsqueeze(unsqueeze(*batch_sizes_, 1), 2);
  is_active_ = scratch(plan, ACL_BOOL, {steps, batch, 1});
  append_elementwise<math::Less>(plan, ACL_INT64, is_active_, {&sequences, &counts});
  zero_ = scratch(plan, type, {});
  append_zero(plan, zero_);
}

const std::uint8_t* LstmLayers::active_flags(std::int64_t step) const {
  return batch_sizes_ != nullptr ? math::elements<std::uint8_t>(matrix_at(is_active_, step).data)
                                 : nullptr;
}

void LstmLayers::append_unpadded(OperatorPlan& plan, const Tensor& to, const Tensor& from) const {
  if (batch_sizes_ == nullptr) {
    append_copy(plan, to, from);
  } else {
    append_elementwise<math::Where>(plan, type, to, {&is_active_, &from, &zero_});
  }
}

StateHistory LstmLayers::start_history(OperatorPlan& plan, const Tensor& initial_states,
                                       int pass) const {
  const int direction = pass % directions;
  const Tensor all = scratch(plan, type, {steps + 1, batch, hidden});
  const StateHistory history{
      matrix_at(all, direction * steps), matrix_at(all, (1 - direction) * steps),
      narrow(all, 0, direction, steps), narrow(all, 0, 1 - direction, steps)};
  append_copy(plan, history.initial, matrix_at(initial_states, pass));
  return history;
}

// Neither operator is given a seed or a place for the mask. So the seed is a checksum of the
// layer's output as it is saved, which both can compute.
std::optional<Tensor> LstmLayers::append_mask(OperatorPlan& plan, int layer,
                                              const Tensor& joined) const {
  if (dropout_ == 0 || layer == layers - 1) {
    return std::nullopt;
  }
  const Tensor mask = scratch(plan, ACL_UINT8, {divide_up(joined.element_count, 8)});
  const ScratchScope scope(plan);
  Tensor words = dense_input(plan, joined, input_.type);
  words.type = is_half(input_.type) ? ACL_INT16 : ACL_INT32;
  words = as_dense(words, {product({joined.element_count, input_.type == ACL_DOUBLE ? 2 : 1})});
  const Tensor seed = scratch(plan, ACL_INT64, {});
  append_reduction(plan, ReduceOp::kSum, 1, ACL_INT64, words, {0}, seed);
  append_dropout_mask(plan, {{seed.data, 0}, {}, static_cast<std::uint64_t>(layer)}, dropout_,
                      mask);
  return mask;
}

void LstmLayers::append_dropout(OperatorPlan& plan, const Tensor& mask,
                                const Tensor& joined) const {
  const Dropout work{joined.data, joined.data, mask.data, kept_scale(1 - dropout_)};
  plan.append(PositionalTask{type, joined.element_count, work});
}

}  // namespace acl_shim::ops
