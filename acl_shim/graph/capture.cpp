#include "acl_shim/graph/capture.h"

#include <algorithm>
#include <optional>
#include <utility>

#include "acl_shim/graph/capture_modes.h"
#include "acl_shim/graph/ending.h"

namespace acl_shim::model {
namespace {

// The lane of the stream that began the capture.
constexpr std::uint32_t kOrigin = 0;

void open_capture(const Lock& lock, Model& model, const std::shared_ptr<Stream>& stream,
                  aclmdlRICaptureMode mode) {
  model.state = Model::State::kCapturing;
  model.mode = mode;
  model.capturing_thread = std::this_thread::get_id();
  attach(lock, model, stream, true);
  note_capture_opened(lock, model);
}

// A forked lane has rejoined if the end of the origin follows it, and all of its work.
std::optional<std::int32_t> find_unjoined_stream(const Definition& definition) {
  struct Prefix {
    std::uint32_t lane;
    std::size_t length;
  };
  std::vector<Prefix> up_to_record(definition.join_count);
  for (std::uint32_t lane = 0; lane < definition.lanes.size(); ++lane) {
    const auto& steps = definition.lanes[lane].steps;
    for (std::size_t index = 0; index < steps.size(); ++index) {
      if (const auto* record = std::get_if<RecordStep>(&steps[index])) {
        up_to_record[record->join] = {lane, index + 1};
      }
    }
  }

  std::vector<std::size_t> followed(definition.lanes.size());
  std::vector<Prefix> pending = {{kOrigin, definition.lanes[kOrigin].steps.size()}};
  while (!pending.empty()) {
    const auto [lane, length] = pending.back();
    pending.pop_back();
    for (; followed[lane] < length; ++followed[lane]) {
      if (const auto* wait = std::get_if<WaitStep>(&definition.lanes[lane].steps[followed[lane]])) {
        pending.push_back(up_to_record[wait->join]);
      }
    }
  }

  for (std::uint32_t lane = kOrigin + 1; lane < definition.lanes.size(); ++lane) {
    const auto rest = std::span(definition.lanes[lane].steps).subspan(followed[lane]);
    if (followed[lane] == 0 || std::any_of(rest.begin(), rest.end(), is_work)) {
      return definition.lanes[lane].stream_id;
    }
  }
  return std::nullopt;
}

void require_intact_and_joined(const Model& model) {
  if (!model.root->spoiled_by.empty()) {
    fail(ACL_ERROR_RT_STREAM_CAPTURE_INVALIDATED,
         "the capture was spoiled, and is discarded: ", model.root->spoiled_by);
  }
  if (const auto stream_id = find_unjoined_stream(*model.definition)) {
    fail(ACL_ERROR_RT_STREAM_UNJOINED, "stream ", *stream_id,
         " joined the capture through an event and has not rejoined, so the capture is discarded; "
         "record an event after its last work, and wait for that on the capturing stream");
  }
}

void spoil(Model& root, std::string cause) {
  if (root.spoiled_by.empty()) {
    root.spoiled_by = std::move(cause);
  }
}

void close_capture(const Lock& lock, Model& model) {
  detach_all(lock, model);
  note_capture_closed(lock, model);
  model.state = Model::State::kEnded;
}

// Gives up a capture that has been closed. Releases the lock.
void drop(Lock& lock, const std::shared_ptr<Model>& model) {
  if (model->is_branch()) {
    spoil(*model->root, concat("its branch, model ", model->id, ", was discarded"));
    lock.unlock();
  } else {
    discard(lock, model);
  }
}

}  // namespace

void begin_capture(const std::shared_ptr<Stream>& stream, aclmdlRICaptureMode mode) {
  check_capture_mode(mode);
  const Lock lock = lock_models();
  require_live(lock, *stream);
  open_capture(lock, *create_model(lock, current_context()), stream, mode);
}

void begin_branch_capture(const std::shared_ptr<Stream>& stream, aclmdlRI branch,
                          aclmdlRICaptureMode mode) {
  check_capture_mode(mode);
  const Lock lock = lock_models();
  const auto model = find_model(lock, branch);
  require_current(*model->context, ACL_ERROR_RT_MODEL_CONTEXT, "modelRI");
  if (!model->is_branch()) {
    fail(ACL_ERROR_RT_PARAM_INVALID, "modelRI (model ", model->id,
         ") is not a branch; expected one from aclmdlRIAddCondTask");
  }
  if (model->root->state != Model::State::kCapturing) {
    fail(ACL_ERROR_RT_MODEL_CAPTURED, "modelRI is a branch of model ", model->root->id,
         ", whose capture has ended; capture branches while their parent is open");
  }
  if (model->state != Model::State::kAwaitingCapture) {
    fail(ACL_ERROR_RT_MODEL_CAPTURED, "modelRI is a branch that has already been captured");
  }
  require_live(lock, *stream);
  require_room(lock, *model->root, 0);
  open_capture(lock, *model, stream, mode);
}

aclmdlRI end_capture(const Stream& stream) {
  Lock lock = lock_models();
  const Attachment at = capturing_attachment(lock, stream);
  const auto model = at.model->shared_from_this();
  if (at.lane != kOrigin) {
    fail(ACL_ERROR_RT_STREAM_CAPTURE_UNMATCHED,
         "stream joined the capture through an event; end it on stream ",
         model->definition->lanes[kOrigin].stream_id, ", which began it");
  }
  for (const auto& member : model->streams) {
    if (member) {
      require_not_collecting(lock, *member);
    }
  }
  for (const auto& branch : model->branches) {
    if (branch->state == Model::State::kCapturing) {
      fail(ACL_ERROR_RT_STREAM_UNJOINED, "a branch, model ", branch->id,
           ", is still being captured; end that capture first");
    }
  }
  close_capture(lock, *model);
  try {
    require_intact_and_joined(*model);
    if (!model->is_branch()) {
      end_model(lock, model);
    }
  } catch (const std::exception&) {
    drop(lock, model);
    throw;
  }
  return model->handle;
}

CaptureInfo capture_info(const Stream& stream) {
  if (!stream.feeds_model) {
    return {};
  }
  const Lock lock = lock_models();
  const Attachment* at = find_attachment(lock, stream);
  if (at == nullptr || at->model->is_built) {
    return {};
  }
  return {at->model->root->spoiled_by.empty() ? ACL_MODEL_RI_CAPTURE_STATUS_ACTIVE
                                              : ACL_MODEL_RI_CAPTURE_STATUS_INVALIDATED,
          at->model->handle};
}

void require_not_capturing(const Stream& stream) {
  if (capture_info(stream).status != ACL_MODEL_RI_CAPTURE_STATUS_NONE) {
    fail(ACL_ERROR_RT_STREAM_CAPTURED,
         "stream is capturing, so its work is recorded and does not run; end the capture first");
  }
}

void capture_record(const Lock& lock, Attachment at, Event& event) {
  const std::uint32_t join = at.model->definition->join_count;
  append(lock, at, RecordStep{join});
  ++at.model->definition->join_count;
  event.set_record(Event::InModel{at.model->handle, join});
}

void capture_wait(const Lock& lock, const std::shared_ptr<Stream>& stream, const Event& event) {
  const Event::Record record = event.record();
  if (std::holds_alternative<std::monostate>(record)) {
    return;
  }
  const auto* in_model = std::get_if<Event::InModel>(&record);
  if (in_model == nullptr) {
    fail(ACL_ERROR_RT_CAPTURE_DEPENDENCY,
         "event was recorded outside the capture, and a model cannot wait for live work");
  }
  const auto source = model_handles.find(in_model->model);
  if (!source || source->state != Model::State::kCapturing) {
    fail(ACL_ERROR_RT_EVENT_CAPTURED,
         "event was last recorded in a model that is not being captured; record it again");
  }
  const Attachment* at = find_attachment(lock, *stream);
  if (at != nullptr && at->model != source.get()) {
    fail(ACL_ERROR_RT_CAPTURE_DEPENDENCY, "event was recorded in the capture of model ", source->id,
         ", but stream is in another capture, of model ", at->model->id);
  }
  if (at == nullptr) {
    require_current(*source->context, ACL_ERROR_RT_MODEL_CONTEXT, "the capture of event");
    if (stream == find_stream(nullptr)) {
      fail(ACL_ERROR_RT_STREAM_CAPTURE_IMPLICIT,
           "event was recorded in a capture, which the default stream cannot join");
    }
  }
  require_room(lock, *source, 1);
  append(lock, at != nullptr ? *at : attach(lock, *source, stream, true), WaitStep{in_model->join});
}

void abandon_capture(Lock& lock, Attachment at) {
  const auto model = at.model->shared_from_this();
  spoil(*model->root, concat("stream ", model->streams[at.lane]->id(), " was destroyed"));
  if (at.lane == kOrigin) {
    close_capture(lock, *model);
    drop(lock, model);
  } else {
    detach(lock, *model, at.lane);
    lock.unlock();
  }
}

}  // namespace acl_shim::model
