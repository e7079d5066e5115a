/* aclnnEmbeddingBag.
 * Written by api/generate.py from the tables in api/. Do not edit. */
#ifndef ACL_SHIM_ACLNNOP_ACLNN_EMBEDDING_BAG_H
#define ACL_SHIM_ACLNNOP_ACLNN_EMBEDDING_BAG_H

#include "../aclnn/aclnn_base.h"

#ifdef __cplusplus
extern "C" {
#endif

/* torch.embedding_bag; mode is 0 for the sum, 1 for the mean and 2 for the greatest */
aclnnStatus aclnnEmbeddingBagGetWorkspaceSize(const aclTensor* weight, const aclTensor* indices,
                                              const aclTensor* offsets, bool scaleGradByFreq,
                                              int64_t mode, bool sparse,
                                              const aclTensor* perSampleWeights,
                                              bool includeLastOffset, int64_t paddingIdx,
                                              aclTensor* out, aclTensor* offset2bagOut,
                                              aclTensor* bagSizeOut, aclTensor* maxIndicesOut,
                                              uint64_t* workspaceSize, aclOpExecutor** executor);
aclnnStatus aclnnEmbeddingBag(void* workspace, uint64_t workspaceSize, aclOpExecutor* executor,
                              aclrtStream stream);

#ifdef __cplusplus
}
#endif

#endif
