// Windows laid out as columns, and summed back.

#include <algorithm>

#include "acl_shim/base/list_text.h"
#include "acl_shim/ops/images/real_parts.h"
#include "acl_shim/ops/images/window.h"
#include "acl_shim/ops/steps/elementwise.h"
#include "acl_shim/ops/steps/staging.h"
#include "core/positional/windows.h"
#include "generated/ops/images/planners.h"

namespace acl_shim::ops {
namespace {

WindowShape column_shape(IntArray kernel, IntArray dilation, IntArray padding, IntArray stride) {
  return {per_dimension(kernel, 2, 1), per_dimension(stride, 2, 1), per_dimension(padding, 2, 0),
          per_dimension(dilation, 2, 1)};
}

// `columns` has the elements of [planes, kernel, steps], and `out` those of [planes, image].
void append_fold(OperatorPlan& plan, const Window& window, const Tensor& columns,
                 const Tensor& out) {
  if (columns.element_count == 0) {
    append_zero(plan, out);
    return;
  }
  for_real_parts(plan, columns, out, [&](const Tensor& from, const Tensor& to) {
    Fold work{window, nullptr, 0};
    work.in = dense_input(plan, from, from.type).data;
    const StagedOutput result(plan, to, to.type);
    work.out = result->data;
    plan.append(PositionalTask{to.type, to.element_count, work});
    result.finish();
  });
}

}  // namespace

void plan_im2col(OperatorPlan& plan, const Tensor& self, IntArray kernelSize, IntArray dilation,
                 IntArray padding, IntArray stride, const Tensor& out) {
  plan.put_channels_first();
  check_type(self, Types::kAll);
  check_rank(self, 3, 4);
  const WindowShape shape = column_shape(kernelSize, dilation, padding, stride);
  const Dims steps = shape.steps_over(self);
  const std::int64_t rows = product(Dims{extent_at(self, 2)} + shape.kernel);
  plan.output(out, shape_of(self).slice(0, self.rank - 3) + Dims{rows, product(steps)}, like(self));
  check_channels_first(out);
  check_overlap(out, {&self});
  if (out.element_count == 0) {
    return;
  }
  Unfold work{shape.window(image_shape(self, 2), steps)};
  work.in = dense_input(plan, self, self.type).data;
  const StagedOutput result(plan, out, out.type);
  work.out = result->data;
  plan.append(PositionalTask{word_type(element_size(self.type)), out.element_count, work});
  result.finish();
}

void plan_im2col_backward(OperatorPlan& plan, const Tensor& gradOutput, IntArray inputSize,
                          IntArray kernelSize, IntArray dilation, IntArray padding, IntArray stride,
                          const Tensor& out) {
  plan.put_channels_first();
  check_type(gradOutput, Types::kInexact);
  check_rank(gradOutput, 2, 3);
  check_channels_first(gradOutput);
  const WindowShape shape = column_shape(kernelSize, dilation, padding, stride);
  const Dims image = per_dimension(inputSize, 2, 1);
  const Dims batch = shape_of(gradOutput).slice(0, gradOutput.rank - 2);
  const std::int64_t rows = extent_at(gradOutput, 1);
  const std::int64_t taps = product(shape.kernel);
  if (rows % taps != 0) {
    refuse("gradOutput has shape ", text_of(shape_of(gradOutput)), "; expected a multiple of ",
           taps, " rows, as kernelSize is ", list_text(kernelSize));
  }
  plan.output(out, batch + Dims{rows / taps} + image, like(gradOutput));
  const Dims steps = shape.steps_over(out);
  check_shape(gradOutput, batch + Dims{rows, product(steps)}, ", with a column for each window");
  check_overlap(out, {&gradOutput});
  append_fold(plan, shape.window(image, steps), gradOutput, out);
}

void plan_unfold_grad(OperatorPlan& plan, const Tensor& gradOutput, IntArray inputSizes,
                      int64_t dim, int64_t size, int64_t step, const Tensor& out) {
  check_type(gradOutput, Types::kInexact);
  if (inputSizes.size() >= kMaxRank ||
      std::any_of(inputSizes.begin(), inputSizes.end(), [](std::int64_t n) { return n < 0; })) {
    refuse("inputSizes is ", list_text(inputSizes), "; expected at most ", kMaxRank - 1,
           " sizes that are not negative");
  }
  Dims shape(inputSizes.data(), inputSizes.data() + inputSizes.size());
  const int along = wrap_dim("dim", dim, shape.size());
  const std::int64_t length = shape.empty() ? 1 : shape[along];
  check_range("size", size, 0, length);
  check_range("step", step, 1);
  plan.output(out, shape, like(gradOutput));
  Window window{};
  window.x = {length, checked_sum((length - size) / step, 1), size, std::min(step, length)};
  if (!shape.empty()) {
    shape[along] = window.x.steps;
  }
  check_shape(gradOutput, shape + Dims{size}, ", that of the unfolded tensor");
  check_overlap(out, {&gradOutput});
  append_fold(plan, window, move_last(gradOutput, along), move_last(at_least_1d(out), along));
}

}  // namespace acl_shim::ops
