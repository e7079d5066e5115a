#include "acl_shim/graph/model.h"

#include <utility>

#include "acl_shim/base/process.h"

namespace acl_shim::model {
namespace {

struct Registry {
  std::mutex mutex;
  std::unordered_map<const Stream*, Attachment> attachments;
  std::unordered_map<const Stream*, Collection> collections;
  std::uint32_t next_id = 0;
};

}  // namespace

Lock lock_models() { return Lock(immortal<Registry>().mutex); }

std::shared_ptr<Model> create_model(const Lock& /*lock*/, std::shared_ptr<Context> context) {
  auto model = std::make_shared<Model>();
  model->id = immortal<Registry>().next_id++;
  model->context = std::move(context);
  model->handle = model_handles.insert(model);
  return model;
}

std::shared_ptr<Model> find_model(const Lock& /*lock*/, aclmdlRI handle) {
  return model_handles.get(handle, "modelRI");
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

Collection* find_collection(const Lock& /*lock*/, const Stream& stream) {
  auto& collections = immortal<Registry>().collections;
  const auto found = collections.find(&stream);
  return found != collections.end() ? &found->second : nullptr;
}

void start_collecting(const Lock& /*lock*/, const std::shared_ptr<Stream>& stream,
                      aclrtTaskGrp updated) {
  immortal<Registry>().collections[stream.get()] = {.stream = stream, .updated = updated};
  stream->feeds_model = true;
}

void stop_collecting(const Lock& /*lock*/, const Stream& stream) {
  if (const auto entry = immortal<Registry>().collections.extract(&stream);
      entry && entry.mapped().updated != nullptr) {
    entry.mapped().stream->feeds_model = false;
  }
}

void stop_all_collecting(const Lock& lock, DeviceFilter device) {
  auto& all = immortal<Registry>().collections;
  for (auto next = all.begin(); next != all.end();) {
    const Stream& stream = *(next++)->first;
    if (matches(device, stream.context().device_id)) {
      stop_collecting(lock, stream);
    }
  }
}

void require_not_collecting(const Lock& lock, const Stream& stream) {
  if (const Collection* found = find_collection(lock, stream)) {
    fail(ACL_ERROR_STREAM_TASK_GROUP_STATUS, "stream ", stream.id(),
         " is collecting a task group, which takes only operators, copies and other tasks of the "
         "device; call ",
         found->updated != nullptr ? "aclmdlRICaptureTaskUpdateEnd" : "aclmdlRICaptureTaskGrpEnd",
         " first");
  }
}

void require_live(const Lock& lock, const Stream& stream) {
  require_not_collecting(lock, stream);
  const Attachment* attachment = find_attachment(lock, stream);
  if (attachment == nullptr) {
    return;
  }
  const Model& model = *attachment->model;
  if (model.is_built) {
    fail(ACL_ERROR_RT_STREAM_MODEL, "stream is bound to model ", model.id,
         "; expected a live stream");
  }
  fail(ACL_ERROR_RT_STREAM_CAPTURED, "stream is already capturing, into model ", model.id);
}

Attachment capturing_attachment(const Lock& lock, const Stream& stream) {
  require_not_collecting(lock, stream);
  const Attachment* at = find_attachment(lock, stream);
  if (at == nullptr || at->model->is_built) {
    fail(ACL_ERROR_RT_STREAM_NOT_CAPTURED,
         "stream is not capturing; call aclmdlRICaptureBegin on it first");
  }
  return *at;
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

}  // namespace acl_shim::model
