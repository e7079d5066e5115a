/* aclnnNLLLoss2d.
 * Written by api/generate.py from the tables in api/. Do not edit. */
#ifndef ACL_SHIM_ACLNNOP_ACLNN_NLL_LOSS2D_H
#define ACL_SHIM_ACLNNOP_ACLNN_NLL_LOSS2D_H

#include "../aclnn/aclnn_base.h"

#ifdef __cplusplus
extern "C" {
#endif

/* torch.nn.functional.nll_loss, for each pixel */
aclnnStatus aclnnNLLLoss2dGetWorkspaceSize(const aclTensor* self, const aclTensor* target,
                                           const aclTensor* weight, int64_t reduction,
                                           int64_t ignoreIndex, aclTensor* out,
                                           aclTensor* totalWeight, uint64_t* workspaceSize,
                                           aclOpExecutor** executor);
aclnnStatus aclnnNLLLoss2d(void* workspace, uint64_t workspaceSize, aclOpExecutor* executor,
                           aclrtStream stream);

#ifdef __cplusplus
}
#endif

#endif
