#pragma once

#include <atomic>
#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "acl/acl_rt.h"
#include "acl_shim/base/error.h"

// What went wrong in work after the call that queued it had returned, and how a program is told.
namespace acl_shim {

struct ExceptionInfo {
  static constexpr std::uint32_t kUnknown = UINT32_MAX;

  std::uint32_t device_id = kUnknown;
  std::uint32_t stream_id = kUnknown;
  std::uint32_t task_id = kUnknown;
  std::uint32_t thread_id = kUnknown;
  std::uint32_t error_code = 0;
};

// The program's own. Null removes it.
void set_exception_callback(aclrtExceptionInfoCallback callback);

// Calls it, on this thread.
void announce(ExceptionInfo info);

// Fails unless the callback that is running on this thread was given `handle`.
const ExceptionInfo& find_exception(const aclrtExceptionInfo* handle);

struct Failure {
  Failure(const Error& cause, const ExceptionInfo& where) : error(cause), info(where) {}

  const Error error;
  const ExceptionInfo info;
  std::atomic<bool> is_reported = false;  // By any call.
};

using Failures = std::vector<std::shared_ptr<Failure>>;

inline void append_failures(Failures& all, const Failures& more) {
  all.insert(all.end(), more.begin(), more.end());
}

// What the two functions below throw. Unlike a GPU fault, it leaves the device usable.
class FailedWork : public Error {
 public:
  explicit FailedWork(const Error& error) : Error(error) {}
};

// For a wait. Fails with the first, if there is one. The exception callback hears of each once.
void report(const Failures& failures);
// For a call that discards them. If any has not been reported, says so on stderr, and fails.
void report_discarded(const Failures& failures);

// What a task's or a gate's value in a fault word means.
Error describe_fault_word(std::uint64_t value, std::optional<std::uint32_t> model_id);

// For an error from the device.
bool is_device_lost(const Error& error);
// For an error that the library met on its own account, and does not pass on. Gives whether
// it is such a loss.
bool note_if_device_lost(const Error& error);
// For each error that a call returns, other than FailedWork.
void note_returned(const Error& error);
// The loss that has been noted, if there is one.
Failures device_loss();

}  // namespace acl_shim
