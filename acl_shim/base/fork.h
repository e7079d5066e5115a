#pragma once

#include <pthread.h>

#include "acl_shim/base/error.h"

// A forked child has none of its parent's threads, may find any lock held, and cannot use CUDA.
namespace acl_shim {

inline constinit bool is_forked_child = false;

// Call once, when the library first touches a device. A child forked before that starts afresh.
inline void refuse_forked_children() {
  pthread_atfork(nullptr, nullptr, [] { is_forked_child = true; });
}

inline void require_not_forked() {
  if (is_forked_child) [[unlikely]] {
    fail(ACL_ERROR_RT_DEV_SETUP_ERROR,
         "this process was forked after its parent began to use ACL, and cannot use it; fork "
         "before the first ACL call, or start the child with exec or spawn");
  }
}

}  // namespace acl_shim
