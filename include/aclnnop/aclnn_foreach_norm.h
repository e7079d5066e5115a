/* aclnnForeachNorm.
 * Written by api/generate.py from the tables in api/. Do not edit. */
#ifndef ACL_SHIM_ACLNNOP_ACLNN_FOREACH_NORM_H
#define ACL_SHIM_ACLNNOP_ACLNN_FOREACH_NORM_H

#include "../aclnn/aclnn_base.h"

#ifdef __cplusplus
extern "C" {
#endif

/* out[i] = the p-norm of all of x[i] */
aclnnStatus aclnnForeachNormGetWorkspaceSize(const aclTensorList* x, const aclScalar* p,
                                             aclTensorList* out, uint64_t* workspaceSize,
                                             aclOpExecutor** executor);
aclnnStatus aclnnForeachNorm(void* workspace, uint64_t workspaceSize, aclOpExecutor* executor,
                             aclrtStream stream);

#ifdef __cplusplus
}
#endif

#endif
