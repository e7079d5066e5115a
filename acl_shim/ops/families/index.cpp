#include <algorithm>
#include <vector>

#include "acl_shim/device/tasks/elementwise_tiling.h"
#include "acl_shim/ops/elementwise.h"
#include "acl_shim/ops/planners.h"
#include "acl_shim/ops/staging.h"

namespace acl_shim::ops {
namespace {

Indices indices_of(const Tensor& index, std::int64_t limit) {
  return {index.data, index.type == ACL_INT64, limit, nullptr};
}

// The listed elements have the dimensions of the table, with those of `index` in place of `along`.
template <typename Work>
void set_shape(Work& work, const Tensor& table, int along, const Tensor& listed,
               const Tensor& index) {
  const Dims table_strides = strides_of(table);
  work.table_step = table_strides[along];
  for (int dim = listed.rank - 1; dim >= 0; --dim) {
    typename decltype(work.shape)::Offsets steps{{0, listed.strides[dim]}};
    if (dim < along || dim >= along + index.rank) {
      steps.values[0] = table_strides[dim < along ? dim : dim + 1 - index.rank];
    } else {
      steps.values[2] = index.strides[dim - along];
      if constexpr (std::is_same_v<Work, Scatter>) {
        steps.values[3] = 1;
      }
    }
    work.shape.append(listed.shape[dim], steps);
  }
}

// Moves adjacent elements together, up to 16 bytes at a time, as far as their alignment allows.
template <typename Work>
void append_move(OperatorPlan& plan, Work work, std::size_t width) {
  auto& shape = work.shape;
  auto& innermost = shape.strides[0].values;
  for (; width < 16 && shape.rank > 0 && innermost[0] == 1 && innermost[1] == 1; width *= 2) {
    std::int64_t odd = shape.extents[0] | work.table_step;
    for (int dim = 1; dim < shape.rank; ++dim) {
      odd |= shape.strides[dim][0] | shape.strides[dim][1];
    }
    const std::uintptr_t addresses = reinterpret_cast<std::uintptr_t>(work.table) |
                                     reinterpret_cast<std::uintptr_t>(work.listed);
    if ((odd & 1) != 0 || addresses % (2 * width) != 0) {
      break;
    }
    shape.extents[0] /= 2;
    work.table_step /= 2;
    for (int dim = 1; dim < shape.rank; ++dim) {
      shape.strides[dim].values[0] /= 2;
      shape.strides[dim].values[1] /= 2;
    }
  }
  plan.tasks.emplace_back(PositionalTask{word_type(width), shape.count(), work});
}

Dims listed_shape(const Tensor& table, int along, const Tensor& index) {
  const Dims shape = shape_of(table);
  return shape.slice(0, along) + shape_of(index) + shape.slice(along + 1, table.rank);
}

// A 0-D tensor counts as one of shape [1], if that is what is expected of it.
Tensor with_shape(const Tensor& tensor, const Dims& shape, bool may_be_0d) {
  if (may_be_0d && tensor.rank == 0 && shape == Dims{1}) {
    return at_least_1d(tensor);
  }
  check_shape(tensor, shape);
  return tensor;
}

void plan_gather(OperatorPlan& plan, const Tensor& self, std::int64_t dim, const Tensor& index,
                 const Tensor& out) {
  check_type(self, Types::kAll);
  check_type(index, Types::kIndices);
  check_type(out, self.type, "self");
  const Tensor table = at_least_1d(self);
  const int along = wrap_dim("dim", dim, table.rank);
  const Tensor listed = with_shape(out, listed_shape(table, along, index), self.rank == 0);
  check_overlap(out, {&self, &index});
  if (out.element_count == 0) {
    return;
  }
  Gather work{indices_of(index, table.shape[along]), table.data, 0, listed.data, {}};
  set_shape(work, table, along, listed, index);
  append_move(plan, work, element_size(self.type));
}

}  // namespace

void plan_gather_v2(OperatorPlan& plan, const Tensor& self, int64_t dim, const Tensor& index,
                    const Tensor& out) {
  plan_gather(plan, self, dim, index, out);
}

void plan_index_select(OperatorPlan& plan, const Tensor& self, int64_t dim, const Tensor& index,
                       const Tensor& out) {
  check_type(index, Types::kIndices);
  check_rank(index, 0, 1);
  plan_gather(plan, self, dim, at_least_1d(index), out);
}

void plan_inplace_index_copy(OperatorPlan& plan, const Tensor& selfRef, int64_t dim,
                             const Tensor& index, const Tensor& source) {
  check_type(selfRef, Types::kAll);
  check_type(index, Types::kIndices);
  check_rank(index, 0, 1);
  check_type(source, selfRef.type, "selfRef");
  const Tensor table = at_least_1d(selfRef);
  const Tensor list = at_least_1d(index);
  const int along = wrap_dim("dim", dim, table.rank);
  const Tensor listed = with_shape(source, listed_shape(table, along, list), true);
  check_overlap(selfRef, {&index, &source});
  if (listed.element_count == 0) {
    return;
  }
  Scatter work{indices_of(list, table.shape[along]), table.data, 0, listed.data, {}, {}};
  if (list.element_count > 1) {
    const int log2_slots = ceil_log2(product({list.element_count, 4})) - 1;
    const Tensor slots = scratch(plan, ACL_UINT64, {std::int64_t{1} << log2_slots});
    work.uses = {math::elements<std::uint64_t>(slots.data), log2_slots, list.strides[0]};
    append_zero(plan, slots);
    plan.tasks.emplace_back(
        PositionalTask{ACL_UINT64, list.element_count, Claim{work.indices, work.uses}});
  }
  set_shape(work, table, along, listed, list);
  append_move(plan, work, element_size(selfRef.type));
}

// One fill for each run of evenly spaced indices.
void plan_inplace_index_fill_tensor(OperatorPlan& plan, const Tensor& selfRef, int64_t dim,
                                    IntArray index, const Scalar& value) {
  check_type(selfRef, Types::kAll);
  const Scalar element = element_of(value, selfRef.type);
  const Tensor table = at_least_1d(selfRef);
  const int along = wrap_dim("dim", dim, table.rank);
  const std::int64_t size = table.shape[along];
  std::vector<std::int64_t> places;
  for (const std::int64_t place : index) {
    check_range("a member of index", place, -size, size - 1);
    places.push_back(place < 0 ? place + size : place);
  }
  check_overlap(selfRef, {});
  std::sort(places.begin(), places.end());
  places.erase(std::unique(places.begin(), places.end()), places.end());
  for (std::size_t first = 0, end = 0; first < places.size(); first = end) {
    const std::int64_t step = first + 1 < places.size() ? places[first + 1] - places[first] : 1;
    for (end = first + 1; end < places.size() && places[end] - places[end - 1] == step;) {
      ++end;
    }
    const auto count = static_cast<std::int64_t>(end - first);
    append_fill(plan, narrow(table, along, places[first], count, step), element);
  }
}

}  // namespace acl_shim::ops
