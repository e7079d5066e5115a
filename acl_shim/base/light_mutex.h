#pragma once

#include <atomic>

#include "acl_shim/base/backoff.h"

namespace acl_shim {

// For a lock that every launch takes and two threads seldom want at once. A waiter polls, so that
// unlocking is a plain store.
class LightMutex {
 public:
  void lock() {
    if (!try_lock()) [[unlikely]] {
      wait_for_turn();
    }
  }
  bool try_lock() { return !is_held_.exchange(true, std::memory_order_acquire); }
  void unlock() { is_held_.store(false, std::memory_order_release); }

 private:
  [[gnu::noinline]] void wait_for_turn() {
    constexpr int kSpins = 256;
    Backoff backoff;
    for (int spins = kSpins; is_held_.load(std::memory_order_relaxed) || !try_lock();) {
      if (spins > 0) {
        --spins;
      } else {
        backoff.pause();
      }
    }
  }

  std::atomic<bool> is_held_ = false;
};

}  // namespace acl_shim
