#pragma once

#include <memory>

#include "acl_shim/runtime/memory/heap.h"

namespace acl_shim {

// Memory that the program cannot free. It goes back to the pool when its work has ended, or with
// the model that has captured that.
class OwnMemory {
 public:
  OwnMemory(const Context& context, std::size_t size, MemoryKind kind, Owner owner)
      : allocation_(std::make_shared<Allocation>(context, size, kind)) {
    publish(allocation_, owner);
  }
  ~OwnMemory() {
    withdraw(*allocation_);
    retire(std::move(allocation_));
  }
  OwnMemory(const OwnMemory&) = delete;
  OwnMemory& operator=(const OwnMemory&) = delete;

  std::byte* begin() const { return allocation_->begin(); }
  std::uint64_t id() const { return allocation_->id(); }
  MemoryAccess access(const char* name) const { return {name, begin(), allocation_->size(), 1}; }

 private:
  std::shared_ptr<Allocation> allocation_;
};

}  // namespace acl_shim
