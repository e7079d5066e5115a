#include <algorithm>

#include "acl_shim/ops/checks.h"
#include "acl_shim/ops/product.h"
#include "acl_shim/ops/staging.h"
#include "core/types/types.h"
#include "generated/ops/planners.h"

namespace acl_shim::ops {
namespace {

StridedMatrix strided_matrix(const Tensor& tensor) {
  const Dims strides = strides_of(tensor);
  return {tensor.data, strides[0], strides[1]};
}

// One for the whole weight, one per column, or one per group and column.
StridedMatrix per_group(const Tensor& tensor, const Tensor& x, const Dims& shape, bool has_groups) {
  check_type(tensor, x.type, "x");
  if (has_groups) {
    check_shape(tensor, shape);
  } else {
    check_broadcasts(tensor, shape);
  }
  return strided_matrix(expand(tensor, shape));
}

// cuBLAS takes only rows that do not overlap.
void offer_dense_weights(OperatorPlan& plan, QuantisedMatmulTask& task) {
  constexpr std::int64_t kMostFusedRows = 64;
  constexpr std::int64_t kMostDenseWeights = std::int64_t{1} << 27;
  if (task.m <= kMostFusedRows || task.k == 0 || task.k > kMostDenseWeights ||
      task.k % QuantisedMatmulTask::kGroupMultiple != 0 || task.x.row_stride < task.k ||
      task.y.column_stride != 1 || task.y.row_stride < task.n) {
    return;
  }
  task.dense_columns = std::min(task.n, kMostDenseWeights / task.k);
  // cuBLAS is fastest on aligned parts of y.
  if (constexpr std::int64_t kRound = 256; task.dense_columns > kRound) {
    task.dense_columns -= task.dense_columns < task.n ? task.dense_columns % kRound : 0;
  }
  task.dense = scratch(plan, task.type, {task.dense_columns, task.k}).data;
  task.blas_workspace_size = blas_workspace_size(task.m * task.dense_columns);
  task.blas_workspace = plan.take_scratch(task.blas_workspace_size);
}

}  // namespace

void plan_quantised_matmul(OperatorPlan& plan, const Tensor& x, const Tensor& weight,
                           const Tensor& antiquantScale, const Tensor* antiquantOffset,
                           const Tensor* quantScale, const Tensor* quantOffset, const Tensor* bias,
                           int antiquantGroupSize, const Tensor& y) {
  refuse_mode({quantScale, quantOffset}, "a quantised output");
  check_type(x, Types::kHalves);
  check_rank(x, 2, 2);
  if (weight.type != ACL_INT8 && weight.type != ACL_INT4) {
    refuse("weight is ", type_name(weight.type), "; expected ACL_INT8 or ACL_INT4");
  }
  check_rank(weight, 2, 2);
  QuantisedMatmulTask task{};
  task.type = x.type;
  task.m = x.shape[0];
  task.k = x.shape[1];
  task.n = weight.shape[1];
  check_shape(weight, {task.k, task.n});
  if (antiquantGroupSize < 0 || antiquantGroupSize % QuantisedMatmulTask::kGroupMultiple != 0) {
    refuse("antiquantGroupSize is ", antiquantGroupSize, "; expected 0 or a multiple of ",
           QuantisedMatmulTask::kGroupMultiple);
  }
  const bool has_groups = antiquantGroupSize > 0;
  task.group = has_groups ? antiquantGroupSize : INT64_MAX;
  const Dims groups = {has_groups ? divide_up(task.k, task.group) : 1, task.n};
  task.scale = per_group(antiquantScale, x, groups, has_groups);
  if (antiquantOffset != nullptr) {
    task.offset = per_group(*antiquantOffset, x, groups, has_groups);
  }
  if (bias != nullptr) {
    check_type(*bias, Types::kFloats);
    check_shape(*bias, bias->rank == 2 ? Dims{1, task.n} : Dims{task.n});
  }
  check_type(y, x.type, "x");
  check_shape(y, {task.m, task.n});
  check_overlap(y, {&x, &weight, &antiquantScale, antiquantOffset, bias});
  if (y.element_count == 0) {
    return;
  }
  task.weight_bits = element_bits(weight.type);
  task.first_weight = weight.first_bit / task.weight_bits;
  task.weight = strided_matrix(weight);
  task.x = strided_matrix(stage_input(plan, x, x.type, joint_stride(x, {1}) == 1));
  task.y = strided_matrix(y);
  // cuBLAS would round the product before the bias is added.
  if (bias != nullptr) {
    task.bias = math::elements<float>(dense_input(plan, *bias, ACL_FLOAT).data);
  } else {
    offer_dense_weights(plan, task);
  }
  plan.tasks.emplace_back(task);
}

}  // namespace acl_shim::ops
