// Written by api/generate.py from the tables in api/. Do not edit.

#include "acl_shim/ops/registry.h"
#include "generated/ops/images/planners.h"

namespace acl_shim::ops {

namespace registered {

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

}  // namespace registered

}  // namespace acl_shim::ops
