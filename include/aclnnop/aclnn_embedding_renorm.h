/* aclnnEmbeddingRenorm.
 * Written by api/generate.py from the tables in api/. Do not edit. */
#ifndef ACL_SHIM_ACLNNOP_ACLNN_EMBEDDING_RENORM_H
#define ACL_SHIM_ACLNNOP_ACLNN_EMBEDDING_RENORM_H

#include "../aclnn/aclnn_base.h"

#ifdef __cplusplus
extern "C" {
#endif

/* torch.embedding_renorm_ */
aclnnStatus aclnnEmbeddingRenormGetWorkspaceSize(aclTensor* selfRef, const aclTensor* indices,
                                                double maxNorm, double normType,
                                                uint64_t* workspaceSize, aclOpExecutor** executor);
aclnnStatus aclnnEmbeddingRenorm(void* workspace, uint64_t workspaceSize, aclOpExecutor* executor,
                                 aclrtStream stream);

#ifdef __cplusplus
}
#endif

#endif
