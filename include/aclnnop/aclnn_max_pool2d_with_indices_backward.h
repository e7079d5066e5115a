/* aclnnMaxPool2dWithIndicesBackward, aclnnMaxPool2dWithMaskBackward.
 * Written by api/generate.py from the tables in api/. Do not edit. */
#ifndef ACL_SHIM_ACLNNOP_ACLNN_MAX_POOL2D_WITH_INDICES_BACKWARD_H
#define ACL_SHIM_ACLNNOP_ACLNN_MAX_POOL2D_WITH_INDICES_BACKWARD_H

#include "../aclnn/aclnn_base.h"

#ifdef __cplusplus
extern "C" {
#endif

/* the gradient of aclnnMaxPool2dWithIndices */
aclnnStatus aclnnMaxPool2dWithIndicesBackwardGetWorkspaceSize(const aclTensor* gradOutput,
                                                const aclTensor* self, const aclTensor* indices,
                                                const aclIntArray* kernelSize,
                                                const aclIntArray* stride,
                                                const aclIntArray* padding,
                                                const aclIntArray* dilation, bool ceilMode,
                                                aclTensor* gradInput, uint64_t* workspaceSize,
                                                aclOpExecutor** executor);
aclnnStatus aclnnMaxPool2dWithIndicesBackward(void* workspace, uint64_t workspaceSize,
                                              aclOpExecutor* executor, aclrtStream stream);

/* the gradient of aclnnMaxPool2dWithMask */
aclnnStatus aclnnMaxPool2dWithMaskBackwardGetWorkspaceSize(const aclTensor* gradOutput,
                                                const aclTensor* self, const aclTensor* indices,
                                                const aclIntArray* kernelSize,
                                                const aclIntArray* stride,
                                                const aclIntArray* padding,
                                                const aclIntArray* dilation, bool ceilMode,
                                                aclTensor* gradInput, uint64_t* workspaceSize,
                                                aclOpExecutor** executor);
aclnnStatus aclnnMaxPool2dWithMaskBackward(void* workspace, uint64_t workspaceSize,
                                           aclOpExecutor* executor, aclrtStream stream);

#ifdef __cplusplus
}
#endif

#endif
