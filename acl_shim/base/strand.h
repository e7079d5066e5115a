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
  // Returns true when it is finished. Otherwise it is called again after other strands' turns.
  // It must not throw.
  using Job = std::function<bool()>;

  explicit Strand(ThreadPool& pool) : pool_(pool) {}

  // The job starts after all earlier ones, and after `prerequisite` has fired.
  void post(Job job, std::shared_ptr<Signal> prerequisite = nullptr);

  bool idle() const { return unfinished_.load(std::memory_order_acquire) == 0; }

 private:
  struct Entry {
    Job job;
    std::shared_ptr<Signal> prerequisite;
  };

  void schedule();
  void take_turn();

  ThreadPool& pool_;
  std::mutex mutex_;
  std::deque<Entry> entries_;
  std::atomic<std::size_t> unfinished_ = 0;
};

}  // namespace acl_shim
