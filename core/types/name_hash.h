#pragma once

#include <cstdint>

namespace acl_shim {

// FNV-1a. It is the same in every library, as the address of a name is not.
constexpr std::uint64_t hash_of_name(const char* name) {
  std::uint64_t hash = 0xcbf29ce484222325;
  for (; *name != 0; ++name) {
    hash = (hash ^ static_cast<std::uint8_t>(*name)) * 0x100000001b3;
  }
  return hash;
}

}  // namespace acl_shim
