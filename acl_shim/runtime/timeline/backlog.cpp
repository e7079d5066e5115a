#include "acl_shim/runtime/timeline/backlog.h"

#include <chrono>
#include <utility>

#include "acl_shim/base/scope_exit.h"
#include "acl_shim/base/timer.h"

namespace acl_shim {
namespace {

// These threads mostly wait for the device.
ThreadPool& backlog_workers() {
  static ThreadPool& pool = *new ThreadPool(16, std::chrono::milliseconds(10));
  return pool;
}

}  // namespace

Backlog::Backlog() : strand_(std::make_shared<Strand>(backlog_workers())) {}

void Backlog::post(Step step) {
  post_lasting([this, drops = drops_.load(), step = std::move(step)] {
    return take_unless_dropped(step, drops);
  });
}

Progress Backlog::take_unless_dropped(const Step& step, std::uint64_t drops_at_post) {
  drops_before_step_ = drops_at_post;
  if (drops_at_post == drops_) {
    return step();
  }
  lossy_drop_ = drops_at_post + 1;
  return Progress::kFinished;
}

// The strand waits for a signal of its own, which a drop can fire too.
void Backlog::post_after(Signal& prerequisite, Step step) {
  const auto may_go = std::make_shared<Signal>();
  std::unique_lock lock(mutex_);
  waits_.insert(may_go);
  const std::uint64_t drops = drops_;
  lock.unlock();
  prerequisite.then([may_go] { may_go->fire(); });
  post_lasting(
      [this, drops, may_go, step = std::move(step)] {
        {
          const std::lock_guard guard(mutex_);
          waits_.erase(may_go);
        }
        return take_unless_dropped(step, drops);
      },
      may_go);
}

void Backlog::post_lasting(Step step, std::shared_ptr<Signal> prerequisite) {
  start_timer_thread();
  strand_->post([this, step = std::move(step)] { return note_progress(step()); },
                std::move(prerequisite));
}

Strand::Next Backlog::note_progress(Progress progress) {
  progress_ = progress;
  if (progress == Progress::kStalled && drops_at_stalls_) {
    drop(ACL_ERROR_RT_STREAM_ABORT);
  }
  switch (progress) {
    case Progress::kFinished: return Strand::Next::kFinished;
    case Progress::kWorking: return Strand::Next::kSoon;
    default: return Strand::Next::kAfterAPause;
  }
}

void Backlog::await(RunningLoop& loop) {
  std::unique_lock lock(mutex_);
  loop_ = &loop;
  if (drops_before_step_ != drops_) {
    loop.stop();
  }
  lock.unlock();
  const ScopeExit end_watch([&] {
    lock.lock();
    loop_ = nullptr;
    if (drops_before_step_ != drops_) {
      lossy_drop_ = drops_before_step_ + 1;
    }
  });
  loop.wait();
}

void Backlog::drop(aclError code) {
  std::unique_lock lock(mutex_);
  drop_code_ = code;
  ++drops_;
  if (loop_ != nullptr) {
    loop_->stop();
  }
  const auto waits = std::exchange(waits_, {});
  lock.unlock();
  for (const auto& may_go : waits) {
    may_go->fire();
  }
}

}  // namespace acl_shim
