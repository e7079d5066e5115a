#include "acl_shim/offline/built_ins/sequences.h"

#include "acl_shim/base/list_text.h"
#include "core/types/types.h"

namespace acl_shim::offline::single_op {
namespace {

// A network holds a few operators for each.
constexpr std::int64_t kMostUnrolledSteps = 1 << 13;

// The values that give PyTorch's layers. Any other is refused.
const std::map<std::string_view, std::vector<Attribute>>& recurrent_settings() {
  constexpr std::int64_t kNo = 0;
  constexpr std::int64_t kYes = 1;
  static const auto& settings = *new std::map<std::string_view, std::vector<Attribute>>{
      {"activation", {"tanh"}},
      {"bias_type", {"no_bias", "single_bias", "double_bias"}},
      {"cell_clip", {Real(-1)}},
      {"cell_depth", {kNo, kYes}},
      {"cell_type", {"LSTM", kYes}},  // torch_npu passes one of these as a bool.
      {"direction", {"UNIDIRECTIONAL", "REDIRECTIONAL"}},
      {"forget_bias", {Real(0)}},
      {"gate_order", {"ifjo", "ifco", "rzh"}},
      {"is_training", {kNo, kYes}},
      {"keep_prob", {Real(1), Real(-1)}},
      {"merge_mode", {"concat"}},
      {"num_proj", {kNo}},
      {"recurrent_activation", {"sigmoid"}},
      {"reset_after", {kYes}},
      {"stateful", {kNo}},
      {"time_major", {kYes}},
      {"use_peephole", {kNo}}};
  return settings;
}

void check_settings(const Builder& builder, std::string_view gate_order) {
  for (const auto& [name, value] : builder.operation.attributes) {
    const std::vector<Attribute>& accepted = recurrent_settings().at(name);
    if (std::ranges::count(accepted, value) == 0) {
      fail(ACL_ERROR_OP_ATTR_NOT_MATCH, "the attribute ", name, " is ", text_of(value),
           "; expected ", text_of(accepted.front()));
    }
  }
  const std::string order = builder.text("gate_order", "not set");
  if ((order == "ifco" ? "ifjo" : order) != gate_order) {
    fail(ACL_ERROR_OP_ATTR_NOT_MATCH, "the attribute gate_order is ", order, "; expected ",
         gate_order);
  }
}

ops::Dims without_leading_ones(const ops::Dims& shape) {
  return {std::ranges::find_if(shape, [](std::int64_t size) { return size != 1; }), shape.end()};
}

}  // namespace

BuiltIn recurrent_type(std::string_view type, std::vector<BuiltIn::Input> inputs,
                       std::size_t output_count, BuiltIn::BuildSeveral build) {
  BuiltIn built_in{type, std::move(inputs), nullptr};
  for (const auto& setting : recurrent_settings()) {
    built_in.attributes.push_back(setting.first);
  }
  built_in.may_change_format = true;
  built_in.build_several = build;
  built_in.output_count = output_count;
  return built_in;
}

Unroller::Unroller(const Builder& builder, const BuiltIn& built_in, std::size_t state,
                   const char* gate_order)
    : builder_(builder), built_in_(built_in) {
  check_settings(builder, gate_order);
  is_reversed_ = builder.text("direction", "") == "REDIRECTIONAL";
  ops::Tensor x = builder[builder.input(0)];
  x.name = "x";
  check_type(x, ops::Types::kFloats);
  check_rank(x, 2, 3);
  type_ = math::compute_class(x.type);
  steps = extent_at(x, 2);
  batch = extent_at(x, 1);
  features = extent_at(x, 0);
  hidden = extent_at(builder[builder.input(state)], 0);
  ops::check_range("the number of steps of x", steps, 1, kMostUnrolledSteps);
  ops::check_range("the hidden size", hidden, 1, INT32_MAX);
}

Id Unroller::input(std::size_t index, const ops::Dims& shape) const {
  const Id id = builder_.input(index);
  ops::Tensor given = builder_[id];
  given.name = built_in_.inputs[index].name;
  check_type(given, ops::Types::kFloats);
  if (without_leading_ones(shape_of(given)) != without_leading_ones(shape)) {
    check_shape(given, shape);
  }
  return builder_.network.reshape(given.type == type_ ? id : builder_.network.copy(id, type_),
                                  shape);
}

std::optional<Id> Unroller::mask(std::size_t index) const {
  if (!builder_.has_input(index) || builder_[builder_.input(index)].rank == 0) {
    return std::nullopt;
  }
  return builder_.network.copy(sequence(index), ACL_BOOL);
}

Id Unroller::shaped_like(Id id, std::size_t index) const {
  return builder_.network.reshape(id, shape_of(builder_[builder_.input(index)]));
}

std::vector<Id> Unroller::outputs(std::vector<Id> results) const {
  for (std::size_t i = 0; i < results.size(); ++i) {
    const aclDataType stated = builder_.operation.outputs[i].type;
    const aclDataType type =
        is_in(ops::Types::kFloats, stated) ? stated : builder_.operation.inputs[0].type;
    results[i] = type == type_ ? results[i] : builder_.network.copy(results[i], type);
  }
  return results;
}

Id Unroller::at(Id sequence, std::int64_t step) const {
  return as_matrix(builder_.network.narrow(sequence, 0, step, 1));
}

Id Unroller::stack(const ops::Network::List& states) const {
  return as_sequence(joined(states, 0));
}

Id Unroller::shifted(Id states, Id initial) const {
  const Id rest = as_matrix(builder_.network.narrow(states, 0, is_reversed_ ? 1 : 0, steps - 1));
  return is_reversed_ ? stack({rest, initial}) : stack({initial, rest});
}

Id Unroller::part(Id id, int first, int count) const {
  return builder_.network.narrow(id, builder_[id].rank - 1, first * hidden, count * hidden);
}

Id Unroller::joined(const ops::Network::List& parts, std::int64_t dim) const {
  return builder_.call("aclnnCat", {{"tensors", parts}, {"dim", dim}});
}

Id Unroller::as_matrix(Id id) const {
  const ops::Tensor tensor = builder_[id];
  return builder_.network.reshape(
      id, {ops::product({extent_at(tensor, 2), extent_at(tensor, 1)}), extent_at(tensor, 0)});
}

Id Unroller::as_sequence(Id matrix) const {
  return builder_.network.reshape(matrix, {steps, batch, extent_at(builder_[matrix], 0)});
}

Id Unroller::transposed(Id id) const { return builder_.network.permute(as_matrix(id), {1, 0}); }

Id Unroller::product(Id a, Id b, std::optional<Id> addend) const {
  ops::Network::NamedArguments arguments{{addend ? "mat1" : "self", as_matrix(a)},
                                         {"mat2", as_matrix(b)},
                                         {"cubeMathType", std::int64_t{0}}};
  if (addend) {
    arguments.insert(
        {{"self", *addend}, {"alpha", integer_scalar(1)}, {"beta", integer_scalar(1)}});
  }
  return builder_.call(addend ? "aclnnAddmm" : "aclnnMm", arguments);
}

Id Unroller::column_sums(Id id) const {
  return builder_.call("aclnnReduceSum", {{"self", as_matrix(id)},
                                          {"dims", Shape{0}},
                                          {"keepDim", std::int64_t{0}},
                                          {"dtype", std::int64_t{type_}}});
}

Id Unroller::sum(Id a, Id b, std::int64_t weight_of_b) const {
  return builder_.call("aclnnAdd",
                       {{"self", a}, {"other", b}, {"alpha", integer_scalar(weight_of_b)}});
}

Id Unroller::one_minus(Id id) const {
  return builder_.call("aclnnRsubs",
                       {{"self", id}, {"other", integer_scalar(1)}, {"alpha", integer_scalar(1)}});
}

Id Unroller::where(Id condition, Id a, Id b) const {
  return builder_.call("aclnnSWhere", {{"condition", condition}, {"self", a}, {"other", b}});
}

}  // namespace acl_shim::offline::single_op
