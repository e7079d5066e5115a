// The built-in convolutions besides Conv2D, and the gradients of all. Their channels come first.

#include "acl_shim/base/list_text.h"
#include "acl_shim/offline/built_ins/built_ins.h"

namespace acl_shim::offline::single_op {
namespace {

using Arguments = ops::Network::NamedArguments;

// The attributes, as aclnnConvolution and its gradient take them.
Arguments window_of(const Builder& b, const BuiltIn& self) {
  const bool is_3d = self.type.starts_with("Conv3D");
  const std::size_t rank = is_3d ? 5 : 4;
  const char* name = is_3d ? "NCDHW" : "NCHW";
  for (const auto* side : {&b.operation.inputs, &b.operation.outputs}) {
    for (const Operand& each : *side) {
      if (each.shape.size() > 1 && !is_channels_first(each.format) &&
          each.format != ACL_FORMAT_ND) {
        fail(ACL_ERROR_FORMAT_NOT_MATCH, "an operand is ", text_of(each), "; expected ", name);
      }
    }
  }
  if (const std::string stated = b.text("data_format", name); stated != name) {
    fail(ACL_ERROR_OP_ATTR_NOT_MATCH, "the attribute data_format is \"", stated, "\"; expected ",
         name);
  }
  const auto spatial = [&](const char* attribute, const std::optional<Shape>& fallback,
                           std::int64_t none) {
    const Shape all = b.integers(attribute, rank, fallback);
    if (all[0] != none || all[1] != none) {
      fail(ACL_ERROR_OP_ATTR_NOT_MATCH, "the attribute ", attribute, " is ", list_text(all),
           "; expected ", none, " for the batch and for the channels");
    }
    return Shape(all.begin() + 2, all.end());
  };
  const Shape pads = b.integers("pads", 2 * (rank - 2), {});
  Shape padding;
  for (std::size_t i = 0; i < pads.size(); i += 2) {
    if (pads[i] != pads[i + 1]) {
      fail(ACL_ERROR_OP_ATTR_NOT_MATCH, "the attribute pads is ", list_text(pads),
           "; expected the same size at both ends of a dimension");
    }
    padding.push_back(pads[i]);
  }
  return {{"stride", spatial("strides", {}, 1)},
          {"padding", padding},
          {"dilation", spatial("dilations", Shape(rank, 1), 1)},
          {"transposed", 0},
          {"outputPadding", spatial("output_padding", Shape(rank, 0), 0)},
          {"groups", b.integer("groups", 1)},
          {"cubeMathType", 0}};
}

Id build_convolution(const Builder& b, const BuiltIn& self) {
  Arguments arguments = window_of(b, self);
  const std::size_t x = self.decides_shapes(0) ? 1 : 0;  // A transposed one starts with its size.
  arguments["transposed"] = static_cast<std::int64_t>(x);
  arguments["input"] = b.input(x);
  arguments["weight"] = b.input(x + 1);
  if (b.has_input(x + 2)) {
    arguments["bias"] = b.input(x + 2);
  }
  return b.call("aclnnConvolution", arguments, b.output_type(b[b.input(x)].type));
}

// Of its first two inputs, one is only the size of the operand whose gradient it gives.
Id build_convolution_gradient(const Builder& b, const BuiltIn& self) {
  const std::size_t wanted = self.decides_shapes(0) ? 0 : 1;
  const Id given = b.input(1 - wanted);
  const Id one = b.network.tensor(b[given].type, ops::Dims{});
  b.network.add("aclnnInplaceZero", {{"selfRef", one}});
  const Id unread = b.network.expand(one, dims_of(b.values(wanted)));
  const Id result = b.network.tensor(b.output_type(b[given].type));
  Arguments arguments = window_of(b, self);
  arguments["gradOutput"] = b.input(2);
  arguments["input"] = wanted == 0 ? unread : given;
  arguments["weight"] = wanted == 0 ? given : unread;
  arguments["outputMask"] = wanted == 0 ? Shape{1, 0, 0} : Shape{0, 1, 0};
  arguments[wanted == 0 ? "gradInput" : "gradWeight"] = result;
  b.network.add("aclnnConvolutionBackward", arguments);
  return result;
}

}  // namespace

std::vector<BuiltIn> convolution_types() {
  using Inputs = std::vector<BuiltIn::Input>;
  constexpr auto kDecides = BuiltIn::Input::kDecidesShapes;
  const BuiltIn::Input bias{"bias", BuiltIn::Input::kOptional};
  const Inputs of_input{{"input_size", kDecides}, {"filter"}, {"out_backprop"}};
  const Inputs of_filter{{"x"}, {"filter_size", kDecides}, {"out_backprop"}};
  std::vector<BuiltIn> types{
      {"Conv2DTranspose", {{"input_size", kDecides}, {"x"}, {"filter"}, bias}, build_convolution},
      {"Conv3D", {{"x"}, {"filter"}, bias}, build_convolution},
      {"Conv2DBackpropInput", of_input, build_convolution_gradient},
      {"Conv3DBackpropInput", of_input, build_convolution_gradient},
      {"Conv2DBackpropFilter", of_filter, build_convolution_gradient},
      {"Conv3DBackpropFilter", of_filter, build_convolution_gradient}};
  for (BuiltIn& each : types) {
    each.attributes = {"strides", "pads", "dilations", "groups", "data_format"};
  }
  types.front().attributes.emplace_back("output_padding");
  return types;
}

}  // namespace acl_shim::offline::single_op
