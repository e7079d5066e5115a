#pragma once

#include <atomic>
#include <cstdint>
#include <deque>
#include <memory>
#include <mutex>

#include "acl_shim/runtime/timeline/milestone.h"

namespace acl_shim {

// The milestones that a stream places for itself, to learn how far its work has got.
class Checkpoints {
 public:
  // `load` is that of all the work that the stream has been given before it.
  void add(std::shared_ptr<Milestone> milestone, std::uint64_t load);
  // Forgets those that have been reached. Fails if the device has faulted.
  void poll();
  // The same, without asking the device.
  void forget_up_to(Position finished);

  // Null if there is none.
  std::shared_ptr<Milestone> first_from(Position position) const;
  std::uint64_t finished_load() const { return finished_load_; }

 private:
  struct Checkpoint {
    std::shared_ptr<Milestone> milestone;
    std::uint64_t load;
  };

  void forget_first();

  mutable std::mutex mutex_;
  std::deque<Checkpoint> pending_;
  std::atomic<std::uint64_t> finished_load_ = 0;
};

}  // namespace acl_shim
