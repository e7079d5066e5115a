// What was last written to each gear input, which saves an execution from waiting to read it.
#pragma once

#include <optional>

#include "acl_shim/offline/description.h"

namespace acl_shim::offline {

void note_gear(const void* address, const Shape& values);
// None if it has been forgotten, or the memory has been freed since.
std::optional<Shape> noted_gear(const void* address);

}  // namespace acl_shim::offline
