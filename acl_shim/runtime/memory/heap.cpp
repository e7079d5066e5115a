#include "acl_shim/runtime/memory/heap.h"

#include <map>
#include <shared_mutex>

#include "acl_shim/base/process.h"
#include "acl_shim/runtime/pool/ranges.h"

namespace acl_shim {
namespace {

struct Published {
  std::size_t size() const { return allocation->size(); }

  std::shared_ptr<Allocation> allocation;
  Owner owner;
};

struct Heap {
  std::shared_mutex mutex;
  std::map<const std::byte*, Published> by_begin;

  // The caller keeps the allocation alive until the lock is released.
  void remove(const Allocation& allocation) {
    by_begin.erase(allocation.begin());
    forget_lookups();
  }

  const Published* find(const void* address) const {
    const auto entry = find_holder(by_begin, address);
    return entry != by_begin.end() ? &entry->second : nullptr;
  }
};

const char* allocator_name(MemoryKind kind) {
  return kind == MemoryKind::kDevice ? "aclrtMalloc" : "aclrtMallocHost";
}

}  // namespace

void* allocate_memory(std::size_t size, MemoryKind kind) {
  const auto allocation = std::make_shared<Allocation>(*current_context(), size, kind);
  publish(allocation, Owner::kProgram);
  return allocation->begin();
}

void publish(std::shared_ptr<Allocation> allocation, Owner owner) {
  const Locked<Heap> heap;
  const std::byte* begin = allocation->begin();
  heap->by_begin.emplace(begin, Published{std::move(allocation), owner});
}

void withdraw(const Allocation& allocation) {
  const Locked<Heap> heap;
  heap->remove(allocation);
}

std::shared_ptr<Allocation> withdraw(void* address, MemoryKind kind, const char* name) {
  const Locked<Heap> heap;
  const Published* found = heap->find(not_null(address, name));
  if (found == nullptr || found->owner == Owner::kLibrary) {
    fail(ACL_ERROR_RT_PARAM_INVALID, name, " (", address,
         ") is already freed, or did not come from ", allocator_name(kind));
  }
  auto allocation = found->allocation;
  if (found->owner == Owner::kModel) {
    fail(ACL_ERROR_RT_PARAM_INVALID, name, " (", address,
         ") is a condition word or other memory of a model or a video channel, which is freed with "
         "it");
  }
  if (allocation->kind() != kind) {
    fail(ACL_ERROR_RT_PARAM_INVALID, name, " (", address, ") came from ",
         allocator_name(allocation->kind()), "; expected memory from ", allocator_name(kind));
  }
  if (allocation->begin() != address) {
    fail(ACL_ERROR_RT_PARAM_INVALID, name, " (", address,
         ") is inside an allocation; expected its start, ", allocation->begin());
  }
  heap->remove(*allocation);
  return allocation;
}

Allocations withdraw_all(DeviceFilter device) {
  Allocations freed;
  const Locked<Heap> heap;
  for (const auto& [begin, published] : heap->by_begin) {
    const Allocation& allocation = *published.allocation;
    // Pinned memory serves every device, so it outlives the reset of one.
    if (!device ||
        (allocation.kind() == MemoryKind::kDevice && allocation.device_id() == *device)) {
      freed.push_back(published.allocation);
    }
  }
  for (const auto& allocation : freed) {
    heap->remove(*allocation);
  }
  return freed;
}

Location locate_in_heap(const void* address) {
  const Locked<Heap, std::shared_lock> heap;
  const Published* found = heap->find(address);
  Location location = found != nullptr ? found->allocation->locate(address) : Location{};
  if (found != nullptr && found->owner == Owner::kLibrary) {
    location.bytes_left = location.device_bytes = 0;
  }
  return location;
}

void find_in_heap(const void* begin, std::size_t size, Allocations& found) {
  const Locked<Heap, std::shared_lock> heap;
  for (const auto& [address, published] : find_overlap(heap->by_begin, begin, size)) {
    found.push_back(published.allocation);
  }
}

}  // namespace acl_shim
