#include <optional>

#include "acl_shim/ops/attention/arguments.h"
#include "acl_shim/ops/checks.h"
#include "generated/ops/attention/planners.h"

namespace acl_shim::ops {
namespace {

const Tensor& only_member(TensorList list) {
  if (list.size() != 1) {
    refuse(list.name, " has ", list.size(),
           " tensors; expected one, as a tensor for each sequence is not supported");
  }
  return list[0];
}

}  // namespace

// innerPrecise trades range for speed on an Ascend. The other unnamed parameters only qualify modes
// that are refused.
void plan_fused_infer_attention_score_v4(
    OperatorPlan& plan, const Tensor& query, TensorList key, TensorList value,
    const Tensor* pseShift, const Tensor* attenMask, std::optional<IntArray> actualSeqLengths,
    std::optional<IntArray> actualSeqLengthsKv, const Tensor* deqScale1, const Tensor* quantScale1,
    const Tensor* deqScale2, const Tensor* quantScale2, const Tensor* quantOffset2,
    const Tensor* antiquantScale, const Tensor* antiquantOffset, const Tensor* blockTable,
    const Tensor* queryPaddingSize, const Tensor* kvPaddingSize, const Tensor* keyAntiquantScale,
    const Tensor* keyAntiquantOffset, const Tensor* valueAntiquantScale,
    const Tensor* valueAntiquantOffset, const Tensor* keySharedPrefix,
    const Tensor* valueSharedPrefix, std::optional<IntArray> /*actualSharedPrefixLen*/,
    const Tensor* queryRope, const Tensor* keyRope, const Tensor* keyRopeAntiquantScale,
    const Tensor* dequantScaleQuery, const Tensor* learnableSink, int64_t numHeads,
    double scaleValue, int64_t preTokens, int64_t nextTokens, Text inputLayout,
    int64_t numKeyValueHeads, int64_t sparseMode, int64_t /*innerPrecise*/, int64_t blockSize,
    int64_t /*antiquantMode*/, bool softmaxLseFlag, int64_t /*keyAntiquantMode*/,
    int64_t /*valueAntiquantMode*/, int64_t /*queryQuantMode*/, const Tensor& attentionOut,
    const Tensor* softmaxLse) {
  refuse_mode({deqScale1, quantScale1, deqScale2, quantScale2, quantOffset2, antiquantScale,
               antiquantOffset, keyAntiquantScale, keyAntiquantOffset, valueAntiquantScale,
               valueAntiquantOffset, keyRopeAntiquantScale, dequantScaleQuery},
              "quantised attention");
  refuse_mode({queryPaddingSize, kvPaddingSize}, "left padding");
  refuse_mode({keySharedPrefix, valueSharedPrefix}, "a shared prefix");
  refuse_mode({queryRope, keyRope}, "a separate rotary part");
  refuse_mode({learnableSink}, "an attention sink");
  attention::plan_inputs(
      plan,
      {query, only_member(key), only_member(value), pseShift, attenMask, actualSeqLengths,
       actualSeqLengthsKv, numHeads, scaleValue, preTokens, nextTokens, inputLayout,
       numKeyValueHeads, sparseMode, attentionOut, blockTable, blockSize,
       softmaxLseFlag ? not_null(softmaxLse, "softmaxLse", ACLNN_ERR_PARAM_NULLPTR) : nullptr});
}

void plan_fused_infer_attention_score_v3(
    OperatorPlan& plan, const Tensor& query, TensorList key, TensorList value,
    const Tensor* pseShift, const Tensor* attenMask, std::optional<IntArray> actualSeqLengths,
    std::optional<IntArray> actualSeqLengthsKv, const Tensor* deqScale1, const Tensor* quantScale1,
    const Tensor* deqScale2, const Tensor* quantScale2, const Tensor* quantOffset2,
    const Tensor* antiquantScale, const Tensor* antiquantOffset, const Tensor* blockTable,
    const Tensor* queryPaddingSize, const Tensor* kvPaddingSize, const Tensor* keyAntiquantScale,
    const Tensor* keyAntiquantOffset, const Tensor* valueAntiquantScale,
    const Tensor* valueAntiquantOffset, const Tensor* keySharedPrefix,
    const Tensor* valueSharedPrefix, std::optional<IntArray> actualSharedPrefixLen,
    const Tensor* queryRope, const Tensor* keyRope, const Tensor* keyRopeAntiquantScale,
    int64_t numHeads, double scaleValue, int64_t preTokens, int64_t nextTokens, Text inputLayout,
    int64_t numKeyValueHeads, int64_t sparseMode, int64_t innerPrecise, int64_t blockSize,
    int64_t antiquantMode, bool softmaxLseFlag, int64_t keyAntiquantMode,
    int64_t valueAntiquantMode, const Tensor& attentionOut, const Tensor* softmaxLse) {
  plan_fused_infer_attention_score_v4(
      plan, query, key, value, pseShift, attenMask, actualSeqLengths, actualSeqLengthsKv, deqScale1,
      quantScale1, deqScale2, quantScale2, quantOffset2, antiquantScale, antiquantOffset,
      blockTable, queryPaddingSize, kvPaddingSize, keyAntiquantScale, keyAntiquantOffset,
      valueAntiquantScale, valueAntiquantOffset, keySharedPrefix, valueSharedPrefix,
      actualSharedPrefixLen, queryRope, keyRope, keyRopeAntiquantScale, nullptr, nullptr, numHeads,
      scaleValue, preTokens, nextTokens, inputLayout, numKeyValueHeads, sparseMode, innerPrecise,
      blockSize, antiquantMode, softmaxLseFlag, keyAntiquantMode, valueAntiquantMode, 0,
      attentionOut, softmaxLse);
}

void plan_fused_infer_attention_score_v2(
    OperatorPlan& plan, const Tensor& query, TensorList key, TensorList value,
    const Tensor* pseShift, const Tensor* attenMask, std::optional<IntArray> actualSeqLengths,
    std::optional<IntArray> actualSeqLengthsKv, const Tensor* deqScale1, const Tensor* quantScale1,
    const Tensor* deqScale2, const Tensor* quantScale2, const Tensor* quantOffset2,
    const Tensor* antiquantScale, const Tensor* antiquantOffset, const Tensor* blockTable,
    const Tensor* queryPaddingSize, const Tensor* kvPaddingSize, const Tensor* keyAntiquantScale,
    const Tensor* keyAntiquantOffset, const Tensor* valueAntiquantScale,
    const Tensor* valueAntiquantOffset, const Tensor* keySharedPrefix,
    const Tensor* valueSharedPrefix, std::optional<IntArray> actualSharedPrefixLen,
    int64_t numHeads, double scaleValue, int64_t preTokens, int64_t nextTokens, Text inputLayout,
    int64_t numKeyValueHeads, int64_t sparseMode, int64_t innerPrecise, int64_t blockSize,
    int64_t antiquantMode, bool softmaxLseFlag, int64_t keyAntiquantMode,
    int64_t valueAntiquantMode, const Tensor& attentionOut, const Tensor* softmaxLse) {
  plan_fused_infer_attention_score_v4(
      plan, query, key, value, pseShift, attenMask, actualSeqLengths, actualSeqLengthsKv, deqScale1,
      quantScale1, deqScale2, quantScale2, quantOffset2, antiquantScale, antiquantOffset,
      blockTable, queryPaddingSize, kvPaddingSize, keyAntiquantScale, keyAntiquantOffset,
      valueAntiquantScale, valueAntiquantOffset, keySharedPrefix, valueSharedPrefix,
      actualSharedPrefixLen, nullptr, nullptr, nullptr, nullptr, nullptr, numHeads, scaleValue,
      preTokens, nextTokens, inputLayout, numKeyValueHeads, sparseMode, innerPrecise, blockSize,
      antiquantMode, softmaxLseFlag, keyAntiquantMode, valueAntiquantMode, 0, attentionOut,
      softmaxLse);
}

void plan_incre_flash_attention_v4(
    OperatorPlan& plan, const Tensor& query, TensorList key, TensorList value,
    const Tensor* pseShift, const Tensor* attenMask, std::optional<IntArray> actualSeqLengths,
    const Tensor* deqScale1, const Tensor* quantScale1, const Tensor* deqScale2,
    const Tensor* quantScale2, const Tensor* quantOffset2, const Tensor* antiquantScale,
    const Tensor* antiquantOffset, const Tensor* blockTable, const Tensor* kvPaddingSize,
    int64_t numHeads, double scaleValue, Text inputLayout, int64_t numKeyValueHeads,
    int64_t blockSize, int64_t /*innerPrecise*/, const Tensor& attentionOut) {
  refuse_mode({deqScale1, quantScale1, deqScale2, quantScale2, quantOffset2, antiquantScale,
               antiquantOffset},
              "quantised attention");
  refuse_mode({kvPaddingSize}, "left padding");
  if (inputLayout == "TND") {
    refuse("inputLayout is \"TND\"; expected BSH, BSND or BNSD");
  }
  // The rows of a mask with two dimensions are those of the batch.
  std::optional<Tensor> mask;
  if (attenMask != nullptr && attenMask->rank == 2) {
    check_type(*attenMask, Types::kAll);
    mask = as_strided(*attenMask, {attenMask->shape[0], 1, attenMask->shape[1]},
                      {attenMask->strides[0], 0, attenMask->strides[1]});
  }
  attention::plan_inputs(
      plan, {query, only_member(key), only_member(value), pseShift, mask ? &*mask : attenMask,
             std::nullopt, actualSeqLengths, numHeads, scaleValue, INT32_MAX, INT32_MAX,
             inputLayout, numKeyValueHeads, 0, attentionOut, blockTable, blockSize});
}

void plan_prompt_flash_attention_v3(
    OperatorPlan& plan, const Tensor& query, const Tensor& key, const Tensor& value,
    const Tensor* pseShift, const Tensor* attenMask, std::optional<IntArray> actualSeqLengths,
    std::optional<IntArray> actualSeqLengthsKv, const Tensor* deqScale1, const Tensor* quantScale1,
    const Tensor* deqScale2, const Tensor* quantScale2, const Tensor* quantOffset2,
    int64_t numHeads, double scaleValue, int64_t preTokens, int64_t nextTokens, Text inputLayout,
    int64_t numKeyValueHeads, int64_t sparseMode, int64_t /*innerPrecise*/,
    const Tensor& attentionOut) {
  refuse_mode({deqScale1, quantScale1, deqScale2, quantScale2, quantOffset2},
              "quantised attention");
  attention::plan_inputs(plan, {query, key, value, pseShift, attenMask, actualSeqLengths,
                                actualSeqLengthsKv, numHeads, scaleValue, preTokens, nextTokens,
                                inputLayout, numKeyValueHeads, sparseMode, attentionOut});
}

}  // namespace acl_shim::ops
