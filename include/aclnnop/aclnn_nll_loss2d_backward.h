/* aclnnNLLLoss2dBackward.
 * Written by api/generate.py from the tables in api/. Do not edit. */
#ifndef ACL_SHIM_ACLNNOP_ACLNN_NLL_LOSS2D_BACKWARD_H
#define ACL_SHIM_ACLNNOP_ACLNN_NLL_LOSS2D_BACKWARD_H

#include "../aclnn/aclnn_base.h"

#ifdef __cplusplus
extern "C" {
#endif

/* the gradient of torch.nn.functional.nll_loss, for each pixel */
aclnnStatus aclnnNLLLoss2dBackwardGetWorkspaceSize(const aclTensor* gradOutput,
                                                const aclTensor* self, const aclTensor* target,
                                                const aclTensor* weight, int64_t reduction,
                                                int64_t ignoreIndex, const aclTensor* totalWeight,
                                                aclTensor* out, uint64_t* workspaceSize,
                                                aclOpExecutor** executor);
aclnnStatus aclnnNLLLoss2dBackward(void* workspace, uint64_t workspaceSize, aclOpExecutor* executor,
                                   aclrtStream stream);

#ifdef __cplusplus
}
#endif

#endif
