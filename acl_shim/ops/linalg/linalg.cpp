#include <algorithm>

#include "acl_shim/ops/checks.h"
#include "acl_shim/ops/linalg/decompositions.h"
#include "acl_shim/ops/promotion.h"
#include "acl_shim/ops/steps/product.h"
#include "acl_shim/ops/steps/staging.h"
#include "core/types/types.h"
#include "generated/ops/linalg/planners.h"

namespace acl_shim::ops {
namespace {

enum QrMode : std::int64_t { kReducedQr, kCompleteQr, kOnlyR };

}  // namespace

void plan_triangular_solve(OperatorPlan& plan, const Tensor& b, const Tensor& a, bool upper,
                           bool transpose, bool unitriangular, const Tensor& xOut,
                           const Tensor& mOut) {
  for (const Tensor* tensor : {&b, &a}) {
    check_type(*tensor, Types::kFloats);
    check_rank(*tensor, 2, kMaxRank);
  }
  const std::int64_t size = b.shape[b.rank - 2];
  check_range("the number of rows of b", size, 0, kMostUnknowns);
  check_shape(a, shape_of(a).slice(0, a.rank - 2) + Dims{size, size});
  const Dims batch = broadcast_shape(b, b.rank - 2, a, a.rank - 2);
  plan.output(xOut, batch + Dims{size, b.shape[b.rank - 1]}, one_of(Types::kFloats, promote(a, b)));
  plan.output(mOut, batch + Dims{size, size}, one_of(Types::kFloats, a.type));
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

// Eliminates in [self, identity], and then solves the triangle that is left.
void plan_inverse(OperatorPlan& plan, const Tensor& self, const Tensor& out) {
  const std::int64_t size = check_square_matrices(self, Types::kFloats);
  plan.output(out, shape_of(self), one_of(Types::kFloats, self.type));
  check_overlap(out, {}, {&self});
  if (out.element_count == 0) {
    return;
  }
  const Tensor both =
      scratch_by_columns(plan, math::compute_class(self.type), matrix_batch(self), size, 2 * size);
  const Tensor left = narrow(both, both.rank - 1, 0, size);
  const Tensor right = narrow(both, both.rank - 1, size, size);
  append_copy(plan, left, self);
  append_identity(plan, right);
  append_elimination(plan, both, nullptr);
  append_solve(plan, left, right, true, false);
  append_copy(plan, out, right);
}

void plan_slogdet(OperatorPlan& plan, const Tensor& self, const Tensor& signOut,
                  const Tensor& logOut) {
  check_square_matrices(self, Types::kFloats);
  const Dims batch = matrix_batch(self);
  plan.output(signOut, batch, one_of(Types::kFloats, self.type));
  plan.output(logOut, batch, one_of(Types::kFloats, self.type));
  check_overlap(signOut, {&self});
  check_overlap(logOut, {&self, &signOut});
  if (self.element_count == 0) {
    append_fill(plan, signOut, scalar_of(1));
    append_zero(plan, logOut);
    return;
  }
  static_assert(sizeof(Determinant) == sizeof(math::Complex128));
  const Tensor pairs = scratch(plan, ACL_COMPLEX128, batch);
  append_elimination(plan, copy_by_columns(plan, self), math::elements<Determinant>(pairs.data));
  append_copy(plan, signOut, complex_part(pairs, 0));
  append_copy(plan, logOut, complex_part(pairs, 1));
}

void plan_linalg_qr(OperatorPlan& plan, const Tensor& self, int64_t mode, const Tensor& q,
                    const Tensor& r) {
  check_type(self, Types::kFloats);
  check_rank(self, 2, kMaxRank);
  check_range("mode", mode, kReducedQr, kOnlyR);
  const Dims batch = matrix_batch(self);
  const std::int64_t rows = extent_at(self, 1);
  const std::int64_t columns = extent_at(self, 0);
  check_range("the lesser side of self", std::min(rows, columns), 0, kMostUnknowns);
  const std::int64_t inner = mode == kCompleteQr ? rows : std::min(rows, columns);
  if (mode != kOnlyR || q.element_count > 0 || q.lacks_shape) {
    plan.output(q, mode == kOnlyR ? Dims{0} : batch + Dims{rows, inner},
                one_of(Types::kFloats, self.type));
  }
  plan.output(r, batch + Dims{inner, columns}, one_of(Types::kFloats, self.type));
  check_overlap(q, {&self});
  check_overlap(r, {&self, &q});
  if (self.element_count == 0) {
    if (q.element_count > 0) {
      append_identity(plan, q);
    }
    return;
  }
  const Tensor triangle = copy_by_columns(plan, self);
  if (mode == kOnlyR) {
    append_qr(plan, triangle, nullptr);
  } else {
    const StagedOutput orthogonal(plan, q, triangle.type);
    append_qr(plan, triangle, &*orthogonal);
    orthogonal.finish();
  }
  append_copy(plan, r, narrow(triangle, triangle.rank - 2, 0, inner));
}

void plan_linalg_cross(OperatorPlan& plan, const Tensor& self, const Tensor& other, int64_t dim,
                       const Tensor& out) {
  for (const Tensor* tensor : {&self, &other}) {
    check_type(*tensor, Types::kNumbers);
  }
  check_rank(self, 1, kMaxRank);
  check_rank(other, self.rank, self.rank);
  const int along = wrap_dim("dim", dim, self.rank);
  for (const Tensor* vectors : {&self, &other}) {
    if (vectors->shape[along] != 3) {
      refuse(vectors->name, " has shape ", text_of(shape_of(*vectors)), " and dim is ", dim,
             "; expected 3 elements along that dimension");
    }
  }
  const Dims shape = broadcast_shape(self, self.rank, other, other.rank);
  const aclDataType promoted = promote(self, other);
  plan.output(out, shape, able_to_hold(promoted));
  check_overlap(out, {}, {&self, &other});
  if (out.element_count == 0) {
    return;
  }
  const aclDataType type = is_integer(promoted) ? ACL_INT64 : promoted;
  const Tensor a = expand(stage_input(plan, self, type, true), shape);
  const Tensor b = expand(stage_input(plan, other, type, true), shape);
  const StagedOutput c(plan, out, type, true);
  CrossTask task{type, a.data, b.data, c->data, out.element_count / 3, {}, {}};
  for (int each = out.rank - 1; each >= 0; --each) {
    const StridedShape<3>::Offsets steps{{a.strides[each], b.strides[each], c->strides[each]}};
    if (each == along) {
      task.step = steps;
    } else {
      task.shape.append(shape[each], steps);
    }
  }
  plan.append(task);
  c.finish();
}

}  // namespace acl_shim::ops
