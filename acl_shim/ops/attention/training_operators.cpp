// The versions of training attention. innerPrecise says whether an Ascend looks for rows that are
// wholly masked, which we always do.

#include "acl_shim/ops/attention/training.h"
#include "generated/ops/attention/planners.h"

namespace acl_shim::ops {

void plan_flash_attention_score(OperatorPlan& plan, const Tensor& query, const Tensor& key,
                                const Tensor& value, const Tensor* pse, const Tensor* dropMask,
                                const Tensor* paddingMask, const Tensor* attenMask,
                                std::optional<IntArray> prefix, double scale, double keepProb,
                                int64_t preTokens, int64_t nextTokens, int64_t headNum,
                                Text inputLayout, int64_t /*innerPrecise*/, int64_t sparseMode,
                                const Tensor& softmaxMax, const Tensor& softmaxSum,
                                const Tensor* softmaxOut, const Tensor& attentionOut) {
  attention::plan_forward(plan,
                          {query, key, value, pse, dropMask, paddingMask, attenMask, prefix, scale,
                           keepProb, preTokens, nextTokens, headNum, inputLayout, sparseMode},
                          {softmaxMax, softmaxSum, softmaxOut, attentionOut});
}

void plan_flash_attention_score_v2(
    OperatorPlan& plan, const Tensor& query, const Tensor& key, const Tensor& value,
    const Tensor* pse, const Tensor* dropMask, const Tensor* paddingMask, const Tensor* attenMask,
    std::optional<IntArray> prefix, std::optional<IntArray> qStartIdx,
    std::optional<IntArray> kvStartIdx, double scale, double keepProb, int64_t preTokens,
    int64_t nextTokens, int64_t headNum, Text inputLayout, int64_t /*innerPrecise*/,
    int64_t sparseMode, int64_t pseType, const Tensor& softmaxMax, const Tensor& softmaxSum,
    const Tensor* softmaxOut, const Tensor& attentionOut) {
  const attention::TrainingOptions options{
      .query_start = qStartIdx, .key_start = kvStartIdx, .bias_type = pseType};
  attention::plan_forward(
      plan,
      {query, key, value, pse, dropMask, paddingMask, attenMask, prefix, scale, keepProb, preTokens,
       nextTokens, headNum, inputLayout, sparseMode, options},
      {softmaxMax, softmaxSum, softmaxOut, attentionOut});
}

void plan_flash_attention_score_v3(
    OperatorPlan& plan, const Tensor& query, const Tensor& key, const Tensor& value,
    const Tensor* pse, const Tensor* dropMask, const Tensor* paddingMask, const Tensor* attenMask,
    const Tensor* sink, std::optional<IntArray> prefix, std::optional<IntArray> qStartIdx,
    std::optional<IntArray> kvStartIdx, double scale, double keepProb, int64_t preTokens,
    int64_t nextTokens, int64_t headNum, Text inputLayout, int64_t /*innerPrecise*/,
    int64_t sparseMode, int64_t pseType, const Tensor& softmaxMax, const Tensor& softmaxSum,
    const Tensor* softmaxOut, const Tensor& attentionOut) {
  const attention::TrainingOptions options{
      .sinks = sink, .query_start = qStartIdx, .key_start = kvStartIdx, .bias_type = pseType};
  attention::plan_forward(
      plan,
      {query, key, value, pse, dropMask, paddingMask, attenMask, prefix, scale, keepProb, preTokens,
       nextTokens, headNum, inputLayout, sparseMode, options},
      {softmaxMax, softmaxSum, softmaxOut, attentionOut});
}

void plan_flash_attention_var_len_score(
    OperatorPlan& plan, const Tensor& query, const Tensor& key, const Tensor& value,
    const Tensor* pse, const Tensor* dropMask, const Tensor* paddingMask, const Tensor* attenMask,
    std::optional<IntArray> prefix, IntArray actualSeqQLen, IntArray actualSeqKvLen, double scale,
    double keepProb, int64_t preTokens, int64_t nextTokens, int64_t headNum, Text inputLayout,
    int64_t /*innerPrecise*/, int64_t sparseMode, const Tensor& softmaxMax,
    const Tensor& softmaxSum, const Tensor* softmaxOut, const Tensor& attentionOut) {
  const attention::TrainingOptions options{
      .is_packed = true, .query_ends = actualSeqQLen, .key_ends = actualSeqKvLen};
  attention::plan_forward(
      plan,
      {query, key, value, pse, dropMask, paddingMask, attenMask, prefix, scale, keepProb, preTokens,
       nextTokens, headNum, inputLayout, sparseMode, options},
      {softmaxMax, softmaxSum, softmaxOut, attentionOut});
}

void plan_flash_attention_var_len_score_v2(
    OperatorPlan& plan, const Tensor& query, const Tensor& key, const Tensor& value,
    const Tensor* pse, const Tensor* dropMask, const Tensor* paddingMask, const Tensor* attenMask,
    std::optional<IntArray> prefix, IntArray actualSeqQLen, IntArray actualSeqKvLen,
    std::optional<IntArray> qStartIdx, std::optional<IntArray> kvStartIdx, double scale,
    double keepProb, int64_t preTokens, int64_t nextTokens, int64_t headNum, Text inputLayout,
    int64_t /*innerPrecise*/, int64_t sparseMode, int64_t pseType, const Tensor& softmaxMax,
    const Tensor& softmaxSum, const Tensor* softmaxOut, const Tensor& attentionOut) {
  const attention::TrainingOptions options{.is_packed = true,
                                           .query_ends = actualSeqQLen,
                                           .key_ends = actualSeqKvLen,
                                           .query_start = qStartIdx,
                                           .key_start = kvStartIdx,
                                           .bias_type = pseType};
  attention::plan_forward(
      plan,
      {query, key, value, pse, dropMask, paddingMask, attenMask, prefix, scale, keepProb, preTokens,
       nextTokens, headNum, inputLayout, sparseMode, options},
      {softmaxMax, softmaxSum, softmaxOut, attentionOut});
}

void plan_flash_attention_var_len_score_v3(
    OperatorPlan& plan, const Tensor& query, const Tensor* queryRope, const Tensor& key,
    const Tensor* keyRope, const Tensor& value, const Tensor* pse, const Tensor* dropMask,
    const Tensor* paddingMask, const Tensor* attenMask, std::optional<IntArray> prefix,
    IntArray actualSeqQLen, IntArray actualSeqKvLen, std::optional<IntArray> qStartIdx,
    std::optional<IntArray> kvStartIdx, double scale, double keepProb, int64_t preTokens,
    int64_t nextTokens, int64_t headNum, Text inputLayout, int64_t /*innerPrecise*/,
    int64_t sparseMode, int64_t pseType, const Tensor& softmaxMax, const Tensor& softmaxSum,
    const Tensor* softmaxOut, const Tensor& attentionOut) {
  const attention::TrainingOptions options{.is_packed = true,
                                           .query_ends = actualSeqQLen,
                                           .key_ends = actualSeqKvLen,
                                           .query_rope = queryRope,
                                           .key_rope = keyRope,
                                           .query_start = qStartIdx,
                                           .key_start = kvStartIdx,
                                           .bias_type = pseType};
  attention::plan_forward(
      plan,
      {query, key, value, pse, dropMask, paddingMask, attenMask, prefix, scale, keepProb, preTokens,
       nextTokens, headNum, inputLayout, sparseMode, options},
      {softmaxMax, softmaxSum, softmaxOut, attentionOut});
}

void plan_flash_attention_var_len_score_v4(
    OperatorPlan& plan, const Tensor& query, const Tensor& key, const Tensor& value,
    const Tensor* pse, const Tensor* dropMask, const Tensor* paddingMask, const Tensor* attenMask,
    std::optional<IntArray> prefix, IntArray actualSeqQLen, IntArray actualSeqKvLen, double scale,
    double keepProb, int64_t preTokens, int64_t nextTokens, int64_t headNum, Text inputLayout,
    int64_t /*innerPrecise*/, int64_t sparseMode, std::optional<Text> softmaxLayout,
    const Tensor& softmaxMax, const Tensor& softmaxSum, const Tensor* softmaxOut,
    const Tensor& attentionOut) {
  const attention::TrainingOptions options{.is_packed = true,
                                           .query_ends = actualSeqQLen,
                                           .key_ends = actualSeqKvLen,
                                           .statistics_layout = softmaxLayout};
  attention::plan_forward(
      plan,
      {query, key, value, pse, dropMask, paddingMask, attenMask, prefix, scale, keepProb, preTokens,
       nextTokens, headNum, inputLayout, sparseMode, options},
      {softmaxMax, softmaxSum, softmaxOut, attentionOut});
}

void plan_flash_attention_var_len_score_v5(
    OperatorPlan& plan, const Tensor& query, const Tensor* queryRope, const Tensor& key,
    const Tensor* keyRope, const Tensor& value, const Tensor* pse, const Tensor* dropMask,
    const Tensor* paddingMask, const Tensor* attenMask, const Tensor* sink,
    std::optional<IntArray> prefix, IntArray actualSeqQLen, IntArray actualSeqKvLen,
    std::optional<IntArray> qStartIdx, std::optional<IntArray> kvStartIdx, double scale,
    double keepProb, int64_t preTokens, int64_t nextTokens, int64_t headNum, Text inputLayout,
    int64_t /*innerPrecise*/, int64_t sparseMode, int64_t pseType,
    std::optional<Text> softmaxLayout, const Tensor& softmaxMax, const Tensor& softmaxSum,
    const Tensor* softmaxOut, const Tensor& attentionOut) {
  const attention::TrainingOptions options{.is_packed = true,
                                           .query_ends = actualSeqQLen,
                                           .key_ends = actualSeqKvLen,
                                           .query_rope = queryRope,
                                           .key_rope = keyRope,
                                           .sinks = sink,
                                           .query_start = qStartIdx,
                                           .key_start = kvStartIdx,
                                           .bias_type = pseType,
                                           .statistics_layout = softmaxLayout};
  attention::plan_forward(
      plan,
      {query, key, value, pse, dropMask, paddingMask, attenMask, prefix, scale, keepProb, preTokens,
       nextTokens, headNum, inputLayout, sparseMode, options},
      {softmaxMax, softmaxSum, softmaxOut, attentionOut});
}

}  // namespace acl_shim::ops
