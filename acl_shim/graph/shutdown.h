#pragma once

#include <cstdint>

#include "acl/acl_rt.h"
#include "acl_shim/runtime/context/devices.h"

// Shutting down a stream, a device or the library, whose models go first. Each fails afterwards if
// it has discarded a failure that no wait has reported.
namespace acl_shim::model {

// Fails if the stream belongs to a model, unless forced.
void destroy_stream(aclrtStream handle, bool force);
void reset_device_by_force(int device_id);

// For what higher layers keep for a device. `release` is called before the rest goes.
void at_shutdown(void (*release)(DeviceFilter device));

// Takes a reference to the library.
void initialise_library();
// Drops one reference or all, and shuts down with the last. `left` may be null.
void finalise_library(bool drops_all, std::uint64_t* left);

}  // namespace acl_shim::model
