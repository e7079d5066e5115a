#include "acl_shim/runtime/timeline/milestone.h"

namespace acl_shim {

void HazardLog::add(Hazards hazards, Position position) {
  for (int index = 0; index < kHazardCount; ++index) {
    if ((hazards >> index & 1) != 0) {
      latest_[index].store(position, std::memory_order_release);
    }
  }
}

Hazards HazardLog::after(Position finished) const {
  Hazards hazards = 0;
  for (int index = 0; index < kHazardCount; ++index) {
    hazards |= latest_[index] > finished ? 1U << index : 0;
  }
  return hazards;
}

Error blame(const Error& error, Hazards hazards) {
  const bool in_model = is_device_lost(error) && (hazards & kRunsModel) != 0;
  return {in_model ? ACL_ERROR_RT_MODEL_EXECUTE : error.code(), error.what()};
}

std::optional<std::int32_t>& stream_held_by_this_thread() {
  static constinit thread_local std::optional<std::int32_t> held;
  return held;
}

void require_not_held(std::int32_t stream_id) {
  if (stream_held_by_this_thread() == stream_id) {
    fail(ACL_ERROR_RT_PARAM_INVALID, "this call would wait for stream ", stream_id,
         ", which is waiting for the callback that makes the call");
  }
}

void Timeline::note_finished(Position position) {
  Position known = finished;
  while (known < position && !finished.compare_exchange_weak(known, position)) {
  }
}

Coverage Milestone::coverage() const {
  return {
      {timeline, &timeline->failures}, timeline->failures.extend_to_owed(covers_from), position};
}

Failures Milestone::failures() const {
  Failures found = coverage().failures();
  if (dropped_work) {
    found.push_back(dropped_work);
  }
  return found;
}

bool Milestone::reached() {
  if (!issued.fired()) {
    return false;
  }
  if (loss) {
    throw Error(*loss);
  }
  try {
    if (marker && !marker->reached()) {
      return false;
    }
  } catch (const Error& error) {
    throw blame(error, hazards);
  }
  timeline->note_finished(position);
  return true;
}

void Milestone::wait(Deadline deadline) {
  if (!issued.fired()) {
    require_not_held(stream_id());
  }
  if (!deadline) {
    issued.wait();
    if (!marker) {
      reached();
      return;
    }
    try {
      marker->wait();
    } catch (const Error& error) {
      throw blame(error, hazards);
    }
    timeline->note_finished(position);
    return;
  }
  // CUDA has no wait with a time limit.
  for (Backoff backoff; !reached(); backoff.pause()) {
    if (std::chrono::steady_clock::now() >= *deadline) {
      fail(ACL_ERROR_RT_STREAM_SYNC_TIMEOUT, "the work did not finish within the timeout");
    }
  }
}

void Milestone::settle() noexcept {
  try {
    wait();
  } catch (const std::exception&) {
    note_if_device_lost(current_error());
  }
}

bool Milestone::settled() noexcept {
  try {
    return reached();
  } catch (const std::exception&) {
    return note_if_device_lost(current_error());
  }
}

bool Milestone::settle_within(std::chrono::milliseconds patience) noexcept {
  const auto deadline = std::chrono::steady_clock::now() + patience;
  for (Backoff backoff; !settled(); backoff.pause()) {
    if (issued.fired() && (hazards & kMaySpin) == 0) {
      settle();
      return settled();
    }
    if (std::chrono::steady_clock::now() >= deadline) {
      return false;
    }
  }
  return true;
}

}  // namespace acl_shim
