#include "acl_shim/runtime/memory.h"

#include <sys/uio.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <cerrno>
#include <map>
#include <mutex>
#include <shared_mutex>
#include <vector>

#include "acl_shim/base/process.h"
#include "acl_shim/runtime/reclaim.h"

namespace acl_shim {
namespace {

// Grows with every removal from the map, which outdates all cached lookups.
constinit std::atomic<std::uint64_t> map_version = 1;

struct Published {
  std::shared_ptr<Allocation> allocation;
  Owner owner;
};

struct AddressMap {
  std::shared_mutex mutex;
  std::map<const std::byte*, Published> by_begin;
  // What has been freed and not yet released, by its end, with its beginning.
  std::map<const std::byte*, const std::byte*> freed_by_end;

  // The caller keeps the allocation alive until the lock is released.
  void remove(const Allocation& allocation) {
    freed_by_end.emplace(allocation.begin() + allocation.size(), allocation.begin());
    by_begin.erase(allocation.begin());
    ++map_version;
  }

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

Allocation::~Allocation() {
  {
    auto& map = immortal<AddressMap>();
    const std::lock_guard lock(map.mutex);
    map.freed_by_end.erase(begin_ + size_);
  }
  device_.release(begin_, size_, kind_);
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
  const std::size_t size = allocation->size();
  retire(std::move(allocation), size);
}

void free_all_memory(DeviceFilter device) {
  std::vector<std::shared_ptr<Allocation>> freed;  // Released after the lock is.
  auto& map = immortal<AddressMap>();
  const std::lock_guard lock(map.mutex);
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

bool may_be_host_memory(const void* address, std::size_t size) {
  {
    auto& map = immortal<AddressMap>();
    const std::shared_lock lock(map.mutex);
    const auto freed = map.freed_by_end.upper_bound(static_cast<const std::byte*>(address));
    if (freed != map.freed_by_end.end() && !std::less<const void*>()(address, freed->second)) {
      return false;
    }
  }
  // Reading both ends through the kernel fails where reading them here would crash. Where that
  // call is forbidden, the range gets the benefit of the doubt.
  const auto first = reinterpret_cast<std::uintptr_t>(address);
  const iovec ends[] = {{reinterpret_cast<void*>(first), 1},
                        {reinterpret_cast<void*>(first + size - 1), 1}};
  std::array<std::byte, 2> bytes{};
  const iovec into{bytes.data(), bytes.size()};
  const ssize_t count = process_vm_readv(gettid(), &into, 1, ends, 2, 0);
  return count == 2 || (count < 0 && errno != EFAULT);
}

std::shared_ptr<Allocation> find_allocation(const void* address) {
  auto& map = immortal<AddressMap>();
  const std::shared_lock lock(map.mutex);
  const Published* found = map.find(address);
  return found != nullptr ? found->allocation : nullptr;
}

}  // namespace acl_shim
