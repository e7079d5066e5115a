/* aclnnForeachPowScalar.
 * Written by api/generate.py from the tables in api/. Do not edit. */
#ifndef ACL_SHIM_ACLNNOP_ACLNN_FOREACH_POW_SCALAR_H
#define ACL_SHIM_ACLNNOP_ACLNN_FOREACH_POW_SCALAR_H

#include "../aclnn/aclnn_base.h"

#ifdef __cplusplus
extern "C" {
#endif

/* out[i] = aclnnPowTensorTensor(x[i], scalar) */
aclnnStatus aclnnForeachPowScalarGetWorkspaceSize(const aclTensorList* x, const aclTensor* scalar,
                                                aclTensorList* out, uint64_t* workspaceSize,
                                                aclOpExecutor** executor);
aclnnStatus aclnnForeachPowScalar(void* workspace, uint64_t workspaceSize, aclOpExecutor* executor,
                                  aclrtStream stream);

#ifdef __cplusplus
}
#endif

#endif
