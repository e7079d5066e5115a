// Written by api/generate.py from the tables in api/. Do not edit.

#include "acl_shim/ops/registry.h"
#include "generated/ops/random/planners.h"

namespace acl_shim::ops {

namespace registered {

constexpr Parameter aclnnBernoulliTensorParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"prob", Parameter::kTensor, false, Access::kRead},
    {"seed", Parameter::kInteger, false, Access::kRead},
    {"offset", Parameter::kInteger, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnBernoulliTensor{"aclnnBernoulliTensor", aclnnBernoulliTensorParameters, unpack_for<plan_bernoulli_tensor>};
constexpr Parameter aclnnDropoutDoMaskParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"mask", Parameter::kTensor, false, Access::kRead},
    {"p", Parameter::kReal, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnDropoutDoMask{"aclnnDropoutDoMask", aclnnDropoutDoMaskParameters, unpack_for<plan_dropout_do_mask>};
constexpr Parameter aclnnDropoutGenMaskV2Parameters[] = {
    {"shapeArray", Parameter::kIntArray, false, Access::kRead},
    {"p", Parameter::kReal, false, Access::kRead},
    {"seed", Parameter::kInteger, false, Access::kRead},
    {"offset", Parameter::kInteger, false, Access::kRead},
    {"probType", Parameter::kInteger, false, Access::kRead},
    {"mask", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnDropoutGenMaskV2{"aclnnDropoutGenMaskV2", aclnnDropoutGenMaskV2Parameters, unpack_for<plan_dropout_gen_mask>};
constexpr Parameter aclnnInplaceNormalParameters[] = {
    {"selfRef", Parameter::kTensor, false, Access::kWrite},
    {"mean", Parameter::kReal, false, Access::kRead},
    {"std", Parameter::kReal, false, Access::kRead},
    {"seed", Parameter::kInteger, false, Access::kRead},
    {"offset", Parameter::kInteger, false, Access::kRead},
};
extern constinit const Operator aclnnInplaceNormal{"aclnnInplaceNormal", aclnnInplaceNormalParameters, unpack_for<plan_inplace_normal>};
constexpr Parameter aclnnInplaceRandomParameters[] = {
    {"selfRef", Parameter::kTensor, false, Access::kWrite},
    {"from", Parameter::kInteger, false, Access::kRead},
    {"to", Parameter::kInteger, false, Access::kRead},
    {"seed", Parameter::kInteger, false, Access::kRead},
    {"offset", Parameter::kInteger, false, Access::kRead},
};
extern constinit const Operator aclnnInplaceRandom{"aclnnInplaceRandom", aclnnInplaceRandomParameters, unpack_for<plan_inplace_random>};
constexpr Parameter aclnnInplaceUniformParameters[] = {
    {"selfRef", Parameter::kTensor, false, Access::kWrite},
    {"from", Parameter::kReal, false, Access::kRead},
    {"to", Parameter::kReal, false, Access::kRead},
    {"seed", Parameter::kInteger, false, Access::kRead},
    {"offset", Parameter::kInteger, false, Access::kRead},
};
extern constinit const Operator aclnnInplaceUniform{"aclnnInplaceUniform", aclnnInplaceUniformParameters, unpack_for<plan_inplace_uniform>};
constexpr Parameter aclnnMultinomialParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"numSamples", Parameter::kInteger, false, Access::kRead},
    {"replacement", Parameter::kInteger, false, Access::kRead},
    {"seed", Parameter::kInteger, false, Access::kRead},
    {"offset", Parameter::kInteger, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnMultinomial{"aclnnMultinomial", aclnnMultinomialParameters, unpack_for<plan_multinomial>};
constexpr Parameter aclnnNormalFloatFloatParameters[] = {
    {"mean", Parameter::kReal, false, Access::kRead},
    {"std", Parameter::kReal, false, Access::kRead},
    {"seed", Parameter::kInteger, false, Access::kRead},
    {"offset", Parameter::kInteger, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnNormalFloatFloat{"aclnnNormalFloatFloat", aclnnNormalFloatFloatParameters, unpack_for<plan_normal_float_float>};
constexpr Parameter aclnnRandpermParameters[] = {
    {"n", Parameter::kInteger, false, Access::kRead},
    {"seed", Parameter::kInteger, false, Access::kRead},
    {"offset", Parameter::kInteger, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnRandperm{"aclnnRandperm", aclnnRandpermParameters, unpack_for<plan_randperm>};

}  // namespace registered

}  // namespace acl_shim::ops
