#pragma once

#include "acl_shim/device/device.h"

namespace acl_shim::cpu {

// The devices share the host's threads, and each has an equal part of its memory.
Backend* make_backend(int device_count);

}  // namespace acl_shim::cpu
