#include "acl_shim/ops/elementwise.h"
#include "acl_shim/ops/planners.h"
#include "acl_shim/ops/promotion.h"

namespace acl_shim::ops {

void plan_add(OperatorPlan& plan, const Tensor& self, const Tensor& other, const Scalar& alpha,
              const Tensor& out) {
  const aclDataType type = promote(self, other);
  check_holds_kind(out, type);
  plan_elementwise<math::Add>(plan, type, out, {&self, &other}, {&alpha});
}

}  // namespace acl_shim::ops
