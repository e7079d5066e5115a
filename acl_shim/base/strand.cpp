#include "acl_shim/base/strand.h"

#include <algorithm>
#include <chrono>
#include <thread>
#include <utility>

#include "acl_shim/base/timer.h"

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

void Strand::schedule_after_pause() {
  constexpr int kYields = 16;
  constexpr int kMostDoublings = 16;
  const int doublings = pauses_in_a_row_ - kYields;
  pauses_in_a_row_ += doublings < kMostDoublings ? 1 : 0;
  if (doublings < 0) {
    std::this_thread::yield();
    schedule();
    return;
  }
  // However many strands are paused, together they poll no more than 100,000 times a second.
  const auto longest = std::max<std::size_t>(500, 10 * pending_timers());
  call_after(std::chrono::microseconds(std::min(std::size_t{8} << doublings, longest)),
             [self = shared_from_this()] { self->schedule(); });
}

void Strand::take_turn() {
  std::unique_lock lock(mutex_);
  for (int turn = 0; turn < kJobsPerTurn; ++turn) {
    // Appending to a deque leaves references to its elements valid.
    Entry& entry = entries_.front();
    lock.unlock();
    if (const auto prerequisite = std::move(entry.prerequisite);
        prerequisite && !prerequisite->fired()) {
      awaits_prerequisite_ = true;
      prerequisite->then([self = shared_from_this()] {
        self->awaits_prerequisite_ = false;
        self->schedule();
      });
      return;
    }
    const Next next = entry.job();
    if (next == Next::kAfterAPause) {
      schedule_after_pause();
      return;
    }
    pauses_in_a_row_ = 0;
    if (next == Next::kSoon) {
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
