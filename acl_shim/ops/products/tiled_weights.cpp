// Products whose right factor may be in FRACTAL_NZ.

#include "acl_shim/ops/steps/tiles.h"
#include "generated/ops/products/planners.h"

namespace acl_shim::ops {

void plan_matmul_weight_nz(OperatorPlan& plan, const Tensor& self, const Tensor& mat2,
                           const Tensor& out, int8_t cubeMathType) {
  plan_matmul(plan, self, in_rows(plan, mat2), out, cubeMathType);
}

void plan_batch_mat_mul_weight_nz(OperatorPlan& plan, const Tensor& self, const Tensor& mat2,
                                  const Tensor& out, int8_t cubeMathType) {
  plan_batch_mat_mul(plan, self, in_rows(plan, mat2), out, cubeMathType);
}

void plan_addmm_weight_nz(OperatorPlan& plan, const Tensor& self, const Tensor& mat1,
                          const Tensor& mat2, const Scalar& beta, const Scalar& alpha,
                          const Tensor& out, int8_t cubeMathType) {
  plan_addmm(plan, self, mat1, in_rows(plan, mat2), beta, alpha, out, cubeMathType);
}

}  // namespace acl_shim::ops
