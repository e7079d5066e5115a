#pragma once

#include <atomic>
#include <condition_variable>
#include <functional>
#include <mutex>
#include <utility>
#include <vector>

namespace acl_shim {

// Something that happens once. What was written before fire() is visible to whoever sees it fired.
class Signal {
 public:
  bool fired() const { return fired_.load(std::memory_order_acquire); }

  void fire() {
    std::vector<std::function<void()>> listeners;
    {
      const std::lock_guard lock(mutex_);
      fired_.store(true, std::memory_order_release);
      listeners.swap(listeners_);
    }
    changed_.notify_all();
    for (const auto& listener : listeners) {
      listener();
    }
  }

  void wait() {
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [this] { return fired(); });
  }

  // Calls `listener` now if the signal has fired, and otherwise on the thread that fires it.
  void then(std::function<void()> listener) {
    {
      const std::lock_guard lock(mutex_);
      if (!fired()) {
        listeners_.push_back(std::move(listener));
        return;
      }
    }
    listener();
  }

 private:
  std::atomic<bool> fired_ = false;
  std::mutex mutex_;
  std::condition_variable changed_;
  std::vector<std::function<void()>> listeners_;
};

}  // namespace acl_shim
