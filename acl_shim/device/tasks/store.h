#pragma once

#include <cstdint>

namespace acl_shim {

// Writes one aligned word of device memory, in one piece.
struct StoreTask {
  std::uint64_t* word;
  std::uint64_t value;
};

}  // namespace acl_shim
