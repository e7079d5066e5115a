#include "acl_shim/runtime/memory/registered_memory.h"

#include <atomic>
#include <map>
#include <mutex>
#include <shared_mutex>
#include <utility>

#include "acl_shim/base/process.h"
#include "acl_shim/runtime/memory/heap.h"
#include "acl_shim/runtime/memory/virtual_memory.h"
#include "acl_shim/runtime/pool/host_memory.h"
#include "acl_shim/runtime/pool/ranges.h"

namespace acl_shim {
namespace {

struct Registration {
  std::size_t size() const { return memory->size(); }

  std::shared_ptr<Allocation> memory;
  bool mapped;
  Device* pinned_by;  // Null if the memory was pinned already.
};

struct Registrations {
  // Held from the check for overlap until the entry is in, so that pinning delays no lookup.
  std::mutex adding;
  std::shared_mutex mutex;
  std::map<std::byte*, Registration> by_begin;
};

constinit std::atomic<bool> has_had_registration = false;

void require_unregistered(const void* address, std::size_t size) {
  const Locked<Registrations, std::shared_lock> all;
  if (const auto overlap = find_overlap(all->by_begin, address, size); !overlap.empty()) {
    fail(ACL_ERROR_RT_PARAM_INVALID, "ptr (", address, ") and size, ", size, ", overlap the ",
         overlap.first->second.size(), " bytes that are already registered at ",
         overlap.first->first);
  }
}

bool needs_pinning(const void* address, std::size_t size) {
  const Location location = locate_in_heap(address);
  if (location.kind == MemoryKind::kDevice || locate_mapping(address).is_mapping) {
    fail(ACL_ERROR_RT_PARAM_INVALID, "ptr (", address, ") is device memory; expected host memory");
  }
  if (location.kind == MemoryKind::kPinned && size > location.bytes_left) {
    fail(ACL_ERROR_RT_PARAM_INVALID, "size is ", size, " bytes, but the allocation of ptr (",
         address, ") has only ", location.bytes_left, " from there");
  }
  if (location.kind == MemoryKind::kPageable && !may_be_host_memory(address, size)) {
    fail(ACL_ERROR_RT_PARAM_INVALID, "ptr (", address, ") has been freed, or is not the start of ",
         size, " bytes of this process's memory");
  }
  return location.kind == MemoryKind::kPageable;
}

}  // namespace

void register_host(Device& device, void* address, std::size_t size, bool mapped) {
  auto* begin = static_cast<std::byte*>(address);
  auto& all = immortal<Registrations>();
  const std::lock_guard adding(all.adding);
  require_unregistered(begin, size);
  const bool pins = needs_pinning(begin, size);
  const auto memory =
      std::make_shared<Allocation>(Allocation::Origin::kRegistration, -1, begin, size);
  if (pins) {
    device.pin(begin, size, mapped);
  }
  has_had_registration = true;
  const std::lock_guard lock(all.mutex);
  all.by_begin.emplace(begin, Registration{memory, mapped, pins ? &device : nullptr});
  forget_lookups();
}

void unregister_host(void* address) {
  auto& all = immortal<Registrations>();
  const auto find = [&] {
    const auto entry = all.by_begin.find(static_cast<std::byte*>(address));
    if (entry == all.by_begin.end()) {
      fail(ACL_ERROR_RT_PARAM_INVALID, "ptr (", address,
           ") is already unregistered, or is not the start of a registered range");
    }
    return entry;
  };
  std::unique_lock lock(all.mutex);
  const Registration registration = find()->second;
  lock.unlock();
  std::vector<std::shared_ptr<Milestone>> uses;
  for (const Work& work : registration.memory->unfinished_uses()) {
    uses.push_back(work.stream->milestone_at(work.end));
    if (!uses.back()->issued.fired()) {
      require_not_held(work.stream->id());
    }
  }
  lock.lock();
  all.by_begin.erase(find());
  forget_lookups();
  lock.unlock();
  registration.memory->is_unregistered = true;
  for (const auto& use : uses) {
    use->settle();
  }
  if (registration.pinned_by != nullptr) {
    registration.pinned_by->unpin(registration.memory->begin());
  }
}

void unregister_all() {
  auto& all = immortal<Registrations>();
  std::unique_lock lock(all.mutex);
  const auto dropped = std::exchange(all.by_begin, {});
  forget_lookups();
  lock.unlock();
  for (const auto& [begin, registration] : dropped) {
    if (registration.pinned_by != nullptr) {
      registration.pinned_by->unpin(begin);
    }
  }
}

void drop_registrations_within(const Allocation& pinned) {
  auto& all = immortal<Registrations>();
  const std::lock_guard adding(all.adding);
  const std::lock_guard lock(all.mutex);
  const auto within = find_overlap(all.by_begin, pinned.begin(), pinned.size());
  all.by_begin.erase(within.begin(), within.end());
  forget_lookups();
}

bool has_ever_registered() { return has_had_registration.load(std::memory_order_relaxed); }

Location locate_registration(const void* address) {
  const Locked<Registrations, std::shared_lock> all;
  const auto entry = find_holder(all->by_begin, address);
  if (entry == all->by_begin.end()) {
    return {};
  }
  Location location = entry->second.memory->locate(address);
  location.device_bytes = entry->second.mapped ? location.bytes_left : 0;
  return location;
}

void find_registrations(const void* begin, std::size_t size, Allocations& found) {
  const Locked<Registrations, std::shared_lock> all;
  for (const auto& [address, registration] : find_overlap(all->by_begin, begin, size)) {
    found.push_back(registration.memory);
  }
}

}  // namespace acl_shim
