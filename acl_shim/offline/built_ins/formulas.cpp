// The built-in activations, norms and losses. Those of several steps round only their result.

#include <cmath>

#include "acl_shim/offline/built_ins/built_ins.h"
#include "acl_shim/ops/promotion.h"

namespace acl_shim::offline::single_op {
namespace {

constexpr float kFastGeluScale = 1.702F;
// torch_npu gives the limits of an int for an infinite p.
constexpr double kInfiniteOrder = 0x1p31;

aclDataType float_type(const Builder& b, const BuiltIn& self, std::size_t index) {
  ops::Tensor tensor = b[b.input(index)];
  tensor.name = self.inputs[index].name;
  ops::check_type(tensor, ops::Types::kFloats);
  return tensor.type;
}

Id widened(const Builder& b, const BuiltIn& self, std::size_t index) {
  return element_size(float_type(b, self, index)) < sizeof(float)
             ? b.network.copy(b.input(index), ACL_FLOAT)
             : b.input(index);
}

Id rounded(const Builder& b, Id result) {
  const aclDataType type = b[b.input(0)].type;
  return b[result].type == type ? result : b.network.copy(result, type);
}

Id times(const Builder& b, Id x, double factor) {
  return factor == 1 ? x : b.call("aclnnMuls", {{"self", x}, {"other", ops::scalar_of(factor)}});
}

Id power(const Builder& b, Id x, double exponent) {
  return b.call("aclnnPowTensorScalar", {{"self", x}, {"exponent", ops::scalar_of(exponent)}});
}

double swish_scale(const Builder& b, const BuiltIn& self) {
  return b.real("scale", self.attributes.empty() ? kFastGeluScale : 1);
}

Id build_swish(const Builder& b, const BuiltIn& self) {
  const double scale = swish_scale(b, self);
  if (scale == 1) {
    return b.call("aclnnSilu", {{"self", b.input(0)}});
  }
  const Id x = widened(b, self, 0);
  const Id gate = b.call("aclnnSigmoid", {{"self", times(b, x, scale)}});
  return b.call("aclnnMul", {{"self", x}, {"other", gate}}, b[b.input(0)].type);
}

Id build_swish_gradient(const Builder& b, const BuiltIn& self) {
  return rounded(b, b.call("aclnnSiluBackward",
                           {{"gradOutput", widened(b, self, 0)},
                            {"self", times(b, widened(b, self, 1), swish_scale(b, self))}}));
}

Id build_masked_softmax(const Builder& b, const BuiltIn& self) {
  ops::Network::NamedArguments arguments{{"scale", b.real("scale", 1)},
                                         {"fixedTriuMask", b.integer("fixed_triu_mask", 0)}};
  for (std::size_t i = 0; i < b.inputs.size(); ++i) {
    arguments[ops::find_operator(self.aclnn)->parameters[i].name] = b.input(i);
  }
  return b.call(self.aclnn, arguments);
}

// Such a norm takes no root.
bool is_count_or_extreme(double p) { return p == 0 || std::abs(p) >= kInfiniteOrder; }

Id build_sum_of_powers(const Builder& b, const BuiltIn& self) {
  const double p = b.real("p", 2);
  const Id x = widened(b, self, 0);
  ops::Network::NamedArguments arguments{
      {"self", x}, {"dims", b.dimensions("axes", Shape{})}, {"keepDim", b.integer("keepdim", 0)}};
  if (is_count_or_extreme(p)) {
    arguments["p"] = ops::scalar_of(p == 0 ? 0 : p * HUGE_VAL);
    return rounded(b, b.call("aclnnNorm", arguments));
  }
  arguments["self"] = power(b, b.call("aclnnAbs", {{"self", x}}), p);
  arguments["dtype"] = b[x].type;
  return rounded(b, b.call("aclnnReduceSum", arguments));
}

Id build_root(const Builder& b, const BuiltIn& self) {
  const double p = b.real("p", 2);
  const Id sum = widened(b, self, 0);
  return rounded(
      b, b.call("aclnnClampMin", {{"self", is_count_or_extreme(p) ? sum : power(b, sum, 1 / p)},
                                  {"min", ops::scalar_of(b.real("epsilon", 1e-12F))}}));
}

// Each input is broadcast to [..., rows of x1, rows of x2, features].
Id build_cdist_gradient(const Builder& b, const BuiltIn& self) {
  const auto without = [&](std::size_t index, int from_end) {
    ops::Tensor tensor = b[b.input(index)];
    tensor.name = self.inputs[index].name;
    ops::check_rank(tensor, 3, ops::kMaxRank);
    const ops::Dims shape = shape_of(tensor);
    const int dim = tensor.rank - from_end;
    const ops::Dims rest = shape.slice(0, dim) + shape.slice(dim + 1, tensor.rank);
    if (tensor.element_count > 0) {
      return b.network.reshape(b.network.narrow(b.input(index), dim, 0, 1), rest);
    }
    const Id zeros = b.network.tensor(tensor.type, rest);
    b.network.add("aclnnInplaceZero", {{"selfRef", zeros}});
    return zeros;
  };
  return b.call("aclnnCdistBackward", {{"grad", without(0, 1)},
                                       {"x1", without(1, 2)},
                                       {"x2", without(2, 3)},
                                       {"cdist", without(3, 1)},
                                       {"p", b.real("p", 2)}});
}

std::vector<Id> build_cross_entropy(const Builder& b, const BuiltIn& self) {
  const Id labels = widened(b, self, 1);
  const Id logs = b.call("aclnnLogSoftmax", {{"self", widened(b, self, 0)}, {"dim", -1}});
  const Id sums =
      b.call("aclnnReduceSum", {{"self", b.call("aclnnMul", {{"self", logs}, {"other", labels}})},
                                {"dims", Shape{-1}},
                                {"keepDim", 0},
                                {"dtype", b[logs].type}});
  return {rounded(b, times(b, sums, -1)),
          rounded(b, b.call("aclnnSub", {{"self", b.call("aclnnExp", {{"self", logs}})},
                                         {"other", labels},
                                         {"alpha", integer_scalar(1)}}))};
}

std::vector<Id> build_layer_norm(const Builder& b, const BuiltIn& /*self*/) {
  const Shape shape = sizes_of(b[b.input(0)]);
  const std::int64_t axis = b.integer("begin_norm_axis", 0);
  ops::check_range("begin_norm_axis", axis, -std::ssize(shape), std::ssize(shape) - 1);
  b.require("begin_params_axis", axis);
  const auto statistic = [&](std::size_t index) {
    const Operand& stated = b.operation.outputs[index];
    return b.network.tensor(stated.is_absent() ? std::nullopt : std::optional(stated.type));
  };
  const Id mean = statistic(1);
  const Id rstd = statistic(2);
  return {b.call("aclnnLayerNorm",
                 {{"input", b.input(0)},
                  {"normalizedShape",
                   Shape((axis < 0 ? shape.end() : shape.begin()) + axis, shape.end())},
                  {"weight", b.input(1)},
                  {"bias", b.input(2)},
                  {"eps", b.real("epsilon", 1e-5F)},
                  {"meanOut", mean},
                  {"rstdOut", rstd}}),
          mean, rstd};
}

Id build_batch_norm(const Builder& b, const BuiltIn& self) {
  if (const Operand& x = b.operation.inputs[0]; !is_channels_first(x.format)) {
    fail(ACL_ERROR_FORMAT_NOT_MATCH, "x is ", text_of(x), "; expected a format such as NCHW");
  }
  const Id variance = b.call("aclnnAdds", {{"self", widened(b, self, 4)},
                                           {"other", ops::scalar_of(b.real("epsilon", 1e-5F))},
                                           {"alpha", integer_scalar(1)}});
  return b.call("aclnnBatchNormElemt", {{"input", b.input(0)},
                                        {"weight", b.input(1)},
                                        {"bias", b.input(2)},
                                        {"mean", b.input(3)},
                                        {"invstd", b.call("aclnnRsqrt", {{"self", variance}})},
                                        {"eps", 0.0}});
}

Id build_sort(const Builder& b, const BuiltIn& /*self*/) {
  return b.call("aclnnSort", {{"self", b.input(0)},
                              {"stable", 1},
                              {"dim", b.integer("axis", -1)},
                              {"descending", b.integer("descending", 0)},
                              {"indices", b.network.tensor(ACL_INT64)}});
}

Id build_axpy(const Builder& b, const BuiltIn& /*self*/) {
  return b.call("aclnnAddcmul", {{"self", b.input(0)},
                                 {"tensor1", b.input(1)},
                                 {"tensor2", b.input(2)},
                                 {"value", integer_scalar(1)}});
}

}  // namespace

std::vector<BuiltIn> formula_types() {
  constexpr auto kOptional = BuiltIn::Input::kOptional;
  // clang-format off
  return {
      {"AxpyV2", {{"x1"}, {"x2"}, {"alpha"}}, build_axpy},
      {"Swish", {{"x"}}, build_swish, "", {"scale"}},
      {"SwishGrad", {{"grad"}, {"x"}, {"y"}}, build_swish_gradient, "", {"scale"}},
      {"FastGelu", {{"x"}}, build_swish},
      {"FastGeluGrad", {{"grad"}, {"x"}}, build_swish_gradient},
      {"ScaledMaskedSoftmax", {{"x"}, {"mask", kOptional}}, build_masked_softmax,
       "aclnnScaledMaskedSoftmax", {"scale", "fixed_triu_mask"}},
      {"ScaledMaskedSoftmaxGrad", {{"grad"}, {"y"}, {"mask", kOptional}}, build_masked_softmax,
       "aclnnScaledMaskedSoftmaxBackward", {"scale", "fixed_triu_mask"}},
      {"LpNormReduceV2", {{"x"}}, build_sum_of_powers, "", {"p", "axes", "keepdim", "epsilon"}},
      {"LpNormUpdateV2", {{"x"}}, build_root, "", {"p", "epsilon"}},
      {"CdistGrad", {{"grad"}, {"x1"}, {"x2"}, {"cdist"}}, build_cdist_gradient, "", {"p"}},
      {"SoftmaxCrossEntropyWithLogits", {{"features"}, {"labels"}}, nullptr, "", {}, false,
       build_cross_entropy, 2},
      {"LayerNormV3", {{"x"}, {"gamma"}, {"beta"}}, nullptr, "",
       {"begin_norm_axis", "begin_params_axis", "epsilon"}, false, build_layer_norm, 3},
      {"BNInfer", {{"x"}, {"scale"}, {"offset"}, {"mean"}, {"variance"}}, build_batch_norm, "",
       {"epsilon"}},
      {"SortV2", {{"x"}}, build_sort, "", {"axis", "descending"}},
  };
  // clang-format on
}

}  // namespace acl_shim::offline::single_op
