#include "acl_shim/ops/steps/elementwise.h"
#include "acl_shim/ops/steps/selection.h"
#include "core/positional/basic.h"
#include "core/tasks/indexed_work.h"
#include "generated/ops/indexing/planners.h"

namespace acl_shim::ops {
namespace {

void plan_triangle(OperatorPlan& plan, const Tensor& self, std::int64_t first, std::int64_t last,
                   const Tensor& out) {
  check_type(self, Types::kAll);
  check_rank(self, 2, kMaxRank);
  plan.output(out, shape_of(self), like(self));
  check_overlap(out, {}, {&self});
  if (out.element_count == 0) {
    return;
  }
  Triangle work{self.data, out.data, {}, first, last};
  for (int dim = self.rank - 1; dim >= 0; --dim) {
    const int diagonal_step = dim == self.rank - 1 ? 1 : dim == self.rank - 2 ? -1 : 0;
    work.shape.append(self.shape[dim], {{self.strides[dim], out.strides[dim], diagonal_step}});
  }
  plan.append(PositionalTask{word_type(element_size(self.type)), out.element_count, work});
}

}  // namespace

void plan_tril(OperatorPlan& plan, const Tensor& self, int64_t diagonal, const Tensor& out) {
  plan_triangle(plan, self, INT64_MIN, diagonal, out);
}

void plan_triu(OperatorPlan& plan, const Tensor& self, int64_t diagonal, const Tensor& out) {
  plan_triangle(plan, self, diagonal, INT64_MAX, out);
}

void plan_masked_select(OperatorPlan& plan, const Tensor& self, const Tensor& mask,
                        const Tensor& out) {
  check_type(self, Types::kAll);
  check_mask_type(mask);
  plan.output_type(out, like(self));
  const Dims shape = broadcast_shape(self, self.rank, mask, mask.rank);
  if (out.lacks_shape) {
    plan.output_shape(out, {product(shape)});
  }
  check_rank(out, 1, 1);
  check_overlap(out, {&self, &mask});
  plan.counted_rows = {out.id, append_compact(plan, out, expand(self, shape), expand(mask, shape))};
}

void plan_nonzero(OperatorPlan& plan, const Tensor& self, const Tensor& out) {
  check_type(self, Types::kAll);
  plan.output_type(out, exactly(ACL_INT64, "torch.nonzero"));
  if (out.lacks_shape) {
    plan.output_shape(out, {self.element_count, self.rank});
  }
  check_rank(out, 2, 2);
  plan.output_shape(out, {out.shape[0], self.rank});
  check_overlap(out, {&self});
  plan.counted_rows = {out.id, append_coordinates(plan, out, self, -1)};
}

void plan_nonzero_v2(OperatorPlan& plan, const Tensor& self, const Tensor& out) {
  check_type(self, Types::kAll);
  plan.output_type(out, exactly(ACL_INT64, "torch.nonzero"));
  if (out.lacks_shape) {
    plan.output_shape(out, {self.rank, self.element_count});
  }
  check_rank(out, 2, 2);
  plan.output_shape(out, {self.rank, out.shape[1]});
  check_overlap(out, {&self});
  check_can_be_packed(out, 1);
  plan.counted_rows = {out.id, append_packed_coordinates(plan, out, self, -1), 1};
}

}  // namespace acl_shim::ops
