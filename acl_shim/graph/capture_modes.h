#pragma once

#include "acl_shim/graph/model.h"

// Which threads may make blocking calls while captures are open.
namespace acl_shim::model {

void check_capture_mode(aclmdlRICaptureMode mode);
aclmdlRICaptureMode exchange_thread_mode(aclmdlRICaptureMode mode);

void note_capture_opened(const Lock& lock, const Model& model);
void note_capture_closed(const Lock& lock, const Model& model);

// Fails with `code` if an open capture forbids blocking calls on this thread.
void require_blocking_allowed(aclError code);
// For a blocking copy or memset. Fails if this thread has no context, or must not block.
int device_for_blocking_call();

}  // namespace acl_shim::model
