// Written by api/generate.py from the tables in api/. Do not edit.
#pragma once

#include "acl_shim/ops/operator_plan.h"

namespace acl_shim::ops {

// aclnnCoalesceSparse: Tensor.coalesce, given the result of torch.unique on the positions
void plan_coalesce_sparse(OperatorPlan& plan, const Tensor& uniqueLen, const Tensor& uniqueIndices,
                          const Tensor& indices, const Tensor& values, const Tensor& newIndicesOut,
                          const Tensor& newValuesOut);

// aclnnEmbedding: torch.nn.functional.embedding
void plan_embedding(OperatorPlan& plan, const Tensor& weight, const Tensor& indices,
                    const Tensor& out);

// aclnnEmbeddingBag: torch.embedding_bag; mode is 0 for the sum, 1 for the mean and 2 for the greatest
void plan_embedding_bag(OperatorPlan& plan, const Tensor& weight, const Tensor& indices,
                        const Tensor& offsets, bool scaleGradByFreq, int64_t mode, bool sparse,
                        const Tensor* perSampleWeights, bool includeLastOffset, int64_t paddingIdx,
                        const Tensor& out, const Tensor& offset2bagOut, const Tensor& bagSizeOut,
                        const Tensor& maxIndicesOut);

// aclnnEmbeddingDenseBackward: the gradient of torch.nn.functional.embedding
void plan_embedding_dense_backward(OperatorPlan& plan, const Tensor& grad, const Tensor& indices,
                                   int64_t numWeights, int64_t paddingIdx, bool scaleGradByFreq,
                                   const Tensor& out);

// aclnnGather: torch.gather
void plan_gather(OperatorPlan& plan, const Tensor& self, int64_t dim, const Tensor& index,
                 const Tensor& out);

// aclnnGatherV2: torch.index_select, with an index of any rank
void plan_gather_v2(OperatorPlan& plan, const Tensor& self, int64_t dim, const Tensor& index,
                    const Tensor& out);

// aclnnIndex: self[indices]
void plan_index(OperatorPlan& plan, const Tensor& self, std::optional<TensorList> indices,
                const Tensor& out);

// aclnnIndexAdd: torch.index_add
void plan_index_add(OperatorPlan& plan, const Tensor& self, int64_t dim, const Tensor& index,
                    const Tensor& source, const Scalar& alpha, const Tensor& out);

// aclnnIndexCopy: torch.index_copy
void plan_index_copy(OperatorPlan& plan, const Tensor& self, int64_t dim, const Tensor& index,
                     const Tensor& source, const Tensor& out);

// aclnnIndexFill: torch.index_fill
void plan_index_fill(OperatorPlan& plan, const Tensor& self, int64_t dim, const Tensor& index,
                     const Scalar& value, const Tensor& out);

// aclnnIndexFillTensor: torch.index_fill, with the indices on the host
void plan_index_fill_tensor(OperatorPlan& plan, const Tensor& self, int64_t dim, IntArray index,
                            const Scalar& value, const Tensor& out);

// aclnnIndexPutImpl: Tensor.index_put_
void plan_index_put_impl(OperatorPlan& plan, const Tensor& selfRef,
                         std::optional<TensorList> indices, const Tensor& values, bool accumulate,
                         bool unsafe);

// aclnnIndexSelect: torch.index_select
void plan_index_select(OperatorPlan& plan, const Tensor& self, int64_t dim, const Tensor& index,
                       const Tensor& out);

// aclnnInplaceIndexCopy: torch.index_copy, in place
void plan_inplace_index_copy(OperatorPlan& plan, const Tensor& selfRef, int64_t dim,
                             const Tensor& index, const Tensor& source);

// aclnnInplaceIndexFill: torch.index_fill, in place
void plan_inplace_index_fill(OperatorPlan& plan, const Tensor& selfRef, int64_t dim,
                             const Tensor& index, const Scalar& value);

// aclnnInplaceIndexFillTensor: torch.Tensor.index_fill_, with the indices on the host
void plan_inplace_index_fill_tensor(OperatorPlan& plan, const Tensor& selfRef, int64_t dim,
                                    IntArray index, const Scalar& value);

// aclnnInplaceMaskedScatter: Tensor.masked_scatter_
void plan_inplace_masked_scatter(OperatorPlan& plan, const Tensor& selfRef, const Tensor& mask,
                                 const Tensor& source);

// aclnnInplacePut: Tensor.put_
void plan_inplace_put(OperatorPlan& plan, const Tensor& selfRef, const Tensor& index,
                      const Tensor& source, bool accumulate);

// aclnnInplaceScatter: torch.scatter; reduce is 0 to assign, 1 to add and 2 to multiply, in place
void plan_inplace_scatter(OperatorPlan& plan, const Tensor& selfRef, int64_t dim,
                          const Tensor& index, const Tensor& src, int64_t reduce);

// aclnnInplaceScatterValue: torch.scatter of one value; reduce is as for aclnnScatter, in place
void plan_inplace_scatter_value(OperatorPlan& plan, const Tensor& selfRef, int64_t dim,
                                const Tensor& index, const Scalar& value, int64_t reduce);

// aclnnInplaceTril: torch.tril, in place
void plan_inplace_tril(OperatorPlan& plan, const Tensor& selfRef, int64_t diagonal);

// aclnnInplaceTriu: torch.triu, in place
void plan_inplace_triu(OperatorPlan& plan, const Tensor& selfRef, int64_t diagonal);

// aclnnIsInScalarTensor: torch.isin of a scalar in a tensor
void plan_is_in_scalar_tensor(OperatorPlan& plan, const Scalar& element, const Tensor& testElements,
                              bool assumeUnique, bool invert, const Tensor& out);

// aclnnIsInTensorScalar: torch.isin of a tensor in a scalar
void plan_is_in_tensor_scalar(OperatorPlan& plan, const Tensor& elements, const Scalar& testElement,
                              bool assumeUnique, bool invert, const Tensor& out);

// aclnnMaskedSelect: torch.masked_select
void plan_masked_select(OperatorPlan& plan, const Tensor& self, const Tensor& mask,
                        const Tensor& out);

// aclnnNonzero: torch.nonzero
void plan_nonzero(OperatorPlan& plan, const Tensor& self, const Tensor& out);

// aclnnNonzeroV2: torch.nonzero, transposed
void plan_nonzero_v2(OperatorPlan& plan, const Tensor& self, const Tensor& out);

// aclnnOneHot: torch.nn.functional.one_hot along axis, with onValue and offValue
void plan_one_hot(OperatorPlan& plan, const Tensor& self, int64_t depth, const Tensor& onValue,
                  const Tensor& offValue, int64_t axis, const Tensor& out);

// aclnnRepeatInterleave: torch.repeat_interleave of all elements
void plan_repeat_interleave_flat(OperatorPlan& plan, const Tensor& self, const Tensor& repeats,
                                 int64_t outputSize, const Tensor& out);

// aclnnRepeatInterleaveGrad: the gradient of torch.repeat_interleave
void plan_repeat_interleave_grad(OperatorPlan& plan, const Tensor& gradOutput,
                                 const Tensor& repeats, int64_t dim, const Tensor& out);

// aclnnRepeatInterleaveWithDim: torch.repeat_interleave along dim
void plan_repeat_interleave_with_dim(OperatorPlan& plan, const Tensor& self, const Tensor& repeats,
                                     int64_t dim, int64_t outputSize, const Tensor& out);

// aclnnScatter: torch.scatter; reduce is 0 to assign, 1 to add and 2 to multiply
void plan_scatter(OperatorPlan& plan, const Tensor& self, int64_t dim, const Tensor& index,
                  const Tensor& src, int64_t reduce, const Tensor& out);

// aclnnScatterAdd: torch.scatter_add
void plan_scatter_add(OperatorPlan& plan, const Tensor& self, int64_t dim, const Tensor& index,
                      const Tensor& src, const Tensor& out);

// aclnnScatterValue: torch.scatter of one value; reduce is as for aclnnScatter
void plan_scatter_value(OperatorPlan& plan, const Tensor& self, int64_t dim, const Tensor& index,
                        const Scalar& value, int64_t reduce, const Tensor& out);

// aclnnSearchSorted: torch.searchsorted
void plan_search_sorted(OperatorPlan& plan, const Tensor& sortedSequence, const Tensor& self,
                        bool outInt32, bool right, const Tensor* sorter, const Tensor& out);

// aclnnSearchSorteds: torch.searchsorted, for a scalar
void plan_search_sorteds(OperatorPlan& plan, const Tensor& sortedSequence, const Scalar& self,
                         bool outInt32, bool right, const Tensor* sorter, const Tensor& out);

// aclnnTake: torch.take
void plan_take(OperatorPlan& plan, const Tensor& self, const Tensor& index, const Tensor& out);

// aclnnTril: torch.tril
void plan_tril(OperatorPlan& plan, const Tensor& self, int64_t diagonal, const Tensor& out);

// aclnnTriu: torch.triu
void plan_triu(OperatorPlan& plan, const Tensor& self, int64_t diagonal, const Tensor& out);

// aclnnUnique: torch._unique
void plan_unique(OperatorPlan& plan, const Tensor& self, bool sorted, bool returnInverse,
                 const Tensor& valueOut, const Tensor& inverseOut);

// aclnnUnique2: torch.unique
void plan_unique2(OperatorPlan& plan, const Tensor& self, bool sorted, bool returnInverse,
                  bool returnCounts, const Tensor& valueOut, const Tensor& inverseOut,
                  const Tensor& countsOut);

// aclnnUniqueConsecutive: torch.unique_consecutive; a dim of 1000 stands for none
void plan_unique_consecutive(OperatorPlan& plan, const Tensor& self, bool returnInverse,
                             bool returnCounts, int64_t dim, const Tensor& valueOut,
                             const Tensor& inverseOut, const Tensor& countsOut);

// aclnnUniqueDim: torch.unique along dim
void plan_unique_dim(OperatorPlan& plan, const Tensor& self, bool sorted, bool returnInverse,
                     int64_t dim, const Tensor& valueOut, const Tensor& inverseOut,
                     const Tensor& countsOut);

}  // namespace acl_shim::ops
