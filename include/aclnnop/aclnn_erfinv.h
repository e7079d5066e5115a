/* aclnnErfinv, aclnnInplaceErfinv.
 * Written by api/generate.py from the tables in api/. Do not edit. */
#ifndef ACL_SHIM_ACLNNOP_ACLNN_ERFINV_H
#define ACL_SHIM_ACLNNOP_ACLNN_ERFINV_H

#include "../aclnn/aclnn_base.h"

#ifdef __cplusplus
extern "C" {
#endif

/* torch.erfinv */
aclnnStatus aclnnErfinvGetWorkspaceSize(const aclTensor* self, aclTensor* out,
                                        uint64_t* workspaceSize, aclOpExecutor** executor);
aclnnStatus aclnnErfinv(void* workspace, uint64_t workspaceSize, aclOpExecutor* executor,
                        aclrtStream stream);

/* torch.erfinv, in place */
aclnnStatus aclnnInplaceErfinvGetWorkspaceSize(aclTensor* selfRef, uint64_t* workspaceSize,
                                               aclOpExecutor** executor);
aclnnStatus aclnnInplaceErfinv(void* workspace, uint64_t workspaceSize, aclOpExecutor* executor,
                               aclrtStream stream);

#ifdef __cplusplus
}
#endif

#endif
