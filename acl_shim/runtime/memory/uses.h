#pragma once

#include <algorithm>
#include <atomic>
#include <cstdint>
#include <map>
#include <memory>
#include <mutex>
#include <vector>

#include "acl_shim/runtime/timeline/sequencer.h"

// Which work uses a piece of memory or a model, so that releasing it waits for no other.
namespace acl_shim {

// The work of a stream up to a position.
struct Work {
  std::shared_ptr<Sequencer> stream;
  Position end;
};

// A value for each stream, by its id. It keeps no stream alive.
template <typename Value>
struct PerStream {
  struct Entry {
    std::weak_ptr<Sequencer> stream;
    Value value{};
  };

  // Now and then it drops the entries of streams that have gone, at a constant cost each.
  Value& operator[](Sequencer& stream) {
    if (by_id.size() >= sweep_at) {
      std::erase_if(by_id, [](const auto& each) { return each.second.stream.expired(); });
      sweep_at = std::max(sweep_at, 2 * by_id.size());
    }
    return by_id.try_emplace(stream.id(), Entry{stream.weak_from_this()}).first->second.value;
  }

  std::map<std::int32_t, Entry> by_id;
  std::size_t sweep_at = 8;
};

class Uses {
 public:
  // Where one stream's latest use ends.
  using End = std::shared_ptr<std::atomic<Position>>;

  End by(Sequencer& stream);
  // From now on, each use of `user` counts as one of this too.
  void include(const std::shared_ptr<Uses>& user);

  // Appends those that have not ended. Never waits.
  void find_unfinished(std::vector<Work>& found) const;

 private:
  mutable std::mutex mutex_;
  PerStream<End> ends_;
  std::vector<std::weak_ptr<Uses>> included_;
};

// The program's own code can follow pointers that it finds in memory. So it counts as using all
// that it could reach when it was queued.
enum class UnknownUser {
  kKernel,    // Of Ascend C. It reaches what its device does.
  kCallback,  // It reaches the memory of aclrtMallocHost.
};
void note_unknown_uses(UnknownUser user, Sequencer& stream, Position end);
// Ids ascend from 1, so they tell which allocations were there when such work was queued.
std::uint64_t next_allocation_id();
// `owner` is the device whose memory it is, and empty for host memory.
void find_unknown_uses(UnknownUser user, std::uint64_t allocation_id, DeviceFilter owner,
                       std::vector<Work>& found);

}  // namespace acl_shim
