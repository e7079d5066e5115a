/* aclnnFlashAttentionScore.
 * Written by api/generate.py from the tables in api/. Do not edit. */
#ifndef ACL_SHIM_ACLNNOP_ACLNN_FLASH_ATTENTION_SCORE_H
#define ACL_SHIM_ACLNNOP_ACLNN_FLASH_ATTENTION_SCORE_H

#include "../aclnn/aclnn_base.h"

#ifdef __cplusplus
extern "C" {
#endif

/* attentionOut = dropout(softmax(scale * (query @ key^T + pse))) @ value */
aclnnStatus aclnnFlashAttentionScoreGetWorkspaceSize(const aclTensor* query, const aclTensor* key,
                                                const aclTensor* value, const aclTensor* pse,
                                                const aclTensor* dropMask,
                                                const aclTensor* paddingMask,
                                                const aclTensor* attenMask,
                                                const aclIntArray* prefix, double scale,
                                                double keepProb, int64_t preTokens,
                                                int64_t nextTokens, int64_t headNum,
                                                char* inputLayout, int64_t innerPrecise,
                                                int64_t sparseMode, aclTensor* softmaxMax,
                                                aclTensor* softmaxSum, aclTensor* softmaxOut,
                                                aclTensor* attentionOut, uint64_t* workspaceSize,
                                                aclOpExecutor** executor);
aclnnStatus aclnnFlashAttentionScore(void* workspace, uint64_t workspaceSize,
                                     aclOpExecutor* executor, aclrtStream stream);

#ifdef __cplusplus
}
#endif

#endif
