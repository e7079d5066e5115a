#include "tools/aclshim/replay_memory.h"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "tools/aclshim/failure.h"

namespace aclshim {

DeviceMemory allocate_on(const ReplayDevice& device, std::size_t size) {
  if (size == 0) {
    return nullptr;
  }
  void* memory = nullptr;
  device.require_prepared(ACL_SHIM_LOADED(device, aclrtMalloc)(
                              &memory, size, ACL_MEM_MALLOC_HUGE_FIRST) == ACL_SUCCESS);
  return {memory, ACL_SHIM_LOADED(device, aclrtFree)};
}

void upload_to(const ReplayDevice& device, void* memory, std::span<const std::byte> bytes) {
  device.require_prepared(
      ACL_SHIM_LOADED(device, aclrtMemcpy)(memory, bytes.size(), bytes.data(), bytes.size(),
                                           ACL_MEMCPY_HOST_TO_DEVICE) == ACL_SUCCESS);
}

ReplayTensors::ReplayTensors(const ReplayDevice& device, const Recording& recording,
                             const RecordedCall& call)
    : device_(device) {
  const format::Json fields(*call.fields);
  for (std::size_t i = 0; i < call.inputs.size(); ++i) {
    const ArrayFile file = recording.open(call.inputs[i]);
    inputs_.push_back(load(fields.at("inputs").at(i), file));
    inputs_.back().elements = file.read_all();
  }
  // An output's file is not read. It vouches for the size that the manifest claims.
  for (std::size_t i = 0; i < call.outputs.size(); ++i) {
    outputs_.push_back(load(fields.at("outputs").at(i), recording.open(call.outputs[i])));
  }
  allocate();
  fill();
}

ReplayTensors::Tensor ReplayTensors::load(const format::Json& fields, const ArrayFile& file) {
  constexpr format::Address kAddressLimit = format::Address{1} << 56;
  Tensor tensor{fields.at("name"), format::view_from_json(fields), fields.at("buffer"), {}};
  const format::View& view = tensor.view;
  if (info(file.dtype()).name != view.type->stored_name ||
      file.count() != static_cast<std::uint64_t>(view.element_count())) {
    fail("{} is not what {} holds", tensor.name, file.path().string());
  }
  const format::Range range = view.range();
  if (range.begin < 0 || view.address < -kAddressLimit || view.address > kAddressLimit) {
    fail("{} lies outside its buffer", tensor.name);
  }
  std::size_t& size = buffers_[tensor.buffer].size;
  size = std::max(size, static_cast<std::size_t>(range.end));
  return tensor;
}

void ReplayTensors::allocate() {
  constexpr std::size_t kMostGibibytes = 64;
  std::size_t span = 0;
  for (const auto& [number, buffer] : buffers_) {
    span += buffer.size;
    if (span > kMostGibibytes << 30) {
      throw ReplayRefusal(
          fmt::format("its tensors' strides span more than {} GiB", kMostGibibytes));
    }
  }
  for (auto& [number, buffer] : buffers_) {
    buffer.memory = allocate_on(device_, buffer.size);
  }
  for (std::vector<Tensor>* tensors : {&inputs_, &outputs_}) {
    for (Tensor& tensor : *tensors) {
      tensor.view.address += format::address_of(buffers_[tensor.buffer].memory.get());
    }
  }
}

// All ones is NaN or -1, so an output that is not written cannot pass for a result.
void ReplayTensors::fill() const {
  const auto set_memory = ACL_SHIM_LOADED(device_, aclrtMemset);
  for (const std::vector<Tensor>* tensors : {&inputs_, &outputs_}) {
    for (const Tensor& tensor : *tensors) {
      tensor.view.for_each_range([&](format::Range range) {
        device_.require_prepared(set_memory(format::pointer_to(range.begin), range.size(), 0xff,
                                            range.size()) == ACL_SUCCESS);
      });
    }
  }
  for (const Tensor& input : inputs_) {
    input.view.scatter(
        input.elements, [&](format::Range range) { return download(range); },
        [&](format::Address address, std::span<const std::byte> bytes) {
          upload_to(device_, format::pointer_to(address), bytes);
        });
  }
}

format::Bytes ReplayTensors::download(format::Range range) const {
  format::Bytes image(range.size());
  device_.require_prepared(ACL_SHIM_LOADED(device_, aclrtMemcpy)(
                               image.data(), range.size(), format::pointer_to(range.begin),
                               range.size(), ACL_MEMCPY_DEVICE_TO_HOST) == ACL_SUCCESS);
  return image;
}

const format::View* ReplayTensors::find(const std::string& name) const {
  for (const std::vector<Tensor>* tensors : {&inputs_, &outputs_}) {
    for (const Tensor& tensor : *tensors) {
      if (tensor.name == name) {
        return &tensor.view;
      }
    }
  }
  return nullptr;
}

format::Json ReplayTensors::store_inputs(format::Writer& writer) const {
  format::Json list = format::Json::array();
  for (const Tensor& input : inputs_) {
    list.push_back(store(writer, input, input.elements));
  }
  return list;
}

format::Json ReplayTensors::store_outputs(format::Writer& writer, bool random) const {
  format::Json list = format::Json::array();
  for (const Tensor& output : outputs_) {
    const format::Bytes elements =
        output.view.gather([&](format::Range range) { return download(range); });
    list.push_back(store(writer, output, elements.span()));
    if (random) {
      list.back()["random"] = true;
    }
  }
  return list;
}

format::Json ReplayTensors::store(format::Writer& writer, const Tensor& tensor,
                                  std::span<const std::byte> elements) const {
  format::Json fields = format::tensor_to_json(tensor.name, tensor.view);
  fields["file"] = writer.store(tensor.view, elements);
  format::add_placement(fields, tensor.view, tensor.buffer,
                        format::address_of(buffers_.at(tensor.buffer).memory.get()));
  return fields;
}

}  // namespace aclshim
