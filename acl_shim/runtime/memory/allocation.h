#pragma once

#include <functional>

#include "acl_shim/runtime/memory/reclaim.h"

namespace acl_shim {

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

// To be called after each change that outdates a Location.
void forget_lookups();
// What was looked up holds for as long as this stays the same.
std::uint64_t lookup_version();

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

  std::uint64_t id() const { return id_; }
  Origin origin() const { return origin_; }
  std::byte* begin() const { return begin_; }
  std::size_t size() const { return size_; }
  MemoryKind kind() const { return kind_; }
  int device_id() const { return device_id_; }

  // For an address that it holds.
  Location locate(const void* address) const;

  const std::shared_ptr<Uses>& uses() const { return uses_; }
  // Never waits.
  std::vector<Work> unfinished_uses() const;

  std::atomic<bool> is_unregistered = false;

 private:
  const std::uint64_t id_ = next_allocation_id();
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

// Keeps it until the work that uses it has ended. Never waits.
void retire(std::shared_ptr<Allocation> allocation);

[[noreturn]] void refuse_for_lack_of_memory(int device_id, std::size_t size);
// What the pool holds unused counts as free.
MemoryInfo memory_info(int device_id);

}  // namespace acl_shim
