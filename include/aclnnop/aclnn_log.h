/* aclnnInplaceLog, aclnnLog.
 * Written by api/generate.py from the tables in api/. Do not edit. */
#ifndef ACL_SHIM_ACLNNOP_ACLNN_LOG_H
#define ACL_SHIM_ACLNNOP_ACLNN_LOG_H

#include "../aclnn/aclnn_base.h"

#ifdef __cplusplus
extern "C" {
#endif

/* out = log(self), in place */
aclnnStatus aclnnInplaceLogGetWorkspaceSize(aclTensor* selfRef, uint64_t* workspaceSize,
                                            aclOpExecutor** executor);
aclnnStatus aclnnInplaceLog(void* workspace, uint64_t workspaceSize, aclOpExecutor* executor,
                            aclrtStream stream);

/* out = log(self) */
aclnnStatus aclnnLogGetWorkspaceSize(const aclTensor* self, aclTensor* out, uint64_t* workspaceSize,
                                     aclOpExecutor** executor);
aclnnStatus aclnnLog(void* workspace, uint64_t workspaceSize, aclOpExecutor* executor,
                     aclrtStream stream);

#ifdef __cplusplus
}
#endif

#endif
