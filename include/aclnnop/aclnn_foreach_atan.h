/* aclnnForeachAtan.
 * Written by api/generate.py from the tables in api/. Do not edit. */
#ifndef ACL_SHIM_ACLNNOP_ACLNN_FOREACH_ATAN_H
#define ACL_SHIM_ACLNNOP_ACLNN_FOREACH_ATAN_H

#include "../aclnn/aclnn_base.h"

#ifdef __cplusplus
extern "C" {
#endif

/* out[i] = aclnnAtan(x[i]) */
aclnnStatus aclnnForeachAtanGetWorkspaceSize(const aclTensorList* x, aclTensorList* out,
                                             uint64_t* workspaceSize, aclOpExecutor** executor);
aclnnStatus aclnnForeachAtan(void* workspace, uint64_t workspaceSize, aclOpExecutor* executor,
                             aclrtStream stream);

#ifdef __cplusplus
}
#endif

#endif
