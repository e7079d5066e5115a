#include "acl_shim/base/thread_pool.h"

#include <algorithm>
#include <cfenv>
#include <utility>

#include "acl_shim/base/threads.h"
#include "acl_shim/base/timer.h"

namespace acl_shim {

void ThreadPool::post(std::function<void()> job) {
  {
    const std::lock_guard lock(mutex_);
    if (jobs_.size() >= idle_threads_) {
      try {
        threads_ < usual_threads_ ? add_thread() : watch_for_starvation();
      } catch (const Error&) {
        // With one thread the job still runs, only later.
        if (threads_ == 0) {
          throw;
        }
      }
    }
    jobs_.push_back(std::move(job));
  }
  has_jobs_.notify_one();
}

void ThreadPool::add_thread() {
  start_detached_thread([this] { serve(); });
  ++threads_;
}

void ThreadPool::watch_for_starvation() {
  if (!is_watched_) {
    call_after(patience_, [this, before = jobs_started_] { grow_if_starved(before); });
    is_watched_ = true;
  }
}

void ThreadPool::grow_if_starved(std::uint64_t jobs_started_before) {
  const std::lock_guard lock(mutex_);
  is_watched_ = false;
  if (jobs_.empty()) {
    return;
  }
  watch_for_starvation();
  if (jobs_started_ != jobs_started_before || idle_threads_ > 0) {
    return;
  }
  try {
    // Doubling gets past thousands of blocked jobs in a few steps.
    for (auto count = std::min<std::size_t>(jobs_.size(), threads_); count > 0; --count) {
      add_thread();
    }
  } catch (const Error&) {
    // The next look tries again.
  }
}

void ThreadPool::serve() {
  // A thread inherits its rounding mode, and flush-to-zero from a program built with -ffast-math.
  std::fesetenv(FE_DFL_ENV);
  std::unique_lock lock(mutex_);
  while (!jobs_.empty() || threads_ <= usual_threads_) {
    ++idle_threads_;
    has_jobs_.wait(lock, [this] { return !jobs_.empty(); });
    --idle_threads_;
    auto job = std::move(jobs_.front());
    jobs_.pop_front();
    ++jobs_started_;
    lock.unlock();
    job();
    job = nullptr;
    lock.lock();
  }
  --threads_;
}

}  // namespace acl_shim
