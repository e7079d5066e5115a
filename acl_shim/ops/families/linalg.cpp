#include <algorithm>

#include "acl_shim/ops/checks.h"
#include "acl_shim/ops/planners.h"
#include "acl_shim/ops/product.h"
#include "acl_shim/ops/promotion.h"
#include "acl_shim/ops/staging.h"
#include "cuda_kernels/math/types.h"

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
  plan.tasks.emplace_back(PositionalTask{x.type, work.columns.count(), work});
}

// `a` and `x` have the same batch, and rows that BLAS can take.
void append_solve(OperatorPlan& plan, const Tensor& a, const Tensor& x, bool is_upper,
                  bool has_unit_diagonal) {
  ProductPlanner products(plan, {x.type, Precision::kFull});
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
    products.add_product(narrow(columns, rows, first_left, left), found,
                         narrow(x, rows, first_left, left), -1);
  }
}

}  // namespace

void plan_triangular_solve(OperatorPlan& plan, const Tensor& b, const Tensor& a, bool upper,
                           bool transpose, bool unitriangular, const Tensor& xOut,
                           const Tensor& mOut) {
  for (const Tensor* tensor : {&b, &a, &xOut, &mOut}) {
    check_type(*tensor, Types::kFloats);
    check_rank(*tensor, 2, kMaxRank);
  }
  const std::int64_t size = b.shape[b.rank - 2];
  check_range("the number of rows of b", size, 0, std::int64_t{1} << 20);
  check_shape(a, shape_of(a).slice(0, a.rank - 2) + Dims{size, size});
  const Dims batch = broadcast_shape(b, b.rank - 2, a, a.rank - 2);
  check_shape(xOut, batch + Dims{size, b.shape[b.rank - 1]});
  check_shape(mOut, batch + Dims{size, size});
  check_overlap(xOut, {&a, &mOut}, {&b});
  check_overlap(mOut, {&b}, {&a});
  if (xOut.element_count > 0) {
    const aclDataType type = math::compute_class(promote(a, b));
    const Tensor given = expand(dense_input(plan, a, type), shape_of(mOut));
    const StagedOutput x(plan, xOut, type);
    append_copy(plan, *x, b);
    append_solve(plan, transpose ? ops::transpose(given, given.rank - 2, given.rank - 1) : given,
                 *x, upper != transpose, unitriangular);
    x.finish();
  }
  append_copy(plan, mOut, a);
}

}  // namespace acl_shim::ops
