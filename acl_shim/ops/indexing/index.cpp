// Gathers and scatters along one dimension.

#include <algorithm>
#include <vector>

#include "acl_shim/ops/checks.h"
#include "acl_shim/ops/promotion.h"
#include "acl_shim/ops/steps/elementwise.h"
#include "acl_shim/ops/steps/indexing.h"
#include "acl_shim/ops/steps/staging.h"
#include "core/elementwise/binary.h"
#include "generated/ops/indexing/planners.h"

namespace acl_shim::ops {
namespace {

Dims listed_shape(const Tensor& table, int along, const Tensor& index) {
  const Dims shape = shape_of(table);
  return shape.slice(0, along) + shape_of(index) + shape.slice(along + 1, table.rank);
}

// An index for each element may cover just a corner of the tensor, but for dimension `free_dim`.
// PyTorch lets an empty one have any shape.
void check_index_within(const Tensor& index, const Tensor& tensor, int free_dim) {
  const Tensor inner = at_least_1d(index);
  const Tensor outer = at_least_1d(tensor);
  bool fits = inner.rank == outer.rank;
  for (int dim = 0; fits && dim < inner.rank; ++dim) {
    fits = dim == free_dim || inner.shape[dim] <= outer.shape[dim];
  }
  if (!fits && index.element_count > 0) {
    refuse(index.name, " has shape ", text_of(shape_of(index)), " and ", tensor.name, " has shape ",
           text_of(shape_of(tensor)), "; expected as many dimensions, and none larger",
           free_dim >= 0 ? " but for dim" : "");
  }
}

// As in PyTorch, an empty one may be of another type.
void check_element_index(const Tensor& index) {
  check_type(index, index.element_count > 0 ? Types::kIndices : Types::kIntegers);
}

// Checks what every scatter takes, and makes `out` a copy of `self`, unless it is `self`.
void start_from_self(OperatorPlan& plan, const Tensor& self, const Tensor& index,
                     const Tensor& source, const Tensor& out) {
  check_type(self, Types::kAll);
  check_type(source, self.type, self.name);
  plan.output(out, shape_of(self), like(self));
  check_overlap(out, {&index, &source}, {&self});
  if (&out != &self && (!out.has_address || out.data != self.data)) {
    append_copy(plan, out, self);
  }
}

void plan_slice_scatter(OperatorPlan& plan, const Tensor& self, std::int64_t dim,
                        const Tensor& index, const Tensor& source, Combination combination,
                        const Scalar* alpha, const Tensor& out) {
  check_type(index, Types::kIndices);
  start_from_self(plan, self, index, source, out);
  check_rank(index, 0, 1);
  const Tensor table = at_least_1d(out);
  const Tensor list = at_least_1d(index);
  const int along = wrap_dim("dim", dim, table.rank);
  const Dims shape = listed_shape(table, along, list);
  // A 0-D tensor counts as one of shape [1], if that is what is expected of it.
  const Tensor listed = shape == Dims{1} ? at_least_1d(source) : source;
  check_shape(listed, shape);
  append_scatter(plan, SimpleLookup::of_slices(table, along, list), listed, combination, alpha);
}

// A 0-D tensor that holds the value.
Tensor element_in_scratch(OperatorPlan& plan, const Tensor& self, const Scalar& value) {
  check_type(self, Types::kAll);
  const Tensor element = scratch(plan, self.type, {});
  append_fill(plan, element, value);
  return element;
}

}  // namespace

void plan_gather_v2(OperatorPlan& plan, const Tensor& self, int64_t dim, const Tensor& index,
                    const Tensor& out) {
  check_type(self, Types::kAll);
  check_type(index, Types::kIndices);
  const Tensor table = at_least_1d(self);
  const int along = wrap_dim("dim", dim, table.rank);
  const Dims shape = listed_shape(table, along, index);
  const bool stays_0d = self.rank == 0 && shape == Dims{1} && (out.rank == 0 || out.lacks_shape);
  plan.output(out, stays_0d ? Dims{} : shape, like(self));
  check_overlap(out, {&self, &index});
  append_gather(plan, stays_0d ? at_least_1d(out) : out,
                SimpleLookup::of_slices(table, along, index));
}

void plan_index_select(OperatorPlan& plan, const Tensor& self, int64_t dim, const Tensor& index,
                       const Tensor& out) {
  check_type(index, Types::kIndices);
  check_rank(index, 0, 1);
  plan_gather_v2(plan, self, dim, at_least_1d(index), out);
}

void plan_embedding(OperatorPlan& plan, const Tensor& weight, const Tensor& indices,
                    const Tensor& out) {
  check_rank(weight, 2, 2);
  plan_gather_v2(plan, weight, 0, indices, out);
}

void plan_embedding_dense_backward(OperatorPlan& plan, const Tensor& grad, const Tensor& indices,
                                   int64_t numWeights, int64_t paddingIdx, bool scaleGradByFreq,
                                   const Tensor& out) {
  check_type(grad, Types::kFloats);
  check_type(indices, Types::kIndices);
  check_rank(grad, 1, kMaxRank);
  const std::int64_t width = extent_at(grad, 0);
  check_shape(grad, shape_of(indices) + Dims{width}, ", a row for each of indices");
  check_range("numWeights", numWeights, indices.element_count > 0 ? 1 : 0);
  plan.output(out, {numWeights, width}, like(grad));
  check_overlap(out, {&grad, &indices});
  if (grad.element_count == 0) {
    append_zero(plan, out);
    return;
  }
  Tensor terms = grad;
  if (scaleGradByFreq) {
    const Tensor uses = scratch(plan, ACL_INT64, {numWeights, 1});
    const Tensor counts = scratch(plan, ACL_INT64, shape_of(indices) + Dims{1});
    const SimpleLookup lookup = SimpleLookup::of_slices(uses, 0, indices);
    append_zero(plan, uses);
    append_fill(plan, counts, scalar_of(1));
    append_scatter(plan, lookup, counts, Combination::kSum);
    append_gather(plan, counts, lookup);
    terms = scratch(plan, math::compute_class(grad.type), shape_of(grad));
    append_elementwise<math::Div>(plan, terms.type, terms, {&grad, &counts});
  }
  const StagedOutput sums(plan, out, terms.type, true);
  append_zero(plan, *sums);
  append_scatter(plan, SimpleLookup::of_slices(*sums, 0, indices), terms, Combination::kSum);
  if (paddingIdx >= 0 && paddingIdx < numWeights) {
    append_zero(plan, narrow(*sums, 0, paddingIdx, 1));
  }
  sums.finish();
}

void plan_gather(OperatorPlan& plan, const Tensor& self, int64_t dim, const Tensor& index,
                 const Tensor& out) {
  check_type(self, Types::kAll);
  check_element_index(index);
  plan.output_type(out, like(self));
  const int along = wrap_dim("dim", dim, self.rank);
  check_index_within(index, self, along);
  plan.output_shape(out, shape_of(index));
  check_overlap(out, {&self, &index});
  if (out.element_count > 0) {
    append_gather(plan, at_least_1d(out),
                  SimpleLookup::of_elements(at_least_1d(self), along, at_least_1d(index)));
  }
}

void plan_index_copy(OperatorPlan& plan, const Tensor& self, int64_t dim, const Tensor& index,
                     const Tensor& source, const Tensor& out) {
  plan_slice_scatter(plan, self, dim, index, source, Combination::kLast, nullptr, out);
}

void plan_index_add(OperatorPlan& plan, const Tensor& self, int64_t dim, const Tensor& index,
                    const Tensor& source, const Scalar& alpha, const Tensor& out) {
  plan_slice_scatter(plan, self, dim, index, source, Combination::kSum, &alpha, out);
}

// `reduce` counts as Combination does.
void plan_scatter(OperatorPlan& plan, const Tensor& self, int64_t dim, const Tensor& index,
                  const Tensor& src, int64_t reduce, const Tensor& out) {
  check_element_index(index);
  start_from_self(plan, self, index, src, out);
  check_range("reduce", reduce, 0, static_cast<std::int64_t>(Combination::kProduct));
  const int along = wrap_dim("dim", dim, self.rank);
  check_index_within(index, self, along);
  check_index_within(index, src, -1);
  if (index.element_count > 0) {
    const Tensor list = at_least_1d(index);
    append_scatter(plan, SimpleLookup::of_elements(at_least_1d(out), along, list),
                   as_strided(src, shape_of(list), strides_of(at_least_1d(src))),
                   static_cast<Combination>(reduce));
  }
}

void plan_scatter_value(OperatorPlan& plan, const Tensor& self, int64_t dim, const Tensor& index,
                        const Scalar& value, int64_t reduce, const Tensor& out) {
  plan_scatter(plan, self, dim, index,
               expand(element_in_scratch(plan, self, value), shape_of(index)), reduce, out);
}

void plan_scatter_add(OperatorPlan& plan, const Tensor& self, int64_t dim, const Tensor& index,
                      const Tensor& src, const Tensor& out) {
  plan_scatter(plan, self, dim, index, src, static_cast<std::int64_t>(Combination::kSum), out);
}

void plan_one_hot(OperatorPlan& plan, const Tensor& self, int64_t depth, const Tensor& onValue,
                  const Tensor& offValue, int64_t axis, const Tensor& out) {
  check_type(self, Types::kIndices);
  check_rank(self, 0, kMaxRank - 1);
  check_range("depth", depth, self.element_count > 0 ? 1 : 0);
  check_type(onValue, Types::kAll);
  check_type(offValue, onValue.type, "onValue");
  plan.output_type(out, like(onValue));
  const Tensor on = only_element(onValue);
  const Tensor off = only_element(offValue);
  const int along = wrap_dim("axis", axis, self.rank + 1);
  const Tensor index = unsqueeze(self, along);
  Dims shape = shape_of(index);
  shape[along] = depth;
  plan.output_shape(out, shape);
  check_overlap(out, {&self, &onValue, &offValue});
  append_copy(plan, out, off);
  append_scatter(plan, SimpleLookup::of_elements(out, along, index), on, Combination::kLast);
}

void plan_index_fill(OperatorPlan& plan, const Tensor& self, int64_t dim, const Tensor& index,
                     const Scalar& value, const Tensor& out) {
  const Tensor element = element_in_scratch(plan, self, value);
  check_type(index, Types::kIndices);
  start_from_self(plan, self, index, element, out);
  check_rank(index, 0, 1);
  SimpleLookup lookup = SimpleLookup::of_slices(at_least_1d(out), wrap_dim("dim", dim, self.rank),
                                                at_least_1d(index));
  lookup.axis.counts_from_end = true;
  append_scatter(plan, lookup, element, Combination::kLast);
}

void plan_index_fill_tensor(OperatorPlan& plan, const Tensor& self, int64_t dim, IntArray index,
                            const Scalar& value, const Tensor& out) {
  check_type(self, Types::kAll);
  plan.output(out, shape_of(self), like(self));
  check_overlap(out, {}, {&self});
  append_copy(plan, out, self);
  plan_inplace_index_fill_tensor(plan, out, dim, index, value);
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
