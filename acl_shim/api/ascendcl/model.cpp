// Captured and built models, and the task groups and control flow inside them.

#include <cerrno>
#include <cstdio>
#include <cstring>
#include <fstream>

#include "acl_shim/api/ascendcl/checks.h"
#include "acl_shim/api/functions.h"
#include "acl_shim/graph/build.h"
#include "acl_shim/graph/capture.h"
#include "acl_shim/graph/capture_modes.h"
#include "acl_shim/graph/conditional.h"
#include "acl_shim/graph/ending.h"
#include "acl_shim/graph/grouping.h"
#include "acl_shim/graph/listing.h"
#include "acl_shim/graph/submit.h"

namespace acl_shim::api {
namespace {

// For calls where null does not mean the default stream.
std::shared_ptr<Stream> explicit_stream(aclrtStream handle, const char* name) {
  return current_stream(not_null(handle, name), name);
}

std::shared_ptr<Stream> stream_to_capture(aclrtStream handle) {
  auto stream = current_stream(handle);
  if (handle == nullptr) {
    fail(ACL_ERROR_RT_STREAM_CAPTURE_IMPLICIT,
         "stream is null, and the default stream cannot be captured");
  }
  return stream;
}

}  // namespace

void aclmdlRICaptureBegin(aclrtStream stream, aclmdlRICaptureMode mode) {
  model::begin_capture(stream_to_capture(stream), mode);
}

void aclmdlRICaptureToModelRIBegin(aclrtStream stream, aclmdlRI modelRI, aclmdlRICaptureMode mode) {
  model::begin_branch_capture(stream_to_capture(stream), modelRI, mode);
}

void aclmdlRICaptureEnd(aclrtStream stream, aclmdlRI* modelRI) {
  not_null(modelRI, "modelRI");
  *modelRI = model::end_capture(*current_stream(stream));
}

void aclmdlRICaptureGetInfo(aclrtStream stream, aclmdlRICaptureStatus* status, aclmdlRI* modelRI) {
  not_null(status, "status");
  const model::CaptureInfo info = model::capture_info(*find_stream(stream));
  *status = info.status;
  if (modelRI != nullptr) {
    *modelRI = info.model;
  }
}

void aclmdlRICaptureThreadExchangeMode(aclmdlRICaptureMode* mode) {
  *mode = model::exchange_thread_mode(*not_null(mode, "mode"));
}

void aclmdlRICaptureTaskGrpBegin(aclrtStream stream) { model::begin_group(current_stream(stream)); }

void aclmdlRICaptureTaskGrpEnd(aclrtStream stream, aclrtTaskGrp* handle) {
  not_null(handle, "handle");
  *handle = model::end_group(*current_stream(stream));
}

void aclmdlRICaptureTaskUpdateBegin(aclrtStream stream, aclrtTaskGrp handle) {
  model::begin_update(current_stream(stream), handle);
}

void aclmdlRICaptureTaskUpdateEnd(aclrtStream stream) {
  model::end_update(*current_stream(stream));
}

void aclmdlRICondHandleCreate(aclmdlRI modelRI, uint32_t defaultLaunchValue,
                              aclmdlRICondHandleFlag flag, aclmdlRICondHandle* handle) {
  not_null(handle, "handle");
  require_at_most(flag, ACL_MODEL_RI_COND_HANDLE_ASSIGN_DEFAULT, "flag",
                  "0 or ACL_MODEL_RI_COND_HANDLE_ASSIGN_DEFAULT");
  *handle = model::create_condition(modelRI, defaultLaunchValue,
                                    flag == ACL_MODEL_RI_COND_HANDLE_ASSIGN_DEFAULT);
}

void aclmdlRICondHandleGetCondPtr(aclmdlRICondHandle handle, uint64_t** ptr) {
  not_null(ptr, "ptr");
  *ptr = model::condition_handles.lock(handle, "handle")->word;
}

void aclmdlRIAddCondTask(aclmdlRICondTaskParams params, aclrtStream stream, uint32_t flags) {
  require_zero(flags, "flags");
  model::add_conditional(*current_stream(stream), params);
}

void aclmdlRIBuildBegin(aclmdlRI* modelRI, uint32_t flag) {
  not_null(modelRI, "modelRI");
  require_zero(flag, "flag");
  *modelRI = model::begin_build();
}

void aclmdlRIBindStream(aclmdlRI modelRI, aclrtStream stream, uint32_t flag) {
  if (flag != ACL_MODEL_STREAM_FLAG_HEAD && flag != ACL_MODEL_STREAM_FLAG_DEFAULT) {
    fail(ACL_ERROR_RT_PARAM_INVALID, "flag is ", flag,
         "; expected ACL_MODEL_STREAM_FLAG_HEAD or ACL_MODEL_STREAM_FLAG_DEFAULT");
  }
  model::bind_stream(modelRI, explicit_stream(stream, "stream"),
                     flag == ACL_MODEL_STREAM_FLAG_HEAD);
}

void aclmdlRIUnbindStream(aclmdlRI modelRI, aclrtStream stream) {
  model::unbind_stream(modelRI, *find_stream(not_null(stream, "stream")));
}

void aclmdlRIEndTask(aclmdlRI modelRI, aclrtStream stream) {
  model::add_end_task(modelRI, *explicit_stream(stream, "stream"));
}

void aclmdlRIBuildEnd(aclmdlRI modelRI, void* reserve) {
  require_null(reserve, "reserve");
  model::end_build(modelRI);
}

void aclrtActiveStream(aclrtStream activeStream, aclrtStream stream) {
  const auto target = explicit_stream(activeStream, "activeStream");
  model::add_activation(*explicit_stream(stream, "stream"), *target);
}

void aclrtSwitchStream(void* leftValue, aclrtCondition cond, void* rightValue,
                       aclrtCompareDataType dataType, aclrtStream trueStream,
                       aclrtStream falseStream, aclrtStream stream) {
  require_null(falseStream, "falseStream");
  require_at_most(cond, ACL_RT_LESS_OR_EQUAL, "cond", "an aclrtCondition");
  require_at_most(dataType, ACL_RT_SWITCH_INT64, "dataType",
                  "ACL_RT_SWITCH_INT32 or ACL_RT_SWITCH_INT64");
  const std::uint8_t width = dataType == ACL_RT_SWITCH_INT32 ? 4 : 8;
  const model::SwitchStep step{not_null(leftValue, "leftValue"), not_null(rightValue, "rightValue"),
                               cond, width, 0};
  const auto target = explicit_stream(trueStream, "trueStream");
  model::add_switch(*explicit_stream(stream, "stream"), *target, step);
}

void aclmdlRIExecuteAsync(aclmdlRI modelRI, aclrtStream stream) {
  model::execute_model(modelRI, *current_stream(stream));
}

void aclmdlRIDestroy(aclmdlRI modelRI) { model::destroy_model(modelRI); }

void aclmdlRIGetId(aclmdlRI modelRI, uint32_t* modelRIId) {
  not_null(modelRIId, "modelRIId");
  *modelRIId = model::model_handles.get(modelRI, "modelRI")->id;
}

void aclmdlRIDebugPrint(aclmdlRI modelRI) {
  std::fputs(model::list_as_text(modelRI).c_str(), stdout);
  std::fflush(stdout);
}

// The flags choose a level of detail, and there is only one.
void aclmdlRIDebugJsonPrint(aclmdlRI modelRI, const char* path, uint32_t /*flags*/) {
  not_null(path, "path");
  const std::string json = model::list_as_json(modelRI);
  std::ofstream file(path, std::ios::binary);
  if (!file) {
    fail(ACL_ERROR_RT_FILE_OPEN, "path \"", path, "\" cannot be opened: ", std::strerror(errno));
  }
  if (!(file << json << std::flush)) {
    fail(ACL_ERROR_RT_FILE_WRITE, "path \"", path, "\" cannot be written: ", std::strerror(errno));
  }
}

}  // namespace acl_shim::api
