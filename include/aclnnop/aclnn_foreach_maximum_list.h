/* aclnnForeachMaximumList.
 * Written by api/generate.py from the tables in api/. Do not edit. */
#ifndef ACL_SHIM_ACLNNOP_ACLNN_FOREACH_MAXIMUM_LIST_H
#define ACL_SHIM_ACLNNOP_ACLNN_FOREACH_MAXIMUM_LIST_H

#include "../aclnn/aclnn_base.h"

#ifdef __cplusplus
extern "C" {
#endif

/* out[i] = aclnnMaximum(x1[i], x2[i]) */
aclnnStatus aclnnForeachMaximumListGetWorkspaceSize(const aclTensorList* x1,
                                                const aclTensorList* x2, aclTensorList* out,
                                                uint64_t* workspaceSize, aclOpExecutor** executor);
aclnnStatus aclnnForeachMaximumList(void* workspace, uint64_t workspaceSize,
                                    aclOpExecutor* executor, aclrtStream stream);

#ifdef __cplusplus
}
#endif

#endif
