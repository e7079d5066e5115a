// Operators that look for values among others.

#include <algorithm>

#include "acl_shim/ops/steps/elementwise.h"
#include "acl_shim/ops/steps/indexing.h"
#include "acl_shim/ops/steps/reduction.h"
#include "acl_shim/ops/steps/scan_sort.h"
#include "acl_shim/ops/steps/staging.h"
#include "core/elementwise/comparison.h"
#include "core/positional/ordering.h"
#include "generated/ops/indexing/planners.h"

namespace acl_shim::ops {
namespace {

// The operands meet as `type`.
void plan_search(OperatorPlan& plan, aclDataType type, const Tensor& sequence, const Tensor& values,
                 bool gives_int32, bool goes_right, const Tensor* sorter, const Tensor& out) {
  check_rank(sequence, 1, kMaxRank);
  const int last = sequence.rank - 1;
  if (last > 0) {
    check_shape(values, shape_of(sequence).slice(0, last) + Dims{extent_at(values, 0)},
                ", a row for each row of sortedSequence");
  }
  if (sorter != nullptr) {
    check_type(*sorter, Types::kIndices);
    check_shape(*sorter, shape_of(sequence), ", that of sortedSequence");
  }
  const std::int64_t length = sequence.shape[last];
  plan.output(out, shape_of(values), exactly(gives_int32 ? ACL_INT32 : ACL_INT64, "outInt32"));
  output_positions(plan, out, checked_sum(length, 1));
  check_overlap(out, {&sequence, &values, sorter});
  if (out.element_count == 0) {
    return;
  }
  Tensor rows = sequence;
  if (sorter != nullptr) {
    rows = scratch(plan, sequence.type, shape_of(sequence));
    append_take_along(plan, sequence, last, *sorter, rows);
  }
  rows = sortable_input(plan, stage_input(plan, rows, type, true));
  const Tensor sought = sortable_input(plan, stage_input(plan, values, type, true));
  const StagedOutput result(plan, out, ACL_INT64);
  const SearchRows work{rows.data,
                        sought.data,
                        math::elements<std::int64_t>(result->data),
                        length,
                        last > 0 ? values.shape[last] : values.element_count,
                        goes_right};
  plan.append(PositionalTask{rows.type, out.element_count, work});
  result.finish();
}

void append_matches(OperatorPlan& plan, const Tensor& tensor, const Scalar& scalar, bool inverts,
                    const Tensor& out) {
  const aclDataType type = comparison_type(promote(tensor, scalar));
  const Scalar element = element_of(scalar, type);
  if (inverts) {
    append_elementwise<math::WithScalar<math::NotEqual>>(plan, type, out, {&tensor}, {&element});
  } else {
    append_elementwise<math::WithScalar<math::Equal>>(plan, type, out, {&tensor}, {&element});
  }
}

}  // namespace

void plan_search_sorted(OperatorPlan& plan, const Tensor& sortedSequence, const Tensor& self,
                        bool outInt32, bool right, const Tensor* sorter, const Tensor& out) {
  check_type(sortedSequence, Types::kReals);
  check_type(self, Types::kReals);
  plan_search(plan, promote(sortedSequence, self), sortedSequence, self, outInt32, right, sorter,
              out);
}

void plan_search_sorteds(OperatorPlan& plan, const Tensor& sortedSequence, const Scalar& self,
                         bool outInt32, bool right, const Tensor* sorter, const Tensor& out) {
  check_type(sortedSequence, Types::kReals);
  check_type(self.name, self.type, Types::kReals);
  check_rank(sortedSequence, 1, 1);
  const aclDataType type = comparison_type(promote(sortedSequence, self));
  const Tensor value = scratch(plan, type, allowing_shape_1({}, out));
  append_fill(plan, value, self);
  plan_search(plan, type, sortedSequence, value, outInt32, right, sorter, out);
}

void plan_is_in_tensor_scalar(OperatorPlan& plan, const Tensor& elements, const Scalar& testElement,
                              bool /*assumeUnique*/, bool invert, const Tensor& out) {
  check_type(elements, Types::kReals);
  check_type(testElement.name, testElement.type, Types::kReals);
  plan.output(out, shape_of(elements), exactly(ACL_BOOL, "torch.isin"));
  check_overlap(out, {}, {&elements});
  append_matches(plan, elements, testElement, invert, out);
}

void plan_is_in_scalar_tensor(OperatorPlan& plan, const Scalar& element, const Tensor& testElements,
                              bool /*assumeUnique*/, bool invert, const Tensor& out) {
  check_type(element.name, element.type, Types::kReals);
  check_type(testElements, Types::kReals);
  plan.output(out, allowing_shape_1({}, out), exactly(ACL_BOOL, "torch.isin"));
  check_overlap(out, {&testElements});
  const Tensor matches = scratch(plan, ACL_BOOL, shape_of(testElements));
  append_matches(plan, testElements, element, invert, matches);
  if (matches.element_count == 0) {
    append_fill(plan, out, scalar_of(invert ? 1 : 0));
  } else {
    append_reduction(plan, invert ? ReduceOp::kMin : ReduceOp::kMax, 0, ACL_BOOL, matches,
                     Dims::range(0, matches.rank), out);
  }
}

}  // namespace acl_shim::ops
