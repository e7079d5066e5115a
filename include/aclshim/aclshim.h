/* Extensions of acl-shim. A program that calls them does not build on an Ascend.
 * Written by tools/generate_api.py from the tables in api/. Do not edit. */
#ifndef ACL_SHIM_ACLSHIM_ACLSHIM_H
#define ACL_SHIM_ACLSHIM_ACLSHIM_H

#include "../acl/acl_base.h"

#ifdef __cplusplus
extern "C" {
#endif

/* acl-shim extensions */
const char* aclshimGetDeviceName(int32_t deviceId);

#ifdef __cplusplus
}
#endif

#endif
