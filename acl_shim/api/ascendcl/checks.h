#pragma once

#include <chrono>
#include <cstdint>
#include <type_traits>

#include "acl_shim/base/backoff.h"
#include "acl_shim/base/error.h"

// The checks that many calls share.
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

// For an enum or a flag whose values run from 0 to `last`.
template <typename T>
void require_at_most(T value, std::uint64_t last, const char* name, const char* expected,
                     aclError code = ACL_ERROR_RT_PARAM_INVALID) {
  if (static_cast<std::make_unsigned_t<T>>(value) > last) {
    fail(code, name, " is ", static_cast<std::conditional_t<std::is_enum_v<T>, int, T>>(value),
         "; expected ", expected);
  }
}

inline void require_zero(std::uint32_t value, const char* name) {
  if (value != 0) {
    fail(ACL_ERROR_RT_PARAM_INVALID, name, " is ", value, "; it is reserved, and must be 0");
  }
}

inline void require_null(const void* value, const char* name) {
  if (value != nullptr) {
    fail(ACL_ERROR_RT_PARAM_INVALID, name, " is ", value, "; it is reserved, and must be null");
  }
}

}  // namespace acl_shim::api
