// Written by api/generate.py from the tables in api/. Do not edit.
#pragma once

#include "acl_shim/ops/operator_plan.h"

namespace acl_shim::ops {

// aclnnChannelShuffle: torch.nn.functional.channel_shuffle
void plan_channel_shuffle(OperatorPlan& plan, const Tensor& self, int64_t groups,
                          const Tensor& out);

// aclnnConvDepthwise2d: torch.nn.functional.conv2d, with a group for each channel
void plan_conv_depthwise2d(OperatorPlan& plan, const Tensor& self, const Tensor& weight,
                           IntArray kernelSize, const Tensor* bias, IntArray stride,
                           IntArray padding, IntArray dilation, const Tensor& out,
                           int8_t cubeMathType);

// aclnnConvTbc: torch.conv_tbc
void plan_conv_tbc(OperatorPlan& plan, const Tensor& self, const Tensor& weight, const Tensor& bias,
                   int64_t pad, const Tensor& out, int8_t cubeMathType);

// aclnnConvTbcBackward: the gradients of torch.conv_tbc
void plan_conv_tbc_backward(OperatorPlan& plan, const Tensor& gradOutput, const Tensor& input,
                            const Tensor& weight, const Tensor& bias, int64_t pad,
                            int8_t cubeMathType, const Tensor& gradInput, const Tensor& gradWeight,
                            const Tensor& gradBias);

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

// aclnnIm2colBackward: torch.nn.functional.fold
void plan_im2col_backward(OperatorPlan& plan, const Tensor& gradOutput, IntArray inputSize,
                          IntArray kernelSize, IntArray dilation, IntArray padding, IntArray stride,
                          const Tensor& out);

// aclnnReflectionPad1d: torch.nn.functional.pad of the last dimension, in reflect mode
void plan_reflection_pad1d(OperatorPlan& plan, const Tensor& self, IntArray padding,
                           const Tensor& out);

// aclnnReflectionPad1dBackward: the gradient of aclnnReflectionPad1d
void plan_reflection_pad1d_backward(OperatorPlan& plan, const Tensor& gradOutput,
                                    const Tensor& self, IntArray padding, const Tensor& gradInput);

// aclnnReflectionPad2d: torch.nn.functional.pad of the last two dimensions, in reflect mode
void plan_reflection_pad2d(OperatorPlan& plan, const Tensor& self, IntArray padding,
                           const Tensor& out);

// aclnnReflectionPad2dBackward: the gradient of aclnnReflectionPad2d
void plan_reflection_pad2d_backward(OperatorPlan& plan, const Tensor& gradOutput,
                                    const Tensor& self, IntArray padding, const Tensor& gradInput);

// aclnnReflectionPad3d: torch.nn.functional.pad of the last three dimensions, in reflect mode
void plan_reflection_pad3d(OperatorPlan& plan, const Tensor& self, IntArray padding,
                           const Tensor& out);

// aclnnReflectionPad3dBackward: the gradient of aclnnReflectionPad3d
void plan_reflection_pad3d_backward(OperatorPlan& plan, const Tensor& gradOutput,
                                    const Tensor& self, IntArray padding, const Tensor& gradInput);

// aclnnReplicationPad1d: torch.nn.functional.pad of the last dimension, in replicate mode
void plan_replication_pad1d(OperatorPlan& plan, const Tensor& self, IntArray padding,
                            const Tensor& out);

// aclnnReplicationPad1dBackward: the gradient of aclnnReplicationPad1d
void plan_replication_pad1d_backward(OperatorPlan& plan, const Tensor& gradOutput,
                                     const Tensor& self, IntArray padding, const Tensor& gradInput);

// aclnnReplicationPad2d: torch.nn.functional.pad of the last two dimensions, in replicate mode
void plan_replication_pad2d(OperatorPlan& plan, const Tensor& self, IntArray padding,
                            const Tensor& out);

// aclnnReplicationPad2dBackward: the gradient of aclnnReplicationPad2d
void plan_replication_pad2d_backward(OperatorPlan& plan, const Tensor& gradOutput,
                                     const Tensor& self, IntArray padding, const Tensor& gradInput);

// aclnnReplicationPad3d: torch.nn.functional.pad of the last three dimensions, in replicate mode
void plan_replication_pad3d(OperatorPlan& plan, const Tensor& self, IntArray padding,
                            const Tensor& out);

// aclnnReplicationPad3dBackward: the gradient of aclnnReplicationPad3d
void plan_replication_pad3d_backward(OperatorPlan& plan, const Tensor& gradOutput,
                                     const Tensor& self, IntArray padding, const Tensor& gradInput);

// aclnnUnfoldGrad: the gradient of torch.Tensor.unfold
void plan_unfold_grad(OperatorPlan& plan, const Tensor& gradOutput, IntArray inputSizes,
                      int64_t dim, int64_t size, int64_t step, const Tensor& out);

}  // namespace acl_shim::ops
