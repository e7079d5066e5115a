#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <vector>

#include "acl_shim/runtime/context.h"
#include "acl_shim/runtime/loan.h"

namespace acl_shim {

// A block of device or pinned memory. The address map, queued work and models share it, and the
// last of them to let go releases it.
class Allocation {
 public:
  // Fails if there is not enough memory, even after all that was freed has been released.
  Allocation(const Context& context, std::size_t size, MemoryKind kind);
  // Device memory that is already there. `release` must not throw.
  Allocation(int device_id, std::byte* begin, std::size_t size, std::function<void()> release);
  // The program's own memory, which it has registered. Holding this does not keep it registered.
  Allocation(std::byte* begin, std::size_t size);
  ~Allocation();
  Allocation(const Allocation&) = delete;
  Allocation& operator=(const Allocation&) = delete;

  std::byte* begin() const { return begin_; }
  std::size_t size() const { return size_; }
  MemoryKind kind() const { return kind_; }
  int device_id() const { return device_id_; }

  // Null unless the memory is the program's own.
  Loan* loan() const { return loan_.get(); }

 private:
  const int device_id_;
  const MemoryKind kind_;
  const std::size_t size_;
  std::byte* begin_ = nullptr;
  std::function<void()> release_;
  std::unique_ptr<Loan> loan_;
};

using Allocations = std::vector<std::shared_ptr<Allocation>>;

// Calls `attempt`, and again if it fails, once all that was freed has been released.
bool allocate_patiently(const std::function<bool()>& attempt);
[[noreturn]] void refuse_for_lack_of_memory(int device_id, std::size_t size);

enum class Owner { kProgram, kModel };

// The address map holds the allocations that a program may name in its calls.
void publish(std::shared_ptr<Allocation> allocation, Owner owner);
void withdraw(const Allocation& allocation);

// Frees what the program allocated as `kind`, without waiting; `name` is the argument.
void free_memory(void* address, MemoryKind kind, const char* name);
void free_all_memory(DeviceFilter device);

struct Location {
  MemoryKind kind = MemoryKind::kPageable;
  bool is_mapping = false;
  bool is_lent = false;
  int device_id = -1;
  // To the end of the allocation, of the adjacent mappings, or of the registered range.
  std::size_t bytes_left = 0;
  // Those of them that count as device memory, as mapped host memory does.
  std::size_t device_bytes = 0;
};

// Takes no lock when this thread has looked the address up since the last free.
Location locate(const void* address);
// To be called after each change to mappings or registrations.
void forget_lookups();

// For an address that locate() does not know: whether the range can be the program's own memory,
// and not memory that it has freed, or a wild pointer.
bool may_be_host_memory(const void* address, std::size_t size);

// Between these two calls may_be_host_memory() says no to the range, even if the host can read it.
void rule_out_as_host_memory(const std::byte* begin, std::size_t size);
void rule_in_as_host_memory(const std::byte* begin, std::size_t size);

// Appends the allocations and mappings that overlap the range, or the registration that holds it.
void find_allocations(const void* begin, std::size_t size, Allocations& found);

}  // namespace acl_shim
