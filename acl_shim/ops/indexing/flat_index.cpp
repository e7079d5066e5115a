// Operators that take a tensor as one list of its elements, in the order of its rows.

#include <algorithm>

#include "acl_shim/ops/steps/indexing.h"
#include "acl_shim/ops/steps/selection.h"
#include "acl_shim/ops/steps/staging.h"
#include "generated/ops/indexing/planners.h"

namespace acl_shim::ops {
namespace {

void check_flat_index(const Tensor& self, const Tensor& index) {
  check_type(self, Types::kAll);
  check_type(index, Types::kIndices);
  if (self.element_count == 0 && index.element_count > 0) {
    refuse(self.name, " has shape ", text_of(shape_of(self)),
           "; expected at least one element, as index is not empty");
  }
}

SimpleLookup flat_lookup(const Tensor& list, const Tensor& index) {
  SimpleLookup lookup = SimpleLookup::of_slices(list, 0, index);
  lookup.axis.counts_from_end = true;
  return lookup;
}

}  // namespace

void plan_take(OperatorPlan& plan, const Tensor& self, const Tensor& index, const Tensor& out) {
  check_flat_index(self, index);
  plan.output(out, shape_of(index), like(self));
  check_overlap(out, {&self, &index});
  if (out.element_count > 0) {
    append_gather(plan, out, flat_lookup(reshaped_input(plan, self, {self.element_count}), index));
  }
}

void plan_inplace_put(OperatorPlan& plan, const Tensor& selfRef, const Tensor& index,
                      const Tensor& source, bool accumulate) {
  check_flat_index(selfRef, index);
  check_type(source, selfRef.type, selfRef.name);
  if (source.element_count != index.element_count) {
    refuse("source has shape ", text_of(shape_of(source)), "; expected ", index.element_count,
           " elements, one for each of index");
  }
  check_overlap(selfRef, {&index, &source});
  if (index.element_count == 0) {
    return;
  }
  const Tensor list = reshaped_input(plan, selfRef, {selfRef.element_count});
  append_scatter(plan, flat_lookup(list, index), reshaped_input(plan, source, shape_of(index)),
                 accumulate ? Combination::kSum : Combination::kLast);
  if (!view(selfRef, shape_of(list))) {
    append_copy(plan, selfRef, as_dense(list, shape_of(selfRef)));
  }
}

void plan_inplace_masked_scatter(OperatorPlan& plan, const Tensor& selfRef, const Tensor& mask,
                                 const Tensor& source) {
  check_type(selfRef, Types::kAll);
  check_mask_type(mask);
  check_type(source, selfRef.type, selfRef.name);
  check_broadcasts(mask, shape_of(selfRef));
  // The mask is read before anything is written, so it may lie anywhere.
  check_overlap(selfRef, {&source});
  if (selfRef.element_count > 0) {
    const Tensor list = reshaped_input(plan, source, {source.element_count});
    append_distribute(plan, selfRef, expand(mask, shape_of(selfRef)),
                      narrow(list, 0, 0, std::min(list.element_count, selfRef.element_count)));
  }
}

}  // namespace acl_shim::ops
