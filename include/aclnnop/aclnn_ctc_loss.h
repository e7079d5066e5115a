/* aclnnCtcLoss.
 * Written by api/generate.py from the tables in api/. Do not edit. */
#ifndef ACL_SHIM_ACLNNOP_ACLNN_CTC_LOSS_H
#define ACL_SHIM_ACLNNOP_ACLNN_CTC_LOSS_H

#include "../aclnn/aclnn_base.h"

#ifdef __cplusplus
extern "C" {
#endif

/* torch.nn.functional.ctc_loss, for each sample */
aclnnStatus aclnnCtcLossGetWorkspaceSize(const aclTensor* logProbs, const aclTensor* targets,
                                         const aclIntArray* inputLengths,
                                         const aclIntArray* targetLengths, int64_t blank,
                                         bool zeroInfinity, aclTensor* negLogLikelihood,
                                         aclTensor* logAlpha, uint64_t* workspaceSize,
                                         aclOpExecutor** executor);
aclnnStatus aclnnCtcLoss(void* workspace, uint64_t workspaceSize, aclOpExecutor* executor,
                         aclrtStream stream);

#ifdef __cplusplus
}
#endif

#endif
