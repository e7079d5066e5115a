#include "acl_shim/runtime/stream.h"

#include <algorithm>
#include <utility>

#include "acl_shim/device/host_access.h"
#include "acl_shim/runtime/context.h"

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
      backlog_(std::make_shared<Strand>(backlog_workers())) {}

void Stream::submit(const Task& task) {
  // The source is read during this call, so a model that will write it has to finish first.
  if (reads_pageable(task) && (hazards_ & kWritesPageable) != 0) {
    drain();
  }
  if (backlog_->idle()) {
    queue_->submit(task);
    ++submitted_;
  } else {
    drive([detached = DetachedTask(task)](Queue& queue) {
      queue.submit(detached.get());
      return true;
    });
  }
  if (writes_pageable(task)) {
    drain();
  }
}

void Stream::launch(const std::shared_ptr<Graph>& graph) {
  if (backlog_->idle()) {
    graph->launch(*queue_);
    ++submitted_;
  } else {
    drive([graph](Queue& queue) {
      graph->launch(queue);
      return true;
    });
  }
}

void Stream::drive(std::function<bool(Queue&)> step) {
  post(std::move(step));
  ++submitted_;
}

void Stream::post(std::function<bool(Queue&)> step, std::shared_ptr<Signal> prerequisite) {
  auto job = [self = shared_from_this(), step = std::move(step)] {
    try {
      return step(*self->queue_);
    } catch (const std::exception&) {
      const std::lock_guard lock(self->mutex_);
      if (!self->backlog_failure_) {
        self->backlog_failure_ = std::current_exception();
      }
      return true;
    }
  };
  backlog_->post(std::move(job), std::move(prerequisite));
}

void Stream::watch(const FailureWord& failure) {
  const std::lock_guard lock(mutex_);
  if (std::none_of(watched_.begin(), watched_.end(),
                   [&](const FailureWord& known) { return known.word == failure.word; })) {
    watched_.push_back(failure);
  }
}

std::shared_ptr<Milestone> Stream::mark(bool timed) {
  auto milestone = std::make_shared<Milestone>();
  const std::uint64_t submitted = submitted_;
  milestone->hazards = hazards_;
  std::unique_lock lock(mutex_);
  milestone->failures = watched_;
  lock.unlock();
  const auto issue = [milestone, timed](Queue& queue) {
    try {
      milestone->marker = queue.mark(timed);
    } catch (const std::exception&) {
      milestone->issued.fire();
      throw;
    }
    milestone->issued.fire();
    return true;
  };
  if (backlog_->idle()) {
    issue(*queue_);
  } else {
    post(issue);
  }
  lock.lock();
  const auto previous = std::exchange(latest_, milestone);
  submitted_at_latest_ = submitted;
  lock.unlock();
  return milestone;
}

void Stream::wait(const std::shared_ptr<Milestone>& milestone) {
  const auto issue = [milestone](Queue& queue) {
    if (milestone->marker) {
      queue.wait(milestone->marker);
    }
    return true;
  };
  if (backlog_->idle() && milestone->issued.fired()) {
    issue(*queue_);
  } else {
    post(issue, std::shared_ptr<Signal>(milestone, &milestone->issued));
  }
  ++submitted_;
  expect(milestone->hazards);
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
  drain(deadline);
  report_failures(submitted);
}

void Stream::drain(Deadline deadline) {
  const std::uint64_t submitted = submitted_;
  if (!deadline && backlog_->idle()) {
    queue_->synchronize();
  } else if (const auto work = unfinished_work()) {
    work->wait(deadline);
  }
  note_finished(submitted);
}

void Stream::note_finished(std::uint64_t submitted) {
  std::shared_ptr<Milestone> passed;  // Destroyed after the lock is released.
  const std::lock_guard lock(mutex_);
  finished_ = std::max(finished_.load(), submitted);
  if (submitted == submitted_) {
    hazards_ = 0;
    passed = std::move(latest_);
  }
}

void Stream::report_failures(std::uint64_t submitted) {
  std::unique_lock lock(mutex_);
  const auto failure = std::exchange(backlog_failure_, nullptr);
  // Another thread may have queued more since, and that work can still fail.
  const auto watched = submitted == submitted_ ? std::exchange(watched_, {}) : watched_;
  lock.unlock();

  std::shared_ptr<const Error> first;
  for (const FailureWord& word : watched) {
    if (word.take() && !first) {
      first = word.error;
    }
  }
  if (failure) {
    std::rethrow_exception(failure);
  }
  if (first) {
    throw Error(*first);
  }
}

}  // namespace acl_shim
