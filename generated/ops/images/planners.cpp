// Written by api/generate.py from the tables in api/. Do not edit.

#include "acl_shim/ops/registry.h"
#include "generated/ops/images/planners.h"

namespace acl_shim::ops {

namespace registered {

constexpr Parameter aclnnChannelShuffleParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"groups", Parameter::kInteger, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnChannelShuffle{"aclnnChannelShuffle", aclnnChannelShuffleParameters, unpack_for<plan_channel_shuffle>};
constexpr Parameter aclnnConvDepthwise2dParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"weight", Parameter::kTensor, false, Access::kRead},
    {"kernelSize", Parameter::kIntArray, false, Access::kRead},
    {"bias", Parameter::kTensor, true, Access::kRead},
    {"stride", Parameter::kIntArray, false, Access::kRead},
    {"padding", Parameter::kIntArray, false, Access::kRead},
    {"dilation", Parameter::kIntArray, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
    {"cubeMathType", Parameter::kInteger, false, Access::kRead},
};
extern constinit const Operator aclnnConvDepthwise2d{"aclnnConvDepthwise2d", aclnnConvDepthwise2dParameters, unpack_for<plan_conv_depthwise2d>};
constexpr Parameter aclnnConvTbcParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"weight", Parameter::kTensor, false, Access::kRead},
    {"bias", Parameter::kTensor, false, Access::kRead},
    {"pad", Parameter::kInteger, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
    {"cubeMathType", Parameter::kInteger, false, Access::kRead},
};
extern constinit const Operator aclnnConvTbc{"aclnnConvTbc", aclnnConvTbcParameters, unpack_for<plan_conv_tbc>};
constexpr Parameter aclnnConvTbcBackwardParameters[] = {
    {"gradOutput", Parameter::kTensor, false, Access::kRead},
    {"input", Parameter::kTensor, false, Access::kRead},
    {"weight", Parameter::kTensor, false, Access::kRead},
    {"bias", Parameter::kTensor, false, Access::kRead},
    {"pad", Parameter::kInteger, false, Access::kRead},
    {"cubeMathType", Parameter::kInteger, false, Access::kRead},
    {"gradInput", Parameter::kTensor, false, Access::kWrite},
    {"gradWeight", Parameter::kTensor, false, Access::kWrite},
    {"gradBias", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnConvTbcBackward{"aclnnConvTbcBackward", aclnnConvTbcBackwardParameters, unpack_for<plan_conv_tbc_backward>};
constexpr Parameter aclnnConvolutionParameters[] = {
    {"input", Parameter::kTensor, false, Access::kRead},
    {"weight", Parameter::kTensor, false, Access::kRead},
    {"bias", Parameter::kTensor, true, Access::kRead},
    {"stride", Parameter::kIntArray, false, Access::kRead},
    {"padding", Parameter::kIntArray, false, Access::kRead},
    {"dilation", Parameter::kIntArray, false, Access::kRead},
    {"transposed", Parameter::kInteger, false, Access::kRead},
    {"outputPadding", Parameter::kIntArray, false, Access::kRead},
    {"groups", Parameter::kInteger, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
    {"cubeMathType", Parameter::kInteger, false, Access::kRead},
};
extern constinit const Operator aclnnConvolution{"aclnnConvolution", aclnnConvolutionParameters, unpack_for<plan_convolution>};
constexpr Parameter aclnnConvolutionBackwardParameters[] = {
    {"gradOutput", Parameter::kTensor, false, Access::kRead},
    {"input", Parameter::kTensor, false, Access::kRead},
    {"weight", Parameter::kTensor, false, Access::kRead},
    {"biasSizes", Parameter::kIntArray, true, Access::kRead},
    {"stride", Parameter::kIntArray, false, Access::kRead},
    {"padding", Parameter::kIntArray, false, Access::kRead},
    {"dilation", Parameter::kIntArray, false, Access::kRead},
    {"transposed", Parameter::kInteger, false, Access::kRead},
    {"outputPadding", Parameter::kIntArray, false, Access::kRead},
    {"groups", Parameter::kInteger, false, Access::kRead},
    {"outputMask", Parameter::kBoolArray, false, Access::kRead},
    {"cubeMathType", Parameter::kInteger, false, Access::kRead},
    {"gradInput", Parameter::kTensor, true, Access::kWrite},
    {"gradWeight", Parameter::kTensor, true, Access::kWrite},
    {"gradBias", Parameter::kTensor, true, Access::kWrite},
};
extern constinit const Operator aclnnConvolutionBackward{"aclnnConvolutionBackward", aclnnConvolutionBackwardParameters, unpack_for<plan_convolution_backward>};
constexpr Parameter aclnnIm2colParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"kernelSize", Parameter::kIntArray, false, Access::kRead},
    {"dilation", Parameter::kIntArray, false, Access::kRead},
    {"padding", Parameter::kIntArray, false, Access::kRead},
    {"stride", Parameter::kIntArray, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnIm2col{"aclnnIm2col", aclnnIm2colParameters, unpack_for<plan_im2col>};
constexpr Parameter aclnnIm2colBackwardParameters[] = {
    {"gradOutput", Parameter::kTensor, false, Access::kRead},
    {"inputSize", Parameter::kIntArray, false, Access::kRead},
    {"kernelSize", Parameter::kIntArray, false, Access::kRead},
    {"dilation", Parameter::kIntArray, false, Access::kRead},
    {"padding", Parameter::kIntArray, false, Access::kRead},
    {"stride", Parameter::kIntArray, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnIm2colBackward{"aclnnIm2colBackward", aclnnIm2colBackwardParameters, unpack_for<plan_im2col_backward>};
constexpr Parameter aclnnReflectionPad1dParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"padding", Parameter::kIntArray, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnReflectionPad1d{"aclnnReflectionPad1d", aclnnReflectionPad1dParameters, unpack_for<plan_reflection_pad1d>};
constexpr Parameter aclnnReflectionPad1dBackwardParameters[] = {
    {"gradOutput", Parameter::kTensor, false, Access::kRead},
    {"self", Parameter::kTensor, false, Access::kRead},
    {"padding", Parameter::kIntArray, false, Access::kRead},
    {"gradInput", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnReflectionPad1dBackward{"aclnnReflectionPad1dBackward", aclnnReflectionPad1dBackwardParameters, unpack_for<plan_reflection_pad1d_backward>};
constexpr Parameter aclnnReflectionPad2dParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"padding", Parameter::kIntArray, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnReflectionPad2d{"aclnnReflectionPad2d", aclnnReflectionPad2dParameters, unpack_for<plan_reflection_pad2d>};
constexpr Parameter aclnnReflectionPad2dBackwardParameters[] = {
    {"gradOutput", Parameter::kTensor, false, Access::kRead},
    {"self", Parameter::kTensor, false, Access::kRead},
    {"padding", Parameter::kIntArray, false, Access::kRead},
    {"gradInput", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnReflectionPad2dBackward{"aclnnReflectionPad2dBackward", aclnnReflectionPad2dBackwardParameters, unpack_for<plan_reflection_pad2d_backward>};
constexpr Parameter aclnnReflectionPad3dParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"padding", Parameter::kIntArray, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnReflectionPad3d{"aclnnReflectionPad3d", aclnnReflectionPad3dParameters, unpack_for<plan_reflection_pad3d>};
constexpr Parameter aclnnReflectionPad3dBackwardParameters[] = {
    {"gradOutput", Parameter::kTensor, false, Access::kRead},
    {"self", Parameter::kTensor, false, Access::kRead},
    {"padding", Parameter::kIntArray, false, Access::kRead},
    {"gradInput", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnReflectionPad3dBackward{"aclnnReflectionPad3dBackward", aclnnReflectionPad3dBackwardParameters, unpack_for<plan_reflection_pad3d_backward>};
constexpr Parameter aclnnReplicationPad1dParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"padding", Parameter::kIntArray, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnReplicationPad1d{"aclnnReplicationPad1d", aclnnReplicationPad1dParameters, unpack_for<plan_replication_pad1d>};
constexpr Parameter aclnnReplicationPad1dBackwardParameters[] = {
    {"gradOutput", Parameter::kTensor, false, Access::kRead},
    {"self", Parameter::kTensor, false, Access::kRead},
    {"padding", Parameter::kIntArray, false, Access::kRead},
    {"gradInput", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnReplicationPad1dBackward{"aclnnReplicationPad1dBackward", aclnnReplicationPad1dBackwardParameters, unpack_for<plan_replication_pad1d_backward>};
constexpr Parameter aclnnReplicationPad2dParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"padding", Parameter::kIntArray, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnReplicationPad2d{"aclnnReplicationPad2d", aclnnReplicationPad2dParameters, unpack_for<plan_replication_pad2d>};
constexpr Parameter aclnnReplicationPad2dBackwardParameters[] = {
    {"gradOutput", Parameter::kTensor, false, Access::kRead},
    {"self", Parameter::kTensor, false, Access::kRead},
    {"padding", Parameter::kIntArray, false, Access::kRead},
    {"gradInput", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnReplicationPad2dBackward{"aclnnReplicationPad2dBackward", aclnnReplicationPad2dBackwardParameters, unpack_for<plan_replication_pad2d_backward>};
constexpr Parameter aclnnReplicationPad3dParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"padding", Parameter::kIntArray, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnReplicationPad3d{"aclnnReplicationPad3d", aclnnReplicationPad3dParameters, unpack_for<plan_replication_pad3d>};
constexpr Parameter aclnnReplicationPad3dBackwardParameters[] = {
    {"gradOutput", Parameter::kTensor, false, Access::kRead},
    {"self", Parameter::kTensor, false, Access::kRead},
    {"padding", Parameter::kIntArray, false, Access::kRead},
    {"gradInput", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnReplicationPad3dBackward{"aclnnReplicationPad3dBackward", aclnnReplicationPad3dBackwardParameters, unpack_for<plan_replication_pad3d_backward>};
constexpr Parameter aclnnUnfoldGradParameters[] = {
    {"gradOutput", Parameter::kTensor, false, Access::kRead},
    {"inputSizes", Parameter::kIntArray, false, Access::kRead},
    {"dim", Parameter::kInteger, false, Access::kRead},
    {"size", Parameter::kInteger, false, Access::kRead},
    {"step", Parameter::kInteger, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnUnfoldGrad{"aclnnUnfoldGrad", aclnnUnfoldGradParameters, unpack_for<plan_unfold_grad>};

}  // namespace registered

}  // namespace acl_shim::ops
