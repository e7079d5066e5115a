// Special convolutions, which the general one plans. They first check whatever it would report
// under another name or shape.

#include <array>

#include "acl_shim/ops/images/window.h"
#include "generated/ops/images/planners.h"

namespace acl_shim::ops {
namespace {

constexpr std::array<std::int64_t, 1> kOnlyZero = {0};
constexpr std::array<std::int64_t, 1> kOnlyOne = {1};

// From [time, batch, channels].
Tensor batch_first(const Tensor& tensor) { return permute(tensor, {1, 2, 0}); }

// Gives the shape of the result.
Dims check_tbc(const Tensor& input, const Tensor& weight, const Tensor& bias, std::int64_t pad) {
  for (const Tensor* each : {&input, &weight, &bias}) {
    check_type(*each, Types::kFloats);
  }
  check_rank(input, 3, 3);
  check_rank(weight, 3, 3);
  check_range("pad", pad, 0, kMaxWindowNumber);
  check_shape(weight, {weight.shape[0], input.shape[2], weight.shape[2]});
  check_shape(bias, {weight.shape[2]});
  const std::int64_t padded = checked_sum(input.shape[0], 2 * pad);
  if (weight.shape[0] < 1 || weight.shape[0] > padded) {
    refuse("weight has shape ", text_of(shape_of(weight)), "; expected a width from 1 to ", padded,
           ", that of the padded ", input.name);
  }
  return {padded - weight.shape[0] + 1, input.shape[1], weight.shape[2]};
}

}  // namespace

void plan_conv_depthwise2d(OperatorPlan& plan, const Tensor& self, const Tensor& weight,
                           IntArray kernelSize, const Tensor* bias, IntArray stride,
                           IntArray padding, IntArray dilation, const Tensor& out,
                           int8_t cubeMathType) {
  plan.put_channels_first();
  check_type(self, Types::kFloats);
  check_rank(self, 4, 4);
  check_rank(weight, 4, 4);
  check_channels_first(self);
  check_channels_first(weight);
  const std::int64_t channels = self.shape[1];
  if (channels == 0 || weight.shape[0] % channels != 0) {
    refuse("weight has shape ", text_of(shape_of(weight)),
           "; expected as many filters for each of the ", channels, " channels of self");
  }
  check_shape(weight, Dims{weight.shape[0], 1} + per_dimension(kernelSize, 2, 1),
              ", as kernelSize says");
  plan_convolution(plan, self, weight, bias, stride, padding, dilation, false, {kOnlyZero},
                   channels, out, cubeMathType);
}

void plan_conv_tbc(OperatorPlan& plan, const Tensor& self, const Tensor& weight, const Tensor& bias,
                   int64_t pad, const Tensor& out, int8_t cubeMathType) {
  check_type(self, Types::kFloats);
  plan.output(out, check_tbc(self, weight, bias, pad), one_of(Types::kFloats, self.type));
  const std::array padding = {pad};
  plan_convolution(plan, batch_first(self), transpose(weight, 0, 2), &bias, {kOnlyOne}, {padding},
                   {kOnlyOne}, false, {kOnlyZero}, 1, batch_first(out), cubeMathType);
}

void plan_conv_tbc_backward(OperatorPlan& plan, const Tensor& gradOutput, const Tensor& input,
                            const Tensor& weight, const Tensor& bias, int64_t pad,
                            int8_t cubeMathType, const Tensor& gradInput, const Tensor& gradWeight,
                            const Tensor& gradBias) {
  check_shape(gradOutput, check_tbc(input, weight, bias, pad),
              ", that of the convolution's result");
  plan.output(gradInput, shape_of(input), one_of(Types::kFloats, input.type));
  plan.output(gradWeight, shape_of(weight), one_of(Types::kFloats, weight.type));
  const Tensor of_input = batch_first(gradInput);
  const Tensor of_weight = transpose(gradWeight, 0, 2);
  const std::array padding = {pad};
  const std::array<std::uint8_t, 3> all = {1, 1, 1};
  plan_convolution_backward(plan, batch_first(gradOutput), batch_first(input),
                            transpose(weight, 0, 2), std::nullopt, {kOnlyOne}, {padding},
                            {kOnlyOne}, false, {kOnlyZero}, 1, {all}, cubeMathType, &of_input,
                            &of_weight, &gradBias);
}

}  // namespace acl_shim::ops
