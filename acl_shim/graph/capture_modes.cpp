#include "acl_shim/graph/capture_modes.h"

#include <atomic>
#include <unordered_set>
#include <utility>

#include "acl_shim/base/process.h"

namespace acl_shim::model {
namespace {

// The captures that are open and not relaxed.
struct StrictCaptures {
  std::unordered_set<const Model*> models;
  std::atomic<bool> any = false;
};

constinit thread_local aclmdlRICaptureMode thread_mode = ACL_MODEL_RI_CAPTURE_MODE_GLOBAL;

}  // namespace

void check_capture_mode(aclmdlRICaptureMode mode) {
  if (static_cast<unsigned>(mode) > ACL_MODEL_RI_CAPTURE_MODE_RELAXED) {
    fail(ACL_ERROR_RT_PARAM_INVALID, "mode is ", static_cast<int>(mode),
         "; expected ACL_MODEL_RI_CAPTURE_MODE_GLOBAL, _THREAD_LOCAL or _RELAXED");
  }
}

aclmdlRICaptureMode exchange_thread_mode(aclmdlRICaptureMode mode) {
  check_capture_mode(mode);
  return std::exchange(thread_mode, mode);
}

void note_capture_opened(const Lock& /*lock*/, const Model& model) {
  if (model.mode != ACL_MODEL_RI_CAPTURE_MODE_RELAXED) {
    auto& captures = immortal<StrictCaptures>();
    captures.models.insert(&model);
    captures.any = true;
  }
}

void note_capture_closed(const Lock& /*lock*/, const Model& model) {
  auto& captures = immortal<StrictCaptures>();
  captures.models.erase(&model);
  captures.any = !captures.models.empty();
}

void require_blocking_allowed(aclError code) {
  const auto& captures = immortal<StrictCaptures>();
  if (!captures.any || thread_mode == ACL_MODEL_RI_CAPTURE_MODE_RELAXED) {
    return;
  }
  const Lock lock = lock_models();
  for (const Model* model : captures.models) {
    const bool own = model->capturing_thread == std::this_thread::get_id();
    const bool global = model->mode == ACL_MODEL_RI_CAPTURE_MODE_GLOBAL;
    if (own || (global && thread_mode == ACL_MODEL_RI_CAPTURE_MODE_GLOBAL)) {
      fail(code, "a blocking call is not allowed while ", own ? "this" : "another",
           " thread has a capture open in ", global ? "global" : "thread-local", " mode (model ",
           model->id, "); use an asynchronous call, or relaxed mode");
    }
  }
}

int device_for_blocking_call() {
  const int device_id = current_context()->device_id;
  require_blocking_allowed(ACL_ERROR_RT_CAPTURE_MODE_NOT_SUPPORT);
  return device_id;
}

}  // namespace acl_shim::model
