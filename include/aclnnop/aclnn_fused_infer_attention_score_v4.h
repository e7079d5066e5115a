/* aclnnFusedInferAttentionScoreV4.
 * Written by api/generate.py from the tables in api/. Do not edit. */
#ifndef ACL_SHIM_ACLNNOP_ACLNN_FUSED_INFER_ATTENTION_SCORE_V4_H
#define ACL_SHIM_ACLNNOP_ACLNN_FUSED_INFER_ATTENTION_SCORE_V4_H

#include "../aclnn/aclnn_base.h"

#ifdef __cplusplus
extern "C" {
#endif

/* the same as aclnnFusedInferAttentionScoreV2 */
aclnnStatus aclnnFusedInferAttentionScoreV4GetWorkspaceSize(const aclTensor* query,
                                                const aclTensorList* key,
                                                const aclTensorList* value,
                                                const aclTensor* pseShift,
                                                const aclTensor* attenMask,
                                                const aclIntArray* actualSeqLengths,
                                                const aclIntArray* actualSeqLengthsKv,
                                                const aclTensor* deqScale1,
                                                const aclTensor* quantScale1,
                                                const aclTensor* deqScale2,
                                                const aclTensor* quantScale2,
                                                const aclTensor* quantOffset2,
                                                const aclTensor* antiquantScale,
                                                const aclTensor* antiquantOffset,
                                                const aclTensor* blockTable,
                                                const aclTensor* queryPaddingSize,
                                                const aclTensor* kvPaddingSize,
                                                const aclTensor* keyAntiquantScale,
                                                const aclTensor* keyAntiquantOffset,
                                                const aclTensor* valueAntiquantScale,
                                                const aclTensor* valueAntiquantOffset,
                                                const aclTensor* keySharedPrefix,
                                                const aclTensor* valueSharedPrefix,
                                                const aclIntArray* actualSharedPrefixLen,
                                                const aclTensor* queryRope,
                                                const aclTensor* keyRope,
                                                const aclTensor* keyRopeAntiquantScale,
                                                const aclTensor* dequantScaleQuery,
                                                const aclTensor* learnableSink, int64_t numHeads,
                                                double scaleValue, int64_t preTokens,
                                                int64_t nextTokens, char* inputLayout,
                                                int64_t numKeyValueHeads, int64_t sparseMode,
                                                int64_t innerPrecise, int64_t blockSize,
                                                int64_t antiquantMode, bool softmaxLseFlag,
                                                int64_t keyAntiquantMode,
                                                int64_t valueAntiquantMode, int64_t queryQuantMode,
                                                aclTensor* attentionOut, aclTensor* softmaxLse,
                                                uint64_t* workspaceSize, aclOpExecutor** executor);
aclnnStatus aclnnFusedInferAttentionScoreV4(void* workspace, uint64_t workspaceSize,
                                            aclOpExecutor* executor, aclrtStream stream);

aclnnStatus aclnnFusedInferAttentionScoreV4GetMaxWorkspaceSize(const aclTensor* query,
                                                const aclTensorList* key,
                                                const aclTensorList* value,
                                                const aclTensor* pseShift,
                                                const aclTensor* attenMask,
                                                const aclIntArray* actualSeqLengths,
                                                const aclIntArray* actualSeqLengthsKv,
                                                const aclTensor* deqScale1,
                                                const aclTensor* quantScale1,
                                                const aclTensor* deqScale2,
                                                const aclTensor* quantScale2,
                                                const aclTensor* quantOffset2,
                                                const aclTensor* antiquantScale,
                                                const aclTensor* antiquantOffset,
                                                const aclTensor* blockTable,
                                                const aclTensor* queryPaddingSize,
                                                const aclTensor* kvPaddingSize,
                                                const aclTensor* keyAntiquantScale,
                                                const aclTensor* keyAntiquantOffset,
                                                const aclTensor* valueAntiquantScale,
                                                const aclTensor* valueAntiquantOffset,
                                                const aclTensor* keySharedPrefix,
                                                const aclTensor* valueSharedPrefix,
                                                const aclIntArray* actualSharedPrefixLen,
                                                const aclTensor* queryRope,
                                                const aclTensor* keyRope,
                                                const aclTensor* keyRopeAntiquantScale,
                                                const aclTensor* dequantScaleQuery,
                                                const aclTensor* learnableSink, int64_t numHeads,
                                                double scaleValue, int64_t preTokens,
                                                int64_t nextTokens, const char* inputLayout,
                                                int64_t numKeyValueHeads, int64_t sparseMode,
                                                int64_t innerPrecise, int64_t blockSize,
                                                int64_t antiquantMode, bool softmaxLseFlag,
                                                int64_t keyAntiquantMode,
                                                int64_t valueAntiquantMode, int64_t queryQuantMode,
                                                aclTensor* attentionOut, aclTensor* softmaxLse,
                                                uint64_t* workspaceSize, aclOpExecutor** executor);

#ifdef __cplusplus
}
#endif

#endif
