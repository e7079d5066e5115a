// Written by api/generate.py from the tables in api/. Do not edit.
#pragma once

#include "acl_shim/ops/operator_plan.h"

namespace acl_shim::ops {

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
