/* aclnnNorm.
 * Written by api/generate.py from the tables in api/. Do not edit. */
#ifndef ACL_SHIM_ACLNNOP_ACLNN_NORM_H
#define ACL_SHIM_ACLNNOP_ACLNN_NORM_H

#include "../aclnn/aclnn_base.h"

#ifdef __cplusplus
extern "C" {
#endif

/* torch.linalg.vector_norm */
aclnnStatus aclnnNormGetWorkspaceSize(const aclTensor* self, const aclScalar* p,
                                      const aclIntArray* dims, bool keepDim, aclTensor* out,
                                      uint64_t* workspaceSize, aclOpExecutor** executor);
aclnnStatus aclnnNorm(void* workspace, uint64_t workspaceSize, aclOpExecutor* executor,
                      aclrtStream stream);

#ifdef __cplusplus
}
#endif

#endif
