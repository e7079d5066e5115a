#pragma once

#include <algorithm>
#include <atomic>
#include <memory>
#include <mutex>
#include <utility>
#include <vector>

#include "acl_shim/runtime/milestone.h"

namespace acl_shim {

// The use of the program's own memory, from when it registers that until it unregisters it.
class Loan {
 public:
  using Uses = std::vector<std::shared_ptr<Milestone>>;

  // `end` follows work that uses the memory.
  void note_use(std::shared_ptr<Milestone> end) {
    const std::lock_guard lock(mutex_);
    std::erase_if(
        uses_, [&](const auto& use) { return use->stream_id == end->stream_id || use->settled(); });
    uses_.push_back(std::move(end));
  }

  Uses uses() const {
    const std::lock_guard lock(mutex_);
    return uses_;
  }

  bool has_ended() const { return has_ended_; }
  void end() {
    const std::lock_guard lock(mutex_);
    has_ended_ = true;
    uses_.clear();
  }

 private:
  mutable std::mutex mutex_;
  Uses uses_;
  std::atomic<bool> has_ended_ = false;
};

}  // namespace acl_shim
