/* aclnnConvTbcBackward, aclnnConvolutionBackward.
 * Written by api/generate.py from the tables in api/. Do not edit. */
#ifndef ACL_SHIM_ACLNNOP_ACLNN_CONVOLUTION_BACKWARD_H
#define ACL_SHIM_ACLNNOP_ACLNN_CONVOLUTION_BACKWARD_H

#include "../aclnn/aclnn_base.h"

#ifdef __cplusplus
extern "C" {
#endif

/* the gradients of torch.conv_tbc */
aclnnStatus aclnnConvTbcBackwardGetWorkspaceSize(const aclTensor* gradOutput,
                                                const aclTensor* input, const aclTensor* weight,
                                                const aclTensor* bias, int64_t pad,
                                                int8_t cubeMathType, aclTensor* gradInput,
                                                aclTensor* gradWeight, aclTensor* gradBias,
                                                uint64_t* workspaceSize, aclOpExecutor** executor);
aclnnStatus aclnnConvTbcBackward(void* workspace, uint64_t workspaceSize, aclOpExecutor* executor,
                                 aclrtStream stream);

/* the gradients of torch.convolution */
aclnnStatus aclnnConvolutionBackwardGetWorkspaceSize(const aclTensor* gradOutput,
                                                const aclTensor* input, const aclTensor* weight,
                                                const aclIntArray* biasSizes,
                                                const aclIntArray* stride,
                                                const aclIntArray* padding,
                                                const aclIntArray* dilation, bool transposed,
                                                const aclIntArray* outputPadding, int64_t groups,
                                                const aclBoolArray* outputMask, int8_t cubeMathType,
                                                aclTensor* gradInput, aclTensor* gradWeight,
                                                aclTensor* gradBias, uint64_t* workspaceSize,
                                                aclOpExecutor** executor);
aclnnStatus aclnnConvolutionBackward(void* workspace, uint64_t workspaceSize,
                                     aclOpExecutor* executor, aclrtStream stream);

#ifdef __cplusplus
}
#endif

#endif
