// The JSON files of aclInit and aclmdlSetDump.
#pragma once

#include <optional>

#include "acl_shim/offline/json.h"

namespace acl_shim::offline {

// Keeps only the settings that are followed. `name` is the parameter that gave `path`.
Json read_settings_file(const char* name, const char* path);
// Fails unless the device exists.
std::optional<int> default_device_in(const Json& file, const char* path);

}  // namespace acl_shim::offline
