#include "tools/recorder/wrappers/model_ports.h"

#include <algorithm>

#include "tools/recorder/state/symbols.h"

namespace aclshim::recorder {
namespace {

// More than any model or operator takes, and few enough for a .npy header.
constexpr std::size_t kMostExtents = 32;

template <typename Function>
Extents ask_extents(Real<Function> ask, const aclmdlDesc* desc, std::size_t index) {
  aclmdlIODims dims{};
  if (ask(desc, index, &dims) != ACL_SUCCESS || dims.dimCount > kMostExtents) {
    return {-1};
  }
  return {dims.dims, dims.dims + dims.dimCount};
}

std::string text_or_empty(const char* text) { return text != nullptr ? text : ""; }

}  // namespace

ModelPorts::ModelPorts(std::uint32_t model_id)
    : desc_(ACL_SHIM_REAL(aclmdlCreateDesc)(), ACL_SHIM_REAL(aclmdlDestroyDesc)) {
  aclmdlDesc* desc = desc_.get();
  if (desc == nullptr || ACL_SHIM_REAL(aclmdlGetDesc)(desc, model_id) != ACL_SUCCESS) {
    throw Unreadable("aclmdlGetDesc does not describe its model");
  }
  for (std::size_t i = 0; i < ACL_SHIM_REAL(aclmdlGetNumInputs)(desc); ++i) {
    inputs.push_back({text_or_empty(ACL_SHIM_REAL(aclmdlGetInputNameByIndex)(desc, i)),
                      format::find_element_type(ACL_SHIM_REAL(aclmdlGetInputDataType)(desc, i)),
                      ask_extents(ACL_SHIM_REAL(aclmdlGetInputDims), desc, i),
                      ACL_SHIM_REAL(aclmdlGetInputSizeByIndex)(desc, i)});
  }
  for (std::size_t i = 0; i < ACL_SHIM_REAL(aclmdlGetNumOutputs)(desc); ++i) {
    outputs.push_back({text_or_empty(ACL_SHIM_REAL(aclmdlGetOutputNameByIndex)(desc, i)),
                       format::find_element_type(ACL_SHIM_REAL(aclmdlGetOutputDataType)(desc, i)),
                       ask_extents(ACL_SHIM_REAL(aclmdlGetOutputDims), desc, i),
                       ACL_SHIM_REAL(aclmdlGetOutputSizeByIndex)(desc, i)});
  }
  find_roles(model_id);
}

void ModelPorts::find_roles(std::uint32_t model_id) {
  const auto ask_type = ACL_SHIM_REAL(aclmdlGetAippType);
  for (std::size_t i = 0; i < inputs.size(); ++i) {
    Port& port = inputs[i];
    if (port.name == ACL_DYNAMIC_TENSOR_NAME) {
      port.role = Port::Role::kGear;
      continue;
    }
    aclmdlInputAippType type = ACL_DATA_WITHOUT_AIPP;
    std::size_t attached = ACL_INVALID_NODE_INDEX;
    if (ask_type.exists() && ask_type(model_id, i, &type, &attached) != ACL_SUCCESS) {
      type = ACL_DATA_WITHOUT_AIPP;
    }
    if (type == ACL_DYNAMIC_AIPP_NODE || port.name.starts_with(ACL_DYNAMIC_AIPP_NAME)) {
      port.role = Port::Role::kAippParameters;
    } else if (type != ACL_DATA_WITHOUT_AIPP) {
      port.role = Port::Role::kPicture;
      if (type == ACL_DATA_WITH_DYNAMIC_AIPP && attached < inputs.size()) {
        port.parameters = attached;
      }
    }
  }
}

std::vector<Extents> ModelPorts::current_output_shapes() const {
  std::vector<Extents> shapes;
  shapes.reserve(outputs.size());
  for (std::size_t i = 0; i < outputs.size(); ++i) {
    shapes.push_back(ask_extents(ACL_SHIM_REAL(aclmdlGetCurOutputDims), desc_.get(), i));
  }
  return shapes;
}

std::uint64_t ModelPorts::largest_gear(bool is_batch) const {
  aclmdlBatch batches{};
  aclmdlHW images{};
  if (is_batch) {
    ACL_SHIM_REAL(aclmdlGetDynamicBatch)(desc_.get(), &batches);
  } else {
    ACL_SHIM_REAL(aclmdlGetDynamicHW)(desc_.get(), SIZE_MAX, &images);
  }
  std::uint64_t largest = std::ranges::max(batches.batch);
  for (const auto& image : images.hw) {
    largest = std::max(largest, image[0] * image[1]);
  }
  return largest;
}

Range memory_in(const aclDataBuffer* buffer) {
  if (buffer == nullptr) {
    return {};
  }
  const void* data = ACL_SHIM_REAL(aclGetDataBufferAddr)(buffer);
  // The program may claim any size.
  constexpr std::size_t kLargestBuffer = std::size_t{1} << 48;
  const std::size_t size = data != nullptr ? ACL_SHIM_REAL(aclGetDataBufferSizeV2)(buffer) : 0;
  return range_at(data, std::min(size, kLargestBuffer));
}

std::vector<Range> memory_in(const aclmdlDataset* dataset) {
  std::vector<Range> memory(dataset != nullptr ? ACL_SHIM_REAL(aclmdlGetDatasetNumBuffers)(dataset)
                                               : 0);
  for (std::size_t i = 0; i < memory.size(); ++i) {
    memory[i] = memory_in(ACL_SHIM_REAL(aclmdlGetDatasetBuffer)(dataset, i));
  }
  return memory;
}

TensorDescription describe_tensor_desc(const Process& process, const aclTensorDesc* desc) {
  if (desc == nullptr) {
    return {};
  }
  TensorDescription tensor = process.offline.tensors.find(desc).value_or(TensorDescription());
  tensor.type = ACL_SHIM_REAL(aclGetTensorDescType)(desc);
  tensor.format = ACL_SHIM_REAL(aclGetTensorDescFormat)(desc);
  tensor.name =
      text_or_empty(ACL_SHIM_REAL(aclGetTensorDescName)(const_cast<aclTensorDesc*>(desc)));
  const std::size_t rank = ACL_SHIM_REAL(aclGetTensorDescNumDims)(desc);
  tensor.shape.assign(rank <= kMostExtents ? rank : 1, -1);
  for (std::size_t dim = 0; dim < rank && rank <= kMostExtents; ++dim) {
    ACL_SHIM_REAL(aclGetTensorDescDimV2)(desc, dim, &tensor.shape[dim]);
  }
  return tensor;
}

bool is_fixed(const Extents& shape) {
  return std::ranges::all_of(shape, [](std::int64_t extent) { return extent >= 0; });
}

std::optional<format::View> view_within(Range memory, const ElementType* type,
                                        const Extents& shape) {
  if (type == nullptr || !is_fixed(shape)) {
    return std::nullopt;
  }
  try {
    const auto view = format::View::contiguous(*type, shape, memory.begin);
    view.stored_size();  // Throws if that overflows.
    return view.range().size() <= memory.size() ? std::optional(view) : std::nullopt;
  } catch (const std::range_error&) {
    return std::nullopt;
  }
}

std::string name_at(const char* side, std::size_t index) {
  return side + ('[' + std::to_string(index)) + ']';
}

std::string hash_on_device(const Process& process, Range memory) {
  return format::content_hash(process.device.read(memory).span());
}

}  // namespace aclshim::recorder
