#include "acl_shim/ops/norms/batch_norm.h"

#include <array>
#include <span>

#include "acl_shim/ops/steps/elementwise.h"
#include "acl_shim/ops/steps/reduction.h"
#include "acl_shim/ops/steps/staging.h"
#include "core/elementwise/binary.h"
#include "core/elementwise/steps.h"
#include "generated/ops/norms/planners.h"

namespace acl_shim::ops {
namespace {

// The tensors from `first_written` on are outputs. Each lies apart from those before it.
void check_channel_tensors(std::span<const Tensor* const> tensors, std::size_t first_written,
                           const Tensor& input, const Tensor& out) {
  for (std::size_t i = 0; i < tensors.size(); ++i) {
    if (tensors[i] == nullptr) {
      continue;
    }
    check_type(*tensors[i], Types::kFloats);
    check_shape(*tensors[i], {input.shape[1]});
    check_overlap(out, {tensors[i]});
    if (i >= first_written) {
      check_overlap(*tensors[i], {&input});
      check_overlap(*tensors[i], tensors.first(i), {});
    }
  }
}

}  // namespace

void append_channel_statistics(OperatorPlan& plan, const Tensor& input, aclDataType type,
                               const Tensor& mean, const Tensor& variance) {
  const auto append_moments = [&](const Tensor& from, aclDataType as, const Dims& dims,
                                  const Tensor& means, const Tensor& variances) {
    const auto count = static_cast<double>(product(extents_of(from, dims)));
    append_reduction(plan, ReduceOp::kVariance, count, as, from, dims, variances, &means);
  };
  const Dims pixels = Dims::range(2, input.rank);
  if (joint_stride(input, Dims{0} + pixels)) {
    append_moments(input, type, Dims{0} + pixels, mean, variance);
    return;
  }
  // Reducing both at once would copy the input. The variance is that within the images, plus that
  // between them.
  const Dims planes = shape_of(input).slice(0, 2);
  const Tensor means = scratch(plan, mean.type, planes);
  const Tensor variances = scratch(plan, mean.type, planes);
  const Tensor within = scratch(plan, mean.type, shape_of(mean));
  const Scalar one = scalar_of(1);
  append_moments(input, type, pixels, means, variances);
  append_moments(means, mean.type, {0}, mean, variance);
  append_reduction(plan, ReduceOp::kSum, static_cast<double>(planes[0]), mean.type, variances, {0},
                   within);
  append_elementwise<math::Add>(plan, mean.type, variance, {&variance, &within}, {&one});
}

void append_channel_scale(OperatorPlan& plan, Tensor input, aclDataType type,
                          const ChannelParameters& given, double epsilon, Tensor out) {
  if (input.element_count == 0) {
    return;
  }
  RowTask task{};
  task.op = RowOp::kBatchNorm;
  task.type = task.parameter_type = type;
  task.epsilon = epsilon;
  task.weight_run = product(shape_of(input).slice(2, input.rank));
  const std::int64_t channels = input.shape[1];
  if (is_dense(move_last(input, 1)) && is_dense(move_last(out, 1))) {
    input = move_last(input, 1);
    out = move_last(out, 1);
    task.weight_run = 1;
  }
  task.length = channels * task.weight_run;
  task.rows = input.element_count / task.length;
  for (const Tensor* each : {given.mean, given.spread, given.weight, given.bias}) {
    if (each != nullptr && each->type != type) {
      task.parameter_type = math::compute_class(type);
    }
  }
  const auto parameter = [&](const Tensor* each) {
    return each != nullptr ? dense_input(plan, *each, task.parameter_type).data : nullptr;
  };
  task.given_mean = parameter(given.mean);
  task.given_spread = parameter(given.spread);
  task.spread_is_rstd = given.spread_is_rstd;
  task.weight = parameter(given.weight);
  task.bias = parameter(given.bias);
  task.in = {dense_input(plan, input, type).data, task.length};
  const StagedOutput result(plan, out, type);
  task.out = {result->data, task.length};
  plan.append(task);
  result.finish();
}

void append_running_update(OperatorPlan& plan, const Tensor* running, const Tensor& latest,
                           double momentum, double factor) {
  const Scalar kept = scalar_of(1 - momentum);
  const Scalar taken = scalar_of(momentum * factor);
  if (running != nullptr) {
    append_elementwise<math::WeightedSum>(plan, promote(*running, latest), *running,
                                          {running, &latest}, {&kept, &taken});
  }
}

void plan_batch_norm(OperatorPlan& plan, const Tensor& input, const Tensor* weight,
                     const Tensor* bias, const Tensor* runningMean, const Tensor* runningVar,
                     bool training, double momentum, double eps, const Tensor& out,
                     const Tensor* saveMean, const Tensor* saveInvstd) {
  plan.put_channels_first();
  check_type(input, Types::kFloats);
  check_rank(input, 2, kMaxRank);
  plan.output(out, shape_of(input), one_of(Types::kFloats, input.type));
  check_channels_first(input);
  check_channels_first(out);
  check_overlap(out, {}, {&input});
  if (!training && (runningMean == nullptr || runningVar == nullptr)) {
    fail(ACLNN_ERR_PARAM_NULLPTR, runningMean == nullptr ? "runningMean" : "runningVar",
         " is null; expected a tensor, as training is false");
  }
  for (const Tensor** saved : {&saveMean, &saveInvstd}) {
    // Outside training, PyTorch's callers pass empty ones.
    if (*saved != nullptr && (training || (*saved)->element_count > 0 || (*saved)->lacks_shape)) {
      plan.output(**saved, {input.shape[1]},
                  one_of(Types::kFloats, math::compute_class(input.type)));
    } else {
      *saved = nullptr;
    }
  }
  const std::array tensors = {weight, bias, runningMean, runningVar, saveMean, saveInvstd};
  check_channel_tensors(tensors, training ? 2 : 4, input, out);
  const std::int64_t channels = input.shape[1];
  if (channels == 0) {
    return;
  }
  if (training && input.element_count == 0) {
    refuse("input has shape ", text_of(shape_of(input)),
           "; expected at least one element in each channel, as training is true");
  }

  const aclDataType type = promote(input, out);
  const aclDataType wide = math::compute_class(type);
  const Tensor mean = training ? scratch(plan, wide, {channels}) : *runningMean;
  const Tensor variance = training ? scratch(plan, wide, {channels}) : *runningVar;
  if (training) {
    append_channel_statistics(plan, input, type, mean, variance);
    const std::int64_t count = input.element_count / channels;
    append_running_update(plan, runningMean, mean, momentum);
    append_running_update(plan, runningVar, variance, momentum,
                          static_cast<double>(count) / static_cast<double>(count - 1));
  }
  append_channel_scale(plan, input, type, {&mean, &variance, weight, bias}, eps, out);
  if (saveMean != nullptr) {
    append_copy(plan, *saveMean, mean);
  }
  if (saveInvstd != nullptr) {
    const Scalar epsilon = scalar_of(eps);
    append_elementwise<math::ReciprocalDeviation>(plan, wide, *saveInvstd, {&variance}, {&epsilon});
  }
}

}  // namespace acl_shim::ops
