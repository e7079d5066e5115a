// Lets a binding refuse a wild or short host address before anything reads through it.

#include "acl_shim/api/functions.h"
#include "acl_shim/runtime/memory/address_map.h"
#include "acl_shim/runtime/pool/host_memory.h"

namespace acl_shim::api {

void aclshimCheckHostRange(const char* name, const void* ptr, size_t size, size_t objectSize,
                           int32_t isWritten, int32_t mayBeDevice) {
  not_null(name, "name");
  if (size == 0) {
    return;
  }
  const Location location = locate(not_null(ptr, name));
  if (location.kind == MemoryKind::kDevice) {
    if (mayBeDevice == 0) {
      fail(ACL_ERROR_RT_PARAM_INVALID, name, " (", ptr, ") is device memory; expected host memory");
    }
    return;
  }
  const bool is_ours = location.kind == MemoryKind::kPinned && !location.is_registration;
  if (const std::size_t left = is_ours ? location.bytes_left : objectSize; size > left) {
    fail(ACL_ERROR_RT_PARAM_INVALID, name, " (", ptr, ") has only ", left,
         " bytes from there; expected ", size);
  }
  if (!is_ours && !is_all_host_memory(ptr, size, isWritten != 0)) {
    fail(ACL_ERROR_RT_PARAM_INVALID, name, " (", ptr, ") has been freed, or is not the start of ",
         size, " bytes that this process can ", isWritten != 0 ? "write" : "read");
  }
}

}  // namespace acl_shim::api
