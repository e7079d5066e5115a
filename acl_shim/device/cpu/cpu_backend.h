#pragma once

#include "acl_shim/device/device.h"

namespace acl_shim::cpu {

Backend& backend();

}  // namespace acl_shim::cpu
