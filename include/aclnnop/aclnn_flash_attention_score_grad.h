/* aclnnFlashAttentionScoreGrad.
 * Written by api/generate.py from the tables in api/. Do not edit. */
#ifndef ACL_SHIM_ACLNNOP_ACLNN_FLASH_ATTENTION_SCORE_GRAD_H
#define ACL_SHIM_ACLNNOP_ACLNN_FLASH_ATTENTION_SCORE_GRAD_H

#include "../aclnn/aclnn_base.h"

#ifdef __cplusplus
extern "C" {
#endif

/* the gradients of aclnnFlashAttentionScore */
aclnnStatus aclnnFlashAttentionScoreGradGetWorkspaceSize(const aclTensor* query,
                                                const aclTensor* key, const aclTensor* value,
                                                const aclTensor* dy, const aclTensor* pse,
                                                const aclTensor* dropMask,
                                                const aclTensor* paddingMask,
                                                const aclTensor* attenMask,
                                                const aclTensor* softmaxMax,
                                                const aclTensor* softmaxSum,
                                                const aclTensor* softmaxIn,
                                                const aclTensor* attentionIn,
                                                const aclIntArray* prefix, double scale,
                                                double keepProb, int64_t preTokens,
                                                int64_t nextTokens, int64_t headNum,
                                                char* inputLayout, int64_t innerPrecise,
                                                int64_t sparseMode, aclTensor* dq, aclTensor* dk,
                                                aclTensor* dv, aclTensor* dpse,
                                                uint64_t* workspaceSize, aclOpExecutor** executor);
aclnnStatus aclnnFlashAttentionScoreGrad(void* workspace, uint64_t workspaceSize,
                                         aclOpExecutor* executor, aclrtStream stream);

#ifdef __cplusplus
}
#endif

#endif
