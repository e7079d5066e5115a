// The program's own functions, as stream work and on failure.

#include "acl_shim/api/ascendcl/checks.h"
#include "acl_shim/api/functions.h"
#include "acl_shim/graph/submit.h"
#include "acl_shim/runtime/timeline/failure.h"

namespace acl_shim::api {

void aclrtSubscribeReport(uint64_t threadId, aclrtStream stream) {
  current_stream(stream)->subscription()->subscribe(threadId);
}

void aclrtUnSubscribeReport(uint64_t threadId, aclrtStream stream) {
  find_stream(stream)->subscription()->unsubscribe(threadId);
}

void aclrtProcessReport(int32_t timeout) { run_due_callbacks(deadline_after(timeout)); }

void aclrtLaunchCallback(aclrtCallback fn, void* userData, aclrtCallbackBlockType blockType,
                         aclrtStream stream) {
  not_null(fn, "fn");
  require_at_most(blockType, ACL_CALLBACK_BLOCK, "blockType",
                  "ACL_CALLBACK_NO_BLOCK or ACL_CALLBACK_BLOCK");
  const auto target = current_stream(stream);
  if (!target->subscription()->has_thread()) {
    fail(ACL_ERROR_RT_STREAM_NO_CB_REG,
         "stream has no thread to run its callbacks; call aclrtSubscribeReport first");
  }
  model::submit_host_task(
      *target, {Callback{fn, userData, blockType == ACL_CALLBACK_BLOCK, target->subscription()}});
}

void aclrtLaunchHostFunc(aclrtStream stream, aclrtHostFunc func, void* args) {
  not_null(func, "func");
  model::submit_host_task(*current_stream(stream), {Callback{func, args, true, nullptr}});
}

void aclrtSetExceptionInfoCallback(aclrtExceptionInfoCallback callback) {
  set_exception_callback(callback);
}

uint32_t aclrtGetDeviceIdFromExceptionInfo(const aclrtExceptionInfo* info) {
  return find_exception(info).device_id;
}

uint32_t aclrtGetStreamIdFromExceptionInfo(const aclrtExceptionInfo* info) {
  return find_exception(info).stream_id;
}

uint32_t aclrtGetTaskIdFromExceptionInfo(const aclrtExceptionInfo* info) {
  return find_exception(info).task_id;
}

uint32_t aclrtGetThreadIdFromExceptionInfo(const aclrtExceptionInfo* info) {
  return find_exception(info).thread_id;
}

uint32_t aclrtGetErrorCodeFromExceptionInfo(const aclrtExceptionInfo* info) {
  return find_exception(info).error_code;
}

}  // namespace acl_shim::api
