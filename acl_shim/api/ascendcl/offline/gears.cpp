// Choosing a model's gear.

#include "acl_shim/api/ascendcl/offline/dataset.h"
#include "acl_shim/api/functions.h"
#include "acl_shim/base/list_text.h"
#include "acl_shim/offline/gear_inputs.h"

namespace acl_shim::api {
namespace {

// `find` gives the gear's index.
template <typename Find>
void set_gear(uint32_t modelId, aclmdlDataset* dataset, size_t index, offline::GearKind kind,
              const char* flag, Find find) {
  const auto loaded = offline::find_loaded_model(modelId);
  const offline::Description& model = loaded->signature()->model;
  if (model.gear_kind != kind) {
    fail(ACL_ERROR_MODEL_NOT_DYNAMIC, "model ", modelId, " has no such gears; convert it with ",
         flag);
  }
  if (index != model.inputs.size() - 1) {
    fail(ACL_ERROR_INVALID_PARAM, "index is ", index, "; expected ", model.inputs.size() - 1,
         ", that of ", ACL_DYNAMIC_TENSOR_NAME);
  }
  const std::size_t gear = find(model);
  const std::vector<std::int32_t> values(model.gears[gear].begin(), model.gears[gear].end());
  const void* address = fill_input(*loaded, dataset, index, std::as_bytes(std::span(values)));
  offline::note_gear(address, model.gears[gear]);
  loaded->signature()->current_gear = gear;
}

}  // namespace

void aclmdlSetDynamicBatchSize(uint32_t modelId, aclmdlDataset* dataset, size_t index,
                               uint64_t batchSize) {
  set_gear(modelId, dataset, index, offline::GearKind::kBatch, "--dynamic_batch_size",
           [&](const auto& model) { return find_gear(model, {static_cast<int64_t>(batchSize)}); });
}

void aclmdlSetDynamicHWSize(uint32_t modelId, aclmdlDataset* dataset, size_t index, uint64_t height,
                            uint64_t width) {
  set_gear(modelId, dataset, index, offline::GearKind::kImage, "--dynamic_image_size",
           [&](const auto& model) {
             return find_gear(model, {static_cast<int64_t>(height), static_cast<int64_t>(width)});
           });
}

void aclmdlSetInputDynamicDims(uint32_t modelId, aclmdlDataset* dataset, size_t index,
                               const aclmdlIODims* dims) {
  if (not_null(dims, "dims")->dimCount > ACL_MAX_DIM_CNT) {
    fail(ACL_ERROR_INVALID_PARAM, "dims->dimCount is ", dims->dimCount, "; expected at most ",
         ACL_MAX_DIM_CNT);
  }
  const offline::Shape wanted(dims->dims, dims->dims + dims->dimCount);
  set_gear(modelId, dataset, index, offline::GearKind::kDims, "--dynamic_dims",
           [&](const offline::Description& model) {
             offline::Shapes all;
             for (std::size_t gear = 0; gear < model.gears.size(); ++gear) {
               if (all.emplace_back(joined_shapes(model, gear)) == wanted) {
                 return gear;
               }
             }
             fail(ACL_ERROR_INVALID_PARAM, "dims is ", list_text(wanted),
                  "; expected the shapes of all inputs at a gear, joined: one of ",
                  list_text(all, [](const offline::Shape& each) { return list_text(each); }));
           });
}

}  // namespace acl_shim::api
