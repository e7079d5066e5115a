// Written by api/generate.py from the tables in api/. Do not edit.
#pragma once

#include "acl_shim/ops/operator_plan.h"

namespace acl_shim::ops {

// aclnnCdist: torch.cdist
void plan_cdist(OperatorPlan& plan, const Tensor& x1, const Tensor& x2, float p,
                int64_t computeMode, const Tensor& out);

// aclnnCdistBackward: the gradient of aclnnCdist, for x1
void plan_cdist_backward(OperatorPlan& plan, const Tensor& grad, const Tensor& x1, const Tensor& x2,
                         const Tensor& cdist, float p, const Tensor& out);

// aclnnPdist: torch.nn.functional.pdist
void plan_pdist(OperatorPlan& plan, const Tensor& self, float p, const Tensor& out);

}  // namespace acl_shim::ops
