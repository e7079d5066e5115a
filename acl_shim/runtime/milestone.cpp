#include "acl_shim/runtime/milestone.h"

#include "acl_shim/base/backoff.h"
#include "acl_shim/runtime/reports.h"

namespace acl_shim {

Error blame(const Error& error, Hazards hazards) {
  const bool in_model = is_device_lost(error) && (hazards & kRunsModel) != 0;
  return {in_model ? ACL_ERROR_RT_MODEL_EXECUTE : error.code(), error.what()};
}

bool is_device_lost(const Error& error) {
  return error.code() == ACL_ERROR_RT_VECTOR_CORE_EXCEPTION ||
         error.code() == ACL_ERROR_RT_MODEL_EXECUTE;
}

bool Milestone::reached() {
  if (!issued.fired()) {
    return false;
  }
  if (loss) {
    throw Error(*loss);
  }
  try {
    return !marker || marker->reached();
  } catch (const Error& error) {
    throw blame(error, hazards);
  }
}

void Milestone::wait(Deadline deadline) {
  if (!issued.fired()) {
    require_not_held(stream_id);
  }
  if (!deadline) {
    issued.wait();
    if (!marker) {
      reached();
      return;
    }
    try {
      marker->wait();
    } catch (const Error& error) {
      throw blame(error, hazards);
    }
    return;
  }
  // CUDA has no wait with a time limit.
  for (Backoff backoff; !reached(); backoff.pause()) {
    if (std::chrono::steady_clock::now() >= *deadline) {
      fail(ACL_ERROR_RT_STREAM_SYNC_TIMEOUT, "the work did not finish within the timeout");
    }
  }
}

void Milestone::settle() noexcept {
  try {
    wait();
  } catch (const std::exception&) {
    // The stream reports that.
  }
}

bool Milestone::settled() noexcept {
  try {
    return reached();
  } catch (const std::exception&) {
    return true;
  }
}

}  // namespace acl_shim
