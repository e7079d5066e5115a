// The members of Stream that ask how far its work has got, or wait for it.
#include <algorithm>

#include "acl_shim/base/backoff.h"
#include "acl_shim/runtime/context/context.h"
#include "acl_shim/runtime/streams/callbacks.h"
#include "acl_shim/runtime/streams/stream.h"

namespace acl_shim {

bool Stream::has_finished(Position position) {
  if (timeline_->finished >= position) {
    return true;
  }
  try {
    checkpoints_.poll();
    if (timeline_->finished < position && !checkpoints_.first_from(position)) {
      // Its holder may be in a copy that waits for the device.
      const Lock lock(mutex_, std::try_to_lock);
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

bool Stream::has_settled(Position position) noexcept {
  try {
    return has_finished(position);
  } catch (const std::exception&) {
    const Error error = current_error();
    note_if_device_lost(error);
    // Host tasks and copies on the host go on after the device has gone.
    return is_device_lost(error) && backlog_.idle();
  }
}

std::shared_ptr<Milestone> Stream::milestone_at(Position position) {
  // A checkpoint that is forgotten meanwhile leaves only later ones, which may be behind a stall.
  const auto known = [&]() -> std::shared_ptr<Milestone> {
    auto found = checkpoints_.first_from(position);
    return timeline_->finished < position ? found : finished_milestone(position);
  };
  if (auto found = known()) {
    return found;
  }
  const Lock lock(mutex_);
  auto found = known();
  return found ? found : checkpoint();
}

std::shared_ptr<Milestone> Stream::finished_milestone(Position position) const {
  auto milestone = std::make_shared<Milestone>();
  milestone->timeline = timeline_;
  milestone->position = position;
  milestone->issued.fire();
  return milestone;
}

bool Stream::is_held_up() {
  return (backlog_.awaits_host_task() || backlog_.awaits_other_stream()) && queue_->idle();
}

void Stream::drain(Position position, Deadline deadline) {
  require_not_held(id_);
  const std::uint64_t drops = backlog_.drops();
  try {
    if (!deadline && backlog_.idle()) {
      queue_->synchronize();
    } else if (!has_finished(position)) {
      milestone_at(position)->wait(deadline);
    }
  } catch (const Error& error) {
    throw blame(error, hazards());
  }
  timeline_->note_finished(position);
  checkpoints_.forget_up_to(position);
  // Nobody wants the rest of a destroyed stream's work.
  if (drops != backlog_.drops() && !closed_) {
    fail(backlog_.latest_drop_code(), "stream ", id_, " was aborted while this call waited for it");
  }
}

Failures Stream::synchronize(Deadline deadline, bool is_for_device) {
  Lock lock(mutex_, std::defer_lock);
  for (Backoff backoff; deadline && !lock.try_lock(); backoff.pause()) {
    if (std::chrono::steady_clock::now() >= *deadline + std::chrono::milliseconds(10)) {
      fail(ACL_ERROR_RT_STREAM_SYNC_TIMEOUT, "the work did not finish within the timeout");
    }
  }
  if (!lock) {
    lock.lock();
  }
  const FailureLog::Wait wait{submitted(), task_count_, FailureLog::device_epoch(), is_for_device};
  if (submitter_ != 0) {
    failures().change_submitter(0, wait.end + 1);
    submitter_ = 0;
  }
  lock.unlock();
  try {
    drain(wait.end, deadline);
  } catch (const Error& error) {
    if (is_device_lost(error) && !has_announced_loss_.exchange(true)) {
      announce(failures().describe(error));
    }
    throw;
  }
  Failures found = failures().take(wait, task_count_);
  if (found.empty()) {
    failures().require_running();
  }
  return found;
}

std::optional<Failures> Stream::query() {
  const Position end = submitted();
  if (!has_finished(end)) {
    return std::nullopt;
  }
  failures().end_span();
  // Later work may share the fault word of the work that has ended.
  if (submitted() != end) {
    return std::nullopt;
  }
  failures().resolve(end);
  return failures().between(failures().start_of_coverage(task_count_), end);
}

void Stream::settle() noexcept {
  try {
    // Another thread may have counted work that it has yet to queue.
    Lock lock(mutex_);
    const Position end = submitted();
    lock.unlock();
    drain(end);
  } catch (const std::exception&) {
    // It was aborted, or this thread is its callback, or the device has failed.
    note_if_device_lost(current_error());
    if (backlog_.idle()) {
      acl_shim::settle(*queue_);
    }
  }
}

Failures Stream::discard_failures() {
  has_settled(submitted());
  failures().resolve(timeline_->finished);
  return failures().discard();
}

}  // namespace acl_shim
