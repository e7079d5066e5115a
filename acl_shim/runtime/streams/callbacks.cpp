#include "acl_shim/runtime/streams/callbacks.h"

#include <pthread.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <condition_variable>
#include <deque>
#include <mutex>
#include <unordered_map>
#include <utility>

#include "acl_shim/base/process.h"
#include "acl_shim/base/scope_exit.h"
#include "acl_shim/runtime/timeline/milestone.h"

namespace acl_shim {
namespace {

using Clock = std::chrono::steady_clock;

constexpr std::size_t kManyCallbacks = 32768;
// A thread that has ended no callback for longer may be waiting for the stream.
constexpr std::chrono::milliseconds kStreamsPatience(500);
constexpr std::chrono::milliseconds kPauseWithoutWork(1);

struct Mailbox {
  std::size_t subscriptions = 0;
  Clock::time_point last_served{};
  std::deque<std::shared_ptr<DueCallback>> due;
};

// Programs name a thread by its pthread_t, which is also what std::thread::id prints, or by its
// kernel id. The two cannot be confused, as the first is an address.
std::array<std::uint64_t, 2> own_ids() {
  return {pthread_self(), static_cast<std::uint64_t>(gettid())};
}

// A thread has a mailbox while it serves a stream, or is still there to take the callbacks left.
struct Mailboxes {
  using Map = std::unordered_map<std::uint64_t, Mailbox>;

  void close_if_unused(Map::iterator mailbox) {
    const auto& [thread, contents] = *mailbox;
    if (contents.subscriptions == 0 && (contents.due.empty() || !listeners.contains(thread))) {
      by_thread.erase(mailbox);
      changed.notify_all();
    }
  }

  void end_subscription(std::uint64_t thread) {
    const auto mailbox = by_thread.find(thread);
    --mailbox->second.subscriptions;
    close_if_unused(mailbox);
  }

  std::mutex mutex;
  std::condition_variable changed;
  Map by_thread;
  // With how many callbacks each is running.
  std::unordered_map<std::uint64_t, int> listeners;
  CallbackCounts counts;
  std::uint64_t drops = 0;
};

// Lives from when a thread first waits for callbacks, or subscribes itself, to its end, after which
// its ids are given to others.
class Listener {
 public:
  Listener() {
    const std::lock_guard lock(all_.mutex);
    for (const std::uint64_t id : ids_) {
      all_.listeners.emplace(id, 0);
    }
  }

  ~Listener() {
    // The lock may be held by a thread that the child does not have.
    if (getpid() != process_) {
      return;
    }
    const std::lock_guard lock(all_.mutex);
    for (const std::uint64_t id : ids_) {
      all_.listeners.erase(id);
      if (const auto mailbox = all_.by_thread.find(id); mailbox != all_.by_thread.end()) {
        all_.close_if_unused(mailbox);
      }
    }
  }

 private:
  Mailboxes& all_ = immortal<Mailboxes>();
  const std::array<std::uint64_t, 2> ids_ = own_ids();
  const pid_t process_ = getpid();
};

void become_listener() { static thread_local const Listener listener; }

constinit thread_local std::uint64_t running_on_this_thread = 0;

using Lock = std::unique_lock<std::mutex>;

std::deque<std::shared_ptr<DueCallback>> await_own_callbacks(Mailboxes& all, Lock& lock,
                                                             Deadline deadline) {
  std::deque<std::shared_ptr<DueCallback>> due;
  const auto has_news = [&] {
    bool has_mailbox = false;
    for (const std::uint64_t id : own_ids()) {
      if (const auto own = all.by_thread.find(id); own != all.by_thread.end()) {
        has_mailbox = true;
        due.insert(due.end(), own->second.due.begin(), own->second.due.end());
        own->second.due.clear();
        all.close_if_unused(own);
      }
    }
    return !has_mailbox || !due.empty();
  };
  if (!deadline) {
    all.changed.wait(lock, has_news);
  } else if (!all.changed.wait_until(lock, *deadline, has_news)) {
    fail(ACL_ERROR_RT_REPORT_TIMEOUT, "no callback fell due within the timeout");
  }
  // Programs loop on this call before their channel exists and after it has gone.
  if (due.empty()) {
    all.changed.wait_for(lock, kPauseWithoutWork);
    fail(ACL_ERROR_RT_THREAD_SUBSCRIBE, "this thread (", pthread_self(),
         ") serves no stream; pass its id to aclrtSubscribeReport first");
  }
  return due;
}

void count_as_busy(Mailboxes& all, int change) {
  for (const std::uint64_t id : own_ids()) {
    if (const auto own = all.listeners.find(id); own != all.listeners.end()) {
      own->second += change;
    }
  }
}

void run_and_count(Mailboxes& all, Lock& lock, DueCallback& callback) {
  const std::uint64_t count = callback.blocks() ? 0 : 1;
  all.counts.waiting -= count;
  all.counts.running += count;
  running_on_this_thread += count;
  count_as_busy(all, 1);
  lock.unlock();
  const ScopeExit note_end([&] {
    lock.lock();
    count_as_busy(all, -1);
    running_on_this_thread -= count;
    all.counts.running -= count;
    all.counts.ended += count;
    for (const std::uint64_t id : own_ids()) {
      if (const auto own = all.by_thread.find(id); own != all.by_thread.end()) {
        own->second.last_served = Clock::now();
      }
    }
  });
  callback.run();
}

}  // namespace

void DueCallback::run() {
  State expected = State::kDue;
  if (!state_.compare_exchange_strong(expected, State::kRunning)) {
    return;
  }
  const auto outer = std::exchange(stream_held_by_this_thread(), held_stream_);
  // A callback may also end its thread, as Python's do once the interpreter exits.
  const ScopeExit note_end([&] {
    stream_held_by_this_thread() = outer;
    state_ = State::kDone;
  });
  try {
    function_(data_);
  } catch (const std::exception& error) {
    // It has nowhere to go: the stream must move on, and the caller is C.
    notice("a callback threw an exception: ", error.what());
  }
}

bool DueCallback::withdraw() {
  State expected = State::kDue;
  return state_.compare_exchange_strong(expected, State::kWithdrawn);
}

Subscription::~Subscription() {
  if (thread_) {
    const Locked<Mailboxes> all;
    all->end_subscription(*thread_);
  }
}

void Subscription::subscribe(std::uint64_t thread) {
  if (const auto own = own_ids(); thread == own[0] || thread == own[1]) {
    become_listener();
  }
  const Locked<Mailboxes> all;
  if (thread_) {
    fail(ACL_ERROR_RT_STREAM_SUBSCRIBE, "stream is already served by thread ", *thread_);
  }
  ++all->by_thread[thread].subscriptions;
  thread_ = thread;
}

void Subscription::unsubscribe(std::uint64_t thread) {
  const Locked<Mailboxes> all;
  if (!thread_) {
    fail(ACL_ERROR_RT_STREAM_SUBSCRIBE, "stream is not served by any thread");
  }
  if (thread_ != thread) {
    fail(ACL_ERROR_RT_THREAD_SUBSCRIBE, "threadId is ", thread, ", but stream is served by thread ",
         *thread_);
  }
  all->end_subscription(thread);
  thread_.reset();
}

bool Subscription::has_thread() const {
  const std::lock_guard lock(immortal<Mailboxes>().mutex);
  return thread_.has_value();
}

bool Subscription::is_far_behind() const {
  const Locked<Mailboxes> all;
  const Mailbox* mailbox = thread_ ? &all->by_thread.at(*thread_) : nullptr;
  return mailbox != nullptr && mailbox->due.size() >= kManyCallbacks &&
         Clock::now() - mailbox->last_served < kStreamsPatience;
}

bool Subscription::post(std::shared_ptr<DueCallback> callback) const {
  const Locked<Mailboxes> all;
  if (thread_) {
    const bool blocks = callback->blocks();
    all->by_thread[*thread_].due.push_back(std::move(callback));
    all->counts.waiting += blocks ? 0 : 1;
    all->changed.notify_all();
  }
  return thread_.has_value();
}

void Subscription::recall(const DueCallback& callback) const {
  const Locked<Mailboxes> all;
  if (!thread_) {
    return;
  }
  auto& due = all->by_thread.at(*thread_).due;
  const auto found =
      std::ranges::find_if(due, [&](const auto& each) { return each.get() == &callback; });
  if (found != due.end()) {
    const std::uint64_t count = callback.blocks() ? 0 : 1;
    all->counts.waiting -= count;
    all->counts.ended += count;
    due.erase(found);
  }
}

bool Subscription::is_own_thread() const {
  const Locked<Mailboxes> all;
  const auto own = own_ids();
  return thread_ == own[0] || thread_ == own[1];
}

bool Subscription::is_busy() const {
  const Locked<Mailboxes> all;
  const auto listener = thread_ ? all->listeners.find(*thread_) : all->listeners.end();
  return listener != all->listeners.end() && listener->second > 0;
}

void run_due_callbacks(Deadline deadline) {
  become_listener();
  auto& all = immortal<Mailboxes>();
  Lock lock(all.mutex);
  auto due = await_own_callbacks(all, lock, deadline);
  for (const std::uint64_t drops = all.drops; !due.empty() && drops == all.drops; due.pop_front()) {
    run_and_count(all, lock, *due.front());
  }
}

CallbackCounts count_callbacks() {
  const Locked<Mailboxes> all;
  CallbackCounts counts = all->counts;
  counts.running -= running_on_this_thread;
  return counts;
}

std::uint64_t drop_due_callbacks() {
  const Locked<Mailboxes> all;
  for (auto next = all->by_thread.begin(); next != all->by_thread.end();) {
    const auto mailbox = next++;
    mailbox->second.due.clear();
    all->close_if_unused(mailbox);
  }
  ++all->drops;
  return std::exchange(all->counts.waiting, 0);
}

}  // namespace acl_shim
