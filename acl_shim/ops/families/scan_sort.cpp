#include "acl_shim/ops/elementwise.h"
#include "acl_shim/ops/planners.h"
#include "acl_shim/ops/reduction.h"
#include "acl_shim/ops/staging.h"

namespace acl_shim::ops {
namespace {

// With this many neighbours, or no more elements than this, a thread scans a whole column.
constexpr std::int64_t kColumnScanThreshold = 32;
constexpr std::int64_t kLeastScannedPerBlock = 4096;

void append_scan(OperatorPlan& plan, Tensor self, int along, Tensor out) {
  ScanTask task{};
  task.length = self.shape[along];
  task.inner = product(shape_of(self).slice(along + 1, self.rank));
  if (task.inner < kColumnScanThreshold && task.length > kColumnScanThreshold) {
    self = move_last(self, along);
    out = move_last(out, along);
    task.inner = 1;
  }
  task.outer = self.element_count / task.length / task.inner;
  task.type = kind_of(out.type) < Kind::kFloat ? ACL_INT64 : out.type;
  task.in = dense_input(plan, self, task.type).data;
  const StagedOutput result(plan, out, task.type);
  task.out = result->data;
  if (task.inner == 1) {
    task.splits = split_up(plan, task.length, kLeastScannedPerBlock, task.outer, task.outer);
  }
  plan.tasks.emplace_back(task);
  result.finish();
}

}  // namespace

void plan_cumsum(OperatorPlan& plan, const Tensor& self, int64_t dim, aclDataType dtype,
                 const Tensor& out) {
  check_type(self, Types::kAll);
  check_type("dtype", dtype, Types::kAll);
  check_type(out, dtype, "dtype");
  const int along = wrap_dim("dim", dim, self.rank);
  check_shape(out, shape_of(self));
  check_overlap(out, {}, {&self});
  if (out.element_count == 0) {
    return;
  }
  const Tensor terms = at_least_1d(stage_input(plan, self, summand_type(self.type, dtype), true));
  if (kind_of(dtype) != Kind::kComplex) {
    append_scan(plan, terms, along, at_least_1d(out));
    return;
  }
  for (const int part : {0, 1}) {
    append_scan(plan, complex_part(terms, part), along, complex_part(at_least_1d(out), part));
  }
}

void plan_argsort(OperatorPlan& plan, const Tensor& self, int64_t dim, bool descending,
                  const Tensor& out) {
  check_type(self, Types::kReals);
  check_type(out, Types::kIndices);
  const int along = wrap_dim("dim", dim, self.rank);
  check_shape(out, shape_of(self));
  check_overlap(out, {&self});
  if (out.element_count == 0) {
    return;
  }
  SortTask task{};
  task.descending = descending;
  task.length = at_least_1d(self).shape[along];
  task.rows = self.element_count / task.length;
  check_range("the size of self along dim", task.length, 0, SortTask::kMaxLength);
  if (task.length == 1) {
    append_zero(plan, out);
    return;
  }
  check_range("the number of rows of self", task.rows, 0, SortTask::kMaxLength);
  const Tensor values = move_last(at_least_1d(in_signed_order(plan, self)), along);
  task.type = is_half(values.type) ? ACL_FLOAT : kernel_type(values.type);
  task.in = dense_input(plan, values, task.type).data;
  if (task.length > SortTask::kRunLength) {
    const auto size = static_cast<std::int64_t>(element_size(task.type));
    task.scratch = plan.take_scratch(product({self.element_count, 2 * size + 8}));
  }
  const StagedOutput result(plan, move_last(at_least_1d(out), along), ACL_INT64);
  task.out = result->data;
  plan.tasks.emplace_back(task);
  result.finish();
}

}  // namespace acl_shim::ops
