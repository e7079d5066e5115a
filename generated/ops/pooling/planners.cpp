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

}  // namespace registered

}  // namespace acl_shim::ops
