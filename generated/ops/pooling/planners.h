// Written by api/generate.py from the tables in api/. Do not edit.
#pragma once

#include "acl_shim/ops/operator_plan.h"

namespace acl_shim::ops {

// aclnnAdaptiveAvgPool2d: torch.nn.functional.adaptive_avg_pool2d
void plan_adaptive_avg_pool2d(OperatorPlan& plan, const Tensor& self, IntArray outputSize,
                              const Tensor& out);

// aclnnAdaptiveAvgPool2dBackward: the gradient of aclnnAdaptiveAvgPool2d
void plan_adaptive_avg_pool2d_backward(OperatorPlan& plan, const Tensor& gradOutput,
                                       const Tensor& self, const Tensor& gradInput);

// aclnnAdaptiveAvgPool3d: torch.nn.functional.adaptive_avg_pool3d
void plan_adaptive_avg_pool3d(OperatorPlan& plan, const Tensor& self, IntArray outputSize,
                              const Tensor& out);

// aclnnAdaptiveAvgPool3dBackward: the gradient of aclnnAdaptiveAvgPool3d
void plan_adaptive_avg_pool3d_backward(OperatorPlan& plan, const Tensor& gradOutput,
                                       const Tensor& self, const Tensor& gradInput);

// aclnnAdaptiveMaxPool2d: torch.nn.functional.adaptive_max_pool2d, with return_indices
void plan_adaptive_max_pool2d(OperatorPlan& plan, const Tensor& self, IntArray outputSize,
                              const Tensor& out, const Tensor& indices);

// aclnnAdaptiveMaxPool2dBackward: the gradient of aclnnAdaptiveMaxPool2d
void plan_adaptive_max_pool2d_backward(OperatorPlan& plan, const Tensor& gradOutput,
                                       const Tensor& self, const Tensor& indices,
                                       const Tensor& gradInput);

// aclnnAdaptiveMaxPool3d: torch.nn.functional.adaptive_max_pool3d, with return_indices
void plan_adaptive_max_pool3d(OperatorPlan& plan, const Tensor& self, IntArray outputSize,
                              const Tensor& out, const Tensor& indices);

// aclnnAdaptiveMaxPool3dBackward: the gradient of aclnnAdaptiveMaxPool3d
void plan_adaptive_max_pool3d_backward(OperatorPlan& plan, const Tensor& gradOutput,
                                       const Tensor& self, const Tensor& indices,
                                       const Tensor& gradInput);

// aclnnAvgPool2d: torch.nn.functional.avg_pool2d
void plan_avg_pool2d(OperatorPlan& plan, const Tensor& self, IntArray kernelSize, IntArray strides,
                     IntArray paddings, bool ceilMode, bool countIncludePad,
                     int64_t divisorOverride, int8_t cubeMathType, const Tensor& out);

// aclnnAvgPool2dBackward: the gradient of aclnnAvgPool2d
void plan_avg_pool2d_backward(OperatorPlan& plan, const Tensor& gradOutput, const Tensor& self,
                              IntArray kernelSize, IntArray stride, IntArray padding, bool ceilMode,
                              bool countIncludePad, int64_t divisorOverride, int8_t cubeMathType,
                              const Tensor& gradInput);

// aclnnAvgPool3d: torch.nn.functional.avg_pool3d
void plan_avg_pool3d(OperatorPlan& plan, const Tensor& self, IntArray kernelSize, IntArray stride,
                     IntArray padding, bool ceilMode, bool countIncludePad, int64_t divisorOverride,
                     const Tensor& out);

// aclnnAvgPool3dBackward: the gradient of aclnnAvgPool3d
void plan_avg_pool3d_backward(OperatorPlan& plan, const Tensor& gradOutput, const Tensor& self,
                              IntArray kernelSize, IntArray stride, IntArray padding, bool ceilMode,
                              bool countIncludePad, int64_t divisorOverride,
                              const Tensor& gradInput);

// aclnnMaxPool: torch.nn.functional.max_pool2d, without indices
void plan_max_pool(OperatorPlan& plan, const Tensor& self, IntArray kernelShape, IntArray strides,
                   int64_t autoPad, IntArray pads, IntArray dilations, bool ceilMode,
                   const Tensor& out);

// aclnnMaxPool2dWithIndices: torch.nn.functional.max_pool2d, with return_indices
void plan_max_pool2d_with_indices(OperatorPlan& plan, const Tensor& self, IntArray kernelSize,
                                  IntArray stride, IntArray padding, IntArray dilation,
                                  bool ceilMode, const Tensor& out, const Tensor& indices);

// aclnnMaxPool2dWithIndicesBackward: the gradient of aclnnMaxPool2dWithIndices
void plan_max_pool2d_with_indices_backward(OperatorPlan& plan, const Tensor& gradOutput,
                                           const Tensor& self, const Tensor& indices,
                                           IntArray kernelSize, IntArray stride, IntArray padding,
                                           IntArray dilation, bool ceilMode,
                                           const Tensor& gradInput);

// aclnnMaxPool2dWithMask: torch.nn.functional.max_pool2d, with a mask for its gradient
void plan_max_pool2d_with_mask(OperatorPlan& plan, const Tensor& self, IntArray kernelSize,
                               IntArray stride, IntArray padding, IntArray dilation, bool ceilMode,
                               const Tensor& out, const Tensor& indices);

// aclnnMaxPool2dWithMaskBackward: the gradient of aclnnMaxPool2dWithMask
void plan_max_pool2d_with_mask_backward(OperatorPlan& plan, const Tensor& gradOutput,
                                        const Tensor& self, const Tensor& indices,
                                        IntArray kernelSize, IntArray stride, IntArray padding,
                                        IntArray dilation, bool ceilMode, const Tensor& gradInput);

// aclnnMaxPool3dWithArgmax: torch.nn.functional.max_pool3d, with return_indices
void plan_max_pool3d_with_argmax(OperatorPlan& plan, const Tensor& self, IntArray kernelSize,
                                 IntArray stride, IntArray padding, IntArray dilation,
                                 bool ceilMode, const Tensor& out, const Tensor& indices);

// aclnnMaxPool3dWithArgmaxBackward: the gradient of aclnnMaxPool3dWithArgmax
void plan_max_pool3d_with_argmax_backward(OperatorPlan& plan, const Tensor& gradOutput,
                                          const Tensor& self, const Tensor& indices,
                                          IntArray kernelSize, IntArray stride, IntArray padding,
                                          IntArray dilation, bool ceilMode,
                                          const Tensor& gradInput);

// aclnnMaxUnpool2d: torch.nn.functional.max_unpool2d
void plan_max_unpool2d(OperatorPlan& plan, const Tensor& self, const Tensor& indices,
                       IntArray outputSize, const Tensor& out);

// aclnnMaxUnpool3d: torch.nn.functional.max_unpool3d
void plan_max_unpool3d(OperatorPlan& plan, const Tensor& self, const Tensor& indices,
                       IntArray outputSize, IntArray stride, IntArray padding, const Tensor& out);

}  // namespace acl_shim::ops
