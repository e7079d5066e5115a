#include "acl_shim/graph/model.h"

#include <utility>

#include "acl_shim/base/process.h"
#include "acl_shim/graph/capture_modes.h"
#include "acl_shim/graph/grouping.h"
#include "acl_shim/runtime/memory/reclaim.h"

namespace acl_shim::model {
namespace {

struct Registry {
  std::mutex mutex;
  std::unordered_map<const Stream*, Attachment> attachments;
  std::uint32_t next_id = 0;
};

void mark_destroyed(const Lock& lock, Model& model) {
  detach_all(lock, model);
  note_capture_closed(lock, model);
  model.state = Model::State::kDestroyed;
  // Closing a whole device takes the handles first.
  if (model_handles().find(model.handle)) {
    model_handles().take(model.handle, "modelRI");
  }
}

}  // namespace

Lock lock_models() { return Lock(immortal<Registry>().mutex); }

HandleTable<std::shared_ptr<Model>>& model_handles() {
  static constinit HandleTable<std::shared_ptr<Model>> table(HandleKind::kModel);
  return table;
}

HandleTable<Condition>& condition_handles() {
  static constinit HandleTable<Condition> table(HandleKind::kCondition);
  return table;
}

std::shared_ptr<Model> create_model(const Lock& /*lock*/, std::shared_ptr<Context> context) {
  auto model = std::make_shared<Model>();
  model->id = immortal<Registry>().next_id++;
  model->context = std::move(context);
  model->handle = model_handles().insert(model);
  return model;
}

std::shared_ptr<Model> find_model(const Lock& /*lock*/, aclmdlRI handle) {
  return model_handles().get(handle, "modelRI");
}

const Attachment* find_attachment(const Lock& /*lock*/, const Stream& stream) {
  const auto& attachments = immortal<Registry>().attachments;
  const auto found = attachments.find(&stream);
  return found != attachments.end() ? &found->second : nullptr;
}

Attachment attach(const Lock& /*lock*/, Model& model, std::shared_ptr<Stream> stream,
                  bool is_head) {
  const Attachment attachment{&model, static_cast<std::uint32_t>(model.streams.size())};
  model.definition->lanes.push_back({stream->id(), is_head, {}});
  immortal<Registry>().attachments.emplace(stream.get(), attachment);
  stream->feeds_model = true;
  model.streams.push_back(std::move(stream));
  return attachment;
}

void detach(const Lock& lock, Model& model, std::uint32_t lane) {
  if (const auto stream = std::move(model.streams[lane])) {
    stop_collecting(lock, *stream);
    immortal<Registry>().attachments.erase(stream.get());
    stream->feeds_model = false;
  }
}

void detach_all(const Lock& lock, Model& model) {
  for (std::uint32_t lane = 0; lane < model.streams.size(); ++lane) {
    detach(lock, model, lane);
  }
}

void require_room(const Lock& /*lock*/, const Model& model, std::size_t task_count) {
  if (model.state != Model::State::kCapturing && model.state != Model::State::kBuilding) {
    fail(ACL_ERROR_RT_STREAM_MODEL, "stream is bound to model ", model.id,
         ", which has ended and takes no more work; unbind the stream to use it live");
  }
  if (!model.root->spoiled_by.empty()) {
    fail(ACL_ERROR_RT_STREAM_CAPTURE_INVALIDATED,
         "the capture was spoiled: ", model.root->spoiled_by);
  }
  if (task_count > kMaxTasks - model.root->task_count) {
    fail(ACL_ERROR_RT_OVER_LIMIT, "model ", model.root->id, " would hold more than ", kMaxTasks,
         " tasks, which is the limit");
  }
}

void append(const Lock& lock, Attachment at, Step step, Memory memory, std::size_t weight) {
  require_room(lock, *at.model, weight);
  Definition& definition = *at.model->definition;
  definition.memory.insert(memory.begin(), memory.end());
  definition.lanes[at.lane].steps.push_back(std::move(step));
  at.model->root->task_count += weight;
}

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
      condition_handles().take(handle, "handle");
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
  for (const auto& model : model_handles().take_if([&](const auto& each) {
         return !each->is_branch() && matches(device, each->context->device_id);
       })) {
    Lock lock = lock_models();
    discard(lock, model);
  }
}

}  // namespace acl_shim::model
