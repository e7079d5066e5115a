#pragma once

#include "acl_shim/runtime/context/context.h"
#include "acl_shim/runtime/timeline/failure.h"

// Starting and ending contexts, with what belongs to them.
namespace acl_shim {

// Each makes the context current on this thread.
void set_device(int device_id);
aclrtContext create_context(int device_id);
bool default_context_is_active(int device_id);

// These give the failures that they discard.
[[nodiscard]] Failures destroy_context(aclrtContext handle);
[[nodiscard]] Failures reset_device(int device_id);
// Events, streams, contexts, peer access and memory. With no filter, the process's options too.
[[nodiscard]] Failures destroy_all_but_models(DeviceFilter device);

}  // namespace acl_shim
