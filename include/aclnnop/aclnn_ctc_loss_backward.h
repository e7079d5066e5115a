/* aclnnCtcLossBackward.
 * Written by api/generate.py from the tables in api/. Do not edit. */
#ifndef ACL_SHIM_ACLNNOP_ACLNN_CTC_LOSS_BACKWARD_H
#define ACL_SHIM_ACLNNOP_ACLNN_CTC_LOSS_BACKWARD_H

#include "../aclnn/aclnn_base.h"

#ifdef __cplusplus
extern "C" {
#endif

/* the gradient of torch.nn.functional.ctc_loss */
aclnnStatus aclnnCtcLossBackwardGetWorkspaceSize(const aclTensor* gradOut,
                                                const aclTensor* logProbs, const aclTensor* targets,
                                                const aclIntArray* inputLengths,
                                                const aclIntArray* targetLengths,
                                                const aclTensor* negLogLikelihood,
                                                const aclTensor* logAlpha, int64_t blank,
                                                bool zeroInfinity, aclTensor* out,
                                                uint64_t* workspaceSize, aclOpExecutor** executor);
aclnnStatus aclnnCtcLossBackward(void* workspace, uint64_t workspaceSize, aclOpExecutor* executor,
                                 aclrtStream stream);

#ifdef __cplusplus
}
#endif

#endif
