#include "acl_shim/ops/elementwise.h"
#include "acl_shim/ops/planners.h"
#include "acl_shim/ops/promotion.h"

namespace acl_shim::ops {

void plan_where(OperatorPlan& plan, const Tensor& condition, const Tensor& self,
                const Tensor& other, const Tensor& out) {
  plan_elementwise<math::Where>(plan, promote(self, other), out, {&condition, &self, &other});
}

}  // namespace acl_shim::ops
