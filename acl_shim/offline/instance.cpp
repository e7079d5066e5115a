#include "acl_shim/offline/instance.h"

#include <cmath>

#include "acl_shim/base/list_text.h"
#include "acl_shim/offline/aipp.h"
#include "acl_shim/offline/built_ins/built_ins.h"
#include "acl_shim/offline/json.h"
#include "acl_shim/offline/numbers.h"

namespace acl_shim::offline {
namespace {

using ops::Network;
using single_op::dims_of;
using Id = Network::Id;

// Runs a program's steps on the host, which builds its network.
class Interpreter {
 public:
  Interpreter(const Description& model, const InstanceKey& key, Instance& instance)
      : model_(model), key_(key), instance_(instance), network_(instance.network) {
    for (std::size_t i = 0; i < model.bound_input_count(); ++i) {
      const Shape& shape = i < key.shapes.size() ? key.shapes[i] : model.inputs[i].shape;
      const Id input = network_.input(model.inputs[i].type, dims_of(shape));
      instance.inputs.push_back(input);
      inputs_.push_back(key.copies_inputs ? network_.snapshot(input) : input);
    }
  }

  std::vector<Id> run(const Json& program) {
    steps_ = &program["steps"];
    for (const Json& step : *steps_) {
      const auto place = [&] {
        const auto node = step.find("node");
        return node != step.end() && node->is_string() ? concat("node \"", text_in(*node), "\"")
                                                       : concat("step ", values_.size());
      };
      values_.push_back(reading(place, [&] { return take(text_in(step["step"]), step); }));
    }
    std::vector<Id> results;
    for (const Json& output : program["outputs"]) {
      results.push_back(reading([] { return "outputs"; }, [&] { return tensor(output); }));
    }
    return results;
  }

 private:
  using Value = std::variant<std::monostate, Id, Number>;

  template <typename T>
  T defined(const Json& position, const char* kind) const {
    const std::int64_t at = integer_in(position, kind, 0, std::ssize(values_) - 1);
    if (!std::holds_alternative<T>(values_[at])) {
      refuse_model("step ", at, " does not define ", kind);
    }
    return std::get<T>(values_[at]);
  }

  Id tensor(const Json& position) const { return defined<Id>(position, "a tensor"); }

  Number number(const Json& json) const {
    if (json.is_object()) {
      return defined<Number>(json.at("at"), "a number");
    }
    if (json == "inf" || json == "-inf" || json == "nan") {
      return json == "nan" ? std::nan("") : json == "inf" ? HUGE_VAL : -HUGE_VAL;
    }
    return json.is_number_float() ? Number(json.get<double>())
                                  : Number(integer_in(json, "a number", INT64_MIN));
  }

  std::int64_t integer(const Json& json) const { return integer_of(number(json)); }

  Shape integers(const Json& json, const char* name, std::size_t most = SIZE_MAX) const {
    Shape values;
    for (const Json& each : list_in(json, name, 0, most)) {
      values.push_back(integer(each));
    }
    return values;
  }

  ops::Dims dims(const Json& step, const char* name) const {
    return dims_of(integers(step.at(name), name, ops::kMaxRank));
  }

  static std::size_t index(const Json& step, std::size_t count) {
    return integer_in(step.at("index"), "index", 0, static_cast<std::int64_t>(count) - 1);
  }

  Value take(const std::string& kind, const Json& step) {
    if (kind == "call") {
      call(step);
      return {};
    }
    if (kind == "tensor") {
      return network_.tensor(
          step.contains("type") ? std::optional(type_in(step["type"])) : std::nullopt,
          step.contains("shape") ? std::optional(dims(step, "shape")) : std::nullopt);
    }
    if (kind == "number") {
      return compute(text_in(step.at("function")), list_in(step.at("of"), "of", 1));
    }
    if (kind == "input") {
      return inputs_[index(step, model_.data_input_count)];
    }
    if (kind == "weight") {
      return weight(index(step, model_.weights.size()));
    }
    if (kind == "aipp") {
      return aipp(index(step, model_.data_input_count), step);
    }
    if (kind == "require") {
      if (real_of(number(step.at("that"))) == 0) {
        ops::refuse(text_in(step.at("message")));
      }
      return {};
    }
    if (kind == "layer") {
      keep_layer(step);
      return {};
    }
    return view(kind, step);
  }

  Id view(const std::string& kind, const Json& step) {
    if (kind == "reshape") {
      return network_.reshape(tensor(step.at("of")), dims(step, "shape"));
    }
    if (kind == "permute") {
      return network_.permute(tensor(step.at("of")), dims(step, "dims"));
    }
    if (kind == "expand") {
      return network_.expand(tensor(step.at("of")), dims(step, "shape"));
    }
    if (kind != "narrow") {
      refuse_model("there is no kind of step \"", kind, "\"");
    }
    return network_.narrow(tensor(step.at("of")), integer(step.at("dim")),
                           integer(step.at("start")), integer(step.at("length")),
                           integer(step.at("stride")));
  }

  Id weight(std::size_t at) {
    if (!instance_.weights.contains(at)) {
      const Weight& stored = model_.weights[at];
      instance_.weights[at] = network_.input(stored.type, dims_of(stored.shape));
    }
    return instance_.weights[at];
  }

  Id aipp(std::size_t input, const Json& step) {
    const Port& port = model_.inputs[input];
    const aclDataType type = type_in(step.at("type"));
    const ops::Dims shape = instance_.aipp_shapes[input] = dims(step, "shape");
    if (port.static_aipp) {
      return add_aipp(network_, inputs_[input], *port.static_aipp, type, shape);
    }
    if (!port.parameters_input) {
      refuse_model("input ", input, " has no AIPP");
    }
    return add_aipp(network_, inputs_[input], inputs_[*port.parameters_input], type, shape);
  }

  void keep_layer(const Json& step) {
    const Id id = tensor(step.at("of"));
    const aclDataType type = network_.known(id).type;
    const std::string& node = text_in(step.at("node"));
    const std::int64_t output = integer_in(step.at("index"), "index", 0);
    if (key_.keeps_layers) {
      // NumPy has no bfloat16.
      const Id dense = network_.copy(id, type == ACL_BF16 ? ACL_FLOAT : type);
      instance_.layers.push_back({node, output, dense, network_.operator_count()});
    }
  }

  Number compute(const std::string& function, const Json::array_t& of) const {
    if (function != "size" && function != "element") {
      std::vector<Number> operands;
      for (const Json& each : of) {
        operands.push_back(number(each));
      }
      return evaluate(function, operands);
    }
    const ops::Tensor& source = network_.known(tensor(of.front()));
    const std::int64_t at = integer(of.back());
    ops::check_range(function == "size" ? "the dimension" : "the element", at, 0,
                     (function == "size" ? source.rank : source.element_count) - 1);
    if (function == "size") {
      return source.shape[at];
    }
    const std::size_t input = (*steps_)[of.front().get<std::size_t>()]["index"];
    const auto* bytes = reinterpret_cast<const std::byte*>(key_.contents.at(input).data());
    return read_element(source.type, bytes + at * element_size(source.type));
  }

  Network::Argument argument(const ops::Parameter& parameter, const Json& json) const {
    switch (parameter.kind) {
      case ops::Parameter::kTensor: return tensor(json);
      case ops::Parameter::kScalar: return scalar_of(number(json));
      case ops::Parameter::kIntArray: return integers(json, parameter.name);
      case ops::Parameter::kText: return text_in(json);
      case ops::Parameter::kInteger: return integer(json);
      case ops::Parameter::kReal: return real_of(number(json));
      case ops::Parameter::kTensorList: {
        Network::List members;
        for (const Json& each : list_in(json, parameter.name)) {
          members.push_back(each.is_null() ? std::nullopt : std::optional(tensor(each)));
        }
        return members;
      }
      default: refuse_model(parameter.name, " is of a kind that no model can give");
    }
  }

  void call(const Json& step) {
    const std::string& name = text_in(step.at("name"));
    const ops::Operator* op = ops::find_operator(name);  // Description has checked it.
    reading(
        [&] { return name; },
        [&] {
          Network::NamedArguments arguments;
          for (const auto& [key, value] : step.at("arguments").get_ref<const Json::object_t&>()) {
            const auto parameter = std::ranges::find(op->parameters, key, &ops::Parameter::name);
            if (parameter == op->parameters.end()) {
              refuse_model("there is no parameter \"", key, "\"");
            }
            arguments[key] = argument(*parameter, value);
          }
          try {
            network_.add(*op, arguments);
          } catch (const Error& error) {
            // Callers know a refusal by one code.
            fail(error.code() == ACLNN_ERR_PARAM_NULLPTR ? ACLNN_ERR_PARAM_INVALID : error.code(),
                 error.what());
          }
        });
  }

  const Description& model_;
  const InstanceKey& key_;
  Instance& instance_;
  Network& network_;
  const Json* steps_ = nullptr;
  std::vector<Id> inputs_;
  std::vector<Value> values_;  // By step.
};

// For a single operator, in place of a program.
std::vector<Id> add_operator(const Description& model, const InstanceKey& key, Instance& instance) {
  Network& network = instance.network;
  single_op::Operation operation = *model.operation;
  const single_op::BuiltIn& built_in = single_op::find_built_in(operation.type);
  single_op::Builder builder{network, operation, {}};
  for (single_op::Operand& input : operation.inputs) {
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
        id = key.copies_inputs ? network.snapshot(given) : given;
      }
    } else if (!decides_shapes) {
      id = network.input(input.type, dims_of(input.shape));
      instance.weights.emplace(instance.weights.size(), *id);
    }
  }
  return {build(builder)};
}

void check_output(const Port& port, const ops::Tensor& found) {
  const auto agrees = [](std::int64_t stated, std::int64_t size) {
    return stated == kVaries || stated == size;
  };
  if (port.type != found.type || !std::ranges::equal(port.shape, shape_of(found), agrees)) {
    refuse_model("output \"", port.name, "\" is ", type_name(found.type), " ",
                 text_of(shape_of(found)), "; expected ", type_name(port.type), " ",
                 list_text(port.shape));
  }
}

}  // namespace

Instance::Instance(const Description& model, const InstanceKey& key) {
  const std::vector<Id> results =
      model.operation ? add_operator(model, key, *this)
                      : Interpreter(model, key, *this).run((*model.json)["programs"][key.program]);
  for (std::size_t i = 0; i < results.size(); ++i) {
    check_output(model.outputs[i], network.known(results[i]));
    outputs.push_back(network.output(results[i]));
  }
  network.arena_size();
}

Shape Instance::output_shape(std::size_t index) const {
  const ops::Dims shape = shape_of(network[outputs[index]]);
  return {shape.begin(), shape.end()};
}

}  // namespace acl_shim::offline
