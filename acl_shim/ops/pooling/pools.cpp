#include "acl_shim/ops/pooling/pools.h"

#include "acl_shim/base/list_text.h"

namespace acl_shim::ops {
namespace {

PoolShape single_pixels(OperatorPlan& plan, const Tensor& self, int count, Types accepted) {
  if (self.rank == count + 2) {
    plan.put_channels_first();
  }
  check_type(self, accepted);
  check_rank(self, count + 1, count + 2);
  const Dims ones = Dims{1, 1, 1}.slice(0, count);
  const Dims image = image_shape(self, count);
  return {shape_of(self).slice(0, self.rank - count),
          image,
          image,
          {ones, ones, Dims{0, 0, 0}.slice(0, count), ones},
          false};
}

}  // namespace

PoolShape PoolShape::sliding(OperatorPlan& plan, const Tensor& self, int count, IntArray kernel,
                             IntArray strides, IntArray padding, const IntArray* dilation,
                             bool ceil_mode) {
  PoolShape shape = single_pixels(plan, self, count, Types::kQuantities);
  WindowShape& slide = shape.slide;
  slide.kernel = per_dimension(kernel, count, 1);
  slide.stride = per_dimension(strides.empty() ? kernel : strides, count, 1);
  slide.padding = per_dimension(padding, count, 0);
  if (dilation != nullptr) {
    slide.dilation = per_dimension(*dilation, count, 1);
  }
  for (int dim = 0; dim < count; ++dim) {
    if (2 * slide.padding[dim] > slide.kernel[dim]) {
      refuse(padding.name, " is ", list_text(padding), "; expected at most half of ", kernel.name,
             ", which is ", list_text(kernel));
    }
  }
  shape.steps = slide.steps_over(self, ceil_mode);
  return shape;
}

PoolShape PoolShape::adaptive(OperatorPlan& plan, const Tensor& self, int count, IntArray size) {
  PoolShape shape = single_pixels(plan, self, count, Types::kFloats);
  shape.steps = per_dimension(size, count, 0);
  shape.is_adaptive = true;
  return shape;
}

PoolShape PoolShape::adaptive(OperatorPlan& plan, const Tensor& self, int count,
                              const Tensor& gradient) {
  PoolShape shape = single_pixels(plan, self, count, Types::kFloats);
  check_rank(gradient, self.rank, self.rank);
  shape.steps = image_shape(gradient, count);
  shape.is_adaptive = true;
  return shape;
}

void check_pool_gradient(OperatorPlan& plan, const PoolShape& shape, const Tensor& gradient,
                         const Tensor& self, const Tensor& out) {
  check_type(self, Types::kFloats);
  check_type(gradient, self.type, self.name);
  check_shape(gradient, shape.result(), ", that of the pool's result");
  check_channels_first(gradient);
  plan.output(out, shape_of(self), like(self));
  check_channels_first(out);
  check_overlap(out, {&gradient, &self});
}

void output_pooled(OperatorPlan& plan, const PoolShape& shape, const Tensor& self,
                   const Tensor& out) {
  plan.output(out, shape.result(), like(self));
  check_channels_first(out);
  check_overlap(out, {&self});
}

}  // namespace acl_shim::ops
