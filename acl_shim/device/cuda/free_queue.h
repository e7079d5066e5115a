#pragma once

#include <functional>
#include <memory>

#include "acl_shim/device/device.h"

namespace acl_shim::cuda {

// For work that the host waits for, and that an Ascend C kernel may be polling for. Gives `first`,
// or a queue from `create` if such a kernel holds up the hardware queue of that one.
std::unique_ptr<Queue> find_free_queue(std::unique_ptr<Queue> first,
                                       const std::function<std::unique_ptr<Queue>()>& create);

}  // namespace acl_shim::cuda
