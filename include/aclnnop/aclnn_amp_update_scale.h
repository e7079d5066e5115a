/* aclnnAmpUpdateScale.
 * Written by api/generate.py from the tables in api/. Do not edit. */
#ifndef ACL_SHIM_ACLNNOP_ACLNN_AMP_UPDATE_SCALE_H
#define ACL_SHIM_ACLNNOP_ACLNN_AMP_UPDATE_SCALE_H

#include "../aclnn/aclnn_base.h"

#ifdef __cplusplus
extern "C" {
#endif

/* torch.amp.GradScaler.update */
aclnnStatus aclnnAmpUpdateScaleGetWorkspaceSize(const aclTensor* scale,
                                                const aclTensor* growthTracker,
                                                const aclTensor* foundInf, double growthFactor,
                                                double backoffFactor, int64_t growthInterval,
                                                aclTensor* scaleOut, aclTensor* growthTrackerOut,
                                                uint64_t* workspaceSize, aclOpExecutor** executor);
aclnnStatus aclnnAmpUpdateScale(void* workspace, uint64_t workspaceSize, aclOpExecutor* executor,
                                aclrtStream stream);

#ifdef __cplusplus
}
#endif

#endif
