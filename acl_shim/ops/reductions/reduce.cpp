// Reductions that do arithmetic. extremes.cpp has those that compare.

#include <algorithm>
#include <cmath>
#include <optional>

#include "acl_shim/ops/steps/elementwise.h"
#include "acl_shim/ops/steps/reduction.h"
#include "acl_shim/ops/steps/staging.h"
#include "core/elementwise/binary.h"
#include "core/elementwise/elementary.h"
#include "core/elementwise/steps.h"
#include "core/elementwise/unary.h"
#include "generated/ops/reductions/planners.h"

namespace acl_shim::ops {
namespace {

void append_sum(OperatorPlan& plan, const Tensor& self, const Dims& reduced, double divisor,
                const Tensor& out) {
  if (self.element_count == 0) {
    const Scalar nothing = scalar_of(0 / divisor);
    append_fill(plan, out, nothing);
    if (kind_of(out.type) == TypeKind::kComplex) {
      append_fill(plan, complex_part(out, 1), nothing);
    }
    return;
  }
  const Tensor terms = stage_input(plan, self, summand_type(self.type, out.type), true);
  if (kind_of(terms.type) != TypeKind::kComplex) {
    append_reduction(plan, ReduceOp::kSum, divisor, kernel_type(terms.type), terms, reduced, out);
    return;
  }
  for (const int part : {0, 1}) {
    append_reduction(plan, ReduceOp::kSum, divisor, real_type(terms.type),
                     complex_part(terms, part), reduced, complex_part(out, part));
  }
}

void plan_sum_or_mean(OperatorPlan& plan, const Tensor& self, const std::optional<IntArray>& dims,
                      bool keeps_dims, aclDataType dtype, bool is_mean, const Tensor& out) {
  check_type(self, Types::kAll);
  check_type("dtype", dtype, is_mean ? Types::kInexact : Types::kAll);
  plan.output_type(out, exactly(dtype, "dtype"));
  const Dims reduced = reduced_dims(self, dims);
  if (output_reduced(plan, self, reduced, keeps_dims, out)) {
    const std::int64_t divisor = is_mean ? product(extents_of(self, reduced)) : 1;
    append_sum(plan, self, reduced, static_cast<double>(divisor), out);
  }
}

void plan_product_over(OperatorPlan& plan, const Tensor& self, const Dims& reduced, bool keeps_dims,
                       aclDataType dtype, const Tensor& out) {
  check_type(self, Types::kAll);
  check_type("dtype", dtype, Types::kAll);
  plan.output_type(out, exactly(dtype, "dtype"));
  if (!output_reduced(plan, self, reduced, keeps_dims, out)) {
    return;
  }
  if (self.element_count == 0) {
    append_fill(plan, out, scalar_of(1));
    return;
  }
  const Tensor factors = stage_input(plan, self, summand_type(self.type, dtype), true);
  const aclDataType type = kind_of(factors.type) < TypeKind::kFloat ? ACL_INT64 : factors.type;
  append_reduction(plan, ReduceOp::kProduct, 0, type, factors, reduced, out);
}

void plan_spread(OperatorPlan& plan, ReduceOp op, const Tensor& self,
                 const std::optional<IntArray>& dims, std::int64_t correction, bool keeps_dims,
                 const Tensor& out) {
  check_type(self, Types::kInexact);
  // torch_npu gives a complex `out` for a complex `self`.
  const bool has_parts = kind_of(self.type) == TypeKind::kComplex && !out.lacks_type &&
                         kind_of(out.type) == TypeKind::kComplex;
  plan.output_type(out, one_of(has_parts ? Types::kInexact : Types::kFloats, real_type(self.type)));
  const Dims reduced = reduced_dims(self, dims);
  if (!output_reduced(plan, self, reduced, keeps_dims, out)) {
    return;
  }
  if (has_parts) {
    append_zero(plan, complex_part(out, 1));
    plan_spread(plan, op, self, dims, correction, keeps_dims, complex_part(out, 0));
    return;
  }
  if (self.element_count == 0) {
    append_fill(plan, out, scalar_of(NAN));
    return;
  }
  const auto count = static_cast<double>(product(extents_of(self, reduced)));
  const double freedom = std::max(count - static_cast<double>(correction), 0.0);
  const aclDataType type = out.type == ACL_DOUBLE ? ACL_DOUBLE : real_type(self.type);
  if (kind_of(self.type) != TypeKind::kComplex) {
    append_reduction(plan, op, freedom, type, self, reduced, out);
    return;
  }
  const Tensor real = scratch(plan, type, shape_of(out));
  const Tensor imaginary = scratch(plan, type, shape_of(out));
  const Scalar one = scalar_of(1);
  append_reduction(plan, ReduceOp::kVariance, freedom, type, complex_part(self, 0), reduced, real);
  append_reduction(plan, ReduceOp::kVariance, freedom, type, complex_part(self, 1), reduced,
                   imaginary);
  const bool takes_root = op == ReduceOp::kDeviation;
  append_elementwise<math::Add>(plan, type, takes_root ? real : out, {&real, &imaginary}, {&one});
  if (takes_root) {
    append_elementwise<math::Sqrt>(plan, type, out, {&real});
  }
}

// The mean is a sum of its own, as Welford's would be NaN after an infinity.
void plan_spread_and_mean(OperatorPlan& plan, ReduceOp op, const Tensor& self,
                          const std::optional<IntArray>& dims, std::int64_t correction,
                          bool keeps_dims, const Tensor& spread, const Tensor& mean) {
  plan_spread(plan, op, self, dims, correction, keeps_dims, spread);
  plan.output_type(mean, like(self));
  plan_sum_or_mean(plan, self, dims, keeps_dims, self.type, true, mean);
  check_overlap(mean, {&spread});
}

}  // namespace

void plan_reduce_sum(OperatorPlan& plan, const Tensor& self, std::optional<IntArray> dims,
                     bool keepDim, aclDataType dtype, const Tensor& out) {
  plan_sum_or_mean(plan, self, dims, keepDim, dtype, false, out);
}

void plan_mean(OperatorPlan& plan, const Tensor& self, std::optional<IntArray> dims, bool keepDim,
               aclDataType dtype, const Tensor& out) {
  plan_sum_or_mean(plan, self, dims, keepDim, dtype, true, out);
}

void plan_norm(OperatorPlan& plan, const Tensor& self, const Scalar& p,
               std::optional<IntArray> dims, bool keepDim, const Tensor& out) {
  check_type(self, Types::kInexact);
  plan.output_type(out, one_of(Types::kFloats, real_type(self.type)));
  const double order = real_value(p);
  const Dims reduced = reduced_dims(self, dims);
  if (!output_reduced(plan, self, reduced, keepDim, out)) {
    return;
  }
  if (self.element_count == 0) {
    if (order < 0 || std::isinf(order)) {
      refuse_nothing_to_reduce(self);
    }
    append_zero(plan, out);
    return;
  }
  Tensor terms = self;
  if (kind_of(self.type) == TypeKind::kComplex) {
    terms = scratch(plan, real_type(self.type), shape_of(self));
    append_elementwise<math::Abs>(plan, self.type, terms, {&self});
  }
  const aclDataType type = out.type == ACL_DOUBLE ? ACL_DOUBLE : terms.type;
  if (order == 0 || order == 1 || order == 2 || std::isinf(order)) {
    append_reduction(plan, ReduceOp::kNorm, order, type, terms, reduced, out);
    return;
  }
  const aclDataType wide = math::compute_class(type);
  const Tensor powers = scratch(plan, wide, shape_of(self));
  const Tensor sums = scratch(plan, wide, shape_of(out));
  const Scalar exponent = scalar_of(order);
  const Scalar root = scalar_of(1 / order);
  append_elementwise<math::AbsPow>(plan, wide, powers, {&terms}, {&exponent});
  append_reduction(plan, ReduceOp::kSum, 1, wide, powers, reduced, sums);
  append_elementwise<math::AbsPow>(plan, wide, out, {&sums}, {&root});
}

void plan_linalg_vector_norm(OperatorPlan& plan, const Tensor& self, const Scalar& ord,
                             std::optional<IntArray> dims, bool keepDim, aclDataType dtype,
                             const Tensor& out) {
  check_type(self, Types::kInexact);
  check_type("dtype", dtype, Types::kInexact);
  if (kind_of(dtype) != kind_of(self.type) ||
      (dtype != self.type && element_size(dtype) <= element_size(self.type))) {
    refuse("dtype is ", type_name(dtype), "; expected that of self, ", type_name(self.type),
           ", or a wider one of its kind");
  }
  // torch_npu gives a complex `out` for a complex `self`.
  const bool is_complex = kind_of(dtype) == TypeKind::kComplex;
  const bool has_parts = is_complex && !out.lacks_type && out.type == dtype;
  plan.output_type(out, exactly(has_parts ? dtype : real_type(dtype), "dtype"));
  if (!output_reduced(plan, self, reduced_dims(self, dims), keepDim, out)) {
    return;
  }
  if (has_parts) {
    append_zero(plan, complex_part(out, 1));
  }
  plan_norm(plan, is_complex ? stage_input(plan, self, dtype, true) : self, ord, dims, keepDim,
            has_parts ? complex_part(out, 0) : out);
}

void plan_reduce_nansum(OperatorPlan& plan, const Tensor& self, std::optional<IntArray> dims,
                        bool keepDim, aclDataType dtype, const Tensor& out) {
  check_type(self, Types::kReals);
  check_type("dtype", dtype, Types::kReals);
  plan.output_type(out, exactly(dtype, "dtype"));
  const Dims reduced = reduced_dims(self, dims);
  if (!output_reduced(plan, self, reduced, keepDim, out)) {
    return;
  }
  const bool may_hold_nan = kind_of(self.type) == TypeKind::kFloat && self.element_count > 0;
  if (may_hold_nan && kind_of(dtype) == TypeKind::kFloat) {
    append_reduction(plan, ReduceOp::kNanSum, 1, summand_type(self.type, dtype), self, reduced,
                     out);
  } else if (may_hold_nan && dtype == ACL_BOOL) {
    // A NaN would convert to true. As an integer it is 0.
    const Tensor terms = scratch(plan, self.type, shape_of(self));
    const Scalar zero = scalar_of(0);
    const Scalar one = scalar_of(1);
    append_elementwise<math::NanToNum>(plan, self.type, terms, {&self}, {&zero, &one, &one});
    append_sum(plan, terms, reduced, 1, out);
  } else {
    append_sum(plan, self, reduced, 1, out);
  }
}

void plan_prod(OperatorPlan& plan, const Tensor& self, aclDataType dtype, const Tensor& out) {
  plan_product_over(plan, self, Dims::range(0, self.rank), false, dtype, out);
}

void plan_prod_dim(OperatorPlan& plan, const Tensor& self, int64_t dim, bool keepDim,
                   aclDataType dtype, const Tensor& out) {
  plan_product_over(plan, self, reduced_dims(self, dim), keepDim, dtype, out);
}

void plan_log_sum_exp(OperatorPlan& plan, const Tensor& self, std::optional<IntArray> dims,
                      bool keepDim, const Tensor& out) {
  check_type(self, Types::kReals);
  const aclDataType own = kind_of(self.type) == TypeKind::kFloat ? self.type : ACL_FLOAT;
  plan.output_type(out, one_of(Types::kFloats, own));
  const Dims reduced = reduced_dims(self, dims);
  if (!output_reduced(plan, self, reduced, keepDim, out)) {
    return;
  }
  if (self.element_count == 0) {
    append_fill(plan, out, scalar_of(-HUGE_VAL));
    return;
  }
  append_reduction(plan, ReduceOp::kLogSumExp, 0, out.type == ACL_DOUBLE ? ACL_DOUBLE : own, self,
                   reduced, out);
}

void plan_var_correction(OperatorPlan& plan, const Tensor& self, std::optional<IntArray> dims,
                         int64_t correction, bool keepDim, const Tensor& out) {
  plan_spread(plan, ReduceOp::kVariance, self, dims, correction, keepDim, out);
}

void plan_std(OperatorPlan& plan, const Tensor& self, std::optional<IntArray> dims,
              int64_t correction, bool keepDim, const Tensor& out) {
  plan_spread(plan, ReduceOp::kDeviation, self, dims, correction, keepDim, out);
}

void plan_var_mean(OperatorPlan& plan, const Tensor& self, std::optional<IntArray> dims,
                   int64_t correction, bool keepDim, const Tensor& varOut, const Tensor& meanOut) {
  plan_spread_and_mean(plan, ReduceOp::kVariance, self, dims, correction, keepDim, varOut, meanOut);
}

void plan_std_mean_correction(OperatorPlan& plan, const Tensor& self, std::optional<IntArray> dims,
                              int64_t correction, bool keepDim, const Tensor& stdOut,
                              const Tensor& meanOut) {
  plan_spread_and_mean(plan, ReduceOp::kDeviation, self, dims, correction, keepDim, stdOut,
                       meanOut);
}

void plan_trace(OperatorPlan& plan, const Tensor& self, const Tensor& out) {
  check_type(self, Types::kAll);
  check_rank(self, 2, 2);
  plan.output_type(out,
                   able_to_hold(kind_of(self.type) < TypeKind::kFloat ? ACL_INT64 : self.type));
  output_reduced(plan, self, {0, 1}, false, out);
  const Dims strides = strides_of(self);
  append_sum(plan,
             as_strided(self, {std::min(self.shape[0], self.shape[1])}, {strides[0] + strides[1]}),
             {0}, 1, out);
}

}  // namespace acl_shim::ops
