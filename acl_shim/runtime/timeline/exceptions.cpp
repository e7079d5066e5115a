#include "acl_shim/runtime/timeline/exceptions.h"

#include <atomic>
#include <memory>

#include "acl_shim/base/error.h"

namespace acl_shim {
namespace {

constinit std::atomic<aclrtExceptionInfoCallback> exception_callback = nullptr;
constinit thread_local const ExceptionInfo* being_announced = nullptr;

}  // namespace

void set_exception_callback(aclrtExceptionInfoCallback callback) { exception_callback = callback; }

void announce(ExceptionInfo info) {
  const aclrtExceptionInfoCallback callback = exception_callback;
  // A callback that synchronises must not start itself again.
  if (callback == nullptr || being_announced != nullptr) {
    return;
  }
  const auto end_announcement = [](const ExceptionInfo*) { being_announced = nullptr; };
  const std::unique_ptr<const ExceptionInfo, decltype(end_announcement)> scope(&info);
  being_announced = &info;
  callback(reinterpret_cast<aclrtExceptionInfo*>(&info));
}

const ExceptionInfo& find_exception(const aclrtExceptionInfo* handle) {
  if (static_cast<const void*>(not_null(handle, "info")) != being_announced) {
    fail(ACL_ERROR_RT_INVALID_HANDLE, "info (", static_cast<const void*>(handle),
         ") is not what a running exception callback of this thread was given");
  }
  return *being_announced;
}

}  // namespace acl_shim
