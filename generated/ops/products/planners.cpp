// Written by api/generate.py from the tables in api/. Do not edit.

#include "acl_shim/ops/registry.h"
#include "generated/ops/products/planners.h"

namespace acl_shim::ops {

void plan_inplace_addr(OperatorPlan& plan, const Tensor& selfRef, const Tensor& vec1,
                       const Tensor& vec2, const Scalar& beta, const Scalar& alpha) {
  plan_addr(plan, selfRef, vec1, vec2, beta, alpha, selfRef);
}

namespace registered {

constexpr Parameter aclnnAddbmmParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"batch1", Parameter::kTensor, false, Access::kRead},
    {"batch2", Parameter::kTensor, false, Access::kRead},
    {"beta", Parameter::kScalar, false, Access::kRead},
    {"alpha", Parameter::kScalar, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
    {"cubeMathType", Parameter::kInteger, false, Access::kRead},
};
extern constinit const Operator aclnnAddbmm{"aclnnAddbmm", aclnnAddbmmParameters, unpack_for<plan_addbmm>};
constexpr Parameter aclnnAddmmParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"mat1", Parameter::kTensor, false, Access::kRead},
    {"mat2", Parameter::kTensor, false, Access::kRead},
    {"beta", Parameter::kScalar, false, Access::kRead},
    {"alpha", Parameter::kScalar, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
    {"cubeMathType", Parameter::kInteger, false, Access::kRead},
};
extern constinit const Operator aclnnAddmm{"aclnnAddmm", aclnnAddmmParameters, unpack_for<plan_addmm>};
constexpr Parameter aclnnAddmmWeightNzParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"mat1", Parameter::kTensor, false, Access::kRead},
    {"mat2", Parameter::kTensor, false, Access::kRead},
    {"beta", Parameter::kScalar, false, Access::kRead},
    {"alpha", Parameter::kScalar, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
    {"cubeMathType", Parameter::kInteger, false, Access::kRead},
};
extern constinit const Operator aclnnAddmmWeightNz{"aclnnAddmmWeightNz", aclnnAddmmWeightNzParameters, unpack_for<plan_addmm_weight_nz>};
constexpr Parameter aclnnAddmvParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"mat", Parameter::kTensor, false, Access::kRead},
    {"vec", Parameter::kTensor, false, Access::kRead},
    {"alpha", Parameter::kScalar, false, Access::kRead},
    {"beta", Parameter::kScalar, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
    {"cubeMathType", Parameter::kInteger, false, Access::kRead},
};
extern constinit const Operator aclnnAddmv{"aclnnAddmv", aclnnAddmvParameters, unpack_for<plan_addmv>};
constexpr Parameter aclnnAddrParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"vec1", Parameter::kTensor, false, Access::kRead},
    {"vec2", Parameter::kTensor, false, Access::kRead},
    {"beta", Parameter::kScalar, false, Access::kRead},
    {"alpha", Parameter::kScalar, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnAddr{"aclnnAddr", aclnnAddrParameters, unpack_for<plan_addr>};
constexpr Parameter aclnnBaddbmmParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"batch1", Parameter::kTensor, false, Access::kRead},
    {"batch2", Parameter::kTensor, false, Access::kRead},
    {"beta", Parameter::kScalar, false, Access::kRead},
    {"alpha", Parameter::kScalar, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
    {"cubeMathType", Parameter::kInteger, false, Access::kRead},
};
extern constinit const Operator aclnnBaddbmm{"aclnnBaddbmm", aclnnBaddbmmParameters, unpack_for<plan_baddbmm>};
constexpr Parameter aclnnBatchMatMulParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"mat2", Parameter::kTensor, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
    {"cubeMathType", Parameter::kInteger, false, Access::kRead},
};
extern constinit const Operator aclnnBatchMatMul{"aclnnBatchMatMul", aclnnBatchMatMulParameters, unpack_for<plan_batch_mat_mul>};
constexpr Parameter aclnnBatchMatMulWeightNzParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"mat2", Parameter::kTensor, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
    {"cubeMathType", Parameter::kInteger, false, Access::kRead},
};
extern constinit const Operator aclnnBatchMatMulWeightNz{"aclnnBatchMatMulWeightNz", aclnnBatchMatMulWeightNzParameters, unpack_for<plan_batch_mat_mul_weight_nz>};
constexpr Parameter aclnnDotParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"other", Parameter::kTensor, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnDot{"aclnnDot", aclnnDotParameters, unpack_for<plan_dot>};
constexpr Parameter aclnnEinsumParameters[] = {
    {"tensors", Parameter::kTensorList, false, Access::kRead},
    {"equation", Parameter::kText, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnEinsum{"aclnnEinsum", aclnnEinsumParameters, unpack_for<plan_einsum>};
constexpr Parameter aclnnGemmParameters[] = {
    {"a", Parameter::kTensor, false, Access::kRead},
    {"b", Parameter::kTensor, false, Access::kRead},
    {"c", Parameter::kTensor, false, Access::kRead},
    {"alpha", Parameter::kReal, false, Access::kRead},
    {"beta", Parameter::kReal, false, Access::kRead},
    {"transA", Parameter::kInteger, false, Access::kRead},
    {"transB", Parameter::kInteger, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
    {"cubeMathType", Parameter::kInteger, false, Access::kRead},
};
extern constinit const Operator aclnnGemm{"aclnnGemm", aclnnGemmParameters, unpack_for<plan_gemm>};
constexpr Parameter aclnnInplaceAddmmParameters[] = {
    {"selfRef", Parameter::kTensor, false, Access::kReadWrite},
    {"mat1", Parameter::kTensor, false, Access::kRead},
    {"mat2", Parameter::kTensor, false, Access::kRead},
    {"beta", Parameter::kScalar, false, Access::kRead},
    {"alpha", Parameter::kScalar, false, Access::kRead},
    {"cubeMathType", Parameter::kInteger, false, Access::kRead},
};
extern constinit const Operator aclnnInplaceAddmm{"aclnnInplaceAddmm", aclnnInplaceAddmmParameters, unpack_for<plan_inplace_addmm>};
constexpr Parameter aclnnInplaceAddrParameters[] = {
    {"selfRef", Parameter::kTensor, false, Access::kReadWrite},
    {"vec1", Parameter::kTensor, false, Access::kRead},
    {"vec2", Parameter::kTensor, false, Access::kRead},
    {"beta", Parameter::kScalar, false, Access::kRead},
    {"alpha", Parameter::kScalar, false, Access::kRead},
};
extern constinit const Operator aclnnInplaceAddr{"aclnnInplaceAddr", aclnnInplaceAddrParameters, unpack_for<plan_inplace_addr>};
constexpr Parameter aclnnMatmulParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"mat2", Parameter::kTensor, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
    {"cubeMathType", Parameter::kInteger, false, Access::kRead},
};
extern constinit const Operator aclnnMatmul{"aclnnMatmul", aclnnMatmulParameters, unpack_for<plan_matmul>};
constexpr Parameter aclnnMatmulWeightNzParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"mat2", Parameter::kTensor, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
    {"cubeMathType", Parameter::kInteger, false, Access::kRead},
};
extern constinit const Operator aclnnMatmulWeightNz{"aclnnMatmulWeightNz", aclnnMatmulWeightNzParameters, unpack_for<plan_matmul_weight_nz>};
constexpr Parameter aclnnMmParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"mat2", Parameter::kTensor, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
    {"cubeMathType", Parameter::kInteger, false, Access::kRead},
};
extern constinit const Operator aclnnMm{"aclnnMm", aclnnMmParameters, unpack_for<plan_mm>};
constexpr Parameter aclnnMvParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"vec", Parameter::kTensor, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
    {"cubeMathType", Parameter::kInteger, false, Access::kRead},
};
extern constinit const Operator aclnnMv{"aclnnMv", aclnnMvParameters, unpack_for<plan_mv>};
constexpr Parameter aclnnTransMatmulWeightParameters[] = {
    {"weightRef", Parameter::kTensor, false, Access::kReadWrite},
};
extern constinit const Operator aclnnTransMatmulWeight{"aclnnTransMatmulWeight", aclnnTransMatmulWeightParameters, unpack_for<plan_trans_matmul_weight>};
constexpr Parameter aclnnTransformBiasRescaleQkvParameters[] = {
    {"qkv", Parameter::kTensor, false, Access::kRead},
    {"qkvBias", Parameter::kTensor, false, Access::kRead},
    {"numHeads", Parameter::kInteger, false, Access::kRead},
    {"qOut", Parameter::kTensor, false, Access::kWrite},
    {"kOut", Parameter::kTensor, false, Access::kWrite},
    {"vOut", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnTransformBiasRescaleQkv{"aclnnTransformBiasRescaleQkv", aclnnTransformBiasRescaleQkvParameters, unpack_for<plan_transform_bias_rescale_qkv>};
constexpr Parameter aclnnWeightQuantBatchMatmulV2Parameters[] = {
    {"x", Parameter::kTensor, false, Access::kRead},
    {"weight", Parameter::kTensor, false, Access::kRead},
    {"antiquantScale", Parameter::kTensor, false, Access::kRead},
    {"antiquantOffset", Parameter::kTensor, true, Access::kRead},
    {"quantScale", Parameter::kTensor, true, Access::kRead},
    {"quantOffset", Parameter::kTensor, true, Access::kRead},
    {"bias", Parameter::kTensor, true, Access::kRead},
    {"antiquantGroupSize", Parameter::kInteger, false, Access::kRead},
    {"y", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnWeightQuantBatchMatmulV2{"aclnnWeightQuantBatchMatmulV2", aclnnWeightQuantBatchMatmulV2Parameters, unpack_for<plan_quantised_matmul>};

}  // namespace registered

}  // namespace acl_shim::ops
