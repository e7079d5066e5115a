// Written by api/generate.py from the tables in api/. Do not edit.

#include "acl_shim/ops/registry.h"
#include "acl_shim/ops/steps/foreach.h"
#include "acl_shim/ops/steps/formula.h"
#include "core/elementwise/unary.h"
#include "generated/probes/planners.h"

namespace acl_shim::ops {

void plan_probe_foreach_neg(OperatorPlan& plan, TensorList x, TensorList out) {
  plan_foreach(plan, {{x}, {}, {}}, out, [&](std::size_t i) {
    plan_probe_neg(plan, x[i], out[i]);
  });
}

void plan_probe_inplace_neg(OperatorPlan& plan, const Tensor& selfRef) {
  check_type(selfRef, Types::kFloats);
  plan_probe_neg(plan, selfRef, selfRef);
}

void plan_probe_neg(OperatorPlan& plan, const Tensor& self, const Tensor& out) {
  plan_formula(plan, {math::kFunction<WithInputs<math::Neg, 1>>, Types::kNumbers, out, {&self}, {}, {}});
}

namespace registered {

constexpr Parameter aclnnProbeCatParameters[] = {
    {"tensors", Parameter::kTensorList, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
    {"firstOut", Parameter::kTensor, true, Access::kWrite},
};
extern constinit const Operator aclnnProbeCat{"aclnnProbeCat", aclnnProbeCatParameters, unpack_for<plan_probe_cat>};
constexpr Parameter aclnnProbeForeachNegParameters[] = {
    {"x", Parameter::kTensorList, false, Access::kRead},
    {"out", Parameter::kTensorList, false, Access::kWrite},
};
extern constinit const Operator aclnnProbeForeachNeg{"aclnnProbeForeachNeg", aclnnProbeForeachNegParameters, unpack_for<plan_probe_foreach_neg>};
constexpr Parameter aclnnProbeInplaceNegParameters[] = {
    {"selfRef", Parameter::kTensor, false, Access::kReadWrite},
};
extern constinit const Operator aclnnProbeInplaceNeg{"aclnnProbeInplaceNeg", aclnnProbeInplaceNegParameters, unpack_for<plan_probe_inplace_neg>};
constexpr Parameter aclnnProbeNegParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnProbeNeg{"aclnnProbeNeg", aclnnProbeNegParameters, unpack_for<plan_probe_neg>};
constexpr Parameter aclnnProbeOptionalParameters[] = {
    {"bias", Parameter::kTensor, true, Access::kRead},
    {"min", Parameter::kScalar, true, Access::kRead},
    {"dims", Parameter::kIntArray, true, Access::kRead},
    {"tensors", Parameter::kTensorList, true, Access::kRead},
    {"mode", Parameter::kText, true, Access::kRead},
    {"self", Parameter::kTensor, false, Access::kRead},
};
extern constinit const Operator aclnnProbeOptional{"aclnnProbeOptional", aclnnProbeOptionalParameters, unpack_for<plan_optional>};
constexpr Parameter aclnnProbeSwapParameters[] = {
    {"selfRef", Parameter::kTensor, false, Access::kReadWrite},
    {"otherRef", Parameter::kTensor, false, Access::kReadWrite},
};
extern constinit const Operator aclnnProbeSwap{"aclnnProbeSwap", aclnnProbeSwapParameters, unpack_for<plan_swap>};
constexpr Parameter aclnnProbeValuesParameters[] = {
    {"small", Parameter::kInteger, false, Access::kRead},
    {"count", Parameter::kInteger, false, Access::kRead},
    {"dim", Parameter::kInteger, false, Access::kRead},
    {"seed", Parameter::kInteger, false, Access::kRead},
    {"flag", Parameter::kInteger, false, Access::kRead},
    {"rate", Parameter::kReal, false, Access::kRead},
    {"epsilon", Parameter::kReal, false, Access::kRead},
    {"dtype", Parameter::kInteger, false, Access::kRead},
    {"layout", Parameter::kText, false, Access::kRead},
    {"ints", Parameter::kIntArray, false, Access::kRead},
    {"floats", Parameter::kFloatArray, false, Access::kRead},
    {"bools", Parameter::kBoolArray, false, Access::kRead},
    {"scalars", Parameter::kScalarList, false, Access::kRead},
};
extern constinit const Operator aclnnProbeValues{"aclnnProbeValues", aclnnProbeValuesParameters, unpack_for<plan_values>};

}  // namespace registered

}  // namespace acl_shim::ops
