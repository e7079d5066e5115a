#include "acl_shim/ops/steps/scan_sort.h"

#include "acl_shim/ops/steps/elementwise.h"
#include "acl_shim/ops/steps/reduction.h"
#include "acl_shim/ops/steps/staging.h"

namespace acl_shim::ops {
namespace {

// With this many neighbours, or no more elements than this, a thread scans a whole column.
constexpr std::int64_t kColumnScanThreshold = 32;

}  // namespace

void append_scan(OperatorPlan& plan, Tensor self, int along, Tensor out, bool multiplies) {
  const ScratchScope scope(plan);
  ScanTask task{};
  task.multiplies = multiplies;
  task.length = self.shape[along];
  task.inner = product(shape_of(self).slice(along + 1, self.rank));
  if (task.inner < kColumnScanThreshold && task.length > kColumnScanThreshold) {
    self = move_last(self, along);
    out = move_last(out, along);
    task.inner = 1;
  }
  task.outer = self.element_count / task.length / task.inner;
  task.type = kind_of(out.type) < TypeKind::kFloat ? ACL_INT64 : out.type;
  task.in = dense_input(plan, self, task.type).data;
  const StagedOutput result(plan, out, task.type);
  task.out = result->data;
  plan.append(task);
  result.finish();
}

Tensor sortable_input(OperatorPlan& plan, const Tensor& self) {
  const Tensor values = in_signed_order(plan, self);
  return dense_input(plan, values, is_half(values.type) ? ACL_FLOAT : kernel_type(values.type));
}

void append_sorted_positions(OperatorPlan& plan, const Tensor& self, int along, bool descending,
                             const Tensor& out) {
  const ScratchScope scope(plan);
  SortTask task{};
  task.descending = descending;
  task.length = self.shape[along];
  task.kept = out.shape[along];
  task.rows = self.element_count / task.length;
  check_range("the size of self along dim", task.length, 0, SortTask::kMaxLength);
  if (task.length == 1) {
    append_zero(plan, out);
    return;
  }
  check_range("the number of rows of self", task.rows, 0, SortTask::kMaxLength);
  const Tensor values = in_signed_order(plan, self);
  // Not so the least, where a reduction would find a NaN.
  if (descending && task.kept == 1) {
    append_reduction(plan, ReduceOp::kArgMax, 0, kernel_type(values.type), values, {along}, out);
    return;
  }
  const Tensor rows = sortable_input(plan, move_last(values, along));
  task.type = rows.type;
  task.in = rows.data;
  const StagedOutput result(plan, move_last(out, along), ACL_INT64);
  task.out = result->data;
  plan.append(task);
  result.finish();
}

}  // namespace acl_shim::ops
