#include <algorithm>

#include "acl_shim/ops/promotion.h"
#include "acl_shim/ops/steps/elementwise.h"
#include "acl_shim/ops/steps/indexing.h"
#include "acl_shim/ops/steps/scan_sort.h"
#include "acl_shim/ops/steps/selection.h"
#include "acl_shim/ops/steps/staging.h"
#include "core/elementwise/comparison.h"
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
  if (!is_mask_type(mask.type)) {
    refuse("mask is ", type_name(mask.type), "; expected ACL_BOOL or ACL_UINT8");
  }
  plan.output_type(out, like(self));
  const Dims shape = broadcast_shape(self, self.rank, mask, mask.rank);
  if (out.lacks_shape) {
    plan.output_shape(out, {product(shape)});
  }
  check_rank(out, 1, 1);
  check_overlap(out, {&self, &mask});
  plan.counted_rows = {out.id, append_compact(plan, out, expand(self, shape), expand(mask, shape))};
}

// The values always come in order, as in PyTorch.
void plan_unique(OperatorPlan& plan, const Tensor& self, bool /*sorted*/, bool returnInverse,
                 const Tensor& valueOut, const Tensor& inverseOut) {
  check_type(self, Types::kReals);
  const std::int64_t count = self.element_count;
  plan.output_type(valueOut, like(self));
  if (valueOut.lacks_shape) {
    plan.output_shape(valueOut, {count});
  }
  check_rank(valueOut, 1, 1);
  plan.output(inverseOut, returnInverse ? shape_of(self) : Dims{0},
              exactly(ACL_INT64, "torch.unique"));
  check_overlap(valueOut, {&self});
  check_overlap(inverseOut, {&self, &valueOut});
  const Tensor ordered = scratch(plan, self.type, {count});
  const Tensor is_new = scratch(plan, ACL_BOOL, {count});
  const Tensor order = scratch(plan, ACL_INT64, {count});
  if (count > 0) {
    const Tensor all = as_strided(dense_input(plan, self, self.type), {count}, {1});
    append_sorted_positions(plan, all, 0, false, order);
    append_take_along(plan, all, 0, order, ordered);
    append_zero(plan, narrow(is_new, 0, 0, 1));
  }
  if (count > 1) {
    const Tensor later = narrow(ordered, 0, 1, count - 1);
    const Tensor earlier = narrow(ordered, 0, 0, count - 1);
    append_elementwise<math::NotEqual>(plan, self.type, narrow(is_new, 0, 1, count - 1),
                                       {&later, &earlier});
  }
  if (returnInverse && count > 0) {
    const Tensor places = scratch(plan, ACL_INT64, {count});
    append_scan(plan, dense_input(plan, is_new, ACL_INT64), 0, places);
    const StagedOutput inverse(plan, inverseOut, ACL_INT64);
    append_scatter(plan, SimpleLookup::of_elements(as_strided(*inverse, {count}, {1}), 0, order),
                   places, Combination::kLast);
    inverse.finish();
  }
  if (count > 0) {
    append_fill(plan, narrow(is_new, 0, 0, 1), scalar_of(1));
  }
  plan.counted_rows = {valueOut.id, append_compact(plan, valueOut, ordered, is_new)};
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

}  // namespace acl_shim::ops
