/* aclnnUpsampleNearestExact2d.
 * Written by api/generate.py from the tables in api/. Do not edit. */
#ifndef ACL_SHIM_ACLNNOP_ACLNN_UPSAMPLE_NEAREST_EXACT2D_H
#define ACL_SHIM_ACLNNOP_ACLNN_UPSAMPLE_NEAREST_EXACT2D_H

#include "../aclnn/aclnn_base.h"

#ifdef __cplusplus
extern "C" {
#endif

/* torch.nn.functional.interpolate, in nearest-exact mode */
aclnnStatus aclnnUpsampleNearestExact2dGetWorkspaceSize(const aclTensor* self,
                                                const aclIntArray* outputSize, double scalesH,
                                                double scalesW, aclTensor* out,
                                                uint64_t* workspaceSize, aclOpExecutor** executor);
aclnnStatus aclnnUpsampleNearestExact2d(void* workspace, uint64_t workspaceSize,
                                        aclOpExecutor* executor, aclrtStream stream);

#ifdef __cplusplus
}
#endif

#endif
