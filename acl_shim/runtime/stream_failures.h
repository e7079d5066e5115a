#pragma once

#include <atomic>
#include <cstdint>
#include <mutex>
#include <optional>
#include <vector>

#include "acl_shim/runtime/exceptions.h"
#include "acl_shim/runtime/milestone.h"

namespace acl_shim {

// What went wrong in a stream after the call that queued it had returned.
class StreamFailures {
 public:
  StreamFailures(int device_id, std::int32_t stream_id)
      : device_id_(device_id), stream_id_(stream_id) {}

  // The stream's task number `task`, which this thread has queued, may set the word.
  void watch(const FailureWord& failure, std::uint64_t task);
  std::vector<FailureWord> watched() const;
  // Only the first one is kept.
  void keep(const Error& failure);

  // Fails with the first failure so far, and clears them all. `is_idle` says that the stream holds
  // no work which could still fail.
  void report(bool is_idle);
  // An Ascend reports a bad index to the device's next synchronise as well as to the stream's.
  std::optional<Error> take_device_report();
  // For what a wait found. The exception callback hears of a lost device once.
  void note_device_error(const Error& error);
  void forget();

  // A stream that stops on failure repeats it, and takes no work, until it is forgotten.
  void set_stops(bool stops);
  void require_running() const {
    if (is_stopped_) [[unlikely]] {
      repeat_failure();
    }
  }

 private:
  struct Watched {
    FailureWord failure;
    std::uint32_t task_id;
    std::uint32_t thread_id;
  };

  void repeat_failure() const;
  ExceptionInfo describe(const Error& error) const;

  const int device_id_;
  const std::int32_t stream_id_;
  std::atomic<bool> is_stopped_ = false;
  std::atomic<bool> announced_loss_ = false;

  mutable std::mutex mutex_;
  std::vector<Watched> watched_;
  std::optional<Error> kept_;
  std::optional<Error> device_report_;
  bool stops_ = false;
  std::optional<Error> stopped_by_;
};

}  // namespace acl_shim
