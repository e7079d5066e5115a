#pragma once

#include "acl_shim/graph/model.h"

// A model ends when it has all its work, and is destroyed later.
namespace acl_shim::model {

// Lowers a root, releasing the lock meanwhile. If that fails, the model is left as it was.
void end_model(Lock& lock, const std::shared_ptr<Model>& model);

// Destroys a root with its branches and conditions, and releases the lock.
void discard(Lock& lock, const std::shared_ptr<Model>& model);

void destroy_model(aclmdlRI handle);
void destroy_all_models(DeviceFilter device);

}  // namespace acl_shim::model
