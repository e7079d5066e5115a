#pragma once

#include <cstddef>

namespace acl_shim {

// Memory that a task will touch.
struct DeviceSpan {
  const char* name;  // The argument's name, for messages.
  const void* begin;
  std::size_t size;
  std::size_t alignment;  // A power of two.
};

}  // namespace acl_shim
