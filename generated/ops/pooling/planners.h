// Written by api/generate.py from the tables in api/. Do not edit.
#pragma once

#include "acl_shim/ops/operator_plan.h"

namespace acl_shim::ops {

// aclnnAdaptiveAvgPool2d: torch.nn.functional.adaptive_avg_pool2d
void plan_adaptive_avg_pool2d(OperatorPlan& plan, const Tensor& self, IntArray outputSize,
                              const Tensor& out);

// aclnnAvgPool2d: torch.nn.functional.avg_pool2d
void plan_avg_pool2d(OperatorPlan& plan, const Tensor& self, IntArray kernelSize, IntArray strides,
                     IntArray paddings, bool ceilMode, bool countIncludePad,
                     int64_t divisorOverride, int8_t cubeMathType, const Tensor& out);

// aclnnMaxPool: torch.nn.functional.max_pool2d, without indices
void plan_max_pool(OperatorPlan& plan, const Tensor& self, IntArray kernelShape, IntArray strides,
                   int64_t autoPad, IntArray pads, IntArray dilations, bool ceilMode,
                   const Tensor& out);

// aclnnMaxPool2dWithIndices: torch.nn.functional.max_pool2d, with return_indices
void plan_max_pool2d_with_indices(OperatorPlan& plan, const Tensor& self, IntArray kernelSize,
                                  IntArray stride, IntArray padding, IntArray dilation,
                                  bool ceilMode, const Tensor& out, const Tensor& indices);

// aclnnMaxPool2dWithMask: torch.nn.functional.max_pool2d, with a mask for its gradient
void plan_max_pool2d_with_mask(OperatorPlan& plan, const Tensor& self, IntArray kernelSize,
                               IntArray stride, IntArray padding, IntArray dilation, bool ceilMode,
                               const Tensor& out, const Tensor& indices);

// aclnnMaxPool2dWithMaskBackward: the gradient of aclnnMaxPool2dWithMask
void plan_max_pool2d_with_mask_backward(OperatorPlan& plan, const Tensor& gradOutput,
                                        const Tensor& self, const Tensor& indices,
                                        IntArray kernelSize, IntArray stride, IntArray padding,
                                        IntArray dilation, bool ceilMode, const Tensor& gradInput);

}  // namespace acl_shim::ops
