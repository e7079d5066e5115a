#include "acl_shim/ops/linalg/decompositions.h"
#include "acl_shim/ops/steps/elementwise.h"
#include "acl_shim/ops/steps/product.h"
#include "acl_shim/ops/steps/staging.h"
#include "core/elementwise/binary.h"
#include "generated/ops/linalg/planners.h"

namespace acl_shim::ops {
namespace {

// With the block [[re, -im], [im, re]] for each element, a Hermitian matrix is a symmetric one, and
// the factor of that has the blocks of the complex factor.
void append_complex_cholesky(OperatorPlan& plan, const Tensor& matrices, const Tensor& factors) {
  const int rows = matrices.rank - 2;
  const std::int64_t size = extent_at(matrices, 0);
  const Tensor blocks = scratch_by_columns(plan, real_type(matrices.type), matrix_batch(matrices),
                                           2 * size, 2 * size);
  const auto in_each_block = [&](int row, int column) {
    return narrow(narrow(blocks, rows, row, size, 2), rows + 1, column, size, 2);
  };
  const Tensor imaginary = complex_part(matrices, 1);
  const Scalar minus_one = scalar_of(-1);
  append_copy(plan, in_each_block(0, 0), complex_part(matrices, 0));
  append_copy(plan, in_each_block(1, 1), complex_part(matrices, 0));
  append_copy(plan, in_each_block(1, 0), imaginary);
  append_elementwise<math::WithScalar<math::Mul>>(plan, blocks.type, in_each_block(0, 1),
                                                  {&imaginary}, {&minus_one});
  append_zero(plan, main_diagonals(in_each_block(1, 0)));
  append_cholesky(plan, blocks);
  append_zero(plan, main_diagonals(in_each_block(1, 0)));
  append_copy(plan, complex_part(factors, 0), in_each_block(0, 0));
  append_copy(plan, complex_part(factors, 1), in_each_block(1, 0));
}

}  // namespace

void plan_linalg_cholesky(OperatorPlan& plan, const Tensor& self, bool upper, const Tensor& out) {
  check_square_matrices(self, Types::kInexact);
  plan.output(out, shape_of(self), like(self));
  check_overlap(out, {}, {&self});
  if (out.element_count == 0) {
    return;
  }
  const Tensor matrices = upper ? transposed(self) : self;
  const Tensor factors = upper ? transposed(out) : out;
  if (kind_of(self.type) == TypeKind::kComplex) {
    append_complex_cholesky(plan, matrices, factors);
    return;
  }
  const Tensor triangles = copy_by_columns(plan, matrices);
  append_cholesky(plan, triangles);
  append_copy(plan, factors, triangles);
}

}  // namespace acl_shim::ops
