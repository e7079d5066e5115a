// What an LSTM and its gradient share. A pass is one direction of one layer. Sequences are
// [steps, batch, features].
#pragma once

#include <array>
#include <optional>
#include <vector>

#include "acl_shim/ops/operator_plan.h"
#include "acl_shim/ops/views.h"

namespace acl_shim::ops {

// For each pass: the four gates in the order of the weights' rows, h, c, and tanh(c).
using SavedLists = std::array<TensorList, 7>;
inline constexpr int kSavedH = 4;
inline constexpr int kSavedC = 5;
inline constexpr int kSavedTanhC = 6;

// A pass's states, with the initial one at the end where it starts.
struct StateHistory {
  Tensor initial;
  Tensor last;
  Tensor before;  // Each step.
  Tensor after;
};

class LstmLayers {
 public:
  // Checks the arguments.
  LstmLayers(const Tensor& input, TensorList params, TensorList hx, const Tensor* batch_sizes,
             bool has_biases, std::int64_t layer_count, double dropout_chance, bool train,
             bool bidirectional, bool batch_first);

  std::int64_t steps;
  std::int64_t batch;
  std::int64_t hidden;
  int layers;
  int directions;
  int params_per_pass;
  aclDataType type;  // To compute in.
  std::vector<const Tensor*> inputs;

  int passes() const { return layers * directions; }
  bool is_packed() const { return batch_sizes_ != nullptr; }
  std::int64_t step_at(std::int64_t turn, int direction) const {
    return direction == 0 ? turn : steps - 1 - turn;
  }
  Dims state_shape() const { return {passes(), batch, hidden}; }
  Dims saved_shape() const { return {steps, batch, hidden}; }
  Dims joined_shape() const { return {steps, batch, directions * hidden}; }
  Dims output_shape() const;
  // An operand that is like the input or the output, as a sequence.
  Tensor by_steps(const Tensor& operand) const;
  // Part `index` of a sequence whose features are several states or gates.
  Tensor part(const Tensor& sequence, int index) const {
    return narrow(sequence, 2, index * hidden, hidden);
  }
  void check_operand(const Tensor& operand, const Dims& shape) const;
  void check_apart(const std::vector<const Tensor*>& outputs) const;

  // The rest appends tasks or takes scratch, and this comes first.
  void append_active_flags(OperatorPlan& plan);
  // Null if every sequence has every step.
  const std::uint8_t* active_flags(std::int64_t step) const;
  // Copies a sequence, with zeros in its padding.
  void append_unpadded(OperatorPlan& plan, const Tensor& to, const Tensor& from) const;
  StateHistory start_history(OperatorPlan& plan, const Tensor& initial_states, int pass) const;
  // The mask for the dense output of a layer, if it has dropout.
  std::optional<Tensor> append_mask(OperatorPlan& plan, int layer, const Tensor& joined) const;
  void append_dropout(OperatorPlan& plan, const Tensor& mask, const Tensor& joined) const;

 private:
  const Tensor& input_;
  const Tensor* batch_sizes_;
  double dropout_;
  bool batch_first_;
  Tensor is_active_;
  Tensor zero_;
};

void check_list_length(TensorList list, std::int64_t length, const char* why);
// Element `index` of the first of three dimensions.
Tensor matrix_at(const Tensor& tensor, std::int64_t index);
// A dense sequence, as one matrix.
Tensor all_steps(const Tensor& sequence);

}  // namespace acl_shim::ops
