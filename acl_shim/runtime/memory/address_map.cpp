#include "acl_shim/runtime/memory/address_map.h"

#include <algorithm>
#include <array>
#include <atomic>
#include <map>
#include <mutex>
#include <shared_mutex>
#include <vector>

#include "acl_shim/base/process.h"
#include "acl_shim/runtime/memory/reclaim.h"
#include "acl_shim/runtime/memory/registered_memory.h"
#include "acl_shim/runtime/memory/virtual_memory.h"
#include "acl_shim/runtime/pool/ranges.h"

namespace acl_shim {
namespace {

// Grows with every change that outdates cached lookups.
constinit std::atomic<std::uint64_t> map_version = 1;
constinit std::atomic<std::uint64_t> newest_allocation_id = 0;

struct Published {
  std::size_t size() const { return allocation->size(); }

  std::shared_ptr<Allocation> allocation;
  Owner owner;
};

struct AddressMap {
  std::shared_mutex mutex;
  std::map<const std::byte*, Published> by_begin;

  // The caller keeps the allocation alive until the lock is released.
  void remove(const Allocation& allocation) {
    by_begin.erase(allocation.begin());
    ++map_version;
  }

  const Published* find(const void* address) const {
    const auto entry = find_holder(by_begin, address);
    return entry != by_begin.end() ? &entry->second : nullptr;
  }
};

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
  return lookup_cache[hash_address(address, kCacheSetBits)];
}

const char* allocator_name(MemoryKind kind) {
  return kind == MemoryKind::kDevice ? "aclrtMalloc" : "aclrtMallocHost";
}

Location locate_allocation(const void* address) {
  auto& map = immortal<AddressMap>();
  const std::shared_lock lock(map.mutex);
  const Published* found = map.find(address);
  if (found == nullptr) {
    return {};
  }
  const Allocation& allocation = *found->allocation;
  const std::size_t left = allocation.size() - bytes_between(allocation.begin(), address);
  return {.kind = allocation.kind(),
          .device_id = allocation.device_id(),
          .bytes_left = left,
          .device_bytes = allocation.kind() == MemoryKind::kDevice ? left : 0,
          .allocation_id = allocation.id(),
          .own_bytes = left};
}

Location look_up(const void* address) {
  Location location = locate_allocation(address);
  if (location.kind == MemoryKind::kPageable) {
    location = locate_mapping(address);
  }
  if (location.kind == MemoryKind::kDevice) {
    return location;
  }
  const Location registered = locate_registration(address);
  if (location.kind == MemoryKind::kPageable) {
    return registered;
  }
  location.device_bytes = registered.device_bytes;
  return location;
}

void find_published(const void* begin, std::size_t size, Allocations& found) {
  auto& map = immortal<AddressMap>();
  const std::shared_lock lock(map.mutex);
  for (const auto& [address, published] : find_overlap(map.by_begin, begin, size)) {
    found.push_back(published.allocation);
  }
}

}  // namespace

MemoryInfo memory_info(int device_id) {
  MemoryInfo info = open_device(device_id).memory_info();
  info.free =
      std::min(info.total, info.free + memory_pool(device_id, MemoryKind::kDevice).unused_bytes());
  return info;
}

void refuse_for_lack_of_memory(int device_id, std::size_t size) {
  const MemoryInfo info = memory_info(device_id);
  fail(ACL_ERROR_RT_MEMORY_ALLOCATION, "out of memory: size is ", size,
       " bytes with padding, and device ", device_id, " has ", info.free, " of ", info.total,
       " free");
}

Allocation::Allocation(const Context& context, std::size_t size, MemoryKind kind)
    : id_(++newest_allocation_id),
      origin_(Origin::kPool),
      device_id_(context.device_id),
      kind_(kind),
      size_(size) {
  MemoryPool& pool = memory_pool(device_id_, kind);
  if (!allocate_patiently([&] { return static_cast<bool>(block_ = pool.allocate(size)); })) {
    if (kind == MemoryKind::kPinned) {
      fail(ACL_ERROR_RT_MEMORY_ALLOCATION, "out of memory: cannot pin ", size,
           " bytes of host memory");
    }
    refuse_for_lack_of_memory(device_id_, size);
  }
  begin_ = block_.begin();
  if (kind == MemoryKind::kDevice) {
    memory_usage(device_id_).add(size);
    release_ = [this] { memory_usage(device_id_).subtract(size_); };
  }
}

Allocation::Allocation(Origin origin, int device_id, std::byte* begin, std::size_t size,
                       std::function<void()> release)
    : id_(++newest_allocation_id),
      origin_(origin),
      device_id_(device_id),
      kind_(origin == Origin::kRegistration ? MemoryKind::kPinned : MemoryKind::kDevice),
      size_(size),
      begin_(begin),
      release_(std::move(release)) {}

Allocation::~Allocation() {
  if (release_) {
    release_();
  }
}

std::uint64_t Allocation::newest_id() { return newest_allocation_id; }

std::vector<Work> Allocation::unfinished_uses() const {
  std::vector<Work> found;
  uses_->find_unfinished(found);
  find_unknown_uses(*this, found);
  return found;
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
  map.remove(allocation);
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
  map.remove(*allocation);
  lock.unlock();
  if (kind == MemoryKind::kPinned) {
    drop_registrations_within(*allocation);
  }
  retire(std::move(allocation));
  release_some();
}

void free_all_memory(DeviceFilter device) {
  free_all_virtual_memory(device);
  if (!device) {
    unregister_all();
  }
  Allocations freed;
  auto& map = immortal<AddressMap>();
  std::unique_lock lock(map.mutex);
  for (const auto& [begin, published] : map.by_begin) {
    const Allocation& allocation = *published.allocation;
    // Pinned memory serves every device, so it outlives the reset of one.
    if (!device ||
        (allocation.kind() == MemoryKind::kDevice && allocation.device_id() == *device)) {
      freed.push_back(published.allocation);
    }
  }
  for (const auto& allocation : freed) {
    map.remove(*allocation);
  }
  lock.unlock();
  // The streams of other devices may still use it.
  for (auto& allocation : freed) {
    retire(std::move(allocation));
  }
}

Location locate(const void* address) {
  const std::uint64_t version = map_version.load(std::memory_order_acquire);
  CacheSet& cached = cache_set(address);
  for (const CachedLookup& lookup : cached) {
    if (lookup.address == address && lookup.version == version) {
      return lookup.location;
    }
  }
  const Location location = look_up(address);
  if (location.kind != MemoryKind::kPageable) {
    cached = {CachedLookup{address, version, location}, cached[0]};
  }
  return location;
}

void forget_lookups() { ++map_version; }

std::uint64_t lookup_version() { return map_version.load(std::memory_order_acquire); }

Allocations find_touched(const void* begin, std::size_t size) {
  Allocations found;
  find_published(begin, size, found);
  if (found.empty()) {
    find_mappings(begin, size, found);
  }
  if (found.empty()) {
    find_registrations(begin, size, found);
  }
  return found;
}

void find_allocations(const void* begin, std::size_t size, Allocations& found) {
  const Allocations touched = find_touched(begin, size);
  if (touched.empty()) {
    return;
  }
  const Allocation& first = *touched.front();
  if (first.origin() == Allocation::Origin::kMapping) {
    found.push_back(hold_addresses(begin, size));
  } else if (const std::size_t offset = bytes_between(first.begin(), begin);
             offset < first.size() && size <= first.size() - offset) {
    found.push_back(touched.front());
  }
}

bool is_accessible(const Location& location, int device_id) {
  return location.device_id == device_id || location.kind != MemoryKind::kDevice ||
         has_access(device_id, location.device_id);
}

void check_access(const MemoryAccess& access, int device_id, aclError code) {
  const Location location = locate(access.begin);
  if (location.device_bytes == 0) {
    fail(code, access.name, " is at ", access.begin,
         ", which is not device memory, or has been freed; expected memory from aclrtMalloc");
  }
  if (!is_accessible(location, device_id)) {
    fail(code, access.name, " is in the memory of device ", location.device_id,
         "; expected that of the stream's device, ", device_id,
         ", or aclrtDeviceEnablePeerAccess first");
  }
  if (access.size > location.device_bytes) {
    fail(code, access.name, " needs ", access.size, " bytes from ", access.begin,
         ", but its allocation has only ", location.device_bytes, " from there");
  }
  if (access.alignment > 1 &&
      (reinterpret_cast<std::uintptr_t>(access.begin) & (access.alignment - 1)) != 0) {
    fail(code, access.name, " is at ", access.begin, "; expected an address aligned to ",
         access.alignment, " bytes");
  }
}

Allocations allocations_of(std::span<const MemoryAccess> accesses) {
  Allocations memory;
  for (const MemoryAccess& access : accesses) {
    find_allocations(access.begin, access.size, memory);
  }
  return memory;
}

}  // namespace acl_shim
