#pragma once

#include <cstddef>
#include <cstdint>

namespace acl_shim {

enum class Access : std::uint8_t { kRead, kWrite, kReadWrite };

// A range of memory that submitted work may touch. Address checks and freeing go by these.
struct MemoryAccess {
  const char* name;  // The argument's name, for messages.
  const void* begin;
  std::size_t size;
  std::size_t alignment;  // A power of two.
  Access mode = Access::kReadWrite;
};

}  // namespace acl_shim
