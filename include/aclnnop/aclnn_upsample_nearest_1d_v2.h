/* aclnnUpsampleNearest1dV2.
 * Written by api/generate.py from the tables in api/. Do not edit. */
#ifndef ACL_SHIM_ACLNNOP_ACLNN_UPSAMPLE_NEAREST_1D_V2_H
#define ACL_SHIM_ACLNNOP_ACLNN_UPSAMPLE_NEAREST_1D_V2_H

#include "../aclnn/aclnn_base.h"

#ifdef __cplusplus
extern "C" {
#endif

/* torch.nn.functional.interpolate, in nearest mode, with a scale_factor */
aclnnStatus aclnnUpsampleNearest1dV2GetWorkspaceSize(const aclTensor* self,
                                                const aclIntArray* outputSize, float scales,
                                                aclTensor* out, uint64_t* workspaceSize,
                                                aclOpExecutor** executor);
aclnnStatus aclnnUpsampleNearest1dV2(void* workspace, uint64_t workspaceSize,
                                     aclOpExecutor* executor, aclrtStream stream);

#ifdef __cplusplus
}
#endif

#endif
