/* aclnnGluBackward.
 * Written by api/generate.py from the tables in api/. Do not edit. */
#ifndef ACL_SHIM_ACLNNOP_ACLNN_GLU_BACKWARD_H
#define ACL_SHIM_ACLNNOP_ACLNN_GLU_BACKWARD_H

#include "../aclnn/aclnn_base.h"

#ifdef __cplusplus
extern "C" {
#endif

/* the gradient of aclnnGlu */
aclnnStatus aclnnGluBackwardGetWorkspaceSize(const aclTensor* gradOutput, const aclTensor* self,
                                             int64_t dim, aclTensor* gradInput,
                                             uint64_t* workspaceSize, aclOpExecutor** executor);
aclnnStatus aclnnGluBackward(void* workspace, uint64_t workspaceSize, aclOpExecutor* executor,
                             aclrtStream stream);

#ifdef __cplusplus
}
#endif

#endif
