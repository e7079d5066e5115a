/* aclnnUnique.
 * Written by api/generate.py from the tables in api/. Do not edit. */
#ifndef ACL_SHIM_ACLNNOP_ACLNN_UNIQUE_H
#define ACL_SHIM_ACLNNOP_ACLNN_UNIQUE_H

#include "../aclnn/aclnn_base.h"

#ifdef __cplusplus
extern "C" {
#endif

/* torch._unique */
aclnnStatus aclnnUniqueGetWorkspaceSize(const aclTensor* self, bool sorted, bool returnInverse,
                                        aclTensor* valueOut, aclTensor* inverseOut,
                                        uint64_t* workspaceSize, aclOpExecutor** executor);
aclnnStatus aclnnUnique(void* workspace, uint64_t workspaceSize, aclOpExecutor* executor,
                        aclrtStream stream);

#ifdef __cplusplus
}
#endif

#endif
