/* Programs include this for the runtime; the aclop calls themselves are not provided.
 * Written by api/generate.py from the tables in api/. Do not edit. */
#ifndef ACL_SHIM_ACL_ACL_OP_H
#define ACL_SHIM_ACL_ACL_OP_H

#include "acl_rt.h"

#ifdef __cplusplus
extern "C" {
#endif

#ifdef __cplusplus
}
#endif

#endif
