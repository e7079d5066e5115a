// A convolution as other tasks, for a device with no better way: matrix products over unfolded
// images (im2col), or a direct loop if it is depthwise.
#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>

#include "acl_shim/device/unfolding.h"
#include "core/tasks/convolution.h"
#include "core/tasks/positional.h"

namespace acl_shim {

class UnfoldedConvolution : Unfolding {
 public:
  // Several images share a round only within `images_bytes`.
  explicit UnfoldedConvolution(const ConvolutionTask& task,
                               std::size_t images_bytes = kUnfoldedBytes)
      : task_(task) {
    if (is_depthwise() || is_pointwise()) {
      return;
    }
    const std::int64_t size = size_of(task.is_transposed ? task.result_type : task.type);
    const std::int64_t line_steps = steps_ / lines_;
    // An image that is too large by itself is unfolded a few of its outermost lines at a time.
    if (!task.is_transposed) {
      lines_ = per_round(lines_, Workspace::size_of({task.groups, depth_, line_steps, size}),
                         task.batch);
    }
    // A fold needs whole planes, so it takes a few of a group's channels at a time.
    if (const std::size_t plane_size = Workspace::size_of({taps_, steps_, size});
        task.is_transposed &&
        per_round(task.out_channels, plane_size, task.batch) < task.out_channels) {
      planes_ = std::min(per_round(task.out_channels, plane_size, task.batch), depth_ / taps_);
      images_ = 1;
      columns_size_ = Workspace::size_of({planes_, taps_, steps_, size});
      return;
    }
    images_ =
        per_round(task.batch, Workspace::size_of({task.groups, depth_, line_steps, lines_, size}),
                  1, images_bytes);
    columns_size_ = Workspace::size_of({images_, task.groups, depth_, line_steps, lines_, size});
  }

  // As Backend::workspace_for(). `of_product(task)` is what the device needs for a MatmulTask.
  template <typename OfProduct>
  std::optional<std::size_t> workspace_size(OfProduct of_product) const {
    // Folding adds up sums that were stored, so they must be wide. The direct loop has one type.
    if (task_.is_transposed ? task_.result_type != math::compute_class(task_.type)
                            : is_depthwise() && task_.result_type != task_.type) {
      return std::nullopt;
    }
    if (is_depthwise() || columns_size_ == Workspace::kTooLarge) {
      return columns_size_;
    }
    if (planes_ > 0) {
      return columns_size_ + of_product(product_for_planes(0, 0, planes_));
    }
    return columns_size_ + of_product(product(images_, steps_ / outermost(whole_).steps * lines_));
  }

  // Each group would be a product with one row, which wastes a GPU.
  bool is_depthwise() const {
    return !task_.is_transposed && task_.groups > 1 && task_.in_channels == task_.groups;
  }

  // Calls run(task) for each step, in order.
  template <typename Run>
  void run(Run run) const {
    if (is_depthwise()) {
      const std::int64_t channels = task_.out_channels;
      run(PositionalTask{
          task_.type, task_.batch * channels * steps_,
          Depthwise{whole_, task_.weight, task_.bias, channels, channels / task_.groups}});
      return;
    }
    if (task_.bias != nullptr && !task_.is_transposed) {
      run(copy_of_bias());
    }
    const std::int64_t pixels = whole_.z.image * whole_.y.image * whole_.x.image;
    const std::int64_t in_size = task_.in_channels * (task_.is_transposed ? steps_ : pixels);
    const std::int64_t out_size = task_.out_channels * (task_.is_transposed ? pixels : steps_);
    for (std::int64_t first = 0; first < task_.batch; first += images_) {
      const std::int64_t images = std::min(images_, task_.batch - first);
      Window window = whole_;
      window.in += first * in_size * size_of(task_.type);
      window.out += first * out_size * size_of(task_.result_type);
      if (planes_ > 0) {
        multiply_and_fold_planes(window, run);
      } else if (task_.is_transposed) {
        run(with_operands(product(images, steps_), window.in, task_.workspace.data));
        window.in = task_.workspace.data;
        run(PositionalTask{task_.result_type, images * out_size,
                           Fold{window, task_.bias, task_.out_channels}});
      } else if (is_pointwise()) {
        run(with_operands(product(images, steps_), window.in, window.out));
      } else {
        unfold_and_multiply(window, images, run);
      }
    }
  }

 private:
  // The images are their own columns.
  bool is_pointwise() const {
    const auto stays = [](const WindowAxis& axis) {
      return axis.kernel == 1 && axis.stride == 1 && axis.padding == 0 && axis.image == axis.steps;
    };
    return !task_.is_transposed && stays(whole_.z) && stays(whole_.y) && stays(whole_.x);
  }

  // The weight times `steps` columns, for each image and group.
  MatmulTask product(std::int64_t images, std::int64_t steps) const {
    const bool folds = task_.is_transposed;
    const std::int64_t channels = (folds ? task_.in_channels : task_.out_channels) / task_.groups;
    MatmulTask task{};
    task.type = task_.type;
    task.result_type = task_.result_type;
    task.alpha = 1;
    task.beta = task_.bias != nullptr && !folds ? 1 : 0;
    task.m = folds ? depth_ : channels;
    task.k = folds ? channels : depth_;
    task.n = steps;
    task.precision = precision_for(task, task_.precision);
    const bool by_columns = folds && task.m > 1 && task.k > 1;
    task.a = {const_cast<std::byte*>(task_.weight), by_columns ? task.m : task.k, by_columns};
    task.b.line_stride = steps;
    task.c.line_stride = steps_;
    const std::int64_t of_b = task.k * steps;
    const std::int64_t of_c = task.m * steps_;
    task.batch.append(task_.groups, {{task.m * task.k, of_b, of_c}});
    task.batch.append(images, {{0, task_.groups * of_b, task_.groups * of_c}});
    return task;
  }

  // The part of one image's product that folds into `count` planes of a group.
  MatmulTask product_for_planes(std::int64_t group, std::int64_t first, std::int64_t count) const {
    MatmulTask task = product(1, steps_);
    task.a = {task.a.data + (group * task.k * depth_ + first * taps_) * size_of(task_.type), depth_,
              true};
    task.m = count * taps_;
    task.batch = {};
    return task;
  }

  template <typename Run>
  void multiply_and_fold_planes(const Window& window, Run run) const {
    const std::int64_t pixels = window.z.image * window.y.image * window.x.image;
    const std::int64_t per_group = depth_ / taps_;
    const std::int64_t size = size_of(task_.result_type);
    for (std::int64_t plane = 0, count = 0; plane < task_.out_channels; plane += count) {
      const std::int64_t group = plane / per_group;
      count = std::min(planes_, per_group - plane % per_group);
      const MatmulTask part = product_for_planes(group, plane % per_group, count);
      run(with_operands(part, window.in + group * part.k * steps_ * size_of(task_.type),
                        task_.workspace.data));
      Fold fold{window, task_.bias != nullptr ? task_.bias + plane * size : nullptr, count};
      fold.in = task_.workspace.data;
      fold.out += plane * pixels * size;
      run(PositionalTask{task_.result_type, count * pixels, fold});
    }
  }

  MatmulTask with_operands(MatmulTask task, const std::byte* from, std::byte* to) const {
    task.b.data = const_cast<std::byte*>(from);
    task.c.data = to;
    task.workspace = task_.workspace.after(columns_size_);
    return task;
  }

  template <typename Run>
  void unfold_and_multiply(const Window& window, std::int64_t images, Run run) const {
    const std::int64_t lines = outermost(window).steps;
    for (std::int64_t first = 0; first < lines; first += lines_) {
      Unfold part{window};
      part.out = task_.workspace.data;
      WindowAxis& axis = outermost(part);
      axis.padding -= first * axis.stride;
      axis.steps = std::min(lines_, lines - first);
      const std::int64_t steps = steps_ / lines * axis.steps;
      run(PositionalTask{word_type(element_size(task_.type)),
                         images * task_.groups * depth_ * steps, part});
      run(with_operands(product(images, steps), part.out,
                        window.out + first * (steps_ / lines) * size_of(task_.result_type)));
    }
  }

  ElementwiseTask copy_of_bias() const {
    const std::int64_t size = size_of(task_.result_type);
    StridedShape<2> shape{};
    shape.append(steps_, {{size, 0}});
    shape.append(task_.out_channels, {{steps_ * size, size}});
    shape.append(task_.batch, {{task_.out_channels * steps_ * size, 0}});
    return strided_copy(whole_.out, task_.bias, size, shape);
  }

  const ConvolutionTask& task_;
  const Window& whole_ = task_.window;
  // The places that the window takes, and the elements that it covers in a group's channels.
  const std::int64_t steps_ = whole_.z.steps * whole_.y.steps * whole_.x.steps;
  const std::int64_t taps_ = whole_.z.kernel * whole_.y.kernel * whole_.x.kernel;
  const std::int64_t depth_ =
      (task_.is_transposed ? task_.out_channels : task_.in_channels) / task_.groups * taps_;
  // Those of one round.
  std::int64_t images_ = task_.batch;
  std::int64_t lines_ = outermost(whole_).steps;
  std::int64_t planes_ = 0;  // 0 if a round has whole images.
  std::size_t columns_size_ = 0;
};

}  // namespace acl_shim
