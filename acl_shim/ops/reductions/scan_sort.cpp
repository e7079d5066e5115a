#include "acl_shim/ops/steps/scan_sort.h"
#include "acl_shim/ops/steps/elementwise.h"
#include "acl_shim/ops/steps/indexing.h"
#include "acl_shim/ops/steps/staging.h"
#include "generated/ops/reductions/planners.h"

namespace acl_shim::ops {
namespace {

void plan_running(OperatorPlan& plan, const Tensor& self, std::int64_t dim, aclDataType dtype,
                  bool multiplies, const Tensor& out) {
  check_type(self, Types::kAll);
  check_type("dtype", dtype, Types::kAll);
  plan.output_type(out, exactly(dtype, "dtype"));
  const int along = wrap_dim("dim", dim, self.rank);
  plan.output_shape(out, shape_of(self));
  check_overlap(out, {}, {&self});
  if (out.element_count == 0) {
    return;
  }
  const Tensor terms = at_least_1d(stage_input(plan, self, summand_type(self.type, dtype), true));
  if (multiplies || kind_of(dtype) != TypeKind::kComplex) {
    append_scan(plan, terms, along, at_least_1d(out), multiplies);
    return;
  }
  for (const int part : {0, 1}) {
    append_scan(plan, complex_part(terms, part), along, complex_part(at_least_1d(out), part));
  }
}

// The results have `shape`, which may be shorter than `self` along the sort. `values` may be null.
void plan_sorted(OperatorPlan& plan, const Tensor& self, int along, bool descending,
                 const Dims& shape, const Tensor* values, const Tensor& indices) {
  check_type(self, Types::kReals);
  plan.output(indices, shape, one_of(Types::kIndices, ACL_INT64));
  check_overlap(indices, {&self});
  if (values != nullptr) {
    plan.output(*values, shape, like(self));
    check_overlap(*values, {&self, &indices});
  }
  if (indices.element_count == 0) {
    return;
  }
  append_sorted_positions(plan, at_least_1d(self), along, descending, at_least_1d(indices));
  if (values != nullptr) {
    append_take_along(plan, at_least_1d(self), along, at_least_1d(indices), at_least_1d(*values));
  }
}

}  // namespace

void plan_cumsum(OperatorPlan& plan, const Tensor& self, int64_t dim, aclDataType dtype,
                 const Tensor& out) {
  plan_running(plan, self, dim, dtype, false, out);
}

void plan_cumprod(OperatorPlan& plan, const Tensor& self, const Scalar& dim, aclDataType dtype,
                  const Tensor& out) {
  check_type("dim", dim.type, Types::kIntegers);
  const Scalar wide = element_of(dim, ACL_INT64);
  plan_running(plan, self, math::read<std::int64_t>(wide.bytes.data()), dtype, true, out);
}

void plan_argsort(OperatorPlan& plan, const Tensor& self, int64_t dim, bool descending,
                  const Tensor& out) {
  plan_sorted(plan, self, wrap_dim("dim", dim, self.rank), descending, shape_of(self), nullptr,
              out);
}

void plan_sort(OperatorPlan& plan, const Tensor& self, bool /*stable*/, int64_t dim,
               bool descending, const Tensor& values, const Tensor& indices) {
  plan_sorted(plan, self, wrap_dim("dim", dim, self.rank), descending, shape_of(self), &values,
              indices);
}

void plan_topk(OperatorPlan& plan, const Tensor& self, int64_t k, int64_t dim, bool largest,
               bool /*sorted*/, const Tensor& values, const Tensor& indices) {
  const int along = wrap_dim("dim", dim, self.rank);
  check_range("k", k, 0, at_least_1d(self).shape[along]);
  Dims shape = shape_of(self);
  if (self.rank > 0) {
    shape[along] = k;
  }
  plan_sorted(plan, self, along, largest, shape, &values, indices);
}

}  // namespace acl_shim::ops
