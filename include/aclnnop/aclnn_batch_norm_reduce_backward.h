/* aclnnBatchNormReduceBackward.
 * Written by api/generate.py from the tables in api/. Do not edit. */
#ifndef ACL_SHIM_ACLNNOP_ACLNN_BATCH_NORM_REDUCE_BACKWARD_H
#define ACL_SHIM_ACLNNOP_ACLNN_BATCH_NORM_REDUCE_BACKWARD_H

#include "../aclnn/aclnn_base.h"

#ifdef __cplusplus
extern "C" {
#endif

/* torch.batch_norm_backward_reduce */
aclnnStatus aclnnBatchNormReduceBackwardGetWorkspaceSize(const aclTensor* gradOut,
                                                const aclTensor* input, const aclTensor* mean,
                                                const aclTensor* invstd, const aclTensor* weight,
                                                bool inputG, bool weightG, bool biasG,
                                                aclTensor* sumDy, aclTensor* sumDyXmu,
                                                aclTensor* gradWeight, aclTensor* gradBias,
                                                uint64_t* workspaceSize, aclOpExecutor** executor);
aclnnStatus aclnnBatchNormReduceBackward(void* workspace, uint64_t workspaceSize,
                                         aclOpExecutor* executor, aclrtStream stream);

#ifdef __cplusplus
}
#endif

#endif
