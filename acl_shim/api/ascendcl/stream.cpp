#include "acl_shim/api/ascendcl/timeout.h"
#include "acl_shim/api/functions.h"
#include "acl_shim/graph/capture.h"
#include "acl_shim/graph/dispatch.h"
#include "acl_shim/runtime/memory/reclaim.h"
#include "acl_shim/runtime/streams/abort.h"

namespace acl_shim::api {
namespace {

constexpr std::uint32_t kStreamFlags = ACL_STREAM_FAST_LAUNCH | ACL_STREAM_FAST_SYNC |
                                       ACL_STREAM_PERSISTENT | ACL_STREAM_HUGE |
                                       ACL_STREAM_CPU_SCHEDULE;

void destroy_stream(aclrtStream handle, bool force) {
  const auto stream = stream_handles().get(handle, "stream");
  const auto context = find_current_context();
  if (context && context->device_id != stream->context().device_id) {
    require_current(stream->context(), ACL_ERROR_RT_STREAM_CONTEXT, "stream");
  }
  model::release_stream(*stream, force);
  const Failures discarded = close_stream(stream_handles().take(handle, "stream"));
  // Only now, or a device synchronise would report the work that this drops.
  if (force) {
    stream->backlog().drop_at_each_stall();
  }
  report_discarded(discarded);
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
  *stream = stream_handles().insert(open_stream(current_context(), priority, flag));
}

void aclrtDestroyStream(aclrtStream stream) { destroy_stream(stream, false); }

void aclrtDestroyStreamForce(aclrtStream stream) { destroy_stream(stream, true); }

void aclrtStreamGetId(aclrtStream stream, int32_t* streamId) {
  not_null(streamId, "streamId");
  *streamId = find_stream(stream)->id();
}

void aclrtStreamQuery(aclrtStream stream, aclrtStreamStatus* status) {
  not_null(status, "status");
  const auto found = find_stream(stream);
  model::require_not_capturing(*found);
  const std::optional<Failures> failures = found->query();
  *status = failures ? ACL_STREAM_STATUS_COMPLETE : ACL_STREAM_STATUS_NOT_READY;
  if (failures) {
    release_after(found->id());
    report(*failures);
  }
}

void aclshimPeekAtStream(aclrtStream stream, int32_t* isIdle, int32_t* failure) {
  not_null(isIdle, "isIdle");
  not_null(failure, "failure");
  const auto found = find_stream(stream);
  model::require_not_capturing(*found);
  const std::optional<Failures> failures = found->query();
  *isIdle = failures ? 1 : 0;
  *failure = failures && !failures->empty() ? failures->front()->error.code() : ACL_SUCCESS;
}

void aclrtSynchronizeStream(aclrtStream stream) {
  api::aclrtSynchronizeStreamWithTimeout(stream, kWaitForever);
}

void aclrtSynchronizeStreamWithTimeout(aclrtStream stream, int32_t timeout) {
  const Deadline deadline = deadline_after(timeout);
  const auto found = find_stream(stream);
  model::require_not_capturing(*found);
  const Failures failures = found->synchronize(deadline, false);
  release_after(found->id());
  report(failures);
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
  const auto found = stream_handles().get(stream, "stream");
  model::require_not_capturing(*found);
  abort_stream(*found);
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
