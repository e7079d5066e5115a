// Written by api/generate.py from the tables in api/. Do not edit.
#pragma once

#include "acl_shim/ops/operator_plan.h"

namespace acl_shim::ops {

// aclnnApplyTopKTopP: out = logits, with minus infinity for those outside the top k and the top p of their row
void plan_apply_top_k_top_p(OperatorPlan& plan, const Tensor& logits, const Tensor* p,
                            const Tensor* k, const Tensor& out);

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

// aclnnFlashAttentionScoreGradV2: the gradients of aclnnFlashAttentionScoreV2
void plan_flash_attention_score_grad_v2(OperatorPlan& plan, const Tensor& query, const Tensor& key,
                                        const Tensor& value, const Tensor& dy, const Tensor* pse,
                                        const Tensor* dropMask, const Tensor* paddingMask,
                                        const Tensor* attenMask, const Tensor& softmaxMax,
                                        const Tensor& softmaxSum, const Tensor* softmaxIn,
                                        const Tensor& attentionIn, std::optional<IntArray> prefix,
                                        std::optional<IntArray> qStartIdx,
                                        std::optional<IntArray> kvStartIdx, double scale,
                                        double keepProb, int64_t preTokens, int64_t nextTokens,
                                        int64_t headNum, Text inputLayout, int64_t innerPrecise,
                                        int64_t sparseMode, int64_t pseType, const Tensor& dq,
                                        const Tensor& dk, const Tensor& dv, const Tensor* dpse);

// aclnnFlashAttentionScoreGradV3: the gradients of aclnnFlashAttentionScoreV3
void plan_flash_attention_score_grad_v3(OperatorPlan& plan, const Tensor& query, const Tensor& key,
                                        const Tensor& value, const Tensor& dy, const Tensor* pse,
                                        const Tensor* dropMask, const Tensor* paddingMask,
                                        const Tensor* attenMask, const Tensor& softmaxMax,
                                        const Tensor& softmaxSum, const Tensor* softmaxIn,
                                        const Tensor& attentionIn, const Tensor* sink,
                                        std::optional<IntArray> prefix,
                                        std::optional<IntArray> qStartIdx,
                                        std::optional<IntArray> kvStartIdx, double scale,
                                        double keepProb, int64_t preTokens, int64_t nextTokens,
                                        int64_t headNum, Text inputLayout, int64_t innerPrecise,
                                        int64_t sparseMode, int64_t pseType, const Tensor& dq,
                                        const Tensor& dk, const Tensor& dv, const Tensor* dpse,
                                        const Tensor* dsink);

// aclnnFlashAttentionScoreV2: aclnnFlashAttentionScore with a pseType
void plan_flash_attention_score_v2(OperatorPlan& plan, const Tensor& query, const Tensor& key,
                                   const Tensor& value, const Tensor* pse, const Tensor* dropMask,
                                   const Tensor* paddingMask, const Tensor* attenMask,
                                   std::optional<IntArray> prefix,
                                   std::optional<IntArray> qStartIdx,
                                   std::optional<IntArray> kvStartIdx, double scale,
                                   double keepProb, int64_t preTokens, int64_t nextTokens,
                                   int64_t headNum, Text inputLayout, int64_t innerPrecise,
                                   int64_t sparseMode, int64_t pseType, const Tensor& softmaxMax,
                                   const Tensor& softmaxSum, const Tensor* softmaxOut,
                                   const Tensor& attentionOut);

// aclnnFlashAttentionScoreV3: aclnnFlashAttentionScore with sinks
void plan_flash_attention_score_v3(OperatorPlan& plan, const Tensor& query, const Tensor& key,
                                   const Tensor& value, const Tensor* pse, const Tensor* dropMask,
                                   const Tensor* paddingMask, const Tensor* attenMask,
                                   const Tensor* sink, std::optional<IntArray> prefix,
                                   std::optional<IntArray> qStartIdx,
                                   std::optional<IntArray> kvStartIdx, double scale,
                                   double keepProb, int64_t preTokens, int64_t nextTokens,
                                   int64_t headNum, Text inputLayout, int64_t innerPrecise,
                                   int64_t sparseMode, int64_t pseType, const Tensor& softmaxMax,
                                   const Tensor& softmaxSum, const Tensor* softmaxOut,
                                   const Tensor& attentionOut);

// aclnnFlashAttentionUnpaddingScoreGrad: the gradients of aclnnFlashAttentionVarLenScore
void plan_flash_attention_unpadding_score_grad(OperatorPlan& plan, const Tensor& query,
                                               const Tensor& key, const Tensor& value,
                                               const Tensor& dy, const Tensor* pse,
                                               const Tensor* dropMask, const Tensor* paddingMask,
                                               const Tensor* attenMask, const Tensor& softmaxMax,
                                               const Tensor& softmaxSum, const Tensor* softmaxIn,
                                               const Tensor& attentionIn,
                                               std::optional<IntArray> prefix,
                                               IntArray actualSeqQLen, IntArray actualSeqKvLen,
                                               double scale, double keepProb, int64_t preTokens,
                                               int64_t nextTokens, int64_t headNum,
                                               Text inputLayout, int64_t innerPrecise,
                                               int64_t sparseMode, const Tensor& dq,
                                               const Tensor& dk, const Tensor& dv,
                                               const Tensor* dpse);

// aclnnFlashAttentionUnpaddingScoreGradV2: the gradients of aclnnFlashAttentionVarLenScoreV2
void plan_flash_attention_unpadding_score_grad_v2(OperatorPlan& plan, const Tensor& query,
                                                const Tensor& key, const Tensor& value,
                                                const Tensor& dy, const Tensor* pse,
                                                const Tensor* dropMask, const Tensor* paddingMask,
                                                const Tensor* attenMask, const Tensor& softmaxMax,
                                                const Tensor& softmaxSum, const Tensor* softmaxIn,
                                                const Tensor& attentionIn,
                                                std::optional<IntArray> prefix,
                                                IntArray actualSeqQLen, IntArray actualSeqKvLen,
                                                std::optional<IntArray> qStartIdx,
                                                std::optional<IntArray> kvStartIdx, double scale,
                                                double keepProb, int64_t preTokens,
                                                int64_t nextTokens, int64_t headNum,
                                                Text inputLayout, int64_t innerPrecise,
                                                int64_t sparseMode, int64_t pseType,
                                                const Tensor& dq, const Tensor& dk,
                                                const Tensor& dv, const Tensor* dpse);

// aclnnFlashAttentionUnpaddingScoreGradV3: the gradients of aclnnFlashAttentionVarLenScoreV3
void plan_flash_attention_unpadding_score_grad_v3(OperatorPlan& plan, const Tensor& query,
                                                const Tensor* queryRope, const Tensor& key,
                                                const Tensor* keyRope, const Tensor& value,
                                                const Tensor& dy, const Tensor* pse,
                                                const Tensor* dropMask, const Tensor* paddingMask,
                                                const Tensor* attenMask, const Tensor& softmaxMax,
                                                const Tensor& softmaxSum, const Tensor* softmaxIn,
                                                const Tensor& attentionIn,
                                                std::optional<IntArray> prefix,
                                                IntArray actualSeqQLen, IntArray actualSeqKvLen,
                                                std::optional<IntArray> qStartIdx,
                                                std::optional<IntArray> kvStartIdx, double scale,
                                                double keepProb, int64_t preTokens,
                                                int64_t nextTokens, int64_t headNum,
                                                Text inputLayout, int64_t innerPrecise,
                                                int64_t sparseMode, int64_t pseType,
                                                const Tensor& dq, const Tensor* dqRope,
                                                const Tensor& dk, const Tensor* dkRope,
                                                const Tensor& dv, const Tensor* dpse);

// aclnnFlashAttentionUnpaddingScoreGradV4: the gradients of aclnnFlashAttentionVarLenScoreV4
void plan_flash_attention_unpadding_score_grad_v4(OperatorPlan& plan, const Tensor& query,
                                                const Tensor& key, const Tensor& value,
                                                const Tensor& dy, const Tensor* pse,
                                                const Tensor* dropMask, const Tensor* paddingMask,
                                                const Tensor* attenMask, const Tensor& softmaxMax,
                                                const Tensor& softmaxSum, const Tensor* softmaxIn,
                                                const Tensor& attentionIn,
                                                std::optional<IntArray> prefix,
                                                IntArray actualSeqQLen, IntArray actualSeqKvLen,
                                                double scale, double keepProb, int64_t preTokens,
                                                int64_t nextTokens, int64_t headNum,
                                                Text inputLayout, int64_t innerPrecise,
                                                int64_t sparseMode, const Tensor& dq,
                                                const Tensor& dk, const Tensor& dv,
                                                const Tensor* dpse,
                                                std::optional<Text> softmaxLayout);

// aclnnFlashAttentionUnpaddingScoreGradV5: the gradients of aclnnFlashAttentionVarLenScoreV5
void plan_flash_attention_unpadding_score_grad_v5(OperatorPlan& plan, const Tensor& query,
                                                const Tensor* queryRope, const Tensor& key,
                                                const Tensor* keyRope, const Tensor& value,
                                                const Tensor& dy, const Tensor* pse,
                                                const Tensor* dropMask, const Tensor* paddingMask,
                                                const Tensor* attenMask, const Tensor& softmaxMax,
                                                const Tensor& softmaxSum, const Tensor* softmaxIn,
                                                const Tensor& attentionIn, const Tensor* sink,
                                                std::optional<IntArray> prefix,
                                                IntArray actualSeqQLen, IntArray actualSeqKvLen,
                                                std::optional<IntArray> qStartIdx,
                                                std::optional<IntArray> kvStartIdx, double scale,
                                                double keepProb, int64_t preTokens,
                                                int64_t nextTokens, int64_t headNum,
                                                Text inputLayout, int64_t innerPrecise,
                                                int64_t sparseMode, int64_t pseType,
                                                std::optional<Text> softmaxLayout, const Tensor& dq,
                                                const Tensor* dqRope, const Tensor& dk,
                                                const Tensor* dkRope, const Tensor& dv,
                                                const Tensor* dpse, const Tensor* dsink);

// aclnnFlashAttentionVarLenScore: aclnnFlashAttentionScore of packed sequences
void plan_flash_attention_var_len_score(OperatorPlan& plan, const Tensor& query, const Tensor& key,
                                        const Tensor& value, const Tensor* pse,
                                        const Tensor* dropMask, const Tensor* paddingMask,
                                        const Tensor* attenMask, std::optional<IntArray> prefix,
                                        IntArray actualSeqQLen, IntArray actualSeqKvLen,
                                        double scale, double keepProb, int64_t preTokens,
                                        int64_t nextTokens, int64_t headNum, Text inputLayout,
                                        int64_t innerPrecise, int64_t sparseMode,
                                        const Tensor& softmaxMax, const Tensor& softmaxSum,
                                        const Tensor* softmaxOut, const Tensor& attentionOut);

// aclnnFlashAttentionVarLenScoreV2: aclnnFlashAttentionVarLenScore with a pseType
void plan_flash_attention_var_len_score_v2(OperatorPlan& plan, const Tensor& query,
                                           const Tensor& key, const Tensor& value,
                                           const Tensor* pse, const Tensor* dropMask,
                                           const Tensor* paddingMask, const Tensor* attenMask,
                                           std::optional<IntArray> prefix, IntArray actualSeqQLen,
                                           IntArray actualSeqKvLen,
                                           std::optional<IntArray> qStartIdx,
                                           std::optional<IntArray> kvStartIdx, double scale,
                                           double keepProb, int64_t preTokens, int64_t nextTokens,
                                           int64_t headNum, Text inputLayout, int64_t innerPrecise,
                                           int64_t sparseMode, int64_t pseType,
                                           const Tensor& softmaxMax, const Tensor& softmaxSum,
                                           const Tensor* softmaxOut, const Tensor& attentionOut);

// aclnnFlashAttentionVarLenScoreV3: aclnnFlashAttentionVarLenScore with rotary parts
void plan_flash_attention_var_len_score_v3(OperatorPlan& plan, const Tensor& query,
                                           const Tensor* queryRope, const Tensor& key,
                                           const Tensor* keyRope, const Tensor& value,
                                           const Tensor* pse, const Tensor* dropMask,
                                           const Tensor* paddingMask, const Tensor* attenMask,
                                           std::optional<IntArray> prefix, IntArray actualSeqQLen,
                                           IntArray actualSeqKvLen,
                                           std::optional<IntArray> qStartIdx,
                                           std::optional<IntArray> kvStartIdx, double scale,
                                           double keepProb, int64_t preTokens, int64_t nextTokens,
                                           int64_t headNum, Text inputLayout, int64_t innerPrecise,
                                           int64_t sparseMode, int64_t pseType,
                                           const Tensor& softmaxMax, const Tensor& softmaxSum,
                                           const Tensor* softmaxOut, const Tensor& attentionOut);

// aclnnFlashAttentionVarLenScoreV4: aclnnFlashAttentionVarLenScore with a softmaxLayout
void plan_flash_attention_var_len_score_v4(OperatorPlan& plan, const Tensor& query,
                                           const Tensor& key, const Tensor& value,
                                           const Tensor* pse, const Tensor* dropMask,
                                           const Tensor* paddingMask, const Tensor* attenMask,
                                           std::optional<IntArray> prefix, IntArray actualSeqQLen,
                                           IntArray actualSeqKvLen, double scale, double keepProb,
                                           int64_t preTokens, int64_t nextTokens, int64_t headNum,
                                           Text inputLayout, int64_t innerPrecise,
                                           int64_t sparseMode, std::optional<Text> softmaxLayout,
                                           const Tensor& softmaxMax, const Tensor& softmaxSum,
                                           const Tensor* softmaxOut, const Tensor& attentionOut);

// aclnnFlashAttentionVarLenScoreV5: aclnnFlashAttentionVarLenScore with rotary parts, sinks and a softmaxLayout
void plan_flash_attention_var_len_score_v5(OperatorPlan& plan, const Tensor& query,
                                           const Tensor* queryRope, const Tensor& key,
                                           const Tensor* keyRope, const Tensor& value,
                                           const Tensor* pse, const Tensor* dropMask,
                                           const Tensor* paddingMask, const Tensor* attenMask,
                                           const Tensor* sink, std::optional<IntArray> prefix,
                                           IntArray actualSeqQLen, IntArray actualSeqKvLen,
                                           std::optional<IntArray> qStartIdx,
                                           std::optional<IntArray> kvStartIdx, double scale,
                                           double keepProb, int64_t preTokens, int64_t nextTokens,
                                           int64_t headNum, Text inputLayout, int64_t innerPrecise,
                                           int64_t sparseMode, int64_t pseType,
                                           std::optional<Text> softmaxLayout,
                                           const Tensor& softmaxMax, const Tensor& softmaxSum,
                                           const Tensor* softmaxOut, const Tensor& attentionOut);

// aclnnFusedInferAttentionScoreV2: attentionOut = softmax(scaleValue * query @ key^T + pseShift) @ value
void plan_fused_infer_attention_score_v2(OperatorPlan& plan, const Tensor& query, TensorList key,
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
                                         int64_t numHeads, double scaleValue, int64_t preTokens,
                                         int64_t nextTokens, Text inputLayout,
                                         int64_t numKeyValueHeads, int64_t sparseMode,
                                         int64_t innerPrecise, int64_t blockSize,
                                         int64_t antiquantMode, bool softmaxLseFlag,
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

// aclnnIncreFlashAttentionV4: torch.nn.functional.scaled_dot_product_attention, for one query a sequence
void plan_incre_flash_attention_v4(OperatorPlan& plan, const Tensor& query, TensorList key,
                                   TensorList value, const Tensor* pseShift,
                                   const Tensor* attenMask,
                                   std::optional<IntArray> actualSeqLengths,
                                   const Tensor* deqScale1, const Tensor* quantScale1,
                                   const Tensor* deqScale2, const Tensor* quantScale2,
                                   const Tensor* quantOffset2, const Tensor* antiquantScale,
                                   const Tensor* antiquantOffset, const Tensor* blockTable,
                                   const Tensor* kvPaddingSize, int64_t numHeads, double scaleValue,
                                   Text inputLayout, int64_t numKeyValueHeads, int64_t blockSize,
                                   int64_t innerPrecise, const Tensor& attentionOut);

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

// aclnnRopeWithSinCosCache: the rotary embedding of query and key, by cosSinCache[positions]
void plan_rope_with_sin_cos_cache(OperatorPlan& plan, const Tensor& positions, const Tensor& query,
                                  const Tensor& key, const Tensor& cosSinCache,
                                  std::optional<IntArray> mropeSection, int64_t headSize,
                                  bool isNeoxStyle, const Tensor& queryOut, const Tensor& keyOut);

// aclnnRopeWithSinCosCacheV2: aclnnRopeWithSinCosCache, whose sections may interleave
void plan_rope_with_sin_cos_cache_v2(OperatorPlan& plan, const Tensor& positions,
                                     const Tensor& query, const Tensor& key,
                                     const Tensor& cosSinCache,
                                     std::optional<IntArray> mropeSection, int64_t headSize,
                                     bool isNeoxStyle, int64_t cacheMode, const Tensor& queryOut,
                                     const Tensor& keyOut);

// aclnnRotaryPositionEmbedding: out = x * cos + rotate(x) * sin
void plan_rotary_position_embedding(OperatorPlan& plan, const Tensor& x, const Tensor& cos,
                                    const Tensor& sin, int64_t mode, const Tensor& out);

// aclnnRotaryPositionEmbeddingGrad: the gradients of aclnnRotaryPositionEmbedding
void plan_rotary_position_embedding_grad(OperatorPlan& plan, const Tensor& dy, const Tensor& cos,
                                         const Tensor& sin, const Tensor* x, int64_t mode,
                                         const Tensor& dx, const Tensor* dcos, const Tensor* dsin);

// aclnnRotaryPositionEmbeddingV2: aclnnRotaryPositionEmbedding, or out = x * cos + (x @ rotate) * sin
void plan_rotary_position_embedding_v2(OperatorPlan& plan, const Tensor& x, const Tensor& cos,
                                       const Tensor& sin, int64_t mode, const Tensor* rotate,
                                       const Tensor& out);

// aclnnScatterPaKvCache: writes key and value into the slots of a paged cache
void plan_scatter_pa_kv_cache(OperatorPlan& plan, const Tensor& key, const Tensor& keyCacheRef,
                              const Tensor& slotMapping, const Tensor& value,
                              const Tensor& valueCacheRef, const Tensor* compressLens,
                              const Tensor* compressSeqOffsets, const Tensor* seqLens,
                              std::optional<Text> cacheMode, std::optional<Text> scatterMode,
                              std::optional<IntArray> strides, std::optional<IntArray> offsets);

}  // namespace acl_shim::ops
