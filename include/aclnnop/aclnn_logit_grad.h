/* aclnnLogitGrad.
 * Written by api/generate.py from the tables in api/. Do not edit. */
#ifndef ACL_SHIM_ACLNNOP_ACLNN_LOGIT_GRAD_H
#define ACL_SHIM_ACLNNOP_ACLNN_LOGIT_GRAD_H

#include "../aclnn/aclnn_base.h"

#ifdef __cplusplus
extern "C" {
#endif

/* the gradient of aclnnLogit */
aclnnStatus aclnnLogitGradGetWorkspaceSize(const aclTensor* self, const aclTensor* gradOutput,
                                           double eps, aclTensor* gradInput,
                                           uint64_t* workspaceSize, aclOpExecutor** executor);
aclnnStatus aclnnLogitGrad(void* workspace, uint64_t workspaceSize, aclOpExecutor* executor,
                           aclrtStream stream);

#ifdef __cplusplus
}
#endif

#endif
