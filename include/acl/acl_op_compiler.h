/* The operator compiler.
 * Written by api/generate.py from the tables in api/. Do not edit. */
#ifndef ACL_SHIM_ACL_ACL_OP_COMPILER_H
#define ACL_SHIM_ACL_ACL_OP_COMPILER_H

#include "acl_op.h"
#include "detail/compiler_types.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Miscellaneous */
aclError aclSetCompileopt(aclCompileOpt opt, const char* value);

#ifdef __cplusplus
}
#endif

#endif
