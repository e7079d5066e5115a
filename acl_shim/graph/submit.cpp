#include "acl_shim/graph/submit.h"

#include <algorithm>
#include <utility>

#include "acl_shim/device/host_access.h"
#include "acl_shim/graph/build.h"
#include "acl_shim/graph/capture.h"
#include "acl_shim/graph/ending.h"
#include "acl_shim/graph/grouping.h"
#include "acl_shim/runtime/memory/converted_weights.h"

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
  event->memory()->uses()->by(stream.sequencer())->store(stream.sequencer().submitted());
  return false;
}

// Gives false, having done nothing, if the stream is live.
bool add_to_model(const Stream& stream, std::span<const Task> tasks, Memory memory) {
  const Lock lock = lock_models();
  if (Collection* collection = find_collection(lock, stream)) {
    collect_tasks(*collection, tasks, memory);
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

}  // namespace

void submit_host_task(Stream& stream, HostTask task, const Allocations& memory) {
  if (stream.feeds_model) {
    const Lock lock = lock_models();
    if (const Attachment* at = attachment_for_step(lock, stream)) {
      append(lock, *at, std::move(task), memory);
      return;
    }
  }
  run_on_host(stream, std::move(task));
}

void submit_value_wait(Stream& stream, const MemoryAccess& word, std::uint64_t value,
                       std::uint32_t test) {
  check_access(word, stream.context().device_id, ACL_ERROR_RT_PARAM_INVALID);
  submit_host_task(stream, {ValueWait{static_cast<const std::uint64_t*>(word.begin), value, test}},
                   allocations_of({&word, 1}));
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
                     {external->memory()});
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

aclmdlRI fed_model(const Stream& stream) {
  const Lock lock = lock_models();
  const Attachment* at = find_attachment(lock, stream);
  return at != nullptr ? at->model->handle : nullptr;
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

}  // namespace acl_shim::model

namespace acl_shim {

void submit_tasks(Stream& stream, std::span<const Task> tasks,
                  std::span<const MemoryAccess> memory) {
  if (!stream.feeds_model || !model::add_to_model(stream, tasks, allocations_of(memory))) {
    stream.submit(tasks, memory);
  }
}

void submit_kernels(Stream& stream, std::span<const Task> tasks,
                    std::span<const MemoryAccess> memory, aclError code) {
  for (const MemoryAccess& access : memory) {
    check_access(access, stream.context().device_id, code);
  }
  submit_tasks(stream, tasks, memory);
}

void submit_transfers(Stream& stream, std::span<const Transfer> transfers) {
  if (transfers.size() == 1) {
    submit_tasks(stream, {&transfers[0].task, 1}, transfers[0].accesses);
    follow_weights(transfers[0].task);
    return;
  }
  // In one piece, so that a model takes all of them or none.
  std::vector<Task> tasks;
  std::vector<MemoryAccess> accesses;
  for (const Transfer& transfer : transfers) {
    tasks.push_back(transfer.task);
    accesses.insert(accesses.end(), transfer.accesses.begin(), transfer.accesses.end());
  }
  submit_tasks(stream, tasks, accesses);
  std::ranges::for_each(tasks, follow_weights);
}

void await_if_pageable(Stream& stream, const Transfer& copy) {
  if (!stream.feeds_model && (reads_pageable(copy.task) || writes_pageable(copy.task))) {
    const auto end = stream.record(false);
    end->wait();
    report(end->failures());
  }
}

}  // namespace acl_shim
