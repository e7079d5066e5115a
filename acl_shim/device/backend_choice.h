#pragma once

#include "acl_shim/device/device.h"

namespace acl_shim {

// The backend that ACL_SHIM_DEVICE asks for. The first call that succeeds settles it for the
// life of the process.
Backend& chosen_backend();

}  // namespace acl_shim
