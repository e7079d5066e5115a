// The built-in products and the convolution.

#include "acl_shim/base/list_text.h"
#include "acl_shim/offline/built_ins/built_ins.h"

namespace acl_shim::offline::single_op {
namespace {

constexpr std::int64_t kKeepType = 0;  // As a cubeMathType.

Id factor(const Builder& b, const BuiltIn& self, std::size_t index) {
  const Id id = b.input(index);
  ops::Tensor tensor = b[id];
  tensor.name = self.inputs[index].name;
  ops::check_rank(tensor, 2, ops::kMaxRank);
  // The adjoint of a complex matrix is more than its transpose.
  ops::check_type(tensor, ops::Types::kQuantities);
  ops::Dims dims = ops::Dims::range(0, tensor.rank);
  if (b.integer(std::string(self.attributes[index]).c_str(), 0) != 0) {
    std::swap(dims[tensor.rank - 2], dims[tensor.rank - 1]);
  }
  return b.network.permute(id, dims);
}

Id multiply(const Builder& b, const BuiltIn& self, aclDataType type) {
  Id left = factor(b, self, 0);
  // A product of narrow integers would wrap.
  if (ops::is_integer(b[left].type) && b[left].type != type) {
    left = b.network.copy(left, type);
  }
  return b.call(self.aclnn,
                {{"self", left}, {"mat2", factor(b, self, 1)}, {"cubeMathType", kKeepType}}, type);
}

// Where N, C, H and W are. In a filter, N counts the output's channels.
ops::Dims image_dims(const Operand& operand, const char* name, bool is_filter = false) {
  if (operand.format == ACL_FORMAT_NCHW) {
    return {0, 1, 2, 3};
  }
  if (operand.format == ACL_FORMAT_NHWC) {
    return {0, 3, 1, 2};
  }
  if (operand.format != ACL_FORMAT_HWCN || !is_filter) {
    fail(ACL_ERROR_FORMAT_NOT_MATCH, name, " has the format ", static_cast<int>(operand.format),
         "; expected ", is_filter ? "ACL_FORMAT_HWCN, " : "", "ACL_FORMAT_NCHW or ACL_FORMAT_NHWC");
  }
  return {3, 2, 0, 1};
}

Id channels_first(const Builder& b, const BuiltIn& self, std::size_t index) {
  ops::Tensor tensor = b[b.input(index)];
  tensor.name = self.inputs[index].name;
  ops::check_rank(tensor, 4, 4);
  return b.network.permute(b.input(index),
                           image_dims(b.operation.inputs[index], tensor.name, index == 1));
}

// The height and width of an attribute that is in the order of x.
Shape image_steps(const Builder& b, const char* name, const std::optional<Shape>& fallback) {
  const Shape steps = b.integers(name, 4, fallback);
  const ops::Dims at = image_dims(b.operation.inputs[0], "x");
  if (steps[at[0]] != 1 || steps[at[1]] != 1) {
    fail(ACL_ERROR_OP_ATTR_NOT_MATCH, "the attribute ", name, " is ", list_text(steps),
         "; expected 1 for the batch and for the channels, in the order of x's format");
  }
  return {steps[at[2]], steps[at[3]]};
}

}  // namespace

Id build_matmul(const Builder& b, const BuiltIn& self) {
  b.require("offset_x", 0);
  const aclDataType type = b.output_type(b[b.input(0)].type);
  if (!b.has_input(2)) {
    return multiply(b, self, type);
  }
  // The sums stay wide until the bias is added.
  const Id product = multiply(b, self, type == ACL_FLOAT16 || type == ACL_BF16 ? ACL_FLOAT : type);
  ops::Tensor bias = b[b.input(2)];
  bias.name = "bias";
  ops::check_broadcasts(bias, shape_of(b[product]));
  return b.call("aclnnAdd",
                {{"self", product}, {"other", b.input(2)}, {"alpha", integer_scalar(1)}}, type);
}

Id build_gemm(const Builder& b, const BuiltIn& self) {
  const aclDataType from = b[b.input(0)].type;
  const Id c = b.input(2);
  const aclDataType type = b[c].type;
  const bool is_whole = from == ACL_INT8 || from == ACL_INT32;
  if (b[b.input(1)].type != from || !(is_whole ? type == ACL_INT32 || type == ACL_FLOAT
                                               : ops::is_in(ops::Types::kFloats, from) &&
                                                     ops::is_in(ops::Types::kFloats, type))) {
    fail(ACL_ERROR_UNSUPPORTED_DATA_TYPE, "a, b and c are ", type_name(from), ", ",
         type_name(b[b.input(1)].type), " and ", type_name(type),
         "; expected a and b of one type, and all floats, or else a of ACL_INT8 or ACL_INT32 and c "
         "of ACL_INT32 or ACL_FLOAT");
  }
  const auto coefficient = [&](std::size_t index) {
    if (b[b.input(index)].element_count != 1 || b[b.input(index)].type != type) {
      ops::refuse(self.inputs[index].name, " is ", text_of(b.operation.inputs[index]),
                  "; expected one number of c's type, ", type_name(type));
    }
    return b.network.reshape(b.input(index), {});
  };
  const Id alpha = coefficient(3);
  const Id beta = coefficient(4);
  // The sums stay wide until the result is rounded.
  const aclDataType wide = from == ACL_DOUBLE || type == ACL_DOUBLE ? ACL_DOUBLE : ACL_FLOAT;
  const Id product = multiply(b, self, is_whole ? ACL_INT32 : wide);
  ops::Tensor addend = b[c];
  addend.name = "c";
  ops::check_broadcasts(addend, shape_of(b[product]));
  const Id scaled = b.call("aclnnMul", {{"self", product}, {"other", alpha}});
  // Only the device knows whether beta is 0, and then c may hold NaN.
  const Id counts = b.call("aclnnNeScalar", {{"self", beta}, {"other", integer_scalar(0)}});
  const Id kept = b.call("aclnnSWhere", {{"condition", counts}, {"self", c}, {"other", beta}});
  return b.call(
      "aclnnAddcmul",
      {{"self", scaled}, {"tensor1", kept}, {"tensor2", beta}, {"value", integer_scalar(1)}}, type);
}

Id build_conv2d(const Builder& b, const BuiltIn& self) {
  Id x = channels_first(b, self, 0);
  const char* format = b.operation.inputs[0].format == ACL_FORMAT_NHWC ? "NHWC" : "NCHW";
  if (const std::string stated = b.text("data_format", format); stated != format) {
    fail(ACL_ERROR_OP_ATTR_NOT_MATCH, "the attribute data_format is \"", stated,
         "\"; expected x's format, ", format);
  }
  const Shape pads = b.integers("pads", 4, {});  // Top, bottom, left and right.
  if (std::ranges::min(pads) < 0 || b.integer("offset_x", 0) != 0) {
    fail(ACL_ERROR_OP_ATTR_NOT_MATCH, "the attribute pads is ", list_text(pads), ", and offset_x ",
         b.integer("offset_x", 0), "; expected no negative size, and 0");
  }
  Shape padding{pads[0], pads[2]};
  if (pads[0] != pads[1] || pads[2] != pads[3]) {
    x = b.call("aclnnConstantPadNd", {{"self", x},
                                      {"pad", Shape{pads[2], pads[3], pads[0], pads[1]}},
                                      {"value", integer_scalar(0)}});
    padding = {0, 0};
  }
  ops::Network::NamedArguments arguments{{"input", x},
                                         {"weight", channels_first(b, self, 1)},
                                         {"stride", image_steps(b, "strides", {})},
                                         {"padding", padding},
                                         {"dilation", image_steps(b, "dilations", Shape(4, 1))},
                                         {"transposed", 0},
                                         {"outputPadding", Shape{0, 0}},
                                         {"groups", b.integer("groups", 1)},
                                         {"cubeMathType", kKeepType}};
  if (b.has_input(2)) {
    arguments["bias"] = b.input(2);
  }
  const Id y = b.call("aclnnConvolution", arguments, b.output_type(b[x].type));
  // For aclopInferShape, a program may leave the output's descriptor blank.
  const Operand& output = b.operation.outputs[0];
  const bool is_nhwc =
      image_dims(output.is_absent() ? b.operation.inputs[0] : output, "the output")[1] == 3;
  return is_nhwc ? b.network.permute(y, {0, 2, 3, 1}) : y;
}

}  // namespace acl_shim::offline::single_op
