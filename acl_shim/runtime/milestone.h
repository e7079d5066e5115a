#pragma once

#include <atomic>
#include <chrono>
#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "acl_shim/base/error.h"
#include "acl_shim/base/signal.h"
#include "acl_shim/device/device.h"

namespace acl_shim {

// When a wait gives up; never, if empty.
using Deadline = std::optional<std::chrono::steady_clock::time_point>;

// A pinned word that work on the device sets when it fails, and what the next synchronise says.
struct FailureWord {
  std::shared_ptr<std::uint64_t> word;
  // For the value 1. An Ascend C kernel sets others, which give their own text to this code.
  std::shared_ptr<const Error> error;

  std::optional<Error> peek() const { return error_for(std::atomic_ref(*word).load()); }
  std::optional<Error> take() const { return error_for(std::atomic_ref(*word).exchange(0)); }
  std::optional<Error> error_for(std::uint64_t value) const;
};

// What queued work may do that later calls must allow for.
using Hazards = unsigned;
inline constexpr Hazards kWritesPageable = 1;
inline constexpr Hazards kLoops = 2;   // So it may not end until the host tells it to.
inline constexpr Hazards kStalls = 4;  // It waits for a value, or for a thread of the program.
inline constexpr Hazards kRunsModel = 8;

// What to report for an error that such work met. A fault inside a model has a code of its own.
Error blame(const Error& error, Hazards hazards);
// For an error from the device, blamed or not.
bool is_device_lost(const Error& error);

// A point in a stream. It exists before the device knows of it, because the stream may be holding
// work back behind a model that the scheduler runs.
struct Milestone {
  // Fires when the point has been handed to the device. `marker` is null if that failed.
  Signal issued;
  std::shared_ptr<Marker> marker;
  std::optional<Error> loss;  // If it failed because the device was lost.
  std::int32_t stream_id = -1;
  std::optional<std::uint64_t> timestamp;  // Kept by timestamp_of().

  // What the work before this point may have done.
  std::vector<FailureWord> failures;
  Hazards hazards = 0;

  // These two fail if the device has faulted.
  bool reached();
  void wait(Deadline deadline = {});

  // Whether the work before this point can no longer touch memory: it ended, or the device did.
  bool settled() noexcept;
  void settle() noexcept;
};

}  // namespace acl_shim
