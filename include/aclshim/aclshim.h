/* Extensions of acl-shim. A program that calls them does not build on an Ascend.
 * Written by api/generate.py from the tables in api/. Do not edit. */
#ifndef ACL_SHIM_ACLSHIM_ACLSHIM_H
#define ACL_SHIM_ACLSHIM_ACLSHIM_H

#include "../acl/acl_base.h"

#ifdef __cplusplus
extern "C" {
#endif

/* acl-shim extensions */
aclError aclshimCheckHostRange(const char* name, const void* ptr, size_t size, size_t objectSize,
                               int32_t isWritten, int32_t mayBeDevice);
const char* aclshimGetDeviceName(int32_t deviceId);
aclError aclshimPeekAtStream(aclrtStream stream, int32_t* isIdle, int32_t* failure);

#ifdef __cplusplus
}
#endif

#endif
