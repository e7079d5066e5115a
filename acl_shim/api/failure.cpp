#include "acl_shim/api/failure.h"

#include <array>
#include <cstdio>
#include <new>

#include "acl_shim/base/process.h"
#include "acl_shim/runtime/timeline/failure.h"

namespace acl_shim {
namespace {

// A plain array has no destructor, so it outlasts the program's static destructors.
constinit thread_local std::array<char, 1024> failure_text{};
constinit thread_local aclError failure_code = ACL_SUCCESS;

aclError keep(const char* function, aclError code, const char* text) {
  std::snprintf(failure_text.data(), failure_text.size(), "%s: %s", function, text);
  failure_code = code;
  return code;
}

}  // namespace

aclError record_failure(const char* function) {
  try {
    throw;
  } catch (const PlainCode& plain) {
    return plain.code;
  } catch (const FailedWork& error) {
    return keep(function, error.code(), error.what());
  } catch (const Error& error) {
    note_returned(error);
    return keep(function, error.code(), error.what());
  } catch (const std::bad_alloc&) {
    return keep(function, ACL_ERROR_RT_MEMORY_ALLOCATION, "out of host memory");
  } catch (const std::exception& error) {
    return keep(function, ACL_ERROR_RT_INTERNAL_ERROR, error.what());
  }
}

const char* latest_failure() { return failure_text.data(); }

aclError& last_error() { return failure_code; }

void refuse_unsupported(const char* function, std::atomic<bool>& reported) {
  if (!reported.exchange(true)) {
    notice(function, " is not supported");
  }
  fail(ACL_ERROR_RT_FEATURE_NOT_SUPPORT, "this function is not supported by acl-shim");
}

}  // namespace acl_shim
