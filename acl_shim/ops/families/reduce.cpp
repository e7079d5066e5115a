#include <cmath>
#include <optional>

#include "acl_shim/ops/elementwise.h"
#include "acl_shim/ops/planners.h"
#include "acl_shim/ops/reduction.h"
#include "acl_shim/ops/staging.h"

namespace acl_shim::ops {
namespace {

// No dimensions mean all of them.
Dims reduced_dims(const Tensor& self, const std::optional<IntArray>& dims) {
  const Dims listed = dims ? wrap_dims(*dims, self.rank) : Dims{};
  Dims ascending;
  for (const std::int64_t dim : Dims::range(0, self.rank)) {
    if (listed.empty() || listed.contains(dim)) {
      ascending.push_back(dim);
    }
  }
  return ascending;
}

// Says whether there is anything to write.
bool check_reduced(const Tensor& self, const Dims& reduced, bool keeps_dims, const Tensor& out) {
  Dims shape;
  for (int dim = 0; dim < self.rank; ++dim) {
    if (keeps_dims || !reduced.contains(dim)) {
      shape.push_back(reduced.contains(dim) ? 1 : self.shape[dim]);
    }
  }
  // ggml has no 0-D tensors.
  if (!shape.empty() || shape_of(out) != Dims{1}) {
    check_shape(out, shape);
  }
  check_overlap(out, {&self});
  return out.element_count > 0;
}

void append_sum(OperatorPlan& plan, const Tensor& self, const Dims& reduced, double divisor,
                const Tensor& out) {
  if (self.element_count == 0) {
    const Scalar nothing = scalar_of(0 / divisor);
    append_fill(plan, out, nothing);
    if (kind_of(out.type) == Kind::kComplex) {
      append_fill(plan, complex_part(out, 1), nothing);
    }
    return;
  }
  const Tensor terms = stage_input(plan, self, summand_type(self.type, out.type), true);
  if (kind_of(terms.type) != Kind::kComplex) {
    append_reduction(plan, ReduceOp::kSum, divisor, kernel_type(terms.type), terms, reduced, out);
    return;
  }
  for (const int part : {0, 1}) {
    append_reduction(plan, ReduceOp::kSum, divisor, real_type(terms.type),
                     complex_part(terms, part), reduced, complex_part(out, part));
  }
}

void plan_sum(OperatorPlan& plan, const Tensor& self, const std::optional<IntArray>& dims,
              bool keeps_dims, aclDataType dtype, bool is_mean, const Tensor& out) {
  check_type(self, Types::kAll);
  check_type("dtype", dtype, is_mean ? Types::kInexact : Types::kAll);
  check_type(out, dtype, "dtype");
  const Dims reduced = reduced_dims(self, dims);
  if (check_reduced(self, reduced, keeps_dims, out)) {
    const std::int64_t divisor = is_mean ? product(extents_of(self, reduced)) : 1;
    append_sum(plan, self, reduced, static_cast<double>(divisor), out);
  }
}

[[noreturn]] void refuse_nothing_to_reduce(const Tensor& self) {
  refuse("self has shape ", text_of(shape_of(self)),
         "; expected at least one element along the reduced dimensions");
}

}  // namespace

void plan_reduce_sum(OperatorPlan& plan, const Tensor& self, std::optional<IntArray> dims,
                     bool keepDim, aclDataType dtype, const Tensor& out) {
  plan_sum(plan, self, dims, keepDim, dtype, false, out);
}

void plan_mean(OperatorPlan& plan, const Tensor& self, std::optional<IntArray> dims, bool keepDim,
               aclDataType dtype, const Tensor& out) {
  plan_sum(plan, self, dims, keepDim, dtype, true, out);
}

void plan_norm(OperatorPlan& plan, const Tensor& self, const Scalar& p,
               std::optional<IntArray> dims, bool keepDim, const Tensor& out) {
  check_type(self, Types::kInexact);
  check_type(out, Types::kFloats);
  const double order = real_value(p);
  const Dims reduced = reduced_dims(self, dims);
  if (!check_reduced(self, reduced, keepDim, out)) {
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
  if (kind_of(self.type) == Kind::kComplex) {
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

void plan_arg_max(OperatorPlan& plan, const Tensor& self, int64_t dim, bool keepDim,
                  const Tensor& out) {
  check_type(self, Types::kReals);
  check_type(out, Types::kIndices);
  const int along = wrap_dim("dim", dim, self.rank);
  const Dims reduced = self.rank > 0 ? Dims{along} : Dims{};
  const std::int64_t length = product(extents_of(self, reduced));
  if (length == 0) {
    refuse_nothing_to_reduce(self);
  }
  if (out.type == ACL_INT32 && length - 1 > INT32_MAX) {
    refuse("out is ACL_INT32; expected ACL_INT64, for positions up to ", length - 1);
  }
  if (check_reduced(self, reduced, keepDim, out)) {
    const Tensor values = in_signed_order(plan, self);
    append_reduction(plan, ReduceOp::kArgMax, 0, kernel_type(values.type), values, reduced, out);
  }
}

}  // namespace acl_shim::ops
