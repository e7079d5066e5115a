// The calls that tell a program of failed work. Only those that fail get a line.

#include "tools/recorder/wrappers/wrapper.h"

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

ACL_SHIM_WRAP(aclrtSynchronizeStream, forward_wait)
ACL_SHIM_WRAP(aclrtSynchronizeStreamWithTimeout, forward_wait)
ACL_SHIM_WRAP(aclrtSynchronizeDevice, forward_wait)
ACL_SHIM_WRAP(aclrtSynchronizeDeviceWithTimeout, forward_wait)
ACL_SHIM_WRAP(aclrtSynchronizeEvent, forward_wait)
ACL_SHIM_WRAP_AS(aclrtSynchronizeEventWithTimeout, forward_wait, aclError,
                 (aclrtEvent event, int32_t timeout), (real, event, timeout))
ACL_SHIM_WRAP(aclrtStreamQuery, forward_wait)
ACL_SHIM_WRAP(aclrtQueryEvent, forward_wait)
ACL_SHIM_WRAP(aclrtQueryEventStatus, forward_wait)
ACL_SHIM_WRAP(aclrtDestroyStream, forward_wait)
ACL_SHIM_WRAP(aclrtDestroyStreamForce, forward_wait)
ACL_SHIM_WRAP(aclrtDestroyContext, forward_wait)
ACL_SHIM_WRAP(aclrtResetDevice, forward_wait)
ACL_SHIM_WRAP(aclrtResetDeviceForce, forward_wait)
ACL_SHIM_WRAP(aclFinalize, forward_wait)
ACL_SHIM_WRAP(aclFinalizeReference, forward_wait)

}  // namespace aclshim::recorder
