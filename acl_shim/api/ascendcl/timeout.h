#pragma once

#include <chrono>
#include <cstdint>

#include "acl_shim/runtime/timeline/milestone.h"

namespace acl_shim::api {

inline constexpr std::int32_t kWaitForever = -1;

inline Deadline deadline_after(std::int32_t milliseconds) {
  if (milliseconds == kWaitForever) {
    return {};
  }
  if (milliseconds < 0) {
    fail(ACL_ERROR_RT_PARAM_INVALID, "timeout is ", milliseconds,
         "; expected milliseconds, or -1 to wait for ever");
  }
  return std::chrono::steady_clock::now() + std::chrono::milliseconds(milliseconds);
}

}  // namespace acl_shim::api
