#include "acl_shim/base/thread_pool.h"

#include <cfenv>
#include <system_error>
#include <thread>
#include <utility>

namespace acl_shim {

void ThreadPool::post(std::function<void()> job) {
  {
    const std::lock_guard lock(mutex_);
    if (jobs_.size() >= idle_threads_ && threads_ < max_threads_) {
      try {
        std::thread([this] { serve(); }).detach();
        ++threads_;
      } catch (const std::system_error&) {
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

void ThreadPool::serve() {
  // A thread inherits its rounding mode, and flush-to-zero from a program built with -ffast-math.
  std::fesetenv(FE_DFL_ENV);
  std::unique_lock lock(mutex_);
  while (true) {
    ++idle_threads_;
    has_jobs_.wait(lock, [this] { return !jobs_.empty(); });
    --idle_threads_;
    auto job = std::move(jobs_.front());
    jobs_.pop_front();
    lock.unlock();
    job();
    job = nullptr;
    lock.lock();
  }
}

}  // namespace acl_shim
