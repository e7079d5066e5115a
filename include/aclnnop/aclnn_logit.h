/* aclnnLogit.
 * Written by api/generate.py from the tables in api/. Do not edit. */
#ifndef ACL_SHIM_ACLNNOP_ACLNN_LOGIT_H
#define ACL_SHIM_ACLNNOP_ACLNN_LOGIT_H

#include "../aclnn/aclnn_base.h"

#ifdef __cplusplus
extern "C" {
#endif

/* torch.logit; a negative eps clamps nothing */
aclnnStatus aclnnLogitGetWorkspaceSize(const aclTensor* self, double eps, aclTensor* out,
                                       uint64_t* workspaceSize, aclOpExecutor** executor);
aclnnStatus aclnnLogit(void* workspace, uint64_t workspaceSize, aclOpExecutor* executor,
                       aclrtStream stream);

#ifdef __cplusplus
}
#endif

#endif
