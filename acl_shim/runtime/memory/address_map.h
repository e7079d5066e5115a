#pragma once

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <vector>

#include "acl_shim/runtime/context/context.h"
#include "acl_shim/runtime/memory/uses.h"
#include "acl_shim/runtime/pool/host_memory.h"
#include "acl_shim/runtime/pool/memory_pool.h"

namespace acl_shim {

// A range of device or pinned memory. The address map, queued work and models share it, and the
// last of them to let go releases it.
class Allocation {
 public:
  enum class Origin {
    kPool,
    kMapping,
    kReservation,   // Only addresses. A model uses whatever is mapped there when it runs.
    kRegistration,  // The program's own memory. Holding it does not keep it registered.
  };

  // From the pool. Fails if there is not enough, even after all that was freed has been released.
  Allocation(const Context& context, std::size_t size, MemoryKind kind);
  // Memory that is already there. `release`, if given, must not throw.
  Allocation(Origin origin, int device_id, std::byte* begin, std::size_t size,
             std::function<void()> release = {});
  ~Allocation();
  Allocation(const Allocation&) = delete;
  Allocation& operator=(const Allocation&) = delete;

  // Ids ascend from 1.
  std::uint64_t id() const { return id_; }
  static std::uint64_t newest_id();

  Origin origin() const { return origin_; }
  std::byte* begin() const { return begin_; }
  std::size_t size() const { return size_; }
  MemoryKind kind() const { return kind_; }
  int device_id() const { return device_id_; }

  const std::shared_ptr<Uses>& uses() const { return uses_; }
  // Never waits.
  std::vector<Work> unfinished_uses() const;

  std::atomic<bool> is_unregistered = false;

 private:
  const std::uint64_t id_;
  const Origin origin_;
  const int device_id_;
  const MemoryKind kind_;
  const std::size_t size_;
  MemoryPool::Block block_;
  std::byte* begin_ = nullptr;
  std::function<void()> release_;
  const std::shared_ptr<Uses> uses_ = std::make_shared<Uses>();
};

using Allocations = std::vector<std::shared_ptr<Allocation>>;

[[noreturn]] void refuse_for_lack_of_memory(int device_id, std::size_t size);
// What the pool holds unused counts as free.
MemoryInfo memory_info(int device_id);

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
  bool is_registration = false;
  int device_id = -1;
  // To the end of the allocation, of the adjacent mappings, or of the registered range.
  std::size_t bytes_left = 0;
  // Those of them that count as device memory, as mapped host memory does.
  std::size_t device_bytes = 0;
  // The allocation, mapping or registration that holds the address, and the bytes to its end.
  std::uint64_t allocation_id = 0;
  std::size_t own_bytes = 0;
};

// Takes no lock when this thread has looked the address up since the last free.
Location locate(const void* address);
// To be called after each change to mappings or registrations.
void forget_lookups();
// What was looked up holds for as long as this stays the same.
std::uint64_t lookup_version();

// The allocations, mappings and registrations that share a byte with the range.
Allocations find_touched(const void* begin, std::size_t size);
// Appends what a model keeps for the range: its allocation, its addresses in a reservation, or the
// registration that holds all of it.
void find_allocations(const void* begin, std::size_t size, Allocations& found);

// False for the memory of another device, unless this one has been given access.
bool is_accessible(const Location& location, int device_id);
// Fails with `code` unless the range is aligned, and lies within one live allocation of the device.
void check_access(const MemoryAccess& access, int device_id, aclError code);
// What a model keeps for these. Pageable memory has no allocation.
Allocations allocations_of(std::span<const MemoryAccess> accesses);

}  // namespace acl_shim
