// Max pools, their gradients, and unpooling.

#include <algorithm>
#include <bit>

#include "acl_shim/base/list_text.h"
#include "acl_shim/ops/pooling/pools.h"
#include "acl_shim/ops/steps/indexing.h"
#include "core/positional/pooling.h"
#include "generated/ops/pooling/planners.h"

namespace acl_shim::ops {
namespace {

// No source gives the order of four different numbers.
IntArray two_paddings(IntArray pads) {
  if (pads.size() != 4) {
    return pads;
  }
  if (std::count(pads.begin(), pads.end(), pads[0]) != 4) {
    refuse("pads is ", list_text(pads), "; expected one number, two, or four that are equal");
  }
  return {pads.first(2), pads.name};
}

// A row for each tap, of two bytes for each step and some more.
Dims mask_shape(const PoolShape& shape) {
  return shape.planes +
         Dims{product(shape.slide.kernel), product({32, divide_up(product(shape.steps), 16) + 1})};
}

PoolMask pool_mask(const Tensor& dense) {
  const std::int64_t taps = extent_at(dense, 1);
  const auto bits = static_cast<int>(std::bit_width(static_cast<std::uint64_t>(taps - 1)));
  return {dense.data, product({taps, extent_at(dense, 0)}), (bits + 7) / 8};
}

void plan_indexed_maxima(OperatorPlan& plan, const PoolShape& shape, const Tensor& self,
                         const Tensor& out, const Tensor& indices) {
  plan.output_type(indices, one_of(Types::kIndices, ACL_INT64));
  if (product(shape.image) > INT32_MAX) {
    check_type(indices, ACL_INT64, "the size of the images");
  }
  plan.output_shape(indices, shape.result());
  output_pooled(plan, shape, self, out);
  check_channels_first(indices);
  check_overlap(indices, {&self, &out});
  const StagedOutput places(plan, indices, indices.type);
  append_pool(plan, MaxPool{{}, places->data, indices.type == ACL_INT64}, shape, self, out);
  places.finish();
}

void plan_indexed_gradient(OperatorPlan& plan, const PoolShape& shape, const Tensor& gradient,
                           const Tensor& self, const Tensor& indices, const Tensor& out) {
  check_type(indices, Types::kIndices);
  check_pool_gradient(plan, shape, gradient, self, out);
  check_shape(indices, shape.result(), ", that of the pool's result");
  check_channels_first(indices);
  check_overlap(out, {&indices});
  if (out.element_count == 0) {
    return;
  }
  const std::byte* const places = dense_input(plan, indices, indices.type).data;
  CheckPoolIndices check{{shape.slide.window(shape.image, shape.steps), shape.is_adaptive}};
  check.in = places;
  plan.append(PositionalTask{indices.type, indices.element_count, check});
  append_pool(plan, IndexedPoolGradient{{}, places, indices.type == ACL_INT64}, shape, gradient,
              out);
}

void plan_unpool(OperatorPlan& plan, int count, const Tensor& self, const Tensor& indices,
                 IntArray size, const Tensor& out) {
  if (self.rank == count + 2) {
    plan.put_channels_first();
  }
  check_type(self, Types::kReals);
  check_rank(self, count + 1, count + 2);
  check_channels_first(self);
  check_type(indices, Types::kIndices);
  check_shape(indices, shape_of(self), ", that of self");
  check_channels_first(indices);
  const Dims image = per_dimension(size, count, 1);
  const int planes = self.rank - count;
  plan.output(out, shape_of(self).slice(0, planes) + image, like(self));
  check_channels_first(out);
  check_overlap(out, {&self, &indices});
  const StagedOutput result(plan, out, out.type);
  append_zero(plan, *result);
  const Dims strides = strides_of(*result).slice(0, planes) + Dims{0, 0, 0}.slice(0, count);
  append_scatter(
      plan,
      SimpleLookup{as_strided(*result, shape_of(self), strides), {indices, product(image), 1}},
      self, Combination::kLast);
  result.finish();
}

}  // namespace

void plan_max_pool(OperatorPlan& plan, const Tensor& self, IntArray kernelShape, IntArray strides,
                   int64_t autoPad, IntArray pads, IntArray dilations, bool ceilMode,
                   const Tensor& out) {
  check_range("autoPad", autoPad, 0, 0);
  const auto shape = PoolShape::sliding(plan, self, 2, kernelShape, strides, two_paddings(pads),
                                        &dilations, ceilMode);
  output_pooled(plan, shape, self, out);
  append_pool(plan, MaxPool{}, shape, self, out);
}

void plan_max_pool2d_with_mask(OperatorPlan& plan, const Tensor& self, IntArray kernelSize,
                               IntArray stride, IntArray padding, IntArray dilation, bool ceilMode,
                               const Tensor& out, const Tensor& indices) {
  const auto shape =
      PoolShape::sliding(plan, self, 2, kernelSize, stride, padding, &dilation, ceilMode);
  plan.output(indices, mask_shape(shape), exactly(ACL_INT8, "a mask"));
  output_pooled(plan, shape, self, out);
  check_overlap(indices, {&self, &out});
  const StagedOutput mask(plan, indices, ACL_INT8);
  append_zero(plan, *mask);
  append_pool(plan, MaxPool{{}, nullptr, false, pool_mask(*mask)}, shape, self, out);
  mask.finish();
}

void plan_max_pool2d_with_mask_backward(OperatorPlan& plan, const Tensor& gradOutput,
                                        const Tensor& self, const Tensor& indices,
                                        IntArray kernelSize, IntArray stride, IntArray padding,
                                        IntArray dilation, bool ceilMode, const Tensor& gradInput) {
  const auto shape =
      PoolShape::sliding(plan, self, 2, kernelSize, stride, padding, &dilation, ceilMode);
  check_pool_gradient(plan, shape, gradOutput, self, gradInput);
  check_type(indices, ACL_INT8, "a mask");
  check_shape(indices, mask_shape(shape));
  check_overlap(gradInput, {&indices});
  const MaxPoolGradient work{{},
                             dense_input(plan, gradOutput, self.type).data,
                             pool_mask(dense_input(plan, indices, ACL_INT8))};
  append_pool(plan, work, shape, self, gradInput);
}

void plan_max_pool2d_with_indices(OperatorPlan& plan, const Tensor& self, IntArray kernelSize,
                                  IntArray stride, IntArray padding, IntArray dilation,
                                  bool ceilMode, const Tensor& out, const Tensor& indices) {
  const auto shape =
      PoolShape::sliding(plan, self, 2, kernelSize, stride, padding, &dilation, ceilMode);
  plan_indexed_maxima(plan, shape, self, out, indices);
}

void plan_max_pool2d_with_indices_backward(OperatorPlan& plan, const Tensor& gradOutput,
                                           const Tensor& self, const Tensor& indices,
                                           IntArray kernelSize, IntArray stride, IntArray padding,
                                           IntArray dilation, bool ceilMode,
                                           const Tensor& gradInput) {
  const auto shape =
      PoolShape::sliding(plan, self, 2, kernelSize, stride, padding, &dilation, ceilMode);
  plan_indexed_gradient(plan, shape, gradOutput, self, indices, gradInput);
}

void plan_adaptive_max_pool2d(OperatorPlan& plan, const Tensor& self, IntArray outputSize,
                              const Tensor& out, const Tensor& indices) {
  plan_indexed_maxima(plan, PoolShape::adaptive(plan, self, 2, outputSize), self, out, indices);
}

void plan_adaptive_max_pool2d_backward(OperatorPlan& plan, const Tensor& gradOutput,
                                       const Tensor& self, const Tensor& indices,
                                       const Tensor& gradInput) {
  plan_indexed_gradient(plan, PoolShape::adaptive(plan, self, 2, gradOutput), gradOutput, self,
                        indices, gradInput);
}

void plan_max_pool3d_with_argmax(OperatorPlan& plan, const Tensor& self, IntArray kernelSize,
                                 IntArray stride, IntArray padding, IntArray dilation,
                                 bool ceilMode, const Tensor& out, const Tensor& indices) {
  const auto shape =
      PoolShape::sliding(plan, self, 3, kernelSize, stride, padding, &dilation, ceilMode);
  plan_indexed_maxima(plan, shape, self, out, indices);
}

void plan_max_pool3d_with_argmax_backward(OperatorPlan& plan, const Tensor& gradOutput,
                                          const Tensor& self, const Tensor& indices,
                                          IntArray kernelSize, IntArray stride, IntArray padding,
                                          IntArray dilation, bool ceilMode,
                                          const Tensor& gradInput) {
  const auto shape =
      PoolShape::sliding(plan, self, 3, kernelSize, stride, padding, &dilation, ceilMode);
  plan_indexed_gradient(plan, shape, gradOutput, self, indices, gradInput);
}

void plan_adaptive_max_pool3d(OperatorPlan& plan, const Tensor& self, IntArray outputSize,
                              const Tensor& out, const Tensor& indices) {
  plan_indexed_maxima(plan, PoolShape::adaptive(plan, self, 3, outputSize), self, out, indices);
}

void plan_adaptive_max_pool3d_backward(OperatorPlan& plan, const Tensor& gradOutput,
                                       const Tensor& self, const Tensor& indices,
                                       const Tensor& gradInput) {
  plan_indexed_gradient(plan, PoolShape::adaptive(plan, self, 3, gradOutput), gradOutput, self,
                        indices, gradInput);
}

void plan_max_unpool2d(OperatorPlan& plan, const Tensor& self, const Tensor& indices,
                       IntArray outputSize, const Tensor& out) {
  plan_unpool(plan, 2, self, indices, outputSize, out);
}

// As in PyTorch, stride and padding are checked and have no effect.
void plan_max_unpool3d(OperatorPlan& plan, const Tensor& self, const Tensor& indices,
                       IntArray outputSize, IntArray stride, IntArray padding, const Tensor& out) {
  per_dimension(stride, 3, 1);
  per_dimension(padding, 3, -kMaxWindowNumber);
  plan_unpool(plan, 3, self, indices, outputSize, out);
}

}  // namespace acl_shim::ops
