/* aclnnAdaptiveMaxPool2d.
 * Written by api/generate.py from the tables in api/. Do not edit. */
#ifndef ACL_SHIM_ACLNNOP_ACLNN_ADAPTIVE_MAX_POOL2D_H
#define ACL_SHIM_ACLNNOP_ACLNN_ADAPTIVE_MAX_POOL2D_H

#include "../aclnn/aclnn_base.h"

#ifdef __cplusplus
extern "C" {
#endif

/* torch.nn.functional.adaptive_max_pool2d, with return_indices */
aclnnStatus aclnnAdaptiveMaxPool2dGetWorkspaceSize(const aclTensor* self,
                                                const aclIntArray* outputSize, aclTensor* out,
                                                aclTensor* indices, uint64_t* workspaceSize,
                                                aclOpExecutor** executor);
aclnnStatus aclnnAdaptiveMaxPool2d(void* workspace, uint64_t workspaceSize, aclOpExecutor* executor,
                                   aclrtStream stream);

#ifdef __cplusplus
}
#endif

#endif
