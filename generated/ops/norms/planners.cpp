// Written by api/generate.py from the tables in api/. Do not edit.

#include "acl_shim/ops/registry.h"
#include "generated/ops/norms/planners.h"

namespace acl_shim::ops {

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
constexpr Parameter aclnnMseLossParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"target", Parameter::kTensor, false, Access::kRead},
    {"reduction", Parameter::kInteger, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnMseLoss{"aclnnMseLoss", aclnnMseLossParameters, unpack_for<plan_mse_loss>};
constexpr Parameter aclnnNLLLossParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"target", Parameter::kTensor, false, Access::kRead},
    {"weight", Parameter::kTensor, true, Access::kRead},
    {"reduction", Parameter::kInteger, false, Access::kRead},
    {"ignoreIndex", Parameter::kInteger, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
    {"totalWeight", Parameter::kTensor, true, Access::kWrite},
};
extern constinit const Operator aclnnNLLLoss{"aclnnNLLLoss", aclnnNLLLossParameters, unpack_for<plan_nll_loss>};
constexpr Parameter aclnnNLLLossBackwardParameters[] = {
    {"gradOutput", Parameter::kTensor, false, Access::kRead},
    {"self", Parameter::kTensor, false, Access::kRead},
    {"target", Parameter::kTensor, false, Access::kRead},
    {"weight", Parameter::kTensor, true, Access::kRead},
    {"reduction", Parameter::kInteger, false, Access::kRead},
    {"ignoreIndex", Parameter::kInteger, false, Access::kRead},
    {"totalWeight", Parameter::kTensor, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnNLLLossBackward{"aclnnNLLLossBackward", aclnnNLLLossBackwardParameters, unpack_for<plan_nll_loss_backward>};
constexpr Parameter aclnnRmsNormParameters[] = {
    {"x", Parameter::kTensor, false, Access::kRead},
    {"gamma", Parameter::kTensor, false, Access::kRead},
    {"epsilon", Parameter::kReal, false, Access::kRead},
    {"y", Parameter::kTensor, false, Access::kWrite},
    {"rstdOut", Parameter::kTensor, true, Access::kWrite},
};
extern constinit const Operator aclnnRmsNorm{"aclnnRmsNorm", aclnnRmsNormParameters, unpack_for<plan_rms_norm>};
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
constexpr Parameter aclnnSoftmaxCrossEntropyWithLogitsParameters[] = {
    {"features", Parameter::kTensor, false, Access::kRead},
    {"labels", Parameter::kTensor, false, Access::kRead},
    {"loss", Parameter::kTensor, false, Access::kWrite},
    {"backprop", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnSoftmaxCrossEntropyWithLogits{"aclnnSoftmaxCrossEntropyWithLogits", aclnnSoftmaxCrossEntropyWithLogitsParameters, unpack_for<plan_cross_entropy>};

}  // namespace registered

}  // namespace acl_shim::ops
