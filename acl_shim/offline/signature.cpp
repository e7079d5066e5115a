#include "acl_shim/offline/signature.h"

#include <algorithm>

#include "acl_shim/offline/json.h"

namespace acl_shim::offline {
namespace {

// The top of a range may be far above any shape that comes, and work memory can grow.
constexpr std::size_t kMostWorkForRanges = std::size_t{256} << 20;

// None if a size has no bound.
std::optional<Shape> largest_shape(const Port& port, Shape shape) {
  for (std::size_t dim = 0; dim < shape.size(); ++dim) {
    if (shape[dim] == kVaries && (shape[dim] = port.range[dim][1]) == kVaries) {
      return std::nullopt;
    }
  }
  return shape;
}

std::optional<InstanceKey> largest_key(const Description& model, std::size_t program) {
  InstanceKey key{program, {}};
  for (const Shape& shape : model.program_inputs[program]) {
    const Port& port = model.inputs[key.shapes.size()];
    const std::optional<Shape> largest = largest_shape(port, shape);
    if (!largest || port.decides_shapes) {
      return std::nullopt;
    }
    key.shapes.push_back(*largest);
  }
  return key;
}

}  // namespace

Signature::Signature(const ModelFile& file)
    : model(file),
      weights_size(std::max<std::size_t>({file.weights_size(), model.constants.size(), 1})) {
  for (std::size_t program = 0; program < model.program_inputs.size(); ++program) {
    const std::optional<InstanceKey> key = largest_key(model, program);
    if (!key) {
      break;
    }
    try {
      Instance instance(model, *key);
      Gear& gear = gears.emplace_back(Gear{{}, instance.aipp_shapes});
      for (std::size_t i = 0; i < model.outputs.size(); ++i) {
        gear.outputs.push_back(instance.output_shape(i));
      }
      work_size = std::max(work_size, instance.network.arena_size());
      work_size = model.has_fixed_shapes() ? work_size : std::min(work_size, kMostWorkForRanges);
    } catch (const Error& error) {
      // The tops of the ranges need not fit each other.
      if (error.code() == ACLNN_ERR_PARAM_INVALID && !model.has_fixed_shapes()) {
        break;
      }
      fail(error.code() == ACLNN_ERR_PARAM_INVALID ? ACL_ERROR_PARSE_MODEL : error.code(),
           file.label(), ": ", error.what());
    }
  }
}

std::size_t Signature::input_size(std::size_t index) const {
  const Port& port = model.inputs[index];
  if (index >= model.data_input_count) {
    return size_in_bytes(port.type, port.shape);
  }
  std::size_t size = 0;
  for (const Shapes& shapes : model.program_inputs) {
    if (const std::optional<Shape> shape = largest_shape(port, shapes[index])) {
      size = std::max(size, size_in_bytes(port.type, *shape));
    }
  }
  return size;
}

const Shape& Signature::largest_output(std::size_t index) const {
  if (gears.empty()) {
    return model.outputs[index].shape;
  }
  const auto size = [&](const Gear& gear) { return size_in_bytes(ACL_UINT8, gear.outputs[index]); };
  return std::ranges::max_element(gears, {}, size)->outputs[index];
}

std::size_t Signature::output_size(std::size_t index) const {
  const Shape& shape = largest_output(index);
  return std::ranges::count(shape, kVaries) > 0 ? 0
                                                : size_in_bytes(model.outputs[index].type, shape);
}

const Shape& Signature::output_shape(std::size_t index) const {
  return model.has_fixed_shapes() ? largest_output(index) : model.outputs[index].shape;
}

const Shape& Signature::current_output_shape(std::size_t index) const {
  const std::size_t gear = current_gear;
  return gear < gears.size() ? gears[gear].outputs[index] : output_shape(index);
}

}  // namespace acl_shim::offline
