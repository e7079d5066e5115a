/* aclnnUpsampleNearestExact3d.
 * Written by api/generate.py from the tables in api/. Do not edit. */
#ifndef ACL_SHIM_ACLNNOP_ACLNN_UPSAMPLE_NEAREST_EXACT3D_H
#define ACL_SHIM_ACLNNOP_ACLNN_UPSAMPLE_NEAREST_EXACT3D_H

#include "../aclnn/aclnn_base.h"

#ifdef __cplusplus
extern "C" {
#endif

/* torch.nn.functional.interpolate, in nearest-exact mode */
aclnnStatus aclnnUpsampleNearestExact3dGetWorkspaceSize(const aclTensor* self,
                                                const aclIntArray* outputSize, double scalesD,
                                                double scalesH, double scalesW, aclTensor* out,
                                                uint64_t* workspaceSize, aclOpExecutor** executor);
aclnnStatus aclnnUpsampleNearestExact3d(void* workspace, uint64_t workspaceSize,
                                        aclOpExecutor* executor, aclrtStream stream);

#ifdef __cplusplus
}
#endif

#endif
