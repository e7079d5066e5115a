#include "acl_shim/runtime/milestone.h"

#include "acl_shim/base/backoff.h"

namespace acl_shim {

bool Milestone::reached() { return issued.fired() && (!marker || marker->reached()); }

void Milestone::wait(Deadline deadline) {
  if (!deadline) {
    issued.wait();
    if (marker) {
      marker->wait();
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

bool Milestone::settled() noexcept {
  try {
    return reached();
  } catch (const std::exception&) {
    return true;
  }
}

}  // namespace acl_shim
