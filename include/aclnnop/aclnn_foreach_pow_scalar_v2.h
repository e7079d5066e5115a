/* aclnnForeachPowScalarV2.
 * Written by api/generate.py from the tables in api/. Do not edit. */
#ifndef ACL_SHIM_ACLNNOP_ACLNN_FOREACH_POW_SCALAR_V2_H
#define ACL_SHIM_ACLNNOP_ACLNN_FOREACH_POW_SCALAR_V2_H

#include "../aclnn/aclnn_base.h"

#ifdef __cplusplus
extern "C" {
#endif

/* out[i] = aclnnPowTensorScalar(x[i], scalar) */
aclnnStatus aclnnForeachPowScalarV2GetWorkspaceSize(const aclTensorList* x, const aclScalar* scalar,
                                                aclTensorList* out, uint64_t* workspaceSize,
                                                aclOpExecutor** executor);
aclnnStatus aclnnForeachPowScalarV2(void* workspace, uint64_t workspaceSize,
                                    aclOpExecutor* executor, aclrtStream stream);

#ifdef __cplusplus
}
#endif

#endif
