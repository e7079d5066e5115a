// Operators that pick elements by their rank: medians, the k-th least, and running extremes.

#include <cmath>
#include <utility>
#include <vector>

#include "acl_shim/ops/promotion.h"
#include "acl_shim/ops/steps/indexing.h"
#include "acl_shim/ops/steps/reduction.h"
#include "acl_shim/ops/steps/scan_sort.h"
#include "acl_shim/ops/steps/staging.h"
#include "core/positional/ordering.h"
#include "generated/ops/reductions/planners.h"

namespace acl_shim::ops {
namespace {

// The position of the k-th least of each row, counted from 1, in a last dimension of size 1.
Tensor append_kth_places(OperatorPlan& plan, const Tensor& rows, std::int64_t k) {
  const int last = rows.rank - 1;
  const Tensor order = scratch(plan, ACL_INT64, shape_of(rows).slice(0, last) + Dims{k});
  append_sorted_positions(plan, rows, last, false, order);
  return narrow(order, last, k - 1, 1);
}

Tensor append_median_places(OperatorPlan& plan, const Tensor& rows, bool skips_nans) {
  const int last = rows.rank - 1;
  const std::int64_t length = rows.shape[last];
  if (kind_of(rows.type) != TypeKind::kFloat) {
    return append_kth_places(plan, rows, divide_up(length, 2));
  }
  const Tensor keys = sortable_input(plan, rows);
  const Tensor order = scratch(plan, ACL_INT64, shape_of(rows));
  const Tensor places = scratch(plan, ACL_INT64, shape_of(rows).slice(0, last) + Dims{1});
  append_sorted_positions(plan, keys, last, false, order);
  const MedianPlace work{keys.data, math::elements<std::int64_t>(order.data),
                         math::elements<std::int64_t>(places.data), length, skips_nans};
  plan.append(PositionalTask{keys.type, places.element_count, work});
  return places;
}

// States the outputs, and gives `self` with `dim` last.
Tensor output_picks(OperatorPlan& plan, const Tensor& self, std::int64_t dim, bool keeps_dim,
                    const Tensor& values, const Tensor& indices) {
  check_type(self, Types::kReals);
  const Tensor rows = move_last(at_least_1d(self), wrap_dim("dim", dim, self.rank));
  if (extent_at(rows, 0) == 0) {
    refuse_nothing_to_reduce(self);
  }
  plan.output_type(values, like(self));
  output_positions(plan, indices, extent_at(rows, 0));
  output_reduced(plan, self, reduced_dims(self, dim), keeps_dim, values);
  output_reduced(plan, self, reduced_dims(self, dim), keeps_dim, indices);
  check_overlap(values, {&indices});
  return rows;
}

// The outputs differ from `places` only in dimensions of size 1.
void append_picks(OperatorPlan& plan, const Tensor& rows, const Tensor& places,
                  const Tensor& values, const Tensor* indices) {
  append_take_along(plan, rows, rows.rank - 1, places, view(values, shape_of(places)).value());
  if (indices != nullptr) {
    append_copy(plan, view(*indices, shape_of(places)).value(), places);
  }
}

void plan_median_of_all(OperatorPlan& plan, const Tensor& self, bool skips_nans,
                        const Tensor& out) {
  check_type(self, Types::kReals);
  plan.output_type(out, like(self));
  output_reduced(plan, self, Dims::range(0, self.rank), false, out);
  if (self.element_count == 0) {
    append_fill(plan, out, scalar_of(kind_of(self.type) == TypeKind::kFloat ? NAN : 0));
    return;
  }
  const Tensor row = reshaped_input(plan, self, {self.element_count});
  append_picks(plan, row, append_median_places(plan, row, skips_nans), out, nullptr);
}

void plan_running_extreme(OperatorPlan& plan, const Tensor& self, std::int64_t dim,
                          bool takes_least, const Tensor& values, const Tensor& indices) {
  check_type(self, Types::kReals);
  const Tensor table = at_least_1d(self);
  const int along = wrap_dim("dim", dim, self.rank);
  const std::int64_t length = table.shape[along];
  plan.output(values, shape_of(self), like(self));
  output_positions(plan, indices, length);
  plan.output_shape(indices, shape_of(self));
  check_overlap(values, {&self});
  check_overlap(indices, {&self, &values});
  if (self.element_count == 0) {
    return;
  }
  const Tensor keys = sortable_input(plan, table);
  const StagedOutput places(plan, at_least_1d(indices), ACL_INT64);
  const std::int64_t lanes = self.element_count / length;
  const auto append_level = [&](RunningExtreme level, bool goes_down) {
    level.goes_down = goes_down;
    plan.append(
        PositionalTask{keys.type, lanes * divide_up(level.count, RunningExtreme::kRadix), level});
  };
  RunningExtreme level{};
  level.values = keys.data;
  level.length = level.count = length;
  level.inner = product(shape_of(table).slice(along + 1, table.rank));
  level.entries = math::elements<std::int64_t>(places->data);
  level.is_lowest = true;
  level.takes_least = takes_least;
  std::vector<RunningExtreme> lower_levels;
  while (level.count > RunningExtreme::kRadix) {
    const std::int64_t chunks = divide_up(level.count, RunningExtreme::kRadix);
    level.winners = math::elements<std::int64_t>(scratch(plan, ACL_INT64, {lanes, chunks}).data);
    append_level(level, false);
    lower_levels.push_back(level);
    level.entries = std::exchange(level.winners, nullptr);
    level.count = chunks;
    level.is_lowest = false;
  }
  append_level(level, true);
  for (; !lower_levels.empty(); lower_levels.pop_back()) {
    append_level(lower_levels.back(), true);
  }
  append_take_along(plan, table, along, *places, at_least_1d(values));
  places.finish();
}

}  // namespace

void plan_kthvalue(OperatorPlan& plan, const Tensor& self, int64_t k, int64_t dim, bool keepDim,
                   const Tensor& values, const Tensor& indices) {
  const Tensor rows = output_picks(plan, self, dim, keepDim, values, indices);
  check_range("k", k, 1, extent_at(rows, 0));
  if (rows.element_count > 0) {
    append_picks(plan, rows, append_kth_places(plan, rows, k), values, &indices);
  }
}

void plan_median(OperatorPlan& plan, const Tensor& self, const Tensor& out) {
  plan_median_of_all(plan, self, false, out);
}

void plan_nan_median(OperatorPlan& plan, const Tensor& self, const Tensor& out) {
  plan_median_of_all(plan, self, true, out);
}

void plan_median_dim(OperatorPlan& plan, const Tensor& self, int64_t dim, bool keepDim,
                     const Tensor& values, const Tensor& indices) {
  const Tensor rows = output_picks(plan, self, dim, keepDim, values, indices);
  if (rows.element_count > 0) {
    append_picks(plan, rows, append_median_places(plan, rows, false), values, &indices);
  }
}

void plan_nan_median_dim(OperatorPlan& plan, const Tensor& self, int64_t dim, bool keepDim,
                         const Tensor& values, const Tensor& indices) {
  const Tensor rows = output_picks(plan, self, dim, keepDim, values, indices);
  if (rows.element_count > 0) {
    append_picks(plan, rows, append_median_places(plan, rows, true), values, &indices);
  }
}

void plan_cummax(OperatorPlan& plan, const Tensor& self, int64_t dim, const Tensor& values,
                 const Tensor& indices) {
  plan_running_extreme(plan, self, dim, false, values, indices);
}

void plan_cummin(OperatorPlan& plan, const Tensor& self, int64_t dim, const Tensor& values,
                 const Tensor& indices) {
  plan_running_extreme(plan, self, dim, true, values, indices);
}

}  // namespace acl_shim::ops
