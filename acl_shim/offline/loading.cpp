// Loading and unloading models.

#include <map>

#include "acl_shim/base/process.h"
#include "acl_shim/graph/shutdown.h"
#include "acl_shim/offline/loaded_model.h"
#include "acl_shim/runtime/memory/transfer.h"

namespace acl_shim::offline {
namespace {

struct LoadedModels {
  std::mutex mutex;
  std::map<std::uint32_t, std::shared_ptr<LoadedModel>> by_id;
  std::uint32_t last_id = 0;
};

std::unique_ptr<ModelMemory> take_memory(const char* name, const char* size_name,
                                         const Buffer& given, std::size_t needed,
                                         const Context& context) {
  if (given.data == nullptr) {
    return std::make_unique<ModelMemory>(name, context, needed);
  }
  if (given.size < needed) {
    fail(ACL_ERROR_INVALID_PARAM, size_name, " is ", given.size, "; expected at least ", needed,
         ", as aclmdlQuerySize gives");
  }
  return std::make_unique<ModelMemory>(name, context.device_id, given.data, given.size);
}

std::unique_ptr<ModelMemory> take_work_memory(const Buffer& given, std::size_t needed,
                                              const ModelMemory& weights, const Context& context) {
  auto work = take_memory("workPtr", "workSize", given, needed, context);
  if (overlap(weights.access(Access::kRead), work->access(Access::kWrite))) {
    fail(ACL_ERROR_INVALID_PARAM, "workPtr overlaps weightPtr; expected separate memory");
  }
  return work;
}

void unload_all(DeviceFilter device) {
  std::vector<std::shared_ptr<LoadedModel>> unloaded;  // Destroyed after the lock is released.
  const Locked<LoadedModels> models;
  std::erase_if(models->by_id, [&](const auto& entry) {
    return matches(device, entry.second->device_id()) && unloaded.emplace_back(entry.second);
  });
}

}  // namespace

LoadedModel::LoadedModel(const ModelFile& file, const Buffer& work, const Buffer& weights)
    : context_(current_context()),
      signature_(std::make_shared<Signature>(file)),
      weights_(
          take_memory("weightPtr", "weightSize", weights, signature_->weights_size, *context_)),
      work_(take_work_memory(work, signature_->work_size, *weights_, *context_)) {
  const auto upload = [&](std::size_t offset, std::span<const std::byte> piece) {
    if (const auto copy =
            make_copy({"weightPtr", weights_->begin() + offset, true},
                      {"the weights", piece.data(), false}, piece.size(), 1, "weightSize")) {
      run_transfer(*copy, device_id());
    }
  };
  file.read_weights(upload);
  upload(0, std::as_bytes(std::span(signature_->model.constants)));
}

LoadedModel::~LoadedModel() {
  if (own_stream_) {
    // Each failure has gone to the call that waited for it.
    std::ignore = own_stream_->close();
  }
}

std::uint32_t load_model(const ModelFile& file, const Buffer& work, const Buffer& weights) {
  model::at_shutdown(unload_all);
  const auto loaded = std::make_shared<LoadedModel>(file, work, weights);
  const Locked<LoadedModels> models;
  loaded->id = ++models->last_id;
  models->by_id[loaded->id] = loaded;
  return loaded->id;
}

std::shared_ptr<LoadedModel> find_loaded_model(std::uint32_t id) {
  const Locked<LoadedModels> models;
  const auto found = models->by_id.find(id);
  if (found == models->by_id.end()) {
    fail(ACL_ERROR_INVALID_MODEL_ID, "modelId is ", id, ", which ",
         id > 0 && id <= models->last_id ? "has been unloaded" : "no load has given",
         "; expected a loaded model");
  }
  return found->second;
}

void unload_model(std::uint32_t id) {
  auto loaded = find_loaded_model(id);
  Locked<LoadedModels>()->by_id.erase(id);
  loaded.reset();
  release_some();
}

}  // namespace acl_shim::offline
