#include "acl_shim/runtime/streams/event.h"

#include "acl_shim/api/functions.h"
#include "acl_shim/graph/submit.h"
#include "acl_shim/runtime/streams/timestamps.h"
#include "acl_shim/runtime/streams/waits.h"

namespace acl_shim::api {
namespace {

// Clients also pass 0x4, which has no name.
constexpr std::uint32_t kEventFlags = ACL_EVENT_SYNC | ACL_EVENT_CAPTURE_STREAM_PROGRESS | 0x4U |
                                      ACL_EVENT_TIME_LINE | ACL_EVENT_EXTERNAL | ACL_EVENT_IPC;

std::shared_ptr<Event> find_event(aclrtEvent handle, const char* name = "event") {
  return event_handles.get(handle, name);
}

// The status is written first, so that a loop which ignores the code still ends.
template <typename Status>
void query_event(aclrtEvent handle, Status* status, Status complete, Status not_ready) {
  not_null(status, "status");
  const auto milestone = find_event(handle)->live_record("event");
  const bool is_complete = !milestone || milestone->reached();
  *status = is_complete ? complete : not_ready;
  if (milestone && is_complete) {
    conclude_wait(milestone->stream_id(), milestone->failures());
  }
}

void require_same_device(const Event& event, const Stream& stream) {
  if (event.device_id() != stream.context().device_id) {
    fail(ACL_ERROR_RT_PARAM_INVALID, "event was created on device ", event.device_id(),
         "; expected one of the stream's device, ", stream.context().device_id);
  }
}

// Only an external event ties waits and resets to its device, where its word is.
std::shared_ptr<Stream> stream_for(const Event& event, aclrtStream handle) {
  auto stream = current_stream(handle);
  if (event.external()) {
    require_same_device(event, *stream);
  }
  return stream;
}

}  // namespace

void aclrtCreateEvent(aclrtEvent* event) {
  api::aclrtCreateEventWithFlag(event, ACL_EVENT_SYNC | ACL_EVENT_TIME_LINE);
}

void aclrtCreateEventExWithFlag(aclrtEvent* event, uint32_t flag) {
  api::aclrtCreateEventWithFlag(event, flag);
}

void aclrtCreateEventWithFlag(aclrtEvent* event, uint32_t flag) {
  not_null(event, "event");
  if ((flag & ~kEventFlags) != 0) {
    fail(ACL_ERROR_RT_PARAM_INVALID, "flag is ", flag, "; expected an OR of ACL_EVENT_* flags");
  }
  if ((flag & ACL_EVENT_IPC) != 0) {
    fail(ACL_ERROR_RT_FEATURE_NOT_SUPPORT, "flag is ", flag,
         ", but ACL_EVENT_IPC is not supported");
  }
  *event = event_handles.insert(std::make_shared<Event>(*current_context(), flag));
}

void aclrtDestroyEvent(aclrtEvent event) { event_handles.take(event, "event"); }

void aclrtRecordEvent(aclrtEvent event, aclrtStream stream) {
  const auto found = find_event(event);
  const auto target = current_stream(stream);
  require_same_device(*found, *target);
  model::record_event(*target, found);
}

void aclrtResetEvent(aclrtEvent event, aclrtStream stream) {
  const auto found = find_event(event);
  model::reset_event(*stream_for(*found, stream), found);
}

void aclrtStreamWaitEvent(aclrtStream stream, aclrtEvent event) {
  const auto found = find_event(event);
  model::wait_event(stream_for(*found, stream), found);
}

void aclrtSynchronizeEvent(aclrtEvent event) {
  if (const auto milestone = find_event(event)->live_record("event")) {
    milestone->wait();
    conclude_wait(milestone->stream_id(), milestone->failures());
  }
}

void aclrtQueryEvent(aclrtEvent event, aclrtEventStatus* status) {
  query_event(event, status, ACL_EVENT_STATUS_COMPLETE, ACL_EVENT_STATUS_NOT_READY);
}

void aclrtQueryEventStatus(aclrtEvent event, aclrtEventRecordedStatus* status) {
  query_event(event, status, ACL_EVENT_RECORDED_STATUS_COMPLETE,
              ACL_EVENT_RECORDED_STATUS_NOT_READY);
}

void aclrtQueryEventWaitStatus(aclrtEvent event, aclrtEventWaitStatus* status) {
  not_null(status, "status");
  const auto found = find_event(event);
  if (found->external()) {
    fail(ACL_ERROR_RT_FEATURE_NOT_SUPPORT, "event is external, and its waits are not tracked");
  }
  *status = found->holds_back_a_stream() ? ACL_EVENT_WAIT_STATUS_NOT_READY
                                         : ACL_EVENT_WAIT_STATUS_COMPLETE;
}

void aclrtEventElapsedTime(float* ms, aclrtEvent startEvent, aclrtEvent endEvent) {
  not_null(ms, "ms");
  const auto start = find_event(startEvent, "startEvent")->timed_record("startEvent");
  const auto end = find_event(endEvent, "endEvent")->timed_record("endEvent");
  if (find_event(startEvent)->device_id() != find_event(endEvent)->device_id()) {
    fail(ACL_ERROR_RT_EVENT_TIMESTAMP_INVALID, "startEvent and endEvent are of different devices");
  }
  *ms = end->marker->milliseconds_since(*start->marker);
}

void aclrtEventGetTimestamp(aclrtEvent event, uint64_t* timestamp) {
  not_null(timestamp, "timestamp");
  *timestamp =
      timestamp_of(*find_event(event, "event")->timed_record("event"), find_event(event)->device());
}

}  // namespace acl_shim::api
