// What the planners of pools share. `count` is the number of spatial dimensions.
#pragma once

#include "acl_shim/ops/images/window.h"
#include "acl_shim/ops/steps/staging.h"

namespace acl_shim::ops {

// The windows over the images of `self`, which may lack the dimension of the batch.
struct PoolShape {
  // No strides mean windows side by side.
  static PoolShape sliding(OperatorPlan& plan, const Tensor& self, int count, IntArray kernel,
                           IntArray strides, IntArray padding, const IntArray* dilation,
                           bool ceil_mode);
  // Equal parts of each image.
  static PoolShape adaptive(OperatorPlan& plan, const Tensor& self, int count, IntArray size);
  // As many parts as the images of `gradient` have pixels.
  static PoolShape adaptive(OperatorPlan& plan, const Tensor& self, int count,
                            const Tensor& gradient);

  Dims result() const { return planes + steps; }

  Dims planes;
  Dims image;
  Dims steps;
  WindowShape slide;
  bool is_adaptive;
};

// Checks `gradient`, and states `out`.
void check_pool_gradient(OperatorPlan& plan, const PoolShape& shape, const Tensor& gradient,
                         const Tensor& self, const Tensor& out);
// States the result of a pool.
void output_pooled(OperatorPlan& plan, const PoolShape& shape, const Tensor& self,
                   const Tensor& out);

// `work` has all but its Window.
template <typename Work>
void append_pool(OperatorPlan& plan, Work work, const PoolShape& shape, const Tensor& in,
                 const Tensor& out) {
  if (out.element_count == 0) {
    return;
  }
  static_cast<Window&>(work) = shape.slide.window(shape.image, shape.steps);
  work.is_adaptive = shape.is_adaptive;
  work.in = dense_input(plan, in, in.type).data;
  const StagedOutput result(plan, out, out.type);
  work.out = result->data;
  plan.append(PositionalTask{out.type, out.element_count, work});
  result.finish();
}

}  // namespace acl_shim::ops
