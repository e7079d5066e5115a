/* aclnnApplyAdamWV2.
 * Written by api/generate.py from the tables in api/. Do not edit. */
#ifndef ACL_SHIM_ACLNNOP_ACLNN_APPLY_ADAM_W_V2_H
#define ACL_SHIM_ACLNNOP_ACLNN_APPLY_ADAM_W_V2_H

#include "../aclnn/aclnn_base.h"

#ifdef __cplusplus
extern "C" {
#endif

/* one step of torch.optim.AdamW; step counts those already done */
aclnnStatus aclnnApplyAdamWV2GetWorkspaceSize(aclTensor* param, aclTensor* expAvg,
                                              aclTensor* expAvgSq, aclTensor* maxExpAvgSq,
                                              const aclTensor* grad, const aclTensor* step,
                                              float lr, float beta1, float beta2, float weightDecay,
                                              float eps, bool amsgrad, bool maximize,
                                              uint64_t* workspaceSize, aclOpExecutor** executor);
aclnnStatus aclnnApplyAdamWV2(void* workspace, uint64_t workspaceSize, aclOpExecutor* executor,
                              aclrtStream stream);

#ifdef __cplusplus
}
#endif

#endif
