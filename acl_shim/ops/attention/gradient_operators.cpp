// The versions of training attention's gradient.

#include "acl_shim/ops/attention/training.h"
#include "generated/ops/attention/planners.h"

namespace acl_shim::ops {

void plan_flash_attention_score_grad(OperatorPlan& plan, const Tensor& query, const Tensor& key,
                                     const Tensor& value, const Tensor& dy, const Tensor* pse,
                                     const Tensor* dropMask, const Tensor* paddingMask,
                                     const Tensor* attenMask, const Tensor& softmaxMax,
                                     const Tensor& softmaxSum, const Tensor* softmaxIn,
                                     const Tensor& attentionIn, std::optional<IntArray> prefix,
                                     double scale, double keepProb, int64_t preTokens,
                                     int64_t nextTokens, int64_t headNum, Text inputLayout,
                                     int64_t /*innerPrecise*/, int64_t sparseMode, const Tensor& dq,
                                     const Tensor& dk, const Tensor& dv, const Tensor* dpse) {
  attention::plan_backward(plan,
                           {query, key, value, pse, dropMask, paddingMask, attenMask, prefix, scale,
                            keepProb, preTokens, nextTokens, headNum, inputLayout, sparseMode},
                           {softmaxMax, softmaxSum, softmaxIn, attentionIn},
                           {dy, dq, dk, dv, dpse});
}

void plan_flash_attention_score_grad_v2(
    OperatorPlan& plan, const Tensor& query, const Tensor& key, const Tensor& value,
    const Tensor& dy, const Tensor* pse, const Tensor* dropMask, const Tensor* paddingMask,
    const Tensor* attenMask, const Tensor& softmaxMax, const Tensor& softmaxSum,
    const Tensor* softmaxIn, const Tensor& attentionIn, std::optional<IntArray> prefix,
    std::optional<IntArray> qStartIdx, std::optional<IntArray> kvStartIdx, double scale,
    double keepProb, int64_t preTokens, int64_t nextTokens, int64_t headNum, Text inputLayout,
    int64_t /*innerPrecise*/, int64_t sparseMode, int64_t pseType, const Tensor& dq,
    const Tensor& dk, const Tensor& dv, const Tensor* dpse) {
  const attention::TrainingOptions options{
      .query_start = qStartIdx, .key_start = kvStartIdx, .bias_type = pseType};
  attention::plan_backward(
      plan,
      {query, key, value, pse, dropMask, paddingMask, attenMask, prefix, scale, keepProb, preTokens,
       nextTokens, headNum, inputLayout, sparseMode, options},
      {softmaxMax, softmaxSum, softmaxIn, attentionIn}, {dy, dq, dk, dv, dpse});
}

void plan_flash_attention_score_grad_v3(
    OperatorPlan& plan, const Tensor& query, const Tensor& key, const Tensor& value,
    const Tensor& dy, const Tensor* pse, const Tensor* dropMask, const Tensor* paddingMask,
    const Tensor* attenMask, const Tensor& softmaxMax, const Tensor& softmaxSum,
    const Tensor* softmaxIn, const Tensor& attentionIn, const Tensor* sink,
    std::optional<IntArray> prefix, std::optional<IntArray> qStartIdx,
    std::optional<IntArray> kvStartIdx, double scale, double keepProb, int64_t preTokens,
    int64_t nextTokens, int64_t headNum, Text inputLayout, int64_t /*innerPrecise*/,
    int64_t sparseMode, int64_t pseType, const Tensor& dq, const Tensor& dk, const Tensor& dv,
    const Tensor* dpse, const Tensor* dsink) {
  const attention::TrainingOptions options{
      .sinks = sink, .query_start = qStartIdx, .key_start = kvStartIdx, .bias_type = pseType};
  attention::plan_backward(
      plan,
      {query, key, value, pse, dropMask, paddingMask, attenMask, prefix, scale, keepProb, preTokens,
       nextTokens, headNum, inputLayout, sparseMode, options},
      {softmaxMax, softmaxSum, softmaxIn, attentionIn},
      {dy, dq, dk, dv, dpse, nullptr, nullptr, dsink});
}

void plan_flash_attention_unpadding_score_grad(
    OperatorPlan& plan, const Tensor& query, const Tensor& key, const Tensor& value,
    const Tensor& dy, const Tensor* pse, const Tensor* dropMask, const Tensor* paddingMask,
    const Tensor* attenMask, const Tensor& softmaxMax, const Tensor& softmaxSum,
    const Tensor* softmaxIn, const Tensor& attentionIn, std::optional<IntArray> prefix,
    IntArray actualSeqQLen, IntArray actualSeqKvLen, double scale, double keepProb,
    int64_t preTokens, int64_t nextTokens, int64_t headNum, Text inputLayout,
    int64_t /*innerPrecise*/, int64_t sparseMode, const Tensor& dq, const Tensor& dk,
    const Tensor& dv, const Tensor* dpse) {
  const attention::TrainingOptions options{
      .is_packed = true, .query_ends = actualSeqQLen, .key_ends = actualSeqKvLen};
  attention::plan_backward(
      plan,
      {query, key, value, pse, dropMask, paddingMask, attenMask, prefix, scale, keepProb, preTokens,
       nextTokens, headNum, inputLayout, sparseMode, options},
      {softmaxMax, softmaxSum, softmaxIn, attentionIn}, {dy, dq, dk, dv, dpse});
}

void plan_flash_attention_unpadding_score_grad_v2(
    OperatorPlan& plan, const Tensor& query, const Tensor& key, const Tensor& value,
    const Tensor& dy, const Tensor* pse, const Tensor* dropMask, const Tensor* paddingMask,
    const Tensor* attenMask, const Tensor& softmaxMax, const Tensor& softmaxSum,
    const Tensor* softmaxIn, const Tensor& attentionIn, std::optional<IntArray> prefix,
    IntArray actualSeqQLen, IntArray actualSeqKvLen, std::optional<IntArray> qStartIdx,
    std::optional<IntArray> kvStartIdx, double scale, double keepProb, int64_t preTokens,
    int64_t nextTokens, int64_t headNum, Text inputLayout, int64_t /*innerPrecise*/,
    int64_t sparseMode, int64_t pseType, const Tensor& dq, const Tensor& dk, const Tensor& dv,
    const Tensor* dpse) {
  const attention::TrainingOptions options{.is_packed = true,
                                           .query_ends = actualSeqQLen,
                                           .key_ends = actualSeqKvLen,
                                           .query_start = qStartIdx,
                                           .key_start = kvStartIdx,
                                           .bias_type = pseType};
  attention::plan_backward(
      plan,
      {query, key, value, pse, dropMask, paddingMask, attenMask, prefix, scale, keepProb, preTokens,
       nextTokens, headNum, inputLayout, sparseMode, options},
      {softmaxMax, softmaxSum, softmaxIn, attentionIn}, {dy, dq, dk, dv, dpse});
}

void plan_flash_attention_unpadding_score_grad_v3(
    OperatorPlan& plan, const Tensor& query, const Tensor* queryRope, const Tensor& key,
    const Tensor* keyRope, const Tensor& value, const Tensor& dy, const Tensor* pse,
    const Tensor* dropMask, const Tensor* paddingMask, const Tensor* attenMask,
    const Tensor& softmaxMax, const Tensor& softmaxSum, const Tensor* softmaxIn,
    const Tensor& attentionIn, std::optional<IntArray> prefix, IntArray actualSeqQLen,
    IntArray actualSeqKvLen, std::optional<IntArray> qStartIdx, std::optional<IntArray> kvStartIdx,
    double scale, double keepProb, int64_t preTokens, int64_t nextTokens, int64_t headNum,
    Text inputLayout, int64_t /*innerPrecise*/, int64_t sparseMode, int64_t pseType,
    const Tensor& dq, const Tensor* dqRope, const Tensor& dk, const Tensor* dkRope,
    const Tensor& dv, const Tensor* dpse) {
  const attention::TrainingOptions options{.is_packed = true,
                                           .query_ends = actualSeqQLen,
                                           .key_ends = actualSeqKvLen,
                                           .query_rope = queryRope,
                                           .key_rope = keyRope,
                                           .query_start = qStartIdx,
                                           .key_start = kvStartIdx,
                                           .bias_type = pseType};
  attention::plan_backward(
      plan,
      {query, key, value, pse, dropMask, paddingMask, attenMask, prefix, scale, keepProb, preTokens,
       nextTokens, headNum, inputLayout, sparseMode, options},
      {softmaxMax, softmaxSum, softmaxIn, attentionIn}, {dy, dq, dk, dv, dpse, dqRope, dkRope});
}

void plan_flash_attention_unpadding_score_grad_v4(
    OperatorPlan& plan, const Tensor& query, const Tensor& key, const Tensor& value,
    const Tensor& dy, const Tensor* pse, const Tensor* dropMask, const Tensor* paddingMask,
    const Tensor* attenMask, const Tensor& softmaxMax, const Tensor& softmaxSum,
    const Tensor* softmaxIn, const Tensor& attentionIn, std::optional<IntArray> prefix,
    IntArray actualSeqQLen, IntArray actualSeqKvLen, double scale, double keepProb,
    int64_t preTokens, int64_t nextTokens, int64_t headNum, Text inputLayout,
    int64_t /*innerPrecise*/, int64_t sparseMode, const Tensor& dq, const Tensor& dk,
    const Tensor& dv, const Tensor* dpse, std::optional<Text> softmaxLayout) {
  const attention::TrainingOptions options{.is_packed = true,
                                           .query_ends = actualSeqQLen,
                                           .key_ends = actualSeqKvLen,
                                           .statistics_layout = softmaxLayout};
  attention::plan_backward(
      plan,
      {query, key, value, pse, dropMask, paddingMask, attenMask, prefix, scale, keepProb, preTokens,
       nextTokens, headNum, inputLayout, sparseMode, options},
      {softmaxMax, softmaxSum, softmaxIn, attentionIn}, {dy, dq, dk, dv, dpse});
}

void plan_flash_attention_unpadding_score_grad_v5(
    OperatorPlan& plan, const Tensor& query, const Tensor* queryRope, const Tensor& key,
    const Tensor* keyRope, const Tensor& value, const Tensor& dy, const Tensor* pse,
    const Tensor* dropMask, const Tensor* paddingMask, const Tensor* attenMask,
    const Tensor& softmaxMax, const Tensor& softmaxSum, const Tensor* softmaxIn,
    const Tensor& attentionIn, const Tensor* sink, std::optional<IntArray> prefix,
    IntArray actualSeqQLen, IntArray actualSeqKvLen, std::optional<IntArray> qStartIdx,
    std::optional<IntArray> kvStartIdx, double scale, double keepProb, int64_t preTokens,
    int64_t nextTokens, int64_t headNum, Text inputLayout, int64_t /*innerPrecise*/,
    int64_t sparseMode, int64_t pseType, std::optional<Text> softmaxLayout, const Tensor& dq,
    const Tensor* dqRope, const Tensor& dk, const Tensor* dkRope, const Tensor& dv,
    const Tensor* dpse, const Tensor* dsink) {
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
  attention::plan_backward(
      plan,
      {query, key, value, pse, dropMask, paddingMask, attenMask, prefix, scale, keepProb, preTokens,
       nextTokens, headNum, inputLayout, sparseMode, options},
      {softmaxMax, softmaxSum, softmaxIn, attentionIn},
      {dy, dq, dk, dv, dpse, dqRope, dkRope, dsink});
}

}  // namespace acl_shim::ops
