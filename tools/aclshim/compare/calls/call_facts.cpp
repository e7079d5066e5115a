#include "tools/aclshim/compare/calls/call_facts.h"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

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
  Producer producer;
  producer.name = call.name;
  producer.operator_class = class_of(call);
  producer.is_copy = call.kind == CallKind::kCopy;
  producer.terms = terms_in_a_sum(call, producer.operator_class);
  return producer;
}

std::string tensor_text(const RecordedTensor& tensor) {
  return fmt::format("{} {} {}", tensor.name, tensor.dtype, shape_text(tensor.shape));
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

std::vector<double> values_of(const ArrayFile& array, Progress& progress) {
  const ArrayPair pair(array, array, progress);
  std::vector<double> values(pair.count());
  pair.walk("", [&](uint64_t first, std::span<const double> some, auto) {
    std::copy(some.begin(), some.end(), values.begin() + static_cast<std::ptrdiff_t>(first));
  });
  return values;
}

}  // namespace aclshim
