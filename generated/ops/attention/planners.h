// Written by api/generate.py from the tables in api/. Do not edit.
#pragma once

#include "acl_shim/ops/operator_plan.h"

namespace acl_shim::ops {

// aclnnFlashAttentionScore: attentionOut = dropout(softmax(scale * (query @ key^T + pse))) @ value
void plan_flash_attention_score(OperatorPlan& plan, const Tensor& query, const Tensor& key,
                                const Tensor& value, const Tensor* pse, const Tensor* dropMask,
                                const Tensor* paddingMask, const Tensor* attenMask,
                                std::optional<IntArray> prefix, double scale, double keepProb,
                                int64_t preTokens, int64_t nextTokens, int64_t headNum,
                                Text inputLayout, int64_t innerPrecise, int64_t sparseMode,
                                const Tensor& softmaxMax, const Tensor& softmaxSum,
                                const Tensor* softmaxOut, const Tensor& attentionOut);

// aclnnFlashAttentionScoreGrad: the gradients of aclnnFlashAttentionScore
void plan_flash_attention_score_grad(OperatorPlan& plan, const Tensor& query, const Tensor& key,
                                     const Tensor& value, const Tensor& dy, const Tensor* pse,
                                     const Tensor* dropMask, const Tensor* paddingMask,
                                     const Tensor* attenMask, const Tensor& softmaxMax,
                                     const Tensor& softmaxSum, const Tensor* softmaxIn,
                                     const Tensor& attentionIn, std::optional<IntArray> prefix,
                                     double scale, double keepProb, int64_t preTokens,
                                     int64_t nextTokens, int64_t headNum, Text inputLayout,
                                     int64_t innerPrecise, int64_t sparseMode, const Tensor& dq,
                                     const Tensor& dk, const Tensor& dv, const Tensor* dpse);

// aclnnFusedInferAttentionScoreV2: attentionOut = softmax(scaleValue * query @ key^T + pseShift) @ value
void plan_attention(OperatorPlan& plan, const Tensor& query, TensorList key, TensorList value,
                    const Tensor* pseShift, const Tensor* attenMask,
                    std::optional<IntArray> actualSeqLengths,
                    std::optional<IntArray> actualSeqLengthsKv, const Tensor* deqScale1,
                    const Tensor* quantScale1, const Tensor* deqScale2, const Tensor* quantScale2,
                    const Tensor* quantOffset2, const Tensor* antiquantScale,
                    const Tensor* antiquantOffset, const Tensor* blockTable,
                    const Tensor* queryPaddingSize, const Tensor* kvPaddingSize,
                    const Tensor* keyAntiquantScale, const Tensor* keyAntiquantOffset,
                    const Tensor* valueAntiquantScale, const Tensor* valueAntiquantOffset,
                    const Tensor* keySharedPrefix, const Tensor* valueSharedPrefix,
                    std::optional<IntArray> actualSharedPrefixLen, int64_t numHeads,
                    double scaleValue, int64_t preTokens, int64_t nextTokens, Text inputLayout,
                    int64_t numKeyValueHeads, int64_t sparseMode, int64_t innerPrecise,
                    int64_t blockSize, int64_t antiquantMode, bool softmaxLseFlag,
                    int64_t keyAntiquantMode, int64_t valueAntiquantMode,
                    const Tensor& attentionOut, const Tensor* softmaxLse);

// aclnnFusedInferAttentionScoreV3: the same as aclnnFusedInferAttentionScoreV2
void plan_fused_infer_attention_score_v3(OperatorPlan& plan, const Tensor& query, TensorList key,
                                         TensorList value, const Tensor* pseShift,
                                         const Tensor* attenMask,
                                         std::optional<IntArray> actualSeqLengths,
                                         std::optional<IntArray> actualSeqLengthsKv,
                                         const Tensor* deqScale1, const Tensor* quantScale1,
                                         const Tensor* deqScale2, const Tensor* quantScale2,
                                         const Tensor* quantOffset2, const Tensor* antiquantScale,
                                         const Tensor* antiquantOffset, const Tensor* blockTable,
                                         const Tensor* queryPaddingSize,
                                         const Tensor* kvPaddingSize,
                                         const Tensor* keyAntiquantScale,
                                         const Tensor* keyAntiquantOffset,
                                         const Tensor* valueAntiquantScale,
                                         const Tensor* valueAntiquantOffset,
                                         const Tensor* keySharedPrefix,
                                         const Tensor* valueSharedPrefix,
                                         std::optional<IntArray> actualSharedPrefixLen,
                                         const Tensor* queryRope, const Tensor* keyRope,
                                         const Tensor* keyRopeAntiquantScale, int64_t numHeads,
                                         double scaleValue, int64_t preTokens, int64_t nextTokens,
                                         Text inputLayout, int64_t numKeyValueHeads,
                                         int64_t sparseMode, int64_t innerPrecise,
                                         int64_t blockSize, int64_t antiquantMode,
                                         bool softmaxLseFlag, int64_t keyAntiquantMode,
                                         int64_t valueAntiquantMode, const Tensor& attentionOut,
                                         const Tensor* softmaxLse);

// aclnnFusedInferAttentionScoreV4: the same as aclnnFusedInferAttentionScoreV2
void plan_fused_infer_attention_score_v4(OperatorPlan& plan, const Tensor& query, TensorList key,
                                         TensorList value, const Tensor* pseShift,
                                         const Tensor* attenMask,
                                         std::optional<IntArray> actualSeqLengths,
                                         std::optional<IntArray> actualSeqLengthsKv,
                                         const Tensor* deqScale1, const Tensor* quantScale1,
                                         const Tensor* deqScale2, const Tensor* quantScale2,
                                         const Tensor* quantOffset2, const Tensor* antiquantScale,
                                         const Tensor* antiquantOffset, const Tensor* blockTable,
                                         const Tensor* queryPaddingSize,
                                         const Tensor* kvPaddingSize,
                                         const Tensor* keyAntiquantScale,
                                         const Tensor* keyAntiquantOffset,
                                         const Tensor* valueAntiquantScale,
                                         const Tensor* valueAntiquantOffset,
                                         const Tensor* keySharedPrefix,
                                         const Tensor* valueSharedPrefix,
                                         std::optional<IntArray> actualSharedPrefixLen,
                                         const Tensor* queryRope, const Tensor* keyRope,
                                         const Tensor* keyRopeAntiquantScale,
                                         const Tensor* dequantScaleQuery,
                                         const Tensor* learnableSink, int64_t numHeads,
                                         double scaleValue, int64_t preTokens, int64_t nextTokens,
                                         Text inputLayout, int64_t numKeyValueHeads,
                                         int64_t sparseMode, int64_t innerPrecise,
                                         int64_t blockSize, int64_t antiquantMode,
                                         bool softmaxLseFlag, int64_t keyAntiquantMode,
                                         int64_t valueAntiquantMode, int64_t queryQuantMode,
                                         const Tensor& attentionOut, const Tensor* softmaxLse);

// aclnnPromptFlashAttentionV3: torch.nn.functional.scaled_dot_product_attention
void plan_prompt_flash_attention_v3(OperatorPlan& plan, const Tensor& query, const Tensor& key,
                                    const Tensor& value, const Tensor* pseShift,
                                    const Tensor* attenMask,
                                    std::optional<IntArray> actualSeqLengths,
                                    std::optional<IntArray> actualSeqLengthsKv,
                                    const Tensor* deqScale1, const Tensor* quantScale1,
                                    const Tensor* deqScale2, const Tensor* quantScale2,
                                    const Tensor* quantOffset2, int64_t numHeads, double scaleValue,
                                    int64_t preTokens, int64_t nextTokens, Text inputLayout,
                                    int64_t numKeyValueHeads, int64_t sparseMode,
                                    int64_t innerPrecise, const Tensor& attentionOut);

// aclnnRotaryPositionEmbedding: out = x * cos + rotate(x) * sin
void plan_rotary_position_embedding(OperatorPlan& plan, const Tensor& x, const Tensor& cos,
                                    const Tensor& sin, int64_t mode, const Tensor& out);

}  // namespace acl_shim::ops
