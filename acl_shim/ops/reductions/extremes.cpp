// Reductions that compare. "All" is the least of some truths, and "any" the greatest.

#include <optional>

#include "acl_shim/ops/steps/elementwise.h"
#include "acl_shim/ops/steps/reduction.h"
#include "acl_shim/ops/steps/staging.h"
#include "core/elementwise/binary.h"
#include "core/elementwise/comparison.h"
#include "generated/ops/reductions/planners.h"

namespace acl_shim::ops {
namespace {

// Finds the extreme `values`, or their `positions`, or both.
void plan_extreme(OperatorPlan& plan, ReduceOp op, const Tensor& self, const Dims& reduced,
                  bool keeps_dims, const Tensor* values, const Tensor* positions = nullptr) {
  check_type(self, Types::kReals);
  const std::int64_t length = product(extents_of(self, reduced));
  if (length == 0) {
    refuse_nothing_to_reduce(self);
  }
  if (positions != nullptr) {
    output_positions(plan, *positions, length);
    output_reduced(plan, self, reduced, keeps_dims, *positions);
  }
  if (values != nullptr) {
    plan.output_type(*values, like(self));
    output_reduced(plan, self, reduced, keeps_dims, *values);
    check_overlap(*values, {positions});
  }
  if (self.element_count == 0) {
    return;
  }
  const Tensor ordered = in_signed_order(plan, self);
  std::optional<Tensor> shifted;
  if (values != nullptr && ordered.type != self.type) {
    shifted = scratch(plan, ordered.type, shape_of(*values));
  }
  const Tensor* found = shifted ? &*shifted : values;
  if (positions != nullptr) {
    append_reduction(plan, op, 0, kernel_type(ordered.type), ordered, reduced, *positions, found);
  } else {
    const aclDataType type = self.type == ACL_BOOL ? ACL_BOOL : kernel_type(ordered.type);
    append_reduction(plan, op, 0, type, ordered, reduced, *found);
  }
  if (shifted) {
    const Scalar shift = scalar_of(0x1p63);
    const Scalar one = scalar_of(1);
    append_elementwise<math::WithScalar<math::Add>>(plan, self.type, *values, {found},
                                                    {&shift, &one});
  }
}

void plan_both_extremes(OperatorPlan& plan, const Tensor& self, const Dims& reduced,
                        bool keeps_dims, const Tensor& least, const Tensor& greatest) {
  plan_extreme(plan, ReduceOp::kMin, self, reduced, keeps_dims, &least);
  plan_extreme(plan, ReduceOp::kMax, self, reduced, keeps_dims, &greatest);
  check_overlap(greatest, {&least});
}

void plan_truth(OperatorPlan& plan, ReduceOp op, const Tensor& self,
                const std::optional<IntArray>& dims, bool keeps_dims, const Tensor& out) {
  check_type(self, Types::kAll);
  plan.output_type(out, one_of(Types::kAll, ACL_BOOL));
  const Dims reduced = reduced_dims(self, dims);
  if (!output_reduced(plan, self, reduced, keeps_dims, out)) {
    return;
  }
  if (self.element_count == 0) {
    append_fill(plan, out, scalar_of(op == ReduceOp::kMin ? 1 : 0));
    return;
  }
  // Any non-zero byte is true, so bytes need no conversion.
  Tensor truths = self;
  truths.type = element_size(self.type) == 1 ? ACL_BOOL : self.type;
  append_reduction(plan, op, 0, ACL_BOOL, truths, reduced, out);
}

}  // namespace

void plan_amax(OperatorPlan& plan, const Tensor& self, std::optional<IntArray> dims, bool keepDim,
               const Tensor& out) {
  plan_extreme(plan, ReduceOp::kMax, self, reduced_dims(self, dims), keepDim, &out);
}

void plan_amin(OperatorPlan& plan, const Tensor& self, std::optional<IntArray> dims, bool keepDim,
               const Tensor& out) {
  plan_extreme(plan, ReduceOp::kMin, self, reduced_dims(self, dims), keepDim, &out);
}

void plan_max(OperatorPlan& plan, const Tensor& self, const Tensor& out) {
  plan_amax(plan, self, std::nullopt, false, out);
}

void plan_min(OperatorPlan& plan, const Tensor& self, const Tensor& out) {
  plan_amin(plan, self, std::nullopt, false, out);
}

void plan_aminmax(OperatorPlan& plan, const Tensor& self, std::optional<IntArray> dims,
                  bool keepDim, const Tensor& minOut, const Tensor& maxOut) {
  plan_both_extremes(plan, self, reduced_dims(self, dims), keepDim, minOut, maxOut);
}

void plan_aminmax_all(OperatorPlan& plan, const Tensor& self, const Tensor& minOut,
                      const Tensor& maxOut) {
  plan_aminmax(plan, self, std::nullopt, false, minOut, maxOut);
}

void plan_aminmax_dim(OperatorPlan& plan, const Tensor& self, int64_t dim, bool keepDim,
                      const Tensor& minOut, const Tensor& maxOut) {
  plan_both_extremes(plan, self, reduced_dims(self, dim), keepDim, minOut, maxOut);
}

void plan_arg_max(OperatorPlan& plan, const Tensor& self, int64_t dim, bool keepDim,
                  const Tensor& out) {
  plan_extreme(plan, ReduceOp::kArgMax, self, reduced_dims(self, dim), keepDim, nullptr, &out);
}

void plan_arg_min(OperatorPlan& plan, const Tensor& self, int64_t dim, bool keepDim,
                  const Tensor& out) {
  plan_extreme(plan, ReduceOp::kArgMin, self, reduced_dims(self, dim), keepDim, nullptr, &out);
}

void plan_max_dim(OperatorPlan& plan, const Tensor& self, int64_t dim, bool keepDim,
                  const Tensor& out, const Tensor& indices) {
  plan_extreme(plan, ReduceOp::kArgMax, self, reduced_dims(self, dim), keepDim, &out, &indices);
}

void plan_min_dim(OperatorPlan& plan, const Tensor& self, int64_t dim, bool keepDim,
                  const Tensor& out, const Tensor& indices) {
  plan_extreme(plan, ReduceOp::kArgMin, self, reduced_dims(self, dim), keepDim, &out, &indices);
}

void plan_all(OperatorPlan& plan, const Tensor& self, std::optional<IntArray> dims, bool keepDim,
              const Tensor& out) {
  plan_truth(plan, ReduceOp::kMin, self, dims, keepDim, out);
}

void plan_any(OperatorPlan& plan, const Tensor& self, std::optional<IntArray> dims, bool keepDim,
              const Tensor& out) {
  plan_truth(plan, ReduceOp::kMax, self, dims, keepDim, out);
}

void plan_equal(OperatorPlan& plan, const Tensor& self, const Tensor& other, const Tensor& out) {
  const aclDataType type = promote(self, other);
  plan.output_type(out, one_of(Types::kAll, ACL_BOOL));
  output_reduced(plan, self, Dims::range(0, self.rank), false, out);
  check_overlap(out, {&other});
  if (shape_of(self) != shape_of(other)) {
    append_zero(plan, out);
    return;
  }
  const Tensor matches = scratch(plan, ACL_BOOL, shape_of(self));
  append_elementwise<math::Equal>(plan, type, matches, {&self, &other});
  plan_all(plan, matches, std::nullopt, false, out);
}

}  // namespace acl_shim::ops
