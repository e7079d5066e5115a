// Written by api/generate.py from the tables in api/. Do not edit.
#pragma once

#include "acl_shim/ops/operator_plan.h"

namespace acl_shim::ops {

// aclnnAffineGrid: torch.nn.functional.affine_grid
void plan_affine_grid(OperatorPlan& plan, const Tensor& theta, IntArray size, bool alignCorners,
                      const Tensor& out);

// aclnnGridSampler2D: torch.nn.functional.grid_sample
void plan_grid_sampler2d(OperatorPlan& plan, const Tensor& input, const Tensor& grid,
                         int64_t interpolationMode, int64_t paddingMode, bool alignCorners,
                         const Tensor& out);

// aclnnGridSampler2DBackward: the gradients of aclnnGridSampler2D
void plan_grid_sampler2d_backward(OperatorPlan& plan, const Tensor& gradOutput, const Tensor& input,
                                  const Tensor& grid, int64_t interpolationMode,
                                  int64_t paddingMode, bool alignCorners, BoolArray outputMask,
                                  const Tensor* gradInput, const Tensor* gradGrid);

// aclnnGridSampler3D: torch.nn.functional.grid_sample
void plan_grid_sampler3d(OperatorPlan& plan, const Tensor& input, const Tensor& grid,
                         int64_t interpolationMode, int64_t paddingMode, bool alignCorners,
                         const Tensor& out);

// aclnnGridSampler3DBackward: the gradients of aclnnGridSampler3D
void plan_grid_sampler3d_backward(OperatorPlan& plan, const Tensor& gradOutput, const Tensor& input,
                                  const Tensor& grid, int64_t interpolationMode,
                                  int64_t paddingMode, bool alignCorners, BoolArray outputMask,
                                  const Tensor* gradInput, const Tensor* gradGrid);

// aclnnUpsampleBicubic2d: torch.nn.functional.interpolate, bicubic
void plan_upsample_bicubic2d(OperatorPlan& plan, const Tensor& self, IntArray outputSize,
                             bool alignCorners, double scalesH, double scalesW, const Tensor& out);

// aclnnUpsampleBicubic2dAA: torch.nn.functional.interpolate, bicubic, with antialias
void plan_upsample_bicubic2d_aa(OperatorPlan& plan, const Tensor& self, IntArray outputSize,
                                bool alignCorners, double scalesH, double scalesW,
                                const Tensor& out);

// aclnnUpsampleBicubic2dAAGrad: the gradient of aclnnUpsampleBicubic2dAA
void plan_upsample_bicubic2d_aa_grad(OperatorPlan& plan, const Tensor& gradOutput,
                                     IntArray outputSize, IntArray inputSize, bool alignCorners,
                                     double scalesH, double scalesW, const Tensor& gradInput);

// aclnnUpsampleBicubic2dBackward: the gradient of aclnnUpsampleBicubic2d
void plan_upsample_bicubic2d_backward(OperatorPlan& plan, const Tensor& gradOutput,
                                      IntArray outputSize, IntArray inputSize, bool alignCorners,
                                      double scalesH, double scalesW, const Tensor& gradInput);

// aclnnUpsampleBilinear2d: torch.nn.functional.interpolate, bilinear
void plan_upsample_bilinear2d(OperatorPlan& plan, const Tensor& self, IntArray outputSize,
                              bool alignCorners, double scalesH, double scalesW, const Tensor& out);

// aclnnUpsampleBilinear2dAA: torch.nn.functional.interpolate, bilinear, with antialias
void plan_upsample_bilinear2d_aa(OperatorPlan& plan, const Tensor& self, IntArray outputSize,
                                 bool alignCorners, double scalesH, double scalesW,
                                 const Tensor& out);

// aclnnUpsampleBilinear2dAABackward: the gradient of aclnnUpsampleBilinear2dAA
void plan_upsample_bilinear2d_aa_backward(OperatorPlan& plan, const Tensor& gradOutput,
                                          IntArray outputSize, IntArray inputSize,
                                          bool alignCorners, double scalesH, double scalesW,
                                          const Tensor& gradInput);

// aclnnUpsampleBilinear2dBackward: the gradient of aclnnUpsampleBilinear2d
void plan_upsample_bilinear2d_backward(OperatorPlan& plan, const Tensor& gradOutput,
                                       IntArray outputSize, IntArray inputSize, bool alignCorners,
                                       double scalesH, double scalesW, const Tensor& gradInput);

// aclnnUpsampleBilinear2dBackwardV2: the gradient of aclnnUpsampleBilinear2d
void plan_upsample_bilinear2d_backward(OperatorPlan& plan, const Tensor& gradOutput,
                                       IntArray outputSize, IntArray inputSize, bool alignCorners,
                                       double scalesH, double scalesW, const Tensor& gradInput);

// aclnnUpsampleLinear1d: torch.nn.functional.interpolate, linear
void plan_upsample_linear1d(OperatorPlan& plan, const Tensor& self, IntArray outputSize,
                            bool alignCorners, double scales, const Tensor& out);

// aclnnUpsampleLinear1dBackward: the gradient of aclnnUpsampleLinear1d
void plan_upsample_linear1d_backward(OperatorPlan& plan, const Tensor& gradOutput,
                                     IntArray outputSize, IntArray inputSize, bool alignCorners,
                                     double scales, const Tensor& gradInput);

// aclnnUpsampleNearest1d: torch.nn.functional.interpolate, in nearest mode
void plan_upsample_nearest1d(OperatorPlan& plan, const Tensor& self, IntArray outputSize,
                             const Tensor& out);

// aclnnUpsampleNearest1dBackward: the gradient of aclnnUpsampleNearest1d
void plan_upsample_nearest1d_backward(OperatorPlan& plan, const Tensor& gradOutput,
                                      IntArray outputSize, IntArray inputSize, double scales,
                                      const Tensor& gradInput);

// aclnnUpsampleNearest1dV2: torch.nn.functional.interpolate, in nearest mode, with a scale_factor
void plan_upsample_nearest1d_v2(OperatorPlan& plan, const Tensor& self, IntArray outputSize,
                                float scales, const Tensor& out);

// aclnnUpsampleNearest2d: torch.nn.functional.interpolate, in nearest mode
void plan_upsample_nearest2d(OperatorPlan& plan, const Tensor& self, IntArray outputSize,
                             const Tensor& out);

// aclnnUpsampleNearest2dBackward: the gradient of aclnnUpsampleNearest2d
void plan_upsample_nearest2d_backward(OperatorPlan& plan, const Tensor& gradOutput,
                                      IntArray outputSize, IntArray inputSize, double scalesH,
                                      double scalesW, const Tensor& gradInput);

// aclnnUpsampleNearest2dV2: torch.nn.functional.interpolate, in nearest mode, with a scale_factor
void plan_upsample_nearest2d_v2(OperatorPlan& plan, const Tensor& self, IntArray outputSize,
                                float scalesH, float scalesW, const Tensor& out);

// aclnnUpsampleNearest3d: torch.nn.functional.interpolate, in nearest mode
void plan_upsample_nearest3d(OperatorPlan& plan, const Tensor& self, IntArray outputSize,
                             double scalesD, double scalesH, double scalesW, const Tensor& out);

// aclnnUpsampleNearest3dBackward: the gradient of aclnnUpsampleNearest3d
void plan_upsample_nearest3d_backward(OperatorPlan& plan, const Tensor& gradOutput,
                                      IntArray outputSize, IntArray inputSize, double scalesD,
                                      double scalesH, double scalesW, const Tensor& gradInput);

// aclnnUpsampleNearestExact1d: torch.nn.functional.interpolate, in nearest-exact mode
void plan_upsample_nearest_exact1d(OperatorPlan& plan, const Tensor& self, IntArray outputSize,
                                   double scales, const Tensor& out);

// aclnnUpsampleNearestExact1dBackward: the gradient of aclnnUpsampleNearestExact1d
void plan_upsample_nearest_exact1d_backward(OperatorPlan& plan, const Tensor& gradOutput,
                                            IntArray outputSize, IntArray inputSize, double scales,
                                            const Tensor& gradInput);

// aclnnUpsampleNearestExact2d: torch.nn.functional.interpolate, in nearest-exact mode
void plan_upsample_nearest_exact2d(OperatorPlan& plan, const Tensor& self, IntArray outputSize,
                                   double scalesH, double scalesW, const Tensor& out);

// aclnnUpsampleNearestExact2dBackward: the gradient of aclnnUpsampleNearestExact2d
void plan_upsample_nearest_exact2d_backward(OperatorPlan& plan, const Tensor& gradOutput,
                                            IntArray outputSize, IntArray inputSize, double scalesH,
                                            double scalesW, const Tensor& gradInput);

// aclnnUpsampleNearestExact3d: torch.nn.functional.interpolate, in nearest-exact mode
void plan_upsample_nearest_exact3d(OperatorPlan& plan, const Tensor& self, IntArray outputSize,
                                   double scalesD, double scalesH, double scalesW,
                                   const Tensor& out);

// aclnnUpsampleNearestExact3dBackward: the gradient of aclnnUpsampleNearestExact3d
void plan_upsample_nearest_exact3d_backward(OperatorPlan& plan, const Tensor& gradOutput,
                                            IntArray outputSize, IntArray inputSize, double scalesD,
                                            double scalesH, double scalesW,
                                            const Tensor& gradInput);

// aclnnUpsampleTrilinear3d: torch.nn.functional.interpolate, trilinear
void plan_upsample_trilinear3d(OperatorPlan& plan, const Tensor& self, IntArray outputSize,
                               bool alignCorners, double scalesD, double scalesH, double scalesW,
                               const Tensor& out);

// aclnnUpsampleTrilinear3dBackward: the gradient of aclnnUpsampleTrilinear3d
void plan_upsample_trilinear3d_backward(OperatorPlan& plan, const Tensor& gradOutput,
                                        IntArray outputSize, IntArray inputSize, bool alignCorners,
                                        double scalesD, double scalesH, double scalesW,
                                        const Tensor& gradInput);

}  // namespace acl_shim::ops
