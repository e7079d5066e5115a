/* aclnnSoftplusBackward.
 * Written by api/generate.py from the tables in api/. Do not edit. */
#ifndef ACL_SHIM_ACLNNOP_ACLNN_SOFTPLUS_BACKWARD_H
#define ACL_SHIM_ACLNNOP_ACLNN_SOFTPLUS_BACKWARD_H

#include "../aclnn/aclnn_base.h"

#ifdef __cplusplus
extern "C" {
#endif

/* the gradient of aclnnSoftplus */
aclnnStatus aclnnSoftplusBackwardGetWorkspaceSize(const aclTensor* gradOutput,
                                                const aclTensor* self, const aclScalar* beta,
                                                const aclScalar* threshold, aclTensor* gradInput,
                                                uint64_t* workspaceSize, aclOpExecutor** executor);
aclnnStatus aclnnSoftplusBackward(void* workspace, uint64_t workspaceSize, aclOpExecutor* executor,
                                  aclrtStream stream);

#ifdef __cplusplus
}
#endif

#endif
