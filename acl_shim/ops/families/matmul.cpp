#include "acl_shim/ops/checks.h"
#include "acl_shim/ops/planners.h"
#include "acl_shim/ops/product.h"
#include "acl_shim/ops/promotion.h"

namespace acl_shim::ops {

void plan_matmul(OperatorPlan& plan, const Tensor& self, const Tensor& mat2, const Tensor& out,
                 int8_t cubeMathType) {
  check_rank(self, 1, kMaxRank);
  check_rank(mat2, 1, kMaxRank);
  const ProductMath math = product_math(self, mat2, cubeMathType);
  check_type(out, Types::kFloats);
  // A vector is a matrix of one row on the left, and of one column on the right.
  const Tensor a = self.rank == 1 ? unsqueeze(self, 0) : self;
  const Tensor b = mat2.rank == 1 ? unsqueeze(mat2, 1) : mat2;
  if (a.shape[a.rank - 1] != b.shape[b.rank - 2]) {
    refuse(self.name, " has shape ", text_of(shape_of(self)), " and ", mat2.name, " has shape ",
           text_of(shape_of(mat2)), "; expected equal inner dimensions");
  }
  const Dims batch = broadcast_shape(self, a.rank - 2, mat2, b.rank - 2);
  check_shape(out, batch + (self.rank > 1 ? Dims{a.shape[a.rank - 2]} : Dims{}) +
                       (mat2.rank > 1 ? Dims{b.shape[b.rank - 1]} : Dims{}));
  check_overlap(out, {&self, &mat2});
  Tensor c = self.rank == 1 ? unsqueeze(out, batch.size()) : out;
  c = mat2.rank == 1 ? unsqueeze(c, c.rank) : c;
  ProductPlanner(plan, math).multiply(a, b, c);
}

void plan_mm(OperatorPlan& plan, const Tensor& self, const Tensor& mat2, const Tensor& out,
             int8_t cubeMathType) {
  check_rank(self, 2, 2);
  check_rank(mat2, 2, 2);
  plan_matmul(plan, self, mat2, out, cubeMathType);
}

void plan_mv(OperatorPlan& plan, const Tensor& self, const Tensor& vec, const Tensor& out,
             int8_t cubeMathType) {
  check_rank(self, 2, 2);
  check_rank(vec, 1, 1);
  plan_matmul(plan, self, vec, out, cubeMathType);
}

void plan_batch_mat_mul(OperatorPlan& plan, const Tensor& self, const Tensor& mat2,
                        const Tensor& out, int8_t cubeMathType) {
  check_rank(self, 3, 3);
  check_rank(mat2, 3, 3);
  plan_matmul(plan, self, mat2, out, cubeMathType);
}

// cuBLAS reads plain strides, so the layout that suits an Ascend's cube unit has no counterpart.
void plan_trans_matmul_weight(OperatorPlan& /*plan*/, const Tensor& weightRef) {
  check_weight_type(weightRef.name, weightRef.type);
  check_rank(weightRef, 2, kMaxRank);
}

}  // namespace acl_shim::ops
