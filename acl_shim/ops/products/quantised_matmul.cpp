#include "acl_shim/ops/checks.h"
#include "acl_shim/ops/steps/staging.h"
#include "core/types/types.h"
#include "generated/ops/products/planners.h"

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
  plan.output(y, {task.m, task.n}, like(x));
  check_overlap(y, {&x, &weight, &antiquantScale, antiquantOffset, bias});
  if (y.element_count == 0) {
    return;
  }
  task.weight_bits = element_bits(weight.type);
  task.first_weight = weight.first_bit / task.weight_bits;
  task.weight = strided_matrix(weight);
  task.x = strided_matrix(stage_input(plan, x, x.type, joint_stride(x, {1}) == 1));
  task.y = strided_matrix(y);
  task.has_bias = bias != nullptr;
  if (task.has_bias) {
    task.bias = math::elements<float>(dense_input(plan, *bias, ACL_FLOAT).data);
  }
  plan.append(task);
}

}  // namespace acl_shim::ops
