/* aclnnFlashAttentionScore, aclnnFlashAttentionScoreV2, aclnnFlashAttentionScoreV3, aclnnFlashAttentionVarLenScore, aclnnFlashAttentionVarLenScoreV2, aclnnFlashAttentionVarLenScoreV3, aclnnFlashAttentionVarLenScoreV4, aclnnFlashAttentionVarLenScoreV5.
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

/* aclnnFlashAttentionScore with a pseType */
aclnnStatus aclnnFlashAttentionScoreV2GetWorkspaceSize(const aclTensor* query, const aclTensor* key,
                                                const aclTensor* value, const aclTensor* pse,
                                                const aclTensor* dropMask,
                                                const aclTensor* paddingMask,
                                                const aclTensor* attenMask,
                                                const aclIntArray* prefix,
                                                const aclIntArray* qStartIdx,
                                                const aclIntArray* kvStartIdx, double scale,
                                                double keepProb, int64_t preTokens,
                                                int64_t nextTokens, int64_t headNum,
                                                char* inputLayout, int64_t innerPrecise,
                                                int64_t sparseMode, int64_t pseType,
                                                aclTensor* softmaxMax, aclTensor* softmaxSum,
                                                aclTensor* softmaxOut, aclTensor* attentionOut,
                                                uint64_t* workspaceSize, aclOpExecutor** executor);
aclnnStatus aclnnFlashAttentionScoreV2(void* workspace, uint64_t workspaceSize,
                                       aclOpExecutor* executor, aclrtStream stream);

/* aclnnFlashAttentionScore with sinks */
aclnnStatus aclnnFlashAttentionScoreV3GetWorkspaceSize(const aclTensor* query, const aclTensor* key,
                                                const aclTensor* value, const aclTensor* pse,
                                                const aclTensor* dropMask,
                                                const aclTensor* paddingMask,
                                                const aclTensor* attenMask, const aclTensor* sink,
                                                const aclIntArray* prefix,
                                                const aclIntArray* qStartIdx,
                                                const aclIntArray* kvStartIdx, double scale,
                                                double keepProb, int64_t preTokens,
                                                int64_t nextTokens, int64_t headNum,
                                                char* inputLayout, int64_t innerPrecise,
                                                int64_t sparseMode, int64_t pseType,
                                                aclTensor* softmaxMax, aclTensor* softmaxSum,
                                                aclTensor* softmaxOut, aclTensor* attentionOut,
                                                uint64_t* workspaceSize, aclOpExecutor** executor);
aclnnStatus aclnnFlashAttentionScoreV3(void* workspace, uint64_t workspaceSize,
                                       aclOpExecutor* executor, aclrtStream stream);

/* aclnnFlashAttentionScore of packed sequences */
aclnnStatus aclnnFlashAttentionVarLenScoreGetWorkspaceSize(const aclTensor* query,
                                                const aclTensor* key, const aclTensor* value,
                                                const aclTensor* pse, const aclTensor* dropMask,
                                                const aclTensor* paddingMask,
                                                const aclTensor* attenMask,
                                                const aclIntArray* prefix,
                                                const aclIntArray* actualSeqQLen,
                                                const aclIntArray* actualSeqKvLen, double scale,
                                                double keepProb, int64_t preTokens,
                                                int64_t nextTokens, int64_t headNum,
                                                char* inputLayout, int64_t innerPrecise,
                                                int64_t sparseMode, aclTensor* softmaxMax,
                                                aclTensor* softmaxSum, aclTensor* softmaxOut,
                                                aclTensor* attentionOut, uint64_t* workspaceSize,
                                                aclOpExecutor** executor);
aclnnStatus aclnnFlashAttentionVarLenScore(void* workspace, uint64_t workspaceSize,
                                           aclOpExecutor* executor, aclrtStream stream);

/* aclnnFlashAttentionVarLenScore with a pseType */
aclnnStatus aclnnFlashAttentionVarLenScoreV2GetWorkspaceSize(const aclTensor* query,
                                                const aclTensor* key, const aclTensor* value,
                                                const aclTensor* pse, const aclTensor* dropMask,
                                                const aclTensor* paddingMask,
                                                const aclTensor* attenMask,
                                                const aclIntArray* prefix,
                                                const aclIntArray* actualSeqQLen,
                                                const aclIntArray* actualSeqKvLen,
                                                const aclIntArray* qStartIdx,
                                                const aclIntArray* kvStartIdx, double scale,
                                                double keepProb, int64_t preTokens,
                                                int64_t nextTokens, int64_t headNum,
                                                char* inputLayout, int64_t innerPrecise,
                                                int64_t sparseMode, int64_t pseType,
                                                aclTensor* softmaxMax, aclTensor* softmaxSum,
                                                aclTensor* softmaxOut, aclTensor* attentionOut,
                                                uint64_t* workspaceSize, aclOpExecutor** executor);
aclnnStatus aclnnFlashAttentionVarLenScoreV2(void* workspace, uint64_t workspaceSize,
                                             aclOpExecutor* executor, aclrtStream stream);

/* aclnnFlashAttentionVarLenScore with rotary parts */
aclnnStatus aclnnFlashAttentionVarLenScoreV3GetWorkspaceSize(const aclTensor* query,
                                                const aclTensor* queryRope, const aclTensor* key,
                                                const aclTensor* keyRope, const aclTensor* value,
                                                const aclTensor* pse, const aclTensor* dropMask,
                                                const aclTensor* paddingMask,
                                                const aclTensor* attenMask,
                                                const aclIntArray* prefix,
                                                const aclIntArray* actualSeqQLen,
                                                const aclIntArray* actualSeqKvLen,
                                                const aclIntArray* qStartIdx,
                                                const aclIntArray* kvStartIdx, double scale,
                                                double keepProb, int64_t preTokens,
                                                int64_t nextTokens, int64_t headNum,
                                                char* inputLayout, int64_t innerPrecise,
                                                int64_t sparseMode, int64_t pseType,
                                                aclTensor* softmaxMax, aclTensor* softmaxSum,
                                                aclTensor* softmaxOut, aclTensor* attentionOut,
                                                uint64_t* workspaceSize, aclOpExecutor** executor);
aclnnStatus aclnnFlashAttentionVarLenScoreV3(void* workspace, uint64_t workspaceSize,
                                             aclOpExecutor* executor, aclrtStream stream);

/* aclnnFlashAttentionVarLenScore with a softmaxLayout */
aclnnStatus aclnnFlashAttentionVarLenScoreV4GetWorkspaceSize(const aclTensor* query,
                                                const aclTensor* key, const aclTensor* value,
                                                const aclTensor* pse, const aclTensor* dropMask,
                                                const aclTensor* paddingMask,
                                                const aclTensor* attenMask,
                                                const aclIntArray* prefix,
                                                const aclIntArray* actualSeqQLen,
                                                const aclIntArray* actualSeqKvLen, double scale,
                                                double keepProb, int64_t preTokens,
                                                int64_t nextTokens, int64_t headNum,
                                                char* inputLayout, int64_t innerPrecise,
                                                int64_t sparseMode, char* softmaxLayout,
                                                aclTensor* softmaxMax, aclTensor* softmaxSum,
                                                aclTensor* softmaxOut, aclTensor* attentionOut,
                                                uint64_t* workspaceSize, aclOpExecutor** executor);
aclnnStatus aclnnFlashAttentionVarLenScoreV4(void* workspace, uint64_t workspaceSize,
                                             aclOpExecutor* executor, aclrtStream stream);

/* aclnnFlashAttentionVarLenScore with rotary parts, sinks and a softmaxLayout */
aclnnStatus aclnnFlashAttentionVarLenScoreV5GetWorkspaceSize(const aclTensor* query,
                                                const aclTensor* queryRope, const aclTensor* key,
                                                const aclTensor* keyRope, const aclTensor* value,
                                                const aclTensor* pse, const aclTensor* dropMask,
                                                const aclTensor* paddingMask,
                                                const aclTensor* attenMask, const aclTensor* sink,
                                                const aclIntArray* prefix,
                                                const aclIntArray* actualSeqQLen,
                                                const aclIntArray* actualSeqKvLen,
                                                const aclIntArray* qStartIdx,
                                                const aclIntArray* kvStartIdx, double scale,
                                                double keepProb, int64_t preTokens,
                                                int64_t nextTokens, int64_t headNum,
                                                char* inputLayout, int64_t innerPrecise,
                                                int64_t sparseMode, int64_t pseType,
                                                char* softmaxLayout, aclTensor* softmaxMax,
                                                aclTensor* softmaxSum, aclTensor* softmaxOut,
                                                aclTensor* attentionOut, uint64_t* workspaceSize,
                                                aclOpExecutor** executor);
aclnnStatus aclnnFlashAttentionVarLenScoreV5(void* workspace, uint64_t workspaceSize,
                                             aclOpExecutor* executor, aclrtStream stream);

#ifdef __cplusplus
}
#endif

#endif
