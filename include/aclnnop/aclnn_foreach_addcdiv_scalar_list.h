/* aclnnForeachAddcdivScalarList.
 * Written by api/generate.py from the tables in api/. Do not edit. */
#ifndef ACL_SHIM_ACLNNOP_ACLNN_FOREACH_ADDCDIV_SCALAR_LIST_H
#define ACL_SHIM_ACLNNOP_ACLNN_FOREACH_ADDCDIV_SCALAR_LIST_H

#include "../aclnn/aclnn_base.h"

#ifdef __cplusplus
extern "C" {
#endif

/* out[i] = x1[i] + scalars[i] * x2[i] / x3[i] */
aclnnStatus aclnnForeachAddcdivScalarListGetWorkspaceSize(const aclTensorList* x1,
                                                const aclTensorList* x2, const aclTensorList* x3,
                                                const aclTensor* scalars, aclTensorList* out,
                                                uint64_t* workspaceSize, aclOpExecutor** executor);
aclnnStatus aclnnForeachAddcdivScalarList(void* workspace, uint64_t workspaceSize,
                                          aclOpExecutor* executor, aclrtStream stream);

#ifdef __cplusplus
}
#endif

#endif
