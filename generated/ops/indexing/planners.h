// Written by api/generate.py from the tables in api/. Do not edit.
#pragma once

#include "acl_shim/ops/operator_plan.h"

namespace acl_shim::ops {

// aclnnEmbedding: torch.nn.functional.embedding
void plan_embedding(OperatorPlan& plan, const Tensor& weight, const Tensor& indices,
                    const Tensor& out);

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

// aclnnInplaceIndexFillTensor: torch.Tensor.index_fill_, with the indices on the host
void plan_inplace_index_fill_tensor(OperatorPlan& plan, const Tensor& selfRef, int64_t dim,
                                    IntArray index, const Scalar& value);

// aclnnInplaceTril: torch.tril, in place
void plan_inplace_tril(OperatorPlan& plan, const Tensor& selfRef, int64_t diagonal);

// aclnnInplaceTriu: torch.triu, in place
void plan_inplace_triu(OperatorPlan& plan, const Tensor& selfRef, int64_t diagonal);

// aclnnMaskedSelect: torch.masked_select
void plan_masked_select(OperatorPlan& plan, const Tensor& self, const Tensor& mask,
                        const Tensor& out);

// aclnnNonzero: torch.nonzero
void plan_nonzero(OperatorPlan& plan, const Tensor& self, const Tensor& out);

// aclnnOneHot: torch.nn.functional.one_hot along axis, with onValue and offValue
void plan_one_hot(OperatorPlan& plan, const Tensor& self, int64_t depth, const Tensor& onValue,
                  const Tensor& offValue, int64_t axis, const Tensor& out);

// aclnnScatter: torch.scatter; reduce is 0 to assign, 1 to add and 2 to multiply
void plan_scatter(OperatorPlan& plan, const Tensor& self, int64_t dim, const Tensor& index,
                  const Tensor& src, int64_t reduce, const Tensor& out);

// aclnnScatterAdd: torch.scatter_add
void plan_scatter_add(OperatorPlan& plan, const Tensor& self, int64_t dim, const Tensor& index,
                      const Tensor& src, const Tensor& out);

// aclnnTril: torch.tril
void plan_tril(OperatorPlan& plan, const Tensor& self, int64_t diagonal, const Tensor& out);

// aclnnTriu: torch.triu
void plan_triu(OperatorPlan& plan, const Tensor& self, int64_t diagonal, const Tensor& out);

// aclnnUnique: torch._unique
void plan_unique(OperatorPlan& plan, const Tensor& self, bool sorted, bool returnInverse,
                 const Tensor& valueOut, const Tensor& inverseOut);

}  // namespace acl_shim::ops
