#include "acl_shim/base/timer.h"

#include <condition_variable>
#include <map>
#include <mutex>
#include <utility>

#include "acl_shim/base/process.h"
#include "acl_shim/base/threads.h"

namespace acl_shim {
namespace {

struct Timers {
  Timers() {
    start_detached_thread([this] { serve(); });
  }

  [[noreturn]] void serve() {
    std::unique_lock lock(mutex);
    while (true) {
      has_new_first.wait(lock, [this] { return !by_time.empty(); });
      const auto due = by_time.begin()->first;
      if (std::chrono::steady_clock::now() < due) {
        has_new_first.wait_until(lock, due);
        continue;
      }
      auto timer = by_time.extract(by_time.begin());
      lock.unlock();
      timer.mapped()();
      timer = {};
      lock.lock();
    }
  }

  std::mutex mutex;
  std::condition_variable has_new_first;
  std::multimap<std::chrono::steady_clock::time_point, std::function<void()>> by_time;
};

}  // namespace

void start_timer_thread() { immortal<Timers>(); }

void call_after(std::chrono::microseconds delay, std::function<void()> action) {
  const Locked<Timers> timers;
  const auto timer =
      timers->by_time.emplace(std::chrono::steady_clock::now() + delay, std::move(action));
  if (timer == timers->by_time.begin()) {
    timers->has_new_first.notify_one();
  }
}

std::size_t pending_timers() {
  const Locked<Timers> timers;
  return timers->by_time.size();
}

}  // namespace acl_shim
