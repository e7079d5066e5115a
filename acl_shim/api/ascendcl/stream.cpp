#include "acl_shim/api/ascendcl/checks.h"
#include "acl_shim/api/functions.h"
#include "acl_shim/graph/capture.h"
#include "acl_shim/graph/shutdown.h"
#include "acl_shim/runtime/streams/abort.h"
#include "acl_shim/runtime/streams/waits.h"

namespace acl_shim::api {
namespace {

constexpr std::uint32_t kStreamFlags = ACL_STREAM_FAST_LAUNCH | ACL_STREAM_FAST_SYNC |
                                       ACL_STREAM_PERSISTENT | ACL_STREAM_HUGE |
                                       ACL_STREAM_CPU_SCHEDULE;

std::shared_ptr<Sequencer> sequencer_to_await(aclrtStream handle) {
  const auto stream = find_stream(handle);
  model::require_not_capturing(*stream);
  return stream->sequencer().shared_from_this();
}

}  // namespace

void aclrtCreateStream(aclrtStream* stream) { api::aclrtCreateStreamWithConfig(stream, 0, 0); }

void aclrtCreateStreamWithConfig(aclrtStream* stream, uint32_t priority, uint32_t flag) {
  not_null(stream, "stream");
  if (priority > kLowestPriority) {
    fail(ACL_ERROR_RT_PARAM_INVALID, "priority is ", priority, "; expected 0 to ", kLowestPriority);
  }
  if ((flag & ~kStreamFlags) != 0) {
    fail(ACL_ERROR_RT_PARAM_INVALID, "flag is ", flag, "; expected an OR of ACL_STREAM_* flags");
  }
  *stream = stream_handles.insert(std::make_shared<Stream>(current_context(), priority, flag));
}

void aclrtDestroyStream(aclrtStream stream) { model::destroy_stream(stream, false); }

void aclrtDestroyStreamForce(aclrtStream stream) { model::destroy_stream(stream, true); }

void aclrtStreamGetId(aclrtStream stream, int32_t* streamId) {
  not_null(streamId, "streamId");
  *streamId = find_stream(stream)->id();
}

void aclrtStreamQuery(aclrtStream stream, aclrtStreamStatus* status) {
  not_null(status, "status");
  const auto found = sequencer_to_await(stream);
  const std::optional<Failures> failures = query(*found);
  *status = failures ? ACL_STREAM_STATUS_COMPLETE : ACL_STREAM_STATUS_NOT_READY;
  if (failures) {
    conclude_wait(found->id(), *failures);
  }
}

void aclshimPeekAtStream(aclrtStream stream, int32_t* isIdle, int32_t* failure) {
  not_null(isIdle, "isIdle");
  not_null(failure, "failure");
  const auto found = sequencer_to_await(stream);
  const std::optional<Failures> failures = query(*found);
  *isIdle = failures ? 1 : 0;
  *failure = failures && !failures->empty() ? failures->front()->error.code() : ACL_SUCCESS;
}

void aclrtSynchronizeStream(aclrtStream stream) {
  api::aclrtSynchronizeStreamWithTimeout(stream, kWaitForever);
}

void aclrtSynchronizeStreamWithTimeout(aclrtStream stream, int32_t timeout) {
  const Deadline deadline = deadline_after(timeout);
  const auto found = sequencer_to_await(stream);
  conclude_wait(found->id(), synchronize(*found, deadline, false));
}

void aclrtSetStreamFailureMode(aclrtStream stream, uint64_t mode) {
  if (mode != ACL_CONTINUE_ON_FAILURE && mode != ACL_STOP_ON_FAILURE) {
    fail(ACL_ERROR_RT_PARAM_INVALID, "mode is ", mode,
         "; expected ACL_CONTINUE_ON_FAILURE or ACL_STOP_ON_FAILURE");
  }
  find_stream(stream)->failures().set_stops(mode == ACL_STOP_ON_FAILURE);
}

void aclrtSetStreamAttribute(aclrtStream stream, aclrtStreamAttr stmAttrType,
                             aclrtStreamAttrValue* value) {
  not_null(value, "value");
  find_stream(stream);
  switch (stmAttrType) {
    case ACL_STREAM_ATTR_FAILURE_MODE:
      api::aclrtSetStreamFailureMode(stream, value->failureMode);
      return;
    case ACL_STREAM_ATTR_FLOAT_OVERFLOW_CHECK:
      if (value->overflowSwitch != 0) {
        fail(ACL_ERROR_RT_FEATURE_NOT_SUPPORT,
             "a GPU keeps no overflow flag; results become infinite instead");
      }
      return;
    // These two only label an Ascend's profiles.
    case ACL_STREAM_ATTR_USER_CUSTOM_TAG:
    case ACL_STREAM_ATTR_CACHE_OP_INFO: return;
  }
  fail(ACL_ERROR_RT_PARAM_INVALID, "stmAttrType is ", static_cast<int>(stmAttrType),
       "; expected an aclrtStreamAttr");
}

void aclrtStreamAbort(aclrtStream stream) {
  const auto found = stream_handles.get(stream, "stream");
  model::require_not_capturing(*found);
  abort_stream(found->sequencer());
}

void aclrtDeviceTaskAbort(int32_t deviceId, uint32_t timeout) {
  require_device(deviceId);
  abort_streams(deviceId);
  Deadline deadline;
  if (timeout != 0) {
    deadline = std::chrono::steady_clock::now() + std::chrono::milliseconds(timeout);
  }
  synchronize_streams(deviceId, deadline);
}

}  // namespace acl_shim::api
