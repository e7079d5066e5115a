// A batch norm in parts, between which the devices that share a batch exchange their sums.

#include <cmath>
#include <initializer_list>

#include "acl_shim/ops/norms/batch_norm.h"
#include "acl_shim/ops/steps/elementwise.h"
#include "acl_shim/ops/steps/gradients.h"
#include "acl_shim/ops/steps/indexing.h"
#include "acl_shim/ops/steps/reduction.h"
#include "acl_shim/ops/steps/staging.h"
#include "core/elementwise/binary.h"
#include "core/elementwise/steps.h"
#include "core/positional/training.h"
#include "generated/ops/norms/planners.h"

namespace acl_shim::ops {
namespace {

// Null ones are skipped.
using SomeTensors = std::initializer_list<const Tensor*>;

void check_each_channel(SomeTensors tensors, std::int64_t channels) {
  for (const Tensor* each : tensors) {
    if (each != nullptr) {
      check_type(*each, Types::kFloats);
      check_shape(*each, {channels});
    }
  }
}

// Gives the type to compute in.
aclDataType check_part_of_batch(const Tensor& input, SomeTensors parameters,
                                const Tensor* gradient = nullptr) {
  check_type(input, Types::kFloats);
  check_rank(input, 2, kMaxRank);
  check_channels_first(input);
  if (gradient != nullptr) {
    check_type(*gradient, Types::kFloats);
    check_shape(*gradient, shape_of(input));
    check_channels_first(*gradient);
  }
  check_each_channel(parameters, input.shape[1]);
  return math::compute_class(input.type);
}

void check_written_apart(SomeTensors outputs, SomeTensors inputs) {
  for (const auto* each = outputs.begin(); each != outputs.end(); ++each) {
    if (*each != nullptr) {
      check_overlap(**each, inputs);
      check_overlap(**each, std::span(outputs.begin(), each), {});
    }
  }
}

void output_each_channel(OperatorPlan& plan, SomeTensors outputs, std::int64_t channels,
                         aclDataType type, SomeTensors inputs) {
  for (const Tensor* each : outputs) {
    if (each != nullptr) {
      plan.output(*each, {channels}, one_of(Types::kFloats, type));
    }
  }
  check_written_apart(outputs, inputs);
}

// As append_channel_sums, but there may be no terms.
Tensor sums_of_channels(OperatorPlan& plan, aclDataType type, const Tensor& terms) {
  const Tensor sums = scratch(plan, type, {terms.shape[1]});
  if (terms.element_count > 0) {
    append_channel_sums(plan, terms, sums);
  } else {
    append_zero(plan, sums);
  }
  return sums;
}

// The counts of the parts, in any shape, as a dense list of DOUBLE.
Tensor list_of_counts(OperatorPlan& plan, const Tensor& counts) {
  check_type(counts, Types::kQuantities);
  if (counts.element_count == 0) {
    refuse(counts.name, " has shape ", text_of(shape_of(counts)), "; expected at least one count");
  }
  return as_dense(dense_input(plan, counts, ACL_DOUBLE), {counts.element_count});
}

void plan_joined_statistics(OperatorPlan& plan, const Tensor& first, const Tensor& second,
                            bool are_sums, const Tensor& counts, const Tensor* running_mean,
                            const Tensor* running_variance, double momentum, double epsilon,
                            const Tensor& mean, const Tensor& rstd) {
  check_type(first, Types::kFloats);
  check_type(second, Types::kFloats);
  check_rank(first, 2, 2);
  check_shape(second, shape_of(first));
  const std::int64_t parts = first.shape[0];
  const std::int64_t channels = first.shape[1];
  const Tensor sizes = list_of_counts(plan, counts);
  if (counts.element_count != parts) {
    refuse("counts has shape ", text_of(shape_of(counts)), "; expected ", parts,
           " elements, one for each row of ", first.name);
  }
  check_each_channel({running_mean, running_variance}, channels);
  const aclDataType type = math::compute_class(promote(first, second));
  output_each_channel(plan, {&mean, &rstd}, channels, type, {running_mean, running_variance});
  check_written_apart({running_mean, running_variance, &mean, &rstd}, {&first, &second, &counts});
  if (channels == 0) {
    return;
  }
  const StagedOutput means(plan, mean, type);
  const StagedOutput scales(plan, rstd, type);
  const Tensor variances = scratch(plan, type, {channels});
  const JoinStatistics work{dense_input(plan, first, type).data,
                            dense_input(plan, second, type).data,
                            are_sums,
                            math::elements<double>(sizes.data),
                            parts,
                            channels,
                            epsilon,
                            means->data,
                            scales->data,
                            variances.data};
  plan.append(PositionalTask{type, channels, work});
  append_running_update(plan, running_mean, *means, momentum);
  append_running_update(plan, running_variance, variances, momentum);
  means.finish();
  scales.finish();
}

}  // namespace

void plan_batch_norm_stats(OperatorPlan& plan, const Tensor& input, double eps, const Tensor& mean,
                           const Tensor& invstd) {
  const aclDataType type = check_part_of_batch(input, {});
  output_each_channel(plan, {&mean, &invstd}, input.shape[1], type, {&input});
  if (input.element_count == 0) {
    append_fill(plan, mean, scalar_of(NAN));
    append_fill(plan, invstd, scalar_of(NAN));
    return;
  }
  const StagedOutput means(plan, mean, type);
  const Tensor variances = scratch(plan, type, shape_of(mean));
  const Scalar epsilon = scalar_of(eps);
  append_channel_statistics(plan, input, input.type, *means, variances);
  append_elementwise<math::ReciprocalDeviation>(plan, type, invstd, {&variances}, {&epsilon});
  means.finish();
}

void plan_batch_norm_reduce(OperatorPlan& plan, const Tensor& input, const Tensor& sum,
                            const Tensor& squareSum) {
  const aclDataType type = check_part_of_batch(input, {});
  output_each_channel(plan, {&sum, &squareSum}, input.shape[1], type, {&input});
  const Tensor squares = scratch(plan, type, shape_of(input));
  append_elementwise<math::Mul>(plan, type, squares, {&input, &input});
  append_copy(plan, sum, sums_of_channels(plan, type, input));
  append_copy(plan, squareSum, sums_of_channels(plan, type, squares));
}

void plan_gather_stats_with_counts(OperatorPlan& plan, const Tensor& input, const Tensor& mean,
                                   const Tensor& invstd, const Tensor* runningMean,
                                   const Tensor* runningVar, double momentum, double eps,
                                   const Tensor& counts, const Tensor& meanAll,
                                   const Tensor& invstdAll) {
  check_part_of_batch(input, {});
  check_rank(mean, 2, 2);
  check_shape(mean, {mean.shape[0], input.shape[1]}, ", a column for each channel of input");
  plan_joined_statistics(plan, mean, invstd, false, counts, runningMean, runningVar, momentum, eps,
                         meanAll, invstdAll);
  check_written_apart({runningMean, runningVar, &meanAll, &invstdAll}, {&input});
}

void plan_gather_sums(OperatorPlan& plan, const Tensor& sum, const Tensor& squareSum,
                      const Tensor& counts, const Tensor* runningMean, const Tensor* runningVar,
                      float momentum, float eps, const Tensor& batchMean,
                      const Tensor& batchInvstd) {
  plan_joined_statistics(plan, sum, squareSum, true, counts, runningMean, runningVar, momentum, eps,
                         batchMean, batchInvstd);
}

// `invstd` already holds the epsilon.
void plan_batch_norm_elemt(OperatorPlan& plan, const Tensor& input, const Tensor* weight,
                           const Tensor* bias, const Tensor& mean, const Tensor& invstd,
                           double /*eps*/, const Tensor& out) {
  check_part_of_batch(input, {weight, bias, &mean, &invstd});
  plan.output(out, shape_of(input), one_of(Types::kFloats, input.type));
  check_channels_first(out);
  check_overlap(out, {weight, bias, &mean, &invstd}, {&input});
  append_channel_scale(plan, input, promote(input, out), {&mean, &invstd, weight, bias, true}, 0,
                       out);
}

void plan_batch_norm_reduce_backward(OperatorPlan& plan, const Tensor& gradOut, const Tensor& input,
                                     const Tensor& mean, const Tensor& invstd, const Tensor* weight,
                                     bool inputG, bool weightG, bool biasG, const Tensor* sumDy,
                                     const Tensor* sumDyXmu, const Tensor* gradWeight,
                                     const Tensor* gradBias) {
  const aclDataType type = check_part_of_batch(input, {&mean, &invstd, weight}, &gradOut);
  const auto keep_if = [](bool is_wanted, const char* flag, const Tensor*& output,
                          const char* name) {
    if (is_wanted && output == nullptr) {
      fail(ACLNN_ERR_PARAM_NULLPTR, name, " is null; expected a tensor, as ", flag, " is true");
    }
    output = is_wanted ? output : nullptr;
  };
  keep_if(inputG, "inputG", sumDy, "sumDy");
  keep_if(inputG, "inputG", sumDyXmu, "sumDyXmu");
  keep_if(weightG, "weightG", gradWeight, "gradWeight");
  keep_if(biasG, "biasG", gradBias, "gradBias");
  output_each_channel(plan, {sumDy, sumDyXmu, gradWeight, gradBias}, input.shape[1], type,
                      {&gradOut, &input, &mean, &invstd, weight});
  if (inputG || biasG) {
    const Tensor sums = sums_of_channels(plan, type, gradOut);
    for (const Tensor* each : {sumDy, gradBias}) {
      if (each != nullptr) {
        append_copy(plan, *each, sums);
      }
    }
  }
  if (inputG || weightG) {
    const Tensor means = with_trailing_ones(mean, input.rank - 2);
    const Tensor terms = scratch(plan, type, shape_of(input));
    append_elementwise<math::ScaledDifference>(plan, type, terms, {&input, &means, &gradOut});
    const Tensor sums = sums_of_channels(plan, type, terms);
    if (inputG) {
      append_copy(plan, *sumDyXmu, sums);
    }
    if (weightG) {
      append_elementwise<math::Mul>(plan, type, *gradWeight, {&sums, &invstd});
    }
  }
}

void plan_batch_norm_elemt_backward(OperatorPlan& plan, const Tensor& gradOut, const Tensor& input,
                                    const Tensor& mean, const Tensor& invstd, const Tensor* weight,
                                    const Tensor& sumDy, const Tensor& sumDyXmu,
                                    const Tensor& counts, const Tensor& gradInput) {
  const aclDataType type =
      check_part_of_batch(input, {&mean, &invstd, weight, &sumDy, &sumDyXmu}, &gradOut);
  plan.output(gradInput, shape_of(input), one_of(Types::kFloats, input.type));
  check_channels_first(gradInput);
  check_overlap(gradInput, {&mean, &invstd, weight, &sumDy, &sumDyXmu, &counts},
                {&gradOut, &input});
  const Tensor sizes = list_of_counts(plan, counts);
  if (input.element_count == 0) {
    return;
  }
  const Tensor count = scratch(plan, type, {});
  append_reduction(plan, ReduceOp::kSum, 1, ACL_DOUBLE, sizes, {0}, count);
  const auto for_each_channel = [&]<typename Function>(Function, const Tensor& a, const Tensor& b) {
    const Tensor result = scratch(plan, type, shape_of(mean));
    append_elementwise<Function>(plan, type, result, {&a, &b});
    return result;
  };
  const auto spread_out = [&](const Tensor& each) {
    return with_trailing_ones(each, input.rank - 2);
  };
  const Tensor means = spread_out(mean);
  const Tensor shifts = spread_out(for_each_channel(math::Div{}, sumDy, count));
  const Tensor precisions = for_each_channel(math::Mul{}, invstd, invstd);
  const Tensor covariances = for_each_channel(math::Div{}, sumDyXmu, count);
  const Tensor slopes = spread_out(for_each_channel(math::Mul{}, covariances, precisions));
  const Tensor scales =
      spread_out(weight != nullptr ? for_each_channel(math::Mul{}, invstd, *weight) : invstd);
  const Tensor terms = scratch(plan, type, shape_of(input));
  const Scalar one = scalar_of(1);
  append_elementwise<math::ScaledDifference>(plan, type, terms, {&means, &input, &slopes});
  append_elementwise<math::Add>(plan, type, terms, {&terms, &gradOut}, {&one});
  append_elementwise<math::ScaledDifference>(plan, type, gradInput, {&terms, &shifts, &scales});
}

}  // namespace acl_shim::ops
