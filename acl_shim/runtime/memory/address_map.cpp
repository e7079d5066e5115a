#include "acl_shim/runtime/memory/address_map.h"

#include <array>

#include "acl_shim/runtime/memory/heap.h"
#include "acl_shim/runtime/memory/registered_memory.h"
#include "acl_shim/runtime/memory/virtual_memory.h"
#include "acl_shim/runtime/pool/ranges.h"

namespace acl_shim {
namespace {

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

Location look_up(const void* address) {
  Location location = locate_in_heap(address);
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

}  // namespace

void free_memory(void* address, MemoryKind kind, const char* name) {
  auto allocation = withdraw(address, kind, name);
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
  // The streams of other devices may still use it.
  for (auto& allocation : withdraw_all(device)) {
    retire(std::move(allocation));
  }
}

Location locate(const void* address) {
  const std::uint64_t version = lookup_version();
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

Allocations find_touched(const void* begin, std::size_t size) {
  Allocations found;
  find_in_heap(begin, size, found);
  if (found.empty()) {
    find_mappings(begin, size, found);
  }
  if (found.empty()) {
    find_registrations(begin, size, found);
  }
  return found;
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
