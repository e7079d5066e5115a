// Written by api/generate.py from the tables in api/. Do not edit.

#include "acl_shim/ops/registry.h"
#include "generated/ops/norms/planners.h"

namespace acl_shim::ops {

void plan_inplace_renorm(OperatorPlan& plan, const Tensor& selfRef, const Scalar& p, int64_t dim,
                         const Scalar& maxNorm) {
  plan_renorm(plan, selfRef, p, dim, maxNorm, selfRef);
}

namespace registered {

constexpr Parameter aclnnAddRmsNormParameters[] = {
    {"x1", Parameter::kTensor, false, Access::kRead},
    {"x2", Parameter::kTensor, false, Access::kRead},
    {"gamma", Parameter::kTensor, false, Access::kRead},
    {"epsilon", Parameter::kReal, false, Access::kRead},
    {"y", Parameter::kTensor, false, Access::kWrite},
    {"rstdOut", Parameter::kTensor, true, Access::kWrite},
    {"xOut", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnAddRmsNorm{"aclnnAddRmsNorm", aclnnAddRmsNormParameters, unpack_for<plan_add_rms_norm>};
constexpr Parameter aclnnBatchNormParameters[] = {
    {"input", Parameter::kTensor, false, Access::kRead},
    {"weight", Parameter::kTensor, true, Access::kRead},
    {"bias", Parameter::kTensor, true, Access::kRead},
    {"runningMean", Parameter::kTensor, true, Access::kReadWrite},
    {"runningVar", Parameter::kTensor, true, Access::kReadWrite},
    {"training", Parameter::kInteger, false, Access::kRead},
    {"momentum", Parameter::kReal, false, Access::kRead},
    {"eps", Parameter::kReal, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
    {"saveMean", Parameter::kTensor, true, Access::kWrite},
    {"saveInvstd", Parameter::kTensor, true, Access::kWrite},
};
extern constinit const Operator aclnnBatchNorm{"aclnnBatchNorm", aclnnBatchNormParameters, unpack_for<plan_batch_norm>};
constexpr Parameter aclnnBatchNormBackwardParameters[] = {
    {"gradOut", Parameter::kTensor, false, Access::kRead},
    {"input", Parameter::kTensor, false, Access::kRead},
    {"weight", Parameter::kTensor, true, Access::kRead},
    {"runningMean", Parameter::kTensor, true, Access::kRead},
    {"runningVar", Parameter::kTensor, true, Access::kRead},
    {"saveMean", Parameter::kTensor, true, Access::kRead},
    {"saveInvstd", Parameter::kTensor, true, Access::kRead},
    {"training", Parameter::kInteger, false, Access::kRead},
    {"eps", Parameter::kReal, false, Access::kRead},
    {"outputMask", Parameter::kBoolArray, false, Access::kRead},
    {"gradInput", Parameter::kTensor, true, Access::kWrite},
    {"gradWeight", Parameter::kTensor, true, Access::kWrite},
    {"gradBias", Parameter::kTensor, true, Access::kWrite},
};
extern constinit const Operator aclnnBatchNormBackward{"aclnnBatchNormBackward", aclnnBatchNormBackwardParameters, unpack_for<plan_batch_norm_backward>};
constexpr Parameter aclnnBatchNormElemtParameters[] = {
    {"input", Parameter::kTensor, false, Access::kRead},
    {"weight", Parameter::kTensor, true, Access::kRead},
    {"bias", Parameter::kTensor, true, Access::kRead},
    {"mean", Parameter::kTensor, false, Access::kRead},
    {"invstd", Parameter::kTensor, false, Access::kRead},
    {"eps", Parameter::kReal, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnBatchNormElemt{"aclnnBatchNormElemt", aclnnBatchNormElemtParameters, unpack_for<plan_batch_norm_elemt>};
constexpr Parameter aclnnBatchNormElemtBackwardParameters[] = {
    {"gradOut", Parameter::kTensor, false, Access::kRead},
    {"input", Parameter::kTensor, false, Access::kRead},
    {"mean", Parameter::kTensor, false, Access::kRead},
    {"invstd", Parameter::kTensor, false, Access::kRead},
    {"weight", Parameter::kTensor, true, Access::kRead},
    {"sumDy", Parameter::kTensor, false, Access::kRead},
    {"sumDyXmu", Parameter::kTensor, false, Access::kRead},
    {"counts", Parameter::kTensor, false, Access::kRead},
    {"gradInput", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnBatchNormElemtBackward{"aclnnBatchNormElemtBackward", aclnnBatchNormElemtBackwardParameters, unpack_for<plan_batch_norm_elemt_backward>};
constexpr Parameter aclnnBatchNormGatherStatsWithCountsParameters[] = {
    {"input", Parameter::kTensor, false, Access::kRead},
    {"mean", Parameter::kTensor, false, Access::kRead},
    {"invstd", Parameter::kTensor, false, Access::kRead},
    {"runningMean", Parameter::kTensor, true, Access::kReadWrite},
    {"runningVar", Parameter::kTensor, true, Access::kReadWrite},
    {"momentum", Parameter::kReal, false, Access::kRead},
    {"eps", Parameter::kReal, false, Access::kRead},
    {"counts", Parameter::kTensor, false, Access::kRead},
    {"meanAll", Parameter::kTensor, false, Access::kWrite},
    {"invstdAll", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnBatchNormGatherStatsWithCounts{"aclnnBatchNormGatherStatsWithCounts", aclnnBatchNormGatherStatsWithCountsParameters, unpack_for<plan_gather_stats_with_counts>};
constexpr Parameter aclnnBatchNormReduceParameters[] = {
    {"input", Parameter::kTensor, false, Access::kRead},
    {"sum", Parameter::kTensor, false, Access::kWrite},
    {"squareSum", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnBatchNormReduce{"aclnnBatchNormReduce", aclnnBatchNormReduceParameters, unpack_for<plan_batch_norm_reduce>};
constexpr Parameter aclnnBatchNormReduceBackwardParameters[] = {
    {"gradOut", Parameter::kTensor, false, Access::kRead},
    {"input", Parameter::kTensor, false, Access::kRead},
    {"mean", Parameter::kTensor, false, Access::kRead},
    {"invstd", Parameter::kTensor, false, Access::kRead},
    {"weight", Parameter::kTensor, true, Access::kRead},
    {"inputG", Parameter::kInteger, false, Access::kRead},
    {"weightG", Parameter::kInteger, false, Access::kRead},
    {"biasG", Parameter::kInteger, false, Access::kRead},
    {"sumDy", Parameter::kTensor, true, Access::kWrite},
    {"sumDyXmu", Parameter::kTensor, true, Access::kWrite},
    {"gradWeight", Parameter::kTensor, true, Access::kWrite},
    {"gradBias", Parameter::kTensor, true, Access::kWrite},
};
extern constinit const Operator aclnnBatchNormReduceBackward{"aclnnBatchNormReduceBackward", aclnnBatchNormReduceBackwardParameters, unpack_for<plan_batch_norm_reduce_backward>};
constexpr Parameter aclnnBatchNormStatsParameters[] = {
    {"input", Parameter::kTensor, false, Access::kRead},
    {"eps", Parameter::kReal, false, Access::kRead},
    {"mean", Parameter::kTensor, false, Access::kWrite},
    {"invstd", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnBatchNormStats{"aclnnBatchNormStats", aclnnBatchNormStatsParameters, unpack_for<plan_batch_norm_stats>};
constexpr Parameter aclnnEmbeddingRenormParameters[] = {
    {"selfRef", Parameter::kTensor, false, Access::kReadWrite},
    {"indices", Parameter::kTensor, false, Access::kRead},
    {"maxNorm", Parameter::kReal, false, Access::kRead},
    {"normType", Parameter::kReal, false, Access::kRead},
};
extern constinit const Operator aclnnEmbeddingRenorm{"aclnnEmbeddingRenorm", aclnnEmbeddingRenormParameters, unpack_for<plan_embedding_renorm>};
constexpr Parameter aclnnFastLayerNormParameters[] = {
    {"input", Parameter::kTensor, false, Access::kRead},
    {"normalizedShape", Parameter::kIntArray, false, Access::kRead},
    {"weight", Parameter::kTensor, true, Access::kRead},
    {"bias", Parameter::kTensor, true, Access::kRead},
    {"eps", Parameter::kReal, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
    {"meanOut", Parameter::kTensor, true, Access::kWrite},
    {"rstdOut", Parameter::kTensor, true, Access::kWrite},
};
extern constinit const Operator aclnnFastLayerNorm{"aclnnFastLayerNorm", aclnnFastLayerNormParameters, unpack_for<plan_layer_norm>};
constexpr Parameter aclnnGroupNormParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"gamma", Parameter::kTensor, true, Access::kRead},
    {"beta", Parameter::kTensor, true, Access::kRead},
    {"N", Parameter::kInteger, false, Access::kRead},
    {"C", Parameter::kInteger, false, Access::kRead},
    {"HxW", Parameter::kInteger, false, Access::kRead},
    {"group", Parameter::kInteger, false, Access::kRead},
    {"eps", Parameter::kReal, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
    {"meanOut", Parameter::kTensor, true, Access::kWrite},
    {"rstdOut", Parameter::kTensor, true, Access::kWrite},
};
extern constinit const Operator aclnnGroupNorm{"aclnnGroupNorm", aclnnGroupNormParameters, unpack_for<plan_group_norm>};
constexpr Parameter aclnnGroupNormBackwardParameters[] = {
    {"gradOut", Parameter::kTensor, false, Access::kRead},
    {"input", Parameter::kTensor, false, Access::kRead},
    {"mean", Parameter::kTensor, false, Access::kRead},
    {"rstd", Parameter::kTensor, false, Access::kRead},
    {"gamma", Parameter::kTensor, true, Access::kRead},
    {"N", Parameter::kInteger, false, Access::kRead},
    {"C", Parameter::kInteger, false, Access::kRead},
    {"HxW", Parameter::kInteger, false, Access::kRead},
    {"group", Parameter::kInteger, false, Access::kRead},
    {"outputMask", Parameter::kBoolArray, false, Access::kRead},
    {"gradInput", Parameter::kTensor, true, Access::kWrite},
    {"gradWeight", Parameter::kTensor, true, Access::kWrite},
    {"gradBias", Parameter::kTensor, true, Access::kWrite},
};
extern constinit const Operator aclnnGroupNormBackward{"aclnnGroupNormBackward", aclnnGroupNormBackwardParameters, unpack_for<plan_group_norm_backward>};
constexpr Parameter aclnnInplaceRenormParameters[] = {
    {"selfRef", Parameter::kTensor, false, Access::kReadWrite},
    {"p", Parameter::kScalar, false, Access::kRead},
    {"dim", Parameter::kInteger, false, Access::kRead},
    {"maxNorm", Parameter::kScalar, false, Access::kRead},
};
extern constinit const Operator aclnnInplaceRenorm{"aclnnInplaceRenorm", aclnnInplaceRenormParameters, unpack_for<plan_inplace_renorm>};
constexpr Parameter aclnnLayerNormParameters[] = {
    {"input", Parameter::kTensor, false, Access::kRead},
    {"normalizedShape", Parameter::kIntArray, false, Access::kRead},
    {"weight", Parameter::kTensor, true, Access::kRead},
    {"bias", Parameter::kTensor, true, Access::kRead},
    {"eps", Parameter::kReal, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
    {"meanOut", Parameter::kTensor, true, Access::kWrite},
    {"rstdOut", Parameter::kTensor, true, Access::kWrite},
};
extern constinit const Operator aclnnLayerNorm{"aclnnLayerNorm", aclnnLayerNormParameters, unpack_for<plan_layer_norm>};
constexpr Parameter aclnnLayerNormBackwardParameters[] = {
    {"gradOut", Parameter::kTensor, false, Access::kRead},
    {"input", Parameter::kTensor, false, Access::kRead},
    {"normalizedShape", Parameter::kIntArray, false, Access::kRead},
    {"mean", Parameter::kTensor, false, Access::kRead},
    {"rstd", Parameter::kTensor, false, Access::kRead},
    {"weight", Parameter::kTensor, true, Access::kRead},
    {"bias", Parameter::kTensor, true, Access::kRead},
    {"outputMask", Parameter::kBoolArray, false, Access::kRead},
    {"gradInput", Parameter::kTensor, true, Access::kWrite},
    {"gradWeight", Parameter::kTensor, true, Access::kWrite},
    {"gradBias", Parameter::kTensor, true, Access::kWrite},
};
extern constinit const Operator aclnnLayerNormBackward{"aclnnLayerNormBackward", aclnnLayerNormBackwardParameters, unpack_for<plan_layer_norm_backward>};
constexpr Parameter aclnnLogSoftmaxParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"dim", Parameter::kInteger, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnLogSoftmax{"aclnnLogSoftmax", aclnnLogSoftmaxParameters, unpack_for<plan_log_softmax>};
constexpr Parameter aclnnLogSoftmaxBackwardParameters[] = {
    {"gradOutput", Parameter::kTensor, false, Access::kRead},
    {"output", Parameter::kTensor, false, Access::kRead},
    {"dim", Parameter::kInteger, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnLogSoftmaxBackward{"aclnnLogSoftmaxBackward", aclnnLogSoftmaxBackwardParameters, unpack_for<plan_log_softmax_backward>};
constexpr Parameter aclnnRenormParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"p", Parameter::kScalar, false, Access::kRead},
    {"dim", Parameter::kInteger, false, Access::kRead},
    {"maxNorm", Parameter::kScalar, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnRenorm{"aclnnRenorm", aclnnRenormParameters, unpack_for<plan_renorm>};
constexpr Parameter aclnnRmsNormParameters[] = {
    {"x", Parameter::kTensor, false, Access::kRead},
    {"gamma", Parameter::kTensor, false, Access::kRead},
    {"epsilon", Parameter::kReal, false, Access::kRead},
    {"y", Parameter::kTensor, false, Access::kWrite},
    {"rstdOut", Parameter::kTensor, true, Access::kWrite},
};
extern constinit const Operator aclnnRmsNorm{"aclnnRmsNorm", aclnnRmsNormParameters, unpack_for<plan_rms_norm>};
constexpr Parameter aclnnRmsNormGradParameters[] = {
    {"dy", Parameter::kTensor, false, Access::kRead},
    {"x", Parameter::kTensor, false, Access::kRead},
    {"rstd", Parameter::kTensor, false, Access::kRead},
    {"gamma", Parameter::kTensor, false, Access::kRead},
    {"dx", Parameter::kTensor, false, Access::kWrite},
    {"dgamma", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnRmsNormGrad{"aclnnRmsNormGrad", aclnnRmsNormGradParameters, unpack_for<plan_rms_norm_grad>};
constexpr Parameter aclnnScaledMaskedSoftmaxParameters[] = {
    {"x", Parameter::kTensor, false, Access::kRead},
    {"mask", Parameter::kTensor, true, Access::kRead},
    {"scale", Parameter::kReal, false, Access::kRead},
    {"fixedTriuMask", Parameter::kInteger, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnScaledMaskedSoftmax{"aclnnScaledMaskedSoftmax", aclnnScaledMaskedSoftmaxParameters, unpack_for<plan_scaled_masked_softmax>};
constexpr Parameter aclnnScaledMaskedSoftmaxBackwardParameters[] = {
    {"gradOutput", Parameter::kTensor, false, Access::kRead},
    {"output", Parameter::kTensor, false, Access::kRead},
    {"mask", Parameter::kTensor, true, Access::kRead},
    {"scale", Parameter::kReal, false, Access::kRead},
    {"fixedTriuMask", Parameter::kInteger, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnScaledMaskedSoftmaxBackward{"aclnnScaledMaskedSoftmaxBackward", aclnnScaledMaskedSoftmaxBackwardParameters, unpack_for<plan_scaled_masked_softmax_backward>};
constexpr Parameter aclnnSoftmaxParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"dim", Parameter::kInteger, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnSoftmax{"aclnnSoftmax", aclnnSoftmaxParameters, unpack_for<plan_softmax>};
constexpr Parameter aclnnSoftmaxBackwardParameters[] = {
    {"gradOutput", Parameter::kTensor, false, Access::kRead},
    {"output", Parameter::kTensor, false, Access::kRead},
    {"dim", Parameter::kInteger, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnSoftmaxBackward{"aclnnSoftmaxBackward", aclnnSoftmaxBackwardParameters, unpack_for<plan_softmax_backward>};
constexpr Parameter aclnnSyncBatchNormGatherStatsParameters[] = {
    {"sum", Parameter::kTensor, false, Access::kRead},
    {"squareSum", Parameter::kTensor, false, Access::kRead},
    {"counts", Parameter::kTensor, false, Access::kRead},
    {"runningMean", Parameter::kTensor, true, Access::kReadWrite},
    {"runningVar", Parameter::kTensor, true, Access::kReadWrite},
    {"momentum", Parameter::kReal, false, Access::kRead},
    {"eps", Parameter::kReal, false, Access::kRead},
    {"batchMean", Parameter::kTensor, false, Access::kWrite},
    {"batchInvstd", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnSyncBatchNormGatherStats{"aclnnSyncBatchNormGatherStats", aclnnSyncBatchNormGatherStatsParameters, unpack_for<plan_gather_sums>};

}  // namespace registered

}  // namespace acl_shim::ops
