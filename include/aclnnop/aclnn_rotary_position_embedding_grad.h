/* aclnnRotaryPositionEmbeddingGrad.
 * Written by api/generate.py from the tables in api/. Do not edit. */
#ifndef ACL_SHIM_ACLNNOP_ACLNN_ROTARY_POSITION_EMBEDDING_GRAD_H
#define ACL_SHIM_ACLNNOP_ACLNN_ROTARY_POSITION_EMBEDDING_GRAD_H

#include "../aclnn/aclnn_base.h"

#ifdef __cplusplus
extern "C" {
#endif

/* the gradients of aclnnRotaryPositionEmbedding */
aclnnStatus aclnnRotaryPositionEmbeddingGradGetWorkspaceSize(const aclTensor* dy,
                                                const aclTensor* cos, const aclTensor* sin,
                                                const aclTensor* x, int64_t mode, aclTensor* dx,
                                                aclTensor* dcos, aclTensor* dsin,
                                                uint64_t* workspaceSize, aclOpExecutor** executor);
aclnnStatus aclnnRotaryPositionEmbeddingGrad(void* workspace, uint64_t workspaceSize,
                                             aclOpExecutor* executor, aclrtStream stream);

#ifdef __cplusplus
}
#endif

#endif
