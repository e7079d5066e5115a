/* aclnnAvgPool2dBackward.
 * Written by api/generate.py from the tables in api/. Do not edit. */
#ifndef ACL_SHIM_ACLNNOP_ACLNN_AVGPOOL2D_BACKWARD_H
#define ACL_SHIM_ACLNNOP_ACLNN_AVGPOOL2D_BACKWARD_H

#include "../aclnn/aclnn_base.h"

#ifdef __cplusplus
extern "C" {
#endif

/* the gradient of aclnnAvgPool2d */
aclnnStatus aclnnAvgPool2dBackwardGetWorkspaceSize(const aclTensor* gradOutput,
                                                const aclTensor* self,
                                                const aclIntArray* kernelSize,
                                                const aclIntArray* stride,
                                                const aclIntArray* padding, bool ceilMode,
                                                bool countIncludePad, int64_t divisorOverride,
                                                int8_t cubeMathType, aclTensor* gradInput,
                                                uint64_t* workspaceSize, aclOpExecutor** executor);
aclnnStatus aclnnAvgPool2dBackward(void* workspace, uint64_t workspaceSize, aclOpExecutor* executor,
                                   aclrtStream stream);

#ifdef __cplusplus
}
#endif

#endif
