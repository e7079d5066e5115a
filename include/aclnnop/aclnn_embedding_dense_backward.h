/* aclnnEmbeddingDenseBackward.
 * Written by api/generate.py from the tables in api/. Do not edit. */
#ifndef ACL_SHIM_ACLNNOP_ACLNN_EMBEDDING_DENSE_BACKWARD_H
#define ACL_SHIM_ACLNNOP_ACLNN_EMBEDDING_DENSE_BACKWARD_H

#include "../aclnn/aclnn_base.h"

#ifdef __cplusplus
extern "C" {
#endif

/* the gradient of torch.nn.functional.embedding */
aclnnStatus aclnnEmbeddingDenseBackwardGetWorkspaceSize(const aclTensor* grad,
                                                const aclTensor* indices, int64_t numWeights,
                                                int64_t paddingIdx, bool scaleGradByFreq,
                                                aclTensor* out, uint64_t* workspaceSize,
                                                aclOpExecutor** executor);
aclnnStatus aclnnEmbeddingDenseBackward(void* workspace, uint64_t workspaceSize,
                                        aclOpExecutor* executor, aclrtStream stream);

#ifdef __cplusplus
}
#endif

#endif
