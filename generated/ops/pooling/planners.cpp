// Written by api/generate.py from the tables in api/. Do not edit.

#include "acl_shim/ops/registry.h"
#include "generated/ops/pooling/planners.h"

namespace acl_shim::ops {

namespace registered {

constexpr Parameter aclnnAdaptiveAvgPool2dParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"outputSize", Parameter::kIntArray, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnAdaptiveAvgPool2d{"aclnnAdaptiveAvgPool2d", aclnnAdaptiveAvgPool2dParameters, unpack_for<plan_adaptive_avg_pool2d>};
constexpr Parameter aclnnAdaptiveAvgPool2dBackwardParameters[] = {
    {"gradOutput", Parameter::kTensor, false, Access::kRead},
    {"self", Parameter::kTensor, false, Access::kRead},
    {"gradInput", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnAdaptiveAvgPool2dBackward{"aclnnAdaptiveAvgPool2dBackward", aclnnAdaptiveAvgPool2dBackwardParameters, unpack_for<plan_adaptive_avg_pool2d_backward>};
constexpr Parameter aclnnAdaptiveAvgPool3dParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"outputSize", Parameter::kIntArray, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnAdaptiveAvgPool3d{"aclnnAdaptiveAvgPool3d", aclnnAdaptiveAvgPool3dParameters, unpack_for<plan_adaptive_avg_pool3d>};
constexpr Parameter aclnnAdaptiveAvgPool3dBackwardParameters[] = {
    {"gradOutput", Parameter::kTensor, false, Access::kRead},
    {"self", Parameter::kTensor, false, Access::kRead},
    {"gradInput", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnAdaptiveAvgPool3dBackward{"aclnnAdaptiveAvgPool3dBackward", aclnnAdaptiveAvgPool3dBackwardParameters, unpack_for<plan_adaptive_avg_pool3d_backward>};
constexpr Parameter aclnnAdaptiveMaxPool2dParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"outputSize", Parameter::kIntArray, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
    {"indices", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnAdaptiveMaxPool2d{"aclnnAdaptiveMaxPool2d", aclnnAdaptiveMaxPool2dParameters, unpack_for<plan_adaptive_max_pool2d>};
constexpr Parameter aclnnAdaptiveMaxPool2dBackwardParameters[] = {
    {"gradOutput", Parameter::kTensor, false, Access::kRead},
    {"self", Parameter::kTensor, false, Access::kRead},
    {"indices", Parameter::kTensor, false, Access::kRead},
    {"gradInput", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnAdaptiveMaxPool2dBackward{"aclnnAdaptiveMaxPool2dBackward", aclnnAdaptiveMaxPool2dBackwardParameters, unpack_for<plan_adaptive_max_pool2d_backward>};
constexpr Parameter aclnnAdaptiveMaxPool3dParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"outputSize", Parameter::kIntArray, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
    {"indices", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnAdaptiveMaxPool3d{"aclnnAdaptiveMaxPool3d", aclnnAdaptiveMaxPool3dParameters, unpack_for<plan_adaptive_max_pool3d>};
constexpr Parameter aclnnAdaptiveMaxPool3dBackwardParameters[] = {
    {"gradOutput", Parameter::kTensor, false, Access::kRead},
    {"self", Parameter::kTensor, false, Access::kRead},
    {"indices", Parameter::kTensor, false, Access::kRead},
    {"gradInput", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnAdaptiveMaxPool3dBackward{"aclnnAdaptiveMaxPool3dBackward", aclnnAdaptiveMaxPool3dBackwardParameters, unpack_for<plan_adaptive_max_pool3d_backward>};
constexpr Parameter aclnnAvgPool2dParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"kernelSize", Parameter::kIntArray, false, Access::kRead},
    {"strides", Parameter::kIntArray, false, Access::kRead},
    {"paddings", Parameter::kIntArray, false, Access::kRead},
    {"ceilMode", Parameter::kInteger, false, Access::kRead},
    {"countIncludePad", Parameter::kInteger, false, Access::kRead},
    {"divisorOverride", Parameter::kInteger, false, Access::kRead},
    {"cubeMathType", Parameter::kInteger, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnAvgPool2d{"aclnnAvgPool2d", aclnnAvgPool2dParameters, unpack_for<plan_avg_pool2d>};
constexpr Parameter aclnnAvgPool2dBackwardParameters[] = {
    {"gradOutput", Parameter::kTensor, false, Access::kRead},
    {"self", Parameter::kTensor, false, Access::kRead},
    {"kernelSize", Parameter::kIntArray, false, Access::kRead},
    {"stride", Parameter::kIntArray, false, Access::kRead},
    {"padding", Parameter::kIntArray, false, Access::kRead},
    {"ceilMode", Parameter::kInteger, false, Access::kRead},
    {"countIncludePad", Parameter::kInteger, false, Access::kRead},
    {"divisorOverride", Parameter::kInteger, false, Access::kRead},
    {"cubeMathType", Parameter::kInteger, false, Access::kRead},
    {"gradInput", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnAvgPool2dBackward{"aclnnAvgPool2dBackward", aclnnAvgPool2dBackwardParameters, unpack_for<plan_avg_pool2d_backward>};
constexpr Parameter aclnnAvgPool3dParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"kernelSize", Parameter::kIntArray, false, Access::kRead},
    {"stride", Parameter::kIntArray, false, Access::kRead},
    {"padding", Parameter::kIntArray, false, Access::kRead},
    {"ceilMode", Parameter::kInteger, false, Access::kRead},
    {"countIncludePad", Parameter::kInteger, false, Access::kRead},
    {"divisorOverride", Parameter::kInteger, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnAvgPool3d{"aclnnAvgPool3d", aclnnAvgPool3dParameters, unpack_for<plan_avg_pool3d>};
constexpr Parameter aclnnAvgPool3dBackwardParameters[] = {
    {"gradOutput", Parameter::kTensor, false, Access::kRead},
    {"self", Parameter::kTensor, false, Access::kRead},
    {"kernelSize", Parameter::kIntArray, false, Access::kRead},
    {"stride", Parameter::kIntArray, false, Access::kRead},
    {"padding", Parameter::kIntArray, false, Access::kRead},
    {"ceilMode", Parameter::kInteger, false, Access::kRead},
    {"countIncludePad", Parameter::kInteger, false, Access::kRead},
    {"divisorOverride", Parameter::kInteger, false, Access::kRead},
    {"gradInput", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnAvgPool3dBackward{"aclnnAvgPool3dBackward", aclnnAvgPool3dBackwardParameters, unpack_for<plan_avg_pool3d_backward>};
constexpr Parameter aclnnMaxPoolParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"kernelShape", Parameter::kIntArray, false, Access::kRead},
    {"strides", Parameter::kIntArray, false, Access::kRead},
    {"autoPad", Parameter::kInteger, false, Access::kRead},
    {"pads", Parameter::kIntArray, false, Access::kRead},
    {"dilations", Parameter::kIntArray, false, Access::kRead},
    {"ceilMode", Parameter::kInteger, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnMaxPool{"aclnnMaxPool", aclnnMaxPoolParameters, unpack_for<plan_max_pool>};
constexpr Parameter aclnnMaxPool2dWithIndicesParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"kernelSize", Parameter::kIntArray, false, Access::kRead},
    {"stride", Parameter::kIntArray, false, Access::kRead},
    {"padding", Parameter::kIntArray, false, Access::kRead},
    {"dilation", Parameter::kIntArray, false, Access::kRead},
    {"ceilMode", Parameter::kInteger, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
    {"indices", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnMaxPool2dWithIndices{"aclnnMaxPool2dWithIndices", aclnnMaxPool2dWithIndicesParameters, unpack_for<plan_max_pool2d_with_indices>};
constexpr Parameter aclnnMaxPool2dWithIndicesBackwardParameters[] = {
    {"gradOutput", Parameter::kTensor, false, Access::kRead},
    {"self", Parameter::kTensor, false, Access::kRead},
    {"indices", Parameter::kTensor, false, Access::kRead},
    {"kernelSize", Parameter::kIntArray, false, Access::kRead},
    {"stride", Parameter::kIntArray, false, Access::kRead},
    {"padding", Parameter::kIntArray, false, Access::kRead},
    {"dilation", Parameter::kIntArray, false, Access::kRead},
    {"ceilMode", Parameter::kInteger, false, Access::kRead},
    {"gradInput", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnMaxPool2dWithIndicesBackward{"aclnnMaxPool2dWithIndicesBackward", aclnnMaxPool2dWithIndicesBackwardParameters, unpack_for<plan_max_pool2d_with_indices_backward>};
constexpr Parameter aclnnMaxPool2dWithMaskParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"kernelSize", Parameter::kIntArray, false, Access::kRead},
    {"stride", Parameter::kIntArray, false, Access::kRead},
    {"padding", Parameter::kIntArray, false, Access::kRead},
    {"dilation", Parameter::kIntArray, false, Access::kRead},
    {"ceilMode", Parameter::kInteger, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
    {"indices", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnMaxPool2dWithMask{"aclnnMaxPool2dWithMask", aclnnMaxPool2dWithMaskParameters, unpack_for<plan_max_pool2d_with_mask>};
constexpr Parameter aclnnMaxPool2dWithMaskBackwardParameters[] = {
    {"gradOutput", Parameter::kTensor, false, Access::kRead},
    {"self", Parameter::kTensor, false, Access::kRead},
    {"indices", Parameter::kTensor, false, Access::kRead},
    {"kernelSize", Parameter::kIntArray, false, Access::kRead},
    {"stride", Parameter::kIntArray, false, Access::kRead},
    {"padding", Parameter::kIntArray, false, Access::kRead},
    {"dilation", Parameter::kIntArray, false, Access::kRead},
    {"ceilMode", Parameter::kInteger, false, Access::kRead},
    {"gradInput", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnMaxPool2dWithMaskBackward{"aclnnMaxPool2dWithMaskBackward", aclnnMaxPool2dWithMaskBackwardParameters, unpack_for<plan_max_pool2d_with_mask_backward>};
constexpr Parameter aclnnMaxPool3dWithArgmaxParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"kernelSize", Parameter::kIntArray, false, Access::kRead},
    {"stride", Parameter::kIntArray, false, Access::kRead},
    {"padding", Parameter::kIntArray, false, Access::kRead},
    {"dilation", Parameter::kIntArray, false, Access::kRead},
    {"ceilMode", Parameter::kInteger, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
    {"indices", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnMaxPool3dWithArgmax{"aclnnMaxPool3dWithArgmax", aclnnMaxPool3dWithArgmaxParameters, unpack_for<plan_max_pool3d_with_argmax>};
constexpr Parameter aclnnMaxPool3dWithArgmaxBackwardParameters[] = {
    {"gradOutput", Parameter::kTensor, false, Access::kRead},
    {"self", Parameter::kTensor, false, Access::kRead},
    {"indices", Parameter::kTensor, false, Access::kRead},
    {"kernelSize", Parameter::kIntArray, false, Access::kRead},
    {"stride", Parameter::kIntArray, false, Access::kRead},
    {"padding", Parameter::kIntArray, false, Access::kRead},
    {"dilation", Parameter::kIntArray, false, Access::kRead},
    {"ceilMode", Parameter::kInteger, false, Access::kRead},
    {"gradInput", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnMaxPool3dWithArgmaxBackward{"aclnnMaxPool3dWithArgmaxBackward", aclnnMaxPool3dWithArgmaxBackwardParameters, unpack_for<plan_max_pool3d_with_argmax_backward>};
constexpr Parameter aclnnMaxUnpool2dParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"indices", Parameter::kTensor, false, Access::kRead},
    {"outputSize", Parameter::kIntArray, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnMaxUnpool2d{"aclnnMaxUnpool2d", aclnnMaxUnpool2dParameters, unpack_for<plan_max_unpool2d>};
constexpr Parameter aclnnMaxUnpool3dParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"indices", Parameter::kTensor, false, Access::kRead},
    {"outputSize", Parameter::kIntArray, false, Access::kRead},
    {"stride", Parameter::kIntArray, false, Access::kRead},
    {"padding", Parameter::kIntArray, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnMaxUnpool3d{"aclnnMaxUnpool3d", aclnnMaxUnpool3dParameters, unpack_for<plan_max_unpool3d>};

}  // namespace registered

}  // namespace acl_shim::ops
