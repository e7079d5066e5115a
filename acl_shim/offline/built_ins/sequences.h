// What the recurrent types share. They are unrolled: each step is a few operators. A state is
// [batch, hidden], and a sequence is [steps, batch, features].
#pragma once

#include "acl_shim/offline/built_ins/built_ins.h"

namespace acl_shim::offline::single_op {

class Unroller {
 public:
  // Checks the settings and x, which is input 0. The last dimension of input `state` is `hidden`.
  Unroller(const Builder& builder, const BuiltIn& built_in, std::size_t state,
           const char* gate_order);

  std::int64_t steps;
  std::int64_t batch;
  std::int64_t features;
  std::int64_t hidden;

  std::int64_t step_at(std::int64_t turn) const { return is_reversed_ ? steps - 1 - turn : turn; }

  // An input in the type to compute in. It may differ from `shape` in leading dimensions of 1.
  Id input(std::size_t index, const ops::Dims& shape) const;
  Id state(std::size_t index) const { return input(index, {batch, hidden}); }
  Id sequence(std::size_t index) const { return input(index, {steps, batch, hidden}); }
  // A BOOL sequence that is false in the padding, unless that input is absent or a placeholder.
  std::optional<Id> mask(std::size_t index) const;
  // In the shape of an input.
  Id shaped_like(Id id, std::size_t index) const;
  // Converts each to the type of its output.
  std::vector<Id> outputs(std::vector<Id> results) const;

  Id at(Id sequence, std::int64_t step) const;
  Id stack(const ops::Network::List& states) const;
  // The states that the steps start from.
  Id shifted(Id states, Id initial) const;
  // Parts `first` and on, of the states or gates that lie side by side in the last dimension.
  Id part(Id id, int first, int count = 1) const;
  Id joined(const ops::Network::List& parts, std::int64_t dim) const;

  // For matrices, and for sequences as matrices with a row for each step of each.
  Id transposed(Id id) const;
  Id product(Id a, Id b, std::optional<Id> addend = {}) const;
  Id column_sums(Id id) const;
  Id as_sequence(Id matrix) const;

  Id sum(Id a, Id b, std::int64_t weight_of_b = 1) const;
  Id times(Id a, Id b) const { return builder_.call("aclnnMul", {{"self", a}, {"other", b}}); }
  Id one_minus(Id id) const;
  Id where(Id condition, Id a, Id b) const;

 private:
  Id as_matrix(Id id) const;

  const Builder& builder_;
  const BuiltIn& built_in_;
  aclDataType type_;
  bool is_reversed_;
};

// A type that takes the recurrent settings.
BuiltIn recurrent_type(std::string_view type, std::vector<BuiltIn::Input> inputs,
                       std::size_t output_count, BuiltIn::BuildSeveral build);

}  // namespace acl_shim::offline::single_op
