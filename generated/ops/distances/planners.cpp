// Written by api/generate.py from the tables in api/. Do not edit.

#include "acl_shim/ops/registry.h"
#include "generated/ops/distances/planners.h"

namespace acl_shim::ops {

namespace registered {

constexpr Parameter aclnnCdistParameters[] = {
    {"x1", Parameter::kTensor, false, Access::kRead},
    {"x2", Parameter::kTensor, false, Access::kRead},
    {"p", Parameter::kReal, false, Access::kRead},
    {"computeMode", Parameter::kInteger, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnCdist{"aclnnCdist", aclnnCdistParameters, unpack_for<plan_cdist>};
constexpr Parameter aclnnCdistBackwardParameters[] = {
    {"grad", Parameter::kTensor, false, Access::kRead},
    {"x1", Parameter::kTensor, false, Access::kRead},
    {"x2", Parameter::kTensor, false, Access::kRead},
    {"cdist", Parameter::kTensor, false, Access::kRead},
    {"p", Parameter::kReal, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnCdistBackward{"aclnnCdistBackward", aclnnCdistBackwardParameters, unpack_for<plan_cdist_backward>};
constexpr Parameter aclnnPdistParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"p", Parameter::kReal, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnPdist{"aclnnPdist", aclnnPdistParameters, unpack_for<plan_pdist>};

}  // namespace registered

}  // namespace acl_shim::ops
