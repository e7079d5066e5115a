#include "acl_shim/base/strand.h"

#include <utility>

namespace acl_shim {
namespace {

// A stream that is fed without pause must not starve the others.
constexpr int kJobsPerTurn = 64;

}  // namespace

void Strand::post(Job job, std::shared_ptr<Signal> prerequisite) {
  const std::lock_guard lock(mutex_);
  entries_.push_back({std::move(job), std::move(prerequisite)});
  if (entries_.size() == 1) {
    try {
      schedule();
    } catch (...) {
      entries_.pop_back();
      throw;
    }
  }
  unfinished_.store(entries_.size(), std::memory_order_release);
}

void Strand::schedule() {
  pool_.post([self = shared_from_this()] { self->take_turn(); });
}

void Strand::take_turn() {
  std::unique_lock lock(mutex_);
  for (int turn = 0; turn < kJobsPerTurn; ++turn) {
    // Appending to a deque leaves references to its elements valid.
    Entry& entry = entries_.front();
    lock.unlock();
    if (const auto prerequisite = std::move(entry.prerequisite);
        prerequisite && !prerequisite->fired()) {
      prerequisite->then([self = shared_from_this()] { self->schedule(); });
      return;
    }
    if (!entry.job()) {
      break;
    }
    // What the job holds is released outside the lock, and before later jobs report progress.
    entry.job = nullptr;
    lock.lock();
    entries_.pop_front();
    unfinished_.store(entries_.size(), std::memory_order_release);
    if (entries_.empty()) {
      return;
    }
  }
  schedule();
}

}  // namespace acl_shim
