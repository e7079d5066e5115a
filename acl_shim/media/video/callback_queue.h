#pragma once

#include <chrono>
#include <condition_variable>
#include <cstdint>
#include <deque>
#include <functional>
#include <memory>
#include <mutex>

#include "acl_shim/runtime/streams/callbacks.h"

namespace acl_shim::media {

// A video channel's callbacks. They run in order on the channel's thread, and never nest.
class CallbackQueue : public std::enable_shared_from_this<CallbackQueue> {
 public:
  explicit CallbackQueue(std::uint64_t thread);

  // The latest is held back until the next call of post() or release().
  void post(std::function<void()> callback);
  void release();
  // Or until the program has stopped sending, and may be waiting for it. That takes longer while
  // `is_behind`, which a timer calls, says that the program has other work.
  void release_when_idle(std::function<bool()> is_behind);

  // These two wait for as long as the thread works, and fail if it has stopped. On that thread they
  // run the callbacks themselves. Inside one of them, drain() leaves the rest to follow it.
  void await_room();
  void drain();

  // Gives how many callbacks it has dropped. Those that follow a running one on this thread stay.
  std::size_t close();

 private:
  using Clock = std::chrono::steady_clock;
  using Lock = std::unique_lock<std::mutex>;
  struct Item;

  static void run_item(void* item);
  void release_held();
  void check_idleness();
  void unsubscribe_if_done();
  bool is_inside_callback() const { return is_running_ && subscription_.is_own_thread(); }
  void await_ended(Lock& lock, std::uint64_t count);

  const std::uint64_t thread_;
  Subscription subscription_;
  std::mutex mutex_;
  std::condition_variable progressed_;
  std::deque<std::shared_ptr<Item>> due_;  // With the one that runs.
  std::uint64_t ended_ = 0;
  bool is_running_ = false;
  bool has_stalled_ = false;
  bool is_closed_ = false;

  std::function<void()> held_;
  Clock::time_point held_since_;
  std::function<bool()> is_behind_;  // Null while a send is under way.
  int stalls_ = 0;
  bool has_timer_ = false;
};

}  // namespace acl_shim::media
