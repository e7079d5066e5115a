#include "acl_shim/offline/built_ins/built_ins.h"

#include "acl_shim/base/list_text.h"

namespace acl_shim::offline::single_op {
namespace {

// The inputs go to the operator's first parameters. Add and Sub then scale the second by 1.
Id build_elementwise(const Builder& b, const BuiltIn& self) {
  ops::Network::NamedArguments arguments;
  std::size_t next = 0;
  for (const ops::Parameter& parameter : ops::find_operator(self.aclnn)->parameters) {
    if (parameter.kind == ops::Parameter::kScalar) {
      arguments[parameter.name] = integer_scalar(1);
    } else if (parameter.access == Access::kRead) {
      arguments[parameter.name] = b.input(next++);
    }
  }
  return b.call(self.aclnn, arguments);
}

Id build_cast(const Builder& b, const BuiltIn& /*self*/) {
  const aclDataType from = b[b.input(0)].type;
  const std::int64_t number = b.integer("dst_type", b.output_type(ACL_DT_UNDEFINED));
  ops::check_range("dst_type", number, 0, INT8_MAX);
  const auto to = static_cast<aclDataType>(number);
  const bool may_round = ops::is_in(ops::Types::kInexact, to) && to != from &&
                         element_size(ops::real_type(to)) <= element_size(ops::real_type(from));
  if (b.integer("truncate", 0) != 0 && may_round) {
    fail(ACL_ERROR_FEATURE_UNSUPPORTED, "truncate is true; expected false, as a cast from ",
         type_name(from), " to ", type_name(to), " rounds to the nearest value");
  }
  return b.call("aclnnCast", {{"self", b.input(0)}, {"dtype", to}});
}

Id build_softmax(const Builder& b, const BuiltIn& self) {
  return b.call(self.aclnn, {{"self", b.input(0)}, {"dim", b.integers("axes", 1, Shape{-1})[0]}});
}

Id build_arg_extreme(const Builder& b, const BuiltIn& self) {
  const Shape dimension = b.values(1);
  if (dimension.size() != 1) {
    ops::refuse("dimension is ", list_text(dimension), "; expected one number");
  }
  const std::int64_t type = b.integer("dtype", b.output_type(ACL_INT64));
  ops::check_range("dtype", type, 0, INT8_MAX);
  return b.call(self.aclnn, {{"self", b.input(0)}, {"dim", dimension[0]}, {"keepDim", 0}},
                static_cast<aclDataType>(type));
}

std::vector<Id> build_extreme_with_value(const Builder& b, const BuiltIn& self) {
  if (!b.operation.attributes.contains("dimension")) {
    fail(ACL_ERROR_OP_ATTR_NOT_MATCH, "the attribute dimension is not set; expected an integer");
  }
  const Id indices = b.network.tensor(b.output_type(ACL_INT32));
  return {indices, b.call(self.aclnn, {{"self", b.input(0)},
                                       {"dim", b.integer("dimension", 0)},
                                       {"keepDim", b.integer("keep_dims", 0)},
                                       {"indices", indices}})};
}

// torch_npu calls the indices NCHW, whatever x is.
BuiltIn extreme_with_value(std::string_view type, std::string_view aclnn) {
  return {type, {{"x"}}, nullptr, aclnn, {"dimension", "keep_dims"}, true, build_extreme_with_value,
          2};
}

Id build_reduction(const Builder& b, const BuiltIn& self) {
  const Shape axes = b.values(1);
  // To TensorFlow that means none, and to PyTorch all.
  if (axes.empty()) {
    ops::refuse("axes is empty; expected the dimensions to reduce");
  }
  ops::Network::NamedArguments arguments{
      {"self", b.input(0)}, {"dims", axes}, {"keepDim", b.integer("keep_dims", 0)}};
  if (self.aclnn == "aclnnReduceSum" || self.aclnn == "aclnnMean") {
    arguments["dtype"] = b[b.input(0)].type;
  }
  return b.call(self.aclnn, arguments);
}

std::vector<BuiltIn> list_built_ins() {
  constexpr auto kOptional = BuiltIn::Input::kOptional;
  constexpr auto kDecides = BuiltIn::Input::kDecidesShapes;
  const auto unary = [](const char* type, const char* aclnn) {
    return BuiltIn{type, {{"x"}}, build_elementwise, aclnn};
  };
  const auto binary = [](const char* type, const char* aclnn) {
    return BuiltIn{type, {{"x1"}, {"x2"}}, build_elementwise, aclnn};
  };
  const auto reduction = [&](const char* type, const char* aclnn) {
    return BuiltIn{type, {{"x"}, {"axes", kDecides}}, build_reduction, aclnn, {"keep_dims"}};
  };
  const std::vector<BuiltIn::Input> factors{{"x1"}, {"x2"}, {"bias", kOptional}};
  // clang-format off
  return {
      unary("Abs", "aclnnAbs"),
      unary("Ceil", "aclnnCeil"),
      unary("Cos", "aclnnCos"),
      unary("Erf", "aclnnErf"),
      unary("Exp", "aclnnExp"),
      unary("Floor", "aclnnFloor"),
      unary("Gelu", "aclnnGelu"),
      unary("IsFinite", "aclnnIsFinite"),
      unary("Log", "aclnnLog"),
      unary("LogicalNot", "aclnnLogicalNot"),
      unary("Mish", "aclnnMish"),
      unary("Neg", "aclnnNeg"),
      unary("Reciprocal", "aclnnReciprocal"),
      unary("Relu", "aclnnRelu"),
      unary("Rsqrt", "aclnnRsqrt"),
      unary("Sigmoid", "aclnnSigmoid"),
      unary("Sin", "aclnnSin"),
      unary("Sqrt", "aclnnSqrt"),
      unary("Tanh", "aclnnTanh"),
      binary("Add", "aclnnAdd"),
      binary("AddV2", "aclnnAdd"),
      binary("Equal", "aclnnEqTensor"),
      binary("Greater", "aclnnGtTensor"),
      binary("GreaterEqual", "aclnnGeTensor"),
      binary("Less", "aclnnLtTensor"),
      binary("LessEqual", "aclnnLeTensor"),
      binary("LogicalAnd", "aclnnLogicalAnd"),
      binary("LogicalOr", "aclnnLogicalOr"),
      binary("Maximum", "aclnnMaximum"),
      binary("Minimum", "aclnnMinimum"),
      binary("Mul", "aclnnMul"),
      binary("NotEqual", "aclnnNeTensor"),
      binary("Pow", "aclnnPowTensorTensor"),
      binary("RealDiv", "aclnnDiv"),
      binary("Sub", "aclnnSub"),
      reduction("ReduceAll", "aclnnAll"),
      reduction("ReduceAny", "aclnnAny"),
      reduction("ReduceMax", "aclnnAmax"),
      reduction("ReduceMean", "aclnnMean"),
      reduction("ReduceMin", "aclnnAmin"),
      reduction("ReduceSum", "aclnnReduceSum"),
      {"SelectV2", {{"condition"}, {"then"}, {"else"}}, build_elementwise, "aclnnSWhere"},
      {"MishGrad", {{"grad"}, {"x"}}, build_elementwise, "aclnnMishBackward"},
      {"Cast", {{"x"}}, build_cast, "", {"dst_type", "truncate"}},
      {"SoftmaxV2", {{"x"}}, build_softmax, "aclnnSoftmax", {"axes"}},
      {"LogSoftmaxV2", {{"x"}}, build_softmax, "aclnnLogSoftmax", {"axes"}},
      extreme_with_value("ArgMaxWithValue", "aclnnMaxDim"),
      extreme_with_value("ArgMinWithValue", "aclnnMinDim"),
      {"ArgMaxV2", {{"x"}, {"dimension", kDecides}}, build_arg_extreme, "aclnnArgMax", {"dtype"}},
      {"ArgMin", {{"x"}, {"dimension", kDecides}}, build_arg_extreme, "aclnnArgMin", {"dtype"}},
      // The attributes of a product are in the order of its factors.
      {"MatMul", factors, build_matmul, "aclnnMm", {"transpose_x1", "transpose_x2"}},
      {"MatMulV2", factors, build_matmul, "aclnnMm", {"transpose_x1", "transpose_x2", "offset_x"}},
      {"BatchMatMul", factors, build_matmul, "aclnnMatmul", {"adj_x1", "adj_x2"}},
      {"GEMM", {{"a"}, {"b"}, {"c"}, {"alpha"}, {"beta"}}, build_gemm, "aclnnMm",
       {"transpose_a", "transpose_b"}},
      {"Conv2D", {{"x"}, {"filter"}, {"bias", kOptional}}, build_conv2d, "",
       {"strides", "pads", "dilations", "groups", "data_format", "offset_x"}, true},
  };
  // clang-format on
}

}  // namespace

const std::vector<BuiltIn>& all_built_ins() {
  static const auto& all = *new std::vector<BuiltIn>([] {
    std::vector<BuiltIn> types = list_built_ins();
    for (const auto list : {moving_types, formula_types, convolution_types, recurrent_types}) {
      std::ranges::move(list(), std::back_inserter(types));
    }
    return types;
  }());
  return all;
}

const BuiltIn& find_built_in(const std::string& type, aclError code) {
  const std::vector<BuiltIn>& all = all_built_ins();
  const auto found = std::ranges::find(all, type, &BuiltIn::type);
  if (found == all.end()) {
    fail(code, "the operator type is \"", type,
         "\"; expected a built-in type of docs/reference/single-operators.md. A custom operator "
         "that was built for an Ascend cannot run here");
  }
  return *found;
}

std::vector<Id> build(const Builder& builder) {
  const BuiltIn& built_in = find_built_in(builder.operation.type);
  std::vector<Id> results = built_in.build_several != nullptr
                                ? built_in.build_several(builder, built_in)
                                : std::vector{built_in.build(builder, built_in)};
  for (std::size_t i = 0; i < results.size(); ++i) {
    // Programs describe a single value with the shape [] or [1].
    const Operand& stated = builder.operation.outputs[i];
    if (builder[results[i]].rank + stated.shape.size() == 1 && !stated.has_any_rank() &&
        builder[results[i]].element_count == 1) {
      results[i] = builder.network.reshape(results[i], dims_of(Shape(stated.shape.size(), 1)));
    }
  }
  return results;
}

}  // namespace acl_shim::offline::single_op
