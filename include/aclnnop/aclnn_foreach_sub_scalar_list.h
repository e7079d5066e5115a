/* aclnnForeachSubScalarList.
 * Written by api/generate.py from the tables in api/. Do not edit. */
#ifndef ACL_SHIM_ACLNNOP_ACLNN_FOREACH_SUB_SCALAR_LIST_H
#define ACL_SHIM_ACLNNOP_ACLNN_FOREACH_SUB_SCALAR_LIST_H

#include "../aclnn/aclnn_base.h"

#ifdef __cplusplus
extern "C" {
#endif

/* out[i] = aclnnSubs(x[i], scalars[i], 1) */
aclnnStatus aclnnForeachSubScalarListGetWorkspaceSize(const aclTensorList* x,
                                                const aclScalarList* scalars, aclTensorList* out,
                                                uint64_t* workspaceSize, aclOpExecutor** executor);
aclnnStatus aclnnForeachSubScalarList(void* workspace, uint64_t workspaceSize,
                                      aclOpExecutor* executor, aclrtStream stream);

#ifdef __cplusplus
}
#endif

#endif
