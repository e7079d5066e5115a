#pragma once

#include <atomic>
#include <exception>

#include "acl_shim/base/error.h"

namespace acl_shim {

// Call inside a catch block. Keeps the exception's text for this thread, and gives its code.
aclError record_failure(const char* function);

// Empty if this thread has had no failure.
const char* latest_failure();

// Thrown to return a code without it counting as a failure of the call.
struct PlainCode : std::exception {
  explicit PlainCode(aclError value) : code(value) {}

  aclError code;
};

// The code of this thread's latest failure since it was last cleared.
aclError& last_error();

// `reported` makes the line on stderr appear once per function.
[[noreturn]] void refuse_unsupported(const char* function, std::atomic<bool>& reported);

// For the getters whose 0, which a failure would give, is a valid answer.
template <typename T, typename Get>
T value_or(T fallback, const char* function, Get get) {
  try {
    return get();
  } catch (const Error&) {
    record_failure(function);
    return fallback;
  }
}

}  // namespace acl_shim
