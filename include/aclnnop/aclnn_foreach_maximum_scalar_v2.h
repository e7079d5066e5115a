/* aclnnForeachMaximumScalarV2.
 * Written by api/generate.py from the tables in api/. Do not edit. */
#ifndef ACL_SHIM_ACLNNOP_ACLNN_FOREACH_MAXIMUM_SCALAR_V2_H
#define ACL_SHIM_ACLNNOP_ACLNN_FOREACH_MAXIMUM_SCALAR_V2_H

#include "../aclnn/aclnn_base.h"

#ifdef __cplusplus
extern "C" {
#endif

/* out[i] = aclnnClampMin(x[i], scalar) */
aclnnStatus aclnnForeachMaximumScalarV2GetWorkspaceSize(const aclTensorList* x,
                                                const aclScalar* scalar, aclTensorList* out,
                                                uint64_t* workspaceSize, aclOpExecutor** executor);
aclnnStatus aclnnForeachMaximumScalarV2(void* workspace, uint64_t workspaceSize,
                                        aclOpExecutor* executor, aclrtStream stream);

#ifdef __cplusplus
}
#endif

#endif
