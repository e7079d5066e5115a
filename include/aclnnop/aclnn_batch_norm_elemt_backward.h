/* aclnnBatchNormElemtBackward.
 * Written by api/generate.py from the tables in api/. Do not edit. */
#ifndef ACL_SHIM_ACLNNOP_ACLNN_BATCH_NORM_ELEMT_BACKWARD_H
#define ACL_SHIM_ACLNNOP_ACLNN_BATCH_NORM_ELEMT_BACKWARD_H

#include "../aclnn/aclnn_base.h"

#ifdef __cplusplus
extern "C" {
#endif

/* torch.batch_norm_backward_elemt */
aclnnStatus aclnnBatchNormElemtBackwardGetWorkspaceSize(const aclTensor* gradOut,
                                                const aclTensor* input, const aclTensor* mean,
                                                const aclTensor* invstd, const aclTensor* weight,
                                                const aclTensor* sumDy, const aclTensor* sumDyXmu,
                                                const aclTensor* counts, aclTensor* gradInput,
                                                uint64_t* workspaceSize, aclOpExecutor** executor);
aclnnStatus aclnnBatchNormElemtBackward(void* workspace, uint64_t workspaceSize,
                                        aclOpExecutor* executor, aclrtStream stream);

#ifdef __cplusplus
}
#endif

#endif
