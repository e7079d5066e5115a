/* aclnnStdMeanCorrection.
 * Written by api/generate.py from the tables in api/. Do not edit. */
#ifndef ACL_SHIM_ACLNNOP_ACLNN_STD_MEAN_CORRECTION_H
#define ACL_SHIM_ACLNNOP_ACLNN_STD_MEAN_CORRECTION_H

#include "../aclnn/aclnn_base.h"

#ifdef __cplusplus
extern "C" {
#endif

/* torch.std_mean */
aclnnStatus aclnnStdMeanCorrectionGetWorkspaceSize(const aclTensor* self, const aclIntArray* dims,
                                                int64_t correction, bool keepDim, aclTensor* stdOut,
                                                aclTensor* meanOut, uint64_t* workspaceSize,
                                                aclOpExecutor** executor);
aclnnStatus aclnnStdMeanCorrection(void* workspace, uint64_t workspaceSize, aclOpExecutor* executor,
                                   aclrtStream stream);

#ifdef __cplusplus
}
#endif

#endif
