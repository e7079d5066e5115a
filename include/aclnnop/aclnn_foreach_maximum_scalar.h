/* aclnnForeachMaximumScalar.
 * Written by api/generate.py from the tables in api/. Do not edit. */
#ifndef ACL_SHIM_ACLNNOP_ACLNN_FOREACH_MAXIMUM_SCALAR_H
#define ACL_SHIM_ACLNNOP_ACLNN_FOREACH_MAXIMUM_SCALAR_H

#include "../aclnn/aclnn_base.h"

#ifdef __cplusplus
extern "C" {
#endif

/* out[i] = aclnnClampMinTensor(x[i], scalar) */
aclnnStatus aclnnForeachMaximumScalarGetWorkspaceSize(const aclTensorList* x,
                                                const aclTensor* scalar, aclTensorList* out,
                                                uint64_t* workspaceSize, aclOpExecutor** executor);
aclnnStatus aclnnForeachMaximumScalar(void* workspace, uint64_t workspaceSize,
                                      aclOpExecutor* executor, aclrtStream stream);

#ifdef __cplusplus
}
#endif

#endif
