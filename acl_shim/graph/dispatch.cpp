#include "acl_shim/graph/dispatch.h"

#include <algorithm>
#include <utility>

#include "acl_shim/graph/build.h"
#include "acl_shim/graph/capture.h"
#include "acl_shim/graph/grouping.h"
#include "acl_shim/runtime/streams/external_event.h"

namespace acl_shim::model {
namespace {

void require_executable(const Model& model) {
  require_current(*model.context, ACL_ERROR_RT_MODEL_CONTEXT, "modelRI");
  if (model.is_branch()) {
    fail(ACL_ERROR_RT_MODEL_CAPTURED, "modelRI is a branch; execute its parent, model ",
         model.root->id);
  }
  if (!model.executable && model.is_built) {
    fail(ACL_ERROR_RT_PARAM_INVALID, "modelRI is still being built; call aclmdlRIBuildEnd first");
  }
  if (!model.executable) {
    fail(ACL_ERROR_RT_MODEL_CAPTURED,
         "modelRI is still being captured; call aclmdlRICaptureEnd first");
  }
  if (model.lost_a_stream) {
    fail(ACL_ERROR_RT_STREAM_MODEL, "modelRI cannot run, as one of its streams has been unbound");
  }
}

// For the steps that no task group can hold. Null if the stream is live.
const Attachment* attachment_for_step(const Lock& lock, const Stream& stream) {
  require_not_collecting(lock, stream);
  return find_attachment(lock, stream);
}

// Gives whether the store went into a model.
bool store_external(Stream& stream, const std::shared_ptr<ExternalEvent>& event, bool is_record) {
  const std::uint64_t value = is_record ? 1 : 0;
  if (stream.feeds_model) {
    const Lock lock = lock_models();
    if (const Attachment* at = attachment_for_step(lock, stream)) {
      append(lock, *at, Task(StoreTask{event->word(), value, is_record}), {&event->memory(), 1});
      if (is_record) {
        at->model->definition->external_records.insert(event);
      }
      return true;
    }
  }
  stream.failures().require_running();
  if (is_record) {
    event->expect_record(stream.record(false));
  } else {
    event->expect_reset();
  }
  const Task store = StoreTask{event->word(), value};
  stream.submit({&store, 1}, {});
  event->note_use(stream);
  return false;
}

}  // namespace

bool record_tasks(const Stream& stream, std::span<const Task> tasks, Memory memory) {
  const Lock lock = lock_models();
  if (collect_tasks(lock, stream, tasks, memory)) {
    return true;
  }
  const Attachment* at = find_attachment(lock, stream);
  if (at == nullptr) {
    return false;
  }
  require_room(lock, *at->model, tasks.size());
  for (const Task& task : tasks) {
    append(lock, *at, task, memory);
  }
  return true;
}

void submit_host_task(Stream& stream, HostTask task, Memory memory) {
  if (stream.feeds_model) {
    const Lock lock = lock_models();
    if (const Attachment* at = attachment_for_step(lock, stream)) {
      append(lock, *at, std::move(task), memory);
      return;
    }
  }
  run_on_host(stream, std::move(task));
}

void record_event(Stream& stream, const std::shared_ptr<Event>& event) {
  if (const auto& external = event->external()) {
    if (store_external(stream, external, true)) {
      event->set_record(Event::InModel{});
      return;
    }
  } else if (stream.feeds_model) {
    const Lock lock = lock_models();
    if (const Attachment* at = attachment_for_step(lock, stream)) {
      if (at->model->is_built) {
        build_record(lock, *at, event);
      } else {
        capture_record(lock, *at, *event);
      }
      return;
    }
  }
  event->set_record(stream.record(event->timed()));
}

void wait_event(const std::shared_ptr<Stream>& stream, const std::shared_ptr<Event>& event) {
  if (const auto& external = event->external()) {
    submit_host_task(*stream, {ValueWait{external->word(), 1, ACL_STREAM_WAIT_VALUE_AND, external}},
                     {&external->memory(), 1});
    return;
  }
  const Event::Record record = event->record();
  if (!stream->feeds_model && !std::holds_alternative<Event::InModel>(record)) {
    if (const auto* milestone = std::get_if<std::shared_ptr<Milestone>>(&record)) {
      stream->wait(*milestone, true);
      event->note_wait(*milestone);
    }
    return;
  }
  const Lock lock = lock_models();
  const Attachment* at = attachment_for_step(lock, *stream);
  if (at != nullptr && at->model->is_built) {
    build_wait(lock, *at, event);
  } else {
    capture_wait(lock, stream, *event);
  }
}

// A wait binds to a record when it is issued, so only the loops of a built model notice a reset.
void reset_event(Stream& stream, const std::shared_ptr<Event>& event) {
  if (const auto& external = event->external()) {
    store_external(stream, external, false);
  } else if (stream.feeds_model) {
    const Lock lock = lock_models();
    if (const Attachment* at = attachment_for_step(lock, stream);
        at != nullptr && at->model->is_built) {
      build_reset(lock, *at, event);
    }
  }
  // The reset is queued too, so it cannot complete a record early.
  const Event::Record record = event->record();
  const auto* milestone = std::get_if<std::shared_ptr<Milestone>>(&record);
  if (milestone == nullptr || event->external() || (*milestone)->settled()) {
    event->set_record({});
  }
}

void execute_model(aclmdlRI handle, Stream& stream) {
  Lock lock = lock_models();
  const auto model = find_model(lock, handle);
  require_executable(*model);
  if (const Attachment* at = attachment_for_step(lock, stream)) {
    if (model->call_depth == kMaxNesting) {
      fail(ACL_ERROR_RT_OVER_LIMIT, "models would nest deeper than the limit, ", kMaxNesting);
    }
    append(lock, *at, CallStep{model->definition}, {}, model->task_count + 1);
    int& depth = at->model->root->call_depth;
    depth = std::max(depth, model->call_depth + 1);
    return;
  }
  lock.unlock();
  model->executable->execute(stream);
  // A thread that destroyed the model meanwhile did not allow for this execution.
  lock.lock();
  if (model->state == Model::State::kDestroyed) {
    discard(lock, model);
  }
}

void release_stream(const Stream& stream, bool force) {
  if (!force) {
    require_not_capturing(stream);
  }
  Lock lock = lock_models();
  const Attachment* at = find_attachment(lock, stream);
  if (at == nullptr) {
    stop_collecting(lock, stream);
    return;
  }
  if (!at->model->is_built) {
    abandon_capture(lock, *at);
  } else if (force) {
    unbind(lock, *at);
  } else {
    fail(ACL_ERROR_RT_STREAM_MODEL, "stream is bound to model ", at->model->id,
         "; call aclmdlRIUnbindStream first");
  }
}

}  // namespace acl_shim::model
