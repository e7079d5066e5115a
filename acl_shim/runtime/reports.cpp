#include "acl_shim/runtime/reports.h"

#include <pthread.h>
#include <unistd.h>

#include <condition_variable>
#include <deque>
#include <mutex>
#include <unordered_map>
#include <utility>

#include "acl_shim/base/process.h"

namespace acl_shim {
namespace {

struct Mailbox {
  std::size_t subscriptions = 0;
  std::deque<std::shared_ptr<Report>> due;
};

// A thread has a mailbox while it serves a stream or has reports left.
struct Mailboxes {
  using Map = std::unordered_map<std::uint64_t, Mailbox>;

  // Programs name a thread by its pthread_t, which is also what std::thread::id prints, or by its
  // kernel id. The two cannot be confused, as the first is an address.
  Map::iterator find_own() {
    const auto found = by_thread.find(pthread_self());
    return found != by_thread.end() ? found : by_thread.find(gettid());
  }

  void close_if_unused(Map::iterator mailbox) {
    if (mailbox->second.subscriptions == 0 && mailbox->second.due.empty()) {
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
};

constinit thread_local std::optional<std::int32_t> held_by_this_thread;

std::deque<std::shared_ptr<Report>> await_own_reports(Deadline deadline) {
  auto& all = immortal<Mailboxes>();
  std::unique_lock lock(all.mutex);
  Mailboxes::Map::iterator own;
  const auto has_news = [&] {
    own = all.find_own();
    return own == all.by_thread.end() || !own->second.due.empty();
  };
  if (!deadline) {
    all.changed.wait(lock, has_news);
  } else if (!all.changed.wait_until(lock, *deadline, has_news)) {
    fail(ACL_ERROR_RT_REPORT_TIMEOUT, "no callback fell due within the timeout");
  }
  if (own == all.by_thread.end()) {
    fail(ACL_ERROR_RT_THREAD_SUBSCRIBE, "this thread (", pthread_self(),
         ") serves no stream; pass its id to aclrtSubscribeReport first");
  }
  auto due = std::exchange(own->second.due, {});
  all.close_if_unused(own);
  return due;
}

}  // namespace

void Report::run() {
  State expected = State::kDue;
  if (!state_.compare_exchange_strong(expected, State::kRunning)) {
    return;
  }
  const auto outer = std::exchange(held_by_this_thread, held_stream_);
  try {
    function_(data_);
  } catch (const std::exception& error) {
    // It has nowhere to go: the stream must move on, and the caller is C.
    notice("a callback threw an exception: ", error.what());
  }
  held_by_this_thread = outer;
  state_ = State::kDone;
}

bool Report::withdraw() {
  State expected = State::kDue;
  return state_.compare_exchange_strong(expected, State::kWithdrawn);
}

std::optional<std::int32_t> stream_held_by_this_thread() { return held_by_this_thread; }

Subscription::~Subscription() {
  if (thread_) {
    auto& all = immortal<Mailboxes>();
    const std::lock_guard lock(all.mutex);
    all.end_subscription(*thread_);
  }
}

void Subscription::subscribe(std::uint64_t thread) {
  auto& all = immortal<Mailboxes>();
  const std::lock_guard lock(all.mutex);
  if (thread_) {
    fail(ACL_ERROR_RT_STREAM_SUBSCRIBE, "stream is already served by thread ", *thread_);
  }
  ++all.by_thread[thread].subscriptions;
  thread_ = thread;
}

void Subscription::unsubscribe(std::uint64_t thread) {
  auto& all = immortal<Mailboxes>();
  const std::lock_guard lock(all.mutex);
  if (!thread_) {
    fail(ACL_ERROR_RT_STREAM_SUBSCRIBE, "stream is not served by any thread");
  }
  if (thread_ != thread) {
    fail(ACL_ERROR_RT_THREAD_SUBSCRIBE, "threadId is ", thread, ", but stream is served by thread ",
         *thread_);
  }
  all.end_subscription(thread);
  thread_.reset();
}

bool Subscription::has_thread() const {
  const std::lock_guard lock(immortal<Mailboxes>().mutex);
  return thread_.has_value();
}

bool Subscription::post(std::shared_ptr<Report> report) const {
  auto& all = immortal<Mailboxes>();
  const std::lock_guard lock(all.mutex);
  if (thread_) {
    all.by_thread[*thread_].due.push_back(std::move(report));
    all.changed.notify_all();
  }
  return thread_.has_value();
}

void process_reports(Deadline deadline) {
  for (const auto& report : await_own_reports(deadline)) {
    report->run();
  }
}

void drop_all_reports() {
  auto& all = immortal<Mailboxes>();
  const std::lock_guard lock(all.mutex);
  for (auto next = all.by_thread.begin(); next != all.by_thread.end();) {
    const auto mailbox = next++;
    mailbox->second.due.clear();
    all.close_if_unused(mailbox);
  }
}

}  // namespace acl_shim
