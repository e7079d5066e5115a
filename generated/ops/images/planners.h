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

// aclnnUpsampleBilinear2d: torch.nn.functional.interpolate, bilinear
void plan_upsample_bilinear2d(OperatorPlan& plan, const Tensor& self, IntArray outputSize,
                              bool alignCorners, double scalesH, double scalesW, const Tensor& out);

// aclnnUpsampleNearest2d: torch.nn.functional.interpolate, in nearest mode
void plan_upsample_nearest2d(OperatorPlan& plan, const Tensor& self, IntArray outputSize,
                             const Tensor& out);

// aclnnUpsampleNearest2dV2: torch.nn.functional.interpolate, in nearest mode, with a scale_factor
void plan_upsample_nearest2d_v2(OperatorPlan& plan, const Tensor& self, IntArray outputSize,
                                float scalesH, float scalesW, const Tensor& out);

}  // namespace acl_shim::ops
