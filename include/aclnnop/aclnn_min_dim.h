/* aclnnMinDim.
 * Written by api/generate.py from the tables in api/. Do not edit. */
#ifndef ACL_SHIM_ACLNNOP_ACLNN_MIN_DIM_H
#define ACL_SHIM_ACLNNOP_ACLNN_MIN_DIM_H

#include "../aclnn/aclnn_base.h"

#ifdef __cplusplus
extern "C" {
#endif

/* torch.min along dim */
aclnnStatus aclnnMinDimGetWorkspaceSize(const aclTensor* self, int64_t dim, bool keepDim,
                                        aclTensor* out, aclTensor* indices, uint64_t* workspaceSize,
                                        aclOpExecutor** executor);
aclnnStatus aclnnMinDim(void* workspace, uint64_t workspaceSize, aclOpExecutor* executor,
                        aclrtStream stream);

#ifdef __cplusplus
}
#endif

#endif
