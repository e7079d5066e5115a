/* For programs that include it and call nothing from it: its operators are not provided.
 * Written by api/generate.py from the tables in api/. Do not edit. */
#ifndef ACL_SHIM_ACLNNOP_ACLNN_GER_H
#define ACL_SHIM_ACLNNOP_ACLNN_GER_H

#include "../aclnn/aclnn_base.h"

#ifdef __cplusplus
extern "C" {
#endif

#ifdef __cplusplus
}
#endif

#endif
