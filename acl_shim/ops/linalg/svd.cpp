// A tall matrix is Q T, and T with its columns sorted is P R. One-sided Jacobi finds rotations J
// that make the columns of R^T J orthogonal, so that R^T J = V S. With V's rows back in their
// order, the matrix is then (Q P J) S V^T.

#include <cmath>

#include "acl_shim/ops/linalg/decompositions.h"
#include "acl_shim/ops/steps/elementwise.h"
#include "acl_shim/ops/steps/indexing.h"
#include "acl_shim/ops/steps/product.h"
#include "acl_shim/ops/steps/reduction.h"
#include "acl_shim/ops/steps/scan_sort.h"
#include "acl_shim/ops/steps/staging.h"
#include "core/elementwise/unary.h"
#include "core/positional/linalg.h"
#include "generated/ops/linalg/planners.h"

namespace acl_shim::ops {
namespace {

// A plan has tasks for every sweep, and those that a matrix does not need end at once.
constexpr int kMostSweeps = 60;
constexpr std::int64_t kMostSingularValues = 1 << 14;

void append_greatest_sizes(OperatorPlan& plan, const Tensor& self, const Dims& reduced,
                           const Tensor& out) {
  const ScratchScope scope(plan);
  const Tensor sizes = scratch(plan, self.type, shape_of(self));
  append_elementwise<math::Abs>(plan, self.type, sizes, {&self});
  append_reduction(plan, ReduceOp::kMax, 0, self.type, sizes, reduced, out);
}

// Gives a flag for each matrix that has not converged.
Tensor append_sweeps(OperatorPlan& plan, const JacobiColumns& columns, std::int64_t count,
                     aclDataType type) {
  const std::int64_t pairs = columns.group_pairs();
  const int sweeps = pairs == 1 ? 1 : kMostSweeps;
  const Tensor flags = scratch(plan, ACL_INT32, {sweeps, count});
  append_zero(plan, flags);
  const double tolerance = type == ACL_FLOAT ? 0x1p-32 : 0x1p-52 * std::sqrt(columns.size);
  JacobiRound work{columns, 0, kMostSweeps / sweeps, tolerance, nullptr, nullptr};
  for (int sweep = 0; sweep < sweeps; ++sweep) {
    work.was_open = work.is_open;
    work.is_open = math::elements<std::int32_t>(narrow(flags, 0, sweep, 1).data);
    for (work.round = 0; work.round < 2 * pairs - 1; ++work.round) {
      plan.append(PositionalTask{ACL_DOUBLE, count * pairs, work});
    }
  }
  return narrow(flags, 0, sweeps - 1, 1);
}

// For a dense [count, size, size] that holds each R by rows. `directions` gets V, with zeros where
// S is negligible, and `rotations` gets J. They are from scratch_by_columns(), or both null.
void append_jacobi(OperatorPlan& plan, const Tensor& triangles, const Tensor& values,
                   const Tensor* directions, const Tensor* rotations) {
  const ScratchScope scope(plan);
  const aclDataType type = triangles.type;
  const std::int64_t count = triangles.shape[0];
  const std::int64_t size = triangles.shape[1];
  const Tensor scales = scratch(plan, ACL_DOUBLE, {count});
  append_greatest_sizes(plan, triangles, {1, 2}, scales);
  const Tensor work = scratch(plan, ACL_DOUBLE, {count, size, directions ? 2 * size : size});
  const JacobiColumns columns{math::elements<double>(work.data), size, work.shape[2]};
  const JacobiStart start{triangles.data, math::elements<double>(scales.data), columns};
  plan.append(PositionalTask{type, triangles.element_count, start});
  const Tensor is_open = append_sweeps(plan, columns, count, type);

  const Tensor norms = scratch(plan, ACL_DOUBLE, {count, size});
  const Tensor order = scratch(plan, ACL_INT64, {count, size});
  append_reduction(plan, ReduceOp::kNorm, 2, ACL_DOUBLE, narrow(work, 2, 0, size), {2}, norms);
  append_sorted_positions(plan, norms, 1, true, order);
  const StagedOutput result(plan, values, type);
  const JacobiFinish finish{columns,
                            start.scales,
                            math::elements<double>(norms.data),
                            math::elements<std::int64_t>(order.data),
                            math::elements<std::int32_t>(is_open.data),
                            result->data,
                            directions ? directions->data : nullptr,
                            rotations ? rotations->data : nullptr};
  plan.append(PositionalTask{type, (directions ? triangles : norms).element_count, finish});
  result.finish();
}

// Gives the columns of [count, size, size] from the greatest down, and writes their old places to
// `order`. Columns that grew from left to right would take several times as many sweeps.
Tensor append_sorted_columns(OperatorPlan& plan, const Tensor& squares, const Tensor& order) {
  const Tensor sorted = scratch(plan, squares.type, shape_of(squares));
  const ScratchScope scope(plan);
  const Tensor sizes = scratch(plan, squares.type, shape_of(order));
  append_greatest_sizes(plan, squares, {1}, sizes);
  append_sorted_positions(plan, sizes, 1, true, order);
  append_take_along(plan, transposed(squares), 1, expand(unsqueeze(order, 2), shape_of(sorted)),
                    sorted);
  return transposed(sorted);
}

// Replaces the dense [count, size, size] by its left vectors, or by rubbish if `v` is null.
void append_square_svd(OperatorPlan& plan, const Tensor& squares, const Tensor& values,
                       const Tensor* v) {
  const ScratchScope scope(plan);
  const aclDataType type = squares.type;
  const std::int64_t count = squares.shape[0];
  const std::int64_t size = squares.shape[1];
  const Tensor order = scratch(plan, ACL_INT64, {count, size});
  const Tensor r = append_sorted_columns(plan, squares, order);
  const Tensor p = scratch(plan, type, v ? shape_of(squares) : Dims{0});
  {
    const ScratchScope reflectors(plan);
    append_qr(plan, r, v ? &p : nullptr);
  }
  append_copy(plan, squares, r);
  if (v == nullptr) {
    append_jacobi(plan, squares, values, nullptr, nullptr);
    return;
  }
  const Tensor& directions = r;
  const Tensor rotations = scratch_by_columns(plan, type, {count}, size, size);
  append_jacobi(plan, squares, values, &directions, &rotations);
  // This changes only the signs of the directions, and fills in those that a low rank leaves out.
  const Tensor basis = scratch_by_columns(plan, type, {count}, size, size);
  append_qr(plan, directions, &basis);
  plan.append(PositionalTask{type, values.element_count,
                             SingularSigns{basis.data, directions.data, rotations.data, size}});
  const Tensor places = scratch(plan, ACL_INT64, shape_of(order));
  append_sorted_positions(plan, order, 1, false, places);
  append_take_along(plan, basis, 1, expand(unsqueeze(places, 2), shape_of(basis)), squares);
  append_copy(plan, *v, as_dense(squares, shape_of(*v)));
  append_real_product(plan, {type, Precision::kFull}, p, rotations, squares);
}

// `u` and `v` may both be null.
void append_tall_svd(OperatorPlan& plan, const Tensor& matrices, const Tensor& values,
                     const Tensor* u, const Tensor* v) {
  const aclDataType type = math::compute_class(matrices.type);
  const Dims batch = matrix_batch(matrices);
  const int rows = batch.size();
  const std::int64_t size = extent_at(matrices, 0);
  const Tensor q = scratch(plan, type, u ? shape_of(*u) : Dims{0});
  const Tensor squares = scratch(plan, type, batch + Dims{size, size});
  {
    const ScratchScope scope(plan);
    const Tensor t = copy_by_columns(plan, matrices);
    append_qr(plan, t, u ? &q : nullptr);
    append_copy(plan, squares, narrow(t, rows, 0, size));
  }
  append_square_svd(plan, as_dense(squares, {product(batch), size, size}), values, v);
  if (u != nullptr) {
    append_real_product(plan, {type, Precision::kFull}, narrow(q, rows + 1, 0, size), squares,
                        narrow(*u, rows + 1, 0, size));
    const std::int64_t rest = extent_at(q, 0) - size;
    append_copy(plan, narrow(*u, rows + 1, size, rest), narrow(q, rows + 1, size, rest));
  }
}

}  // namespace

void plan_svd(OperatorPlan& plan, const Tensor& self, bool fullMatrices, bool computeUv,
              const Tensor& s, const Tensor& u, const Tensor& v) {
  check_type(self, Types::kFloats);
  check_rank(self, 2, kMaxRank);
  const Dims batch = matrix_batch(self);
  const std::int64_t rows = extent_at(self, 1);
  const std::int64_t columns = extent_at(self, 0);
  const std::int64_t size = std::min(rows, columns);
  check_range("the lesser side of self", size, 0, kMostSingularValues);
  plan.output(s, batch + Dims{size}, like(self));
  check_overlap(s, {&self});
  for (const auto& [vectors, side] : {std::pair(&u, rows), std::pair(&v, columns)}) {
    if (computeUv) {
      plan.output(*vectors, batch + Dims{side, fullMatrices ? side : size}, like(self));
      check_overlap(*vectors, {&self, &s, vectors == &v ? &u : nullptr});
    } else if (vectors->lacks_shape) {
      plan.output(*vectors, {0}, like(self));
    }
  }
  if (self.element_count == 0) {
    for (const Tensor* vectors : {&u, &v}) {
      if (computeUv && vectors->element_count > 0) {
        append_identity(plan, *vectors);
      }
    }
    return;
  }
  const Tensor* left = computeUv ? &u : nullptr;
  const Tensor* right = computeUv ? &v : nullptr;
  if (rows >= columns) {
    append_tall_svd(plan, self, s, left, right);
  } else {
    append_tall_svd(plan, transposed(self), s, right, left);
  }
}

}  // namespace acl_shim::ops
