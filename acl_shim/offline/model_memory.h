#pragma once

#include <memory>

#include "acl_shim/runtime/memory/address_map.h"
#include "acl_shim/runtime/memory/own_memory.h"

namespace acl_shim::offline {

// Device memory for a model's weights or its work.
class ModelMemory {
 public:
  // The model's own. It goes back once the work that uses it has ended.
  ModelMemory(const char* name, const Context& context, std::size_t size);
  // The program's, which this checks.
  ModelMemory(const char* name, int device_id, void* address, std::size_t size);

  std::byte* begin() const { return begin_; }
  std::size_t size() const { return size_; }
  // Fails if the program has freed it.
  MemoryAccess access(Access mode) const;

 private:
  const char* name_;
  std::unique_ptr<OwnMemory> own_;
  std::byte* begin_;
  std::size_t size_;
  std::uint64_t allocation_id_;
};

}  // namespace acl_shim::offline
