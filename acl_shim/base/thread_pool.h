#pragma once

#include <chrono>
#include <condition_variable>
#include <cstdint>
#include <deque>
#include <functional>
#include <mutex>

namespace acl_shim {

// Runs jobs first come, first served, on threads that start on demand. Jobs may block: if no job
// could start for as long as `patience`, the pool adds threads, which end when they are idle again.
// A pool is never destroyed, so that calls from a program's static destructors still find it.
class ThreadPool {
 public:
  ThreadPool(unsigned usual_threads, std::chrono::milliseconds patience)
      : usual_threads_(usual_threads), patience_(patience) {}
  ~ThreadPool() = delete;

  // Fails only if the pool has never had a thread, and cannot start one.
  void post(std::function<void()> job);
  unsigned usual_threads() const { return usual_threads_; }

 private:
  // These need the mutex.
  void add_thread();
  void watch_for_starvation();

  void grow_if_starved(std::uint64_t jobs_started_before);
  void serve();

  const unsigned usual_threads_;
  const std::chrono::milliseconds patience_;
  std::mutex mutex_;
  std::condition_variable has_jobs_;
  std::deque<std::function<void()>> jobs_;
  unsigned threads_ = 0;
  unsigned idle_threads_ = 0;
  std::uint64_t jobs_started_ = 0;
  bool is_watched_ = false;
};

}  // namespace acl_shim
