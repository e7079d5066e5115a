#pragma once

#include <atomic>
#include <cstdint>
#include <system_error>
#include <thread>
#include <utility>

#include "acl_shim/base/error.h"

namespace acl_shim {

template <typename Body>
void start_detached_thread(Body body) {
  try {
    std::thread(std::move(body)).detach();
  } catch (const std::system_error& error) {
    fail(ACL_ERROR_RT_RESOURCE_ALLOC_FAIL, "cannot start a thread (", error.what(),
         "); raise the process's limit on threads or on memory");
  }
}

// Never 0. Unlike the system's ids, it is not given to another thread when this one ends.
using ThreadSerial = std::uint64_t;

inline ThreadSerial this_thread_serial() {
  static constinit std::atomic<ThreadSerial> latest = 0;
  static constinit thread_local ThreadSerial own = 0;
  if (own == 0) [[unlikely]] {
    own = ++latest;
  }
  return own;
}

}  // namespace acl_shim
