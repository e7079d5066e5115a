/* aclnnForeachLog10.
 * Written by api/generate.py from the tables in api/. Do not edit. */
#ifndef ACL_SHIM_ACLNNOP_ACLNN_FOREACH_LOG10_H
#define ACL_SHIM_ACLNNOP_ACLNN_FOREACH_LOG10_H

#include "../aclnn/aclnn_base.h"

#ifdef __cplusplus
extern "C" {
#endif

/* out[i] = aclnnLog10(x[i]) */
aclnnStatus aclnnForeachLog10GetWorkspaceSize(const aclTensorList* x, aclTensorList* out,
                                              uint64_t* workspaceSize, aclOpExecutor** executor);
aclnnStatus aclnnForeachLog10(void* workspace, uint64_t workspaceSize, aclOpExecutor* executor,
                              aclrtStream stream);

#ifdef __cplusplus
}
#endif

#endif
