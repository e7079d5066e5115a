#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>

#include "acl_shim/runtime/context.h"

namespace acl_shim {

// A block of device or pinned memory. The address map, queued work and models share it, and the
// last of them to let go releases it.
class Allocation {
 public:
  // Fails if there is not enough memory, even after all that was freed has been released.
  Allocation(const Context& context, std::size_t size, MemoryKind kind);
  ~Allocation();
  Allocation(const Allocation&) = delete;
  Allocation& operator=(const Allocation&) = delete;

  std::byte* begin() const { return begin_; }
  std::size_t size() const { return size_; }
  MemoryKind kind() const { return kind_; }
  int device_id() const { return device_id_; }

 private:
  Device& device_;
  const int device_id_;
  const MemoryKind kind_;
  const std::size_t size_;
  std::byte* begin_ = nullptr;
};

enum class Owner { kProgram, kModel };

// The address map holds the allocations that a program may name in its calls.
void publish(std::shared_ptr<Allocation> allocation, Owner owner);
void withdraw(const Allocation& allocation);

// Frees what the program allocated as `kind`, without waiting; `name` is the argument.
void free_memory(void* address, MemoryKind kind, const char* name);
void free_all_memory(DeviceFilter device);

struct Location {
  MemoryKind kind = MemoryKind::kPageable;
  int device_id = -1;
  std::size_t bytes_left = 0;  // To the end of the allocation.
};

// Takes no lock when this thread has looked the address up since the last free.
Location locate(const void* address);

// For an address that locate() does not know: whether the range can be the program's own memory,
// and not memory that it has freed, or a wild pointer.
bool may_be_host_memory(const void* address, std::size_t size);

// Null for pageable memory.
std::shared_ptr<Allocation> find_allocation(const void* address);

}  // namespace acl_shim
