#include "tools/aclshim/compare/calls/call_facts.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <initializer_list>
#include <nlohmann/json.hpp>

#include "tools/aclshim/base/text.h"

namespace aclshim {
namespace {

// The longest dimension of an input stands for the depth of a product, or of a running sum.
uint64_t terms_in_a_sum(const RecordedCall& call, OperatorClass operator_class) {
  if (operator_class == OperatorClass::kPlain || call.inputs.empty() || call.outputs.empty() ||
      call.inputs[0].shape.empty()) {
    return 0;
  }
  const Shape& shape = call.inputs[0].shape;
  if (operator_class != OperatorClass::kReduction || call.name.starts_with("aclnnCum")) {
    return *std::max_element(shape.begin(), shape.end());
  }
  return element_count(shape).value_or(0) /
         std::max<uint64_t>(1, element_count(call.outputs[0].shape).value_or(1));
}

// An operator's forms in place and for lists compute alike.
bool is_one_of(const RecordedCall& call, std::initializer_list<std::string_view> names) {
  std::string_view name = call.name;
  for (const std::string_view prefix : {"aclnn", "Inplace", "Foreach"}) {
    name.remove_prefix(name.starts_with(prefix) ? prefix.size() : 0);
  }
  return aclshim::is_one_of(name, names);
}

}  // namespace

std::string text_member(const nlohmann::json& object, const char* key) {
  const auto found = object.find(key);
  return found != object.end() && found->is_string() ? found->get<std::string>() : "";
}

std::optional<double> number_argument(const RecordedCall& call, const char* name) {
  const nlohmann::json& arguments = call.fields->at("arguments");
  if (!arguments.contains(name)) {
    return std::nullopt;
  }
  const nlohmann::json& given = arguments[name];
  const nlohmann::json& value = given.contains("value") ? given["value"] : given;
  if (value.is_boolean()) {
    return value.get<bool>() ? 1 : 0;
  }
  return value.is_number() ? std::optional(value.get<double>()) : std::nullopt;
}

std::string argument_text(const RecordedCall& call, const std::string& name) {
  const nlohmann::json& arguments = call.fields->at("arguments");
  if (!arguments.contains(name)) {
    return "absent";
  }
  const nlohmann::json& value = arguments[name];
  const bool is_scalar = value.contains("value") && value.contains("dtype");
  return fmt::format("{:.200}", is_scalar
                                    ? value["value"].dump() + " as " + text_member(value, "dtype")
                                    : value.dump());
}

const char* epsilon_argument(const RecordedCall& call) {
  for (const char* name : {"eps", "epsilon"}) {
    if (number_argument(call, name)) {
      return name;
    }
  }
  return nullptr;
}

OperatorClass class_named(std::string_view name, double cube_math_type) {
  if (name == "matmul") {
    return cube_math_type >= 1 && cube_math_type <= 3 ? OperatorClass::kRoundedMatmul
                                                      : OperatorClass::kMatmul;
  }
  return name == "reduction" ? OperatorClass::kReduction : OperatorClass::kPlain;
}

OperatorClass class_of(const RecordedCall& call) {
  return class_named(text_member(*call.fields, "class"),
                     number_argument(call, "cubeMathType").value_or(0));
}

bool draws_numbers(const RecordedCall& call) {
  return call.kind == CallKind::kRandom ||
         (call.kind == CallKind::kOperator && text_member(*call.fields, "class") == "random");
}

Producer producer_of(const RecordedCall& call) {
  return {.name = call.name,
          .operator_class = class_of(call),
          .is_copy = call.kind == CallKind::kCopy,
          .terms = terms_in_a_sum(call, class_of(call))};
}

const char* why_unspecified(const RecordedCall& call, const RecordedTensor& output) {
  // In a model, a tensor's name ends with those of its operator and its parameter.
  if ((call.name == "aclnnMaxPool2dWithMask" && output.name == "indices") ||
      (call.kind == CallKind::kModel && output.name.ends_with(".aclnnMaxPool2dWithMask.indices"))) {
    return "each device encodes this mask in its own way, so only the gradient is judged";
  }
  constexpr std::array<std::string_view, 3> kGradients = {"gradInput", "gradWeight", "gradBias"};
  const auto place = output.name == "gradGrid"
                         ? 1
                         : std::ranges::find(kGradients, output.name) - kGradients.begin();
  const nlohmann::json& arguments = call.fields->at("arguments");
  const auto mask = arguments.find("outputMask");
  const bool is_off = mask != arguments.end() && mask->is_array() && place < std::ssize(*mask) &&
                      mask->at(place) == false;
  return is_off ? "outputMask leaves it out" : nullptr;
}

std::vector<int64_t> strides_of(const RecordedCall& call, bool is_input, size_t index) {
  const nlohmann::json& tensor = call.fields->at(is_input ? "inputs" : "outputs").at(index);
  const auto found = tensor.find("strides");
  const auto is_integer = [](const nlohmann::json& each) { return each.is_number_integer(); };
  if (found == tensor.end() || !found->is_array() ||
      !std::all_of(found->begin(), found->end(), is_integer)) {
    return {};
  }
  return found->get<std::vector<int64_t>>();
}

std::vector<double> values_of(const ArrayFile& array) {
  std::vector<double> values(array.count() * info(array.dtype()).parts());
  decode_values(array.dtype(), array.read_all().data(), values);
  return values;
}

bool adds_to_first_input(const RecordedCall& call) {
  return is_one_of(call, {"Add", "Adds", "AddScalar", "Sub", "Subs", "Addcmul", "Addcdiv"});
}

Formula formula_of(const RecordedCall& call) {
  Formula formula;
  formula.is_gelu = is_one_of(call, {"Gelu", "GeluV2", "GeGluV3"});
  formula.is_product =
      is_one_of(call, {"Addmm", "Baddbmm", "BatchMatMul", "Convolution", "Dot", "Einsum", "Gemm",
                       "Matmul", "Mm", "Mv", "WeightQuantBatchMatmulV2"});
  // A sum of two values is rounded once, on any device. One with a product may be rounded twice.
  formula.adds_a_product =
      is_one_of(call, {"Addcmul", "Addcdiv", "Lerp", "RotaryPositionEmbedding"}) ||
      (is_one_of(call, {"Add", "Sub"}) && number_argument(call, "alpha").value_or(1) != 1);
  formula.is_arithmetic =
      formula.is_product || formula.adds_a_product || adds_to_first_input(call) ||
      is_one_of(call, {"Mul", "Muls", "MulScalar", "Div", "Divs", "Neg", "Abs", "Relu",
                       "Reciprocal", "Sum", "ReduceSum", "ReduceNansum", "Mean", "Cumsum"});
  // Winograd's convolution mixes neighbouring elements.
  formula.has_hidden_terms =
      is_one_of(call, {"Convolution"}) ||
      !(formula.is_arithmetic ||
        is_one_of(call, {"Softmax", "LayerNorm", "RmsNorm", "Cast", "Copy", "Cat", "Permute",
                         "IndexSelect", "Gather", "Embedding", "Sqrt", "Rsqrt"}));
  return formula;
}

double term_size(const Side& side, size_t index) {
  const RecordedCall& call = side.call;
  if (call.kind != CallKind::kOperator || call.inputs.empty() ||
      std::ranges::any_of(call.inputs, &std::string::empty, &RecordedTensor::file)) {
    return 0;
  }
  const auto size_of = [&](size_t input) { return measure_scale(side.input(input)).typical; };
  const RecordedTensor& output = call.outputs[index];
  if (call.name == "aclnnMean" || output.name == "meanOut" || output.name == "saveMean") {
    const auto count = [](const RecordedTensor& tensor) {
      return static_cast<double>(std::max<uint64_t>(1, element_count(tensor.shape).value_or(1)));
    };
    return size_of(0) * count(output) / count(call.inputs[0]);
  }
  if (call.inputs.size() > 1 &&
      is_one_of(call, {"Matmul", "Mm", "BatchMatMul", "Mv", "Dot", "Convolution"})) {
    return size_of(0) * size_of(1);
  }
  return formula_of(call).adds_a_product || is_one_of(call, {"ReduceSum", "ReduceNansum", "Sum"})
             ? size_of(0)
             : 0;
}

}  // namespace aclshim
