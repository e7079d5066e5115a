#include "acl_shim/ops/reduction.h"

#include <algorithm>

#include "acl_shim/ops/promotion.h"
#include "acl_shim/ops/staging.h"
#include "cuda_kernels/math/types.h"

namespace acl_shim::ops {
namespace {

constexpr std::int64_t kBlocksToFillAGpu = 1024;
constexpr std::int64_t kLeastElementsPerBlock = 8192;
constexpr std::int64_t kColumnsPerBlock = 32;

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

}  // namespace

Splits split_up(OperatorPlan& plan, std::int64_t length, std::int64_t least, std::int64_t others,
                std::int64_t results) {
  const std::int64_t wanted = divide_up(kBlocksToFillAGpu, others);
  const std::int64_t part = product({divide_up(divide_up(length, wanted), least), least});
  const std::int64_t count = divide_up(length, part);
  const std::int64_t bytes = product({results, count, Splits::kBytesPerPartial});
  return {count, part, count > 1 ? plan.take_scratch(bytes) : nullptr};
}

void append_reduction(OperatorPlan& plan, ReduceOp op, double parameter, aclDataType type,
                      const Tensor& self, const Dims& reduced, const Tensor& out) {
  Dims kept;
  for (const std::int64_t dim : Dims::range(0, self.rank)) {
    if (!reduced.contains(dim)) {
      kept.push_back(dim);
    }
  }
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
  const bool writes_out = op == ReduceOp::kArgMax || (out.type == type && !is_integer(type));
  const StagedOutput result(plan, out, writes_out ? out.type : math::compute_class(type));
  task.result_type = result->type;
  task.out = result->data;
  const std::int64_t columns = std::min(task.inner, kColumnsPerBlock);
  task.splits = split_up(plan, task.length, kLeastElementsPerBlock / columns,
                         task.outer * divide_up(task.inner, kColumnsPerBlock), out.element_count);
  plan.tasks.emplace_back(task);
  result.finish();
}

}  // namespace acl_shim::ops
