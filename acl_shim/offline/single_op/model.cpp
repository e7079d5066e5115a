#include "acl_shim/offline/single_op/model.h"

#include "acl_shim/offline/json.h"
#include "acl_shim/offline/numbers.h"
#include "acl_shim/offline/single_op/built_ins.h"
#include "acl_shim/ops/promotion.h"

namespace acl_shim::offline::single_op {
namespace {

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

Operand operand_of(const Port& port) {
  Operand operand{port.type, port.format, port.shape};
  if (operand.varies()) {
    operand.range = port.range;
  }
  return operand;
}

Operation operation_in(const Json& json, const Description& model) {
  Operation operation{text_in(json["operator"].at("type"))};
  for (const Port& port : model.inputs) {
    const Json& input = json["inputs"][operation.inputs.size()];
    if (input.contains("aipp")) {
      refuse_model("it has AIPP; expected none in a single operator");
    }
    operation.inputs.push_back(operand_of(port));
    if (input.contains("value")) {
      operation.inputs.back().value = constant_in(input["value"], port.type);
    }
  }
  std::ranges::transform(model.outputs, std::back_inserter(operation.outputs), operand_of);
  for (const Json& each : list_in(json["operator"].at("attributes"), "attributes")) {
    operation.attributes.insert_or_assign(text_in(each.at("name")),
                                          attribute_in(text_in(each.at("type")), each.at("value")));
  }
  check_form(operation);
  return operation;
}

}  // namespace

void read_operator(const Json& json, Description& model) {
  if (!model.weights.empty() || json.contains("gears") || json.contains("programs")) {
    refuse_model("it has weights, gears or programs; expected none in a single operator");
  }
  try {
    model.operation = std::make_shared<const Operation>(operation_in(json, model));
  } catch (const Error& error) {
    refuse_model(error.what());
  }
  const BuiltIn& built_in = find_built_in(model.operation->type);
  std::vector<Port> ports = std::exchange(model.inputs, {});
  Shapes& shapes = model.program_inputs.emplace_back();
  for (std::size_t i = 0; i < ports.size(); ++i) {
    Port& port = ports[i];
    const std::optional<std::string>& value = model.operation->inputs[i].value;
    port.decides_shapes = built_in.decides_shapes(i);
    if (value && !port.decides_shapes) {
      model.constants.resize(Workspace::aligned(model.constants.size()));
      model.weights.push_back({port.type, port.shape, model.constants.size()});
      model.constants += *value;
    } else if (!value) {
      if (port.decides_shapes && port.shape == Shape{kVaries}) {
        port.range = {{0, ops::kMaxRank}};
      }
      shapes.push_back(port.shape);
      model.inputs.push_back(std::move(port));
    }
  }
  model.data_input_count = model.inputs.size();
}

std::vector<Id> add_operator(const Description& model, const InstanceKey& key, Instance& instance) {
  ops::Network& network = instance.network;
  Operation operation = *model.operation;
  const BuiltIn& built_in = find_built_in(operation.type);
  Builder builder{network, operation, {}};
  for (Operand& input : operation.inputs) {
    const bool decides_shapes = built_in.decides_shapes(builder.inputs.size());
    std::optional<Id>& id = builder.inputs.emplace_back();
    if (!input.value) {
      const std::size_t index = instance.inputs.size();
      input.shape = key.shapes[index];
      const Id given =
          instance.inputs.emplace_back(network.input(input.type, dims_of(input.shape)));
      if (decides_shapes) {
        input.value = key.contents.at(index);
      } else {
        id = key.copies_inputs ? network.copy(given) : given;
      }
    } else if (!decides_shapes) {
      id = network.input(input.type, dims_of(input.shape));
      instance.weights.emplace(instance.weights.size(), *id);
    }
  }
  return {build(builder)};
}

}  // namespace acl_shim::offline::single_op
