#pragma once

#include <cstdio>
#include <cstdlib>
#include <mutex>
#include <string>

#include "acl_shim/base/error.h"

namespace acl_shim {

// The process's one T. It is never destroyed: programs call ACL from static destructors, and CUDA
// must not be called after main.
template <typename T>
T& immortal() {
  static T& instance = *new T;
  return instance;
}

// The process's one T, whose `mutex` is held for as long as this lives.
template <typename T, template <typename> typename Lock = std::lock_guard>
class Locked {
 public:
  T& operator*() const { return state_; }
  T* operator->() const { return &state_; }

 private:
  T& state_ = immortal<T>();
  const Lock<decltype(T::mutex)> lock_{state_.mutex};
};

// An unset variable and an empty one mean the same.
inline std::string environment(const char* name, const char* fallback = "") {
  const char* value = std::getenv(name);
  return value != nullptr && *value != '\0' ? value : fallback;
}

// A variable that is "auto", which is the default, or one of two other words. Fails on a bad value.
inline std::string auto_or_one_of(const char* name, const char* first, const char* second) {
  std::string wanted = environment(name, "auto");
  if (wanted != "auto" && wanted != first && wanted != second) {
    fail(ACL_ERROR_RT_PARAM_INVALID, name, " is \"", wanted, "\"; expected auto, ", first, " or ",
         second);
  }
  return wanted;
}

// One line on stderr, for what a user must learn even if the program ignores result codes.
template <typename... Parts>
void notice(const Parts&... parts) {
  std::fputs(concat("acl-shim: ", parts..., "\n").c_str(), stderr);
}

}  // namespace acl_shim
