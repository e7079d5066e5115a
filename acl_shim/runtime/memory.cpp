#include "acl_shim/runtime/memory.h"

#include <array>
#include <atomic>
#include <map>
#include <mutex>
#include <shared_mutex>
#include <vector>

#include "acl_shim/base/process.h"
#include "acl_shim/runtime/reclaim.h"

namespace acl_shim {
namespace {

struct Published {
  std::shared_ptr<Allocation> allocation;
  Owner owner;
};

struct AddressMap {
  std::shared_mutex mutex;
  std::map<const std::byte*, Published> by_begin;

  const Published* find(const void* address) const {
    const auto* byte = static_cast<const std::byte*>(address);
    auto next = by_begin.upper_bound(byte);
    if (next == by_begin.begin()) {
      return nullptr;
    }
    const auto& [begin, published] = *--next;
    const auto offset =
        reinterpret_cast<std::uintptr_t>(byte) - reinterpret_cast<std::uintptr_t>(begin);
    return offset < published.allocation->size() ? &published : nullptr;
  }
};

// Grows with every removal from the map, which outdates all cached lookups.
constinit std::atomic<std::uint64_t> map_version = 1;

struct CachedLookup {
  const void* address = nullptr;
  std::uint64_t version = 0;
  Location location;
};

// Two ways per set, so that a pair of operands whose addresses collide both stay.
constexpr int kCacheSetBits = 7;
using CacheSet = std::array<CachedLookup, 2>;
constinit thread_local std::array<CacheSet, 1 << kCacheSetBits> lookup_cache{};

CacheSet& cache_set(const void* address) {
  constexpr std::uint64_t kGoldenRatio = 0x9E3779B97F4A7C15;
  return lookup_cache[reinterpret_cast<std::uintptr_t>(address) * kGoldenRatio >>
                      (64 - kCacheSetBits)];
}

const char* allocator_name(MemoryKind kind) {
  return kind == MemoryKind::kDevice ? "aclrtMalloc" : "aclrtMallocHost";
}

}  // namespace

Allocation::Allocation(const Context& context, std::size_t size, MemoryKind kind)
    : device_(context.device), device_id_(context.device_id), kind_(kind), size_(size) {
  for (const Urgency urgency : {Urgency::kIfPlentiful, Urgency::kEverything}) {
    release_retired(urgency);
    begin_ = device_.allocate(size, kind);
    if (begin_ != nullptr) {
      return;
    }
  }
  if (kind == MemoryKind::kPinned) {
    fail(ACL_ERROR_RT_MEMORY_ALLOCATION, "out of memory: cannot pin ", size,
         " bytes of host memory");
  }
  const MemoryInfo info = device_.memory_info();
  fail(ACL_ERROR_RT_MEMORY_ALLOCATION, "out of memory: size is ", size,
       " bytes with padding, and device ", device_id_, " has ", info.free, " of ", info.total,
       " free");
}

void publish(std::shared_ptr<Allocation> allocation, Owner owner) {
  auto& map = immortal<AddressMap>();
  const std::lock_guard lock(map.mutex);
  const std::byte* begin = allocation->begin();
  map.by_begin.emplace(begin, Published{std::move(allocation), owner});
}

void withdraw(const Allocation& allocation) {
  auto& map = immortal<AddressMap>();
  const std::lock_guard lock(map.mutex);
  map.by_begin.erase(allocation.begin());
  ++map_version;
}

void free_memory(void* address, MemoryKind kind, const char* name) {
  auto& map = immortal<AddressMap>();
  std::unique_lock lock(map.mutex);
  const Published* found = map.find(not_null(address, name));
  if (found == nullptr) {
    fail(ACL_ERROR_RT_PARAM_INVALID, name, " (", address,
         ") is already freed, or did not come from ", allocator_name(kind));
  }
  auto allocation = found->allocation;
  if (found->owner == Owner::kModel) {
    fail(ACL_ERROR_RT_PARAM_INVALID, name, " (", address,
         ") is a condition word, which is freed with its model");
  }
  if (allocation->kind() != kind) {
    fail(ACL_ERROR_RT_PARAM_INVALID, name, " (", address, ") came from ",
         allocator_name(allocation->kind()), "; expected memory from ", allocator_name(kind));
  }
  if (allocation->begin() != address) {
    fail(ACL_ERROR_RT_PARAM_INVALID, name, " (", address,
         ") is inside an allocation; expected its start, ", allocation->begin());
  }
  map.by_begin.erase(allocation->begin());
  ++map_version;
  lock.unlock();
  const std::size_t size = allocation->size();
  retire(std::move(allocation), size);
}

void free_all_memory(DeviceFilter device) {
  std::vector<std::shared_ptr<Allocation>> freed;  // Released after the lock is.
  auto& map = immortal<AddressMap>();
  const std::lock_guard lock(map.mutex);
  std::erase_if(map.by_begin, [&](const auto& entry) {
    const auto& allocation = entry.second.allocation;
    // Pinned memory serves every device, so it outlives the reset of one.
    if (device &&
        (allocation->kind() != MemoryKind::kDevice || allocation->device_id() != *device)) {
      return false;
    }
    freed.push_back(allocation);
    return true;
  });
  ++map_version;
}

Location locate(const void* address) {
  const std::uint64_t version = map_version.load(std::memory_order_acquire);
  CacheSet& cached = cache_set(address);
  for (const CachedLookup& lookup : cached) {
    if (lookup.address == address && lookup.version == version) {
      return lookup.location;
    }
  }
  auto& map = immortal<AddressMap>();
  const std::shared_lock lock(map.mutex);
  const Published* found = map.find(address);
  if (found == nullptr) {
    return {};
  }
  const Allocation& allocation = *found->allocation;
  const std::size_t offset = static_cast<const std::byte*>(address) - allocation.begin();
  const Location location{allocation.kind(), allocation.device_id(), allocation.size() - offset};
  cached = {CachedLookup{address, version, location}, cached[0]};
  return location;
}

std::shared_ptr<Allocation> find_allocation(const void* address) {
  auto& map = immortal<AddressMap>();
  const std::shared_lock lock(map.mutex);
  const Published* found = map.find(address);
  return found != nullptr ? found->allocation : nullptr;
}

}  // namespace acl_shim
