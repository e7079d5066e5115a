#include <utility>

#include "acl_shim/api/failure.h"
#include "acl_shim/api/functions.h"
#include "acl_shim/base/error.h"

namespace acl_shim::api {
namespace {

void require_thread_level(aclrtLastErrLevel level) {
  if (level != ACL_RT_THREAD_LEVEL) {
    fail(ACL_ERROR_RT_PARAM_INVALID, "level is ", static_cast<int>(level),
         "; expected ACL_RT_THREAD_LEVEL");
  }
}

void give(aclError code) {
  if (code != ACL_SUCCESS) {
    throw PlainCode(code);
  }
}

}  // namespace

void aclrtPeekAtLastError(aclrtLastErrLevel level) {
  require_thread_level(level);
  give(last_error());
}

void aclrtGetLastError(aclrtLastErrLevel level) {
  require_thread_level(level);
  give(std::exchange(last_error(), ACL_SUCCESS));
}

}  // namespace acl_shim::api
