// A captured attention keeps its workspace when an update gives it longer sequences.

#include <string_view>

#include "acl_shim/api/functions.h"
#include "acl_shim/api/opapi/descriptors.h"
#include "acl_shim/api/opapi/executor.h"
#include "core/tasks/workspace.h"

namespace acl_shim::ops::registered {
extern const Operator aclnnFusedInferAttentionScoreV3;
extern const Operator aclnnFusedInferAttentionScoreV4;
}  // namespace acl_shim::ops::registered

namespace acl_shim::api {
namespace {

// Only a GPU's split of the keys depends on the lengths. It keeps a row of floats, with two more
// for the softmax, for at most 396 tiles of 64 queries (cuda_kernels/products/attention.cu).
std::uint64_t room_for_any_lengths(const aclTensor* out, std::string_view layout,
                                   std::int64_t heads) {
  constexpr std::uint64_t kMostSplitRows = std::uint64_t{396} * 64;
  const std::int64_t width = tensor_handles().lock(out, "attentionOut")->shape.back();
  const std::int64_t head_size = layout == "BSH" ? width / heads : width;
  return kMostSplitRows * (head_size + 2) * sizeof(float) + 2 * Workspace::kAlignment;
}

}  // namespace

void aclnnFusedInferAttentionScoreV3GetMaxWorkspaceSize(
    const aclTensor* query, const aclTensorList* key, const aclTensorList* value,
    const aclTensor* pseShift, const aclTensor* attenMask, const aclIntArray* actualSeqLengths,
    const aclIntArray* actualSeqLengthsKv, const aclTensor* deqScale1, const aclTensor* quantScale1,
    const aclTensor* deqScale2, const aclTensor* quantScale2, const aclTensor* quantOffset2,
    const aclTensor* antiquantScale, const aclTensor* antiquantOffset, const aclTensor* blockTable,
    const aclTensor* queryPaddingSize, const aclTensor* kvPaddingSize,
    const aclTensor* keyAntiquantScale, const aclTensor* keyAntiquantOffset,
    const aclTensor* valueAntiquantScale, const aclTensor* valueAntiquantOffset,
    const aclTensor* keySharedPrefix, const aclTensor* valueSharedPrefix,
    const aclIntArray* actualSharedPrefixLen, const aclTensor* queryRope, const aclTensor* keyRope,
    const aclTensor* keyRopeAntiquantScale, int64_t numHeads, double scaleValue, int64_t preTokens,
    int64_t nextTokens, const char* inputLayout, int64_t numKeyValueHeads, int64_t sparseMode,
    int64_t innerPrecise, int64_t blockSize, int64_t antiquantMode, bool softmaxLseFlag,
    int64_t keyAntiquantMode, int64_t valueAntiquantMode, aclTensor* attentionOut,
    aclTensor* softmaxLse, uint64_t* workspaceSize, aclOpExecutor** executor) {
  // clang-format off
  make_executor(
      ops::registered::aclnnFusedInferAttentionScoreV3,
      {query, key, value, pseShift, attenMask, actualSeqLengths, actualSeqLengthsKv, deqScale1,
       quantScale1, deqScale2, quantScale2, quantOffset2, antiquantScale, antiquantOffset,
       blockTable, queryPaddingSize, kvPaddingSize, keyAntiquantScale, keyAntiquantOffset,
       valueAntiquantScale, valueAntiquantOffset, keySharedPrefix, valueSharedPrefix,
       actualSharedPrefixLen, queryRope, keyRope, keyRopeAntiquantScale, numHeads, scaleValue,
       preTokens, nextTokens, inputLayout, numKeyValueHeads, sparseMode, innerPrecise, blockSize,
       antiquantMode, softmaxLseFlag, keyAntiquantMode, valueAntiquantMode, attentionOut,
       softmaxLse, workspaceSize, executor});
  // clang-format on
  *workspaceSize += room_for_any_lengths(attentionOut, inputLayout, numHeads);
}

void aclnnFusedInferAttentionScoreV4GetMaxWorkspaceSize(
    const aclTensor* query, const aclTensorList* key, const aclTensorList* value,
    const aclTensor* pseShift, const aclTensor* attenMask, const aclIntArray* actualSeqLengths,
    const aclIntArray* actualSeqLengthsKv, const aclTensor* deqScale1, const aclTensor* quantScale1,
    const aclTensor* deqScale2, const aclTensor* quantScale2, const aclTensor* quantOffset2,
    const aclTensor* antiquantScale, const aclTensor* antiquantOffset, const aclTensor* blockTable,
    const aclTensor* queryPaddingSize, const aclTensor* kvPaddingSize,
    const aclTensor* keyAntiquantScale, const aclTensor* keyAntiquantOffset,
    const aclTensor* valueAntiquantScale, const aclTensor* valueAntiquantOffset,
    const aclTensor* keySharedPrefix, const aclTensor* valueSharedPrefix,
    const aclIntArray* actualSharedPrefixLen, const aclTensor* queryRope, const aclTensor* keyRope,
    const aclTensor* keyRopeAntiquantScale, const aclTensor* dequantScaleQuery,
    const aclTensor* learnableSink, int64_t numHeads, double scaleValue, int64_t preTokens,
    int64_t nextTokens, const char* inputLayout, int64_t numKeyValueHeads, int64_t sparseMode,
    int64_t innerPrecise, int64_t blockSize, int64_t antiquantMode, bool softmaxLseFlag,
    int64_t keyAntiquantMode, int64_t valueAntiquantMode, int64_t queryQuantMode,
    aclTensor* attentionOut, aclTensor* softmaxLse, uint64_t* workspaceSize,
    aclOpExecutor** executor) {
  // clang-format off
  make_executor(
      ops::registered::aclnnFusedInferAttentionScoreV4,
      {query, key, value, pseShift, attenMask, actualSeqLengths, actualSeqLengthsKv, deqScale1,
       quantScale1, deqScale2, quantScale2, quantOffset2, antiquantScale, antiquantOffset,
       blockTable, queryPaddingSize, kvPaddingSize, keyAntiquantScale, keyAntiquantOffset,
       valueAntiquantScale, valueAntiquantOffset, keySharedPrefix, valueSharedPrefix,
       actualSharedPrefixLen, queryRope, keyRope, keyRopeAntiquantScale, dequantScaleQuery,
       learnableSink, numHeads, scaleValue, preTokens, nextTokens, inputLayout, numKeyValueHeads,
       sparseMode, innerPrecise, blockSize, antiquantMode, softmaxLseFlag, keyAntiquantMode,
       valueAntiquantMode, queryQuantMode, attentionOut, softmaxLse, workspaceSize, executor});
  // clang-format on
  *workspaceSize += room_for_any_lengths(attentionOut, inputLayout, numHeads);
}

}  // namespace acl_shim::api
