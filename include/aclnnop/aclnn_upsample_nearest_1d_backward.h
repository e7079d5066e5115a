/* aclnnUpsampleNearest1dBackward.
 * Written by api/generate.py from the tables in api/. Do not edit. */
#ifndef ACL_SHIM_ACLNNOP_ACLNN_UPSAMPLE_NEAREST_1D_BACKWARD_H
#define ACL_SHIM_ACLNNOP_ACLNN_UPSAMPLE_NEAREST_1D_BACKWARD_H

#include "../aclnn/aclnn_base.h"

#ifdef __cplusplus
extern "C" {
#endif

/* the gradient of aclnnUpsampleNearest1d */
aclnnStatus aclnnUpsampleNearest1dBackwardGetWorkspaceSize(const aclTensor* gradOutput,
                                                const aclIntArray* outputSize,
                                                const aclIntArray* inputSize, double scales,
                                                aclTensor* gradInput, uint64_t* workspaceSize,
                                                aclOpExecutor** executor);
aclnnStatus aclnnUpsampleNearest1dBackward(void* workspace, uint64_t workspaceSize,
                                           aclOpExecutor* executor, aclrtStream stream);

#ifdef __cplusplus
}
#endif

#endif
