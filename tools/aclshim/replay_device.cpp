#include "tools/aclshim/replay_device.h"

#include "aclshim/aclshim.h"
#include "tools/aclshim/failure.h"

namespace aclshim {

ReplayDevice::ReplayDevice() {
  if (ACL_SHIM_LOADED(*this, aclInit)(nullptr) != ACL_SUCCESS ||
      ACL_SHIM_LOADED(*this, aclrtSetDevice)(0) != ACL_SUCCESS ||
      ACL_SHIM_LOADED(*this, aclrtCreateStream)(&stream_) != ACL_SUCCESS) {
    fail("no device to replay on: {}", recent_error());
  }
}

ReplayDevice::~ReplayDevice() {
  ACL_SHIM_LOADED(*this, aclrtDestroyStream)(stream_);
  ACL_SHIM_LOADED(*this, aclrtResetDevice)(0);
  ACL_SHIM_LOADED(*this, aclFinalize)();
}

std::string ReplayDevice::name() const { return ACL_SHIM_LOADED(*this, aclshimGetDeviceName)(0); }

void ReplayDevice::require_prepared(bool succeeded) const {
  if (!succeeded) {
    throw ReplayRefusal(recent_error());
  }
}

void ReplayDevice::require_accepted(int status) const {
  if (status != ACL_SUCCESS) {
    throw ReplayRefusal(recent_error(), status);
  }
}

void ReplayDevice::synchronise() const {
  require_accepted(ACL_SHIM_LOADED(*this, aclrtSynchronizeStream)(stream_));
}

}  // namespace aclshim
