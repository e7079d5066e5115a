// Written by api/generate.py from the tables in api/. Do not edit.

#include "acl_shim/ops/registry.h"
#include "generated/ops/resampling/planners.h"

namespace acl_shim::ops {

namespace registered {

constexpr Parameter aclnnUpsampleBilinear2dParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"outputSize", Parameter::kIntArray, false, Access::kRead},
    {"alignCorners", Parameter::kInteger, false, Access::kRead},
    {"scalesH", Parameter::kReal, false, Access::kRead},
    {"scalesW", Parameter::kReal, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnUpsampleBilinear2d{"aclnnUpsampleBilinear2d", aclnnUpsampleBilinear2dParameters, unpack_for<plan_upsample_bilinear2d>};
constexpr Parameter aclnnUpsampleNearest2dParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"outputSize", Parameter::kIntArray, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnUpsampleNearest2d{"aclnnUpsampleNearest2d", aclnnUpsampleNearest2dParameters, unpack_for<plan_upsample_nearest2d>};
constexpr Parameter aclnnUpsampleNearest2dV2Parameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"outputSize", Parameter::kIntArray, false, Access::kRead},
    {"scalesH", Parameter::kReal, false, Access::kRead},
    {"scalesW", Parameter::kReal, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnUpsampleNearest2dV2{"aclnnUpsampleNearest2dV2", aclnnUpsampleNearest2dV2Parameters, unpack_for<plan_upsample_nearest2d_v2>};

}  // namespace registered

}  // namespace acl_shim::ops
