// Devices and contexts.

#include "acl_shim/api/ascendcl/checks.h"
#include "acl_shim/api/functions.h"
#include "acl_shim/base/process.h"
#include "acl_shim/graph/capture_modes.h"
#include "acl_shim/graph/shutdown.h"
#include "acl_shim/runtime/context/default_device.h"
#include "acl_shim/runtime/lifecycle.h"
#include "acl_shim/runtime/memory/reclaim.h"
#include "acl_shim/runtime/streams/stream_set.h"

namespace acl_shim::api {

void aclrtGetDeviceCount(uint32_t* count) {
  not_null(count, "count");
  require_some_device();
  *count = device_count();
}

const char* aclshimGetDeviceName(int32_t deviceId) { return device_name(deviceId).c_str(); }

const char* aclrtGetSocName() { return soc_name().c_str(); }

void aclrtGetRunMode(aclrtRunMode* runMode) { *not_null(runMode, "runMode") = ACL_HOST; }

void aclrtSetDevice(int32_t deviceId) { set_device(deviceId); }

void aclrtGetDevice(int32_t* deviceId) {
  not_null(deviceId, "deviceId");
  // Asking does not open the default device: the program may be about to choose another.
  const auto implied = find_current_context() ? std::nullopt : default_device();
  *deviceId = implied ? *implied : current_context()->device_id;
}

void aclrtResetDevice(int32_t deviceId) { report_discarded(reset_device(deviceId)); }

void aclrtResetDeviceForce(int32_t deviceId) {
  require_device(deviceId);
  model::reset_device_by_force(deviceId);
}

void aclrtDeviceCanAccessPeer(int32_t* canAccessPeer, int32_t deviceId, int32_t peerDeviceId) {
  not_null(canAccessPeer, "canAccessPeer");
  *canAccessPeer = can_access_peer(deviceId, peerDeviceId) ? 1 : 0;
}

void aclrtDeviceEnablePeerAccess(int32_t peerDeviceId, uint32_t flags) {
  require_at_most(flags, 0, "flags", "0");
  enable_peer_access(current_context()->device_id, peerDeviceId);
}

void aclrtDeviceDisablePeerAccess(int32_t peerDeviceId) {
  disable_peer_access(current_context()->device_id, peerDeviceId);
}

void aclrtSynchronizeDevice() { api::aclrtSynchronizeDeviceWithTimeout(kWaitForever); }

void aclrtSynchronizeDeviceWithTimeout(int32_t timeout) {
  const Deadline deadline = deadline_after(timeout);
  const int device_id = current_context()->device_id;
  model::require_blocking_allowed(ACL_ERROR_RT_STREAM_CAPTURED);
  synchronize_streams(device_id, deadline);
  release_unused();
}

void aclrtCreateContext(aclrtContext* context, int32_t deviceId) {
  not_null(context, "context");
  *context = create_context(deviceId);
}

void aclrtDestroyContext(aclrtContext context) { report_discarded(destroy_context(context)); }

void aclrtSetCurrentContext(aclrtContext context) { set_current_context(context); }

void aclrtGetCurrentContext(aclrtContext* context) {
  not_null(context, "context");
  *context = current_context()->handle;
}

void aclrtGetPrimaryCtxState(int32_t deviceId, uint32_t* flags, int32_t* activate) {
  not_null(activate, "activate");
  *activate = default_context_is_active(deviceId) ? 1 : 0;
  if (flags != nullptr) {
    *flags = 0;
  }
}

}  // namespace acl_shim::api
