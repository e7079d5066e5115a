#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>

namespace acl_shim {

// Runs jobs first come, first served, on threads that start on demand and never end. A pool is
// never destroyed, so that calls from a program's static destructors still find it.
class ThreadPool {
 public:
  explicit ThreadPool(unsigned max_threads) : max_threads_(max_threads) {}
  ~ThreadPool() = delete;

  void post(std::function<void()> job);
  unsigned max_threads() const { return max_threads_; }

 private:
  [[noreturn]] void serve();

  const unsigned max_threads_;
  std::mutex mutex_;
  std::condition_variable has_jobs_;
  std::deque<std::function<void()>> jobs_;
  unsigned threads_ = 0;
  unsigned idle_threads_ = 0;
};

}  // namespace acl_shim
