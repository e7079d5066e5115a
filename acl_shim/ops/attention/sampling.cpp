// Top-k and top-p: which of a model's logits a sampler may choose among.

#include "acl_shim/ops/steps/scan_sort.h"
#include "acl_shim/ops/steps/staging.h"
#include "core/positional/attention.h"
#include "generated/ops/attention/planners.h"

namespace acl_shim::ops {
namespace {

StridedMatrix strided_matrix_of(const Tensor& matrix) {
  return {matrix.data, strides_of(matrix)[0], strides_of(matrix)[1]};
}

void append_running_probabilities(OperatorPlan& plan, const Tensor& scores) {
  RowTask task{};
  task.op = RowOp::kSoftmax;
  task.type = ACL_FLOAT;
  task.rows = scores.shape[0];
  task.length = scores.shape[1];
  task.in = task.out = {scores.data, task.length};
  plan.append(task);
  append_scan(plan, scores, 1, scores);
}

}  // namespace

void plan_apply_top_k_top_p(OperatorPlan& plan, const Tensor& logits, const Tensor* p,
                            const Tensor* k, const Tensor& out) {
  if (logits.type != ACL_FLOAT && !is_half(logits.type)) {
    refuse("logits is ", type_name(logits.type), "; expected ACL_FLOAT, ACL_FLOAT16 or ACL_BF16");
  }
  check_rank(logits, 2, 2);
  const Dims shape = shape_of(logits);
  check_range("the length of the rows of logits", shape[1], 0, SortTask::kMaxLength);
  if (p != nullptr) {
    check_type(*p, Types::kFloats);
    check_shape(*p, {shape[0]});
  }
  if (k != nullptr) {
    check_type(*k, Types::kIndices);
    check_shape(*k, {shape[0]});
  }
  plan.output(out, shape, like(logits));
  check_overlap(out, {&logits, p, k});
  if (out.element_count == 0 || (p == nullptr && k == nullptr)) {
    append_copy(plan, out, logits);
    return;
  }

  const Tensor order = scratch(plan, ACL_INT64, shape);
  append_sorted_positions(plan, logits, 1, false, order);
  LogitFilter work{};
  work.logits = strided_matrix_of(logits);
  work.order = math::elements<std::int64_t>(order.data);
  work.length = shape[1];
  work.out = strided_matrix_of(out);
  if (k != nullptr) {
    work.has_k = true;
    work.indices = {k->data, k->type == ACL_INT64, 0, nullptr};
    work.k_step = strides_of(*k)[0];
  }
  if (p != nullptr) {
    const Tensor sums = scratch(plan, ACL_FLOAT, shape);
    work.has_p = true;
    work.sums = math::elements<float>(sums.data);
    work.p = math::elements<float>(dense_input(plan, *p, ACL_FLOAT).data);
    plan.append(PositionalTask{logits.type, logits.element_count, work});
    append_running_probabilities(plan, sums);
  }
  work.is_final = true;
  plan.append(PositionalTask{logits.type, logits.element_count, work});
}

}  // namespace acl_shim::ops
