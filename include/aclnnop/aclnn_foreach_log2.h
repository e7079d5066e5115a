/* aclnnForeachLog2.
 * Written by api/generate.py from the tables in api/. Do not edit. */
#ifndef ACL_SHIM_ACLNNOP_ACLNN_FOREACH_LOG2_H
#define ACL_SHIM_ACLNNOP_ACLNN_FOREACH_LOG2_H

#include "../aclnn/aclnn_base.h"

#ifdef __cplusplus
extern "C" {
#endif

/* out[i] = aclnnLog2(x[i]) */
aclnnStatus aclnnForeachLog2GetWorkspaceSize(const aclTensorList* x, aclTensorList* out,
                                             uint64_t* workspaceSize, aclOpExecutor** executor);
aclnnStatus aclnnForeachLog2(void* workspace, uint64_t workspaceSize, aclOpExecutor* executor,
                             aclrtStream stream);

#ifdef __cplusplus
}
#endif

#endif
