// aclmdlDesc: what a model takes and gives.

#include "acl_shim/api/ascendcl/offline/model_desc.h"

#include <algorithm>

#include "acl_shim/api/failure.h"
#include "acl_shim/api/functions.h"
#include "acl_shim/base/list_text.h"
#include "acl_shim/offline/loaded_model.h"

namespace acl_shim::api {
namespace {

using SharedSignature = std::shared_ptr<const offline::Signature>;
using offline::GearKind;
using offline::Port;

constinit HandleTable<SharedSignature> model_descs(HandleKind::kModelDesc);

SharedSignature described(const aclmdlDesc* modelDesc) {
  SharedSignature signature = model_descs.get(modelDesc, "modelDesc");
  if (!signature) {
    fail(ACL_ERROR_INVALID_PARAM, "modelDesc is empty; call aclmdlGetDesc first");
  }
  return signature;
}

void describe(aclmdlDesc* modelDesc, SharedSignature signature) {
  *model_descs.lock(modelDesc, "modelDesc") = std::move(signature);
}

// It holds the signature, as another thread may refill or destroy the description.
struct DescribedPort {
  const Port* operator->() const { return port; }

  SharedSignature signature;
  const Port* port;
};

DescribedPort input_of(const aclmdlDesc* modelDesc, size_t index) {
  const SharedSignature signature = described(modelDesc);
  return {signature, &port_at(signature->model.inputs, index)};
}

DescribedPort output_of(const aclmdlDesc* modelDesc, size_t index) {
  const SharedSignature signature = described(modelDesc);
  return {signature, &port_at(signature->model.outputs, index)};
}

void find_port(const std::vector<Port>& ports, const char* name, size_t* index) {
  const auto found = std::ranges::find(ports, not_null(name, "name"), &Port::name);
  not_null(index, "index");
  if (found == ports.end()) {
    fail(ACL_ERROR_INVALID_PARAM, "name is \"", name, "\"; expected one of ",
         list_text(ports, [](const Port& port) { return port.name; }));
  }
  *index = found - ports.begin();
}

std::span<const offline::Shape> gears_of(const offline::Description& model, GearKind kind) {
  return std::span(model.gears).first(model.gear_kind == kind ? model.gears.size() : 0);
}

}  // namespace

void write_dims(const std::string& name, const offline::Shape& shape, aclmdlIODims* dims) {
  not_null(dims, "dims");
  if (shape.size() > ACL_MAX_DIM_CNT) {
    fail(ACL_ERROR_INVALID_PARAM, "there are ", shape.size(), " dimensions, but dims holds ",
         ACL_MAX_DIM_CNT);
  }
  *dims = {};
  name.copy(dims->name, sizeof dims->name - 1);
  dims->dimCount = shape.size();
  std::ranges::copy(shape, dims->dims);
}

const Port& port_at(const std::vector<Port>& ports, std::size_t index) {
  if (index >= ports.size()) {
    fail(ACL_ERROR_INVALID_PARAM, "index is ", index, "; expected less than ", ports.size());
  }
  return ports[index];
}

aclmdlDesc* aclmdlCreateDesc() { return static_cast<aclmdlDesc*>(model_descs.insert(nullptr)); }

void aclmdlDestroyDesc(aclmdlDesc* modelDesc) { model_descs.take(modelDesc, "modelDesc"); }

void aclmdlGetDesc(aclmdlDesc* modelDesc, uint32_t modelId) {
  describe(modelDesc, offline::find_loaded_model(modelId)->signature());
}

void aclmdlGetDescFromFile(aclmdlDesc* modelDesc, const char* modelPath) {
  describe(modelDesc,
           std::make_shared<offline::Signature>(offline::ModelFile(modelPath, "modelPath")));
}

void aclmdlGetDescFromMem(aclmdlDesc* modelDesc, const void* model, size_t modelSize) {
  describe(modelDesc, std::make_shared<offline::Signature>(offline::ModelFile(model, modelSize)));
}

size_t aclmdlGetNumInputs(aclmdlDesc* modelDesc) {
  return described(modelDesc)->model.inputs.size();
}

size_t aclmdlGetNumOutputs(aclmdlDesc* modelDesc) {
  return described(modelDesc)->model.outputs.size();
}

size_t aclmdlGetInputSizeByIndex(aclmdlDesc* modelDesc, size_t index) {
  return input_of(modelDesc, index).signature->input_size(index);
}

size_t aclmdlGetOutputSizeByIndex(aclmdlDesc* modelDesc, size_t index) {
  return output_of(modelDesc, index).signature->output_size(index);
}

// Callers print these two with no check for null.
const char* aclmdlGetInputNameByIndex(const aclmdlDesc* modelDesc, size_t index) {
  return value_or("", __func__, [&] { return input_of(modelDesc, index)->name.c_str(); });
}

const char* aclmdlGetOutputNameByIndex(const aclmdlDesc* modelDesc, size_t index) {
  return value_or("", __func__, [&] { return output_of(modelDesc, index)->name.c_str(); });
}

void aclmdlGetInputIndexByName(const aclmdlDesc* modelDesc, const char* name, size_t* index) {
  find_port(described(modelDesc)->model.inputs, name, index);
}

void aclmdlGetOutputIndexByName(const aclmdlDesc* modelDesc, const char* name, size_t* index) {
  find_port(described(modelDesc)->model.outputs, name, index);
}

aclDataType aclmdlGetInputDataType(const aclmdlDesc* modelDesc, size_t index) {
  return value_or(ACL_DT_UNDEFINED, __func__, [&] { return input_of(modelDesc, index)->type; });
}

aclDataType aclmdlGetOutputDataType(const aclmdlDesc* modelDesc, size_t index) {
  return value_or(ACL_DT_UNDEFINED, __func__, [&] { return output_of(modelDesc, index)->type; });
}

aclFormat aclmdlGetInputFormat(const aclmdlDesc* modelDesc, size_t index) {
  return value_or(ACL_FORMAT_UNDEFINED, __func__,
                  [&] { return input_of(modelDesc, index)->format; });
}

aclFormat aclmdlGetOutputFormat(const aclmdlDesc* modelDesc, size_t index) {
  return value_or(ACL_FORMAT_UNDEFINED, __func__,
                  [&] { return output_of(modelDesc, index)->format; });
}

void aclmdlGetInputDims(const aclmdlDesc* modelDesc, size_t index, aclmdlIODims* dims) {
  const DescribedPort input = input_of(modelDesc, index);
  write_dims(input->name, input->shape, dims);
}

void aclmdlGetInputDimsV2(const aclmdlDesc* modelDesc, size_t index, aclmdlIODims* dims) {
  api::aclmdlGetInputDims(modelDesc, index, dims);
}

void aclmdlGetInputDimsRange(const aclmdlDesc* modelDesc, size_t index,
                             aclmdlIODimsRange* dimsRange) {
  const DescribedPort input = input_of(modelDesc, index);
  *not_null(dimsRange, "dimsRange") = {};
  if (input.signature->model.gears.empty()) {
    for (const auto& range : input->range) {
      std::ranges::copy(range, dimsRange->range[dimsRange->rangeCount++]);
    }
  }
}

void aclmdlGetOutputDims(const aclmdlDesc* modelDesc, size_t index, aclmdlIODims* dims) {
  const DescribedPort output = output_of(modelDesc, index);
  write_dims(output->name, output.signature->output_shape(index), dims);
}

void aclmdlGetCurOutputDims(const aclmdlDesc* modelDesc, size_t index, aclmdlIODims* dims) {
  const DescribedPort output = output_of(modelDesc, index);
  const offline::Shape& shape = output.signature->current_output_shape(index);
  if (std::ranges::count(shape, offline::kVaries) > 0) {
    fail(ACL_ERROR_INVALID_PARAM, "output \"", output->name, "\" has shape ", list_text(shape),
         "; after an execution, aclmdlGetDatasetTensorDesc gives its sizes");
  }
  write_dims(output->name, shape, dims);
}

void aclmdlGetDynamicBatch(const aclmdlDesc* modelDesc, aclmdlBatch* batch) {
  const SharedSignature signature = described(modelDesc);
  *not_null(batch, "batch") = {};
  for (const offline::Shape& gear : gears_of(signature->model, GearKind::kBatch)) {
    batch->batch[batch->batchCount++] = gear[0];
  }
}

void aclmdlGetDynamicHW(const aclmdlDesc* modelDesc, size_t /*index*/, aclmdlHW* hw) {
  const SharedSignature signature = described(modelDesc);
  *not_null(hw, "hw") = {};
  for (const offline::Shape& gear : gears_of(signature->model, GearKind::kImage)) {
    std::ranges::copy(gear, hw->hw[hw->hwCount++]);
  }
}

void aclmdlGetInputDynamicGearCount(const aclmdlDesc* modelDesc, size_t /*index*/,
                                    size_t* gearCount) {
  const std::size_t count = gears_of(described(modelDesc)->model, GearKind::kDims).size();
  *not_null(gearCount, "gearCount") = count;
}

void aclmdlGetInputDynamicDims(const aclmdlDesc* modelDesc, size_t /*index*/, aclmdlIODims* dims,
                               size_t gearCount) {
  const SharedSignature signature = described(modelDesc);
  const offline::Description& model = signature->model;
  const std::size_t count = gears_of(model, GearKind::kDims).size();
  if (gearCount < count) {
    fail(ACL_ERROR_INVALID_PARAM, "gearCount is ", gearCount, "; expected ", count);
  }
  for (std::size_t gear = 0; gear < count; ++gear) {
    write_dims("", offline::joined_shapes(model, gear), not_null(dims, "dims") + gear);
  }
}

}  // namespace acl_shim::api
