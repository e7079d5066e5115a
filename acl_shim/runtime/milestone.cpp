#include "acl_shim/runtime/milestone.h"

#include <algorithm>
#include <thread>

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
  using std::chrono::microseconds;
  for (microseconds pause(1); !reached(); pause = std::min(2 * pause, microseconds(500))) {
    if (std::chrono::steady_clock::now() >= *deadline) {
      fail(ACL_ERROR_RT_STREAM_SYNC_TIMEOUT, "the work did not finish within the timeout");
    }
    std::this_thread::sleep_for(pause);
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
