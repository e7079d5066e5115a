/* aclnnAdaptiveMaxPool3d.
 * Written by api/generate.py from the tables in api/. Do not edit. */
#ifndef ACL_SHIM_ACLNNOP_ACLNN_ADAPTIVE_MAX_POOL3D_H
#define ACL_SHIM_ACLNNOP_ACLNN_ADAPTIVE_MAX_POOL3D_H

#include "../aclnn/aclnn_base.h"

#ifdef __cplusplus
extern "C" {
#endif

/* torch.nn.functional.adaptive_max_pool3d, with return_indices */
aclnnStatus aclnnAdaptiveMaxPool3dGetWorkspaceSize(const aclTensor* self,
                                                const aclIntArray* outputSize, aclTensor* out,
                                                aclTensor* indices, uint64_t* workspaceSize,
                                                aclOpExecutor** executor);
aclnnStatus aclnnAdaptiveMaxPool3d(void* workspace, uint64_t workspaceSize, aclOpExecutor* executor,
                                   aclrtStream stream);

#ifdef __cplusplus
}
#endif

#endif
