/* aclnnDropoutV3.
 * Written by api/generate.py from the tables in api/. Do not edit. */
#ifndef ACL_SHIM_ACLNNOP_ACLNN_DROPOUT_V3_H
#define ACL_SHIM_ACLNNOP_ACLNN_DROPOUT_V3_H

#include "../aclnn/aclnn_base.h"

#ifdef __cplusplus
extern "C" {
#endif

/* aclnnDropoutGenMaskV2, and then aclnnDropoutDoMask */
aclnnStatus aclnnDropoutV3GetWorkspaceSize(const aclTensor* self, const aclTensor* noiseShape,
                                           double p, int64_t seed, int64_t offset, aclTensor* out,
                                           aclTensor* maskOut, uint64_t* workspaceSize,
                                           aclOpExecutor** executor);
aclnnStatus aclnnDropoutV3(void* workspace, uint64_t workspaceSize, aclOpExecutor* executor,
                           aclrtStream stream);

#ifdef __cplusplus
}
#endif

#endif
