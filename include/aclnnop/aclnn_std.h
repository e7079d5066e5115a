/* aclnnStd.
 * Written by api/generate.py from the tables in api/. Do not edit. */
#ifndef ACL_SHIM_ACLNNOP_ACLNN_STD_H
#define ACL_SHIM_ACLNNOP_ACLNN_STD_H

#include "../aclnn/aclnn_base.h"

#ifdef __cplusplus
extern "C" {
#endif

/* torch.std */
aclnnStatus aclnnStdGetWorkspaceSize(const aclTensor* self, const aclIntArray* dims,
                                     int64_t correction, bool keepDim, aclTensor* out,
                                     uint64_t* workspaceSize, aclOpExecutor** executor);
aclnnStatus aclnnStd(void* workspace, uint64_t workspaceSize, aclOpExecutor* executor,
                     aclrtStream stream);

#ifdef __cplusplus
}
#endif

#endif
