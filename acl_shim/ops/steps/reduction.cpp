#include "acl_shim/ops/steps/reduction.h"

#include <algorithm>

#include "acl_shim/ops/checks.h"
#include "acl_shim/ops/promotion.h"
#include "acl_shim/ops/steps/staging.h"
#include "core/types/types.h"

namespace acl_shim::ops {
namespace {

// Looks for a way to read `self` in place. The kept dimensions stay in order.
bool set_layout(ReduceTask& task, const Tensor& self, const Dims& kept, const Dims& reduced) {
  const auto stride = joint_stride(self, reduced);
  for (int split = kept.size(); stride && split >= 0; --split) {
    const Dims outer = kept.slice(0, split);
    const Dims inner = kept.slice(split, kept.size());
    const auto outer_stride = joint_stride(self, outer, 0);
    task.inner = product(extents_of(self, inner));
    if (outer_stride && (task.inner == 1 ? stride : joint_stride(self, inner)) == 1) {
      task.in = self.data;
      task.outer = product(extents_of(self, outer));
      task.outer_stride = *outer_stride;
      task.stride = *stride;
      return true;
    }
  }
  return false;
}

aclDataType reduction_result_type(ReduceOp op, aclDataType type, aclDataType out) {
  if (finds_position(op)) {
    return out;
  }
  const bool is_an_element = op == ReduceOp::kMax || op == ReduceOp::kMin;
  return is_an_element || (out == type && !is_integer(type)) ? type : math::compute_class(type);
}

}  // namespace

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

Dims reduced_dims(const Tensor& self, std::int64_t dim) {
  const int along = wrap_dim("dim", dim, self.rank);
  return self.rank > 0 ? Dims{along} : Dims{};
}

bool output_reduced(OperatorPlan& plan, const Tensor& self, const Dims& reduced, bool keeps_dims,
                    const Tensor& out) {
  Dims shape;
  for (int dim = 0; dim < self.rank; ++dim) {
    if (keeps_dims || !reduced.contains(dim)) {
      shape.push_back(reduced.contains(dim) ? 1 : self.shape[dim]);
    }
  }
  plan.output_shape(out, allowing_shape_1(shape, out));
  check_overlap(out, {&self});
  return out.element_count > 0;
}

[[noreturn]] void refuse_nothing_to_reduce(const Tensor& self) {
  refuse("self has shape ", text_of(shape_of(self)),
         "; expected at least one element along the reduced dimensions");
}

void output_positions(OperatorPlan& plan, const Tensor& out, std::int64_t length) {
  plan.output_type(out, one_of(Types::kIndices, ACL_INT64));
  if (out.type == ACL_INT32 && length - 1 > INT32_MAX) {
    refuse(out.name, " is ACL_INT32; expected ACL_INT64, for positions up to ", length - 1);
  }
}

void append_reduction(OperatorPlan& plan, ReduceOp op, double parameter, aclDataType type,
                      const Tensor& self, const Dims& reduced, const Tensor& out,
                      const Tensor* companion) {
  Dims kept;
  for (const std::int64_t dim : Dims::range(0, self.rank)) {
    if (!reduced.contains(dim)) {
      kept.push_back(dim);
    }
  }
  const ScratchScope scope(plan);
  ReduceTask task{};
  task.op = op;
  task.type = type;
  task.parameter = parameter;
  task.length = product(extents_of(self, reduced));
  if (self.type != type || !set_layout(task, self, kept, reduced)) {
    // A copy in the order of `self` is the faster one, if that order will do.
    if (set_layout(task, as_dense(self, shape_of(self)), kept, reduced)) {
      task.in = stage_input(plan, self, type, false).data;
    } else {
      set_layout(task, stage_input(plan, permute(self, kept + reduced), type, false),
                 Dims::range(0, kept.size()), Dims::range(kept.size(), self.rank));
    }
  }
  const StagedOutput result(plan, out, reduction_result_type(op, type, out.type));
  std::optional<StagedOutput> second;
  if (companion != nullptr) {
    second.emplace(plan, *companion, finds_position(op) ? type : math::compute_class(type));
    task.companion = (*second)->data;
  }
  task.result_type = result->type;
  task.out = result->data;
  plan.append(task);
  result.finish();
  if (second) {
    second->finish();
  }
}

}  // namespace acl_shim::ops
