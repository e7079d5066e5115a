// Written by api/generate.py from the tables in api/. Do not edit.
#pragma once

#include "acl_shim/ops/operator_plan.h"

namespace acl_shim::ops {

// aclnnFakeQuantPerChannelAffineCachemask: torch.fake_quantize_per_channel_affine, with a mask for its gradient
void plan_fake_quant_per_channel(OperatorPlan& plan, const Tensor& self, const Tensor& scale,
                                 const Tensor& zeroPoint, int64_t axis, int64_t quantMin,
                                 int64_t quantMax, const Tensor& out, const Tensor& mask);

// aclnnFakeQuantPerTensorAffineCachemask: torch.fake_quantize_per_tensor_affine, with a mask for its gradient
void plan_fake_quant_per_tensor(OperatorPlan& plan, const Tensor& self, const Tensor& scale,
                                const Tensor& zeroPoint, float fakeEnabled, int64_t quantMin,
                                int64_t quantMax, const Tensor& out, const Tensor& mask);

// aclnnQuantize: the integers of torch.quantize_per_tensor or torch.quantize_per_channel
void plan_quantize(OperatorPlan& plan, const Tensor& self, const Tensor& scales,
                   const Tensor* zeroPoints, aclDataType dtype, int64_t axis, const Tensor& out);

}  // namespace acl_shim::ops
