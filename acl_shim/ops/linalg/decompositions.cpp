#include "acl_shim/ops/linalg/decompositions.h"

#include <algorithm>
#include <vector>

#include "acl_shim/ops/promotion.h"
#include "acl_shim/ops/steps/product.h"
#include "acl_shim/ops/steps/staging.h"
#include "core/positional/basic.h"
#include "core/positional/linalg.h"
#include "core/types/types.h"

namespace acl_shim::ops {
namespace {

// The unknowns that are found by substitution, before a matrix product removes them from the rest.
constexpr std::int64_t kUnknownsPerStep = 32;

void append_substitution(OperatorPlan& plan, const Tensor& block, const Tensor& x, bool is_upper,
                         bool has_unit_diagonal) {
  const int rows = x.rank - 2;
  const std::int64_t size = x.shape[rows];
  const auto in_order = [&](const Tensor& tensor, int dim) {
    return is_upper ? narrow(tensor, dim, size - 1, size, -1) : tensor;
  };
  const Tensor a = in_order(in_order(block, rows), rows + 1);
  const Tensor unknowns = in_order(x, rows);
  Substitution work{a.data,
                    unknowns.data,
                    a.strides[rows],
                    a.strides[rows + 1],
                    unknowns.strides[rows],
                    size,
                    has_unit_diagonal,
                    {}};
  work.columns.append(x.shape[rows + 1], {{0, x.strides[rows + 1]}});
  for (int dim = rows - 1; dim >= 0; --dim) {
    work.columns.append(x.shape[dim], {{a.strides[dim], x.strides[dim]}});
  }
  plan.append(PositionalTask{x.type, work.columns.count(), work});
}

Panel panel_at(const Tensor& matrices, std::int64_t first) {
  const std::int64_t rows = extent_at(matrices, 1);
  const std::int64_t columns = extent_at(matrices, 0);
  const auto width = std::min<std::int64_t>(Panel::kMostWidth, std::min(rows, columns) - first);
  return {matrices.type, matrices.data, product(matrix_batch(matrices)), rows,
          columns,       first,         static_cast<int>(width)};
}

// From an element to the last row and column.
Tensor corner_from(const Tensor& matrices, std::int64_t row, std::int64_t column) {
  return narrow(narrow(matrices, matrices.rank - 2, row, extent_at(matrices, 1) - row),
                matrices.rank - 1, column, extent_at(matrices, 0) - column);
}

}  // namespace

std::int64_t check_square_matrices(const Tensor& matrices, Types accepted) {
  check_type(matrices, accepted);
  check_rank(matrices, 2, kMaxRank);
  const std::int64_t size = extent_at(matrices, 0);
  if (extent_at(matrices, 1) != size || size > kMostUnknowns) {
    refuse(matrices.name, " has shape ", text_of(shape_of(matrices)),
           "; expected square matrices of at most ", kMostUnknowns, " rows");
  }
  return size;
}

Tensor scratch_by_columns(OperatorPlan& plan, aclDataType type, const Dims& batch,
                          std::int64_t rows, std::int64_t columns) {
  return transposed(scratch(plan, type, batch + Dims{columns, rows}));
}

Tensor copy_by_columns(OperatorPlan& plan, const Tensor& matrices) {
  return transposed(
      stage_input(plan, transposed(matrices), math::compute_class(matrices.type), false));
}

Tensor main_diagonals(const Tensor& matrices) {
  const std::int64_t size = std::min(extent_at(matrices, 0), extent_at(matrices, 1));
  const Dims strides = strides_of(matrices).slice(0, matrices.rank - 2) +
                       Dims{stride_at(matrices, 0) + stride_at(matrices, 1)};
  return as_strided(matrices, matrix_batch(matrices) + Dims{size}, strides);
}

void append_identity(OperatorPlan& plan, const Tensor& matrices) {
  append_zero(plan, matrices);
  append_fill(plan, main_diagonals(matrices), scalar_of(1));
}

void append_solve(OperatorPlan& plan, const Tensor& a, const Tensor& x, bool is_upper,
                  bool has_unit_diagonal) {
  const int rows = x.rank - 2;
  const std::int64_t size = x.shape[rows];
  for (std::int64_t done = 0; done < size; done += kUnknownsPerStep) {
    const std::int64_t count = std::min(kUnknownsPerStep, size - done);
    const std::int64_t left = size - done - count;
    const std::int64_t first = is_upper ? left : done;
    const std::int64_t first_left = is_upper ? 0 : done + count;
    const Tensor columns = narrow(a, rows + 1, first, count);
    const Tensor found = narrow(x, rows, first, count);
    append_substitution(plan, narrow(columns, rows, first, count), found, is_upper,
                        has_unit_diagonal);
    subtract_product(plan, narrow(columns, rows, first_left, left), found,
                     narrow(x, rows, first_left, left));
  }
}

void append_elimination(OperatorPlan& plan, const Tensor& matrices, Determinant* determinants) {
  const Panel widest = panel_at(matrices, 0);
  const Tensor pivots = scratch(plan, ACL_INT32, {widest.batch, widest.width});
  for (std::int64_t first = 0; first < widest.rows; first += Panel::kMostWidth) {
    const Panel panel = panel_at(matrices, first);
    const std::int64_t next = first + panel.width;
    plan.append(EliminationTask{panel, math::elements<std::int32_t>(pivots.data), determinants});
    subtract_product(plan,
                     narrow(corner_from(matrices, next, first), matrices.rank - 1, 0, panel.width),
                     narrow(corner_from(matrices, first, next), matrices.rank - 2, 0, panel.width),
                     corner_from(matrices, next, next));
  }
}

void append_qr(OperatorPlan& plan, const Tensor& matrices, const Tensor* q) {
  const Dims batch = matrix_batch(matrices);
  const Panel widest = panel_at(matrices, 0);
  const Tensor room =
      scratch_by_columns(plan, matrices.type, batch, widest.width,
                         std::max(widest.later_columns(), q != nullptr ? extent_at(*q, 0) : 0));
  // target -= left @ right^T @ target
  const auto reflect = [&](const Tensor& left, const Tensor& right, const Tensor& target) {
    const Tensor dots = narrow(narrow(room, room.rank - 2, 0, extent_at(left, 0)), room.rank - 1, 0,
                               extent_at(target, 0));
    append_real_product(plan, {matrices.type, Precision::kFull}, transposed(right), target, dots);
    subtract_product(plan, left, dots, target);
  };

  struct Reflectors {
    std::int64_t first;
    Tensor v;
    Tensor y;
  };
  std::vector<Reflectors> panels;
  for (std::int64_t first = 0; first < std::min(widest.rows, widest.columns);
       first += Panel::kMostWidth) {
    const Panel panel = panel_at(matrices, first);
    const Tensor v = scratch_by_columns(plan, panel.type, batch, panel.height(), panel.width);
    const Tensor y = scratch_by_columns(plan, panel.type, batch, panel.height(), panel.width);
    plan.append(ReflectionTask{panel, v.data, y.data});
    reflect(v, y, corner_from(matrices, first, first + panel.width));
    panels.push_back({first, v, y});
  }
  if (q != nullptr) {
    // From the last panel back, each changes only its own corner of the identity.
    append_identity(plan, *q);
    std::for_each(panels.rbegin(), panels.rend(), [&](const Reflectors& each) {
      reflect(each.y, each.v, corner_from(*q, each.first, each.first));
    });
  }
}

// Each panel is brought up to date from those before it, so the upper triangle costs nothing.
void append_cholesky(OperatorPlan& plan, const Tensor& matrices) {
  const int rows = matrices.rank - 2;
  for (std::int64_t first = 0; first < extent_at(matrices, 0); first += Panel::kMostWidth) {
    const Panel panel = panel_at(matrices, first);
    const Tensor done = narrow(corner_from(matrices, first, 0), rows + 1, 0, first);
    const Tensor columns = narrow(matrices, rows + 1, first, panel.width);
    subtract_product(plan, done, transposed(narrow(done, rows, 0, panel.width)),
                     corner_from(columns, first, 0));
    plan.append(PositionalTask{panel.type, panel.batch, CholeskyCorner{panel}});
    if (panel.later_columns() > 0) {
      append_substitution(plan, narrow(columns, rows, first, panel.width),
                          transposed(corner_from(columns, first + panel.width, 0)), false, false);
    }
    append_zero(plan, narrow(columns, rows, 0, first));
  }
}

}  // namespace acl_shim::ops
