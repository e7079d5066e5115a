// Grids of points, and the sampling of images at them.

#include <algorithm>
#include <array>

#include "acl_shim/base/list_text.h"
#include "acl_shim/ops/images/window.h"
#include "acl_shim/ops/steps/scan_sort.h"
#include "acl_shim/ops/steps/staging.h"
#include "core/math/grid_sampling.h"
#include "generated/ops/resampling/planners.h"

namespace acl_shim::ops {
namespace {

// The arguments that sampling and its gradient share.
struct SampledImages {
  int rank;
  const Tensor& input;
  const Tensor& grid;
  std::int64_t interpolation;
  std::int64_t padding;
  bool aligns_corners;

  Dims points() const { return shape_of(grid).slice(1, rank + 1); }
  Dims samples() const { return shape_of(input).slice(0, 2) + points(); }
};

// Checks the arguments. The work has no operands yet.
GridSampling grid_sampling(const SampledImages& call) {
  const auto& [rank, input, grid, interpolation, padding, aligns_corners] = call;
  check_type(input, Types::kFloats);
  check_type(grid, input.type, input.name);
  check_rank(input, rank + 2, rank + 2);
  check_rank(grid, rank + 2, rank + 2);
  check_shape(grid, Dims{input.shape[0]} + call.points() + Dims{rank});
  check_range("interpolationMode", interpolation, 0, rank == 2 ? 2 : 1);
  check_range("paddingMode", padding, 0, 2);
  const Dims image = image_shape(input, rank);
  const int width = std::array{2, 1, 4}.at(interpolation);
  return {.grid = nullptr,
          .rank = rank,
          .sizes = {image[rank - 1], image[rank - 2], rank == 3 ? image[0] : 1},
          .pixels = product(image),
          .points = product(call.points()),
          .channels = input.shape[1],
          .channel_groups = divide_up(input.shape[1], GridSampling::kChannels),
          .width = width,
          .corners = width * width * (rank == 3 ? width : 1),
          .padding = static_cast<GridPadding>(padding),
          .aligns_corners = aligns_corners};
}

void plan_grid_sampler(OperatorPlan& plan, const SampledImages& call, const Tensor& out) {
  GridSampling work = grid_sampling(call);
  plan.output(out, call.samples(), like(call.input));
  check_channels_first(out);
  check_overlap(out, {&call.input, &call.grid});
  if (out.element_count == 0) {
    return;
  }
  work.grid = dense_input(plan, call.grid, out.type).data;
  const Tensor images = dense_input(plan, call.input, out.type);
  const StagedOutput result(plan, out, out.type);
  plan.append(PositionalTask{out.type, out.shape[0] * work.channel_groups * work.points,
                             SampleGrid{work, images.data, result->data}});
  result.finish();
}

// Null unless the mask turns it on.
const Tensor* wanted_gradient(BoolArray mask, int place, const Tensor* given, const char* name) {
  if (mask[place] != 0 && given == nullptr) {
    fail(ACLNN_ERR_PARAM_NULLPTR, name, " is null, but outputMask[", place, "] is true");
  }
  return mask[place] != 0 ? given : nullptr;
}

// The corners are sorted by pixel, so that each pixel adds up its own, always in one order.
void append_sampled_gradient(OperatorPlan& plan, const GridSampling& work, const Tensor& gradient,
                             const Tensor& out) {
  check_range("the number of pixels in a plane of input", work.pixels, 1, INT32_MAX);
  check_range("the number of points in each image of grid", work.points, 1,
              SortTask::kMaxLength / work.corners);
  const ScratchScope scope(plan);
  const std::int64_t batch = out.shape[0];
  const Dims lists{batch, work.points * work.corners};
  const Tensor keys = scratch(plan, ACL_INT32, lists);
  const Tensor weights = scratch(plan, gradient.type, lists);
  const Tensor order = scratch(plan, ACL_INT64, lists);
  auto* const pixels = math::elements<std::int32_t>(keys.data);
  plan.append(
      PositionalTask{gradient.type, batch * work.points, ListCorners{work, pixels, weights.data}});
  append_sorted_positions(plan, keys, 1, false, order);
  const StagedOutput result(plan, out, gradient.type);
  plan.append(PositionalTask{
      gradient.type, batch * work.channel_groups * work.pixels,
      SampledGradient{work, pixels, weights.data, math::elements<std::int64_t>(order.data),
                      gradient.data, result->data}});
  result.finish();
}

void append_grid_gradient(OperatorPlan& plan, const GridSampling& work, const Tensor& input,
                          const Tensor& gradient, const Tensor& out) {
  if (work.width == 1) {
    append_zero(plan, out);
    return;
  }
  const Tensor images = dense_input(plan, input, gradient.type);
  const StagedOutput result(plan, out, gradient.type);
  plan.append(PositionalTask{gradient.type, out.shape[0] * work.points,
                             GridGradient{work, images.data, gradient.data, result->data}});
  result.finish();
}

void plan_grid_sampler_backward(OperatorPlan& plan, const SampledImages& call,
                                const Tensor& gradOutput, BoolArray outputMask,
                                const Tensor* gradInput, const Tensor* gradGrid) {
  GridSampling work = grid_sampling(call);
  check_type(gradOutput, call.input.type, call.input.name);
  check_shape(gradOutput, call.samples());
  check_channels_first(gradOutput);
  if (outputMask.size() != 2) {
    refuse("outputMask has ", outputMask.size(), " flags; expected 2");
  }
  gradInput = wanted_gradient(outputMask, 0, gradInput, "gradInput");
  gradGrid = wanted_gradient(outputMask, 1, gradGrid, "gradGrid");
  if (gradInput != nullptr) {
    plan.output(*gradInput, shape_of(call.input), like(call.input));
    check_channels_first(*gradInput);
    check_overlap(*gradInput, {&gradOutput, &call.input, &call.grid});
  }
  if (gradGrid != nullptr) {
    plan.output(*gradGrid, shape_of(call.grid), like(call.grid));
    check_overlap(*gradGrid, {&gradOutput, &call.input, &call.grid, gradInput});
  }
  if (gradOutput.element_count == 0) {
    for (const Tensor* out : {gradInput, gradGrid}) {
      if (out != nullptr) {
        append_zero(plan, *out);
      }
    }
    return;
  }
  const Tensor gradient = dense_input(plan, gradOutput, math::compute_class(gradOutput.type));
  work.grid = dense_input(plan, call.grid, gradient.type).data;
  if (gradInput != nullptr) {
    append_sampled_gradient(plan, work, gradient, *gradInput);
  }
  if (gradGrid != nullptr) {
    append_grid_gradient(plan, work, call.input, gradient, *gradGrid);
  }
}

}  // namespace

void plan_affine_grid(OperatorPlan& plan, const Tensor& theta, IntArray size, bool alignCorners,
                      const Tensor& out) {
  check_type(theta, Types::kFloats);
  const int rank = size.size() == 5 ? 3 : 2;
  if (std::ssize(size) != rank + 2 ||
      std::ranges::any_of(size, [](std::int64_t each) { return each < 0; })) {
    refuse("size is ", list_text(size), "; expected the shape of 4-D or 5-D images");
  }
  check_shape(theta, {size[0], rank, rank + 1}, ", by size");
  const Dims image(size.data() + 2, size.data() + size.size());
  plan.output(out, Dims{size[0]} + image + Dims{rank}, like(theta));
  check_overlap(out, {&theta});
  if (out.element_count == 0) {
    return;
  }
  const Tensor matrices = dense_input(plan, theta, theta.type);
  const StagedOutput result(plan, out, out.type);
  const AffineGrid work{matrices.data,
                        result->data,
                        rank,
                        {image[rank - 1], image[rank - 2], rank == 3 ? image[0] : 1},
                        alignCorners};
  plan.append(PositionalTask{out.type, out.element_count / rank, work});
  result.finish();
}

void plan_grid_sampler2d(OperatorPlan& plan, const Tensor& input, const Tensor& grid,
                         int64_t interpolationMode, int64_t paddingMode, bool alignCorners,
                         const Tensor& out) {
  plan_grid_sampler(plan, {2, input, grid, interpolationMode, paddingMode, alignCorners}, out);
}

void plan_grid_sampler2d_backward(OperatorPlan& plan, const Tensor& gradOutput, const Tensor& input,
                                  const Tensor& grid, int64_t interpolationMode,
                                  int64_t paddingMode, bool alignCorners, BoolArray outputMask,
                                  const Tensor* gradInput, const Tensor* gradGrid) {
  plan_grid_sampler_backward(plan, {2, input, grid, interpolationMode, paddingMode, alignCorners},
                             gradOutput, outputMask, gradInput, gradGrid);
}

void plan_grid_sampler3d(OperatorPlan& plan, const Tensor& input, const Tensor& grid,
                         int64_t interpolationMode, int64_t paddingMode, bool alignCorners,
                         const Tensor& out) {
  plan_grid_sampler(plan, {3, input, grid, interpolationMode, paddingMode, alignCorners}, out);
}

void plan_grid_sampler3d_backward(OperatorPlan& plan, const Tensor& gradOutput, const Tensor& input,
                                  const Tensor& grid, int64_t interpolationMode,
                                  int64_t paddingMode, bool alignCorners, BoolArray outputMask,
                                  const Tensor* gradInput, const Tensor* gradGrid) {
  plan_grid_sampler_backward(plan, {3, input, grid, interpolationMode, paddingMode, alignCorners},
                             gradOutput, outputMask, gradInput, gradGrid);
}

}  // namespace acl_shim::ops
