/* aclnnAvgPool3dBackward.
 * Written by api/generate.py from the tables in api/. Do not edit. */
#ifndef ACL_SHIM_ACLNNOP_ACLNN_AVGPOOL3D_BACKWARD_H
#define ACL_SHIM_ACLNNOP_ACLNN_AVGPOOL3D_BACKWARD_H

#include "../aclnn/aclnn_base.h"

#ifdef __cplusplus
extern "C" {
#endif

/* the gradient of aclnnAvgPool3d */
aclnnStatus aclnnAvgPool3dBackwardGetWorkspaceSize(const aclTensor* gradOutput,
                                                const aclTensor* self,
                                                const aclIntArray* kernelSize,
                                                const aclIntArray* stride,
                                                const aclIntArray* padding, bool ceilMode,
                                                bool countIncludePad, int64_t divisorOverride,
                                                aclTensor* gradInput, uint64_t* workspaceSize,
                                                aclOpExecutor** executor);
aclnnStatus aclnnAvgPool3dBackward(void* workspace, uint64_t workspaceSize, aclOpExecutor* executor,
                                   aclrtStream stream);

#ifdef __cplusplus
}
#endif

#endif
