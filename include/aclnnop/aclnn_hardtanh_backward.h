/* aclnnHardtanhBackward.
 * Written by api/generate.py from the tables in api/. Do not edit. */
#ifndef ACL_SHIM_ACLNNOP_ACLNN_HARDTANH_BACKWARD_H
#define ACL_SHIM_ACLNNOP_ACLNN_HARDTANH_BACKWARD_H

#include "../aclnn/aclnn_base.h"

#ifdef __cplusplus
extern "C" {
#endif

/* the gradient of aclnnHardtanh */
aclnnStatus aclnnHardtanhBackwardGetWorkspaceSize(const aclTensor* gradOutput,
                                                const aclTensor* self, const aclScalar* min,
                                                const aclScalar* max, aclTensor* gradInput,
                                                uint64_t* workspaceSize, aclOpExecutor** executor);
aclnnStatus aclnnHardtanhBackward(void* workspace, uint64_t workspaceSize, aclOpExecutor* executor,
                                  aclrtStream stream);

#ifdef __cplusplus
}
#endif

#endif
