/* aclnnSvd.
 * Written by api/generate.py from the tables in api/. Do not edit. */
#ifndef ACL_SHIM_ACLNNOP_ACLNN_SVD_H
#define ACL_SHIM_ACLNNOP_ACLNN_SVD_H

#include "../aclnn/aclnn_base.h"

#ifdef __cplusplus
extern "C" {
#endif

/* torch.linalg.svd, but v is not transposed */
aclnnStatus aclnnSvdGetWorkspaceSize(const aclTensor* self, bool fullMatrices, bool computeUv,
                                     aclTensor* s, aclTensor* u, aclTensor* v,
                                     uint64_t* workspaceSize, aclOpExecutor** executor);
aclnnStatus aclnnSvd(void* workspace, uint64_t workspaceSize, aclOpExecutor* executor,
                     aclrtStream stream);

#ifdef __cplusplus
}
#endif

#endif
