#include "acl_shim/profiler/session.h"

#include <mutex>
#include <utility>

#include "acl_shim/base/process.h"
#include "acl_shim/base/switch.h"

namespace acl_shim::profiler {

constinit std::atomic<bool> is_on = false;

namespace {

struct Session {
  std::mutex mutex;
  bool initialised = false;
  bool has_warned = false;
  Devices started;
  nvtx::RangeId range = 0;  // Open while any device is started.
};

void warn_if_unheard(Session& session) {
  const char* reason = nvtx::why_nothing_is_recorded();
  if (reason != nullptr && !std::exchange(session.has_warned, true)) {
    notice("profiling is on, but ACL's own calls and kernels are not recorded: ", reason);
  }
}

bool obey_environment() {
  try {
    return is_on = is_wanted();
  } catch (const Error& error) {
    notice(error.what());
    return false;
  }
}

// Read as the library loads, so that a launch need not ask whether it has been read.
const bool always_on = obey_environment();

void require_initialised(const Session& session) {
  if (!session.initialised) {
    fail(ACL_ERROR_PROF_NOT_RUN, "the profiler is not initialised; call aclprofInit first");
  }
}

void turn_off(const Session& session) {
  is_on = always_on;
  nvtx::end_range(session.range);
}

}  // namespace

bool is_wanted() { return switch_is_on("ACL_SHIM_PROFILE", false); }

void initialise() {
  const Locked<Session> session;
  if (!session->started.empty()) {
    fail(ACL_ERROR_PROF_ALREADY_RUN, "the profiler is running; call aclprofStop first");
  }
  session->initialised = true;
}

void finalise() {
  const Locked<Session> session;
  require_initialised(*session);
  if (!session->started.empty()) {
    session->started.clear();
    turn_off(*session);
  }
  session->initialised = false;
}

void start(const Devices& devices) {
  const Locked<Session> session;
  require_initialised(*session);
  for (const std::uint32_t device : devices) {
    if (session->started.contains(device)) {
      fail(ACL_ERROR_PROF_ALREADY_RUN, "profilerConfig names device ", device,
           ", which is being profiled already");
    }
  }
  if (session->started.empty()) {
    warn_if_unheard(*session);
    session->range = nvtx::start_range("aclprofStart");
    is_on = true;
  }
  session->started.insert(devices.begin(), devices.end());
}

void stop(const Devices& devices) {
  const Locked<Session> session;
  for (const std::uint32_t device : devices) {
    if (!session->started.contains(device)) {
      fail(ACL_ERROR_PROF_NOT_RUN, "profilerConfig names device ", device,
           ", which is not being profiled");
    }
  }
  for (const std::uint32_t device : devices) {
    session->started.erase(device);
  }
  if (session->started.empty()) {
    turn_off(*session);
  }
}

}  // namespace acl_shim::profiler
