#include "acl_shim/runtime/streams/stream.h"

#include <algorithm>
#include <utility>

#include "acl_shim/base/scope_exit.h"
#include "acl_shim/device/host_access.h"
#include "acl_shim/runtime/context/context.h"
#include "acl_shim/runtime/streams/callbacks.h"
#include "acl_shim/runtime/streams/spill_file.h"
#include "acl_shim/runtime/streams/stream_set.h"
#include "core/tasks/faults.h"

namespace acl_shim {
namespace {

constexpr std::uint64_t kTaskLoad = 4096;
constexpr std::uint64_t kLoadBetweenChecks = 1024 * kTaskLoad;
// How far a producer may be ahead: 128 MiB of uploads, or 32,768 tasks.
constexpr std::uint64_t kLoadWindow = 32 * kLoadBetweenChecks;
constexpr std::size_t kMaxHeldTasks = std::size_t{1} << 20;
// For work that may be waiting for the producer itself.
constexpr std::chrono::milliseconds kProducersPatience(500);

std::atomic<std::int32_t> next_stream_id = 0;

// Only one thread at a time writes these counts, which spares it a locked instruction.
std::uint64_t add_to(std::atomic<std::uint64_t>& count, std::uint64_t amount) {
  const std::uint64_t sum = count.load(std::memory_order_relaxed) + amount;
  count.store(sum, std::memory_order_release);
  return sum;
}

}  // namespace

void StreamJob::await(RunningLoop& loop) const {
  const Backlog::LoopWatch watch(stream.backlog(), loop);
  loop.wait();
}

Stream::Stream(std::shared_ptr<Context> context, std::uint32_t priority, std::uint32_t flags)
    : context_(std::move(context)),
      id_(next_stream_id++),
      flags_(flags),
      timeline_(std::make_shared<Timeline>(context_->device_id, id_)),
      queue_(context_->device.create_queue(
          priority,
          [timeline = timeline_](Position position, const Error& error) {
            timeline->failures.add(position, error);
          })),
      load_of_next_check_(kLoadBetweenChecks),
      tolerated_load_(kLoadWindow) {}

std::shared_ptr<Subscription> Stream::subscription() {
  const std::lock_guard lock(subscription_mutex_);
  if (!subscription_) {
    subscription_ = std::make_shared<Subscription>();
  }
  return subscription_;
}

// The subscription lasts as long as the callbacks that are queued or recorded with it.
void Stream::close() {
  closed_ = true;
  std::unique_lock lock(subscription_mutex_);
  const auto subscription = std::move(subscription_);
  lock.unlock();
}

Stream::Lock Stream::begin_submission() {
  if (load_.load(std::memory_order_relaxed) >= load_of_next_check_.load(std::memory_order_relaxed))
      [[unlikely]] {
    hold_back_producer();
  }
  return Lock(mutex_);
}

void Stream::hold_back_producer() {
  {
    const Lock lock(mutex_);
    checkpoint();
    load_of_next_check_ = load_ + kLoadBetweenChecks;
  }
  checkpoints_.poll();
  // Once a stall is over, the producer gives back the lead that it was granted, a little each time.
  if (const std::uint64_t finished = checkpoints_.finished_load();
      finished_load_at_last_check_.exchange(finished) != finished) {
    const std::uint64_t lead = std::min(load_behind(), tolerated_load_ + kLoadBetweenChecks);
    tolerated_load_ = std::max(lead, kLoadWindow + 2 * kLoadBetweenChecks) - 2 * kLoadBetweenChecks;
  }
  for (; load_behind() > tolerated_load_; checkpoints_.poll()) {
    const auto oldest = checkpoints_.first_from(0);
    const std::size_t held = held_tasks();
    if (!oldest || (!oldest->settle_within(kProducersPatience) && held_tasks() >= held)) {
      tolerated_load_ = load_behind() + kLoadWindow;
    }
  }
  failures().resolve(timeline_->finished);
  if (held_tasks() >= kMaxHeldTasks) {
    load_of_next_check_ = 0;
    fail(ACL_ERROR_RT_OVER_LIMIT, "stream is holding back ", kMaxHeldTasks,
         " tasks, which is the limit; end what it is waiting for, and synchronise it");
  }
}

Position Stream::count_position(std::uint64_t load) {
  add_to(load_, load);
  const Position position = add_to(submitted_, 1);
  if (closed_) [[unlikely]] {
    keep_track_of(shared_from_this());
  }
  return position;
}

Position Stream::count_task(std::uint64_t load) {
  const Position position = count_position(load);
  add_to(task_count_, 1);
  if (const ThreadSerial thread = this_thread_serial(); thread != submitter_) [[unlikely]] {
    failures().change_submitter(thread, position);
    submitter_ = thread;
  }
  return position;
}

void Stream::submit(std::span<const Task> tasks, std::span<const MemoryAccess> memory) {
  failures().require_running();
  if (std::any_of(tasks.begin(), tasks.end(), writes_pageable)) {
    require_not_held(id_);
  }
  Lock lock = begin_submission();
  // Also if a later task fails, as the earlier ones still run.
  const ScopeExit note_uses([&] {
    if (!lock) {
      lock.lock();
    }
    uses_.note(memory, *this, submitted());
  });
  const auto drain_unlocked = [&] {
    const Position end = submitted();
    lock.unlock();
    drain(end);
    lock.lock();
  };
  for (const Task& task : tasks) {
    // The source is read during this call, so a model that will write it has to finish first.
    if (reads_pageable(task) && (hazards() & kWritesPageable) != 0) {
      drain_unlocked();
    }
    submit_task(task);
    if (writes_pageable(task)) {
      drain_unlocked();
    }
  }
}

void Stream::submit_task(const Task& task) {
  const auto* copy = reads_pageable(task) ? &std::get<CopyTask>(task) : nullptr;
  const bool spills = copy != nullptr && load_behind() > kLoadWindow + kLoadBetweenChecks;
  const Position position = count_task(kTaskLoad + (copy != nullptr ? copy->rows * copy->size : 0));
  const auto hand_over = [&](const Task& ready) {
    if (backlog_.idle()) [[likely]] {
      queue_->label = position;
      queue_->submit(ready);
    } else {
      post_task(ready, position);
    }
  };
  if (spills) {
    auto file = spill_file_.lock();
    spill_file_ = file = file ? file : std::make_shared<SpillFile>();
    backlog_.post(guarded(position, [this, file, upload = *copy, offset = file->write(*copy)] {
      file->upload(upload, offset, *queue_);
      return Progress::kFinished;
    }));
  } else if (may_fault(task)) {
    if (std::holds_alternative<CustomTask>(task)) {
      expect(kMaySpin, position);
      note_unknown_uses(UnknownUser::kKernel, *this, position);
    }
    hand_over(reporting_to(failures().watch_task(position, task_count_ - 1), task));
  } else {
    hand_over(task);
  }
}

void Stream::post_task(const Task& task, Position position) {
  backlog_.post(guarded(position, [this, detached = DetachedTask(task)] {
    queue_->submit(detached.get());
    return Progress::kFinished;
  }));
}

Backlog::Step Stream::guarded(Position position, std::function<Progress()> step) {
  return [self = shared_from_this(), position, step = std::move(step)] {
    try {
      self->queue_->label = position;
      return step();
    } catch (const std::exception&) {
      self->failures().add(position, blame(current_error(), self->hazards()));
      return Progress::kFinished;
    }
  };
}

void Stream::run(StreamJob::Step step, const JobTraits& traits) {
  failures().require_running();
  const Lock lock = begin_submission();
  if (traits.may_block) {
    checkpoint();
  }
  const Position position = count_task(kTaskLoad * traits.task_count);
  expect(traits.hazards, position);
  uses_.note(traits.memory, *this, position);
  if ((traits.hazards & kMaySpin) != 0) {
    note_unknown_uses(UnknownUser::kKernel, *this, position);
  }
  if (traits.calls_back) {
    note_unknown_uses(UnknownUser::kCallback, *this, position);
  }
  const StreamJob job{*this, *queue_, position,
                      traits.failing_model ? failures().watch_execution(position, task_count_ - 1,
                                                                        *traits.failing_model)
                                           : nullptr};
  if (traits.starts_at_once && backlog_.idle()) {
    queue_->label = position;
    if (step(job) == Progress::kFinished) {
      return;
    }
  }
  backlog_.post(guarded(position, [job, step = std::move(step)] { return step(job); }));
}

void Stream::submit_failure(const Error& error) {
  const Lock lock(mutex_);
  failures().add(count_task(kTaskLoad), error);
}

void Stream::expect(Hazards hazards, Position position) {
  for (int index = 0; index < kHazardCount; ++index) {
    if ((hazards >> index & 1) != 0) {
      latest_with_hazard_[index].store(position, std::memory_order_release);
    }
  }
}

Hazards Stream::hazards() const {
  const Position finished = timeline_->finished;
  Hazards hazards = 0;
  for (int index = 0; index < kHazardCount; ++index) {
    hazards |= latest_with_hazard_[index] > finished ? 1U << index : 0;
  }
  return hazards;
}

std::shared_ptr<Milestone> Stream::record(bool timed) {
  const Lock lock = begin_submission();
  failures().end_span();
  count_position(kTaskLoad);
  auto milestone = mark(timed);
  milestone->covers_from = failures().start_of_coverage(task_count_);
  return milestone;
}

std::shared_ptr<Milestone> Stream::mark_end() {
  const Lock lock(mutex_);
  return mark(false);
}

std::shared_ptr<Milestone> Stream::mark(bool timed) {
  auto milestone = std::make_shared<Milestone>();
  milestone->timeline = timeline_;
  milestone->position = submitted();
  milestone->hazards = hazards();
  if (backlog_.idle()) {
    milestone->marker = queue_->mark(timed);
    milestone->issued.fire();
  } else {
    backlog_.post_lasting([self = shared_from_this(), milestone, timed, drops = backlog_.drops()] {
      if (self->backlog_.has_lost_work(drops)) {
        milestone->dropped_work = self->failure_of_dropped_work();
      }
      self->place_or_wait(*milestone, timed);
      milestone->issued.fire();
      return Progress::kFinished;
    });
  }
  return milestone;
}

std::shared_ptr<Failure> Stream::failure_of_dropped_work() {
  const Error error(backlog_.latest_drop_code(),
                    concat("the work before the event was dropped, as stream ", id_,
                           " was aborted or destroyed by force"));
  auto failure = std::make_shared<Failure>(error, failures().describe(error));
  failure->is_reported = true;  // The program asked for it.
  return failure;
}

// A milestone with no marker counts as reached, so the work before it must have ended.
void Stream::place_or_wait(Milestone& milestone, bool timed) noexcept {
  try {
    milestone.marker = queue_->mark(timed);
  } catch (const std::exception&) {
    const Error error = blame(current_error(), milestone.hazards);
    if (is_device_lost(error)) {
      milestone.loss = error;
    }
    acl_shim::settle(*queue_);
  }
}

// Marks the end of the work so far, unless that has been done, or the work is known to have ended.
std::shared_ptr<Milestone> Stream::checkpoint() {
  const Position end = submitted();
  auto milestone = checkpoints_.first_from(end);
  if (milestone) {
    return milestone;
  }
  milestone = timeline_->finished >= end ? finished_milestone(end) : mark(false);
  checkpoints_.add(milestone, load_);
  checkpoints_.forget_up_to(timeline_->finished);
  return milestone;
}

void Stream::wait(const std::shared_ptr<Milestone>& milestone, bool inherits) {
  const Lock lock = begin_submission();
  const bool is_issued = milestone->issued.fired();
  if (!is_issued) {
    checkpoint();
  }
  const Position position = count_task(kTaskLoad);
  expect(milestone->hazards, position);
  // A wait that an abort has dropped inherits nothing.
  const auto step = [this, milestone, position, inherits, coverage = milestone->coverage()] {
    if (milestone->marker) {
      queue_->wait(milestone->marker);
    }
    if (inherits) {
      failures().inherit(position, coverage);
    }
    if (inherits && milestone->dropped_work) {
      failures().add(position, {milestone->dropped_work});
    }
    return Progress::kFinished;
  };
  if (is_issued && backlog_.idle()) {
    step();
  } else {
    backlog_.post_after(milestone->issued, guarded(position, step));
  }
}

}  // namespace acl_shim
