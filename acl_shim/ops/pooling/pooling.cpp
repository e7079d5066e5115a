// Pooling of images, batched or not.

#include <algorithm>
#include <bit>

#include "acl_shim/base/list_text.h"
#include "acl_shim/ops/images/planes.h"
#include "acl_shim/ops/steps/elementwise.h"
#include "acl_shim/ops/steps/reduction.h"
#include "core/positional/pooling.h"
#include "generated/ops/pooling/planners.h"

namespace acl_shim::ops {
namespace {

// No strides mean windows side by side.
WindowShape pool_shape(IntArray kernel, IntArray strides, IntArray padding, const Dims& dilation) {
  const WindowShape shape{per_dimension(kernel, kImageRank, 1),
                          per_dimension(strides.empty() ? kernel : strides, kImageRank, 1),
                          per_dimension(padding, kImageRank, 0), dilation};
  if (2 * shape.padding[0] > shape.kernel[0] || 2 * shape.padding[1] > shape.kernel[1]) {
    refuse(padding.name, " is ", list_text(padding), "; expected at most half of ", kernel.name,
           ", which is ", list_text(kernel));
  }
  return shape;
}

// No source gives the order of four different numbers.
IntArray two_paddings(IntArray pads) {
  if (pads.size() != 4) {
    return pads;
  }
  if (std::count(pads.begin(), pads.end(), pads[0]) != 4) {
    refuse("pads is ", list_text(pads), "; expected one number, two, or four that are equal");
  }
  return {pads.first(kImageRank), pads.name};
}

// A row for each tap, of two bytes for each step and some more.
Dims mask_shape(const Tensor& self, const WindowShape& shape, const Dims& steps) {
  return planes_of(self) +
         Dims{product(shape.kernel), product({32, divide_up(product(steps), 16) + 1})};
}

PoolMask pool_mask(const Tensor& dense) {
  const std::int64_t taps = extent_at(dense, 1);
  const auto bits = static_cast<int>(std::bit_width(static_cast<std::uint64_t>(taps - 1)));
  return {dense.data, product({taps, extent_at(dense, 0)}), (bits + 7) / 8};
}

}  // namespace

// cubeMathType would only let the sums lose precision.
void plan_avg_pool2d(OperatorPlan& plan, const Tensor& self, IntArray kernelSize, IntArray strides,
                     IntArray paddings, bool ceilMode, bool countIncludePad,
                     int64_t divisorOverride, int8_t cubeMathType, const Tensor& out) {
  check_images(self, Types::kFloats);
  check_cube_math_type(cubeMathType);
  const WindowShape shape = pool_shape(kernelSize, strides, paddings, {1, 1});
  const Dims steps = shape.steps_over(self, ceilMode);
  plan_window(plan, AveragePool{{}, countIncludePad, divisorOverride}, self.type, shape, steps,
              self, out, planes_of(self) + steps);
}

void plan_max_pool(OperatorPlan& plan, const Tensor& self, IntArray kernelShape, IntArray strides,
                   int64_t autoPad, IntArray pads, IntArray dilations, bool ceilMode,
                   const Tensor& out) {
  check_images(self, Types::kFloats);
  check_range("autoPad", autoPad, 0, 0);
  const WindowShape shape =
      pool_shape(kernelShape, strides, two_paddings(pads), per_dimension(dilations, kImageRank, 1));
  const Dims steps = shape.steps_over(self, ceilMode);
  plan_window(plan, MaxPool{}, self.type, shape, steps, self, out, planes_of(self) + steps);
}

void plan_max_pool2d_with_indices(OperatorPlan& plan, const Tensor& self, IntArray kernelSize,
                                  IntArray stride, IntArray padding, IntArray dilation,
                                  bool ceilMode, const Tensor& out, const Tensor& indices) {
  check_images(self, Types::kFloats);
  const WindowShape shape =
      pool_shape(kernelSize, stride, padding, per_dimension(dilation, kImageRank, 1));
  const Dims steps = shape.steps_over(self, ceilMode);
  plan.output_type(indices, one_of(Types::kIndices, ACL_INT64));
  if (product(image_shape(self, kImageRank)) > INT32_MAX) {
    check_type(indices, ACL_INT64, "the size of the images");
  }
  plan.output_shape(indices, planes_of(self) + steps);
  check_overlap(out, {});
  check_overlap(indices, {&self, &out});
  const StagedOutput places(plan, indices, indices.type);
  plan_window(plan, MaxPool{{}, places->data, indices.type == ACL_INT64}, self.type, shape, steps,
              self, out, planes_of(self) + steps);
  places.finish();
}

void plan_max_pool2d_with_mask(OperatorPlan& plan, const Tensor& self, IntArray kernelSize,
                               IntArray stride, IntArray padding, IntArray dilation, bool ceilMode,
                               const Tensor& out, const Tensor& indices) {
  check_images(self, Types::kFloats);
  const WindowShape shape =
      pool_shape(kernelSize, stride, padding, per_dimension(dilation, kImageRank, 1));
  const Dims steps = shape.steps_over(self, ceilMode);
  plan.output(indices, mask_shape(self, shape, steps), exactly(ACL_INT8, "a mask"));
  check_overlap(out, {});
  check_overlap(indices, {&self, &out});
  const StagedOutput mask(plan, indices, ACL_INT8);
  append_zero(plan, *mask);
  plan_window(plan, MaxPool{{}, nullptr, false, pool_mask(*mask)}, self.type, shape, steps, self,
              out, planes_of(self) + steps);
  mask.finish();
}

void plan_max_pool2d_with_mask_backward(OperatorPlan& plan, const Tensor& gradOutput,
                                        const Tensor& self, const Tensor& indices,
                                        IntArray kernelSize, IntArray stride, IntArray padding,
                                        IntArray dilation, bool ceilMode, const Tensor& gradInput) {
  check_images(self, Types::kFloats);
  const WindowShape shape =
      pool_shape(kernelSize, stride, padding, per_dimension(dilation, kImageRank, 1));
  const Dims steps = shape.steps_over(self, ceilMode);
  check_type(gradOutput, self.type, self.name);
  check_shape(gradOutput, planes_of(self) + steps);
  check_channels_first(gradOutput);
  check_type(indices, ACL_INT8, "a mask");
  check_shape(indices, mask_shape(self, shape, steps));
  plan.output(gradInput, shape_of(self), like(self));
  check_overlap(gradInput, {&gradOutput, &indices});
  const MaxPoolGradient work{{},
                             dense_input(plan, gradOutput, self.type).data,
                             pool_mask(dense_input(plan, indices, ACL_INT8))};
  plan_window(plan, work, self.type, shape, steps, self, gradInput, shape_of(self));
}

void plan_adaptive_avg_pool2d(OperatorPlan& plan, const Tensor& self, IntArray outputSize,
                              const Tensor& out) {
  check_images(self, Types::kFloats);
  const Dims size = per_dimension(outputSize, kImageRank, 0);
  if (size != Dims{1, 1}) {
    plan_resize(plan, AdaptivePool{}, self.type, size, self, out);
    return;
  }
  // Many threads share a mean, where a window has one.
  const auto pixels = static_cast<double>(product(image_shape(self, kImageRank)));
  plan.output(out, planes_of(self) + size, like(self));
  check_channels_first(out);
  check_overlap(out, {&self});
  if (out.element_count > 0) {
    append_reduction(plan, ReduceOp::kSum, pixels, self.type, self,
                     Dims::range(self.rank - kImageRank, self.rank), out);
  }
}

}  // namespace acl_shim::ops
