// Written by api/generate.py from the tables in api/. Do not edit.
#pragma once

#include "acl_shim/ops/operator_plan.h"

namespace acl_shim::ops {

// aclnnConvolution: torch.convolution, in 1 to 3 dimensions
void plan_convolution(OperatorPlan& plan, const Tensor& input, const Tensor& weight,
                      const Tensor* bias, IntArray stride, IntArray padding, IntArray dilation,
                      bool transposed, IntArray outputPadding, int64_t groups, const Tensor& out,
                      int8_t cubeMathType);

// aclnnConvolutionBackward: the gradients of torch.convolution
void plan_convolution_backward(OperatorPlan& plan, const Tensor& gradOutput, const Tensor& input,
                               const Tensor& weight, std::optional<IntArray> biasSizes,
                               IntArray stride, IntArray padding, IntArray dilation,
                               bool transposed, IntArray outputPadding, int64_t groups,
                               BoolArray outputMask, int8_t cubeMathType, const Tensor* gradInput,
                               const Tensor* gradWeight, const Tensor* gradBias);

// aclnnIm2col: torch.nn.functional.unfold
void plan_im2col(OperatorPlan& plan, const Tensor& self, IntArray kernelSize, IntArray dilation,
                 IntArray padding, IntArray stride, const Tensor& out);

}  // namespace acl_shim::ops
