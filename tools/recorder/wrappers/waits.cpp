// The calls that tell a program of failed work. Only those that fail get a line.

#include "tools/recorder/state/process.h"
#include "tools/recorder/state/symbols.h"

namespace aclshim::recorder {
namespace {

template <typename Function, typename... Arguments>
aclError forward_wait(Real<Function> real, Arguments... arguments) {
  return forward_and_observe([&] { return real(arguments...); },
                             [&](Process& process, aclError status) {
                               // A process that computes nothing gets no recording.
                               if (status != ACL_SUCCESS && process.session.has_calls()) {
                                 Call(process.session, "wait", real.name).finish(status);
                               }
                             });
}

}  // namespace

// NOLINTBEGIN(bugprone-macro-parentheses): the list arrives with its own parentheses.
#define ACL_SHIM_WAIT(name, parameters, ...)                             \
  ACL_SHIM_INTERPOSE aclError name parameters {                          \
    return forward_wait(ACL_SHIM_REAL(name) __VA_OPT__(, ) __VA_ARGS__); \
  }
// NOLINTEND(bugprone-macro-parentheses)

ACL_SHIM_WAIT(aclrtSynchronizeStream, (aclrtStream stream), stream)
ACL_SHIM_WAIT(aclrtSynchronizeStreamWithTimeout, (aclrtStream stream, int32_t timeout), stream,
              timeout)
ACL_SHIM_WAIT(aclrtSynchronizeDevice, (), )
ACL_SHIM_WAIT(aclrtSynchronizeDeviceWithTimeout, (int32_t timeout), timeout)
ACL_SHIM_WAIT(aclrtSynchronizeEvent, (aclrtEvent event), event)
ACL_SHIM_WAIT(aclrtSynchronizeEventWithTimeout, (aclrtEvent event, int32_t timeout), event, timeout)
ACL_SHIM_WAIT(aclrtStreamQuery, (aclrtStream stream, aclrtStreamStatus* status), stream, status)
ACL_SHIM_WAIT(aclrtQueryEvent, (aclrtEvent event, aclrtEventStatus* status), event, status)
ACL_SHIM_WAIT(aclrtQueryEventStatus, (aclrtEvent event, aclrtEventRecordedStatus* status), event,
              status)
ACL_SHIM_WAIT(aclrtDestroyStream, (aclrtStream stream), stream)
ACL_SHIM_WAIT(aclrtDestroyStreamForce, (aclrtStream stream), stream)
ACL_SHIM_WAIT(aclrtDestroyContext, (aclrtContext context), context)
ACL_SHIM_WAIT(aclrtResetDevice, (int32_t deviceId), deviceId)
ACL_SHIM_WAIT(aclrtResetDeviceForce, (int32_t deviceId), deviceId)
ACL_SHIM_WAIT(aclFinalize, (), )
ACL_SHIM_WAIT(aclFinalizeReference, (uint64_t * refCount), refCount)
#undef ACL_SHIM_WAIT

}  // namespace aclshim::recorder
