// The GPU code of the program's Ascend C sources. Each lists itself as its library is loaded, which
// may be before a backend is chosen.
#pragma once

#include "acl_shim/device/device.h"

namespace acl_shim {

// It must stay in memory.
void add_gpu_code(const ascendc::GpuCode& code);
ListGpuCode listed_gpu_code;

}  // namespace acl_shim
