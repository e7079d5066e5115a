// Convolution as matrix products over unfolded images.

#include <algorithm>
#include <optional>

#include "acl_shim/base/list_text.h"
#include "acl_shim/ops/elementwise.h"
#include "acl_shim/ops/images/window.h"
#include "acl_shim/ops/product.h"
#include "acl_shim/ops/staging.h"
#include "generated/ops/planners.h"

namespace acl_shim::ops {
namespace {

constexpr std::int64_t kUnfoldedBytes = 256 << 20;
constexpr std::int64_t kMostRounds = 1024;

// How many of `count` items to unfold at a time, if that happens `repeats` times. They fill
// kUnfoldedBytes, unless one alone needs more or the rounds would be too many.
std::int64_t items_per_round(std::int64_t count, const Dims& item, aclDataType type,
                             std::int64_t repeats = 1) {
  const std::int64_t bytes = product(item + Dims{static_cast<std::int64_t>(element_size(type))});
  return std::clamp(kUnfoldedBytes / bytes, divide_up(count, divide_up(kMostRounds, repeats)),
                    count);
}

// The tensors are dense, and `x` and `weight` are not empty.
struct Convolution {
  ProductMath math;
  WindowShape shape;
  std::int64_t groups;
  Tensor x;
  Tensor weight;
  std::optional<Tensor> bias;
  Tensor y;

  Dims image_of(const Tensor& tensor) const { return shape_of(tensor).slice(2, tensor.rank); }

  // [images, groups, channels of a group, pixels]
  Tensor grouped(const Tensor& images) const {
    return as_dense(images,
                    {images.shape[0], groups, images.shape[1] / groups, product(image_of(images))});
  }

  // [groups, rows of a group, the rest]
  Tensor grouped_weight() const {
    const std::int64_t rows = weight.shape[0];
    return as_dense(weight, {groups, rows / groups, weight.element_count / rows});
  }

  // Calls body(x, unfolded, y) for a few images at a time.
  template <typename Body>
  void in_rounds(OperatorPlan& plan, aclDataType type, const Dims& unfolded, Body body) const {
    const std::int64_t images = x.shape[0];
    const std::int64_t most = items_per_round(images, unfolded, type);
    const Tensor room = scratch(plan, type, Dims{most} + unfolded);
    for (std::int64_t first = 0; first < images; first += most) {
      const std::int64_t count = std::min(most, images - first);
      body(narrow(x, 0, first, count), narrow(room, 0, 0, count), narrow(y, 0, first, count));
    }
  }

  const std::byte* bias_data() const { return bias ? bias->data : nullptr; }
};

Tensor per_channel(const Tensor& bias, int rank) {
  Tensor view = bias;
  while (view.rank < rank - 1) {
    view = unsqueeze(view, 1);
  }
  return view;
}

// Each group would be a product with one row, which wastes a GPU.
void append_depthwise(OperatorPlan& plan, const Convolution& call) {
  const std::int64_t channels = call.y.shape[1];
  const Depthwise work{
      call.shape.window(call.x, call.y, call.image_of(call.x), call.image_of(call.y)),
      call.weight.data, call.bias_data(), channels, channels / call.groups};
  plan.tasks.emplace_back(PositionalTask{call.y.type, call.y.element_count, work});
}

void append_forward(OperatorPlan& plan, const Convolution& call) {
  ProductPlanner products(plan, call.math);
  const Tensor weight = call.grouped_weight();
  if (call.bias) {
    append_copy(plan, call.y, per_channel(*call.bias, call.y.rank));
  }
  const auto multiply = [&](const Tensor& columns, const Tensor& y) {
    if (call.bias) {
      products.add_product(weight, columns, y);
    } else {
      products.multiply(weight, columns, y);
    }
  };
  const Dims image = call.image_of(call.x);
  const Dims steps = call.image_of(call.y);
  if (image == steps && product(call.shape.kernel + call.shape.stride) == 1) {
    multiply(call.grouped(call.x), call.grouped(call.y));
    return;
  }
  // An image that is too large by itself is unfolded a few of its outermost lines at a time.
  const std::int64_t per_line = product(steps.slice(1, steps.size()));
  const Dims line = {call.groups, weight.shape[2], per_line};
  const std::int64_t most_lines = items_per_round(steps[0], line, call.x.type, call.x.shape[0]);
  const auto body = [&](const Tensor& x, const Tensor& room, const Tensor& y) {
    for (std::int64_t first = 0; first < steps[0]; first += most_lines) {
      WindowShape shape = call.shape;
      shape.padding[0] -= first * shape.stride[0];
      Dims part = steps;
      part[0] = std::min(most_lines, steps[0] - first);
      const Tensor columns = as_dense(room, shape_of(room).slice(0, 3) + Dims{product(part)});
      plan.tasks.emplace_back(PositionalTask{word_type(element_size(x.type)), columns.element_count,
                                             Unfold{shape.window(x, columns, image, part)}});
      multiply(columns, narrow(call.grouped(y), 3, first * per_line, product(part)));
    }
  };
  call.in_rounds(plan, call.x.type, {line[0], line[1], most_lines * per_line}, body);
}

void append_transposed(OperatorPlan& plan, const Convolution& call) {
  ProductPlanner products(plan, call.math);
  const Tensor weight = transpose(call.grouped_weight(), 1, 2);
  const Dims steps = call.image_of(call.x);
  call.in_rounds(plan, call.y.type, {call.groups, weight.shape[1], product(steps)},
                 [&](const Tensor& x, const Tensor& columns, const Tensor& y) {
                   products.multiply(weight, call.grouped(x), columns);
                   const Fold work{call.shape.window(columns, y, call.image_of(y), steps),
                                   call.bias_data(), y.shape[1]};
                   plan.tasks.emplace_back(PositionalTask{y.type, y.element_count, work});
                 });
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
    if (image[dim] < 1) {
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
  check_type(out, Types::kFloats);
  check_shape(out, Dims{input.shape[0], channels} +
                       (transposed ? transposed_image(input, shape, outputPadding)
                                   : shape.steps_over(input)));
  image_shape(out, count);
  check_overlap(out, {&input, &weight, bias});
  if (out.element_count == 0 || input.element_count == 0) {
    if (bias != nullptr) {
      append_copy(plan, out, per_channel(*bias, out.rank));
    } else {
      append_zero(plan, out);
    }
    return;
  }

  // Sums stay wide until their one rounding.
  const bool is_depthwise = !transposed && groups > 1 && weight.shape[1] == 1;
  const bool is_plain =
      !transposed && out.type == math.type && (bias == nullptr || bias->type == math.type);
  const aclDataType sum_type = is_plain ? math.type : math::compute_class(math.type);
  const aclDataType factor_type = is_depthwise ? sum_type : math.type;
  const StagedOutput result(plan, out, sum_type);
  const Convolution call{
      math,
      shape,
      groups,
      dense_input(plan, input, factor_type),
      dense_input(plan, weight, factor_type),
      bias != nullptr ? std::optional(dense_input(plan, *bias, sum_type)) : std::nullopt,
      *result};
  (transposed ? append_transposed : is_depthwise ? append_depthwise : append_forward)(plan, call);
  result.finish();
}

}  // namespace acl_shim::ops
