#include "acl_shim/graph/build.h"

#include <algorithm>
#include <unordered_map>

#include "acl_shim/graph/ending.h"
#include "acl_shim/runtime/memory/address_map.h"

namespace acl_shim::model {
namespace {

constexpr std::size_t kMaxBoundStreams = 4096;

std::shared_ptr<Model> find_building_model(const Lock& lock, aclmdlRI handle) {
  auto model = find_model(lock, handle);
  require_current(*model->context, ACL_ERROR_RT_MODEL_CONTEXT, "modelRI");
  if (!model->is_built) {
    fail(ACL_ERROR_RT_MODEL_CAPTURED, "modelRI (model ", model->id,
         ") is a captured model; expected one from aclmdlRIBuildBegin");
  }
  if (model->state != Model::State::kBuilding) {
    fail(ACL_ERROR_RT_PARAM_INVALID, "modelRI (model ", model->id,
         ") has already been ended by aclmdlRIBuildEnd");
  }
  return model;
}

// Fails unless the stream is bound: to `model`, if one is given.
Attachment binding_of(const Lock& lock, const Stream& stream, const char* name,
                      const Model* model = nullptr) {
  const Attachment* at = find_attachment(lock, stream);
  if (at == nullptr || !at->model->is_built) {
    fail(ACL_ERROR_RT_STREAM_MODEL, name,
         " is not bound to a model; call aclmdlRIBindStream first");
  }
  if (model != nullptr && at->model != model) {
    fail(ACL_ERROR_RT_STREAM_MODEL, name, " is bound to model ", at->model->id,
         "; expected a stream bound to model ", model->id);
  }
  return *at;
}

void require_complete(const Model& model) {
  const auto& lanes = model.definition->lanes;
  if (std::all_of(model.streams.begin(), model.streams.end(), std::logical_not())) {
    fail(ACL_ERROR_RT_PARAM_INVALID, "modelRI has no bound stream; call aclmdlRIBindStream first");
  }
  if (!model.has_end_task) {
    fail(ACL_ERROR_RT_PARAM_INVALID, "modelRI has no end task; call aclmdlRIEndTask first");
  }
  if (std::none_of(lanes.begin(), lanes.end(), [](const Lane& lane) { return lane.is_head; })) {
    fail(ACL_ERROR_RT_PARAM_INVALID,
         "modelRI has no head stream, so nothing would start; bind one with "
         "ACL_MODEL_STREAM_FLAG_HEAD");
  }

  std::vector<bool> recorded(model.definition->join_count);
  for (const Lane& lane : lanes) {
    for (const Step& step : lane.steps) {
      if (const auto* record = std::get_if<RecordStep>(&step)) {
        recorded[record->join] = true;
      }
    }
  }
  for (const Lane& lane : lanes) {
    for (const Step& step : lane.steps) {
      if (const auto* wait = std::get_if<WaitStep>(&step); wait && !recorded[wait->join]) {
        fail(ACL_ERROR_RT_CAPTURE_DEPENDENCY, "stream ", lane.stream_id,
             " waits for an event that is never recorded in the model");
      }
      if (const auto target = target_lane(step); target && !model.streams[*target]) {
        fail(ACL_ERROR_RT_STREAM_MODEL, "stream ", lane.stream_id, " leads to stream ",
             lanes[*target].stream_id, ", which has been unbound");
      }
    }
  }
}

Model::OpenJoin& open_join(Model& model, const std::shared_ptr<Event>& event) {
  const auto [found, is_new] = model.open_joins.try_emplace(event);
  if (is_new) {
    found->second.join = model.definition->join_count++;
  }
  return found->second;
}

// Serves the other arm of an if and else, and the record for a loop's next pass.
void bind_unawaited_records(Model& model) {
  std::unordered_map<std::uint32_t, std::uint32_t> fallbacks;
  for (const auto& [event, open] : model.open_joins) {
    if (open.fallback && !open.awaited) {
      fallbacks.emplace(open.join, *open.fallback);
    }
  }
  for (Lane& lane : model.definition->lanes) {
    for (Step& step : lane.steps) {
      if (auto* record = std::get_if<RecordStep>(&step);
          record && fallbacks.contains(record->join)) {
        *record = {fallbacks[record->join], true};
      }
    }
  }
}

}  // namespace

aclmdlRI begin_build() {
  const Lock lock = lock_models();
  const auto model = create_model(lock, current_context());
  model->is_built = true;
  model->state = Model::State::kBuilding;
  return model->handle;
}

void bind_stream(aclmdlRI handle, const std::shared_ptr<Stream>& stream, bool is_head) {
  const Lock lock = lock_models();
  const auto model = find_building_model(lock, handle);
  require_not_collecting(lock, *stream);
  if (const Attachment* at = find_attachment(lock, *stream)) {
    if (at->model->is_built) {
      fail(ACL_ERROR_RT_STREAM_MODEL, "stream is already bound to model ", at->model->id);
    }
    fail(ACL_ERROR_RT_STREAM_CAPTURED, "stream is capturing, and cannot be bound");
  }
  if ((stream->flags() & ACL_STREAM_PERSISTENT) == 0) {
    fail(ACL_ERROR_RT_STREAM_MODEL,
         "stream cannot be bound; expected one created with ACL_STREAM_PERSISTENT");
  }
  if (model->streams.size() == kMaxBoundStreams) {
    fail(ACL_ERROR_RT_OVER_LIMIT, "modelRI has ", kMaxBoundStreams, " streams, which is the limit");
  }
  attach(lock, *model, stream, is_head);
}

void unbind_stream(aclmdlRI handle, const Stream& stream) {
  const Lock lock = lock_models();
  const auto model = find_model(lock, handle);
  unbind(lock, binding_of(lock, stream, "stream", model.get()));
}

void unbind(const Lock& lock, Attachment at) {
  Model& model = *at.model;
  if (model.state == Model::State::kBuilding) {
    // The stream takes its tasks with it.
    Lane& lane = model.definition->lanes[at.lane];
    if (std::any_of(lane.steps.begin(), lane.steps.end(),
                    [](const Step& step) { return std::holds_alternative<EndStep>(step); })) {
      model.has_end_task = false;
    }
    lane.steps.clear();
    lane.is_head = false;
  } else {
    model.lost_a_stream = true;
  }
  detach(lock, model, at.lane);
}

void end_build(aclmdlRI handle) {
  Lock lock = lock_models();
  const auto model = find_building_model(lock, handle);
  require_complete(*model);
  bind_unawaited_records(*model);
  end_model(lock, model);
  model->open_joins.clear();
}

void add_end_task(aclmdlRI handle, const Stream& stream) {
  const Lock lock = lock_models();
  const auto model = find_building_model(lock, handle);
  const Attachment at = binding_of(lock, stream, "stream", model.get());
  if (model->has_end_task) {
    fail(ACL_ERROR_RT_PARAM_INVALID, "modelRI already has an end task; a model has exactly one");
  }
  append(lock, at, EndStep{});
  model->has_end_task = true;
}

void add_activation(const Stream& stream, const Stream& target) {
  const Lock lock = lock_models();
  const Attachment at = binding_of(lock, stream, "stream");
  append(lock, at, ActivateStep{binding_of(lock, target, "activeStream", at.model).lane});
}

void add_switch(const Stream& stream, const Stream& target, SwitchStep step) {
  const MemoryAccess values[] = {{"leftValue", step.left, step.width, step.width, Access::kRead},
                                 {"rightValue", step.right, step.width, step.width, Access::kRead}};
  for (const MemoryAccess& value : values) {
    check_access(value, stream.context().device_id, ACL_ERROR_RT_PARAM_INVALID);
  }
  const Allocations memory = allocations_of(values);
  const Lock lock = lock_models();
  const Attachment at = binding_of(lock, stream, "stream");
  step.target_lane = binding_of(lock, target, "trueStream", at.model).lane;
  append(lock, at, step, memory);
}

void build_record(const Lock& lock, Attachment at, const std::shared_ptr<Event>& event) {
  require_room(lock, *at.model, 1);
  Model::OpenJoin& open = open_join(*at.model, event);
  // A record after a finished record and wait is the event's next use.
  if (open.recorded && open.awaited) {
    Model::OpenJoin next;
    next.join = at.model->definition->join_count++;
    if (open.expects_more) {
      next.fallback = open.join;
    }
    open = std::move(next);
  }
  open.recorded = true;
  append(lock, at, RecordStep{open.join});
  event->set_record(Event::InModel{at.model->handle, open.join});
}

void build_wait(const Lock& lock, Attachment at, const std::shared_ptr<Event>& event) {
  require_room(lock, *at.model, 1);
  Model::OpenJoin& open = open_join(*at.model, event);
  open.awaited = true;
  open.expects_more = open.expects_more || !open.recorded;
  open.latest_waits[at.lane] = at.model->definition->lanes[at.lane].steps.size();
  append(lock, at, WaitStep{open.join});
}

void build_reset(const Lock& lock, Attachment at, const std::shared_ptr<Event>& event) {
  require_room(lock, *at.model, 0);
  Model::OpenJoin& open = open_join(*at.model, event);
  if (const auto wait = open.latest_waits.find(at.lane); wait != open.latest_waits.end()) {
    std::get<WaitStep>(at.model->definition->lanes[at.lane].steps[wait->second]).consumes = true;
    open.expects_more = true;
  }
}

}  // namespace acl_shim::model
