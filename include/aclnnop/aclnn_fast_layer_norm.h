/* aclnnFastLayerNorm.
 * Written by api/generate.py from the tables in api/. Do not edit. */
#ifndef ACL_SHIM_ACLNNOP_ACLNN_FAST_LAYER_NORM_H
#define ACL_SHIM_ACLNNOP_ACLNN_FAST_LAYER_NORM_H

#include "../aclnn/aclnn_base.h"

#ifdef __cplusplus
extern "C" {
#endif

/* torch.native_layer_norm */
aclnnStatus aclnnFastLayerNormGetWorkspaceSize(const aclTensor* input,
                                               const aclIntArray* normalizedShape,
                                               const aclTensor* weight, const aclTensor* bias,
                                               double eps, aclTensor* out, aclTensor* meanOut,
                                               aclTensor* rstdOut, uint64_t* workspaceSize,
                                               aclOpExecutor** executor);
aclnnStatus aclnnFastLayerNorm(void* workspace, uint64_t workspaceSize, aclOpExecutor* executor,
                               aclrtStream stream);

#ifdef __cplusplus
}
#endif

#endif
