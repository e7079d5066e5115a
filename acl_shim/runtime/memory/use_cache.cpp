#include "acl_shim/runtime/memory/use_cache.h"

#include "acl_shim/runtime/memory/address_map.h"
#include "acl_shim/runtime/memory/registered_memory.h"
#include "acl_shim/runtime/pool/ranges.h"

namespace acl_shim {

UseCache::Slot& UseCache::slot_of(const void* address) {
  return (*slots_)[hash_address(address, kSlotBits)];
}

void UseCache::note(std::span<const MemoryAccess> accesses, Sequencer& stream, Position end) {
  const std::uint64_t version = lookup_version();
  for (const MemoryAccess& access : accesses) {
    const Slot* slot = slots_ ? &slot_of(access.begin) : nullptr;
    if (slot != nullptr && slot->address == access.begin && slot->lookup_version == version &&
        access.size <= slot->bytes_left) [[likely]] {
      slot->end->store(end, std::memory_order_release);
    } else {
      note_slowly(access, stream, end);
    }
  }
}

void UseCache::note_slowly(const MemoryAccess& access, Sequencer& stream, Position end) {
  const std::uint64_t version = lookup_version();
  const Location location = locate(access.begin);
  if (location.kind == MemoryKind::kPageable && !has_ever_registered()) {
    return;
  }
  if (!slots_) {
    slots_ = std::make_unique<Slots>();
  }
  Slot& slot = slot_of(access.begin);
  if (slot.end && slot.allocation_id == location.allocation_id &&
      access.size <= location.own_bytes) {
    slot = {access.begin, location.own_bytes, version, slot.allocation_id, std::move(slot.end)};
    *slot.end = end;
    return;
  }
  for (const auto& allocation : find_touched(access.begin, access.size)) {
    auto use = allocation->uses()->by(stream);
    *use = end;
    if (allocation->id() == location.allocation_id) {
      slot = {access.begin, location.own_bytes, version, allocation->id(), std::move(use)};
    }
  }
}

}  // namespace acl_shim
