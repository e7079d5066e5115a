/* aclnnForeachAddcmulScalar.
 * Written by api/generate.py from the tables in api/. Do not edit. */
#ifndef ACL_SHIM_ACLNNOP_ACLNN_FOREACH_ADDCMUL_SCALAR_H
#define ACL_SHIM_ACLNNOP_ACLNN_FOREACH_ADDCMUL_SCALAR_H

#include "../aclnn/aclnn_base.h"

#ifdef __cplusplus
extern "C" {
#endif

/* out[i] = x1[i] + scalar * x2[i] * x3[i] */
aclnnStatus aclnnForeachAddcmulScalarGetWorkspaceSize(const aclTensorList* x1,
                                                const aclTensorList* x2, const aclTensorList* x3,
                                                const aclTensor* scalar, aclTensorList* out,
                                                uint64_t* workspaceSize, aclOpExecutor** executor);
aclnnStatus aclnnForeachAddcmulScalar(void* workspace, uint64_t workspaceSize,
                                      aclOpExecutor* executor, aclrtStream stream);

#ifdef __cplusplus
}
#endif

#endif
