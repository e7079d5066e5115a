/* aclnnTransformBiasRescaleQkv.
 * Written by api/generate.py from the tables in api/. Do not edit. */
#ifndef ACL_SHIM_ACLNNOP_ACLNN_TRANSFORM_BIAS_RESCALE_QKV_H
#define ACL_SHIM_ACLNNOP_ACLNN_TRANSFORM_BIAS_RESCALE_QKV_H

#include "../aclnn/aclnn_base.h"

#ifdef __cplusplus
extern "C" {
#endif

/* splits qkv + qkvBias into heads, and divides the queries by the root of their size */
aclnnStatus aclnnTransformBiasRescaleQkvGetWorkspaceSize(const aclTensor* qkv,
                                                const aclTensor* qkvBias, int64_t numHeads,
                                                aclTensor* qOut, aclTensor* kOut, aclTensor* vOut,
                                                uint64_t* workspaceSize, aclOpExecutor** executor);
aclnnStatus aclnnTransformBiasRescaleQkv(void* workspace, uint64_t workspaceSize,
                                         aclOpExecutor* executor, aclrtStream stream);

#ifdef __cplusplus
}
#endif

#endif
