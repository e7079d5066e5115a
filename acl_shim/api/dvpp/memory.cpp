// An Ascend's image hardware has memory of its own. Here all device memory is the same.

#include "acl_shim/api/ascendcl/memory.h"
#include "acl_shim/api/functions.h"

namespace acl_shim::api {

void acldvppMalloc(void** devPtr, size_t size) {
  api::aclrtMalloc(devPtr, size, ACL_MEM_MALLOC_NORMAL_ONLY);
}

void acldvppMallocWithCfg(void** devPtr, size_t size, aclrtMemMallocPolicy policy,
                          aclrtMallocConfig* cfg) {
  check_malloc_config(cfg);
  api::aclrtMalloc(devPtr, size, policy);
}

void acldvppFree(void* devPtr) { api::aclrtFree(devPtr); }

}  // namespace acl_shim::api
