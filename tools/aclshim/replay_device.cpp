#include "tools/aclshim/replay_device.h"

#include <dlfcn.h>

#include "aclshim/aclshim.h"
#include "tools/aclshim/failure.h"
#include "tools/aclshim/record_paths.h"

namespace aclshim {
namespace {

void* load_installed(const char* name) {
  void* library = dlopen(installed_library(name).c_str(), RTLD_NOW | RTLD_LOCAL);
  if (library == nullptr) {
    fail("{}", dlerror());
  }
  return library;
}

}  // namespace

ReplayDevice::ReplayDevice()
    : runtime_(load_installed("libascendcl.so")), operators_(load_installed("libopapi.so")) {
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

void* ReplayDevice::find(const std::string& name) const {
  for (void* library : {runtime_, operators_}) {
    if (void* found = dlsym(library, name.c_str())) {
      return found;
    }
  }
  fail("the installed libraries lack {}; expected those of this command's version", name);
}

std::string ReplayDevice::recent_error() const {
  return ACL_SHIM_LOADED(*this, aclGetRecentErrMsg)();
}

}  // namespace aclshim
