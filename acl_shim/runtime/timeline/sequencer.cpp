#include "acl_shim/runtime/timeline/sequencer.h"

#include <utility>

namespace acl_shim {
namespace {

std::atomic<std::int32_t> next_stream_id = 0;

// Only one thread at a time writes these counts, which spares it a locked instruction.
std::uint64_t add_to(std::atomic<std::uint64_t>& count, std::uint64_t amount) {
  const std::uint64_t sum = count.load(std::memory_order_relaxed) + amount;
  count.store(sum, std::memory_order_release);
  return sum;
}

}  // namespace

Sequencer::Sequencer(std::shared_ptr<Context> context, std::uint32_t priority)
    : context_(std::move(context)),
      timeline_(std::make_shared<Timeline>(context_->device_id, next_stream_id++)),
      queue_(context_->device.create_queue(
          priority, [timeline = timeline_](Position position, const Error& error) {
            timeline->failures.add(position, error);
          })) {}

Position Sequencer::advance(std::uint64_t load) {
  add_to(load_, load);
  return add_to(submitted_, 1);
}

Position Sequencer::number_task(std::uint64_t load) {
  const Position position = advance(load);
  add_to(task_count_, 1);
  change_submitter(this_thread_serial(), position);
  return position;
}

void Sequencer::change_submitter(ThreadSerial thread, Position position) {
  if (thread != submitter_) [[unlikely]] {
    failures().change_submitter(thread, position);
    submitter_ = thread;
  }
}

void Sequencer::post(Position position, Backlog::Step step, Signal* prerequisite) {
  auto guarded = [self = shared_from_this(), position, step = std::move(step)] {
    try {
      self->queue_->label = position;
      return step();
    } catch (const std::exception&) {
      self->failures().add(position, blame(current_error(), self->hazards()));
      return Progress::kFinished;
    }
  };
  if (prerequisite != nullptr) {
    backlog_.post_after(*prerequisite, std::move(guarded));
  } else {
    backlog_.post(std::move(guarded));
  }
}

std::shared_ptr<Milestone> Sequencer::mark(bool timed) {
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

std::shared_ptr<Failure> Sequencer::failure_of_dropped_work() {
  const Error error(backlog_.latest_drop_code(),
                    concat("the work before the event was dropped, as stream ", id(),
                           " was aborted or destroyed by force"));
  auto failure = std::make_shared<Failure>(error, failures().describe(error));
  failure->is_reported = true;  // The program asked for it.
  return failure;
}

// A milestone with no marker counts as reached, so the work before it must have ended.
void Sequencer::place_or_wait(Milestone& milestone, bool timed) noexcept {
  try {
    milestone.marker = queue_->mark(timed);
  } catch (const std::exception&) {
    const Error error = blame(current_error(), milestone.hazards);
    if (is_device_lost(error)) {
      milestone.loss = error;
    }
    settle(*queue_);
  }
}

std::shared_ptr<Milestone> Sequencer::checkpoint() {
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

bool Sequencer::has_finished(Position position) {
  if (timeline_->finished >= position) {
    return true;
  }
  try {
    checkpoints_.poll();
    if (timeline_->finished < position && !checkpoints_.first_from(position)) {
      // Its holder may be in a copy that waits for the device.
      const std::unique_lock lock(mutex, std::try_to_lock);
      // A point that is marked now would not be reached at once, even in an idle stream.
      if (lock && backlog_.idle() && queue_->idle()) {
        timeline_->note_finished(submitted());
      } else if (lock) {
        checkpoint();
      }
    }
  } catch (const Error& error) {
    throw blame(error, hazards());
  }
  return timeline_->finished >= position;
}

bool Sequencer::has_settled(Position position) noexcept {
  try {
    return has_finished(position);
  } catch (const std::exception&) {
    // Host tasks and copies on the host go on after the device has gone.
    return note_if_device_lost(current_error()) && backlog_.idle();
  }
}

std::shared_ptr<Milestone> Sequencer::milestone_at(Position position) {
  // A checkpoint that is forgotten meanwhile leaves only later ones, which may be behind a stall.
  const auto known = [&]() -> std::shared_ptr<Milestone> {
    auto found = checkpoints_.first_from(position);
    return timeline_->finished < position ? found : finished_milestone(position);
  };
  if (auto found = known()) {
    return found;
  }
  const std::unique_lock lock(mutex);
  auto found = known();
  return found ? found : checkpoint();
}

std::shared_ptr<Milestone> Sequencer::finished_milestone(Position position) const {
  auto milestone = std::make_shared<Milestone>();
  milestone->timeline = timeline_;
  milestone->position = position;
  milestone->issued.fire();
  return milestone;
}

bool Sequencer::is_held_up() {
  return (backlog_.awaits_host_task() || backlog_.awaits_other_stream()) && queue_->idle();
}

}  // namespace acl_shim
