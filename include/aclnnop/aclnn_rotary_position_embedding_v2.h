/* aclnnRotaryPositionEmbeddingV2.
 * Written by api/generate.py from the tables in api/. Do not edit. */
#ifndef ACL_SHIM_ACLNNOP_ACLNN_ROTARY_POSITION_EMBEDDING_V2_H
#define ACL_SHIM_ACLNNOP_ACLNN_ROTARY_POSITION_EMBEDDING_V2_H

#include "../aclnn/aclnn_base.h"

#ifdef __cplusplus
extern "C" {
#endif

/* aclnnRotaryPositionEmbedding, or out = x * cos + (x @ rotate) * sin */
aclnnStatus aclnnRotaryPositionEmbeddingV2GetWorkspaceSize(const aclTensor* x, const aclTensor* cos,
                                                const aclTensor* sin, int64_t mode,
                                                const aclTensor* rotate, aclTensor* out,
                                                uint64_t* workspaceSize, aclOpExecutor** executor);
aclnnStatus aclnnRotaryPositionEmbeddingV2(void* workspace, uint64_t workspaceSize,
                                           aclOpExecutor* executor, aclrtStream stream);

#ifdef __cplusplus
}
#endif

#endif
