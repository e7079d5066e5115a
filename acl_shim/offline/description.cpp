#include "acl_shim/offline/description.h"

#include <algorithm>

#include "acl_shim/base/list_text.h"
#include "acl_shim/offline/aipp.h"
#include "acl_shim/offline/built_ins/built_ins.h"
#include "acl_shim/offline/json.h"
#include "acl_shim/offline/operator_json.h"
#include "acl_shim/ops/checks.h"
#include "acl_shim/ops/registry.h"

namespace acl_shim::offline {
namespace {

constexpr int kMaxJsonDepth = 16;
constexpr std::int64_t kWeightAlignment = 256;
constexpr std::size_t kMaxDecidingBytes = 1 << 16;

// Each level costs the parser far more than its one byte.
void check_depth(const std::string& text) {
  int depth = 0;
  bool in_string = false;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const char each = text[i];
    if (in_string && each == '\\') {
      ++i;
    } else if (each == '"') {
      in_string = !in_string;
    } else if (!in_string) {
      depth += each == '[' || each == '{' ? 1 : each == ']' || each == '}' ? -1 : 0;
    }
    if (depth > kMaxJsonDepth) {
      refuse_model("its description nests deeper than the limit, ", kMaxJsonDepth);
    }
  }
}

Shape read_sizes(const Json& sizes, const char* name, std::int64_t least,
                 std::size_t most = ops::kMaxRank) {
  Shape shape;
  for (const Json& size : list_in(sizes, name, 0, most)) {
    shape.push_back(integer_in(size, name, least));
  }
  return shape;
}

Port read_port(const Json& json) {
  Port port{text_in(json.at("name")), type_in(json.at("type")),
            static_cast<aclFormat>(integer_in(json.at("format"), "format", 0, INT8_MAX)),
            read_sizes(json.at("shape"), "shape", kVaries)};
  for (const std::int64_t size : port.shape) {
    port.range.push_back({std::max<std::int64_t>(size, 0), size});
  }
  if (json.contains("range")) {
    const auto& ranges = list_in(json["range"], "range", port.shape.size(), port.shape.size());
    for (std::size_t dim = 0; dim < ranges.size(); ++dim) {
      const std::int64_t least = integer_in(ranges[dim].at(0), "range", 0);
      const bool is_open = ranges[dim].at(1) == kVaries;
      if (port.shape[dim] == kVaries) {
        port.range[dim] = {least, is_open ? kVaries : integer_in(ranges[dim][1], "range", least)};
      }
    }
  }
  return port;
}

Weight read_weight(const Json& json, std::uint64_t all) {
  Weight weight{type_in(json.at("type")), read_sizes(json.at("shape"), "shape", 0),
                static_cast<std::size_t>(integer_in(json.at("offset"), "offset", 0))};
  const std::size_t size = size_in_bytes(weight.type, weight.shape);
  if (weight.offset % kWeightAlignment != 0 || (size > 0 && weight.offset + size > all)) {
    refuse_model("it has ", size, " bytes at offset ", weight.offset, "; expected a multiple of ",
                 kWeightAlignment, ", within the ", all, " bytes of weights");
  }
  return weight;
}

template <typename Read>
void read_each(const Json& json, const char* key, Read read) {
  const auto& members = list_in(json.at(key), key);
  for (std::size_t i = 0; i < members.size(); ++i) {
    reading([&] { return concat(key, "[", i, "]"); }, [&] { read(members[i]); });
  }
}

void read_gears(const Json& json, Description& model) {
  const std::string& kind = text_in(json.at("kind"));
  std::size_t width = 0;
  if (kind == "batch" || kind == "image") {
    model.gear_kind = kind == "batch" ? GearKind::kBatch : GearKind::kImage;
    width = kind == "batch" ? 1 : 2;
  } else if (kind == "dims") {
    model.gear_kind = GearKind::kDims;
    for (Port& input : model.inputs) {
      input.first_gear_value = width;
      width += std::ranges::count(input.shape, kVaries);
    }
  } else {
    refuse_model("the kind of its gears is unknown");
  }
  for (const Json& gear : list_in(json.at("values"), "gears", 1, ACL_MAX_BATCH_NUM)) {
    list_in(gear, "a gear", std::max<std::size_t>(width, 1), width);
    model.gears.push_back(read_sizes(gear, "a gear", 0, width));
  }
}

// What a program takes must be what the model is described to take, since that sizes the buffers.
void check_program_input(const Description& model, std::size_t input, const Shape& shape) {
  const Port& port = model.inputs[input];
  if (port.static_aipp || port.parameters_input) {
    if (port.type != ACL_UINT8 || port.shape.size() != 4 || shape.size() != 1 || shape[0] < 1) {
      refuse_model("input ", input, " has AIPP; expected a fixed number of bytes");
    }
  } else if (const Shape expected = shape_at_gear(model, input, model.program_inputs.size());
             shape != expected) {
    refuse_model("input ", input, " has shape ", list_text(shape), "; expected ",
                 list_text(expected));
  }
}

void read_program(const Json& json, Description& model) {
  Shapes shapes;
  const std::size_t count = model.data_input_count;
  for (const Json& shape : list_in(json.at("inputs"), "inputs", count, count)) {
    shapes.push_back(read_sizes(shape, "an input's shape", model.gears.empty() ? kVaries : 0));
    check_program_input(model, shapes.size() - 1, shapes.back());
  }
  list_in(json.at("outputs"), "outputs", model.outputs.size(), model.outputs.size());
  const auto& steps = list_in(json.at("steps"), "steps");
  for (const Json& step : steps) {
    // Here, as a model whose shapes have no bound is not planned until it is executed.
    if (text_in(step.at("step")) == "call" &&
        ops::find_operator(text_in(step.at("name"))) == nullptr) {
      refuse_model("there is no operator \"", text_in(step["name"]),
                   "\"; a later acl-shim may have it");
    }
    if (text_in(step.at("step")) == "number" && text_in(step.at("function")) == "element") {
      const auto last = static_cast<std::int64_t>(steps.size()) - 1;
      const Json& source = steps[integer_in(step.at("of").at(0), "of", 0, last)];
      if (text_in(source.at("step")) != "input") {
        refuse_model("it takes an element of a tensor that is no input");
      }
      const auto index = integer_in(source.at("index"), "index", 0, std::ssize(shapes) - 1);
      model.inputs[index].decides_shapes = true;
      if (std::ranges::count(shapes[index], kVaries) > 0 ||
          size_in_bytes(model.inputs[index].type, shapes[index]) > kMaxDecidingBytes) {
        refuse_model("it takes an element of input ", index, "; expected a fixed size of at most ",
                     kMaxDecidingBytes, " bytes");
      }
    }
  }
  model.program_inputs.push_back(std::move(shapes));
}

// They follow the data inputs, in the order of those that they serve.
void add_aipp_inputs(Description& model) {
  for (std::size_t i = 0; i < model.data_input_count; ++i) {
    if (!model.inputs[i].parameters_input) {
      continue;
    }
    std::int64_t batch = 1;
    for (std::size_t gear = 0; gear < model.program_inputs.size(); ++gear) {
      batch = std::max(batch, shape_at_gear(model, i, gear).at(0));
    }
    const std::size_t earlier = model.inputs.size() - model.data_input_count;
    model.inputs[i].parameters_input = model.inputs.size();
    model.inputs.push_back(
        {earlier > 0 ? concat(ACL_DYNAMIC_AIPP_NAME, "_", earlier) : ACL_DYNAMIC_AIPP_NAME,
         ACL_UINT8,
         ACL_FORMAT_ND,
         {static_cast<std::int64_t>(aipp_data_size(batch))}});
  }
}

std::vector<single_op::Operand> operands_of(const std::vector<Port>& ports) {
  std::vector<single_op::Operand> operands;
  for (const Port& port : ports) {
    operands.push_back({port.type, port.format, port.shape});
    if (operands.back().varies()) {
      operands.back().range = port.range;
    }
  }
  return operands;
}

// As a model, its constants are weights, and only the rest are inputs.
void read_single_operator(const Json& json, Description& model) {
  model.operation = std::make_shared<const single_op::Operation>(
      read_operator(json, operands_of(model.inputs), operands_of(model.outputs)));
  const auto& built_in = single_op::find_built_in(model.operation->type);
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

void read_description(const Json& json, std::uint64_t weights_size, Description& model) {
  model.name = json.value("name", "model");
  read_each(json, "inputs", [&](const Json& input) {
    Port& port = model.inputs.emplace_back(read_port(input));
    if (input.contains("aipp") && input["aipp"].at("dynamic").get<bool>()) {
      port.parameters_input = 0;
    } else if (input.contains("aipp")) {
      port.static_aipp = read_static_aipp(input["aipp"]);
    }
  });
  model.data_input_count = model.inputs.size();
  read_each(json, "outputs", [&](const Json& each) { model.outputs.push_back(read_port(each)); });
  read_each(json, "weights",
            [&](const Json& each) { model.weights.push_back(read_weight(each, weights_size)); });
  if (json.contains("operator")) {
    read_single_operator(json, model);
    return;
  }
  if (json.contains("gears")) {
    read_gears(json["gears"], model);
  }
  const std::size_t program_count = std::max<std::size_t>(model.gears.size(), 1);
  list_in(json.at("programs"), "programs", program_count, program_count);
  read_each(json, "programs", [&](const Json& each) { read_program(each, model); });
  add_aipp_inputs(model);
  if (!model.gears.empty()) {
    model.inputs.push_back(
        {ACL_DYNAMIC_TENSOR_NAME, ACL_INT32, ACL_FORMAT_ND, {std::ssize(model.gears.front())}});
  }
}

}  // namespace

Description::Description(const ModelFile& file) {
  const std::string text = file.read_description();
  reading([&] { return file.label(); },
          [&] {
            check_depth(text);
            json = std::make_shared<const Json>(Json::parse(text));
            read_description(*json, file.weights_size(), *this);
          });
}

bool Description::has_fixed_shapes() const {
  return std::ranges::none_of(inputs, &Port::decides_shapes) &&
         std::ranges::none_of(program_inputs.front(), [](const Shape& shape) {
           return std::ranges::count(shape, kVaries) > 0;
         });
}

std::size_t size_in_bytes(aclDataType type, const Shape& shape) {
  ops::Tensor tensor{.type = type};
  if (const std::string defect = describe_layout(tensor, shape, nullptr, 0); !defect.empty()) {
    refuse_model("a tensor ", defect);
  }
  return tensor.span_end;
}

Shape shape_at_gear(const Description& model, std::size_t input, std::size_t gear) {
  Shape shape = model.inputs[input].shape;
  if (model.gears.empty()) {
    return shape;
  }
  const Shape& values = model.gears[gear];
  std::size_t next = model.inputs[input].first_gear_value;
  for (std::int64_t& size : shape) {
    size = size == kVaries ? values[next++ % values.size()] : size;
  }
  return shape;
}

Shape joined_shapes(const Description& model, std::size_t gear) {
  Shape joined;
  for (std::size_t i = 0; i < model.data_input_count; ++i) {
    std::ranges::copy(shape_at_gear(model, i, gear), std::back_inserter(joined));
  }
  return joined;
}

}  // namespace acl_shim::offline
