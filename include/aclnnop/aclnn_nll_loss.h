/* aclnnNLLLoss.
 * Written by api/generate.py from the tables in api/. Do not edit. */
#ifndef ACL_SHIM_ACLNNOP_ACLNN_NLL_LOSS_H
#define ACL_SHIM_ACLNNOP_ACLNN_NLL_LOSS_H

#include "../aclnn/aclnn_base.h"

#ifdef __cplusplus
extern "C" {
#endif

/* torch.nn.functional.nll_loss */
aclnnStatus aclnnNLLLossGetWorkspaceSize(const aclTensor* self, const aclTensor* target,
                                         const aclTensor* weight, int64_t reduction,
                                         int64_t ignoreIndex, aclTensor* out,
                                         aclTensor* totalWeight, uint64_t* workspaceSize,
                                         aclOpExecutor** executor);
aclnnStatus aclnnNLLLoss(void* workspace, uint64_t workspaceSize, aclOpExecutor* executor,
                         aclrtStream stream);

#ifdef __cplusplus
}
#endif

#endif
