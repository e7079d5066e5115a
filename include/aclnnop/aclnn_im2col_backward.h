/* aclnnIm2colBackward.
 * Written by api/generate.py from the tables in api/. Do not edit. */
#ifndef ACL_SHIM_ACLNNOP_ACLNN_IM2COL_BACKWARD_H
#define ACL_SHIM_ACLNNOP_ACLNN_IM2COL_BACKWARD_H

#include "../aclnn/aclnn_base.h"

#ifdef __cplusplus
extern "C" {
#endif

/* torch.nn.functional.fold */
aclnnStatus aclnnIm2colBackwardGetWorkspaceSize(const aclTensor* gradOutput,
                                                const aclIntArray* inputSize,
                                                const aclIntArray* kernelSize,
                                                const aclIntArray* dilation,
                                                const aclIntArray* padding,
                                                const aclIntArray* stride, aclTensor* out,
                                                uint64_t* workspaceSize, aclOpExecutor** executor);
aclnnStatus aclnnIm2colBackward(void* workspace, uint64_t workspaceSize, aclOpExecutor* executor,
                                aclrtStream stream);

#ifdef __cplusplus
}
#endif

#endif
