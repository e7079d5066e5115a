#include "acl_shim/runtime/streams/waits.h"

#include "acl_shim/runtime/memory/reclaim.h"

namespace acl_shim {

void drain(Sequencer& stream, Position position, Deadline deadline) {
  require_not_held(stream.id());
  const std::uint64_t drops = stream.backlog().drops();
  try {
    if (!deadline && stream.backlog().idle()) {
      stream.queue().synchronize();
    } else if (!stream.has_finished(position)) {
      stream.milestone_at(position)->wait(deadline);
    }
  } catch (const Error& error) {
    throw blame(error, stream.hazards());
  }
  stream.timeline()->note_finished(position);
  stream.checkpoints().forget_up_to(position);
  // Nobody wants the rest of a destroyed stream's work.
  if (drops != stream.backlog().drops() && !stream.is_closed) {
    fail(stream.backlog().latest_drop_code(), "stream ", stream.id(),
         " was aborted while this call waited for it");
  }
}

Failures synchronize(Sequencer& stream, Deadline deadline, bool is_for_device) {
  std::unique_lock lock(stream.mutex, std::defer_lock);
  for (Backoff backoff; deadline && !lock.try_lock(); backoff.pause()) {
    if (std::chrono::steady_clock::now() >= *deadline + std::chrono::milliseconds(10)) {
      fail(ACL_ERROR_RT_STREAM_SYNC_TIMEOUT, "the work did not finish within the timeout");
    }
  }
  if (!lock) {
    lock.lock();
  }
  const FailureLog::Wait wait{stream.submitted(), stream.task_count(), FailureLog::device_epoch(),
                              is_for_device};
  stream.change_submitter(0, wait.end + 1);
  lock.unlock();
  try {
    drain(stream, wait.end, deadline);
  } catch (const Error& error) {
    if (is_device_lost(error) && !stream.timeline()->has_announced_loss.exchange(true)) {
      announce(stream.failures().describe(error));
    }
    throw;
  }
  Failures found = stream.failures().take(wait, stream.task_count());
  if (found.empty()) {
    stream.failures().require_running();
  }
  return found;
}

std::optional<Failures> query(Sequencer& stream) {
  const Position end = stream.submitted();
  if (!stream.has_finished(end)) {
    return std::nullopt;
  }
  stream.failures().end_span();
  // Later work may share the fault word of the work that has ended.
  if (stream.submitted() != end) {
    return std::nullopt;
  }
  stream.failures().resolve(end);
  return stream.failures().between(stream.failures().start_of_coverage(stream.task_count()), end);
}

void settle(Sequencer& stream) noexcept {
  try {
    // Another thread may have counted work that it has yet to queue.
    std::unique_lock lock(stream.mutex);
    const Position end = stream.submitted();
    lock.unlock();
    drain(stream, end);
  } catch (const std::exception&) {
    // It was aborted, or this thread is its callback, or the device has failed.
    note_if_device_lost(current_error());
    if (stream.backlog().idle()) {
      settle(stream.queue());
    }
  }
}

Failures discard_failures(Sequencer& stream) {
  stream.has_settled(stream.submitted());
  stream.failures().resolve(stream.timeline()->finished);
  return stream.failures().discard();
}

void conclude_wait(std::int32_t stream_id, const Failures& failures) {
  release_after(stream_id);
  report(failures);
}

}  // namespace acl_shim
