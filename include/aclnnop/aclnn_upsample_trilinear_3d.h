/* aclnnUpsampleTrilinear3d.
 * Written by api/generate.py from the tables in api/. Do not edit. */
#ifndef ACL_SHIM_ACLNNOP_ACLNN_UPSAMPLE_TRILINEAR_3D_H
#define ACL_SHIM_ACLNNOP_ACLNN_UPSAMPLE_TRILINEAR_3D_H

#include "../aclnn/aclnn_base.h"

#ifdef __cplusplus
extern "C" {
#endif

/* torch.nn.functional.interpolate, trilinear */
aclnnStatus aclnnUpsampleTrilinear3dGetWorkspaceSize(const aclTensor* self,
                                                const aclIntArray* outputSize, bool alignCorners,
                                                double scalesD, double scalesH, double scalesW,
                                                aclTensor* out, uint64_t* workspaceSize,
                                                aclOpExecutor** executor);
aclnnStatus aclnnUpsampleTrilinear3d(void* workspace, uint64_t workspaceSize,
                                     aclOpExecutor* executor, aclrtStream stream);

#ifdef __cplusplus
}
#endif

#endif
