#pragma once

#include <array>
#include <span>

#include "acl_shim/runtime/memory/access.h"
#include "acl_shim/runtime/memory/uses.h"

namespace acl_shim {

// Notes one stream's uses of memory. It takes no lock for memory that the stream has used before.
class UseCache {
 public:
  void note(std::span<const MemoryAccess> accesses, Sequencer& stream, Position end);

 private:
  // Of the allocation that holds `address`.
  struct Slot {
    const void* address = nullptr;
    std::size_t bytes_left = 0;
    std::uint64_t lookup_version = 0;
    std::uint64_t allocation_id = 0;
    Uses::End end;
  };
  static constexpr int kSlotBits = 8;
  using Slots = std::array<Slot, 1 << kSlotBits>;

  Slot& slot_of(const void* address);
  void note_slowly(const MemoryAccess& access, Sequencer& stream, Position end);

  std::unique_ptr<Slots> slots_;
};

}  // namespace acl_shim
