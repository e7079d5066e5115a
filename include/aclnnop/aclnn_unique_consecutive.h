/* aclnnUniqueConsecutive.
 * Written by api/generate.py from the tables in api/. Do not edit. */
#ifndef ACL_SHIM_ACLNNOP_ACLNN_UNIQUE_CONSECUTIVE_H
#define ACL_SHIM_ACLNNOP_ACLNN_UNIQUE_CONSECUTIVE_H

#include "../aclnn/aclnn_base.h"

#ifdef __cplusplus
extern "C" {
#endif

/* torch.unique_consecutive; a dim of 1000 stands for none */
aclnnStatus aclnnUniqueConsecutiveGetWorkspaceSize(const aclTensor* self, bool returnInverse,
                                                bool returnCounts, int64_t dim, aclTensor* valueOut,
                                                aclTensor* inverseOut, aclTensor* countsOut,
                                                uint64_t* workspaceSize, aclOpExecutor** executor);
aclnnStatus aclnnUniqueConsecutive(void* workspace, uint64_t workspaceSize, aclOpExecutor* executor,
                                   aclrtStream stream);

#ifdef __cplusplus
}
#endif

#endif
