#pragma once

#include <string>

#include "acl_shim/device/device.h"
#include "acl_shim/device/facts.h"

namespace acl_shim {

// ACL_SHIM_DEVICE and ACL_SHIM_CPU_DEVICES. Each fails on a bad value.
std::string wanted_backend();
int wanted_cpu_devices();

struct BackendChoice {
  Backend& backend;
  const char* kind;  // "cuda" or "cpu"
  std::string reason;
};

// The backend that ACL_SHIM_DEVICE asks for. The first call that succeeds settles it for the
// life of the process.
const BackendChoice& backend_choice();

inline Backend& chosen_backend() { return backend_choice().backend; }

// How many devices that backend has, visible or not. Where it can, this settles nothing, so that
// the program may still fork, or set ASCEND_RT_VISIBLE_DEVICES.
int count_without_choosing();

// Loads the module, whichever backend is wanted. Says nothing if this build has none.
void describe_cuda_module(FactSink* sink);

}  // namespace acl_shim
