#include "acl_shim/runtime/stream.h"

#include <algorithm>
#include <iterator>
#include <utility>

#include "acl_shim/device/host_access.h"
#include "acl_shim/runtime/context.h"
#include "acl_shim/runtime/private_words.h"
#include "acl_shim/runtime/reports.h"
#include "acl_shim/runtime/streams.h"

namespace acl_shim {
namespace {

// These threads mostly wait for the device, whose progress never depends on them.
constexpr unsigned kBacklogThreads = 16;

ThreadPool& backlog_workers() {
  static ThreadPool& pool = *new ThreadPool(kBacklogThreads);
  return pool;
}

std::atomic<std::int32_t> next_stream_id = 0;

}  // namespace

Stream::Stream(std::shared_ptr<Context> context, std::uint32_t priority, std::uint32_t flags)
    : context_(std::move(context)),
      id_(next_stream_id++),
      flags_(flags),
      queue_(context_->device.create_queue(priority)),
      backlog_(std::make_shared<Strand>(backlog_workers())),
      failures_(context_->device_id, id_) {}

std::shared_ptr<Subscription> Stream::subscription() {
  const std::lock_guard lock(mutex_);
  if (!subscription_) {
    subscription_ = std::make_shared<Subscription>();
  }
  return subscription_;
}

// The subscription lasts as long as the callbacks that are queued or recorded with it.
void Stream::close() {
  closed_ = true;
  std::unique_lock lock(mutex_);
  const auto subscription = std::move(subscription_);
  lock.unlock();
}

// Allocating may look at every stream, so it happens outside the lock.
FailureWord Stream::task_fault() {
  std::unique_lock lock(mutex_);
  if (task_fault_.word) {
    return task_fault_;
  }
  lock.unlock();
  FailureWord made = make_task_fault_word(*context_, false);
  lock.lock();
  if (!task_fault_.word) {
    task_fault_ = made;
  }
  FailureWord kept = task_fault_;
  lock.unlock();
  return kept;
}

void Stream::submit(const Task& task) {
  failures_.require_running();
  if (writes_pageable(task)) {
    require_not_held(id_);
  }
  // The source is read during this call, so a model that will write it has to finish first.
  if (reads_pageable(task) && (hazards_ & kWritesPageable) != 0) {
    drain();
  }
  if (backlog_->idle()) {
    queue_->submit(task);
    count_submission();
  } else {
    drive([detached = DetachedTask(task)](Queue& queue) {
      queue.submit(detached.get());
      return Progress::kFinished;
    });
  }
  if (writes_pageable(task)) {
    drain();
  }
}

void Stream::drive(std::function<Progress(Queue&)> step) {
  failures_.require_running();
  post([this, aborts = aborts_.load(), step = std::move(step)](Queue& queue) {
    return aborts == aborts_ ? step(queue) : Progress::kFinished;
  });
  count_submission();
}

void Stream::post(std::function<Progress(Queue&)> step, std::shared_ptr<Signal> prerequisite) {
  auto job = [self = shared_from_this(), step = std::move(step)] {
    Progress progress = Progress::kFinished;
    try {
      progress = step(*self->queue_);
    } catch (const std::exception&) {
      self->failures_.keep(blame(current_error(), self->hazards_));
    }
    return self->note_progress(progress);
  };
  backlog_->post(std::move(job), std::move(prerequisite));
}

Strand::Next Stream::note_progress(Progress progress) {
  progress_ = progress;
  const std::chrono::milliseconds patience = patience_;
  if (progress != Progress::kStalled || patience == kNoLimit) {
    stall_deadline_.reset();
  } else {
    const auto now = std::chrono::steady_clock::now();
    stall_deadline_ = stall_deadline_.value_or(now + patience);
    if (now >= *stall_deadline_) {
      drop_backlog(ACL_ERROR_RT_STREAM_ABORT);
    }
  }
  switch (progress) {
    case Progress::kFinished: return Strand::Next::kFinished;
    case Progress::kWorking: return Strand::Next::kSoon;
    default: return Strand::Next::kAfterAPause;
  }
}

void Stream::expect_loop(const std::shared_ptr<Brake>& brake, std::shared_ptr<Milestone> end) {
  std::vector<Loop> earlier;  // Destroyed after the lock is released.
  const std::lock_guard lock(mutex_);
  earlier.swap(loops_);
  std::copy_if(earlier.begin(), earlier.end(), std::back_inserter(loops_), [&](const Loop& loop) {
    const bool is_same = !loop.brake.owner_before(brake) && !brake.owner_before(loop.brake);
    return !is_same && !loop.brake.expired();
  });
  loops_.push_back({brake, std::move(end)});
}

std::shared_ptr<Milestone> Stream::mark(bool timed) {
  auto milestone = std::make_shared<Milestone>();
  const std::uint64_t submitted = submitted_;
  milestone->stream_id = id_;
  milestone->hazards = hazards_;
  milestone->failures = failures_.watched();
  if (backlog_->idle()) {
    milestone->marker = queue_->mark(timed);
    milestone->issued.fire();
  } else {
    post([this, milestone, timed](Queue& queue) {
      place_or_wait(*milestone, timed, queue);
      milestone->issued.fire();
      return Progress::kFinished;
    });
  }
  std::unique_lock lock(mutex_);
  const auto previous = std::exchange(latest_, milestone);
  submitted_at_latest_ = submitted;
  lock.unlock();
  return milestone;
}

// A milestone with no marker counts as reached, so the work before it must have ended.
void Stream::place_or_wait(Milestone& milestone, bool timed, Queue& queue) noexcept {
  try {
    milestone.marker = queue.mark(timed);
  } catch (const std::exception&) {
    const Error error = blame(current_error(), milestone.hazards);
    if (is_device_lost(error)) {
      milestone.loss = error;
    }
    failures_.keep(error);
    acl_shim::settle(queue);
  }
}

void Stream::wait(const std::shared_ptr<Milestone>& milestone) {
  if (!backlog_->idle() || !milestone->issued.fired()) {
    post_wait(milestone);
  } else if (milestone->marker) {
    queue_->wait(milestone->marker);
  }
  count_submission();
  expect(milestone->hazards);
}

// The backlog waits for a signal of its own, which an abort can fire too.
void Stream::post_wait(const std::shared_ptr<Milestone>& milestone) {
  const auto may_go = std::make_shared<Signal>();
  std::unique_lock lock(mutex_);
  backlog_waits_.insert(may_go);
  const std::uint64_t aborts = aborts_;
  lock.unlock();
  milestone->issued.then([may_go] { may_go->fire(); });
  post(
      [this, aborts, may_go, milestone](Queue& queue) {
        {
          const std::lock_guard guard(mutex_);
          backlog_waits_.erase(may_go);
        }
        if (aborts == aborts_ && milestone->marker) {
          queue.wait(milestone->marker);
        }
        return Progress::kFinished;
      },
      may_go);
}

std::shared_ptr<Milestone> Stream::unfinished_work() {
  const std::uint64_t submitted = submitted_;
  if (finished_ >= submitted) {
    return nullptr;
  }
  std::unique_lock lock(mutex_);
  auto milestone = submitted_at_latest_ == submitted ? latest_ : nullptr;
  lock.unlock();
  // A point that is marked now would not be reached at once, even in an idle stream.
  if (!milestone && !(backlog_->idle() && queue_->idle())) {
    milestone = mark();
  }
  if (milestone && !milestone->reached()) {
    return milestone;
  }
  note_finished(submitted);
  return nullptr;
}

void Stream::synchronize(Deadline deadline) {
  const std::uint64_t submitted = submitted_;
  try {
    drain(deadline);
  } catch (const Error& error) {
    const Error blamed = blame(error, hazards_);
    failures_.note_device_error(blamed);
    throw Error(blamed);
  }
  if (const std::optional<Error> failure = queue_->take_failure()) {
    failures_.keep(*failure);
  }
  // Another thread may have queued more since, and that work can still fail.
  failures_.report(submitted == submitted_);
}

void Stream::settle() noexcept {
  try {
    drain();
  } catch (const std::exception&) {
    // It was aborted, or this thread is its callback, or the device has failed.
    if (backlog_->idle()) {
      acl_shim::settle(*queue_);
    }
  }
}

bool Stream::is_held_up() {
  return (progress_ >= Progress::kAwaitsCallback || backlog_->awaits_prerequisite()) &&
         queue_->idle();
}

std::vector<std::shared_ptr<Brake>> Stream::brakes() {
  std::unique_lock lock(mutex_);
  const std::vector<Loop> loops = loops_;
  lock.unlock();
  std::vector<std::shared_ptr<Brake>> found;
  for (const Loop& loop : loops) {
    if (auto brake = loop.brake.lock(); brake && !loop.end->settled()) {
      found.push_back(std::move(brake));
    }
  }
  return found;
}

void Stream::drop_backlog(aclError code) {
  std::unique_lock lock(mutex_);
  abort_code_ = code;
  ++aborts_;
  const auto waits = std::exchange(backlog_waits_, {});
  lock.unlock();
  for (const auto& may_go : waits) {
    may_go->fire();
  }
}

void Stream::count_submission() {
  ++submitted_;
  if (closed_) [[unlikely]] {
    keep_track_of(shared_from_this());
  }
}

void Stream::drain(Deadline deadline) {
  require_not_held(id_);
  const std::uint64_t submitted = submitted_;
  const std::uint64_t aborts = aborts_;
  if (!deadline && backlog_->idle()) {
    queue_->synchronize();
  } else if (const auto work = unfinished_work()) {
    work->wait(deadline);
  }
  note_finished(submitted);
  // Nobody wants the rest of a destroyed stream's work.
  if (aborts != aborts_ && !closed_) {
    fail(abort_code_, "stream ", id_, " was aborted while this call waited for it");
  }
}

void Stream::note_finished(std::uint64_t submitted) {
  // Destroyed after the lock is released.
  std::shared_ptr<Milestone> passed;
  std::vector<Loop> ended;
  const std::lock_guard lock(mutex_);
  finished_ = std::max(finished_.load(), submitted);
  if (submitted == submitted_) {
    hazards_ = 0;
    passed = std::move(latest_);
    ended.swap(loops_);
  }
}

}  // namespace acl_shim
