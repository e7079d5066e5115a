#pragma once

#include <cstddef>
#include <string>

namespace acl_shim::api {

// Such as "inputs[2]", for messages.
inline std::string member_name(const char* array, std::size_t index) {
  return array + ('[' + std::to_string(index) + ']');
}

}  // namespace acl_shim::api
