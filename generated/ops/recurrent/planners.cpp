// Written by api/generate.py from the tables in api/. Do not edit.

#include "acl_shim/ops/registry.h"
#include "generated/ops/recurrent/planners.h"

namespace acl_shim::ops {

namespace registered {

constexpr Parameter aclnnLSTMParameters[] = {
    {"input", Parameter::kTensor, false, Access::kRead},
    {"params", Parameter::kTensorList, false, Access::kRead},
    {"hx", Parameter::kTensorList, false, Access::kRead},
    {"batchSizes", Parameter::kTensor, true, Access::kRead},
    {"hasBiases", Parameter::kInteger, false, Access::kRead},
    {"numLayers", Parameter::kInteger, false, Access::kRead},
    {"dropout", Parameter::kReal, false, Access::kRead},
    {"train", Parameter::kInteger, false, Access::kRead},
    {"bidirectional", Parameter::kInteger, false, Access::kRead},
    {"batchFirst", Parameter::kInteger, false, Access::kRead},
    {"yOut", Parameter::kTensor, false, Access::kWrite},
    {"hyOut", Parameter::kTensor, false, Access::kWrite},
    {"cyOut", Parameter::kTensor, false, Access::kWrite},
    {"iOut", Parameter::kTensorList, true, Access::kWrite},
    {"jOut", Parameter::kTensorList, true, Access::kWrite},
    {"fOut", Parameter::kTensorList, true, Access::kWrite},
    {"oOut", Parameter::kTensorList, true, Access::kWrite},
    {"hOut", Parameter::kTensorList, true, Access::kWrite},
    {"cOut", Parameter::kTensorList, true, Access::kWrite},
    {"tanhCOut", Parameter::kTensorList, true, Access::kWrite},
};
extern constinit const Operator aclnnLSTM{"aclnnLSTM", aclnnLSTMParameters, unpack_for<plan_lstm>};
constexpr Parameter aclnnLstmBackwardParameters[] = {
    {"input", Parameter::kTensor, false, Access::kRead},
    {"hx", Parameter::kTensorList, false, Access::kRead},
    {"params", Parameter::kTensorList, false, Access::kRead},
    {"gradY", Parameter::kTensor, true, Access::kRead},
    {"gradHy", Parameter::kTensor, true, Access::kRead},
    {"gradCy", Parameter::kTensor, true, Access::kRead},
    {"i", Parameter::kTensorList, false, Access::kRead},
    {"j", Parameter::kTensorList, false, Access::kRead},
    {"f", Parameter::kTensorList, false, Access::kRead},
    {"o", Parameter::kTensorList, false, Access::kRead},
    {"h", Parameter::kTensorList, false, Access::kRead},
    {"c", Parameter::kTensorList, false, Access::kRead},
    {"tanhC", Parameter::kTensorList, false, Access::kRead},
    {"batchSizes", Parameter::kTensor, true, Access::kRead},
    {"hasBiases", Parameter::kInteger, false, Access::kRead},
    {"numLayers", Parameter::kInteger, false, Access::kRead},
    {"dropout", Parameter::kReal, false, Access::kRead},
    {"train", Parameter::kInteger, false, Access::kRead},
    {"bidirectional", Parameter::kInteger, false, Access::kRead},
    {"batchFirst", Parameter::kInteger, false, Access::kRead},
    {"reserved", Parameter::kTensor, true, Access::kRead},
    {"gradInputOut", Parameter::kTensor, false, Access::kWrite},
    {"gradHxOut", Parameter::kTensor, false, Access::kWrite},
    {"gradCxOut", Parameter::kTensor, false, Access::kWrite},
    {"gradParamsOut", Parameter::kTensorList, false, Access::kWrite},
};
extern constinit const Operator aclnnLstmBackward{"aclnnLstmBackward", aclnnLstmBackwardParameters, unpack_for<plan_lstm_backward>};
constexpr Parameter aclnnThnnFusedLstmCellParameters[] = {
    {"inputGates", Parameter::kTensor, false, Access::kRead},
    {"hiddenGates", Parameter::kTensor, false, Access::kRead},
    {"cx", Parameter::kTensor, false, Access::kRead},
    {"inputBias", Parameter::kTensor, true, Access::kRead},
    {"hiddenBias", Parameter::kTensor, true, Access::kRead},
    {"hyOut", Parameter::kTensor, false, Access::kWrite},
    {"cyOut", Parameter::kTensor, false, Access::kWrite},
    {"gatesOut", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnThnnFusedLstmCell{"aclnnThnnFusedLstmCell", aclnnThnnFusedLstmCellParameters, unpack_for<plan_lstm_cell>};
constexpr Parameter aclnnThnnFusedLstmCellBackwardParameters[] = {
    {"gradHy", Parameter::kTensor, true, Access::kRead},
    {"gradCy", Parameter::kTensor, true, Access::kRead},
    {"cx", Parameter::kTensor, false, Access::kRead},
    {"cy", Parameter::kTensor, false, Access::kRead},
    {"gates", Parameter::kTensor, false, Access::kRead},
    {"hasBias", Parameter::kInteger, false, Access::kRead},
    {"gradGatesOut", Parameter::kTensor, false, Access::kWrite},
    {"gradCxOut", Parameter::kTensor, false, Access::kWrite},
    {"gradBiasOut", Parameter::kTensor, true, Access::kWrite},
};
extern constinit const Operator aclnnThnnFusedLstmCellBackward{"aclnnThnnFusedLstmCellBackward", aclnnThnnFusedLstmCellBackwardParameters, unpack_for<plan_lstm_cell_backward>};

}  // namespace registered

}  // namespace acl_shim::ops
