// Written by api/generate.py from the tables in api/. Do not edit.

#include "acl_shim/ops/registry.h"
#include "generated/ops/reductions/planners.h"

namespace acl_shim::ops {

namespace registered {

constexpr Parameter aclnnAllParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"dims", Parameter::kIntArray, true, Access::kRead},
    {"keepDim", Parameter::kInteger, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnAll{"aclnnAll", aclnnAllParameters, unpack_for<plan_all>};
constexpr Parameter aclnnAmaxParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"dims", Parameter::kIntArray, true, Access::kRead},
    {"keepDim", Parameter::kInteger, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnAmax{"aclnnAmax", aclnnAmaxParameters, unpack_for<plan_amax>};
constexpr Parameter aclnnAminParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"dims", Parameter::kIntArray, true, Access::kRead},
    {"keepDim", Parameter::kInteger, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnAmin{"aclnnAmin", aclnnAminParameters, unpack_for<plan_amin>};
constexpr Parameter aclnnAminmaxParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"dims", Parameter::kIntArray, true, Access::kRead},
    {"keepDim", Parameter::kInteger, false, Access::kRead},
    {"minOut", Parameter::kTensor, false, Access::kWrite},
    {"maxOut", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnAminmax{"aclnnAminmax", aclnnAminmaxParameters, unpack_for<plan_aminmax>};
constexpr Parameter aclnnAminmaxAllParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"minOut", Parameter::kTensor, false, Access::kWrite},
    {"maxOut", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnAminmaxAll{"aclnnAminmaxAll", aclnnAminmaxAllParameters, unpack_for<plan_aminmax_all>};
constexpr Parameter aclnnAminmaxDimParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"dim", Parameter::kInteger, false, Access::kRead},
    {"keepDim", Parameter::kInteger, false, Access::kRead},
    {"minOut", Parameter::kTensor, false, Access::kWrite},
    {"maxOut", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnAminmaxDim{"aclnnAminmaxDim", aclnnAminmaxDimParameters, unpack_for<plan_aminmax_dim>};
constexpr Parameter aclnnAnyParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"dims", Parameter::kIntArray, true, Access::kRead},
    {"keepDim", Parameter::kInteger, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnAny{"aclnnAny", aclnnAnyParameters, unpack_for<plan_any>};
constexpr Parameter aclnnArgMaxParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"dim", Parameter::kInteger, false, Access::kRead},
    {"keepDim", Parameter::kInteger, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnArgMax{"aclnnArgMax", aclnnArgMaxParameters, unpack_for<plan_arg_max>};
constexpr Parameter aclnnArgMinParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"dim", Parameter::kInteger, false, Access::kRead},
    {"keepDim", Parameter::kInteger, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnArgMin{"aclnnArgMin", aclnnArgMinParameters, unpack_for<plan_arg_min>};
constexpr Parameter aclnnArgsortParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"dim", Parameter::kInteger, false, Access::kRead},
    {"descending", Parameter::kInteger, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnArgsort{"aclnnArgsort", aclnnArgsortParameters, unpack_for<plan_argsort>};
constexpr Parameter aclnnBincountParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"weights", Parameter::kTensor, true, Access::kRead},
    {"minlength", Parameter::kInteger, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnBincount{"aclnnBincount", aclnnBincountParameters, unpack_for<plan_bincount>};
constexpr Parameter aclnnCummaxParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"dim", Parameter::kInteger, false, Access::kRead},
    {"values", Parameter::kTensor, false, Access::kWrite},
    {"indices", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnCummax{"aclnnCummax", aclnnCummaxParameters, unpack_for<plan_cummax>};
constexpr Parameter aclnnCumminParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"dim", Parameter::kInteger, false, Access::kRead},
    {"values", Parameter::kTensor, false, Access::kWrite},
    {"indices", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnCummin{"aclnnCummin", aclnnCumminParameters, unpack_for<plan_cummin>};
constexpr Parameter aclnnCumprodParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"dim", Parameter::kScalar, false, Access::kRead},
    {"dtype", Parameter::kInteger, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnCumprod{"aclnnCumprod", aclnnCumprodParameters, unpack_for<plan_cumprod>};
constexpr Parameter aclnnCumsumParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"dim", Parameter::kInteger, false, Access::kRead},
    {"dtype", Parameter::kInteger, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnCumsum{"aclnnCumsum", aclnnCumsumParameters, unpack_for<plan_cumsum>};
constexpr Parameter aclnnEqualParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"other", Parameter::kTensor, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnEqual{"aclnnEqual", aclnnEqualParameters, unpack_for<plan_equal>};
constexpr Parameter aclnnHistcParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"bins", Parameter::kInteger, false, Access::kRead},
    {"min", Parameter::kScalar, false, Access::kRead},
    {"max", Parameter::kScalar, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnHistc{"aclnnHistc", aclnnHistcParameters, unpack_for<plan_histc>};
constexpr Parameter aclnnKthvalueParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"k", Parameter::kInteger, false, Access::kRead},
    {"dim", Parameter::kInteger, false, Access::kRead},
    {"keepDim", Parameter::kInteger, false, Access::kRead},
    {"values", Parameter::kTensor, false, Access::kWrite},
    {"indices", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnKthvalue{"aclnnKthvalue", aclnnKthvalueParameters, unpack_for<plan_kthvalue>};
constexpr Parameter aclnnLinalgVectorNormParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"ord", Parameter::kScalar, false, Access::kRead},
    {"dims", Parameter::kIntArray, true, Access::kRead},
    {"keepDim", Parameter::kInteger, false, Access::kRead},
    {"dtype", Parameter::kInteger, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnLinalgVectorNorm{"aclnnLinalgVectorNorm", aclnnLinalgVectorNormParameters, unpack_for<plan_linalg_vector_norm>};
constexpr Parameter aclnnLogSumExpParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"dims", Parameter::kIntArray, true, Access::kRead},
    {"keepDim", Parameter::kInteger, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnLogSumExp{"aclnnLogSumExp", aclnnLogSumExpParameters, unpack_for<plan_log_sum_exp>};
constexpr Parameter aclnnMaxParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnMax{"aclnnMax", aclnnMaxParameters, unpack_for<plan_max>};
constexpr Parameter aclnnMaxDimParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"dim", Parameter::kInteger, false, Access::kRead},
    {"keepDim", Parameter::kInteger, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
    {"indices", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnMaxDim{"aclnnMaxDim", aclnnMaxDimParameters, unpack_for<plan_max_dim>};
constexpr Parameter aclnnMeanParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"dims", Parameter::kIntArray, true, Access::kRead},
    {"keepDim", Parameter::kInteger, false, Access::kRead},
    {"dtype", Parameter::kInteger, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnMean{"aclnnMean", aclnnMeanParameters, unpack_for<plan_mean>};
constexpr Parameter aclnnMedianParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnMedian{"aclnnMedian", aclnnMedianParameters, unpack_for<plan_median>};
constexpr Parameter aclnnMedianDimParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"dim", Parameter::kInteger, false, Access::kRead},
    {"keepDim", Parameter::kInteger, false, Access::kRead},
    {"values", Parameter::kTensor, false, Access::kWrite},
    {"indices", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnMedianDim{"aclnnMedianDim", aclnnMedianDimParameters, unpack_for<plan_median_dim>};
constexpr Parameter aclnnMinParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnMin{"aclnnMin", aclnnMinParameters, unpack_for<plan_min>};
constexpr Parameter aclnnMinDimParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"dim", Parameter::kInteger, false, Access::kRead},
    {"keepDim", Parameter::kInteger, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
    {"indices", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnMinDim{"aclnnMinDim", aclnnMinDimParameters, unpack_for<plan_min_dim>};
constexpr Parameter aclnnNanMedianParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnNanMedian{"aclnnNanMedian", aclnnNanMedianParameters, unpack_for<plan_nan_median>};
constexpr Parameter aclnnNanMedianDimParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"dim", Parameter::kInteger, false, Access::kRead},
    {"keepDim", Parameter::kInteger, false, Access::kRead},
    {"values", Parameter::kTensor, false, Access::kWrite},
    {"indices", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnNanMedianDim{"aclnnNanMedianDim", aclnnNanMedianDimParameters, unpack_for<plan_nan_median_dim>};
constexpr Parameter aclnnNormParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"p", Parameter::kScalar, false, Access::kRead},
    {"dims", Parameter::kIntArray, true, Access::kRead},
    {"keepDim", Parameter::kInteger, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnNorm{"aclnnNorm", aclnnNormParameters, unpack_for<plan_norm>};
constexpr Parameter aclnnProdParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"dtype", Parameter::kInteger, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnProd{"aclnnProd", aclnnProdParameters, unpack_for<plan_prod>};
constexpr Parameter aclnnProdDimParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"dim", Parameter::kInteger, false, Access::kRead},
    {"keepDim", Parameter::kInteger, false, Access::kRead},
    {"dtype", Parameter::kInteger, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnProdDim{"aclnnProdDim", aclnnProdDimParameters, unpack_for<plan_prod_dim>};
constexpr Parameter aclnnReduceNansumParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"dims", Parameter::kIntArray, true, Access::kRead},
    {"keepDim", Parameter::kInteger, false, Access::kRead},
    {"dtype", Parameter::kInteger, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnReduceNansum{"aclnnReduceNansum", aclnnReduceNansumParameters, unpack_for<plan_reduce_nansum>};
constexpr Parameter aclnnReduceSumParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"dims", Parameter::kIntArray, true, Access::kRead},
    {"keepDim", Parameter::kInteger, false, Access::kRead},
    {"dtype", Parameter::kInteger, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnReduceSum{"aclnnReduceSum", aclnnReduceSumParameters, unpack_for<plan_reduce_sum>};
constexpr Parameter aclnnSortParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"stable", Parameter::kInteger, false, Access::kRead},
    {"dim", Parameter::kInteger, false, Access::kRead},
    {"descending", Parameter::kInteger, false, Access::kRead},
    {"values", Parameter::kTensor, false, Access::kWrite},
    {"indices", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnSort{"aclnnSort", aclnnSortParameters, unpack_for<plan_sort>};
constexpr Parameter aclnnStdParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"dims", Parameter::kIntArray, true, Access::kRead},
    {"correction", Parameter::kInteger, false, Access::kRead},
    {"keepDim", Parameter::kInteger, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnStd{"aclnnStd", aclnnStdParameters, unpack_for<plan_std>};
constexpr Parameter aclnnStdMeanCorrectionParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"dims", Parameter::kIntArray, true, Access::kRead},
    {"correction", Parameter::kInteger, false, Access::kRead},
    {"keepDim", Parameter::kInteger, false, Access::kRead},
    {"stdOut", Parameter::kTensor, false, Access::kWrite},
    {"meanOut", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnStdMeanCorrection{"aclnnStdMeanCorrection", aclnnStdMeanCorrectionParameters, unpack_for<plan_std_mean_correction>};
constexpr Parameter aclnnTopkParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"k", Parameter::kInteger, false, Access::kRead},
    {"dim", Parameter::kInteger, false, Access::kRead},
    {"largest", Parameter::kInteger, false, Access::kRead},
    {"sorted", Parameter::kInteger, false, Access::kRead},
    {"values", Parameter::kTensor, false, Access::kWrite},
    {"indices", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnTopk{"aclnnTopk", aclnnTopkParameters, unpack_for<plan_topk>};
constexpr Parameter aclnnTraceParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnTrace{"aclnnTrace", aclnnTraceParameters, unpack_for<plan_trace>};
constexpr Parameter aclnnVarCorrectionParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"dims", Parameter::kIntArray, true, Access::kRead},
    {"correction", Parameter::kInteger, false, Access::kRead},
    {"keepDim", Parameter::kInteger, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnVarCorrection{"aclnnVarCorrection", aclnnVarCorrectionParameters, unpack_for<plan_var_correction>};
constexpr Parameter aclnnVarMeanParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"dims", Parameter::kIntArray, true, Access::kRead},
    {"correction", Parameter::kInteger, false, Access::kRead},
    {"keepDim", Parameter::kInteger, false, Access::kRead},
    {"varOut", Parameter::kTensor, false, Access::kWrite},
    {"meanOut", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnVarMean{"aclnnVarMean", aclnnVarMeanParameters, unpack_for<plan_var_mean>};

}  // namespace registered

}  // namespace acl_shim::ops
