#include "acl_shim/ops/steps/indexing.h"

#include <algorithm>
#include <cstdlib>
#include <numeric>
#include <utility>

#include "acl_shim/ops/steps/elementwise.h"
#include "acl_shim/ops/steps/indexed_move.h"
#include "acl_shim/ops/steps/scan_sort.h"
#include "acl_shim/ops/steps/staging.h"
#include "core/tasks/elementwise_tiling.h"
#include "core/tasks/indexed_work.h"

namespace acl_shim::ops {
namespace {

Indices indices_of(const IndexedAxis& axis) {
  return {axis.index.data, axis.index.type == ACL_INT64, axis.size, nullptr, axis.counts_from_end};
}

// The stride along dimension `dim` of the listed shape, to which the tensor broadcasts.
std::int64_t listed_stride(const Lookup& lookup, const Tensor& tensor, std::int64_t dim) {
  return stride_at(tensor, lookup.base.rank - 1 - static_cast<int>(dim));
}

// The listed dimensions along which the indices differ, or may repeat.
struct IndexedDims {
  explicit IndexedDims(const Lookup& lookup) {
    for (int dim = 0; dim < lookup.base.rank; ++dim) {
      const auto moves = [&](const IndexedAxis& axis) {
        return listed_stride(lookup, axis.index, dim) != 0;
      };
      if (lookup.base.shape[dim] > 1 && lookup.base.strides[dim] == 0) {
        list.push_back(dim);
      } else if (std::any_of(lookup.axes.begin(), lookup.axes.end(), moves)) {
        groups.push_back(dim);
      }
    }
  }

  Dims groups;  // Each place in these has a list of indices, and its own part of the table.
  Dims list;
};

// The same lookup by one axis, whose indices lie densely along `dims`. Each is the offset from the
// table's lowest element, in the largest unit that will do.
SimpleLookup by_dense_keys(OperatorPlan& plan, const Lookup& lookup, const Dims& dims) {
  std::int64_t unit = 0;
  for (const IndexedAxis& axis : lookup.axes) {
    unit = std::gcd(unit, axis.step);
  }
  unit = std::max<std::int64_t>(unit, 1);
  std::int64_t origin = 0;
  std::int64_t size = 1;
  for (const IndexedAxis& axis : lookup.axes) {
    const std::int64_t distance = axis.step / unit * (axis.size - 1);
    origin -= std::min<std::int64_t>(distance, 0);
    size += std::abs(distance);
  }
  const Tensor& base = lookup.base;
  const Tensor keys =
      scratch(plan, size <= INT32_MAX ? ACL_INT32 : ACL_INT64, extents_of(base, dims));
  for (std::size_t first = 0; first < lookup.axes.size(); first += FlattenIndices::kMaxTerms) {
    FlattenIndices work{};
    work.term_count = static_cast<int>(
        std::min<std::size_t>(lookup.axes.size() - first, FlattenIndices::kMaxTerms));
    for (int i = 0; i < work.term_count; ++i) {
      work.terms[i] = indices_of(lookup.axes[first + i]);
      work.steps[i] = lookup.axes[first + i].step / unit;
    }
    for (int place = dims.size() - 1; place >= 0; --place) {
      decltype(work.shape)::Offsets steps{};
      for (int i = 0; i < work.term_count; ++i) {
        steps.values[i] = listed_stride(lookup, lookup.axes[first + i].index, dims[place]);
      }
      work.shape.append(keys.shape[place], steps);
    }
    work.keys = keys.data;
    work.continues = first > 0;
    work.origin = origin;
    plan.append(PositionalTask{keys.type, keys.element_count, work});
  }
  Dims strides;
  for (int dim = 0; dim < base.rank; ++dim) {
    const auto place = std::find(dims.begin(), dims.end(), dim) - dims.begin();
    strides.push_back(place < dims.size() ? keys.strides[place] : 0);
  }
  return {as_strided(base, shape_of(base), strides_of(base), -origin * unit),
          {as_strided(keys, shape_of(base), strides), size, unit}};
}

// The lookup as it is, if it has one axis that `fits`. The index comes back broadcast.
SimpleLookup by_one_axis(OperatorPlan& plan, const Lookup& lookup, bool fits) {
  if (lookup.axes.size() > 1 || !fits) {
    const IndexedDims dims(lookup);
    return by_dense_keys(plan, lookup, dims.groups + dims.list);
  }
  SimpleLookup simple{lookup.base, lookup.axes[0]};
  simple.axis.index = expand(simple.axis.index, shape_of(lookup.base));
  return simple;
}

// Of the first axis.
std::optional<std::int64_t> joint_index_stride(const Lookup& lookup, const Dims& dims) {
  return joint_stride(expand(lookup.axes[0].index, shape_of(lookup.base)), dims);
}

// For one list of indices, or lists of one index.
void append_hashed_scatter(OperatorPlan& plan, const Lookup& lookup, const Dims& list,
                           const Tensor& listed) {
  const auto [base, axis] = by_one_axis(plan, lookup, joint_index_stride(lookup, list).has_value());
  Scatter work{indices_of(axis), base.data, axis.step, listed.data, {}, {}};
  std::int64_t length = 1;
  for (int dim = base.rank - 1; dim >= 0; --dim) {
    const bool is_in_list = list.contains(dim);
    work.shape.append(base.shape[dim], {{base.strides[dim], listed.strides[dim],
                                         axis.index.strides[dim], is_in_list ? length : 0}});
    length *= is_in_list ? base.shape[dim] : 1;
  }
  if (length > 1) {
    const int log2_slots = ceil_log2(product({length, 4})) - 1;
    const Tensor slots = scratch(plan, ACL_UINT64, {std::int64_t{1} << log2_slots});
    work.uses = {math::elements<std::uint64_t>(slots.data), log2_slots,
                 axis.index.strides[list[list.size() - 1]]};
    append_zero(plan, slots);
    plan.append(PositionalTask{ACL_UINT64, length, HashIndices{work.indices, work.uses}});
  }
  append_indexed_move(plan, work, element_size(base.type));
}

// Gives the positions that sort each list.
const std::int64_t* append_sort_of_keys(OperatorPlan& plan, const Tensor& keys, std::int64_t lists,
                                        std::int64_t length) {
  check_range("the number of indices that may repeat", length, 0, SortTask::kMaxLength);
  const Tensor order = scratch(plan, ACL_INT64, {lists, length});
  append_sorted_positions(plan, as_dense(keys, {lists, length}), 1, false, order);
  return math::elements<std::int64_t>(order.data);
}

void append_combine(OperatorPlan& plan, const Lookup& lookup, const IndexedDims& dims,
                    const Tensor& terms, Combine work) {
  const Dims& list = dims.list;
  work.length = product(extents_of(terms, list));
  const bool sorts = work.length > Combine::kRadix;
  const auto [base, axis] =
      by_one_axis(plan, lookup, !sorts && joint_index_stride(lookup, list) == 1);
  const Tensor listed = stage_input(plan, terms, terms.type, joint_stride(terms, list).has_value());
  work.indices = indices_of(axis);
  work.table = base.data;
  work.table_step = axis.step;
  work.listed = listed.data;
  work.listed_step = joint_stride(listed, list).value_or(0);
  work.inner_lanes = 1;
  for (int dim = base.rank - 1; dim >= 0; --dim) {
    if (!list.contains(dim)) {
      work.lanes.append(base.shape[dim],
                        {{base.strides[dim], listed.strides[dim], axis.index.strides[dim]}});
      work.inner_lanes *= list.empty() || dim > list[0] ? base.shape[dim] : 1;
    }
  }
  work.lane_count = work.lanes.count();
  const aclDataType type = is_integer(base.type) || work.combination == Combination::kLast
                               ? word_type(element_size(base.type))
                               : base.type;
  work.span = 1;
  if (sorts) {
    work.order =
        append_sort_of_keys(plan, axis.index, product(extents_of(base, dims.groups)), work.length);
  }
  if (sorts && work.combination != Combination::kLast) {
    const Dims shape = {divide_up(work.length, Combine::kRadix), work.lane_count};
    work.partials = scratch(plan, math::compute_class(type), shape).data;
    for (; work.span * Combine::kRadix < work.length; work.span *= Combine::kRadix) {
      const std::int64_t places = divide_up(work.length, work.span * Combine::kRadix);
      plan.append(PositionalTask{type, places * work.lane_count, work});
    }
  }
  work.is_final = true;
  plan.append(PositionalTask{type, base.element_count, work});
}

}  // namespace

Tensor with_trailing_ones(const Tensor& tensor, int count) {
  Dims shape = shape_of(tensor);
  Dims strides = strides_of(tensor);
  for (; count > 0; --count) {
    shape.push_back(1);
    strides.push_back(0);
  }
  return as_strided(tensor, shape, strides);
}

Tensor reshaped_input(OperatorPlan& plan, const Tensor& tensor, const Dims& shape) {
  const std::optional<Tensor> in_place = view(tensor, shape);
  return in_place ? *in_place : as_dense(stage_input(plan, tensor, tensor.type, false), shape);
}

SimpleLookup SimpleLookup::of_slices(const Tensor& table, int along, const Tensor& index) {
  const Dims shape = shape_of(table);
  const Dims strides = strides_of(table);
  const Dims zeros = Dims{0, 0, 0, 0, 0, 0, 0, 0}.slice(0, index.rank);
  return {as_strided(table,
                     shape.slice(0, along) + shape_of(index) + shape.slice(along + 1, table.rank),
                     strides.slice(0, along) + zeros + strides.slice(along + 1, table.rank)),
          {with_trailing_ones(index, table.rank - 1 - along), shape[along], strides[along]}};
}

SimpleLookup SimpleLookup::of_elements(const Tensor& table, int along, const Tensor& index) {
  Dims strides = strides_of(table);
  const std::int64_t step = std::exchange(strides[along], 0);
  return {as_strided(table, shape_of(index), strides), {index, table.shape[along], step}};
}

void append_gather(OperatorPlan& plan, const Tensor& listed, const Lookup& from) {
  if (listed.element_count == 0) {
    return;
  }
  const ScratchScope scope(plan);
  const auto [base, axis] = by_one_axis(plan, from, true);
  Gather work{indices_of(axis), base.data, axis.step, listed.data, {}};
  for (int dim = base.rank - 1; dim >= 0; --dim) {
    work.shape.append(base.shape[dim],
                      {{base.strides[dim], listed.strides[dim], axis.index.strides[dim]}});
  }
  append_indexed_move(plan, work, element_size(base.type));
}

void append_scatter(OperatorPlan& plan, const Lookup& to, const Tensor& listed,
                    Combination combination, const Scalar* alpha) {
  Combine work{};
  work.combination = combination;
  const aclDataType type = to.base.type;
  convert_scalar(alpha != nullptr ? *alpha : scalar_of(1),
                 type == ACL_BOOL ? type : math::compute_class(type), work.scale);
  if (to.base.element_count == 0) {
    return;
  }
  const ScratchScope scope(plan);
  const IndexedDims dims(to);
  const Tensor terms = expand(listed, shape_of(to.base));
  if (combination == Combination::kLast && (dims.groups.empty() || dims.list.empty())) {
    append_hashed_scatter(plan, to, dims.list, terms);
  } else {
    append_combine(plan, to, dims, terms, work);
  }
}

}  // namespace acl_shim::ops
