#include "acl_shim/media/video/callback_queue.h"

#include <utility>

#include "acl_shim/base/error.h"
#include "acl_shim/base/process.h"
#include "acl_shim/base/scope_exit.h"
#include "acl_shim/base/timer.h"

namespace acl_shim::media {
namespace {

constexpr std::size_t kMaxDueCallbacks = 64;
constexpr std::chrono::seconds kPatienceForThread(10);
// AclLite sleeps for up to a second after a send, and then for as long as its reader is behind.
constexpr std::chrono::milliseconds kHold(1500);
constexpr std::chrono::seconds kHoldWhileBehind(10);
// One may be a pause. After these the program is taken to wait for each picture.
constexpr int kMaxStalls = 2;
constexpr std::chrono::milliseconds kPollInterval(100);

constinit thread_local int video_callback_depth = 0;

}  // namespace

struct CallbackQueue::Item {
  // A queue whose channel has gone lives until its last callback has run.
  std::shared_ptr<CallbackQueue> queue;
  std::function<void()> callback;
  DueCallback due{run_item, this, std::nullopt};
};

CallbackQueue::CallbackQueue(std::uint64_t thread) : thread_(thread) {
  start_timer_thread();
  subscription_.subscribe(thread);
}

void CallbackQueue::run_item(void* item) {
  const Item& own = *static_cast<Item*>(item);
  CallbackQueue& queue = *own.queue;
  {
    const Lock lock(queue.mutex_);
    queue.is_running_ = true;
  }
  ++video_callback_depth;
  const ScopeExit note_end([&] {
    --video_callback_depth;
    const Lock lock(queue.mutex_);
    std::erase_if(queue.due_, [&](const auto& each) { return each.get() == &own; });
    ++queue.ended_;
    queue.is_running_ = queue.has_stalled_ = false;
    queue.unsubscribe_if_done();
    queue.progressed_.notify_all();
  });
  own.callback();
}

void CallbackQueue::release_held() {
  if (held_) {
    const auto item = std::make_shared<Item>();
    item->queue = shared_from_this();
    item->callback = std::exchange(held_, nullptr);
    due_.push_back(item);
    subscription_.post({item, &item->due});
  }
}

void CallbackQueue::post(std::function<void()> callback) {
  const Lock lock(mutex_);
  release_held();
  held_ = std::move(callback);
  is_behind_ = nullptr;
}

void CallbackQueue::release() {
  const Lock lock(mutex_);
  release_held();
}

void CallbackQueue::release_when_idle(std::function<bool()> is_behind) {
  const Lock lock(mutex_);
  // On its own thread, nothing but the program's next call could release it in time.
  if (stalls_ >= kMaxStalls || subscription_.is_own_thread()) {
    return release_held();
  }
  is_behind_ = std::move(is_behind);
  held_since_ = Clock::now();
  if (!has_timer_) {
    check_idleness();
  }
}

void CallbackQueue::check_idleness() {
  if (const auto idle = Clock::now() - held_since_;
      held_ && is_behind_ && idle >= kHold && (idle >= kHoldWhileBehind || !is_behind_())) {
    notice(
        "a video channel held its latest picture back for a send that did not come; to get it at "
        "once, end the stream, or set the output mode to 1");
    ++stalls_;
    release_held();
  }
  has_timer_ = held_ != nullptr;
  if (has_timer_) {
    call_after(kPollInterval, [weak = weak_from_this()] {
      if (const auto queue = weak.lock()) {
        const Lock lock(queue->mutex_);
        queue->check_idleness();
      }
    });
  }
}

void CallbackQueue::await_ended(Lock& lock, std::uint64_t count) {
  auto last_progress = Clock::now();
  while (ended_ < count && !due_.empty()) {
    if (subscription_.is_own_thread()) {
      const auto item = due_.front();
      subscription_.recall(item->due);
      lock.unlock();
      item->due.run();
      lock.lock();
      continue;
    }
    // Two callbacks may be waiting for each other, so one that waits needs to see progress.
    if (video_callback_depth == 0 && (is_running_ || subscription_.is_busy())) {
      last_progress = Clock::now();
    } else if (has_stalled_ || Clock::now() - last_progress >= kPatienceForThread) {
      has_stalled_ = true;
      fail(ACL_ERROR_WAIT_CALLBACK_TIMEOUT, due_.size(), " callbacks are due, but thread ", thread_,
           " has run none for ", kPatienceForThread.count(),
           " seconds; it must call aclrtProcessReport until the channel is destroyed");
    }
    const std::uint64_t before = ended_;
    progressed_.wait_for(lock, kPollInterval);
    if (ended_ != before) {
      last_progress = Clock::now();
    }
  }
}

void CallbackQueue::await_room() {
  Lock lock(mutex_);
  if (due_.size() < kMaxDueCallbacks) {
    return;
  }
  if (!is_inside_callback()) {
    return await_ended(lock, ended_ + due_.size() - kMaxDueCallbacks + 1);
  }
  // It cannot wait for itself, and other senders may have filled the queue.
  if (due_.size() >= 4 * kMaxDueCallbacks) {
    fail(ACL_ERROR_STORAGE_OVER_LIMIT, due_.size(),
         " callbacks are waiting for the one that makes this call; return from it first");
  }
}

void CallbackQueue::drain() {
  Lock lock(mutex_);
  release_held();
  if (!is_inside_callback()) {
    await_ended(lock, ended_ + due_.size());
  }
}

std::size_t CallbackQueue::close() {
  const Lock lock(mutex_);
  if (std::exchange(is_closed_, true)) {
    return 0;
  }
  std::size_t dropped = std::exchange(held_, nullptr) != nullptr ? 1 : 0;
  // From the back, or the thread could pass a withdrawn one and run the next.
  for (; !is_inside_callback() && !due_.empty() && due_.back()->due.withdraw(); due_.pop_back()) {
    subscription_.recall(due_.back()->due);
    ++dropped;
  }
  unsubscribe_if_done();
  progressed_.notify_all();
  return dropped;
}

// The destructor must not do it: the last owner may be an item that dies under the mailboxes' lock.
void CallbackQueue::unsubscribe_if_done() {
  if (is_closed_ && due_.empty()) {
    subscription_.unsubscribe(thread_);
  }
}

}  // namespace acl_shim::media
