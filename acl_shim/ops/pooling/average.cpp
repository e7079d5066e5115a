// Average pools, and their gradients. cubeMathType would only let the sums lose precision.

#include "acl_shim/ops/pooling/pools.h"
#include "acl_shim/ops/steps/reduction.h"
#include "core/positional/integer_windows.h"
#include "generated/ops/pooling/planners.h"

namespace acl_shim::ops {
namespace {

void plan_average(OperatorPlan& plan, const AveragePool& work, const PoolShape& shape,
                  const Tensor& self, const Tensor& out) {
  output_pooled(plan, shape, self, out);
  if (is_integer(self.type)) {
    const aclDataType wide = self.type == ACL_UINT64 ? ACL_UINT64 : ACL_INT64;
    const StagedOutput result(plan, out, wide);
    append_pool(plan, IntegerAveragePool{work}, shape, dense_input(plan, self, wide), *result);
    result.finish();
  } else if (shape.is_adaptive && out.element_count > 0 && product(shape.steps) == 1) {
    // Many threads share a mean, where a window has one.
    append_reduction(plan, ReduceOp::kSum, static_cast<double>(product(shape.image)), self.type,
                     self, Dims::range(shape.planes.size(), self.rank), out);
  } else {
    append_pool(plan, work, shape, self, out);
  }
}

void plan_average_gradient(OperatorPlan& plan, const AveragePool& forward, const PoolShape& shape,
                           const Tensor& gradient, const Tensor& self, const Tensor& out) {
  check_pool_gradient(plan, shape, gradient, self, out);
  append_pool(plan, AveragePoolGradient{forward}, shape, gradient, out);
}

}  // namespace

void plan_avg_pool2d(OperatorPlan& plan, const Tensor& self, IntArray kernelSize, IntArray strides,
                     IntArray paddings, bool ceilMode, bool countIncludePad,
                     int64_t divisorOverride, int8_t cubeMathType, const Tensor& out) {
  check_cube_math_type(cubeMathType);
  const auto shape =
      PoolShape::sliding(plan, self, 2, kernelSize, strides, paddings, nullptr, ceilMode);
  plan_average(plan, {{}, countIncludePad, divisorOverride}, shape, self, out);
}

void plan_avg_pool3d(OperatorPlan& plan, const Tensor& self, IntArray kernelSize, IntArray stride,
                     IntArray padding, bool ceilMode, bool countIncludePad, int64_t divisorOverride,
                     const Tensor& out) {
  const auto shape =
      PoolShape::sliding(plan, self, 3, kernelSize, stride, padding, nullptr, ceilMode);
  plan_average(plan, {{}, countIncludePad, divisorOverride}, shape, self, out);
}

void plan_avg_pool2d_backward(OperatorPlan& plan, const Tensor& gradOutput, const Tensor& self,
                              IntArray kernelSize, IntArray stride, IntArray padding, bool ceilMode,
                              bool countIncludePad, int64_t divisorOverride, int8_t cubeMathType,
                              const Tensor& gradInput) {
  check_cube_math_type(cubeMathType);
  const auto shape =
      PoolShape::sliding(plan, self, 2, kernelSize, stride, padding, nullptr, ceilMode);
  plan_average_gradient(plan, {{}, countIncludePad, divisorOverride}, shape, gradOutput, self,
                        gradInput);
}

void plan_avg_pool3d_backward(OperatorPlan& plan, const Tensor& gradOutput, const Tensor& self,
                              IntArray kernelSize, IntArray stride, IntArray padding, bool ceilMode,
                              bool countIncludePad, int64_t divisorOverride,
                              const Tensor& gradInput) {
  const auto shape =
      PoolShape::sliding(plan, self, 3, kernelSize, stride, padding, nullptr, ceilMode);
  plan_average_gradient(plan, {{}, countIncludePad, divisorOverride}, shape, gradOutput, self,
                        gradInput);
}

void plan_adaptive_avg_pool2d(OperatorPlan& plan, const Tensor& self, IntArray outputSize,
                              const Tensor& out) {
  plan_average(plan, {}, PoolShape::adaptive(plan, self, 2, outputSize), self, out);
}

void plan_adaptive_avg_pool2d_backward(OperatorPlan& plan, const Tensor& gradOutput,
                                       const Tensor& self, const Tensor& gradInput) {
  plan_average_gradient(plan, {}, PoolShape::adaptive(plan, self, 2, gradOutput), gradOutput, self,
                        gradInput);
}

void plan_adaptive_avg_pool3d(OperatorPlan& plan, const Tensor& self, IntArray outputSize,
                              const Tensor& out) {
  plan_average(plan, {}, PoolShape::adaptive(plan, self, 3, outputSize), self, out);
}

void plan_adaptive_avg_pool3d_backward(OperatorPlan& plan, const Tensor& gradOutput,
                                       const Tensor& self, const Tensor& gradInput) {
  plan_average_gradient(plan, {}, PoolShape::adaptive(plan, self, 3, gradOutput), gradOutput, self,
                        gradInput);
}

}  // namespace acl_shim::ops
