#pragma once

#include <string>

#include "acl/acl_rt.h"

// A model's streams and tasks, and whether it runs as a graph or why not.
namespace acl_shim::model {

std::string list_as_text(aclmdlRI handle);
std::string list_as_json(aclmdlRI handle);

}  // namespace acl_shim::model
