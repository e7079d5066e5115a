#pragma once

#include <cstdint>

#include "acl/acl_rt.h"

// The program's exception callback.
namespace acl_shim {

struct ExceptionInfo {
  static constexpr std::uint32_t kUnknown = UINT32_MAX;

  std::uint32_t device_id = kUnknown;
  std::uint32_t stream_id = kUnknown;
  std::uint32_t task_id = kUnknown;
  std::uint32_t thread_id = kUnknown;
  std::uint32_t error_code = 0;
};

// Null removes it.
void set_exception_callback(aclrtExceptionInfoCallback callback);

// Calls it, on this thread.
void announce(ExceptionInfo info);

// Fails unless the callback that is running on this thread was given `handle`.
const ExceptionInfo& find_exception(const aclrtExceptionInfo* handle);

}  // namespace acl_shim
