// Written by tools/generate_api.py from the tables in api/. Do not edit.
#pragma once

#include "acl_shim/ops/arguments.h"
#include "acl_shim/ops/operator_plan.h"

namespace acl_shim::ops {

// aclnnAdd: out = self + alpha * other
void plan_add(OperatorPlan& plan, const Tensor& self, const Tensor& other, const Scalar& alpha,
              const Tensor& out);

// aclnnSWhere: out = condition ? self : other
void plan_where(OperatorPlan& plan, const Tensor& condition, const Tensor& self,
                const Tensor& other, const Tensor& out);

}  // namespace acl_shim::ops
