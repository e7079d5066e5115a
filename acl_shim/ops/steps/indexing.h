// The planning of gathers and scatters. Callers have checked types, shapes and overlap.
#pragma once

#include <cstdint>
#include <span>

#include "acl_shim/ops/operator_plan.h"
#include "acl_shim/ops/views.h"
#include "core/tasks/indexed_work.h"

namespace acl_shim::ops {

// A dimension of a table, and the INT32 or INT64 indices into it.
struct IndexedAxis {
  Tensor index;  // It broadcasts to the listed elements.
  std::int64_t size;
  std::int64_t step;
  bool counts_from_end = false;
};

// Pairs each listed element with an element of a table: that of `base`, moved along each axis by
// the index there. So `base` has the listed shape, and stride 0 wherever only the indices move.
struct Lookup {
  Tensor base;
  std::span<const IndexedAxis> axes;
};

// A lookup along one dimension.
struct SimpleLookup {
  // As in index_select: the dimensions of `index` take the place of `along`.
  static SimpleLookup of_slices(const Tensor& table, int along, const Tensor& index);
  // As in torch.gather: `index` has the table's rank, and an index for each listed element.
  static SimpleLookup of_elements(const Tensor& table, int along, const Tensor& index);

  operator Lookup() const { return {base, {&axis, 1}}; }

  Tensor base;
  IndexedAxis axis;
};

// The same tensor, with `count` more dimensions of 1 at its end.
Tensor with_trailing_ones(const Tensor& tensor, int count);

// The same elements in another shape: a view if there is one, and otherwise a dense copy.
Tensor reshaped_input(OperatorPlan& plan, const Tensor& tensor, const Dims& shape);

// A bad index gives zero, and fails the next synchronise.
void append_gather(OperatorPlan& plan, const Tensor& listed, const Lookup& from);
// torch.gather, where `out` has the type of `table` and the shape of `index`.
inline void append_take_along(OperatorPlan& plan, const Tensor& table, int along,
                              const Tensor& index, const Tensor& out) {
  append_gather(plan, out, SimpleLookup::of_elements(table, along, index));
}
// `listed` is broadcast, and `alpha` scales the terms of a sum. A bad index is skipped, and fails
// the next synchronise.
void append_scatter(OperatorPlan& plan, const Lookup& to, const Tensor& listed,
                    Combination combination, const Scalar* alpha = nullptr);

}  // namespace acl_shim::ops
