/* aclnnGridSampler3DBackward.
 * Written by api/generate.py from the tables in api/. Do not edit. */
#ifndef ACL_SHIM_ACLNNOP_ACLNN_GRID_SAMPLER3D_BACKWARD_H
#define ACL_SHIM_ACLNNOP_ACLNN_GRID_SAMPLER3D_BACKWARD_H

#include "../aclnn/aclnn_base.h"

#ifdef __cplusplus
extern "C" {
#endif

/* the gradients of aclnnGridSampler3D */
aclnnStatus aclnnGridSampler3DBackwardGetWorkspaceSize(const aclTensor* gradOutput,
                                                const aclTensor* input, const aclTensor* grid,
                                                int64_t interpolationMode, int64_t paddingMode,
                                                bool alignCorners, const aclBoolArray* outputMask,
                                                aclTensor* gradInput, aclTensor* gradGrid,
                                                uint64_t* workspaceSize, aclOpExecutor** executor);
aclnnStatus aclnnGridSampler3DBackward(void* workspace, uint64_t workspaceSize,
                                       aclOpExecutor* executor, aclrtStream stream);

#ifdef __cplusplus
}
#endif

#endif
