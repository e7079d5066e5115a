/* aclnnGroupNormBackward.
 * Written by api/generate.py from the tables in api/. Do not edit. */
#ifndef ACL_SHIM_ACLNNOP_ACLNN_GROUP_NORM_BACKWARD_H
#define ACL_SHIM_ACLNNOP_ACLNN_GROUP_NORM_BACKWARD_H

#include "../aclnn/aclnn_base.h"

#ifdef __cplusplus
extern "C" {
#endif

/* the gradients of torch.native_group_norm */
aclnnStatus aclnnGroupNormBackwardGetWorkspaceSize(const aclTensor* gradOut, const aclTensor* input,
                                                const aclTensor* mean, const aclTensor* rstd,
                                                const aclTensor* gamma, int64_t N, int64_t C,
                                                int64_t HxW, int64_t group,
                                                const aclBoolArray* outputMask,
                                                aclTensor* gradInput, aclTensor* gradWeight,
                                                aclTensor* gradBias, uint64_t* workspaceSize,
                                                aclOpExecutor** executor);
aclnnStatus aclnnGroupNormBackward(void* workspace, uint64_t workspaceSize, aclOpExecutor* executor,
                                   aclrtStream stream);

#ifdef __cplusplus
}
#endif

#endif
