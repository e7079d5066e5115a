/* aclnnForeachMinimumList.
 * Written by api/generate.py from the tables in api/. Do not edit. */
#ifndef ACL_SHIM_ACLNNOP_ACLNN_FOREACH_MINIMUM_LIST_H
#define ACL_SHIM_ACLNNOP_ACLNN_FOREACH_MINIMUM_LIST_H

#include "../aclnn/aclnn_base.h"

#ifdef __cplusplus
extern "C" {
#endif

/* out[i] = aclnnMinimum(x1[i], x2[i]) */
aclnnStatus aclnnForeachMinimumListGetWorkspaceSize(const aclTensorList* x1,
                                                const aclTensorList* x2, aclTensorList* out,
                                                uint64_t* workspaceSize, aclOpExecutor** executor);
aclnnStatus aclnnForeachMinimumList(void* workspace, uint64_t workspaceSize,
                                    aclOpExecutor* executor, aclrtStream stream);

#ifdef __cplusplus
}
#endif

#endif
