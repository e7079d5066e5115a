// Written by api/generate.py from the tables in api/. Do not edit.

#include "acl_shim/ops/registry.h"
#include "generated/ops/quantisation/planners.h"

namespace acl_shim::ops {

namespace registered {

constexpr Parameter aclnnFakeQuantPerChannelAffineCachemaskParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"scale", Parameter::kTensor, false, Access::kRead},
    {"zeroPoint", Parameter::kTensor, false, Access::kRead},
    {"axis", Parameter::kInteger, false, Access::kRead},
    {"quantMin", Parameter::kInteger, false, Access::kRead},
    {"quantMax", Parameter::kInteger, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
    {"mask", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnFakeQuantPerChannelAffineCachemask{"aclnnFakeQuantPerChannelAffineCachemask", aclnnFakeQuantPerChannelAffineCachemaskParameters, unpack_for<plan_fake_quant_per_channel>};
constexpr Parameter aclnnFakeQuantPerTensorAffineCachemaskParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"scale", Parameter::kTensor, false, Access::kRead},
    {"zeroPoint", Parameter::kTensor, false, Access::kRead},
    {"fakeEnabled", Parameter::kReal, false, Access::kRead},
    {"quantMin", Parameter::kInteger, false, Access::kRead},
    {"quantMax", Parameter::kInteger, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
    {"mask", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnFakeQuantPerTensorAffineCachemask{"aclnnFakeQuantPerTensorAffineCachemask", aclnnFakeQuantPerTensorAffineCachemaskParameters, unpack_for<plan_fake_quant_per_tensor>};
constexpr Parameter aclnnQuantizeParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"scales", Parameter::kTensor, false, Access::kRead},
    {"zeroPoints", Parameter::kTensor, true, Access::kRead},
    {"dtype", Parameter::kInteger, false, Access::kRead},
    {"axis", Parameter::kInteger, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnQuantize{"aclnnQuantize", aclnnQuantizeParameters, unpack_for<plan_quantize>};

}  // namespace registered

}  // namespace acl_shim::ops
