// Operators that keep one of each run of equal elements or slices, most of them after a sort.

#include <algorithm>
#include <utility>

#include "acl_shim/ops/steps/elementwise.h"
#include "acl_shim/ops/steps/indexing.h"
#include "acl_shim/ops/steps/scan_sort.h"
#include "acl_shim/ops/steps/selection.h"
#include "acl_shim/ops/steps/staging.h"
#include "core/elementwise/binary.h"
#include "core/elementwise/comparison.h"
#include "core/positional/grouping.h"
#include "core/positional/ordering.h"
#include "generated/ops/indexing/planners.h"

namespace acl_shim::ops {
namespace {

// What torch_npu passes for no `dim`.
constexpr std::int64_t kNoDim = 1000;

// The outputs beside the values.
struct RunOutputs {
  const Tensor& inverse;
  bool needs_inverse;
  const Tensor* counts;
  bool needs_counts;
};

// An output that is not asked for is empty, or else is written all the same.
void output_runs(OperatorPlan& plan, const RunOutputs& outputs, const Tensor& self,
                 const Dims& places, const Tensor& values, int along) {
  const auto state = [&](const Tensor& out, bool is_needed, const Dims& shape) {
    const bool is_empty = !is_needed && (out.lacks_shape || shape_of(out) == Dims{0});
    plan.output(out, is_empty ? Dims{0} : shape, exactly(ACL_INT64, "torch.unique"));
    check_overlap(out, {&self, &values});
  };
  check_overlap(values, {&self});
  state(outputs.inverse, outputs.needs_inverse, places);
  plan.counted_rows = {.tensor = values.id, .dim = along};
  if (outputs.counts != nullptr) {
    state(*outputs.counts, outputs.needs_counts, {values.shape[along]});
    check_overlap(*outputs.counts, {&outputs.inverse});
    plan.counted_rows.companion = outputs.counts->id;
  }
}

// `is_new` flags the start of each run, in `order` if there is one.
void append_inverse(OperatorPlan& plan, const Tensor& is_new, const Tensor* order,
                    const Tensor& out) {
  if (out.element_count == 0) {
    return;
  }
  const ScratchScope scope(plan);
  const StagedOutput result(plan, out, ACL_INT64);
  const Tensor inverse = as_dense(*result, shape_of(is_new));
  const Tensor runs = order != nullptr ? scratch(plan, ACL_INT64, shape_of(is_new)) : inverse;
  append_copy(plan, runs, is_new);
  append_zero(plan, narrow(runs, 0, 0, 1));
  append_scan(plan, runs, 0, runs);
  if (order != nullptr) {
    append_scatter(plan, SimpleLookup::of_elements(inverse, 0, *order), runs, Combination::kLast);
  }
  result.finish();
}

// Where each run starts, and after those the end of the last, so that the differences are counts.
Tensor append_run_starts(OperatorPlan& plan, const Tensor& is_new, const Tensor* counts) {
  const std::int64_t rows = counts != nullptr ? counts->element_count : 0;
  const Tensor starts = scratch(plan, ACL_INT64, {std::max(rows, is_new.element_count) + 1});
  plan.counted_rows.count =
      append_coordinates(plan, unsqueeze(starts, 1), is_new, is_new.element_count);
  if (rows > 0) {
    const Tensor later = narrow(starts, 0, 1, rows);
    const Tensor earlier = narrow(starts, 0, 0, rows);
    const Scalar minus = scalar_of(-1);
    append_elementwise<math::Add>(plan, ACL_INT64, *counts, {&later, &earlier}, {&minus});
  }
  return starts;
}

void plan_unique_elements(OperatorPlan& plan, const Tensor& self, bool sorts, const Tensor& values,
                          const RunOutputs& outputs) {
  check_type(self, Types::kReals);
  const std::int64_t count = self.element_count;
  plan.output_type(values, like(self));
  if (values.lacks_shape) {
    plan.output_shape(values, {count});
  }
  check_rank(values, 1, 1);
  output_runs(plan, outputs, self, shape_of(self), values, 0);
  Tensor ordered = reshaped_input(plan, self, {count});
  const Tensor is_new = scratch(plan, ACL_BOOL, {count});
  const Tensor order = scratch(plan, ACL_INT64, {sorts ? count : 0});
  if (sorts && count > 0) {
    const Tensor all = std::exchange(ordered, scratch(plan, self.type, {count}));
    append_sorted_positions(plan, all, 0, false, order);
    append_take_along(plan, all, 0, order, ordered);
  }
  if (count > 0) {
    const Tensor later = narrow(ordered, 0, 1, count - 1);
    const Tensor earlier = narrow(ordered, 0, 0, count - 1);
    append_fill(plan, narrow(is_new, 0, 0, 1), scalar_of(1));
    append_elementwise<math::NotEqual>(plan, self.type, narrow(is_new, 0, 1, count - 1),
                                       {&later, &earlier});
  }
  append_inverse(plan, is_new, sorts ? &order : nullptr, outputs.inverse);
  if (outputs.counts != nullptr && outputs.counts->element_count > 0) {
    append_run_starts(plan, is_new, outputs.counts);
  }
  plan.counted_rows.count = append_compact(plan, values, ordered, is_new);
}

// The order that sorts slices as words are sorted.
Tensor append_sort_of_slices(OperatorPlan& plan, aclDataType type, const Slices& slices) {
  Tensor order = scratch(plan, ACL_INT64, {slices.count});
  Tensor spare = scratch(plan, ACL_INT64, {slices.count});
  MergeSlices work{slices, 1, nullptr};
  do {
    std::swap(order, spare);
    work.out = math::elements<std::int64_t>(order.data);
    plan.append(PositionalTask{type, slices.count, work});
    work.order = work.out;
    work.run *= 2;
  } while (work.run < slices.count);
  return order;
}

void plan_unique_slices(OperatorPlan& plan, const Tensor& self, std::int64_t dim, bool sorts,
                        const Tensor& values, const RunOutputs& outputs) {
  check_type(self, Types::kReals);
  check_rank(self, 1, kMaxRank);
  const int along = wrap_dim("dim", dim, self.rank);
  const Dims shape = shape_of(self);
  Slices slices{nullptr, product(shape.slice(0, along)), shape[along],
                product(shape.slice(along + 1, self.rank)), nullptr};
  if (slices.outer == 0 || slices.inner == 0) {
    refuse("self has shape ", text_of(shape), "; expected no size of 0 but that along dim");
  }
  plan.output(values, shape, like(self));
  output_runs(plan, outputs, self, {slices.count}, values, along);
  check_can_be_packed(values, along);
  if (slices.count == 0) {
    return;
  }
  const Tensor source = dense_input(plan, self, self.type);
  const Tensor keys = sortable_input(plan, source);
  slices.values = keys.data;
  Tensor order;
  if (sorts) {
    order = append_sort_of_slices(plan, keys.type, slices);
    slices.order = math::elements<std::int64_t>(order.data);
  }
  const Tensor is_new = scratch(plan, ACL_BOOL, {slices.count});
  plan.append(PositionalTask{keys.type, slices.count, FlagNewSlices{slices, is_new.data}});
  append_inverse(plan, is_new, sorts ? &order : nullptr, outputs.inverse);
  const Tensor starts = append_run_starts(plan, is_new, outputs.counts);
  const StagedOutput result(plan, values, values.type);
  const PackSlices work{source.data,
                        result->data,
                        slices.outer,
                        slices.count,
                        slices.inner,
                        slices.order,
                        math::elements<std::int64_t>(starts.data),
                        math::elements<std::int64_t>(plan.counted_rows.count)};
  plan.append(PositionalTask{word_type(element_size(self.type)), self.element_count, work});
  result.finish();
}

}  // namespace

// The values always come in order, as in PyTorch.
void plan_unique(OperatorPlan& plan, const Tensor& self, bool /*sorted*/, bool returnInverse,
                 const Tensor& valueOut, const Tensor& inverseOut) {
  plan_unique_elements(plan, self, true, valueOut, {inverseOut, returnInverse, nullptr, false});
}

void plan_unique2(OperatorPlan& plan, const Tensor& self, bool /*sorted*/, bool returnInverse,
                  bool returnCounts, const Tensor& valueOut, const Tensor& inverseOut,
                  const Tensor& countsOut) {
  plan_unique_elements(plan, self, true, valueOut,
                       {inverseOut, returnInverse, &countsOut, returnCounts});
}

void plan_unique_consecutive(OperatorPlan& plan, const Tensor& self, bool returnInverse,
                             bool returnCounts, int64_t dim, const Tensor& valueOut,
                             const Tensor& inverseOut, const Tensor& countsOut) {
  const RunOutputs outputs{inverseOut, returnInverse, &countsOut, returnCounts};
  if (dim == kNoDim) {
    plan_unique_elements(plan, self, false, valueOut, outputs);
  } else {
    plan_unique_slices(plan, self, dim, false, valueOut, outputs);
  }
}

void plan_unique_dim(OperatorPlan& plan, const Tensor& self, bool /*sorted*/, bool returnInverse,
                     int64_t dim, const Tensor& valueOut, const Tensor& inverseOut,
                     const Tensor& countsOut) {
  plan_unique_slices(plan, self, dim, true, valueOut,
                     {inverseOut, returnInverse, &countsOut, true});
}

// The caller has found the runs: `uniqueIndices` is an inverse, and `uniqueLen` has their number.
void plan_coalesce_sparse(OperatorPlan& plan, const Tensor& uniqueLen, const Tensor& uniqueIndices,
                          const Tensor& indices, const Tensor& values, const Tensor& newIndicesOut,
                          const Tensor& newValuesOut) {
  for (const Tensor* each : {&uniqueLen, &uniqueIndices, &indices}) {
    check_type(*each, Types::kIndices);
  }
  check_type(values, Types::kAll);
  check_rank(uniqueLen, 1, 1);
  check_rank(indices, 2, 2);
  check_rank(values, 1, kMaxRank);
  const Dims block = shape_of(values).slice(1, values.rank);
  check_shape(uniqueIndices, {indices.shape[0]}, ", one for each row of indices");
  check_shape(values, Dims{indices.shape[0]} + block, ", a row for each row of indices");
  plan.output(newIndicesOut, {uniqueLen.shape[0], indices.shape[1]}, like(indices));
  plan.output(newValuesOut, shape_of(uniqueLen) + block, like(values));
  check_overlap(newIndicesOut, {&uniqueIndices, &indices, &values});
  check_overlap(newValuesOut, {&uniqueIndices, &indices, &values, &newIndicesOut});
  append_zero(plan, newIndicesOut);
  append_zero(plan, newValuesOut);
  append_scatter(plan, SimpleLookup::of_slices(newIndicesOut, 0, uniqueIndices), indices,
                 Combination::kLast);
  append_scatter(plan, SimpleLookup::of_slices(newValuesOut, 0, uniqueIndices), values,
                 Combination::kSum);
}

}  // namespace acl_shim::ops
