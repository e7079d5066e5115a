// aclmdlDataset, and the executions that take two.

#include "acl_shim/api/ascendcl/offline/dataset.h"

#include "acl_shim/api/ascendcl/data_buffer.h"
#include "acl_shim/api/ascendcl/tensor_desc.h"
#include "acl_shim/api/functions.h"
#include "acl_shim/runtime/memory/transfer.h"

namespace acl_shim::api {
namespace {

Dataset::Member& member_at(Dataset& dataset, size_t index) {
  if (index >= dataset.members.size()) {
    fail(ACL_ERROR_INVALID_PARAM, "index is ", index, "; expected less than ",
         dataset.members.size(), ", the number of buffers in dataset");
  }
  return dataset.members[index];
}

// The program may have destroyed the one that it was lent.
void describe_member(Dataset::Member& member, TensorDesc desc) {
  if (const auto live = tensor_descs.lock_if_live(member.desc)) {
    **live = std::move(desc);
  } else {
    member.desc = static_cast<aclTensorDesc*>(tensor_descs.insert(std::move(desc)));
  }
}

std::vector<offline::Buffer> buffers_in(const Dataset& dataset, const char* name) {
  std::vector<offline::Buffer> buffers;
  for (const Dataset::Member& member : dataset.members) {
    const DataBuffer buffer = data_buffers.get(member.buffer, name);
    const auto desc = tensor_descs.lock_if_live(member.desc);
    buffers.push_back(
        {buffer.data, buffer.size, desc ? std::optional((*desc)->shape) : std::nullopt});
  }
  return buffers;
}

template <typename Execute>
void execute_on(uint32_t modelId, const aclmdlDataset* input, aclmdlDataset* output,
                Execute execute) {
  const auto model = offline::find_loaded_model(modelId);
  offline::Buffers buffers;
  buffers.inputs = buffers_in(*datasets.lock(input, "input"), "a buffer of input");
  buffers.outputs = buffers_in(*datasets.lock(output, "output"), "a buffer of output");
  offline::Shapes shapes = execute(*model, buffers);
  const auto outputs = datasets.lock(output, "output");
  for (std::size_t i = 0; i < shapes.size(); ++i) {
    const offline::Port& port = model->signature()->model.outputs[i];
    TensorDesc desc;
    desc.type = port.type;
    desc.format = port.format;
    desc.shape = std::move(shapes[i]);
    desc.name = port.name;
    describe_member(outputs->members[i], std::move(desc));
  }
}

}  // namespace

const void* fill_input(const offline::LoadedModel& model, const aclmdlDataset* dataset,
                       std::size_t index, std::span<const std::byte> bytes) {
  const DataBuffer buffer = data_buffers.get(
      member_at(*datasets.lock(dataset, "dataset"), index).buffer, "the buffer at index");
  offline::check_buffer(model.signature()->model.inputs[index], true, {buffer.data, buffer.size},
                        bytes.size(), model.device_id());
  if (const auto copy =
          make_copy({"the buffer at index", buffer.data, true}, {"the values", bytes.data(), false},
                    bytes.size(), 1, "its size")) {
    run_transfer(*copy, model.device_id());
  }
  return buffer.data;
}

aclmdlDataset* aclmdlCreateDataset() { return static_cast<aclmdlDataset*>(datasets.insert({})); }

void aclmdlDestroyDataset(const aclmdlDataset* dataset) {
  for (const Dataset::Member& member : datasets.take(dataset, "dataset").members) {
    if (auto desc = tensor_descs.lock_if_live(member.desc)) {
      desc->destroy();
    }
  }
}

void aclmdlAddDatasetBuffer(aclmdlDataset* dataset, aclDataBuffer* dataBuffer) {
  data_buffers.get(dataBuffer, "dataBuffer");
  datasets.lock(dataset, "dataset")->members.push_back({dataBuffer});
}

size_t aclmdlGetDatasetNumBuffers(const aclmdlDataset* dataset) {
  return datasets.lock(dataset, "dataset")->members.size();
}

aclDataBuffer* aclmdlGetDatasetBuffer(const aclmdlDataset* dataset, size_t index) {
  return member_at(*datasets.lock(dataset, "dataset"), index).buffer;
}

void aclmdlSetDatasetTensorDesc(aclmdlDataset* dataset, aclTensorDesc* tensorDesc, size_t index) {
  TensorDesc desc = tensor_descs.get(tensorDesc, "tensorDesc");
  describe_member(member_at(*datasets.lock(dataset, "dataset"), index), std::move(desc));
}

aclTensorDesc* aclmdlGetDatasetTensorDesc(const aclmdlDataset* dataset, size_t index) {
  aclTensorDesc* desc = member_at(*datasets.lock(dataset, "dataset"), index).desc;
  if (desc == nullptr) {
    fail(ACL_ERROR_INVALID_PARAM, "buffer ", index,
         " of dataset has no descriptor; an execution gives one to each output");
  }
  return desc;
}

void aclmdlExecute(uint32_t modelId, const aclmdlDataset* input, aclmdlDataset* output) {
  execute_on(modelId, input, output,
             [](offline::LoadedModel& model, const offline::Buffers& buffers) {
               return model.execute_and_wait(buffers);
             });
}

void aclmdlExecuteAsync(uint32_t modelId, const aclmdlDataset* input, aclmdlDataset* output,
                        aclrtStream stream) {
  execute_on(modelId, input, output,
             [&](offline::LoadedModel& model, const offline::Buffers& buffers) {
               return model.execute(buffers, *current_stream(stream));
             });
}

}  // namespace acl_shim::api
