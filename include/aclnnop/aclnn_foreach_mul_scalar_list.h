/* aclnnForeachMulScalarList.
 * Written by api/generate.py from the tables in api/. Do not edit. */
#ifndef ACL_SHIM_ACLNNOP_ACLNN_FOREACH_MUL_SCALAR_LIST_H
#define ACL_SHIM_ACLNNOP_ACLNN_FOREACH_MUL_SCALAR_LIST_H

#include "../aclnn/aclnn_base.h"

#ifdef __cplusplus
extern "C" {
#endif

/* out[i] = aclnnMuls(x[i], scalars[i]) */
aclnnStatus aclnnForeachMulScalarListGetWorkspaceSize(const aclTensorList* x,
                                                const aclScalarList* scalars, aclTensorList* out,
                                                uint64_t* workspaceSize, aclOpExecutor** executor);
aclnnStatus aclnnForeachMulScalarList(void* workspace, uint64_t workspaceSize,
                                      aclOpExecutor* executor, aclrtStream stream);

#ifdef __cplusplus
}
#endif

#endif
