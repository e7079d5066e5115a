#include "acl_shim/runtime/streams/stream.h"

#include <algorithm>
#include <utility>

#include "acl_shim/base/scope_exit.h"
#include "acl_shim/device/host_access.h"
#include "acl_shim/runtime/streams/stream_set.h"
#include "acl_shim/runtime/streams/waits.h"
#include "core/tasks/faults.h"

namespace acl_shim {

Stream::Stream(std::shared_ptr<Context> context, std::uint32_t priority, std::uint32_t flags)
    : sequencer_(std::make_shared<Sequencer>(std::move(context), priority)), flags_(flags) {
  keep_track_of(sequencer_);
}

std::shared_ptr<Subscription> Stream::subscription() {
  const std::lock_guard lock(subscription_mutex_);
  if (!subscription_) {
    subscription_ = std::make_shared<Subscription>();
  }
  return subscription_;
}

// The subscription lasts as long as the callbacks that are queued or captured with it.
Failures Stream::close() {
  std::unique_lock lock(subscription_mutex_);
  auto subscription = std::move(subscription_);
  lock.unlock();
  subscription.reset();
  return close_stream(*sequencer_);
}

std::unique_lock<std::mutex> Stream::begin_submission() {
  throttle_.pace(*sequencer_);
  return std::unique_lock(sequencer_->mutex);
}

// For each new position. The set of streams may have forgotten a closed one.
Position Stream::tracked(Position position) {
  if (sequencer_->is_closed) [[unlikely]] {
    keep_track_of(sequencer_);
  }
  return position;
}

void Stream::submit(std::span<const Task> tasks, std::span<const MemoryAccess> memory) {
  failures().require_running();
  if (std::any_of(tasks.begin(), tasks.end(), writes_pageable)) {
    require_not_held(id());
  }
  auto lock = begin_submission();
  // Also if a later task fails, as the earlier ones still run.
  const ScopeExit note_uses([&] {
    if (!lock) {
      lock.lock();
    }
    uses_.note(memory, *sequencer_, sequencer_->submitted());
  });
  const auto drain_unlocked = [&] {
    const Position end = sequencer_->submitted();
    lock.unlock();
    drain(*sequencer_, end);
    lock.lock();
  };
  for (const Task& task : tasks) {
    // The source is read during this call, so a model that will write it has to finish first.
    if (reads_pageable(task) && (sequencer_->hazards() & kWritesPageable) != 0) {
      drain_unlocked();
    }
    submit_task(task);
    if (writes_pageable(task)) {
      drain_unlocked();
    }
  }
}

void Stream::submit_task(const Task& task) {
  Sequencer& sequencer = *sequencer_;
  Queue& queue = sequencer.queue();
  const auto* copy = reads_pageable(task) ? &std::get<CopyTask>(task) : nullptr;
  const bool spills = copy != nullptr && Throttle::is_overrun(sequencer);
  const Position position =
      tracked(sequencer.number_task(kTaskLoad + (copy != nullptr ? copy->rows * copy->size : 0)));
  // A load waits for Ascend C kernels, but not for long, as they may be waiting for the task. Those
  // of its own stream cannot be, so the task is held back until they have ended.
  const bool follows_kernel = (sequencer.hazards() & kMaySpin) != 0;
  const auto is_early = [&queue, follows_kernel](const Task& next) {
    return follows_kernel && queue.needs_load(next) && !queue.idle();
  };
  const auto hand_over = [&](const Task& ready) {
    if (sequencer.backlog().idle() && !is_early(ready)) [[likely]] {
      queue.label = position;
      queue.submit(ready);
      return;
    }
    sequencer.post(position, [&queue, is_early, detached = DetachedTask(ready)] {
      if (is_early(detached.get())) {
        return Progress::kAwaitsDevice;
      }
      queue.submit(detached.get());
      return Progress::kFinished;
    });
  };
  if (spills) {
    auto file = spill_file_.lock();
    spill_file_ = file = file ? file : std::make_shared<SpillFile>();
    sequencer.post(position, [&queue, file, upload = *copy, offset = file->write(*copy)] {
      file->upload(upload, offset, queue);
      return Progress::kFinished;
    });
  } else if (may_fault(task)) {
    if (std::holds_alternative<CustomTask>(task)) {
      sequencer.expect(kMaySpin, position);
      note_unknown_uses(UnknownUser::kKernel, sequencer, position);
    }
    hand_over(reporting_to(failures().watch(position, sequencer.task_count() - 1), task));
  } else {
    hand_over(task);
  }
}

void Stream::run(StreamJob::Step step, const JobTraits& traits) {
  failures().require_running();
  const auto lock = begin_submission();
  Sequencer& sequencer = *sequencer_;
  if (traits.may_block) {
    sequencer.checkpoint();
  }
  const Position position = tracked(sequencer.number_task(kTaskLoad * traits.task_count));
  sequencer.expect(traits.hazards, position);
  uses_.note(traits.memory, sequencer, position);
  if ((traits.hazards & kMaySpin) != 0) {
    note_unknown_uses(UnknownUser::kKernel, sequencer, position);
  }
  if (traits.calls_back) {
    note_unknown_uses(UnknownUser::kCallback, sequencer, position);
  }
  StreamJob job{sequencer, sequencer.queue(), position, nullptr};
  if (traits.failing_model) {
    job.fault = failures().watch(position, sequencer.task_count() - 1, traits.failing_model);
  }
  if (traits.starts_at_once && sequencer.backlog().idle()) {
    job.queue.label = position;
    if (step(job) == Progress::kFinished) {
      return;
    }
  }
  sequencer.post(position, [job, step = std::move(step)] { return step(job); });
}

std::shared_ptr<Milestone> Stream::record(bool timed) {
  const auto lock = begin_submission();
  failures().end_span();
  tracked(sequencer_->number_record());
  auto milestone = sequencer_->mark(timed);
  milestone->covers_from = failures().start_of_coverage(sequencer_->task_count());
  return milestone;
}

void Stream::wait(const std::shared_ptr<Milestone>& milestone, bool inherits) {
  const auto lock = begin_submission();
  Sequencer& sequencer = *sequencer_;
  const bool is_issued = milestone->issued.fired();
  if (!is_issued) {
    sequencer.checkpoint();
  }
  const Position position = tracked(sequencer.number_task());
  sequencer.expect(milestone->hazards, position);
  // A wait that an abort has dropped inherits nothing.
  const auto step = [&sequencer, milestone, position, inherits, coverage = milestone->coverage()] {
    if (milestone->marker) {
      sequencer.queue().wait(milestone->marker);
    }
    if (inherits) {
      sequencer.failures().inherit(position, coverage);
    }
    if (inherits && milestone->dropped_work) {
      sequencer.failures().add(position, {milestone->dropped_work});
    }
    return Progress::kFinished;
  };
  if (is_issued && sequencer.backlog().idle()) {
    step();
  } else {
    sequencer.post(position, step, &milestone->issued);
  }
}

void Stream::submit_failure(const Error& error) {
  const std::lock_guard lock(sequencer_->mutex);
  failures().add(tracked(sequencer_->number_task()), error);
}

std::shared_ptr<Milestone> Stream::mark_end() {
  const std::lock_guard lock(sequencer_->mutex);
  return sequencer_->mark(false);
}

std::shared_ptr<Stream> find_stream(aclrtStream handle, const char* name) {
  if (handle != nullptr) {
    return stream_handles.get(handle, name);
  }
  auto stream = default_streams.find(current_context()->default_stream);
  if (!stream) {
    refuse_without_context();
  }
  return stream;
}

std::shared_ptr<Stream> current_stream(aclrtStream handle, const char* name) {
  auto stream = find_stream(handle, name);
  require_current(stream->context(), ACL_ERROR_RT_STREAM_CONTEXT, name);
  return stream;
}

}  // namespace acl_shim
