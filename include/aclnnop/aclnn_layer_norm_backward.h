/* aclnnLayerNormBackward.
 * Written by api/generate.py from the tables in api/. Do not edit. */
#ifndef ACL_SHIM_ACLNNOP_ACLNN_LAYER_NORM_BACKWARD_H
#define ACL_SHIM_ACLNNOP_ACLNN_LAYER_NORM_BACKWARD_H

#include "../aclnn/aclnn_base.h"

#ifdef __cplusplus
extern "C" {
#endif

/* the gradients of torch.native_layer_norm */
aclnnStatus aclnnLayerNormBackwardGetWorkspaceSize(const aclTensor* gradOut, const aclTensor* input,
                                                const aclIntArray* normalizedShape,
                                                const aclTensor* mean, const aclTensor* rstd,
                                                const aclTensor* weight, const aclTensor* bias,
                                                const aclBoolArray* outputMask,
                                                aclTensor* gradInput, aclTensor* gradWeight,
                                                aclTensor* gradBias, uint64_t* workspaceSize,
                                                aclOpExecutor** executor);
aclnnStatus aclnnLayerNormBackward(void* workspace, uint64_t workspaceSize, aclOpExecutor* executor,
                                   aclrtStream stream);

#ifdef __cplusplus
}
#endif

#endif
