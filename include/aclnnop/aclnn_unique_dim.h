/* aclnnUniqueDim.
 * Written by api/generate.py from the tables in api/. Do not edit. */
#ifndef ACL_SHIM_ACLNNOP_ACLNN_UNIQUE_DIM_H
#define ACL_SHIM_ACLNNOP_ACLNN_UNIQUE_DIM_H

#include "../aclnn/aclnn_base.h"

#ifdef __cplusplus
extern "C" {
#endif

/* torch.unique along dim */
aclnnStatus aclnnUniqueDimGetWorkspaceSize(const aclTensor* self, bool sorted, bool returnInverse,
                                           int64_t dim, aclTensor* valueOut, aclTensor* inverseOut,
                                           aclTensor* countsOut, uint64_t* workspaceSize,
                                           aclOpExecutor** executor);
aclnnStatus aclnnUniqueDim(void* workspace, uint64_t workspaceSize, aclOpExecutor* executor,
                           aclrtStream stream);

#ifdef __cplusplus
}
#endif

#endif
