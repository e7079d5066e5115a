#include "acl_shim/offline/buffers.h"

#include <algorithm>
#include <cstring>
#include <utility>

#include "acl_shim/base/list_text.h"
#include "acl_shim/offline/gear_inputs.h"
#include "acl_shim/runtime/memory/address_map.h"
#include "acl_shim/runtime/pool/ranges.h"

namespace acl_shim::offline {
namespace {

aclError mismatch(bool is_input) {
  return is_input ? ACL_ERROR_MODEL_INPUT_NOT_MATCH : ACL_ERROR_MODEL_OUTPUT_NOT_MATCH;
}

void check_count(bool is_input, std::size_t count, const std::vector<Port>& ports) {
  if (count != ports.size()) {
    fail(mismatch(is_input), is_input ? "input" : "output", " has ", count,
         " buffers; expected one for each of the model's ",
         list_text(ports, [](const Port& port) { return port.name; }));
  }
}

std::string read_input(const Port& port, const Buffer& buffer, const Shape& shape, Stream& stream,
                       const char* advice) {
  const MemoryAccess access =
      check_buffer(port, true, buffer, size_in_bytes(port.type, shape), stream.context().device_id);
  if (stream.feeds_model) {
    fail(ACL_ERROR_RT_STREAM_CAPTURED,
         "stream is capturing or bound to a model, but the values of \"", port.name,
         "\" decide the model's shapes; ", advice);
  }
  std::string bytes(access.size, '\0');
  if (!bytes.empty()) {
    const Task read = CopyTask{reinterpret_cast<std::byte*>(bytes.data()),
                               static_cast<const std::byte*>(buffer.data), bytes.size(),
                               MemoryKind::kPageable, locate(buffer.data).kind};
    stream.submit({&read, 1}, {&access, 1});
  }
  return bytes;
}

std::size_t read_gear(const Description& model, const Buffer& buffer, Stream& stream,
                      bool may_wait) {
  const Port& port = model.inputs.back();
  std::optional<Shape> values = may_wait ? std::nullopt : noted_gear(buffer.data);
  if (!values) {
    const std::string bytes = read_input(port, buffer, port.shape, stream, "set the gear first");
    std::vector<std::int32_t> stored(port.shape[0]);
    std::memcpy(stored.data(), bytes.data(), bytes.size());
    values.emplace(stored.begin(), stored.end());
  }
  const auto gear = std::ranges::find(model.gears, *values);
  if (gear == model.gears.end()) {
    fail(ACL_ERROR_MODEL_INPUT_NOT_MATCH, "no gear has been set; call ",
         model.gear_kind == GearKind::kBatch   ? "aclmdlSetDynamicBatchSize"
         : model.gear_kind == GearKind::kImage ? "aclmdlSetDynamicHWSize"
                                               : "aclmdlSetInputDynamicDims",
         " first");
  }
  return gear - model.gears.begin();
}

Shape given_shape(const Port& port, const Buffer& buffer) {
  if (!buffer.shape) {
    fail(ACL_ERROR_MODEL_INPUT_NOT_MATCH, "input \"", port.name, "\" has shape ",
         list_text(port.shape), "; call aclmdlSetDatasetTensorDesc to give its sizes");
  }
  const auto holds = [](const auto& range, std::int64_t size) {
    return size >= range[0] && (range[1] == kVaries || size <= range[1]);
  };
  if (!std::ranges::equal(port.range, *buffer.shape, holds)) {
    fail(ACL_ERROR_MODEL_INPUT_NOT_MATCH, "input \"", port.name, "\" is given the shape ",
         list_text(*buffer.shape), "; expected ", list_text(port.range, [](const auto& range) {
           return range[0] == range[1]  ? concat(range[0])
                  : range[1] == kVaries ? concat(range[0], " or more")
                                        : concat(range[0], " to ", range[1]);
         }));
  }
  return *buffer.shape;
}

}  // namespace

MemoryAccess check_buffer(const Port& port, bool is_input, const Buffer& buffer, std::size_t size,
                          int device_id) {
  const char* side = is_input ? "input" : "output";
  if (buffer.size < size) {
    fail(mismatch(is_input), side, " \"", port.name, "\" has a buffer of ", buffer.size,
         " bytes; expected at least ", size);
  }
  const MemoryAccess access{port.name.c_str(), buffer.data, size, element_size(port.type),
                            is_input ? Access::kRead : Access::kWrite};
  if (size > 0) {
    check_access(access, device_id, ACL_ERROR_INVALID_PARAM);
  }
  return access;
}

std::size_t find_gear(const Description& model, const Shape& values) {
  const auto gear = std::ranges::find(model.gears, values);
  if (gear == model.gears.end()) {
    fail(ACL_ERROR_INVALID_PARAM, "the gear is ", list_text(values), "; expected one of ",
         list_text(model.gears, [](const Shape& each) { return list_text(each); }));
  }
  return gear - model.gears.begin();
}

InstanceKey choose_instance(const Description& model, const Buffers& buffers, Stream& stream,
                            bool may_wait) {
  check_count(true, buffers.inputs.size(), model.inputs);
  check_count(false, buffers.outputs.size(), model.outputs);
  InstanceKey key;
  if (!model.gears.empty()) {
    key.program = read_gear(model, buffers.inputs.back(), stream, may_wait);
  }
  key.shapes = model.program_inputs[key.program];
  for (std::size_t i = 0; i < key.shapes.size(); ++i) {
    const Port& port = model.inputs[i];
    if (std::ranges::count(key.shapes[i], kVaries) > 0) {
      key.shapes[i] = given_shape(port, buffers.inputs[i]);
    }
    // Such an input has the size of the largest pictures, and programs give just those they have.
    if (const std::size_t given = buffers.inputs[i].size;
        port.parameters_input && given > 0 && std::cmp_less(given, key.shapes[i][0])) {
      key.shapes[i][0] = static_cast<std::int64_t>(given);
    }
    if (port.decides_shapes) {
      key.contents[i] = read_input(port, buffers.inputs[i], key.shapes[i], stream,
                                   "expected a stream that runs its work now");
    }
  }
  return key;
}

std::vector<MemoryAccess> check_buffers(const Description& model, const Instance& instance,
                                        const Buffers& buffers, int device_id) {
  std::vector<MemoryAccess> memory;
  for (std::size_t i = 0; i < instance.inputs.size(); ++i) {
    const Port& port = model.inputs[i];
    memory.push_back(check_buffer(port, true, buffers.inputs[i],
                                  instance.network[instance.inputs[i]].span_end, device_id));
  }
  for (std::size_t i = 0; i < instance.outputs.size(); ++i) {
    const std::size_t size = instance.network[instance.outputs[i]].span_end;
    Buffer buffer = buffers.outputs[i];
    // A program can only guess a size that varies, and an Ascend goes by the allocation there.
    if (buffer.size < size && !model.has_fixed_shapes() &&
        std::ranges::count(model.outputs[i].shape, kVaries) > 0) {
      const MemoryAccess rest{"", static_cast<std::byte*>(buffer.data) + buffer.size,
                              size - buffer.size, 1};
      const auto is_in_rest = [&](const Buffer& other) {
        return overlap(rest, {"", other.data, other.size, 1});
      };
      if (locate(buffer.data).own_bytes >= size &&
          std::ranges::none_of(buffers.inputs, is_in_rest) &&
          std::ranges::none_of(buffers.outputs, is_in_rest)) {
        buffer.size = size;
      }
    }
    memory.push_back(check_buffer(model.outputs[i], false, buffer, size, device_id));
  }
  return memory;
}

bool overlap(const MemoryAccess& a, const MemoryAccess& b) {
  return a.size > 0 && b.size > 0 &&
         (bytes_between(a.begin, b.begin) < a.size || bytes_between(b.begin, a.begin) < b.size);
}

}  // namespace acl_shim::offline
