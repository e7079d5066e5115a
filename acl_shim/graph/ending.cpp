#include "acl_shim/graph/ending.h"

#include <utility>

#include "acl_shim/graph/capture_modes.h"
#include "acl_shim/graph/grouping.h"
#include "acl_shim/runtime/memory/heap.h"

namespace acl_shim::model {
namespace {

void mark_destroyed(const Lock& lock, Model& model) {
  detach_all(lock, model);
  note_capture_closed(lock, model);
  model.state = Model::State::kDestroyed;
  // Closing a whole device takes the handles first.
  if (model_handles.find(model.handle)) {
    model_handles.take(model.handle, "modelRI");
  }
}

}  // namespace

void end_model(Lock& lock, const std::shared_ptr<Model>& model) {
  const Model::State before = std::exchange(model->state, Model::State::kEnding);
  std::shared_ptr<Executable> executable;
  std::exception_ptr failure;
  lock.unlock();
  try {
    executable = std::make_shared<Executable>(model->definition, model->id, *model->context);
  } catch (const std::exception&) {
    failure = std::current_exception();
  }
  lock.lock();
  if (model->state == Model::State::kDestroyed) {
    fail(ACL_ERROR_RT_INVALID_HANDLE, "model ", model->id, " was destroyed while it was ending");
  }
  if (failure) {
    model->state = before;
    std::rethrow_exception(failure);
  }
  model->executable = std::move(executable);
  model->state = Model::State::kEnded;
}

void discard(Lock& lock, const std::shared_ptr<Model>& model) {
  Allocations words;
  if (model->state != Model::State::kDestroyed) {
    mark_destroyed(lock, *model);
    for (const auto& branch : model->branches) {
      mark_destroyed(lock, *branch);
    }
    for (const auto& [handle, word] : model->conditions) {
      condition_handles.take(handle, "handle");
      withdraw(*word);
      words.push_back(word);
    }
    destroy_groups(lock, *model);
  }
  const auto executable = model->executable;
  lock.unlock();
  for (auto& word : words) {
    retire(std::move(word));
  }
  if (!executable) {
    return;
  }
  // Executions may be in flight, and the model may be the last to hold memory that was freed.
  std::size_t bytes = 0;
  for (const auto& allocation : model->definition->memory) {
    const bool is_last = allocation.use_count() == 1;
    bytes += is_last && allocation->origin() == Allocation::Origin::kPool ? allocation->size() : 0;
  }
  retire(executable, bytes, executable->uses());
  release_some();
}

void destroy_model(aclmdlRI handle) {
  Lock lock = lock_models();
  const auto model = find_model(lock, handle);
  if (model->is_branch()) {
    fail(ACL_ERROR_RT_MODEL_CAPTURED, "modelRI is a branch of model ", model->root->id,
         ", and is destroyed with it");
  }
  if (model->state == Model::State::kCapturing) {
    fail(ACL_ERROR_RT_MODEL_CAPTURED,
         "modelRI is still being captured; call aclmdlRICaptureEnd first");
  }
  discard(lock, model);
}

void destroy_all_models(DeviceFilter device) {
  stop_all_collecting(lock_models(), device);
  for (const auto& model : model_handles.take_if([&](const auto& each) {
         return !each->is_branch() && matches(device, each->context->device_id);
       })) {
    Lock lock = lock_models();
    discard(lock, model);
  }
}

}  // namespace acl_shim::model
