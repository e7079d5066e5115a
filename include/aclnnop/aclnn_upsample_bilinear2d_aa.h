/* aclnnUpsampleBilinear2dAA.
 * Written by api/generate.py from the tables in api/. Do not edit. */
#ifndef ACL_SHIM_ACLNNOP_ACLNN_UPSAMPLE_BILINEAR2D_AA_H
#define ACL_SHIM_ACLNNOP_ACLNN_UPSAMPLE_BILINEAR2D_AA_H

#include "../aclnn/aclnn_base.h"

#ifdef __cplusplus
extern "C" {
#endif

/* torch.nn.functional.interpolate, bilinear, with antialias */
aclnnStatus aclnnUpsampleBilinear2dAAGetWorkspaceSize(const aclTensor* self,
                                                const aclIntArray* outputSize, bool alignCorners,
                                                double scalesH, double scalesW, aclTensor* out,
                                                uint64_t* workspaceSize, aclOpExecutor** executor);
aclnnStatus aclnnUpsampleBilinear2dAA(void* workspace, uint64_t workspaceSize,
                                      aclOpExecutor* executor, aclrtStream stream);

#ifdef __cplusplus
}
#endif

#endif
