/* aclnnMaxPool2dWithIndices, aclnnMaxPool2dWithMask.
 * Written by api/generate.py from the tables in api/. Do not edit. */
#ifndef ACL_SHIM_ACLNNOP_ACLNN_MAX_POOL2D_WITH_INDICES_H
#define ACL_SHIM_ACLNNOP_ACLNN_MAX_POOL2D_WITH_INDICES_H

#include "../aclnn/aclnn_base.h"

#ifdef __cplusplus
extern "C" {
#endif

/* torch.nn.functional.max_pool2d, with return_indices */
aclnnStatus aclnnMaxPool2dWithIndicesGetWorkspaceSize(const aclTensor* self,
                                                const aclIntArray* kernelSize,
                                                const aclIntArray* stride,
                                                const aclIntArray* padding,
                                                const aclIntArray* dilation, bool ceilMode,
                                                aclTensor* out, aclTensor* indices,
                                                uint64_t* workspaceSize, aclOpExecutor** executor);
aclnnStatus aclnnMaxPool2dWithIndices(void* workspace, uint64_t workspaceSize,
                                      aclOpExecutor* executor, aclrtStream stream);

/* torch.nn.functional.max_pool2d, with a mask for its gradient */
aclnnStatus aclnnMaxPool2dWithMaskGetWorkspaceSize(const aclTensor* self,
                                                const aclIntArray* kernelSize,
                                                const aclIntArray* stride,
                                                const aclIntArray* padding,
                                                const aclIntArray* dilation, bool ceilMode,
                                                aclTensor* out, aclTensor* indices,
                                                uint64_t* workspaceSize, aclOpExecutor** executor);
aclnnStatus aclnnMaxPool2dWithMask(void* workspace, uint64_t workspaceSize, aclOpExecutor* executor,
                                   aclrtStream stream);

#ifdef __cplusplus
}
#endif

#endif
