/* Another name for aclnn_base.h.
 * Written by api/generate.py from the tables in api/. Do not edit. */
#ifndef ACL_SHIM_ACLNN_ACL_META_H
#define ACL_SHIM_ACLNN_ACL_META_H

#include "aclnn_base.h"

#ifdef __cplusplus
extern "C" {
#endif

#ifdef __cplusplus
}
#endif

#endif
