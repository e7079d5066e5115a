#pragma once

#include <cstdint>
#include <memory>

#include "acl_shim/runtime/memory/allocation.h"

namespace acl_shim::model {

// A model keeps its memory alive, except what the program may take away: registered host memory,
// and whatever is mapped at reserved addresses. Running it without that would lose the GPU, so it
// is refused.
class RevocableMemory {
 public:
  // Takes those of the allocations that are revocable.
  template <typename Range>
  void add(const Range& memory) {
    for (const auto& allocation : memory) {
      add(allocation);
    }
  }
  void add(const std::shared_ptr<Allocation>& allocation);

  // Fails unless all of it is there, for that device. It then stays until the uses have ended.
  // Quick if nothing has been mapped or unmapped since the last call, which had the same arguments.
  void require(int device_id, const std::shared_ptr<Uses>& uses);

 private:
  Allocations registered_;
  Allocations reserved_;
  std::uint64_t checked_version_ = 0;
};

}  // namespace acl_shim::model
