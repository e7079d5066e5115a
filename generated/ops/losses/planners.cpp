// Written by api/generate.py from the tables in api/. Do not edit.

#include "acl_shim/ops/registry.h"
#include "generated/ops/losses/planners.h"

namespace acl_shim::ops {

namespace registered {

constexpr Parameter aclnnBinaryCrossEntropyParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"target", Parameter::kTensor, false, Access::kRead},
    {"weight", Parameter::kTensor, true, Access::kRead},
    {"reduction", Parameter::kInteger, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnBinaryCrossEntropy{"aclnnBinaryCrossEntropy", aclnnBinaryCrossEntropyParameters, unpack_for<plan_binary_cross_entropy>};
constexpr Parameter aclnnBinaryCrossEntropyBackwardParameters[] = {
    {"gradOutput", Parameter::kTensor, false, Access::kRead},
    {"self", Parameter::kTensor, false, Access::kRead},
    {"target", Parameter::kTensor, false, Access::kRead},
    {"weight", Parameter::kTensor, true, Access::kRead},
    {"reduction", Parameter::kInteger, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnBinaryCrossEntropyBackward{"aclnnBinaryCrossEntropyBackward", aclnnBinaryCrossEntropyBackwardParameters, unpack_for<plan_binary_cross_entropy_backward>};
constexpr Parameter aclnnBinaryCrossEntropyWithLogitsParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"target", Parameter::kTensor, false, Access::kRead},
    {"weight", Parameter::kTensor, true, Access::kRead},
    {"posWeight", Parameter::kTensor, true, Access::kRead},
    {"reduction", Parameter::kInteger, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnBinaryCrossEntropyWithLogits{"aclnnBinaryCrossEntropyWithLogits", aclnnBinaryCrossEntropyWithLogitsParameters, unpack_for<plan_logit_loss>};
constexpr Parameter aclnnBinaryCrossEntropyWithLogitsBackwardParameters[] = {
    {"gradOutput", Parameter::kTensor, false, Access::kRead},
    {"self", Parameter::kTensor, false, Access::kRead},
    {"target", Parameter::kTensor, false, Access::kRead},
    {"weight", Parameter::kTensor, true, Access::kRead},
    {"posWeight", Parameter::kTensor, true, Access::kRead},
    {"reduction", Parameter::kInteger, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnBinaryCrossEntropyWithLogitsBackward{"aclnnBinaryCrossEntropyWithLogitsBackward", aclnnBinaryCrossEntropyWithLogitsBackwardParameters, unpack_for<plan_logit_loss_backward>};
constexpr Parameter aclnnCtcLossParameters[] = {
    {"logProbs", Parameter::kTensor, false, Access::kRead},
    {"targets", Parameter::kTensor, false, Access::kRead},
    {"inputLengths", Parameter::kIntArray, false, Access::kRead},
    {"targetLengths", Parameter::kIntArray, false, Access::kRead},
    {"blank", Parameter::kInteger, false, Access::kRead},
    {"zeroInfinity", Parameter::kInteger, false, Access::kRead},
    {"negLogLikelihood", Parameter::kTensor, false, Access::kWrite},
    {"logAlpha", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnCtcLoss{"aclnnCtcLoss", aclnnCtcLossParameters, unpack_for<plan_ctc_loss>};
constexpr Parameter aclnnCtcLossBackwardParameters[] = {
    {"gradOut", Parameter::kTensor, false, Access::kRead},
    {"logProbs", Parameter::kTensor, false, Access::kRead},
    {"targets", Parameter::kTensor, false, Access::kRead},
    {"inputLengths", Parameter::kIntArray, false, Access::kRead},
    {"targetLengths", Parameter::kIntArray, false, Access::kRead},
    {"negLogLikelihood", Parameter::kTensor, false, Access::kRead},
    {"logAlpha", Parameter::kTensor, false, Access::kRead},
    {"blank", Parameter::kInteger, false, Access::kRead},
    {"zeroInfinity", Parameter::kInteger, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnCtcLossBackward{"aclnnCtcLossBackward", aclnnCtcLossBackwardParameters, unpack_for<plan_ctc_loss_backward>};
constexpr Parameter aclnnKlDivParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"target", Parameter::kTensor, false, Access::kRead},
    {"reduction", Parameter::kInteger, false, Access::kRead},
    {"logTarget", Parameter::kInteger, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnKlDiv{"aclnnKlDiv", aclnnKlDivParameters, unpack_for<plan_kl_div>};
constexpr Parameter aclnnKlDivBackwardParameters[] = {
    {"gradOutput", Parameter::kTensor, false, Access::kRead},
    {"self", Parameter::kTensor, false, Access::kRead},
    {"target", Parameter::kTensor, false, Access::kRead},
    {"reduction", Parameter::kInteger, false, Access::kRead},
    {"logTarget", Parameter::kInteger, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnKlDivBackward{"aclnnKlDivBackward", aclnnKlDivBackwardParameters, unpack_for<plan_kl_div_backward>};
constexpr Parameter aclnnKlDivTargetBackwardParameters[] = {
    {"gradOutput", Parameter::kTensor, false, Access::kRead},
    {"self", Parameter::kTensor, false, Access::kRead},
    {"target", Parameter::kTensor, false, Access::kRead},
    {"reduction", Parameter::kInteger, false, Access::kRead},
    {"logTarget", Parameter::kInteger, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnKlDivTargetBackward{"aclnnKlDivTargetBackward", aclnnKlDivTargetBackwardParameters, unpack_for<plan_kl_div_target_backward>};
constexpr Parameter aclnnL1LossParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"target", Parameter::kTensor, false, Access::kRead},
    {"reduction", Parameter::kInteger, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnL1Loss{"aclnnL1Loss", aclnnL1LossParameters, unpack_for<plan_l1_loss>};
constexpr Parameter aclnnL1LossBackwardParameters[] = {
    {"gradOutput", Parameter::kTensor, false, Access::kRead},
    {"self", Parameter::kTensor, false, Access::kRead},
    {"target", Parameter::kTensor, false, Access::kRead},
    {"reduction", Parameter::kInteger, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnL1LossBackward{"aclnnL1LossBackward", aclnnL1LossBackwardParameters, unpack_for<plan_l1_loss_backward>};
constexpr Parameter aclnnMseLossParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"target", Parameter::kTensor, false, Access::kRead},
    {"reduction", Parameter::kInteger, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnMseLoss{"aclnnMseLoss", aclnnMseLossParameters, unpack_for<plan_mse_loss>};
constexpr Parameter aclnnMseLossBackwardParameters[] = {
    {"gradOutput", Parameter::kTensor, false, Access::kRead},
    {"self", Parameter::kTensor, false, Access::kRead},
    {"target", Parameter::kTensor, false, Access::kRead},
    {"reduction", Parameter::kInteger, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnMseLossBackward{"aclnnMseLossBackward", aclnnMseLossBackwardParameters, unpack_for<plan_mse_loss_backward>};
constexpr Parameter aclnnMultilabelMarginLossParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"target", Parameter::kTensor, false, Access::kRead},
    {"reduction", Parameter::kInteger, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
    {"isTarget", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnMultilabelMarginLoss{"aclnnMultilabelMarginLoss", aclnnMultilabelMarginLossParameters, unpack_for<plan_multilabel_margin_loss>};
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
constexpr Parameter aclnnNLLLoss2dParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"target", Parameter::kTensor, false, Access::kRead},
    {"weight", Parameter::kTensor, true, Access::kRead},
    {"reduction", Parameter::kInteger, false, Access::kRead},
    {"ignoreIndex", Parameter::kInteger, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
    {"totalWeight", Parameter::kTensor, true, Access::kWrite},
};
extern constinit const Operator aclnnNLLLoss2d{"aclnnNLLLoss2d", aclnnNLLLoss2dParameters, unpack_for<plan_nll_loss_2d>};
constexpr Parameter aclnnNLLLoss2dBackwardParameters[] = {
    {"gradOutput", Parameter::kTensor, false, Access::kRead},
    {"self", Parameter::kTensor, false, Access::kRead},
    {"target", Parameter::kTensor, false, Access::kRead},
    {"weight", Parameter::kTensor, true, Access::kRead},
    {"reduction", Parameter::kInteger, false, Access::kRead},
    {"ignoreIndex", Parameter::kInteger, false, Access::kRead},
    {"totalWeight", Parameter::kTensor, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnNLLLoss2dBackward{"aclnnNLLLoss2dBackward", aclnnNLLLoss2dBackwardParameters, unpack_for<plan_nll_loss_2d_backward>};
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
constexpr Parameter aclnnSmoothL1LossParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"target", Parameter::kTensor, false, Access::kRead},
    {"reduction", Parameter::kInteger, false, Access::kRead},
    {"beta", Parameter::kReal, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnSmoothL1Loss{"aclnnSmoothL1Loss", aclnnSmoothL1LossParameters, unpack_for<plan_smooth_l1_loss>};
constexpr Parameter aclnnSmoothL1LossBackwardParameters[] = {
    {"gradOutput", Parameter::kTensor, false, Access::kRead},
    {"self", Parameter::kTensor, false, Access::kRead},
    {"target", Parameter::kTensor, false, Access::kRead},
    {"reduction", Parameter::kInteger, false, Access::kRead},
    {"beta", Parameter::kReal, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnSmoothL1LossBackward{"aclnnSmoothL1LossBackward", aclnnSmoothL1LossBackwardParameters, unpack_for<plan_smooth_l1_loss_backward>};
constexpr Parameter aclnnSoftMarginLossParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"target", Parameter::kTensor, false, Access::kRead},
    {"reduction", Parameter::kInteger, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnSoftMarginLoss{"aclnnSoftMarginLoss", aclnnSoftMarginLossParameters, unpack_for<plan_soft_margin_loss>};
constexpr Parameter aclnnSoftMarginLossBackwardParameters[] = {
    {"gradOutput", Parameter::kTensor, false, Access::kRead},
    {"self", Parameter::kTensor, false, Access::kRead},
    {"target", Parameter::kTensor, false, Access::kRead},
    {"reduction", Parameter::kInteger, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnSoftMarginLossBackward{"aclnnSoftMarginLossBackward", aclnnSoftMarginLossBackwardParameters, unpack_for<plan_soft_margin_loss_backward>};
constexpr Parameter aclnnSoftmaxCrossEntropyWithLogitsParameters[] = {
    {"features", Parameter::kTensor, false, Access::kRead},
    {"labels", Parameter::kTensor, false, Access::kRead},
    {"loss", Parameter::kTensor, false, Access::kWrite},
    {"backprop", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnSoftmaxCrossEntropyWithLogits{"aclnnSoftmaxCrossEntropyWithLogits", aclnnSoftmaxCrossEntropyWithLogitsParameters, unpack_for<plan_cross_entropy>};

}  // namespace registered

}  // namespace acl_shim::ops
