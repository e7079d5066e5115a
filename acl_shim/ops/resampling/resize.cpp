#include "acl_shim/ops/resampling/resize.h"

#include <algorithm>
#include <cmath>
#include <span>
#include <utility>

#include "acl_shim/base/list_text.h"
#include "acl_shim/ops/images/window.h"
#include "acl_shim/ops/steps/staging.h"

namespace acl_shim::ops {
namespace {

// With more terms than this for each element, the axes are resized one at a time.
constexpr double kMostJointTerms = 64;

bool is_nearest(ResizeFilter filter) { return filter < ResizeFilter::kLinear; }

// Pixels per step, rounded as PyTorch's are for images that compute in C.
template <typename C>
double pixels_per_step(const ResizedAxis& axis, bool aligns_corners, double factor) {
  if (aligns_corners) {
    return axis.steps > 1 ? static_cast<C>(axis.pixels - 1) / static_cast<C>(axis.steps - 1) : 0;
  }
  // So that the place of the last step is still an int64_t.
  constexpr double kMost = 0x1p31;
  return factor > 0 ? static_cast<C>(std::min(1 / factor, kMost))
                    : static_cast<C>(axis.pixels) / static_cast<C>(axis.steps);
}

ResizedAxis resized_axis(const Resizing& how, aclDataType type, ResizedAxis axis, double factor) {
  const bool keeps_size = axis.steps == axis.pixels;
  // As in PyTorch, these sizes override the factor.
  if (how.filter == ResizeFilter::kNearest && how.rank == 2 &&
      (keeps_size || axis.steps == 2 * axis.pixels)) {
    factor = 0;
  }
  axis.scale = type == ACL_DOUBLE && !is_nearest(how.filter)
                   ? pixels_per_step<double>(axis, how.aligns_corners, factor)
                   : pixels_per_step<float>(axis, how.aligns_corners, factor);
  if (how.filter == ResizeFilter::kLinear) {
    axis.width = 2;
    axis.spacing = keeps_size ? 0 : 1;
  } else if (how.filter == ResizeFilter::kCubic) {
    axis.width = 4;
  } else if (!is_nearest(how.filter) && !keeps_size) {
    const double radius =
        std::max(axis.scale, 1.0) * (how.filter == ResizeFilter::kSmoothCubic ? 2 : 1);
    axis.width = std::min(2 * static_cast<std::int64_t>(std::ceil(radius)) + 1, axis.pixels);
  }
  return axis;
}

ResizedAxes resized_axes(const Resizing& how, aclDataType type, const Dims& image,
                         const Dims& size) {
  ResizedAxes work{{}, how.filter, how.aligns_corners, false};
  for (int dim = 0; dim < how.rank; ++dim) {
    work.axes[3 - how.rank + dim] =
        resized_axis(how, type, {image[dim], size[dim]}, how.factors[dim]);
  }
  return work;
}

// Gives tables to the last `rank` axes. Anti-aliasing passes over one that keeps its size.
void append_resize_tables(OperatorPlan& plan, ResizedAxes& work, int rank, aclDataType type) {
  const auto ranges = [&](std::int64_t count) {
    return math::elements<IndexRange>(scratch(plan, ACL_INT32, {count, 2}).data);
  };
  std::int64_t steps = 0;
  std::int64_t pixels = 0;
  for (ResizedAxis& axis : std::span(work.axes).last(rank)) {
    if (work.filter < ResizeFilter::kSmoothLinear || axis.steps != axis.pixels) {
      axis.taps = ranges(axis.steps);
      axis.weights = scratch(plan, type, {axis.steps, axis.width}).data;
      axis.users = work.is_gradient ? ranges(axis.pixels) : nullptr;
      steps += axis.steps;
      pixels += axis.pixels;
    }
  }
  if (steps > 0) {
    plan.append(PositionalTask{type, steps, WeighTaps{work}});
  }
  if (steps > 0 && work.is_gradient) {
    plan.append(PositionalTask{ACL_INT32, pixels, FindUsers{work}});
  }
}

// Along one axis, the sizes of what a task reads and of what it writes.
std::pair<std::int64_t, std::int64_t> task_sizes(const ResizedAxes& work, int dim) {
  const ResizedAxis& axis = work.axes[dim];
  return work.is_gradient ? std::pair(axis.steps, axis.pixels) : std::pair(axis.pixels, axis.steps);
}

Dims written_image(const ResizedAxes& work) {
  return {task_sizes(work, 0).second, task_sizes(work, 1).second, task_sizes(work, 2).second};
}

void append_resize_pass(OperatorPlan& plan, const ResizedAxes& work, std::int64_t planes,
                        const Tensor& in, const Tensor& out) {
  plan.append(PositionalTask{in.type,
                             divide_up(planes, Resize::kPlanes) * product(written_image(work)),
                             Resize{work, in.data, out.data, planes}});
}

// The axes that shrink most go first, so no image is larger than both the first and the last.
void append_passes_by_axis(OperatorPlan& plan, const ResizedAxes& work, int rank,
                           std::int64_t planes, const Tensor& in, const Tensor& out) {
  std::array dims{0, 1, 2};
  const std::span order = std::span(dims).last(rank);
  std::ranges::stable_sort(order, {}, [&](int dim) {
    const auto [from, to] = task_sizes(work, dim);
    return static_cast<double>(to) / static_cast<double>(from);
  });
  ResizedAxes pass = work;
  for (const int dim : order) {
    pass.axes[dim] = {task_sizes(work, dim).first, task_sizes(work, dim).first};
  }
  Tensor from = in;
  for (const int dim : order) {
    pass.axes[dim] = work.axes[dim];
    const Tensor to =
        dim == order.back() ? out : scratch(plan, in.type, Dims{planes} + written_image(pass));
    append_resize_pass(plan, pass, planes, from, to);
    pass.axes[dim] = {task_sizes(work, dim).second, task_sizes(work, dim).second};
    from = to;
  }
}

void append_weighted_resize(OperatorPlan& plan, ResizedAxes work, int rank, const Tensor& source,
                            const Tensor& out) {
  double terms = 1;
  for (const ResizedAxis& axis : work.axes) {
    const std::int64_t users = work.is_gradient ? divide_up(axis.steps, axis.pixels) : 1;
    terms *= static_cast<double>(axis.width) * static_cast<double>(users);
  }
  const bool is_joint = rank == 1 || terms <= kMostJointTerms;
  const aclDataType wide = math::compute_class(out.type);
  append_resize_tables(plan, work, rank, wide);
  const Tensor in = dense_input(plan, source, is_joint ? out.type : wide);
  const StagedOutput result(plan, out, in.type);
  const std::int64_t planes = out.element_count / product(written_image(work));
  if (is_joint) {
    append_resize_pass(plan, work, planes, in, *result);
  } else {
    append_passes_by_axis(plan, work, rank, planes, in, *result);
  }
  result.finish();
}

void append_stretch(OperatorPlan& plan, const ResizedAxes& work, const Tensor& self,
                    const Tensor& out) {
  const Tensor in = dense_input(plan, self, self.type);
  const StagedOutput result(plan, out, out.type);
  const std::size_t width = element_size(self.type);
  const std::int64_t length = work.axes[2].steps;
  const std::int64_t vectors = divide_up(length, static_cast<int>(Stretch::kBytes / width));
  plan.append(PositionalTask{word_type(width), out.element_count / length * vectors,
                             Stretch{work, in.data, result->data, vectors}});
  result.finish();
}

}  // namespace

void plan_resizing(OperatorPlan& plan, const Resizing& how, const Tensor& self, IntArray outputSize,
                   const Tensor& out) {
  if (self.rank == how.rank + 2) {
    plan.put_channels_first();
  }
  check_type(self, is_nearest(how.filter) ? Types::kAll : Types::kFloats);
  check_rank(self, how.rank + 1, how.rank + 2);
  const Dims image = image_shape(self, how.rank);
  const Dims size = per_dimension(outputSize, how.rank, 1);
  plan.output(out, shape_of(self).slice(0, self.rank - how.rank) + size, like(self));
  check_channels_first(out);
  check_overlap(out, {&self});
  if (out.element_count == 0) {
    return;
  }
  const ResizedAxes work = resized_axes(how, self.type, image, size);
  if (is_nearest(how.filter)) {
    append_stretch(plan, work, self, out);
  } else {
    append_weighted_resize(plan, work, how.rank, self, out);
  }
}

void plan_resizing_gradient(OperatorPlan& plan, const Resizing& how, const Tensor& gradOutput,
                            IntArray outputSize, IntArray inputSize, const Tensor& gradInput) {
  if (gradOutput.rank == how.rank + 2) {
    plan.put_channels_first();
  }
  check_type(gradOutput, Types::kFloats);
  check_rank(gradOutput, how.rank + 1, how.rank + 2);
  check_channels_first(gradOutput);
  if (std::ssize(inputSize) != gradOutput.rank ||
      std::ranges::any_of(inputSize, [](std::int64_t size) { return size < 0; })) {
    refuse("inputSize is ", list_text(inputSize), "; expected a size for each dimension of ",
           gradOutput.name, ", which has shape ", text_of(shape_of(gradOutput)));
  }
  const Dims planes = Dims(inputSize.data(), inputSize.data() + gradOutput.rank - how.rank);
  const Dims image = per_dimension({inputSize.last(how.rank), inputSize.name}, how.rank, 1);
  const Dims size = per_dimension(outputSize, how.rank, 1);
  check_shape(gradOutput, planes + size, ", by inputSize and outputSize");
  plan.output(gradInput, planes + image, like(gradOutput));
  check_channels_first(gradInput);
  check_overlap(gradInput, {&gradOutput});
  if (gradInput.element_count > 0) {
    ResizedAxes work = resized_axes(how, gradOutput.type, image, size);
    work.is_gradient = true;
    append_weighted_resize(plan, work, how.rank, gradOutput, gradInput);
  }
}

}  // namespace acl_shim::ops
