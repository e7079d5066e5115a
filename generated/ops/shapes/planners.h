// Written by api/generate.py from the tables in api/. Do not edit.
#pragma once

#include "acl_shim/ops/operator_plan.h"

namespace acl_shim::ops {

// aclnnArange: out[i] = start + i * step, short of end
void plan_arange(OperatorPlan& plan, const Scalar& start, const Scalar& end, const Scalar& step,
                 const Tensor& out);

// aclnnCast: out = self, as dtype
void plan_cast(OperatorPlan& plan, const Tensor& self, aclDataType dtype, const Tensor& out);

// aclnnCat: torch.cat
void plan_cat(OperatorPlan& plan, TensorList tensors, int64_t dim, const Tensor& out);

// aclnnChunkCat: torch._chunk_cat
void plan_chunk_cat(OperatorPlan& plan, TensorList tensors, int64_t dim, int64_t numChunks,
                    const Tensor& out);

// aclnnConstantPadNd: torch.nn.functional.pad, in constant mode
void plan_constant_pad_nd(OperatorPlan& plan, const Tensor& self, IntArray pad, const Scalar& value,
                          const Tensor& out);

// aclnnExpand: a copy of Tensor.expand
void plan_expand(OperatorPlan& plan, const Tensor& self, IntArray size, const Tensor& out);

// aclnnEye: torch.eye
void plan_eye(OperatorPlan& plan, int64_t n, int64_t m, const Tensor& out);

// aclnnFlatten: a 2-D copy, whose rows are the dimensions before axis
void plan_flatten(OperatorPlan& plan, const Tensor& self, int64_t axis, const Tensor& out);

// aclnnFlip: torch.flip
void plan_flip(OperatorPlan& plan, const Tensor& self, IntArray dims, const Tensor& out);

// aclnnInplaceCopy: selfRef = src, broadcast and converted
void plan_inplace_copy(OperatorPlan& plan, const Tensor& selfRef, const Tensor& src);

// aclnnInplaceFillDiagonal: Tensor.fill_diagonal_
void plan_inplace_fill_diagonal(OperatorPlan& plan, const Tensor& selfRef, const Scalar& fillValue,
                                bool wrap);

// aclnnInplaceFillScalar: selfRef = value
void plan_inplace_fill_scalar(OperatorPlan& plan, const Tensor& selfRef, const Scalar& value);

// aclnnInplaceOne: Tensor.fill_(1)
void plan_inplace_one(OperatorPlan& plan, const Tensor& selfRef);

// aclnnInplaceZero: selfRef = 0
void plan_inplace_zero(OperatorPlan& plan, const Tensor& selfRef);

// aclnnLinspace: torch.linspace
void plan_linspace(OperatorPlan& plan, const Scalar& start, const Scalar& end, int64_t steps,
                   const Tensor& out);

// aclnnLogSpace: torch.logspace
void plan_log_space(OperatorPlan& plan, const Scalar& start, const Scalar& end, int64_t steps,
                    double base, const Tensor& out);

// aclnnPermute: out = self.permute(dims)
void plan_permute(OperatorPlan& plan, const Tensor& self, IntArray dims, const Tensor& out);

// aclnnRange: out[i] = start + i * step, up to and with end
void plan_range(OperatorPlan& plan, const Scalar& start, const Scalar& end, const Scalar& step,
                const Tensor& out);

// aclnnRepeat: torch.Tensor.repeat
void plan_repeat(OperatorPlan& plan, const Tensor& self, IntArray repeats, const Tensor& out);

// aclnnRepeatInterleaveInt: torch.repeat_interleave of all elements, with one count for all
void plan_repeat_interleave_int(OperatorPlan& plan, const Tensor& self, int64_t repeats,
                                int64_t outputSize, const Tensor& out);

// aclnnRepeatInterleaveIntWithDim: torch.repeat_interleave, with one count for all
void plan_repeat_interleave(OperatorPlan& plan, const Tensor& self, int64_t repeats, int64_t dim,
                            int64_t outputSize, const Tensor& out);

// aclnnRoll: torch.roll
void plan_roll(OperatorPlan& plan, const Tensor& self, IntArray shifts, IntArray dims,
               const Tensor& out);

// aclnnSlice: out = self[start:end:step] along dim
void plan_slice(OperatorPlan& plan, const Tensor& self, int64_t dim, int64_t start, int64_t end,
                int64_t step, const Tensor& out);

// aclnnSplitWithSize: copies of torch.split_with_sizes
void plan_split_with_size(OperatorPlan& plan, const Tensor& self, IntArray splitSizes, int64_t dim,
                          TensorList out);

// aclnnStack: torch.stack
void plan_stack(OperatorPlan& plan, TensorList tensors, int64_t dim, const Tensor& out);

}  // namespace acl_shim::ops
