#include "acl_shim/ops/checks.h"
#include "acl_shim/ops/products/composed_product.h"
#include "acl_shim/ops/promotion.h"
#include "acl_shim/ops/steps/elementwise.h"
#include "acl_shim/ops/steps/staging.h"
#include "core/elementwise/binary.h"
#include "core/elementwise/ternary.h"
#include "generated/ops/products/planners.h"

namespace acl_shim::ops {
namespace {

void check_inner_sizes(const Tensor& a, std::int64_t of_a, const Tensor& b, std::int64_t of_b) {
  if (of_a != of_b) {
    refuse(a.name, " has shape ", text_of(shape_of(a)), " and ", b.name, " has shape ",
           text_of(shape_of(b)), "; expected equal inner dimensions");
  }
}

bool is_weight(const Scalar& weight, double real) {
  const auto value = math::read<math::Complex128>(element_of(weight, ACL_COMPLEX128).bytes.data());
  return value.real == real && value.imag == 0;
}

// For complex numbers and integers, whose weights BLAS cannot apply.
void append_composed_sum(OperatorPlan& plan, ProductMath math, const Tensor& a, const Tensor& b,
                         const Scalar& alpha, const Tensor& addend, const Scalar& beta,
                         const Tensor& out) {
  const Tensor sums = scratch(plan, math::compute_class(math.type), shape_of(out));
  if (is_weight(alpha, 0)) {
    append_zero(plan, sums);
  } else {
    append_matrix_product(plan, math, a, b, sums);
  }
  if (!is_weight(alpha, 1)) {
    append_elementwise<math::WithScalar<math::Mul>>(plan, sums.type, sums, {&sums}, {&alpha});
  }
  if (is_weight(beta, 0)) {
    append_copy(plan, out, sums);
  } else {
    append_elementwise<math::Add>(plan, sums.type, out, {&sums, &addend}, {&beta});
  }
}

// The factors are matrices, or batches of them, whose inner dimensions have been checked.
void plan_product_and_sum(OperatorPlan& plan, const Tensor& a, const Tensor& b, const Scalar& alpha,
                          const Tensor& addend, const Scalar& beta, const Tensor& out,
                          std::int8_t cube_math_type) {
  ProductMath math = product_math(a, b, cube_math_type, Types::kNumbers);
  check_type(addend, Types::kNumbers);
  Tensor factor = a;
  factor.type = promote(a, b);
  plan.output_type(out, able_to_hold(promote(factor, addend)));
  // The factors widen only for an addend that their sums would not hold.
  factor.type = math.type;
  if (const aclDataType type = promote(factor, addend);
      math::compute_class(type) != math::compute_class(math.type)) {
    math = {type, Precision::kFull};
  }
  const Dims shape =
      broadcast_shape(a, a.rank - 2, b, b.rank - 2) + Dims{extent_at(a, 1), extent_at(b, 0)};
  check_broadcasts(addend, shape);
  plan.output_shape(out, shape);
  check_overlap(out, {&a, &b}, {&addend});
  if (kind_of(math.type) != TypeKind::kFloat) {
    append_composed_sum(plan, math, a, b, alpha, addend, beta, out);
    return;
  }
  const aclDataType start = is_integer(addend.type) ? math::compute_class(math.type) : addend.type;
  const Tensor staged = stage_input(plan, addend, start, true);
  append_real_product(plan, math, a, b, out, real_value(alpha), &staged, real_value(beta));
}

// Of [outer, inner, kept], the matrix [outer * inner, kept].
Tensor stacked_rows(OperatorPlan& plan, const Tensor& matrices) {
  const Dims shape{product({matrices.shape[0], matrices.shape[1]}), matrices.shape[2]};
  if (const std::optional<Tensor> stacked = view(matrices, shape)) {
    return *stacked;
  }
  Tensor copy = as_dense(stage_input(plan, matrices, matrices.type, false), shape);
  copy.name = matrices.name;
  return copy;
}

}  // namespace

void plan_matmul(OperatorPlan& plan, const Tensor& self, const Tensor& mat2, const Tensor& out,
                 int8_t cubeMathType) {
  check_rank(self, 1, kMaxRank);
  check_rank(mat2, 1, kMaxRank);
  const ProductMath math = product_math(self, mat2, cubeMathType, Types::kNumbers);
  plan.output_type(out, able_to_hold(promote(self, mat2)));
  // A vector is a matrix of one row on the left, and of one column on the right.
  const Tensor a = self.rank == 1 ? unsqueeze(self, 0) : self;
  const Tensor b = mat2.rank == 1 ? unsqueeze(mat2, 1) : mat2;
  check_inner_sizes(self, extent_at(a, 0), mat2, extent_at(b, 1));
  const Dims batch = broadcast_shape(self, a.rank - 2, mat2, b.rank - 2);
  plan.output_shape(out, batch + (self.rank > 1 ? Dims{a.shape[a.rank - 2]} : Dims{}) +
                             (mat2.rank > 1 ? Dims{b.shape[b.rank - 1]} : Dims{}));
  check_overlap(out, {&self, &mat2});
  Tensor c = self.rank == 1 ? unsqueeze(out, batch.size()) : out;
  c = mat2.rank == 1 ? unsqueeze(c, c.rank) : c;
  append_matrix_product(plan, math, a, b, c);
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

void plan_dot(OperatorPlan& plan, const Tensor& self, const Tensor& other, const Tensor& out) {
  check_rank(self, 1, 1);
  check_rank(other, 1, 1);
  plan.output(out, allowing_shape_1({}, out),
              able_to_hold(product_math(self, other, 0, Types::kNumbers).type));
  plan_matmul(plan, self, other, permute(out, {}), 0);
}

void plan_addmm(OperatorPlan& plan, const Tensor& self, const Tensor& mat1, const Tensor& mat2,
                const Scalar& beta, const Scalar& alpha, const Tensor& out, int8_t cubeMathType) {
  check_rank(mat1, 2, 2);
  check_rank(mat2, 2, 2);
  check_inner_sizes(mat1, mat1.shape[1], mat2, mat2.shape[0]);
  plan_product_and_sum(plan, mat1, mat2, alpha, self, beta, out, cubeMathType);
}

void plan_inplace_addmm(OperatorPlan& plan, const Tensor& selfRef, const Tensor& mat1,
                        const Tensor& mat2, const Scalar& beta, const Scalar& alpha,
                        int8_t cubeMathType) {
  plan_addmm(plan, selfRef, mat1, mat2, beta, alpha, selfRef, cubeMathType);
}

void plan_baddbmm(OperatorPlan& plan, const Tensor& self, const Tensor& batch1,
                  const Tensor& batch2, const Scalar& beta, const Scalar& alpha, const Tensor& out,
                  int8_t cubeMathType) {
  check_rank(batch1, 3, 3);
  check_rank(batch2, 3, 3);
  check_inner_sizes(batch1, batch1.shape[2], batch2, batch2.shape[1]);
  plan_product_and_sum(plan, batch1, batch2, alpha, self, beta, out, cubeMathType);
}

// One product sums over the batch too, so the result rounds once.
void plan_addbmm(OperatorPlan& plan, const Tensor& self, const Tensor& batch1, const Tensor& batch2,
                 const Scalar& beta, const Scalar& alpha, const Tensor& out, int8_t cubeMathType) {
  product_math(batch1, batch2, cubeMathType, Types::kNumbers);
  check_rank(batch1, 3, 3);
  check_rank(batch2, 3, 3);
  check_shape(batch2, {batch1.shape[0], batch1.shape[2], batch2.shape[2]}, ", to match batch1");
  const Tensor left = transposed(stacked_rows(plan, transposed(batch1)));
  plan_product_and_sum(plan, left, stacked_rows(plan, batch2), alpha, self, beta, out,
                       cubeMathType);
  check_overlap(out, {&batch1, &batch2});
}

void plan_addmv(OperatorPlan& plan, const Tensor& self, const Tensor& mat, const Tensor& vec,
                const Scalar& alpha, const Scalar& beta, const Tensor& out, int8_t cubeMathType) {
  check_type(self, Types::kNumbers);
  product_math(mat, vec, cubeMathType, Types::kNumbers);
  check_rank(mat, 2, 2);
  check_rank(vec, 1, 1);
  check_inner_sizes(mat, mat.shape[1], vec, vec.shape[0]);
  check_broadcasts(self, {mat.shape[0]});
  plan.output(out, {mat.shape[0]}, able_to_hold(promote(std::array{&self, &mat, &vec})));
  plan_product_and_sum(plan, mat, unsqueeze(vec, 1), alpha,
                       self.rank == 0 ? self : unsqueeze(self, 1), beta, unsqueeze(out, 1),
                       cubeMathType);
}

// Unlike a product, it takes BOOL, and spreads the vectors' NaNs whatever alpha is.
void plan_addr(OperatorPlan& plan, const Tensor& self, const Tensor& vec1, const Tensor& vec2,
               const Scalar& beta, const Scalar& alpha, const Tensor& out) {
  const std::array inputs{&self, &vec1, &vec2};
  for (const Tensor* input : inputs) {
    check_type(*input, Types::kAll);
  }
  check_rank(vec1, 1, 1);
  check_rank(vec2, 1, 1);
  const Dims shape{vec1.shape[0], vec2.shape[0]};
  check_broadcasts(self, shape);
  aclDataType type = promote(inputs);
  plan.output(out, shape, able_to_hold(type));
  check_overlap(out, {&vec1, &vec2}, {&self});
  Tensor start = self;
  if (is_weight(beta, 0) && out.element_count > 0) {
    start = scratch(plan, type, {});
    append_zero(plan, start);
  } else if (!is_weight(beta, 1) && out.element_count > 0) {
    type = is_half(type) ? ACL_FLOAT : type;
    start = scratch(plan, type, shape_of(self));
    append_elementwise<math::WithScalar<math::Mul>>(plan, type, start, {&self}, {&beta});
  }
  const Tensor column = unsqueeze(vec1, 1);
  append_elementwise<math::Addcmul>(plan, type, out, {&start, &column, &vec2}, {&alpha});
}

void plan_gemm(OperatorPlan& plan, const Tensor& a, const Tensor& b, const Tensor& c, float alpha,
               float beta, int64_t transA, int64_t transB, const Tensor& out, int8_t cubeMathType) {
  for (const Tensor* tensor : {&a, &b, &c}) {
    check_type(*tensor, Types::kFloats);
  }
  plan.output_type(out, one_of(Types::kFloats, promote(a, b)));
  check_rank(a, 2, 2);
  check_rank(b, 2, 2);
  const Tensor left = transA != 0 ? transposed(a) : a;
  const Tensor right = transB != 0 ? transposed(b) : b;
  check_inner_sizes(a, left.shape[1], b, right.shape[0]);
  plan_product_and_sum(plan, left, right, scalar_of(alpha), c, scalar_of(beta), out, cubeMathType);
}

// cuBLAS reads plain strides, so the layout that suits an Ascend's cube unit has no counterpart.
void plan_trans_matmul_weight(OperatorPlan& plan, const Tensor& weightRef) {
  check_weight_type(weightRef.name, weightRef.type);
  check_rank(weightRef, 2, kMaxRank);
  plan.converts_weight = true;
}

}  // namespace acl_shim::ops
