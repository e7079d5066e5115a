/* aclnnFlashAttentionScoreGrad, aclnnFlashAttentionScoreGradV2, aclnnFlashAttentionScoreGradV3, aclnnFlashAttentionUnpaddingScoreGrad, aclnnFlashAttentionUnpaddingScoreGradV2, aclnnFlashAttentionUnpaddingScoreGradV3, aclnnFlashAttentionUnpaddingScoreGradV4, aclnnFlashAttentionUnpaddingScoreGradV5.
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

/* the gradients of aclnnFlashAttentionScoreV2 */
aclnnStatus aclnnFlashAttentionScoreGradV2GetWorkspaceSize(const aclTensor* query,
                                                const aclTensor* key, const aclTensor* value,
                                                const aclTensor* dy, const aclTensor* pse,
                                                const aclTensor* dropMask,
                                                const aclTensor* paddingMask,
                                                const aclTensor* attenMask,
                                                const aclTensor* softmaxMax,
                                                const aclTensor* softmaxSum,
                                                const aclTensor* softmaxIn,
                                                const aclTensor* attentionIn,
                                                const aclIntArray* prefix,
                                                const aclIntArray* qStartIdx,
                                                const aclIntArray* kvStartIdx, double scale,
                                                double keepProb, int64_t preTokens,
                                                int64_t nextTokens, int64_t headNum,
                                                char* inputLayout, int64_t innerPrecise,
                                                int64_t sparseMode, int64_t pseType, aclTensor* dq,
                                                aclTensor* dk, aclTensor* dv, aclTensor* dpse,
                                                uint64_t* workspaceSize, aclOpExecutor** executor);
aclnnStatus aclnnFlashAttentionScoreGradV2(void* workspace, uint64_t workspaceSize,
                                           aclOpExecutor* executor, aclrtStream stream);

/* the gradients of aclnnFlashAttentionScoreV3 */
aclnnStatus aclnnFlashAttentionScoreGradV3GetWorkspaceSize(const aclTensor* query,
                                                const aclTensor* key, const aclTensor* value,
                                                const aclTensor* dy, const aclTensor* pse,
                                                const aclTensor* dropMask,
                                                const aclTensor* paddingMask,
                                                const aclTensor* attenMask,
                                                const aclTensor* softmaxMax,
                                                const aclTensor* softmaxSum,
                                                const aclTensor* softmaxIn,
                                                const aclTensor* attentionIn, const aclTensor* sink,
                                                const aclIntArray* prefix,
                                                const aclIntArray* qStartIdx,
                                                const aclIntArray* kvStartIdx, double scale,
                                                double keepProb, int64_t preTokens,
                                                int64_t nextTokens, int64_t headNum,
                                                char* inputLayout, int64_t innerPrecise,
                                                int64_t sparseMode, int64_t pseType, aclTensor* dq,
                                                aclTensor* dk, aclTensor* dv, aclTensor* dpse,
                                                aclTensor* dsink, uint64_t* workspaceSize,
                                                aclOpExecutor** executor);
aclnnStatus aclnnFlashAttentionScoreGradV3(void* workspace, uint64_t workspaceSize,
                                           aclOpExecutor* executor, aclrtStream stream);

/* the gradients of aclnnFlashAttentionVarLenScore */
aclnnStatus aclnnFlashAttentionUnpaddingScoreGradGetWorkspaceSize(const aclTensor* query,
                                                const aclTensor* key, const aclTensor* value,
                                                const aclTensor* dy, const aclTensor* pse,
                                                const aclTensor* dropMask,
                                                const aclTensor* paddingMask,
                                                const aclTensor* attenMask,
                                                const aclTensor* softmaxMax,
                                                const aclTensor* softmaxSum,
                                                const aclTensor* softmaxIn,
                                                const aclTensor* attentionIn,
                                                const aclIntArray* prefix,
                                                const aclIntArray* actualSeqQLen,
                                                const aclIntArray* actualSeqKvLen, double scale,
                                                double keepProb, int64_t preTokens,
                                                int64_t nextTokens, int64_t headNum,
                                                char* inputLayout, int64_t innerPrecise,
                                                int64_t sparseMode, aclTensor* dq, aclTensor* dk,
                                                aclTensor* dv, aclTensor* dpse,
                                                uint64_t* workspaceSize, aclOpExecutor** executor);
aclnnStatus aclnnFlashAttentionUnpaddingScoreGrad(void* workspace, uint64_t workspaceSize,
                                                aclOpExecutor* executor, aclrtStream stream);

/* the gradients of aclnnFlashAttentionVarLenScoreV2 */
aclnnStatus aclnnFlashAttentionUnpaddingScoreGradV2GetWorkspaceSize(const aclTensor* query,
                                                const aclTensor* key, const aclTensor* value,
                                                const aclTensor* dy, const aclTensor* pse,
                                                const aclTensor* dropMask,
                                                const aclTensor* paddingMask,
                                                const aclTensor* attenMask,
                                                const aclTensor* softmaxMax,
                                                const aclTensor* softmaxSum,
                                                const aclTensor* softmaxIn,
                                                const aclTensor* attentionIn,
                                                const aclIntArray* prefix,
                                                const aclIntArray* actualSeqQLen,
                                                const aclIntArray* actualSeqKvLen,
                                                const aclIntArray* qStartIdx,
                                                const aclIntArray* kvStartIdx, double scale,
                                                double keepProb, int64_t preTokens,
                                                int64_t nextTokens, int64_t headNum,
                                                char* inputLayout, int64_t innerPrecise,
                                                int64_t sparseMode, int64_t pseType, aclTensor* dq,
                                                aclTensor* dk, aclTensor* dv, aclTensor* dpse,
                                                uint64_t* workspaceSize, aclOpExecutor** executor);
aclnnStatus aclnnFlashAttentionUnpaddingScoreGradV2(void* workspace, uint64_t workspaceSize,
                                                aclOpExecutor* executor, aclrtStream stream);

/* the gradients of aclnnFlashAttentionVarLenScoreV3 */
aclnnStatus aclnnFlashAttentionUnpaddingScoreGradV3GetWorkspaceSize(const aclTensor* query,
                                                const aclTensor* queryRope, const aclTensor* key,
                                                const aclTensor* keyRope, const aclTensor* value,
                                                const aclTensor* dy, const aclTensor* pse,
                                                const aclTensor* dropMask,
                                                const aclTensor* paddingMask,
                                                const aclTensor* attenMask,
                                                const aclTensor* softmaxMax,
                                                const aclTensor* softmaxSum,
                                                const aclTensor* softmaxIn,
                                                const aclTensor* attentionIn,
                                                const aclIntArray* prefix,
                                                const aclIntArray* actualSeqQLen,
                                                const aclIntArray* actualSeqKvLen,
                                                const aclIntArray* qStartIdx,
                                                const aclIntArray* kvStartIdx, double scale,
                                                double keepProb, int64_t preTokens,
                                                int64_t nextTokens, int64_t headNum,
                                                char* inputLayout, int64_t innerPrecise,
                                                int64_t sparseMode, int64_t pseType, aclTensor* dq,
                                                aclTensor* dqRope, aclTensor* dk, aclTensor* dkRope,
                                                aclTensor* dv, aclTensor* dpse,
                                                uint64_t* workspaceSize, aclOpExecutor** executor);
aclnnStatus aclnnFlashAttentionUnpaddingScoreGradV3(void* workspace, uint64_t workspaceSize,
                                                aclOpExecutor* executor, aclrtStream stream);

/* the gradients of aclnnFlashAttentionVarLenScoreV4 */
aclnnStatus aclnnFlashAttentionUnpaddingScoreGradV4GetWorkspaceSize(const aclTensor* query,
                                                const aclTensor* key, const aclTensor* value,
                                                const aclTensor* dy, const aclTensor* pse,
                                                const aclTensor* dropMask,
                                                const aclTensor* paddingMask,
                                                const aclTensor* attenMask,
                                                const aclTensor* softmaxMax,
                                                const aclTensor* softmaxSum,
                                                const aclTensor* softmaxIn,
                                                const aclTensor* attentionIn,
                                                const aclIntArray* prefix,
                                                const aclIntArray* actualSeqQLen,
                                                const aclIntArray* actualSeqKvLen, double scale,
                                                double keepProb, int64_t preTokens,
                                                int64_t nextTokens, int64_t headNum,
                                                char* inputLayout, int64_t innerPrecise,
                                                int64_t sparseMode, aclTensor* dq, aclTensor* dk,
                                                aclTensor* dv, aclTensor* dpse, char* softmaxLayout,
                                                uint64_t* workspaceSize, aclOpExecutor** executor);
aclnnStatus aclnnFlashAttentionUnpaddingScoreGradV4(void* workspace, uint64_t workspaceSize,
                                                aclOpExecutor* executor, aclrtStream stream);

/* the gradients of aclnnFlashAttentionVarLenScoreV5 */
aclnnStatus aclnnFlashAttentionUnpaddingScoreGradV5GetWorkspaceSize(const aclTensor* query,
                                                const aclTensor* queryRope, const aclTensor* key,
                                                const aclTensor* keyRope, const aclTensor* value,
                                                const aclTensor* dy, const aclTensor* pse,
                                                const aclTensor* dropMask,
                                                const aclTensor* paddingMask,
                                                const aclTensor* attenMask,
                                                const aclTensor* softmaxMax,
                                                const aclTensor* softmaxSum,
                                                const aclTensor* softmaxIn,
                                                const aclTensor* attentionIn, const aclTensor* sink,
                                                const aclIntArray* prefix,
                                                const aclIntArray* actualSeqQLen,
                                                const aclIntArray* actualSeqKvLen,
                                                const aclIntArray* qStartIdx,
                                                const aclIntArray* kvStartIdx, double scale,
                                                double keepProb, int64_t preTokens,
                                                int64_t nextTokens, int64_t headNum,
                                                char* inputLayout, int64_t innerPrecise,
                                                int64_t sparseMode, int64_t pseType,
                                                char* softmaxLayout, aclTensor* dq,
                                                aclTensor* dqRope, aclTensor* dk, aclTensor* dkRope,
                                                aclTensor* dv, aclTensor* dpse, aclTensor* dsink,
                                                uint64_t* workspaceSize, aclOpExecutor** executor);
aclnnStatus aclnnFlashAttentionUnpaddingScoreGradV5(void* workspace, uint64_t workspaceSize,
                                                aclOpExecutor* executor, aclrtStream stream);

#ifdef __cplusplus
}
#endif

#endif
