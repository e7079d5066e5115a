// LU, QR, Cholesky and triangular solves, a panel of columns at a time. Matrix products do most of
// the work. Matrices are FLOAT or DOUBLE, are not empty, and come in batches of the same shape.
#pragma once

#include <cstdint>

#include "acl_shim/ops/operator_plan.h"
#include "acl_shim/ops/views.h"

namespace acl_shim::ops {

// Each panel is a few tasks, so this bounds the size of a plan.
inline constexpr std::int64_t kMostUnknowns = std::int64_t{1} << 20;

// Gives the number of rows.
std::int64_t check_square_matrices(const Tensor& matrices, Types accepted);

// Scratch of shape [batch..., rows, columns], dense and stored by columns.
Tensor scratch_by_columns(OperatorPlan& plan, aclDataType type, const Dims& batch,
                          std::int64_t rows, std::int64_t columns);
// Such scratch, which holds the matrices in the type that they compute in.
Tensor copy_by_columns(OperatorPlan& plan, const Tensor& matrices);
Tensor main_diagonals(const Tensor& matrices);
void append_identity(OperatorPlan& plan, const Tensor& matrices);

// Replaces x by the solution of a @ solution = x. Both have lines that BLAS can take.
void append_solve(OperatorPlan& plan, const Tensor& a, const Tensor& x, bool is_upper,
                  bool has_unit_diagonal);

// `matrices` is from scratch_by_columns(), and no taller than it is wide. Row operations turn it
// into an upper triangle, with rubbish below. `determinants`, of its square part, may be null.
void append_elimination(OperatorPlan& plan, const Tensor& matrices, Determinant* determinants);

// Replaces `matrices`, from scratch_by_columns(), by R. Unless `q` is null it gets the first
// columns of Q, at least as many as R has rows that are not 0, and has lines that BLAS can take.
void append_qr(OperatorPlan& plan, const Tensor& matrices, const Tensor* q);

// Replaces square `matrices`, from scratch_by_columns(), by the L of L @ L^T. It reads only their
// lower triangles.
void append_cholesky(OperatorPlan& plan, const Tensor& matrices);

}  // namespace acl_shim::ops
