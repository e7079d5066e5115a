#pragma once

#include <atomic>
#include <cstddef>
#include <deque>
#include <functional>
#include <memory>
#include <mutex>

#include "acl_shim/base/signal.h"
#include "acl_shim/base/thread_pool.h"

namespace acl_shim {

// Runs jobs one after another on a shared pool, and holds no thread while it waits. So thousands
// of streams need only a few threads.
class Strand : public std::enable_shared_from_this<Strand> {
 public:
  // When an unfinished job is called again: after other strands' turns, or after a pause that
  // grows while it keeps asking for one.
  enum class Next { kFinished, kSoon, kAfterAPause };
  // It must not throw. One that may ask for a pause needs start_timer_thread() first.
  using Job = std::function<Next()>;

  explicit Strand(ThreadPool& pool) : pool_(pool) {}

  // The job starts after all earlier ones, and after `prerequisite` has fired.
  void post(Job job, std::shared_ptr<Signal> prerequisite = nullptr);

  std::size_t size() const { return unfinished_.load(std::memory_order_acquire); }
  bool idle() const { return size() == 0; }
  bool awaits_prerequisite() const { return awaits_prerequisite_; }

 private:
  struct Entry {
    Job job;
    std::shared_ptr<Signal> prerequisite;
  };

  void schedule();
  void schedule_after_pause();
  void take_turn();

  ThreadPool& pool_;
  std::mutex mutex_;
  std::deque<Entry> entries_;
  std::atomic<std::size_t> unfinished_ = 0;
  std::atomic<bool> awaits_prerequisite_ = false;
  int pauses_in_a_row_ = 0;
};

}  // namespace acl_shim
