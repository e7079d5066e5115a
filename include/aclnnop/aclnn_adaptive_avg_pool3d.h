/* aclnnAdaptiveAvgPool3d.
 * Written by api/generate.py from the tables in api/. Do not edit. */
#ifndef ACL_SHIM_ACLNNOP_ACLNN_ADAPTIVE_AVG_POOL3D_H
#define ACL_SHIM_ACLNNOP_ACLNN_ADAPTIVE_AVG_POOL3D_H

#include "../aclnn/aclnn_base.h"

#ifdef __cplusplus
extern "C" {
#endif

/* torch.nn.functional.adaptive_avg_pool3d */
aclnnStatus aclnnAdaptiveAvgPool3dGetWorkspaceSize(const aclTensor* self,
                                                const aclIntArray* outputSize, aclTensor* out,
                                                uint64_t* workspaceSize, aclOpExecutor** executor);
aclnnStatus aclnnAdaptiveAvgPool3d(void* workspace, uint64_t workspaceSize, aclOpExecutor* executor,
                                   aclrtStream stream);

#ifdef __cplusplus
}
#endif

#endif
