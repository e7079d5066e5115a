#pragma once

#include <string>

namespace acl_shim {

// What a tensor, scalar, array, list or aclTensorDesc holds, for the trace. Empty if the handle is
// not a live one of those.
std::string descriptor_text(const void* handle);

}  // namespace acl_shim
