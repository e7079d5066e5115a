// Written by api/generate.py from the tables in api/. Do not edit.

#include "acl_shim/ops/registry.h"
#include "generated/ops/random/planners.h"

namespace acl_shim::ops {

void plan_inplace_bernoulli_tensor(OperatorPlan& plan, const Tensor& selfRef, const Tensor& prob,
                                   int64_t seed, int64_t offset) {
  plan_bernoulli_tensor(plan, selfRef, prob, seed, offset, selfRef);
}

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
constexpr Parameter aclnnDropoutGenMaskV2TensorParameters[] = {
    {"shapeArray", Parameter::kIntArray, false, Access::kRead},
    {"p", Parameter::kReal, false, Access::kRead},
    {"seed", Parameter::kTensor, false, Access::kRead},
    {"offset", Parameter::kTensor, false, Access::kRead},
    {"increment", Parameter::kInteger, false, Access::kRead},
    {"probType", Parameter::kInteger, false, Access::kRead},
    {"mask", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnDropoutGenMaskV2Tensor{"aclnnDropoutGenMaskV2Tensor", aclnnDropoutGenMaskV2TensorParameters, unpack_for<plan_dropout_gen_mask_tensor>};
constexpr Parameter aclnnDropoutV3Parameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"noiseShape", Parameter::kTensor, true, Access::kRead},
    {"p", Parameter::kReal, false, Access::kRead},
    {"seed", Parameter::kInteger, false, Access::kRead},
    {"offset", Parameter::kInteger, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
    {"maskOut", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnDropoutV3{"aclnnDropoutV3", aclnnDropoutV3Parameters, unpack_for<plan_dropout>};
constexpr Parameter aclnnInplaceBernoulliParameters[] = {
    {"selfRef", Parameter::kTensor, false, Access::kWrite},
    {"prob", Parameter::kScalar, false, Access::kRead},
    {"seed", Parameter::kInteger, false, Access::kRead},
    {"offset", Parameter::kInteger, false, Access::kRead},
};
extern constinit const Operator aclnnInplaceBernoulli{"aclnnInplaceBernoulli", aclnnInplaceBernoulliParameters, unpack_for<plan_inplace_bernoulli>};
constexpr Parameter aclnnInplaceBernoulliTensorParameters[] = {
    {"selfRef", Parameter::kTensor, false, Access::kReadWrite},
    {"prob", Parameter::kTensor, false, Access::kRead},
    {"seed", Parameter::kInteger, false, Access::kRead},
    {"offset", Parameter::kInteger, false, Access::kRead},
};
extern constinit const Operator aclnnInplaceBernoulliTensor{"aclnnInplaceBernoulliTensor", aclnnInplaceBernoulliTensorParameters, unpack_for<plan_inplace_bernoulli_tensor>};
constexpr Parameter aclnnInplaceNormalParameters[] = {
    {"selfRef", Parameter::kTensor, false, Access::kWrite},
    {"mean", Parameter::kReal, false, Access::kRead},
    {"std", Parameter::kReal, false, Access::kRead},
    {"seed", Parameter::kInteger, false, Access::kRead},
    {"offset", Parameter::kInteger, false, Access::kRead},
};
extern constinit const Operator aclnnInplaceNormal{"aclnnInplaceNormal", aclnnInplaceNormalParameters, unpack_for<plan_inplace_normal>};
constexpr Parameter aclnnInplaceNormalTensorParameters[] = {
    {"selfRef", Parameter::kTensor, false, Access::kWrite},
    {"mean", Parameter::kReal, false, Access::kRead},
    {"std", Parameter::kReal, false, Access::kRead},
    {"seed", Parameter::kTensor, false, Access::kRead},
    {"offset", Parameter::kTensor, false, Access::kRead},
    {"increment", Parameter::kInteger, false, Access::kRead},
};
extern constinit const Operator aclnnInplaceNormalTensor{"aclnnInplaceNormalTensor", aclnnInplaceNormalTensorParameters, unpack_for<plan_inplace_normal_tensor>};
constexpr Parameter aclnnInplaceRReluWithNoiseParameters[] = {
    {"selfRef", Parameter::kTensor, false, Access::kReadWrite},
    {"noise", Parameter::kTensor, false, Access::kReadWrite},
    {"lower", Parameter::kScalar, false, Access::kRead},
    {"upper", Parameter::kScalar, false, Access::kRead},
    {"training", Parameter::kInteger, false, Access::kRead},
    {"seed", Parameter::kInteger, false, Access::kRead},
    {"offset", Parameter::kInteger, false, Access::kRead},
};
extern constinit const Operator aclnnInplaceRReluWithNoise{"aclnnInplaceRReluWithNoise", aclnnInplaceRReluWithNoiseParameters, unpack_for<plan_inplace_rrelu_with_noise>};
constexpr Parameter aclnnInplaceRandomParameters[] = {
    {"selfRef", Parameter::kTensor, false, Access::kWrite},
    {"from", Parameter::kInteger, false, Access::kRead},
    {"to", Parameter::kInteger, false, Access::kRead},
    {"seed", Parameter::kInteger, false, Access::kRead},
    {"offset", Parameter::kInteger, false, Access::kRead},
};
extern constinit const Operator aclnnInplaceRandom{"aclnnInplaceRandom", aclnnInplaceRandomParameters, unpack_for<plan_inplace_random>};
constexpr Parameter aclnnInplaceRandomTensorParameters[] = {
    {"selfRef", Parameter::kTensor, false, Access::kWrite},
    {"from", Parameter::kInteger, false, Access::kRead},
    {"to", Parameter::kInteger, false, Access::kRead},
    {"seed", Parameter::kTensor, false, Access::kRead},
    {"offset", Parameter::kTensor, false, Access::kRead},
    {"increment", Parameter::kInteger, false, Access::kRead},
};
extern constinit const Operator aclnnInplaceRandomTensor{"aclnnInplaceRandomTensor", aclnnInplaceRandomTensorParameters, unpack_for<plan_inplace_random_tensor>};
constexpr Parameter aclnnInplaceUniformParameters[] = {
    {"selfRef", Parameter::kTensor, false, Access::kWrite},
    {"from", Parameter::kReal, false, Access::kRead},
    {"to", Parameter::kReal, false, Access::kRead},
    {"seed", Parameter::kInteger, false, Access::kRead},
    {"offset", Parameter::kInteger, false, Access::kRead},
};
extern constinit const Operator aclnnInplaceUniform{"aclnnInplaceUniform", aclnnInplaceUniformParameters, unpack_for<plan_inplace_uniform>};
constexpr Parameter aclnnInplaceUniformTensorParameters[] = {
    {"selfRef", Parameter::kTensor, false, Access::kWrite},
    {"from", Parameter::kReal, false, Access::kRead},
    {"to", Parameter::kReal, false, Access::kRead},
    {"seed", Parameter::kTensor, false, Access::kRead},
    {"offset", Parameter::kTensor, false, Access::kRead},
    {"increment", Parameter::kInteger, false, Access::kRead},
};
extern constinit const Operator aclnnInplaceUniformTensor{"aclnnInplaceUniformTensor", aclnnInplaceUniformTensorParameters, unpack_for<plan_inplace_uniform_tensor>};
constexpr Parameter aclnnMultinomialParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"numSamples", Parameter::kInteger, false, Access::kRead},
    {"replacement", Parameter::kInteger, false, Access::kRead},
    {"seed", Parameter::kInteger, false, Access::kRead},
    {"offset", Parameter::kInteger, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnMultinomial{"aclnnMultinomial", aclnnMultinomialParameters, unpack_for<plan_multinomial>};
constexpr Parameter aclnnMultinomialTensorParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"numSamples", Parameter::kInteger, false, Access::kRead},
    {"replacement", Parameter::kInteger, false, Access::kRead},
    {"seed", Parameter::kTensor, false, Access::kRead},
    {"offset", Parameter::kTensor, false, Access::kRead},
    {"increment", Parameter::kInteger, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnMultinomialTensor{"aclnnMultinomialTensor", aclnnMultinomialTensorParameters, unpack_for<plan_multinomial_tensor>};
constexpr Parameter aclnnNormalFloatFloatParameters[] = {
    {"mean", Parameter::kReal, false, Access::kRead},
    {"std", Parameter::kReal, false, Access::kRead},
    {"seed", Parameter::kInteger, false, Access::kRead},
    {"offset", Parameter::kInteger, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnNormalFloatFloat{"aclnnNormalFloatFloat", aclnnNormalFloatFloatParameters, unpack_for<plan_normal_float_float>};
constexpr Parameter aclnnNormalFloatTensorParameters[] = {
    {"mean", Parameter::kReal, false, Access::kRead},
    {"std", Parameter::kTensor, false, Access::kRead},
    {"seed", Parameter::kInteger, false, Access::kRead},
    {"offset", Parameter::kInteger, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnNormalFloatTensor{"aclnnNormalFloatTensor", aclnnNormalFloatTensorParameters, unpack_for<plan_normal_float_tensor>};
constexpr Parameter aclnnNormalTensorFloatParameters[] = {
    {"mean", Parameter::kTensor, false, Access::kRead},
    {"std", Parameter::kReal, false, Access::kRead},
    {"seed", Parameter::kInteger, false, Access::kRead},
    {"offset", Parameter::kInteger, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnNormalTensorFloat{"aclnnNormalTensorFloat", aclnnNormalTensorFloatParameters, unpack_for<plan_normal_tensor_float>};
constexpr Parameter aclnnNormalTensorTensorParameters[] = {
    {"mean", Parameter::kTensor, false, Access::kRead},
    {"std", Parameter::kTensor, false, Access::kRead},
    {"seed", Parameter::kInteger, false, Access::kRead},
    {"offset", Parameter::kInteger, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnNormalTensorTensor{"aclnnNormalTensorTensor", aclnnNormalTensorTensorParameters, unpack_for<plan_normal_tensor_tensor>};
constexpr Parameter aclnnRReluWithNoiseParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"noise", Parameter::kTensor, false, Access::kReadWrite},
    {"lower", Parameter::kScalar, false, Access::kRead},
    {"upper", Parameter::kScalar, false, Access::kRead},
    {"training", Parameter::kInteger, false, Access::kRead},
    {"seed", Parameter::kInteger, false, Access::kRead},
    {"offset", Parameter::kInteger, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnRReluWithNoise{"aclnnRReluWithNoise", aclnnRReluWithNoiseParameters, unpack_for<plan_rrelu_with_noise>};
constexpr Parameter aclnnRandpermParameters[] = {
    {"n", Parameter::kInteger, false, Access::kRead},
    {"seed", Parameter::kInteger, false, Access::kRead},
    {"offset", Parameter::kInteger, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnRandperm{"aclnnRandperm", aclnnRandpermParameters, unpack_for<plan_randperm>};

}  // namespace registered

}  // namespace acl_shim::ops
