// A copy of what device memory should hold. It shows writes that no recorded call accounts for.
#pragma once

#include <atomic>
#include <deque>
#include <memory>
#include <mutex>
#include <optional>
#include <set>
#include <span>
#include <vector>

#include "acl/acl.h"
#include "tools/recorder/state/range_map.h"

namespace aclshim::recorder {

// It forgets whatever it cannot be sure of, and what it has forgotten is not checked.
class ShadowMemory {
 public:
  struct Finding {
    std::size_t checked = 0;  // Bytes
    std::size_t wrong = 0;
  };

  // They bracket each call of the program. Calls that overlap have no known order.
  void enter();
  void leave() { --active_calls_; }

  // Only memory that has one address, and that only this process's calls can write, is followed.
  void follow(format::Range range);
  void abandon(format::Range range);

  // Work that may write anywhere. Nothing is known until its stream has been seen idle.
  void unseen_work(aclrtStream stream);
  void stream_is_idle(aclrtStream stream);
  // The same, on a stream that is not known.
  void abandon_all();

  // These four are for writes that have ended.
  void forget(format::Range range);
  void uploaded(format::Address destination, std::span<const std::byte> bytes);
  void filled(format::Range range, std::byte value);
  void copied(format::Range source, format::Address destination);

  bool knows_any(format::Range range);
  // Checks what was found in memory, and expects that from now on.
  Finding observe(format::Address address, std::span<const std::byte> bytes);

 private:
  using Block = std::vector<std::byte>;
  struct Known {
    std::weak_ptr<const Block> block{};
    format::Address origin = 0;  // Of the block.
    std::optional<std::byte> fill{};
  };

  bool is_sure();
  bool is_followed(format::Range range) const;
  void keep(format::Address address, std::span<const std::byte> bytes);

  std::atomic<int> active_calls_ = 0;
  std::atomic<std::uint64_t> calls_begun_ = 0;

  std::mutex mutex_;
  RangeMap<bool> followed_;
  RangeMap<Known> known_;
  std::set<aclrtStream> busy_;
  bool is_abandoned_ = false;
  std::deque<std::shared_ptr<const Block>> blocks_;  // The oldest first.
  std::size_t held_bytes_ = 0;
};

}  // namespace aclshim::recorder
