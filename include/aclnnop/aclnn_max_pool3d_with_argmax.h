/* aclnnMaxPool3dWithArgmax.
 * Written by api/generate.py from the tables in api/. Do not edit. */
#ifndef ACL_SHIM_ACLNNOP_ACLNN_MAX_POOL3D_WITH_ARGMAX_H
#define ACL_SHIM_ACLNNOP_ACLNN_MAX_POOL3D_WITH_ARGMAX_H

#include "../aclnn/aclnn_base.h"

#ifdef __cplusplus
extern "C" {
#endif

/* torch.nn.functional.max_pool3d, with return_indices */
aclnnStatus aclnnMaxPool3dWithArgmaxGetWorkspaceSize(const aclTensor* self,
                                                const aclIntArray* kernelSize,
                                                const aclIntArray* stride,
                                                const aclIntArray* padding,
                                                const aclIntArray* dilation, bool ceilMode,
                                                aclTensor* out, aclTensor* indices,
                                                uint64_t* workspaceSize, aclOpExecutor** executor);
aclnnStatus aclnnMaxPool3dWithArgmax(void* workspace, uint64_t workspaceSize,
                                     aclOpExecutor* executor, aclrtStream stream);

#ifdef __cplusplus
}
#endif

#endif
