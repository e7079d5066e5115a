// The gradient of a convolution's weight as other tasks, for a device with no better way. Each
// round lays some images side by side, so that one product sums over all their steps.
#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>

#include "acl_shim/device/unfolding.h"
#include "core/tasks/convolution.h"
#include "core/tasks/positional.h"

namespace acl_shim {

class UnfoldedWeightGradient : Unfolding {
 public:
  // Several images share a round only within `images_bytes`.
  explicit UnfoldedWeightGradient(const WeightGradientTask& task,
                                  std::size_t images_bytes = kUnfoldedBytes)
      : task_(task), images_bytes_(images_bytes) {}

  // As Backend::workspace_for(). `of_product(task)` is what the device needs for a MatmulTask.
  template <typename OfProduct>
  std::optional<std::size_t> workspace_size(OfProduct of_product) const {
    // Later rounds add to sums that were stored, so those must be wide.
    if ((images_ < task_.batch || lines_ < all_lines_) &&
        task_.result_type != math::compute_class(task_.type)) {
      return std::nullopt;
    }
    if (std::max(columns_size_, gradients_size_) == Workspace::kTooLarge) {
      return Workspace::kTooLarge;
    }
    return columns_size_ + gradients_size_ + of_product(product(images_ * lines_ * line_steps_));
  }

  // Calls run(task) for each step, in order.
  template <typename Run>
  void run(Run run) const {
    const std::int64_t pixels = whole_.z.image * whole_.y.image * whole_.x.image;
    std::byte* const gradients = task_.workspace.data + columns_size_;
    for (std::int64_t image = 0; image < task_.batch; image += images_) {
      for (std::int64_t line = 0; line < all_lines_; line += lines_) {
        Unfold part{whole_, std::min(images_, task_.batch - image), task_.in_channels};
        part.in += image * task_.in_channels * pixels * size_;
        part.out = task_.workspace.data;
        WindowAxis& axis = outermost(part);
        axis.padding -= line * axis.stride;
        axis.steps = std::min(lines_, all_lines_ - line);
        const std::int64_t steps = axis.steps * line_steps_;
        MatmulTask sum = product(part.images * steps);
        run(PositionalTask{word_type(size_), task_.groups * depth_ * sum.k, part});

        StridedShape<2> shape{};
        shape.append(steps, {{size_, size_}});
        shape.append(part.images, {{steps * size_, task_.out_channels * steps_ * size_}});
        shape.append(task_.out_channels, {{sum.k * size_, steps_ * size_}});
        const std::int64_t first = image * task_.out_channels * steps_ + line * line_steps_;
        run(strided_copy(gradients, task_.gradient + first * size_, size_, shape));

        sum.a.data = gradients;
        sum.b.data = part.out;
        sum.beta = image > 0 || line > 0 ? 1 : 0;
        sum.workspace = task_.workspace.after(columns_size_ + gradients_size_);
        run(sum);
      }
    }
  }

 private:
  // [channels, steps] by [steps, depth], for each group.
  MatmulTask product(std::int64_t steps) const {
    MatmulTask task{};
    task.type = task_.type;
    task.result_type = task_.result_type;
    task.alpha = 1;
    task.m = task_.out_channels / task_.groups;
    task.n = depth_;
    task.k = steps;
    task.precision = precision_for(task, task_.precision);
    task.a.line_stride = steps;
    task.b = {nullptr, steps, true};
    task.c = {whole_.out, depth_, false};
    task.batch.append(task_.groups, {{task.m * steps, depth_ * steps, task.m * depth_}});
    return task;
  }

  std::size_t round_size(std::int64_t rows, std::int64_t lines, std::int64_t images) const {
    return Workspace::size_of({task_.groups, rows, line_steps_, lines, images, size_});
  }

  const WeightGradientTask& task_;
  const std::size_t images_bytes_;
  const Window& whole_ = task_.window;
  const std::int64_t size_ = size_of(task_.type);
  const std::int64_t steps_ = whole_.z.steps * whole_.y.steps * whole_.x.steps;
  const std::int64_t all_lines_ = outermost(whole_).steps;
  const std::int64_t line_steps_ = steps_ / all_lines_;
  // A group's rows, of the unfolded images and of the gradient.
  const std::int64_t depth_ =
      task_.in_channels / task_.groups * whole_.z.kernel * whole_.y.kernel * whole_.x.kernel;
  const std::int64_t channels_ = task_.out_channels / task_.groups;
  // Those of one round.
  const std::int64_t lines_ =
      per_round(all_lines_, round_size(depth_ + channels_, 1, 1), task_.batch);
  const std::int64_t images_ =
      per_round(task_.batch, round_size(depth_ + channels_, lines_, 1), 1, images_bytes_);
  const std::size_t columns_size_ = round_size(depth_, lines_, images_);
  const std::size_t gradients_size_ = round_size(channels_, lines_, images_);
};

}  // namespace acl_shim
