#include <algorithm>

#include "acl_shim/base/list_text.h"
#include "acl_shim/ops/images/window.h"
#include "acl_shim/ops/steps/elementwise.h"
#include "acl_shim/ops/steps/product.h"
#include "acl_shim/ops/steps/staging.h"
#include "generated/ops/images/planners.h"

namespace acl_shim::ops {
namespace {

Tensor per_channel(const Tensor& bias, int rank) {
  Tensor view = bias;
  while (view.rank < rank - 1) {
    view = unsqueeze(view, 1);
  }
  return view;
}

Dims transposed_image(const Tensor& input, const WindowShape& shape, IntArray output_padding) {
  Dims image = image_shape(input, shape.kernel.size());
  const Dims extra = per_dimension(output_padding, image.size(), 0);
  for (int dim = 0; dim < image.size(); ++dim) {
    if (extra[dim] >= std::max(shape.stride[dim], shape.dilation[dim])) {
      refuse("outputPadding is ", list_text(output_padding),
             "; expected less than either stride or dilation");
    }
    image[dim] = checked_sum((image[dim] - 1) * shape.stride[dim] - 2 * shape.padding[dim],
                             shape.dilation[dim] * (shape.kernel[dim] - 1) + extra[dim] + 1);
    if (image[dim] < (input.shape[0] == 0 ? 0 : 1)) {  // As PyTorch allows.
      refuse("padding is ", text_of(shape.padding), "; expected it to leave some of the result");
    }
  }
  return image;
}

}  // namespace

void plan_convolution(OperatorPlan& plan, const Tensor& input, const Tensor& weight,
                      const Tensor* bias, IntArray stride, IntArray padding, IntArray dilation,
                      bool transposed, IntArray outputPadding, int64_t groups, const Tensor& out,
                      int8_t cubeMathType) {
  check_rank(input, 3, 5);
  check_rank(weight, input.rank, input.rank);
  const ProductMath math = product_math(input, weight, cubeMathType);
  const int count = input.rank - 2;
  const WindowShape shape{image_shape(weight, count), per_dimension(stride, count, 1),
                          per_dimension(padding, count, 0), per_dimension(dilation, count, 1)};
  if (groups < 1 || input.shape[1] % groups != 0 || weight.shape[0] % groups != 0) {
    refuse("groups is ", groups, "; expected a divisor of the ", input.shape[1],
           " channels of input, and of the first dimension of weight, ", weight.shape[0]);
  }
  check_shape(weight, (transposed ? Dims{input.shape[1], weight.shape[1]}
                                  : Dims{weight.shape[0], input.shape[1] / groups}) +
                          shape.kernel);
  const std::int64_t channels = transposed ? product({weight.shape[1], groups}) : weight.shape[0];
  if (bias != nullptr) {
    check_type(*bias, Types::kFloats);
    check_shape(*bias, {channels});
  }
  plan.output(
      out,
      Dims{input.shape[0], channels} +
          (transposed ? transposed_image(input, shape, outputPadding) : shape.steps_over(input)),
      one_of(Types::kFloats, promote(input, weight)));
  check_channels_first(out);
  if (out.element_count > 0) {
    image_shape(out, count);
  }
  check_overlap(out, {&input, &weight, bias});
  if (out.element_count == 0 || input.element_count == 0) {
    if (bias != nullptr) {
      append_copy(plan, out, per_channel(*bias, out.rank));
    } else {
      append_zero(plan, out);
    }
    return;
  }

  const aclDataType wide = math::compute_class(math.type);
  const bool has_one_type = out.type == math.type && (bias == nullptr || bias->type == math.type);
  ConvolutionTask task{};
  task.type = math.type;
  task.result_type = has_one_type ? math.type : wide;  // Sums stay wide until their one rounding.
  task.precision = math.precision;
  task.is_transposed = transposed;
  task.batch = input.shape[0];
  task.groups = groups;
  task.in_channels = input.shape[1];
  task.out_channels = channels;
  task.window = shape.window(shape_of(transposed ? out : input).slice(2, input.rank),
                             shape_of(transposed ? input : out).slice(2, input.rank));
  for (aclDataType* type : {&task.result_type, &task.type}) {
    *type = plan.device_takes(task) ? *type : wide;
  }
  const StagedOutput result(plan, out, task.result_type);
  task.window.in = dense_input(plan, input, task.type).data;
  task.window.out = result->data;
  task.weight = dense_input(plan, weight, task.type).data;
  task.bias = bias != nullptr ? dense_input(plan, *bias, task.result_type).data : nullptr;
  plan.append(task);
  result.finish();
}

}  // namespace acl_shim::ops
