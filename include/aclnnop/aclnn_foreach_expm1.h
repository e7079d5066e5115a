/* aclnnForeachExpm1.
 * Written by api/generate.py from the tables in api/. Do not edit. */
#ifndef ACL_SHIM_ACLNNOP_ACLNN_FOREACH_EXPM1_H
#define ACL_SHIM_ACLNNOP_ACLNN_FOREACH_EXPM1_H

#include "../aclnn/aclnn_base.h"

#ifdef __cplusplus
extern "C" {
#endif

/* out[i] = aclnnExpm1(x[i]) */
aclnnStatus aclnnForeachExpm1GetWorkspaceSize(const aclTensorList* x, aclTensorList* out,
                                              uint64_t* workspaceSize, aclOpExecutor** executor);
aclnnStatus aclnnForeachExpm1(void* workspace, uint64_t workspaceSize, aclOpExecutor* executor,
                              aclrtStream stream);

#ifdef __cplusplus
}
#endif

#endif
