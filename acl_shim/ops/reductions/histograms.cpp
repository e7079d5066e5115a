// Operators that count values into bins.

#include <algorithm>
#include <cmath>

#include "acl_shim/ops/promotion.h"
#include "acl_shim/ops/steps/indexing.h"
#include "acl_shim/ops/steps/reduction.h"
#include "acl_shim/ops/steps/staging.h"
#include "core/positional/grouping.h"
#include "generated/ops/reductions/planners.h"

namespace acl_shim::ops {

void plan_bincount(OperatorPlan& plan, const Tensor& self, const Tensor* weights, int64_t minlength,
                   const Tensor& out) {
  check_type(self, Types::kIntegers);
  check_rank(self, 1, 1);
  check_range("minlength", minlength, 0);
  if (weights != nullptr) {
    check_type(*weights, Types::kReals);
    check_shape(*weights, shape_of(self), ", that of self");
  }
  const bool weighs = weights != nullptr && self.element_count > 0;
  plan.output_type(
      out, weighs ? one_of(Types::kFloats, weights->type == ACL_FLOAT ? ACL_FLOAT : ACL_DOUBLE)
                  : one_of(Types::kQuantities, ACL_INT64));
  if (out.lacks_shape) {
    return;  // The data decides it.
  }
  if (out.rank != 1 || out.element_count < minlength) {
    refuse("out has shape ", text_of(shape_of(out)), "; expected [", minlength,
           "] or a longer vector, with room for the greatest of self");
  }
  check_overlap(out, {&self, weights});
  const StagedOutput sums(plan, out, weighs ? math::compute_class(out.type) : ACL_INT64);
  append_zero(plan, *sums);
  const Tensor bins = dense_input(plan, self, self.type == ACL_INT32 ? ACL_INT32 : ACL_INT64);
  if (weighs) {
    append_scatter(plan, SimpleLookup::of_slices(*sums, 0, bins),
                   stage_input(plan, *weights, sums->type, true), Combination::kSum);
  } else if (self.element_count > 0) {
    const CountIndices work{{bins.data, bins.type == ACL_INT64, out.element_count, nullptr},
                            math::elements<std::uint64_t>(sums->data)};
    plan.append(PositionalTask{ACL_INT64, self.element_count, work});
  }
  sums.finish();
}

void plan_histc(OperatorPlan& plan, const Tensor& self, int64_t bins, const Scalar& min,
                const Scalar& max, const Tensor& out) {
  check_type(self, Types::kQuantities);
  check_range("bins", bins, 1);
  const double low = real_value(min);
  const double high = real_value(max);
  if (low != high && !(std::isfinite(low) && std::isfinite(high) && low < high)) {
    refuse("min is ", low, " and max is ", high, "; expected finite numbers, and min at most max");
  }
  plan.output(out, {bins}, one_of(Types::kQuantities, self.type));
  check_overlap(out, {&self});
  const StagedOutput counts(plan, out, ACL_INT64);
  append_zero(plan, *counts);
  if (self.element_count > 0) {
    const aclDataType type = is_integer(self.type) ? ACL_DOUBLE : math::compute_class(self.type);
    const Tensor values = dense_input(plan, self, type);
    const Tensor ends = scratch(plan, type, {2});
    for (const int side : {0, 1}) {
      if (low == high) {
        append_reduction(plan, side == 0 ? ReduceOp::kMin : ReduceOp::kMax, 0, type, values,
                         Dims::range(0, self.rank), narrow(ends, 0, side, 1));
      } else {
        append_fill(plan, narrow(ends, 0, side, 1), side == 0 ? min : max);
      }
    }
    const CountInBins work{values.data, ends.data, math::elements<std::uint64_t>(counts->data),
                           bins, nullptr};
    plan.append(PositionalTask{type, self.element_count, work});
  }
  counts.finish();
}

}  // namespace acl_shim::ops
