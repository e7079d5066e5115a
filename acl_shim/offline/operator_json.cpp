#include "acl_shim/offline/operator_json.h"

#include "acl_shim/offline/built_ins/built_ins.h"
#include "acl_shim/offline/json.h"
#include "acl_shim/offline/numbers.h"
#include "acl_shim/ops/promotion.h"

namespace acl_shim::offline {
namespace {

using single_op::Attribute;
using single_op::Real;

std::int64_t whole_in(const Json& json) {
  return json.is_boolean() ? std::int64_t{json.get<bool>()}
                           : integer_in(json, "a value", INT64_MIN);
}

Real real_in(const Json& json) { return Real(json.get<float>()); }

template <typename Read>
auto each_in(const Json& json, Read read) {
  std::vector<std::decay_t<decltype(read(json))>> values;
  std::ranges::transform(list_in(json, "value"), std::back_inserter(values), read);
  return values;
}

Attribute attribute_in(const std::string& type, const Json& value) {
  if (type == "bool" || type == "int") {
    return whole_in(value);
  }
  if (type == "list_bool" || type == "list_int") {
    return each_in(value, whole_in);
  }
  if (type == "float" || type == "list_float") {
    return type == "float" ? Attribute(real_in(value)) : each_in(value, real_in);
  }
  if (type == "string" || type == "list_string") {
    return type == "string" ? Attribute(text_in(value)) : each_in(value, text_in);
  }
  if (type != "list_list_int") {
    refuse_model("there is no type of attribute \"", type, "\"");
  }
  return each_in(value, [](const Json& list) { return each_in(list, whole_in); });
}

std::string constant_in(const Json& json, aclDataType type) {
  std::string bytes;
  for (const Json& each : list_in(json, "value")) {
    ops::Scalar number =
        scalar_of(each.is_number_float() ? Number(each.get<double>()) : whole_in(each));
    number.name = "a constant's element";
    bytes.append(reinterpret_cast<const char*>(ops::element_of(number, type).bytes.data()),
                 element_size(type));
  }
  return bytes;
}

}  // namespace

single_op::Operation read_operator(const Json& json, std::vector<single_op::Operand> inputs,
                                   std::vector<single_op::Operand> outputs) {
  if (!json["weights"].empty() || json.contains("gears") || json.contains("programs")) {
    refuse_model("it has weights, gears or programs; expected none in a single operator");
  }
  single_op::Operation operation{text_in(json["operator"].at("type")), std::move(inputs),
                                 std::move(outputs)};
  for (const Json& each : list_in(json["operator"].at("attributes"), "attributes")) {
    operation.attributes.insert_or_assign(text_in(each.at("name")),
                                          attribute_in(text_in(each.at("type")), each.at("value")));
  }
  try {
    for (std::size_t i = 0; i < operation.inputs.size(); ++i) {
      const Json& input = json["inputs"][i];
      if (input.contains("aipp")) {
        refuse_model("it has AIPP; expected none in a single operator");
      }
      if (input.contains("value")) {
        operation.inputs[i].value = constant_in(input["value"], operation.inputs[i].type);
      }
    }
    check_form(operation);
  } catch (const Error& error) {
    refuse_model(error.what());
  }
  return operation;
}

}  // namespace acl_shim::offline
