#include "acl_shim/runtime/timeline/checkpoints.h"

#include <algorithm>
#include <utility>

namespace acl_shim {

void Checkpoints::add(std::shared_ptr<Milestone> milestone, std::uint64_t load) {
  const std::lock_guard lock(mutex_);
  pending_.push_back({std::move(milestone), load});
}

void Checkpoints::poll() {
  const std::lock_guard lock(mutex_);
  while (!pending_.empty()) {
    Milestone& first = *pending_.front().milestone;
    if (first.position > first.timeline->finished && !first.reached()) {
      return;
    }
    forget_first();
  }
}

void Checkpoints::forget_up_to(Position finished) {
  const std::lock_guard lock(mutex_);
  while (!pending_.empty() && pending_.front().milestone->position <= finished) {
    forget_first();
  }
}

void Checkpoints::forget_first() {
  finished_load_ = pending_.front().load;
  pending_.pop_front();
}

std::shared_ptr<Milestone> Checkpoints::first_from(Position position) const {
  const std::lock_guard lock(mutex_);
  const auto found = std::partition_point(pending_.begin(), pending_.end(), [&](const auto& each) {
    return each.milestone->position < position;
  });
  return found != pending_.end() ? found->milestone : nullptr;
}

}  // namespace acl_shim
