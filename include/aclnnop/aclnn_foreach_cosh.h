/* aclnnForeachCosh.
 * Written by api/generate.py from the tables in api/. Do not edit. */
#ifndef ACL_SHIM_ACLNNOP_ACLNN_FOREACH_COSH_H
#define ACL_SHIM_ACLNNOP_ACLNN_FOREACH_COSH_H

#include "../aclnn/aclnn_base.h"

#ifdef __cplusplus
extern "C" {
#endif

/* out[i] = aclnnCosh(x[i]) */
aclnnStatus aclnnForeachCoshGetWorkspaceSize(const aclTensorList* x, aclTensorList* out,
                                             uint64_t* workspaceSize, aclOpExecutor** executor);
aclnnStatus aclnnForeachCosh(void* workspace, uint64_t workspaceSize, aclOpExecutor* executor,
                             aclrtStream stream);

#ifdef __cplusplus
}
#endif

#endif
