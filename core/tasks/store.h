#pragma once

#include <cstdint>

namespace acl_shim {

inline constexpr std::uint64_t kAfterFault = 2;

// Writes one aligned word of device memory, in one piece.
struct StoreTask {
  std::uint64_t* word;
  std::uint64_t value;
  // The record of an external event in a model adds kAfterFault, if the execution has faulted.
  bool notes_fault = false;
  std::uint64_t* fault = nullptr;

  bool may_fault() const { return notes_fault; }
};

}  // namespace acl_shim
