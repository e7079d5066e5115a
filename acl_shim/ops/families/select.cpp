#include <algorithm>

#include "acl_shim/ops/elementwise.h"
#include "acl_shim/ops/planners.h"

namespace acl_shim::ops {
namespace {

void plan_triangle(OperatorPlan& plan, const Tensor& self, std::int64_t first, std::int64_t last,
                   const Tensor& out) {
  check_type(self, Types::kAll);
  check_rank(self, 2, kMaxRank);
  check_type(out, self.type, self.name);
  check_shape(out, shape_of(self));
  check_overlap(out, {}, {&self});
  if (out.element_count == 0) {
    return;
  }
  Triangle work{self.data, out.data, {}, first, last};
  for (int dim = self.rank - 1; dim >= 0; --dim) {
    const int diagonal_step = dim == self.rank - 1 ? 1 : dim == self.rank - 2 ? -1 : 0;
    work.shape.append(self.shape[dim], {{self.strides[dim], out.strides[dim], diagonal_step}});
  }
  plan.tasks.emplace_back(
      PositionalTask{word_type(element_size(self.type)), out.element_count, work});
}

}  // namespace

void plan_where(OperatorPlan& plan, const Tensor& condition, const Tensor& self,
                const Tensor& other, const Tensor& out) {
  plan_elementwise<math::Where>(plan, promote(self, other), out, {&condition, &self, &other});
}

void plan_tril(OperatorPlan& plan, const Tensor& self, int64_t diagonal, const Tensor& out) {
  plan_triangle(plan, self, INT64_MIN, diagonal, out);
}

void plan_triu(OperatorPlan& plan, const Tensor& self, int64_t diagonal, const Tensor& out) {
  plan_triangle(plan, self, diagonal, INT64_MAX, out);
}

void plan_inplace_triu(OperatorPlan& plan, const Tensor& selfRef, int64_t diagonal) {
  plan_triu(plan, selfRef, diagonal, selfRef);
}

}  // namespace acl_shim::ops
