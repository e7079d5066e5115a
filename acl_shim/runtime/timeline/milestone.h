#pragma once

#include <array>
#include <atomic>
#include <chrono>
#include <cstdint>
#include <memory>
#include <optional>

#include "acl_shim/base/backoff.h"
#include "acl_shim/base/error.h"
#include "acl_shim/base/signal.h"
#include "acl_shim/device/device.h"
#include "acl_shim/runtime/timeline/failure_log.h"

namespace acl_shim {

// What queued work may do that later calls must allow for.
using Hazards = unsigned;
inline constexpr Hazards kWritesPageable = 1;
inline constexpr Hazards kRunsModel = 2;
// An Ascend C kernel may spin until the program writes a word.
inline constexpr Hazards kMaySpin = 4;

// Where in a stream each hazard last occurs. One thread at a time may add to it.
class HazardLog {
 public:
  void add(Hazards hazards, Position position);
  Hazards after(Position finished) const;

 private:
  static constexpr int kHazardCount = 3;
  std::array<std::atomic<Position>, kHazardCount> latest_{};
};

// What to report for an error that such work met. A fault inside a model has a code of its own.
Error blame(const Error& error, Hazards hazards);

// The id of the stream that waits for the callback which this thread is running.
std::optional<std::int32_t>& stream_held_by_this_thread();
// For a call that is about to wait for that stream.
void require_not_held(std::int32_t stream_id);

// What is known of a stream's work. Events keep it after the stream has gone.
struct Timeline {
  Timeline(int device_id, std::int32_t id) : stream_id(id), failures(device_id, id) {}

  void note_finished(Position position);

  const std::int32_t stream_id;
  std::atomic<Position> finished = 0;
  FailureLog failures;
  std::atomic<bool> has_announced_loss = false;
};

// A point in a stream. It exists before the device knows of it, because the stream may be holding
// work back behind a host task, a loop, or a model that the scheduler runs.
struct Milestone {
  // Fires when the point has been handed to the device. `marker` is null if that failed.
  Signal issued;
  std::shared_ptr<Marker> marker;
  std::optional<Error> loss;               // If it failed because the device was lost.
  std::shared_ptr<Failure> dropped_work;   // If an abort dropped some of the work before it.
  std::optional<std::uint64_t> timestamp;  // Kept by timestamp_of().

  std::shared_ptr<Timeline> timeline;
  Position position = 0;
  Position covers_from = 0;  // If an event stands for it.
  Hazards hazards = 0;       // Of the work before it.

  std::int32_t stream_id() const { return timeline->stream_id; }
  // These two are for a wait of this thread, and the second for a point that has been reached.
  Coverage coverage() const;
  Failures failures() const;

  // These two fail if the device has faulted.
  bool reached();
  void wait(Deadline deadline = {});

  // Whether the work before this point can no longer touch memory: it ended, or the device did.
  bool settled() noexcept;
  void settle() noexcept;
  // The same wait for work that needs nothing from the program. Other work may be waiting for the
  // caller, so it gets only that long. Gives whether the point was reached.
  bool settle_within(std::chrono::milliseconds patience) noexcept;
};

}  // namespace acl_shim
