// Written by api/generate.py from the tables in api/. Do not edit.

#include "acl_shim/ops/registry.h"
#include "generated/ops/indexing/planners.h"

namespace acl_shim::ops {

void plan_inplace_index_copy(OperatorPlan& plan, const Tensor& selfRef, int64_t dim,
                             const Tensor& index, const Tensor& source) {
  plan_index_copy(plan, selfRef, dim, index, source, selfRef);
}

void plan_inplace_index_fill(OperatorPlan& plan, const Tensor& selfRef, int64_t dim,
                             const Tensor& index, const Scalar& value) {
  plan_index_fill(plan, selfRef, dim, index, value, selfRef);
}

void plan_inplace_scatter(OperatorPlan& plan, const Tensor& selfRef, int64_t dim,
                          const Tensor& index, const Tensor& src, int64_t reduce) {
  plan_scatter(plan, selfRef, dim, index, src, reduce, selfRef);
}

void plan_inplace_scatter_value(OperatorPlan& plan, const Tensor& selfRef, int64_t dim,
                                const Tensor& index, const Scalar& value, int64_t reduce) {
  plan_scatter_value(plan, selfRef, dim, index, value, reduce, selfRef);
}

void plan_inplace_tril(OperatorPlan& plan, const Tensor& selfRef, int64_t diagonal) {
  plan_tril(plan, selfRef, diagonal, selfRef);
}

void plan_inplace_triu(OperatorPlan& plan, const Tensor& selfRef, int64_t diagonal) {
  plan_triu(plan, selfRef, diagonal, selfRef);
}

namespace registered {

constexpr Parameter aclnnCoalesceSparseParameters[] = {
    {"uniqueLen", Parameter::kTensor, false, Access::kRead},
    {"uniqueIndices", Parameter::kTensor, false, Access::kRead},
    {"indices", Parameter::kTensor, false, Access::kRead},
    {"values", Parameter::kTensor, false, Access::kRead},
    {"newIndicesOut", Parameter::kTensor, false, Access::kWrite},
    {"newValuesOut", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnCoalesceSparse{"aclnnCoalesceSparse", aclnnCoalesceSparseParameters, unpack_for<plan_coalesce_sparse>};
constexpr Parameter aclnnEmbeddingParameters[] = {
    {"weight", Parameter::kTensor, false, Access::kRead},
    {"indices", Parameter::kTensor, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnEmbedding{"aclnnEmbedding", aclnnEmbeddingParameters, unpack_for<plan_embedding>};
constexpr Parameter aclnnEmbeddingBagParameters[] = {
    {"weight", Parameter::kTensor, false, Access::kRead},
    {"indices", Parameter::kTensor, false, Access::kRead},
    {"offsets", Parameter::kTensor, false, Access::kRead},
    {"scaleGradByFreq", Parameter::kInteger, false, Access::kRead},
    {"mode", Parameter::kInteger, false, Access::kRead},
    {"sparse", Parameter::kInteger, false, Access::kRead},
    {"perSampleWeights", Parameter::kTensor, true, Access::kRead},
    {"includeLastOffset", Parameter::kInteger, false, Access::kRead},
    {"paddingIdx", Parameter::kInteger, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
    {"offset2bagOut", Parameter::kTensor, false, Access::kWrite},
    {"bagSizeOut", Parameter::kTensor, false, Access::kWrite},
    {"maxIndicesOut", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnEmbeddingBag{"aclnnEmbeddingBag", aclnnEmbeddingBagParameters, unpack_for<plan_embedding_bag>};
constexpr Parameter aclnnEmbeddingDenseBackwardParameters[] = {
    {"grad", Parameter::kTensor, false, Access::kRead},
    {"indices", Parameter::kTensor, false, Access::kRead},
    {"numWeights", Parameter::kInteger, false, Access::kRead},
    {"paddingIdx", Parameter::kInteger, false, Access::kRead},
    {"scaleGradByFreq", Parameter::kInteger, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnEmbeddingDenseBackward{"aclnnEmbeddingDenseBackward", aclnnEmbeddingDenseBackwardParameters, unpack_for<plan_embedding_dense_backward>};
constexpr Parameter aclnnGatherParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"dim", Parameter::kInteger, false, Access::kRead},
    {"index", Parameter::kTensor, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnGather{"aclnnGather", aclnnGatherParameters, unpack_for<plan_gather>};
constexpr Parameter aclnnGatherV2Parameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"dim", Parameter::kInteger, false, Access::kRead},
    {"index", Parameter::kTensor, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnGatherV2{"aclnnGatherV2", aclnnGatherV2Parameters, unpack_for<plan_gather_v2>};
constexpr Parameter aclnnIndexParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"indices", Parameter::kTensorList, true, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnIndex{"aclnnIndex", aclnnIndexParameters, unpack_for<plan_index>};
constexpr Parameter aclnnIndexAddParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"dim", Parameter::kInteger, false, Access::kRead},
    {"index", Parameter::kTensor, false, Access::kRead},
    {"source", Parameter::kTensor, false, Access::kRead},
    {"alpha", Parameter::kScalar, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnIndexAdd{"aclnnIndexAdd", aclnnIndexAddParameters, unpack_for<plan_index_add>};
constexpr Parameter aclnnIndexCopyParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"dim", Parameter::kInteger, false, Access::kRead},
    {"index", Parameter::kTensor, false, Access::kRead},
    {"source", Parameter::kTensor, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnIndexCopy{"aclnnIndexCopy", aclnnIndexCopyParameters, unpack_for<plan_index_copy>};
constexpr Parameter aclnnIndexFillParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"dim", Parameter::kInteger, false, Access::kRead},
    {"index", Parameter::kTensor, false, Access::kRead},
    {"value", Parameter::kScalar, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnIndexFill{"aclnnIndexFill", aclnnIndexFillParameters, unpack_for<plan_index_fill>};
constexpr Parameter aclnnIndexFillTensorParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"dim", Parameter::kInteger, false, Access::kRead},
    {"index", Parameter::kIntArray, false, Access::kRead},
    {"value", Parameter::kScalar, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnIndexFillTensor{"aclnnIndexFillTensor", aclnnIndexFillTensorParameters, unpack_for<plan_index_fill_tensor>};
constexpr Parameter aclnnIndexPutImplParameters[] = {
    {"selfRef", Parameter::kTensor, false, Access::kReadWrite},
    {"indices", Parameter::kTensorList, true, Access::kRead},
    {"values", Parameter::kTensor, false, Access::kRead},
    {"accumulate", Parameter::kInteger, false, Access::kRead},
    {"unsafe", Parameter::kInteger, false, Access::kRead},
};
extern constinit const Operator aclnnIndexPutImpl{"aclnnIndexPutImpl", aclnnIndexPutImplParameters, unpack_for<plan_index_put_impl>};
constexpr Parameter aclnnIndexSelectParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"dim", Parameter::kInteger, false, Access::kRead},
    {"index", Parameter::kTensor, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnIndexSelect{"aclnnIndexSelect", aclnnIndexSelectParameters, unpack_for<plan_index_select>};
constexpr Parameter aclnnInplaceIndexCopyParameters[] = {
    {"selfRef", Parameter::kTensor, false, Access::kReadWrite},
    {"dim", Parameter::kInteger, false, Access::kRead},
    {"index", Parameter::kTensor, false, Access::kRead},
    {"source", Parameter::kTensor, false, Access::kRead},
};
extern constinit const Operator aclnnInplaceIndexCopy{"aclnnInplaceIndexCopy", aclnnInplaceIndexCopyParameters, unpack_for<plan_inplace_index_copy>};
constexpr Parameter aclnnInplaceIndexFillParameters[] = {
    {"selfRef", Parameter::kTensor, false, Access::kReadWrite},
    {"dim", Parameter::kInteger, false, Access::kRead},
    {"index", Parameter::kTensor, false, Access::kRead},
    {"value", Parameter::kScalar, false, Access::kRead},
};
extern constinit const Operator aclnnInplaceIndexFill{"aclnnInplaceIndexFill", aclnnInplaceIndexFillParameters, unpack_for<plan_inplace_index_fill>};
constexpr Parameter aclnnInplaceIndexFillTensorParameters[] = {
    {"selfRef", Parameter::kTensor, false, Access::kReadWrite},
    {"dim", Parameter::kInteger, false, Access::kRead},
    {"index", Parameter::kIntArray, false, Access::kRead},
    {"value", Parameter::kScalar, false, Access::kRead},
};
extern constinit const Operator aclnnInplaceIndexFillTensor{"aclnnInplaceIndexFillTensor", aclnnInplaceIndexFillTensorParameters, unpack_for<plan_inplace_index_fill_tensor>};
constexpr Parameter aclnnInplaceMaskedScatterParameters[] = {
    {"selfRef", Parameter::kTensor, false, Access::kReadWrite},
    {"mask", Parameter::kTensor, false, Access::kRead},
    {"source", Parameter::kTensor, false, Access::kRead},
};
extern constinit const Operator aclnnInplaceMaskedScatter{"aclnnInplaceMaskedScatter", aclnnInplaceMaskedScatterParameters, unpack_for<plan_inplace_masked_scatter>};
constexpr Parameter aclnnInplacePutParameters[] = {
    {"selfRef", Parameter::kTensor, false, Access::kReadWrite},
    {"index", Parameter::kTensor, false, Access::kRead},
    {"source", Parameter::kTensor, false, Access::kRead},
    {"accumulate", Parameter::kInteger, false, Access::kRead},
};
extern constinit const Operator aclnnInplacePut{"aclnnInplacePut", aclnnInplacePutParameters, unpack_for<plan_inplace_put>};
constexpr Parameter aclnnInplaceScatterParameters[] = {
    {"selfRef", Parameter::kTensor, false, Access::kReadWrite},
    {"dim", Parameter::kInteger, false, Access::kRead},
    {"index", Parameter::kTensor, false, Access::kRead},
    {"src", Parameter::kTensor, false, Access::kRead},
    {"reduce", Parameter::kInteger, false, Access::kRead},
};
extern constinit const Operator aclnnInplaceScatter{"aclnnInplaceScatter", aclnnInplaceScatterParameters, unpack_for<plan_inplace_scatter>};
constexpr Parameter aclnnInplaceScatterValueParameters[] = {
    {"selfRef", Parameter::kTensor, false, Access::kReadWrite},
    {"dim", Parameter::kInteger, false, Access::kRead},
    {"index", Parameter::kTensor, false, Access::kRead},
    {"value", Parameter::kScalar, false, Access::kRead},
    {"reduce", Parameter::kInteger, false, Access::kRead},
};
extern constinit const Operator aclnnInplaceScatterValue{"aclnnInplaceScatterValue", aclnnInplaceScatterValueParameters, unpack_for<plan_inplace_scatter_value>};
constexpr Parameter aclnnInplaceTrilParameters[] = {
    {"selfRef", Parameter::kTensor, false, Access::kReadWrite},
    {"diagonal", Parameter::kInteger, false, Access::kRead},
};
extern constinit const Operator aclnnInplaceTril{"aclnnInplaceTril", aclnnInplaceTrilParameters, unpack_for<plan_inplace_tril>};
constexpr Parameter aclnnInplaceTriuParameters[] = {
    {"selfRef", Parameter::kTensor, false, Access::kReadWrite},
    {"diagonal", Parameter::kInteger, false, Access::kRead},
};
extern constinit const Operator aclnnInplaceTriu{"aclnnInplaceTriu", aclnnInplaceTriuParameters, unpack_for<plan_inplace_triu>};
constexpr Parameter aclnnIsInScalarTensorParameters[] = {
    {"element", Parameter::kScalar, false, Access::kRead},
    {"testElements", Parameter::kTensor, false, Access::kRead},
    {"assumeUnique", Parameter::kInteger, false, Access::kRead},
    {"invert", Parameter::kInteger, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnIsInScalarTensor{"aclnnIsInScalarTensor", aclnnIsInScalarTensorParameters, unpack_for<plan_is_in_scalar_tensor>};
constexpr Parameter aclnnIsInTensorScalarParameters[] = {
    {"elements", Parameter::kTensor, false, Access::kRead},
    {"testElement", Parameter::kScalar, false, Access::kRead},
    {"assumeUnique", Parameter::kInteger, false, Access::kRead},
    {"invert", Parameter::kInteger, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnIsInTensorScalar{"aclnnIsInTensorScalar", aclnnIsInTensorScalarParameters, unpack_for<plan_is_in_tensor_scalar>};
constexpr Parameter aclnnMaskedSelectParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"mask", Parameter::kTensor, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnMaskedSelect{"aclnnMaskedSelect", aclnnMaskedSelectParameters, unpack_for<plan_masked_select>};
constexpr Parameter aclnnNonzeroParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnNonzero{"aclnnNonzero", aclnnNonzeroParameters, unpack_for<plan_nonzero>};
constexpr Parameter aclnnNonzeroV2Parameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnNonzeroV2{"aclnnNonzeroV2", aclnnNonzeroV2Parameters, unpack_for<plan_nonzero_v2>};
constexpr Parameter aclnnOneHotParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"depth", Parameter::kInteger, false, Access::kRead},
    {"onValue", Parameter::kTensor, false, Access::kRead},
    {"offValue", Parameter::kTensor, false, Access::kRead},
    {"axis", Parameter::kInteger, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnOneHot{"aclnnOneHot", aclnnOneHotParameters, unpack_for<plan_one_hot>};
constexpr Parameter aclnnRepeatInterleaveParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"repeats", Parameter::kTensor, false, Access::kRead},
    {"outputSize", Parameter::kInteger, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnRepeatInterleave{"aclnnRepeatInterleave", aclnnRepeatInterleaveParameters, unpack_for<plan_repeat_interleave_flat>};
constexpr Parameter aclnnRepeatInterleaveGradParameters[] = {
    {"gradOutput", Parameter::kTensor, false, Access::kRead},
    {"repeats", Parameter::kTensor, false, Access::kRead},
    {"dim", Parameter::kInteger, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnRepeatInterleaveGrad{"aclnnRepeatInterleaveGrad", aclnnRepeatInterleaveGradParameters, unpack_for<plan_repeat_interleave_grad>};
constexpr Parameter aclnnRepeatInterleaveWithDimParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"repeats", Parameter::kTensor, false, Access::kRead},
    {"dim", Parameter::kInteger, false, Access::kRead},
    {"outputSize", Parameter::kInteger, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnRepeatInterleaveWithDim{"aclnnRepeatInterleaveWithDim", aclnnRepeatInterleaveWithDimParameters, unpack_for<plan_repeat_interleave_with_dim>};
constexpr Parameter aclnnScatterParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"dim", Parameter::kInteger, false, Access::kRead},
    {"index", Parameter::kTensor, false, Access::kRead},
    {"src", Parameter::kTensor, false, Access::kRead},
    {"reduce", Parameter::kInteger, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnScatter{"aclnnScatter", aclnnScatterParameters, unpack_for<plan_scatter>};
constexpr Parameter aclnnScatterAddParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"dim", Parameter::kInteger, false, Access::kRead},
    {"index", Parameter::kTensor, false, Access::kRead},
    {"src", Parameter::kTensor, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnScatterAdd{"aclnnScatterAdd", aclnnScatterAddParameters, unpack_for<plan_scatter_add>};
constexpr Parameter aclnnScatterValueParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"dim", Parameter::kInteger, false, Access::kRead},
    {"index", Parameter::kTensor, false, Access::kRead},
    {"value", Parameter::kScalar, false, Access::kRead},
    {"reduce", Parameter::kInteger, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnScatterValue{"aclnnScatterValue", aclnnScatterValueParameters, unpack_for<plan_scatter_value>};
constexpr Parameter aclnnSearchSortedParameters[] = {
    {"sortedSequence", Parameter::kTensor, false, Access::kRead},
    {"self", Parameter::kTensor, false, Access::kRead},
    {"outInt32", Parameter::kInteger, false, Access::kRead},
    {"right", Parameter::kInteger, false, Access::kRead},
    {"sorter", Parameter::kTensor, true, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnSearchSorted{"aclnnSearchSorted", aclnnSearchSortedParameters, unpack_for<plan_search_sorted>};
constexpr Parameter aclnnSearchSortedsParameters[] = {
    {"sortedSequence", Parameter::kTensor, false, Access::kRead},
    {"self", Parameter::kScalar, false, Access::kRead},
    {"outInt32", Parameter::kInteger, false, Access::kRead},
    {"right", Parameter::kInteger, false, Access::kRead},
    {"sorter", Parameter::kTensor, true, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnSearchSorteds{"aclnnSearchSorteds", aclnnSearchSortedsParameters, unpack_for<plan_search_sorteds>};
constexpr Parameter aclnnTakeParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"index", Parameter::kTensor, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnTake{"aclnnTake", aclnnTakeParameters, unpack_for<plan_take>};
constexpr Parameter aclnnTrilParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"diagonal", Parameter::kInteger, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnTril{"aclnnTril", aclnnTrilParameters, unpack_for<plan_tril>};
constexpr Parameter aclnnTriuParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"diagonal", Parameter::kInteger, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnTriu{"aclnnTriu", aclnnTriuParameters, unpack_for<plan_triu>};
constexpr Parameter aclnnUniqueParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"sorted", Parameter::kInteger, false, Access::kRead},
    {"returnInverse", Parameter::kInteger, false, Access::kRead},
    {"valueOut", Parameter::kTensor, false, Access::kWrite},
    {"inverseOut", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnUnique{"aclnnUnique", aclnnUniqueParameters, unpack_for<plan_unique>};
constexpr Parameter aclnnUnique2Parameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"sorted", Parameter::kInteger, false, Access::kRead},
    {"returnInverse", Parameter::kInteger, false, Access::kRead},
    {"returnCounts", Parameter::kInteger, false, Access::kRead},
    {"valueOut", Parameter::kTensor, false, Access::kWrite},
    {"inverseOut", Parameter::kTensor, false, Access::kWrite},
    {"countsOut", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnUnique2{"aclnnUnique2", aclnnUnique2Parameters, unpack_for<plan_unique2>};
constexpr Parameter aclnnUniqueConsecutiveParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"returnInverse", Parameter::kInteger, false, Access::kRead},
    {"returnCounts", Parameter::kInteger, false, Access::kRead},
    {"dim", Parameter::kInteger, false, Access::kRead},
    {"valueOut", Parameter::kTensor, false, Access::kWrite},
    {"inverseOut", Parameter::kTensor, false, Access::kWrite},
    {"countsOut", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnUniqueConsecutive{"aclnnUniqueConsecutive", aclnnUniqueConsecutiveParameters, unpack_for<plan_unique_consecutive>};
constexpr Parameter aclnnUniqueDimParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"sorted", Parameter::kInteger, false, Access::kRead},
    {"returnInverse", Parameter::kInteger, false, Access::kRead},
    {"dim", Parameter::kInteger, false, Access::kRead},
    {"valueOut", Parameter::kTensor, false, Access::kWrite},
    {"inverseOut", Parameter::kTensor, false, Access::kWrite},
    {"countsOut", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnUniqueDim{"aclnnUniqueDim", aclnnUniqueDimParameters, unpack_for<plan_unique_dim>};

}  // namespace registered

}  // namespace acl_shim::ops
