// Written by api/generate.py from the tables in api/. Do not edit.

#include "acl_shim/ops/registry.h"
#include "generated/ops/resampling/planners.h"

namespace acl_shim::ops {

namespace registered {

constexpr Parameter aclnnAffineGridParameters[] = {
    {"theta", Parameter::kTensor, false, Access::kRead},
    {"size", Parameter::kIntArray, false, Access::kRead},
    {"alignCorners", Parameter::kInteger, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnAffineGrid{"aclnnAffineGrid", aclnnAffineGridParameters, unpack_for<plan_affine_grid>};
constexpr Parameter aclnnGridSampler2DParameters[] = {
    {"input", Parameter::kTensor, false, Access::kRead},
    {"grid", Parameter::kTensor, false, Access::kRead},
    {"interpolationMode", Parameter::kInteger, false, Access::kRead},
    {"paddingMode", Parameter::kInteger, false, Access::kRead},
    {"alignCorners", Parameter::kInteger, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnGridSampler2D{"aclnnGridSampler2D", aclnnGridSampler2DParameters, unpack_for<plan_grid_sampler2d>};
constexpr Parameter aclnnGridSampler2DBackwardParameters[] = {
    {"gradOutput", Parameter::kTensor, false, Access::kRead},
    {"input", Parameter::kTensor, false, Access::kRead},
    {"grid", Parameter::kTensor, false, Access::kRead},
    {"interpolationMode", Parameter::kInteger, false, Access::kRead},
    {"paddingMode", Parameter::kInteger, false, Access::kRead},
    {"alignCorners", Parameter::kInteger, false, Access::kRead},
    {"outputMask", Parameter::kBoolArray, false, Access::kRead},
    {"gradInput", Parameter::kTensor, true, Access::kWrite},
    {"gradGrid", Parameter::kTensor, true, Access::kWrite},
};
extern constinit const Operator aclnnGridSampler2DBackward{"aclnnGridSampler2DBackward", aclnnGridSampler2DBackwardParameters, unpack_for<plan_grid_sampler2d_backward>};
constexpr Parameter aclnnGridSampler3DParameters[] = {
    {"input", Parameter::kTensor, false, Access::kRead},
    {"grid", Parameter::kTensor, false, Access::kRead},
    {"interpolationMode", Parameter::kInteger, false, Access::kRead},
    {"paddingMode", Parameter::kInteger, false, Access::kRead},
    {"alignCorners", Parameter::kInteger, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnGridSampler3D{"aclnnGridSampler3D", aclnnGridSampler3DParameters, unpack_for<plan_grid_sampler3d>};
constexpr Parameter aclnnGridSampler3DBackwardParameters[] = {
    {"gradOutput", Parameter::kTensor, false, Access::kRead},
    {"input", Parameter::kTensor, false, Access::kRead},
    {"grid", Parameter::kTensor, false, Access::kRead},
    {"interpolationMode", Parameter::kInteger, false, Access::kRead},
    {"paddingMode", Parameter::kInteger, false, Access::kRead},
    {"alignCorners", Parameter::kInteger, false, Access::kRead},
    {"outputMask", Parameter::kBoolArray, false, Access::kRead},
    {"gradInput", Parameter::kTensor, true, Access::kWrite},
    {"gradGrid", Parameter::kTensor, true, Access::kWrite},
};
extern constinit const Operator aclnnGridSampler3DBackward{"aclnnGridSampler3DBackward", aclnnGridSampler3DBackwardParameters, unpack_for<plan_grid_sampler3d_backward>};
constexpr Parameter aclnnUpsampleBicubic2dParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"outputSize", Parameter::kIntArray, false, Access::kRead},
    {"alignCorners", Parameter::kInteger, false, Access::kRead},
    {"scalesH", Parameter::kReal, false, Access::kRead},
    {"scalesW", Parameter::kReal, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnUpsampleBicubic2d{"aclnnUpsampleBicubic2d", aclnnUpsampleBicubic2dParameters, unpack_for<plan_upsample_bicubic2d>};
constexpr Parameter aclnnUpsampleBicubic2dAAParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"outputSize", Parameter::kIntArray, false, Access::kRead},
    {"alignCorners", Parameter::kInteger, false, Access::kRead},
    {"scalesH", Parameter::kReal, false, Access::kRead},
    {"scalesW", Parameter::kReal, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnUpsampleBicubic2dAA{"aclnnUpsampleBicubic2dAA", aclnnUpsampleBicubic2dAAParameters, unpack_for<plan_upsample_bicubic2d_aa>};
constexpr Parameter aclnnUpsampleBicubic2dAAGradParameters[] = {
    {"gradOutput", Parameter::kTensor, false, Access::kRead},
    {"outputSize", Parameter::kIntArray, false, Access::kRead},
    {"inputSize", Parameter::kIntArray, false, Access::kRead},
    {"alignCorners", Parameter::kInteger, false, Access::kRead},
    {"scalesH", Parameter::kReal, false, Access::kRead},
    {"scalesW", Parameter::kReal, false, Access::kRead},
    {"gradInput", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnUpsampleBicubic2dAAGrad{"aclnnUpsampleBicubic2dAAGrad", aclnnUpsampleBicubic2dAAGradParameters, unpack_for<plan_upsample_bicubic2d_aa_grad>};
constexpr Parameter aclnnUpsampleBicubic2dBackwardParameters[] = {
    {"gradOutput", Parameter::kTensor, false, Access::kRead},
    {"outputSize", Parameter::kIntArray, false, Access::kRead},
    {"inputSize", Parameter::kIntArray, false, Access::kRead},
    {"alignCorners", Parameter::kInteger, false, Access::kRead},
    {"scalesH", Parameter::kReal, false, Access::kRead},
    {"scalesW", Parameter::kReal, false, Access::kRead},
    {"gradInput", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnUpsampleBicubic2dBackward{"aclnnUpsampleBicubic2dBackward", aclnnUpsampleBicubic2dBackwardParameters, unpack_for<plan_upsample_bicubic2d_backward>};
constexpr Parameter aclnnUpsampleBilinear2dParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"outputSize", Parameter::kIntArray, false, Access::kRead},
    {"alignCorners", Parameter::kInteger, false, Access::kRead},
    {"scalesH", Parameter::kReal, false, Access::kRead},
    {"scalesW", Parameter::kReal, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnUpsampleBilinear2d{"aclnnUpsampleBilinear2d", aclnnUpsampleBilinear2dParameters, unpack_for<plan_upsample_bilinear2d>};
constexpr Parameter aclnnUpsampleBilinear2dAAParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"outputSize", Parameter::kIntArray, false, Access::kRead},
    {"alignCorners", Parameter::kInteger, false, Access::kRead},
    {"scalesH", Parameter::kReal, false, Access::kRead},
    {"scalesW", Parameter::kReal, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnUpsampleBilinear2dAA{"aclnnUpsampleBilinear2dAA", aclnnUpsampleBilinear2dAAParameters, unpack_for<plan_upsample_bilinear2d_aa>};
constexpr Parameter aclnnUpsampleBilinear2dAABackwardParameters[] = {
    {"gradOutput", Parameter::kTensor, false, Access::kRead},
    {"outputSize", Parameter::kIntArray, false, Access::kRead},
    {"inputSize", Parameter::kIntArray, false, Access::kRead},
    {"alignCorners", Parameter::kInteger, false, Access::kRead},
    {"scalesH", Parameter::kReal, false, Access::kRead},
    {"scalesW", Parameter::kReal, false, Access::kRead},
    {"gradInput", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnUpsampleBilinear2dAABackward{"aclnnUpsampleBilinear2dAABackward", aclnnUpsampleBilinear2dAABackwardParameters, unpack_for<plan_upsample_bilinear2d_aa_backward>};
constexpr Parameter aclnnUpsampleBilinear2dBackwardParameters[] = {
    {"gradOutput", Parameter::kTensor, false, Access::kRead},
    {"outputSize", Parameter::kIntArray, false, Access::kRead},
    {"inputSize", Parameter::kIntArray, false, Access::kRead},
    {"alignCorners", Parameter::kInteger, false, Access::kRead},
    {"scalesH", Parameter::kReal, false, Access::kRead},
    {"scalesW", Parameter::kReal, false, Access::kRead},
    {"gradInput", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnUpsampleBilinear2dBackward{"aclnnUpsampleBilinear2dBackward", aclnnUpsampleBilinear2dBackwardParameters, unpack_for<plan_upsample_bilinear2d_backward>};
constexpr Parameter aclnnUpsampleBilinear2dBackwardV2Parameters[] = {
    {"gradOutput", Parameter::kTensor, false, Access::kRead},
    {"outputSize", Parameter::kIntArray, false, Access::kRead},
    {"inputSize", Parameter::kIntArray, false, Access::kRead},
    {"alignCorners", Parameter::kInteger, false, Access::kRead},
    {"scalesH", Parameter::kReal, false, Access::kRead},
    {"scalesW", Parameter::kReal, false, Access::kRead},
    {"gradInput", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnUpsampleBilinear2dBackwardV2{"aclnnUpsampleBilinear2dBackwardV2", aclnnUpsampleBilinear2dBackwardV2Parameters, unpack_for<plan_upsample_bilinear2d_backward>};
constexpr Parameter aclnnUpsampleLinear1dParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"outputSize", Parameter::kIntArray, false, Access::kRead},
    {"alignCorners", Parameter::kInteger, false, Access::kRead},
    {"scales", Parameter::kReal, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnUpsampleLinear1d{"aclnnUpsampleLinear1d", aclnnUpsampleLinear1dParameters, unpack_for<plan_upsample_linear1d>};
constexpr Parameter aclnnUpsampleLinear1dBackwardParameters[] = {
    {"gradOutput", Parameter::kTensor, false, Access::kRead},
    {"outputSize", Parameter::kIntArray, false, Access::kRead},
    {"inputSize", Parameter::kIntArray, false, Access::kRead},
    {"alignCorners", Parameter::kInteger, false, Access::kRead},
    {"scales", Parameter::kReal, false, Access::kRead},
    {"gradInput", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnUpsampleLinear1dBackward{"aclnnUpsampleLinear1dBackward", aclnnUpsampleLinear1dBackwardParameters, unpack_for<plan_upsample_linear1d_backward>};
constexpr Parameter aclnnUpsampleNearest1dParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"outputSize", Parameter::kIntArray, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnUpsampleNearest1d{"aclnnUpsampleNearest1d", aclnnUpsampleNearest1dParameters, unpack_for<plan_upsample_nearest1d>};
constexpr Parameter aclnnUpsampleNearest1dBackwardParameters[] = {
    {"gradOutput", Parameter::kTensor, false, Access::kRead},
    {"outputSize", Parameter::kIntArray, false, Access::kRead},
    {"inputSize", Parameter::kIntArray, false, Access::kRead},
    {"scales", Parameter::kReal, false, Access::kRead},
    {"gradInput", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnUpsampleNearest1dBackward{"aclnnUpsampleNearest1dBackward", aclnnUpsampleNearest1dBackwardParameters, unpack_for<plan_upsample_nearest1d_backward>};
constexpr Parameter aclnnUpsampleNearest1dV2Parameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"outputSize", Parameter::kIntArray, false, Access::kRead},
    {"scales", Parameter::kReal, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnUpsampleNearest1dV2{"aclnnUpsampleNearest1dV2", aclnnUpsampleNearest1dV2Parameters, unpack_for<plan_upsample_nearest1d_v2>};
constexpr Parameter aclnnUpsampleNearest2dParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"outputSize", Parameter::kIntArray, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnUpsampleNearest2d{"aclnnUpsampleNearest2d", aclnnUpsampleNearest2dParameters, unpack_for<plan_upsample_nearest2d>};
constexpr Parameter aclnnUpsampleNearest2dBackwardParameters[] = {
    {"gradOutput", Parameter::kTensor, false, Access::kRead},
    {"outputSize", Parameter::kIntArray, false, Access::kRead},
    {"inputSize", Parameter::kIntArray, false, Access::kRead},
    {"scalesH", Parameter::kReal, false, Access::kRead},
    {"scalesW", Parameter::kReal, false, Access::kRead},
    {"gradInput", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnUpsampleNearest2dBackward{"aclnnUpsampleNearest2dBackward", aclnnUpsampleNearest2dBackwardParameters, unpack_for<plan_upsample_nearest2d_backward>};
constexpr Parameter aclnnUpsampleNearest2dV2Parameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"outputSize", Parameter::kIntArray, false, Access::kRead},
    {"scalesH", Parameter::kReal, false, Access::kRead},
    {"scalesW", Parameter::kReal, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnUpsampleNearest2dV2{"aclnnUpsampleNearest2dV2", aclnnUpsampleNearest2dV2Parameters, unpack_for<plan_upsample_nearest2d_v2>};
constexpr Parameter aclnnUpsampleNearest3dParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"outputSize", Parameter::kIntArray, false, Access::kRead},
    {"scalesD", Parameter::kReal, false, Access::kRead},
    {"scalesH", Parameter::kReal, false, Access::kRead},
    {"scalesW", Parameter::kReal, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnUpsampleNearest3d{"aclnnUpsampleNearest3d", aclnnUpsampleNearest3dParameters, unpack_for<plan_upsample_nearest3d>};
constexpr Parameter aclnnUpsampleNearest3dBackwardParameters[] = {
    {"gradOutput", Parameter::kTensor, false, Access::kRead},
    {"outputSize", Parameter::kIntArray, false, Access::kRead},
    {"inputSize", Parameter::kIntArray, false, Access::kRead},
    {"scalesD", Parameter::kReal, false, Access::kRead},
    {"scalesH", Parameter::kReal, false, Access::kRead},
    {"scalesW", Parameter::kReal, false, Access::kRead},
    {"gradInput", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnUpsampleNearest3dBackward{"aclnnUpsampleNearest3dBackward", aclnnUpsampleNearest3dBackwardParameters, unpack_for<plan_upsample_nearest3d_backward>};
constexpr Parameter aclnnUpsampleNearestExact1dParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"outputSize", Parameter::kIntArray, false, Access::kRead},
    {"scales", Parameter::kReal, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnUpsampleNearestExact1d{"aclnnUpsampleNearestExact1d", aclnnUpsampleNearestExact1dParameters, unpack_for<plan_upsample_nearest_exact1d>};
constexpr Parameter aclnnUpsampleNearestExact1dBackwardParameters[] = {
    {"gradOutput", Parameter::kTensor, false, Access::kRead},
    {"outputSize", Parameter::kIntArray, false, Access::kRead},
    {"inputSize", Parameter::kIntArray, false, Access::kRead},
    {"scales", Parameter::kReal, false, Access::kRead},
    {"gradInput", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnUpsampleNearestExact1dBackward{"aclnnUpsampleNearestExact1dBackward", aclnnUpsampleNearestExact1dBackwardParameters, unpack_for<plan_upsample_nearest_exact1d_backward>};
constexpr Parameter aclnnUpsampleNearestExact2dParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"outputSize", Parameter::kIntArray, false, Access::kRead},
    {"scalesH", Parameter::kReal, false, Access::kRead},
    {"scalesW", Parameter::kReal, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnUpsampleNearestExact2d{"aclnnUpsampleNearestExact2d", aclnnUpsampleNearestExact2dParameters, unpack_for<plan_upsample_nearest_exact2d>};
constexpr Parameter aclnnUpsampleNearestExact2dBackwardParameters[] = {
    {"gradOutput", Parameter::kTensor, false, Access::kRead},
    {"outputSize", Parameter::kIntArray, false, Access::kRead},
    {"inputSize", Parameter::kIntArray, false, Access::kRead},
    {"scalesH", Parameter::kReal, false, Access::kRead},
    {"scalesW", Parameter::kReal, false, Access::kRead},
    {"gradInput", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnUpsampleNearestExact2dBackward{"aclnnUpsampleNearestExact2dBackward", aclnnUpsampleNearestExact2dBackwardParameters, unpack_for<plan_upsample_nearest_exact2d_backward>};
constexpr Parameter aclnnUpsampleNearestExact3dParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"outputSize", Parameter::kIntArray, false, Access::kRead},
    {"scalesD", Parameter::kReal, false, Access::kRead},
    {"scalesH", Parameter::kReal, false, Access::kRead},
    {"scalesW", Parameter::kReal, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnUpsampleNearestExact3d{"aclnnUpsampleNearestExact3d", aclnnUpsampleNearestExact3dParameters, unpack_for<plan_upsample_nearest_exact3d>};
constexpr Parameter aclnnUpsampleNearestExact3dBackwardParameters[] = {
    {"gradOutput", Parameter::kTensor, false, Access::kRead},
    {"outputSize", Parameter::kIntArray, false, Access::kRead},
    {"inputSize", Parameter::kIntArray, false, Access::kRead},
    {"scalesD", Parameter::kReal, false, Access::kRead},
    {"scalesH", Parameter::kReal, false, Access::kRead},
    {"scalesW", Parameter::kReal, false, Access::kRead},
    {"gradInput", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnUpsampleNearestExact3dBackward{"aclnnUpsampleNearestExact3dBackward", aclnnUpsampleNearestExact3dBackwardParameters, unpack_for<plan_upsample_nearest_exact3d_backward>};
constexpr Parameter aclnnUpsampleTrilinear3dParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"outputSize", Parameter::kIntArray, false, Access::kRead},
    {"alignCorners", Parameter::kInteger, false, Access::kRead},
    {"scalesD", Parameter::kReal, false, Access::kRead},
    {"scalesH", Parameter::kReal, false, Access::kRead},
    {"scalesW", Parameter::kReal, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnUpsampleTrilinear3d{"aclnnUpsampleTrilinear3d", aclnnUpsampleTrilinear3dParameters, unpack_for<plan_upsample_trilinear3d>};
constexpr Parameter aclnnUpsampleTrilinear3dBackwardParameters[] = {
    {"gradOutput", Parameter::kTensor, false, Access::kRead},
    {"outputSize", Parameter::kIntArray, false, Access::kRead},
    {"inputSize", Parameter::kIntArray, false, Access::kRead},
    {"alignCorners", Parameter::kInteger, false, Access::kRead},
    {"scalesD", Parameter::kReal, false, Access::kRead},
    {"scalesH", Parameter::kReal, false, Access::kRead},
    {"scalesW", Parameter::kReal, false, Access::kRead},
    {"gradInput", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnUpsampleTrilinear3dBackward{"aclnnUpsampleTrilinear3dBackward", aclnnUpsampleTrilinear3dBackwardParameters, unpack_for<plan_upsample_trilinear3d_backward>};

}  // namespace registered

}  // namespace acl_shim::ops
