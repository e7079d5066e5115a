#include <algorithm>

#include "acl_shim/base/list_text.h"
#include "acl_shim/ops/images/window.h"
#include "acl_shim/ops/steps/elementwise.h"
#include "acl_shim/ops/steps/gradients.h"
#include "acl_shim/ops/steps/product.h"
#include "acl_shim/ops/steps/staging.h"
#include "core/positional/integer_windows.h"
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

// In two dimensions, torch_npu may also give the top, bottom, left and right.
Dims padding_of(IntArray padding, int count) {
  if (count != 2 || padding.size() != 4) {
    return per_dimension(padding, count, 0);
  }
  if (padding[0] != padding[1] || padding[2] != padding[3]) {
    refuse("padding is ", list_text(padding), "; expected the same at both ends of a dimension");
  }
  return per_dimension({padding.subspan(1, 2), padding.name}, count, 0);
}

// The checked arguments of a convolution.
struct Convolution {
  ProductMath math;
  WindowShape shape;
  std::int64_t groups;
  Dims result_shape;
};

Convolution check_convolution(const Tensor& input, const Tensor& weight, IntArray stride,
                              IntArray padding, IntArray dilation, bool transposed,
                              IntArray output_padding, std::int64_t groups,
                              std::int8_t cube_math_type, Types accepted) {
  check_rank(input, 3, 5);
  check_rank(weight, input.rank, input.rank);
  const ProductMath math = product_math(input, weight, cube_math_type, accepted);
  const int count = input.rank - 2;
  const WindowShape shape{image_shape(weight, count), per_dimension(stride, count, 1),
                          padding_of(padding, count), per_dimension(dilation, count, 1)};
  if (groups < 1 || input.shape[1] % groups != 0 || weight.shape[0] % groups != 0) {
    refuse("groups is ", groups, "; expected a divisor of the ", input.shape[1],
           " channels of input, and of the first dimension of weight, ", weight.shape[0]);
  }
  check_shape(weight, (transposed ? Dims{input.shape[1], weight.shape[1]}
                                  : Dims{weight.shape[0], input.shape[1] / groups}) +
                          shape.kernel);
  const std::int64_t channels = transposed ? product({weight.shape[1], groups}) : weight.shape[0];
  return {
      math, shape, groups,
      Dims{input.shape[0], channels} +
          (transposed ? transposed_image(input, shape, output_padding) : shape.steps_over(input))};
}

void check_result_image(const Tensor& result) {
  check_channels_first(result);
  if (result.element_count > 0) {
    image_shape(result, result.rank - 2);
  }
}

// A task whose window slides over `images`, and takes a step for each pixel of `steps`. Its sums
// stay wide until their one rounding, unless they `may_be_narrow` and the device agrees.
template <typename Kind>
Kind sliding_task(const OperatorPlan& plan, Kind task, const Convolution& how, const Tensor& images,
                  const Tensor& steps, bool may_be_narrow) {
  const aclDataType wide = math::compute_class(how.math.type);
  task.type = how.math.type;
  task.result_type = may_be_narrow ? task.type : wide;
  task.precision = how.math.precision;
  task.batch = images.shape[0];
  task.groups = how.groups;
  task.window = how.shape.window(shape_of(images).slice(2, images.rank),
                                 shape_of(steps).slice(2, steps.rank));
  for (aclDataType* type : {&task.result_type, &task.type}) {
    *type = plan.device_takes(task) ? *type : wide;
  }
  return task;
}

void append_convolution(OperatorPlan& plan, const Convolution& how, bool transposed,
                        const Tensor& input, const Tensor& weight, const Tensor* bias,
                        const Tensor& out) {
  const ScratchScope scope(plan);
  ConvolutionTask task{};
  task.is_transposed = transposed;
  task.in_channels = input.shape[1];
  task.out_channels = out.shape[1];
  task = sliding_task(plan, task, how, transposed ? out : input, transposed ? input : out,
                      out.type == how.math.type && (bias == nullptr || bias->type == out.type));
  const StagedOutput result(plan, out, task.result_type);
  task.window.in = dense_input(plan, input, task.type).data;
  task.window.out = result->data;
  task.weight = dense_input(plan, weight, task.type).data;
  task.bias = bias != nullptr ? dense_input(plan, *bias, task.result_type).data : nullptr;
  plan.append(task);
  result.finish();
}

void append_integer_convolution(OperatorPlan& plan, const Convolution& how, bool transposed,
                                const Tensor& input, const Tensor& weight, const Tensor* bias,
                                const Tensor& out) {
  const Dims from = shape_of(input).slice(2, input.rank);
  const Dims to = shape_of(out).slice(2, out.rank);
  IntegerConvolution work{transposed ? how.shape.window(to, from) : how.shape.window(from, to),
                          dense_input(plan, weight, ACL_INT64).data,
                          bias != nullptr ? dense_input(plan, *bias, ACL_INT64).data : nullptr,
                          how.groups,
                          input.shape[1] / how.groups,
                          out.shape[1] / how.groups,
                          transposed};
  const StagedOutput result(plan, out, ACL_INT64);
  work.in = dense_input(plan, input, ACL_INT64).data;
  work.out = result->data;
  plan.append(PositionalTask{ACL_UINT64, out.element_count, work});
  result.finish();
}

void append_weight_gradient(OperatorPlan& plan, const Convolution& how, const Tensor& images,
                            const Tensor& gradient, const Tensor& out) {
  const ScratchScope scope(plan);
  WeightGradientTask task{};
  task.in_channels = images.shape[1];
  task.out_channels = gradient.shape[1];
  task = sliding_task(plan, task, how, images, gradient, out.type == how.math.type);
  const StagedOutput result(plan, out, task.result_type);
  task.window.in = dense_input(plan, images, task.type).data;
  task.window.out = result->data;
  task.gradient = dense_input(plan, gradient, task.type).data;
  plan.append(task);
  result.finish();
}

}  // namespace

void plan_convolution(OperatorPlan& plan, const Tensor& input, const Tensor& weight,
                      const Tensor* bias, IntArray stride, IntArray padding, IntArray dilation,
                      bool transposed, IntArray outputPadding, int64_t groups, const Tensor& out,
                      int8_t cubeMathType) {
  plan.put_channels_first();
  check_type(input, Types::kQuantities);
  const Types kind = is_integer(input.type) ? Types::kIntegers : Types::kFloats;
  const Convolution how = check_convolution(input, weight, stride, padding, dilation, transposed,
                                            outputPadding, groups, cubeMathType, kind);
  if (bias != nullptr) {
    check_type(*bias, kind);
    check_shape(*bias, {how.result_shape[1]});
  }
  plan.output(out, how.result_shape, one_of(kind, promote(input, weight)));
  check_result_image(out);
  check_overlap(out, {&input, &weight, bias});
  if (out.element_count > 0 && input.element_count > 0) {
    const auto append = is_integer(input.type) ? append_integer_convolution : append_convolution;
    append(plan, how, transposed, input, weight, bias, out);
  } else if (bias != nullptr) {
    append_copy(plan, out, per_channel(*bias, out.rank));
  } else {
    append_zero(plan, out);
  }
}

// As in PyTorch, biasSizes adds nothing to what gradOutput says.
void plan_convolution_backward(OperatorPlan& plan, const Tensor& gradOutput, const Tensor& input,
                               const Tensor& weight, std::optional<IntArray> /*biasSizes*/,
                               IntArray stride, IntArray padding, IntArray dilation,
                               bool transposed, IntArray outputPadding, int64_t groups,
                               BoolArray outputMask, int8_t cubeMathType, const Tensor* gradInput,
                               const Tensor* gradWeight, const Tensor* gradBias) {
  plan.put_channels_first();
  Convolution how = check_convolution(input, weight, stride, padding, dilation, transposed,
                                      outputPadding, groups, cubeMathType, Types::kFloats);
  check_shape(gradOutput, how.result_shape, ", that of the convolution's result");
  check_result_image(gradOutput);
  check_type(gradOutput, Types::kFloats);
  const Gradients wanted = wanted_gradients(outputMask, {gradInput, gradWeight, gradBias});
  for (const auto& [gradient, of] : {std::pair{wanted.input, &input}, {wanted.weight, &weight}}) {
    if (gradient != nullptr) {
      plan.output(*gradient, shape_of(*of), one_of(Types::kFloats, of->type));
      check_channels_first(*gradient);
    }
  }
  if (wanted.bias != nullptr) {
    plan.output(*wanted.bias, {gradOutput.shape[1]}, one_of(Types::kFloats, gradOutput.type));
  }
  check_gradients_apart(wanted, {&gradOutput, &input, &weight});
  if (gradOutput.element_count == 0) {
    append_zeros(plan, wanted);
    return;
  }
  if (wanted.bias != nullptr) {
    append_channel_sums(plan, gradOutput, *wanted.bias);
  }
  if (input.element_count == 0) {
    return;
  }
  if (wanted.input != nullptr) {
    how.math = product_math(gradOutput, weight, cubeMathType);
    append_convolution(plan, how, !transposed, gradOutput, weight, nullptr, *wanted.input);
  }
  if (wanted.weight != nullptr) {
    how.math = product_math(gradOutput, input, cubeMathType);
    append_weight_gradient(plan, how, transposed ? gradOutput : input,
                           transposed ? input : gradOutput, *wanted.weight);
  }
}

}  // namespace acl_shim::ops
