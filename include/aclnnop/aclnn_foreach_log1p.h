/* aclnnForeachLog1p.
 * Written by api/generate.py from the tables in api/. Do not edit. */
#ifndef ACL_SHIM_ACLNNOP_ACLNN_FOREACH_LOG1P_H
#define ACL_SHIM_ACLNNOP_ACLNN_FOREACH_LOG1P_H

#include "../aclnn/aclnn_base.h"

#ifdef __cplusplus
extern "C" {
#endif

/* out[i] = aclnnLog1p(x[i]) */
aclnnStatus aclnnForeachLog1pGetWorkspaceSize(const aclTensorList* x, aclTensorList* out,
                                              uint64_t* workspaceSize, aclOpExecutor** executor);
aclnnStatus aclnnForeachLog1p(void* workspace, uint64_t workspaceSize, aclOpExecutor* executor,
                              aclrtStream stream);

#ifdef __cplusplus
}
#endif

#endif
