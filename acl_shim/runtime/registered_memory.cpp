#include "acl_shim/runtime/registered_memory.h"

#include <atomic>
#include <map>
#include <mutex>
#include <shared_mutex>
#include <utility>

#include "acl_shim/base/process.h"
#include "acl_shim/runtime/ranges.h"
#include "acl_shim/runtime/reports.h"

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

constinit std::atomic<bool> has_ever_pinned = false;

void require_unregistered(const void* address, std::size_t size) {
  auto& all = immortal<Registrations>();
  const std::shared_lock lock(all.mutex);
  if (const auto overlap = find_overlap(all.by_begin, address, size); !overlap.empty()) {
    fail(ACL_ERROR_RT_PARAM_INVALID, "ptr (", address, ") and size, ", size, ", overlap the ",
         overlap.first->second.size(), " bytes that are already registered at ",
         overlap.first->first);
  }
}

bool needs_pinning(const void* address, std::size_t size) {
  const Location location = locate(address);
  if (location.kind == MemoryKind::kDevice) {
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
  const auto memory = std::make_shared<Allocation>(begin, size);
  if (pins) {
    device.pin(begin, size, mapped);
    has_ever_pinned = true;
  }
  const std::lock_guard lock(all.mutex);
  all.by_begin.emplace(begin, Registration{memory, mapped, pins ? &device : nullptr});
  forget_lookups();
}

void unregister_host(void* address) {
  auto& all = immortal<Registrations>();
  std::unique_lock lock(all.mutex);
  const auto entry = all.by_begin.find(static_cast<std::byte*>(address));
  if (entry == all.by_begin.end()) {
    fail(ACL_ERROR_RT_PARAM_INVALID, "ptr (", address,
         ") is already unregistered, or is not the start of a registered range");
  }
  const Registration registration = entry->second;
  Loan& loan = *registration.memory->loan();
  const Loan::Uses uses = registration.pinned_by != nullptr ? loan.uses() : Loan::Uses{};
  for (const auto& use : uses) {
    if (!use->issued.fired()) {
      require_not_held(use->stream_id);
    }
  }
  all.by_begin.erase(entry);
  forget_lookups();
  lock.unlock();
  if (registration.pinned_by != nullptr) {
    loan.end();
    for (const auto& use : uses) {
      use->settle();
    }
    // A model may be copying it as the pageable memory that it once was.
    settle_device_work();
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

void note_use_if_registered(const void* begin, std::size_t size, Stream& stream) {
  if (!has_ever_pinned.load(std::memory_order_relaxed) ||
      locate(begin).kind == MemoryKind::kDevice) {
    return;
  }
  Allocations used;
  auto& all = immortal<Registrations>();
  std::shared_lock lock(all.mutex);
  for (const auto& [address, registration] : find_overlap(all.by_begin, begin, size)) {
    used.push_back(registration.memory);
  }
  lock.unlock();
  for (const auto& memory : used) {
    memory->loan()->note_use(stream.mark());
  }
}

Location locate_registration(const void* address) {
  auto& all = immortal<Registrations>();
  const std::shared_lock lock(all.mutex);
  const auto entry = find_holder(all.by_begin, address);
  if (entry == all.by_begin.end()) {
    return {};
  }
  const std::size_t left = entry->second.size() - bytes_between(entry->first, address);
  return {.kind = MemoryKind::kPinned,
          .is_lent = true,
          .bytes_left = left,
          .device_bytes = entry->second.mapped ? left : 0};
}

void find_registration(const void* begin, std::size_t size, Allocations& found) {
  auto& all = immortal<Registrations>();
  const std::shared_lock lock(all.mutex);
  const auto entry = find_holder(all.by_begin, begin);
  if (entry != all.by_begin.end() &&
      size <= entry->second.size() - bytes_between(entry->first, begin)) {
    found.push_back(entry->second.memory);
  }
}

}  // namespace acl_shim
