#include "acl_shim/runtime/memory/virtual_memory.h"

#include <atomic>
#include <map>
#include <mutex>
#include <set>
#include <shared_mutex>
#include <utility>
#include <vector>

#include "acl_shim/base/process.h"
#include "acl_shim/runtime/memory/reservation.h"
#include "acl_shim/runtime/pool/ranges.h"

namespace acl_shim {
namespace {

constinit std::atomic<std::uint64_t> version_of_mappings = 1;

struct Mapping {
  std::size_t size() const { return hold->size(); }

  std::shared_ptr<Allocation> hold;
};

// A reservation and its mappings. Adjacent mappings of one device form a run, which a buffer may
// span.
class Reserved {
 public:
  using Mappings = std::map<std::byte*, Mapping>;

  explicit Reserved(std::shared_ptr<Reservation> reservation)
      : reservation_(std::move(reservation)) {}

  const std::shared_ptr<Reservation>& reservation() const { return reservation_; }
  std::size_t size() const { return reservation_->size(); }
  const Mappings& mappings() const { return mappings_; }

  std::size_t bytes_to_end_of_run(const void* address) const {
    return bytes_between(address, *run_ends_.upper_bound(static_cast<const std::byte*>(address)));
  }

  void add(const std::shared_ptr<Allocation>& hold) {
    mappings_.emplace(hold->begin(), Mapping{hold});
    mend_runs_around(*hold);
  }

  std::shared_ptr<Allocation> remove(std::byte* address) {
    auto hold = std::move(mappings_.extract(address).mapped().hold);
    mend_runs_around(*hold);
    return hold;
  }

 private:
  DeviceFilter device_at(const std::byte* address) const {
    const auto mapping = find_holder(mappings_, address);
    return mapping != mappings_.end() ? DeviceFilter(mapping->second.hold->device_id())
                                      : std::nullopt;
  }

  void mend_runs_around(const Allocation& changed) {
    for (const std::byte* edge : {changed.begin(), changed.begin() + changed.size()}) {
      const DeviceFilter before = device_at(edge - 1);
      if (before && before != device_at(edge)) {
        run_ends_.insert(edge);
      } else {
        run_ends_.erase(edge);
      }
    }
    ++version_of_mappings;
    forget_lookups();
  }

  const std::shared_ptr<Reservation> reservation_;
  Mappings mappings_;
  std::set<const std::byte*> run_ends_;
};

// Nothing calls a device while it holds this lock.
struct Table {
  Reserved& holder_of(const void* address) {
    const auto entry = find_holder(by_begin, address);
    if (entry == by_begin.end()) {
      fail(ACL_ERROR_RT_PARAM_INVALID, "virPtr (", address,
           ") has been released, or is not in a range from aclrtReserveMemAddress");
    }
    return entry->second;
  }

  std::shared_mutex mutex;
  std::map<std::byte*, Reserved> by_begin;
};

constinit HandleTable<std::shared_ptr<Physical>> physical_handles(HandleKind::kPhysicalMemory);

std::shared_ptr<Reservation> reservation_with_room(const std::byte* address, std::size_t size) {
  const Locked<Table, std::shared_lock> table;
  const Reserved& reserved = table->holder_of(address);
  const std::size_t offset = bytes_between(reserved.reservation()->begin(), address);
  if (offset % kMappingGranule != 0) {
    fail(ACL_ERROR_RT_PARAM_INVALID, "virPtr is ", address, "; expected an address aligned to ",
         kMappingGranule, " bytes");
  }
  if (size > reserved.size() - offset) {
    fail(ACL_ERROR_RT_PARAM_INVALID, "size is ", size, " bytes, but the reservation of virPtr (",
         address, ") has only ", reserved.size() - offset, " from there");
  }
  if (const auto overlap = find_overlap(reserved.mappings(), address, size); !overlap.empty()) {
    fail(ACL_ERROR_RT_PARAM_INVALID, "virPtr (", address, ") and size, ", size,
         ", overlap the mapping at ", overlap.first->first, "; call aclrtUnmapMem first");
  }
  return reserved.reservation();
}

}  // namespace

void* reserve_addresses(int device_id, std::size_t size, std::size_t alignment) {
  require_mapping(device_id);
  const auto reservation = std::make_shared<Reservation>(device_id, size, alignment);
  const Locked<Table> table;
  table->by_begin.try_emplace(reservation->begin(), reservation);
  return reservation->begin();
}

void release_addresses(void* address) {
  auto& table = immortal<Table>();
  std::unique_lock lock(table.mutex);
  const Reserved& reserved = table.holder_of(address);
  auto reservation = reserved.reservation();
  if (reservation->begin() != address) {
    fail(ACL_ERROR_RT_PARAM_INVALID, "virPtr (", address,
         ") is inside a reservation; expected its start, ", reservation->begin());
  }
  if (!reserved.mappings().empty()) {
    fail(ACL_ERROR_RT_PARAM_INVALID, "virPtr (", address, ") still has a mapping, at ",
         reserved.mappings().begin()->first, "; call aclrtUnmapMem first");
  }
  table.by_begin.erase(reservation->begin());
  // The work that still uses a mapping keeps the reservation too.
  lock.unlock();
}

aclrtDrvMemHandle create_physical(int device_id, std::size_t size) {
  require_mapping(device_id);
  return physical_handles.insert(std::make_shared<Physical>(device_id, size));
}

std::size_t physical_size(aclrtDrvMemHandle handle) {
  return physical_handles.get(handle, "handle")->size();
}

void free_physical(aclrtDrvMemHandle handle) { physical_handles.take(handle, "handle"); }

void map_physical(void* address, aclrtDrvMemHandle handle) {
  auto* begin = static_cast<std::byte*>(address);
  const auto physical = physical_handles.get(handle, "handle");
  const auto reservation = reservation_with_room(begin, physical->size());
  const std::lock_guard mapping(reservation->mapping_mutex);
  // Another thread may have mapped there before this one had the lock.
  reservation_with_room(begin, physical->size());
  const auto hold = reservation->map(begin, physical);
  const Locked<Table> table;
  table->holder_of(begin).add(hold);
}

void unmap_physical(void* address) {
  auto* begin = static_cast<std::byte*>(address);
  auto& table = immortal<Table>();
  std::unique_lock lock(table.mutex);
  Reserved& reserved = table.holder_of(begin);
  if (!reserved.mappings().contains(begin)) {
    fail(ACL_ERROR_RT_PARAM_INVALID, "virPtr (", address,
         ") is already unmapped, or is not the start of a mapping");
  }
  auto hold = reserved.remove(begin);
  lock.unlock();
  retire(std::move(hold));
  release_some();
}

void free_all_virtual_memory(DeviceFilter device) {
  const auto is_doomed = [&](const auto& each) { return matches(device, each->device_id()); };
  physical_handles.take_if(is_doomed);
  Allocations freed;
  std::vector<std::shared_ptr<Reservation>> reservations;  // Destroyed after the lock is released.
  auto& table = immortal<Table>();
  std::unique_lock lock(table.mutex);
  for (auto& [begin, reserved] : table.by_begin) {
    for (auto next = reserved.mappings().begin(); next != reserved.mappings().end();) {
      const auto& [address, mapping] = *next++;
      if (is_doomed(reserved.reservation()) || is_doomed(mapping.hold)) {
        freed.push_back(reserved.remove(address));
      }
    }
    reservations.push_back(reserved.reservation());
  }
  std::erase_if(table.by_begin,
                [&](const auto& entry) { return is_doomed(entry.second.reservation()); });
  lock.unlock();
  // The streams of other devices may still use it.
  for (auto& hold : freed) {
    retire(std::move(hold));
  }
}

Location locate_mapping(const void* address) {
  const Locked<Table, std::shared_lock> table;
  const auto entry = find_holder(table->by_begin, address);
  if (entry == table->by_begin.end()) {
    return {};
  }
  const Reserved& reserved = entry->second;
  const auto mapping = find_holder(reserved.mappings(), address);
  if (mapping == reserved.mappings().end()) {
    return {};
  }
  Location location = mapping->second.hold->locate(address);
  location.bytes_left = location.device_bytes = reserved.bytes_to_end_of_run(address);
  return location;
}

void find_mappings(const void* begin, std::size_t size, Allocations& found) {
  const Locked<Table, std::shared_lock> table;
  if (const auto entry = find_holder(table->by_begin, begin); entry != table->by_begin.end()) {
    for (const auto& [address, mapping] : find_overlap(entry->second.mappings(), begin, size)) {
      found.push_back(mapping.hold);
    }
  }
}

std::shared_ptr<Allocation> hold_addresses(const void* begin, std::size_t size) {
  const Locked<Table, std::shared_lock> table;
  const auto reservation = table->holder_of(begin).reservation();
  return std::make_shared<Allocation>(Allocation::Origin::kReservation, reservation->device_id(),
                                      static_cast<std::byte*>(const_cast<void*>(begin)), size,
                                      [reservation] {});
}

std::uint64_t mapping_version() { return version_of_mappings; }

}  // namespace acl_shim
