// Scales down the slices whose norm is too great.

#include "acl_shim/ops/steps/elementwise.h"
#include "acl_shim/ops/steps/indexing.h"
#include "acl_shim/ops/steps/staging.h"
#include "core/elementwise/binary.h"
#include "core/elementwise/steps.h"
#include "generated/ops/norms/planners.h"
#include "generated/ops/reductions/planners.h"

namespace acl_shim::ops {
namespace {

// `self` is not empty, and has a slice for each place in `along`.
void append_renorm(OperatorPlan& plan, const Tensor& self, double order, int along, double most,
                   const Tensor& out) {
  const aclDataType type = math::compute_class(self.type);
  const Dims others = Dims::range(0, along) + Dims::range(along + 1, self.rank);
  Dims shape = shape_of(self);
  for (const std::int64_t dim : others) {
    shape[static_cast<int>(dim)] = 1;
  }
  const Tensor factors = scratch(plan, real_type(type), shape);
  const Scalar limit = scalar_of(most);
  plan_linalg_vector_norm(plan, self, scalar_of(order), IntArray{{others.begin(), others.end()}},
                          true, type, factors);
  append_elementwise<math::RenormFactor>(plan, factors.type, factors, {&factors}, {&limit});
  append_elementwise<math::Mul>(plan, type, out, {&self, &factors});
}

}  // namespace

void plan_renorm(OperatorPlan& plan, const Tensor& self, const Scalar& p, int64_t dim,
                 const Scalar& maxNorm, const Tensor& out) {
  check_type(self, Types::kInexact);
  check_rank(self, 2, kMaxRank);
  const int along = wrap_dim("dim", dim, self.rank);
  for (const Scalar* each : {&p, &maxNorm}) {
    check_type(each->name, each->type, Types::kReals);
  }
  if (!(real_value(p) >= 0)) {
    refuse("p is ", real_value(p), "; expected at least 0");
  }
  if (!(real_value(maxNorm) >= 0)) {
    refuse("maxNorm is ", real_value(maxNorm), "; expected at least 0");
  }
  plan.output(out, shape_of(self), like(self));
  check_overlap(out, {}, {&self});
  if (out.element_count > 0) {
    append_renorm(plan, self, real_value(p), along, real_value(maxNorm), out);
  }
}

// Every use of a row gives it the same value, so no index needs to be dropped.
void plan_embedding_renorm(OperatorPlan& plan, const Tensor& selfRef, const Tensor& indices,
                           double maxNorm, double normType) {
  check_type(selfRef, Types::kFloats);
  check_type(indices, Types::kIndices);
  check_rank(selfRef, 2, 2);
  check_overlap(selfRef, {&indices});
  if (indices.element_count == 0 || selfRef.shape[1] == 0) {
    return;
  }
  if (selfRef.shape[0] == 0) {
    refuse("selfRef has shape ", text_of(shape_of(selfRef)),
           "; expected a row for indices to name");
  }
  const Tensor list = as_dense(dense_input(plan, indices, indices.type), {indices.element_count});
  SimpleLookup lookup = SimpleLookup::of_slices(selfRef, 0, list);
  lookup.axis.counts_from_end = true;
  const Tensor rows = scratch(plan, selfRef.type, shape_of(lookup.base));
  append_gather(plan, rows, lookup);
  append_renorm(plan, rows, normType, 0, maxNorm, rows);
  append_scatter(plan, lookup, rows, Combination::kLast);
}

}  // namespace acl_shim::ops
