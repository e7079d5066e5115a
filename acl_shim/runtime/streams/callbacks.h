#pragma once

#include <atomic>
#include <cstdint>
#include <memory>
#include <optional>

#include "acl/acl_rt.h"
#include "acl_shim/base/backoff.h"

// Callbacks that have fallen due, which ACL calls reports, and the threads that run them.
namespace acl_shim {

// One call of a callback.
class DueCallback {
 public:
  // `held_stream` is the id of the stream that waits for the call, if one does.
  DueCallback(aclrtCallback function, void* data, std::optional<std::int32_t> held_stream)
      : function_(function), data_(data), held_stream_(held_stream) {}

  // Does nothing if the callback has been withdrawn.
  void run();
  // Gives false if that comes too late.
  bool withdraw();
  bool blocks() const { return held_stream_.has_value(); }
  bool is_due() const { return state_ == State::kDue; }
  bool is_running() const { return state_ == State::kRunning; }
  bool has_run() const { return state_ == State::kDone; }

 private:
  enum class State { kDue, kRunning, kDone, kWithdrawn };

  const aclrtCallback function_;
  void* const data_;
  const std::optional<std::int32_t> held_stream_;
  std::atomic<State> state_ = State::kDue;
};

// Names the thread that runs one stream's callbacks. Models that took work from the stream share
// it, so it may outlive the stream.
class Subscription {
 public:
  Subscription() = default;
  Subscription(const Subscription&) = delete;
  Subscription& operator=(const Subscription&) = delete;
  ~Subscription();

  void subscribe(std::uint64_t thread);
  void unsubscribe(std::uint64_t thread);
  bool has_thread() const;
  // Whether the thread has very many callbacks left, and is working through them.
  bool is_far_behind() const;
  // Gives false if there is no thread.
  bool post(std::shared_ptr<DueCallback> callback) const;
  // Takes a callback that was posted out of the thread's queue, if it is still there.
  void recall(const DueCallback& callback) const;
  bool is_own_thread() const;
  // Whether the thread is running a callback, of this subscription or another.
  bool is_busy() const;

 private:
  std::optional<std::uint64_t> thread_;
};

// Waits until this thread has callbacks, and runs those.
void run_due_callbacks(Deadline deadline);

// Of the callbacks that no stream waits for.
struct CallbackCounts {
  std::uint64_t waiting = 0;  // With those whose thread has gone.
  std::uint64_t running = 0;
  std::uint64_t ended = 0;
};
// It leaves out those that this thread is running.
CallbackCounts count_callbacks();

// Gives how many of those it has dropped.
std::uint64_t drop_due_callbacks();

}  // namespace acl_shim
