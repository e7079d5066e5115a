#pragma once

#include <array>
#include <atomic>
#include <cstdint>
#include <memory>
#include <mutex>
#include <span>
#include <unordered_map>
#include <vector>

#include "acl_shim/runtime/memory/access.h"
#include "acl_shim/runtime/timeline/failure_log.h"

// Which work uses a piece of memory or a model, so that releasing it waits for no other.
namespace acl_shim {

class Stream;

// The work of a stream up to a position.
struct Work {
  std::shared_ptr<Stream> stream;
  Position end;
};

class Uses {
 public:
  // Where one stream's latest use ends.
  struct Use {
    std::weak_ptr<Stream> stream;
    std::atomic<Position> end = 0;
  };

  std::shared_ptr<Use> by(Stream& stream);
  // From now on, each use of `user` counts as one of this too.
  void include(const std::shared_ptr<Uses>& user);

  // Appends those that have not ended. Never waits.
  void find_unfinished(std::vector<Work>& found) const;

 private:
  mutable std::mutex mutex_;
  std::unordered_map<std::int32_t, std::shared_ptr<Use>> by_stream_;
  std::vector<std::weak_ptr<Uses>> included_;
  std::size_t sweep_at_ = 8;
};

// Notes one stream's uses of memory. It takes no lock for memory that the stream has used before.
class UseCache {
 public:
  void note(std::span<const MemoryAccess> spans, Stream& stream, Position end);

 private:
  // Of the allocation that holds `address`.
  struct Slot {
    const void* address = nullptr;
    std::size_t bytes_left = 0;
    std::uint64_t lookup_version = 0;
    std::uint64_t allocation_id = 0;
    std::shared_ptr<Uses::Use> use;
  };
  static constexpr int kSlotBits = 8;
  using Slots = std::array<Slot, 1 << kSlotBits>;

  Slot& slot_of(const void* address);
  void note_slowly(const MemoryAccess& span, Stream& stream, Position end);

  std::unique_ptr<Slots> slots_;
};

// The program's own code can follow pointers that it finds in memory. So it counts as using all
// that it could reach when it was queued.
enum class UnknownUser {
  kKernel,    // Of Ascend C. It reaches what its device does.
  kCallback,  // It reaches the memory of aclrtMallocHost.
};
void note_unknown_uses(UnknownUser user, Stream& stream, Position end);
class Allocation;
void find_unknown_uses(const Allocation& allocation, std::vector<Work>& found);

}  // namespace acl_shim
