// The gradients of softmax and the norms. What passes between steps is never narrower than FLOAT.

#include "acl_shim/ops/steps/gradients.h"

#include <optional>
#include <utility>

#include "acl_shim/ops/norms/normalise.h"
#include "acl_shim/ops/steps/elementwise.h"
#include "acl_shim/ops/steps/indexing.h"
#include "acl_shim/ops/steps/reduction.h"
#include "acl_shim/ops/steps/staging.h"
#include "core/elementwise/binary.h"
#include "core/elementwise/steps.h"
#include "core/elementwise/ternary.h"
#include "generated/ops/norms/planners.h"

namespace acl_shim::ops {
namespace {

// Checks that the tensors, which may be null, are floats. Gives the type to compute in.
aclDataType gradient_type(std::initializer_list<const Tensor*> tensors) {
  aclDataType type = ACL_FLOAT;
  for (const Tensor* each : tensors) {
    if (each != nullptr) {
      check_type(*each, Types::kFloats);
      type = each->type == ACL_DOUBLE ? ACL_DOUBLE : type;
    }
  }
  return type;
}

// The tensors of one RowGradientTask, which is not empty. The last three may be null.
struct RowGradientOperands {
  const Tensor& gradient;
  const Tensor& saved;
  const Tensor* weight = nullptr;
  const Tensor* mean = nullptr;
  const Tensor* rstd = nullptr;
};

// The rows are what the dimensions from `first_dim` hold. `wide` is the type to compute in.
void append_row_gradients(OperatorPlan& plan, RowOp op, aclDataType wide, int first_dim,
                          const RowGradientOperands& given, const Gradients& wanted) {
  if (wanted.input == nullptr && wanted.weight == nullptr && wanted.bias == nullptr) {
    return;
  }
  const aclDataType own = given.saved.type;
  const bool stays = math::compute_class(own) == wide && given.gradient.type == own &&
                     (wanted.input == nullptr || wanted.input->type == own);
  RowGradientTask task{};
  task.op = op;
  task.type = stays ? own : wide;
  task.rows = product(shape_of(given.saved).slice(0, first_dim));
  task.length = given.saved.element_count / task.rows;
  const auto fits = [&](const Tensor& each) { return stride_of_rows(each, first_dim).has_value(); };
  const auto rows_of = [&](const Tensor& each) {
    return Rows{each.data, *stride_of_rows(each, first_dim)};
  };
  task.gradient = rows_of(stage_input(plan, given.gradient, task.type, fits(given.gradient)));
  task.saved = rows_of(stage_input(plan, given.saved, task.type, fits(given.saved)));
  const auto list = [&](const Tensor* each) {
    return each != nullptr ? dense_input(plan, *each, wide).data : nullptr;
  };
  task.weight = list(given.weight);
  task.mean = list(given.mean);
  task.rstd = list(given.rstd);
  std::optional<StagedOutput> result;
  if (wanted.input != nullptr) {
    task.out = rows_of(*result.emplace(plan, *wanted.input, task.type, fits(*wanted.input)));
  }
  const Dims shape = {divide_up(task.rows, RowGradientTask::kRowsPerPart), task.length};
  const Tensor of_weight = wanted.weight != nullptr ? scratch(plan, wide, shape) : Tensor{};
  const Tensor of_bias = wanted.bias != nullptr ? scratch(plan, wide, shape) : Tensor{};
  task.weight_parts = of_weight.data;
  task.bias_parts = of_bias.data;
  plan.append(task);
  if (result) {
    result->finish();
  }
  if (wanted.weight != nullptr) {
    append_reduction(plan, ReduceOp::kSum, 1, wide, of_weight, {0}, *wanted.weight);
  }
  if (wanted.bias != nullptr) {
    append_reduction(plan, ReduceOp::kSum, 1, wide, of_bias, {0}, *wanted.bias);
  }
}

void plan_softmax_gradient(OperatorPlan& plan, RowOp op, const Tensor& gradient,
                           const Tensor& output, std::int64_t dim, const Tensor& out) {
  plan.output(out, shape_of(output), one_of(Types::kFloats, gradient.type));
  const aclDataType type = gradient_type({&gradient, &output, &out});
  check_shape(gradient, shape_of(output));
  const int along = wrap_dim("dim", dim, output.rank);
  check_overlap(out, {}, {&gradient, &output});
  if (out.element_count == 0) {
    return;
  }
  const auto as_rows = [&](const Tensor& each) { return move_last(at_least_1d(each), along); };
  const Tensor result = as_rows(out);
  append_row_gradients(plan, op, type, result.rank - 1, {as_rows(gradient), as_rows(output)},
                       {&result, nullptr, nullptr});
}

void output_norm_gradients(OperatorPlan& plan, const Gradients& wanted, const Tensor& input,
                           const Dims& parameter_shape) {
  if (wanted.input != nullptr) {
    plan.output(*wanted.input, shape_of(input), one_of(Types::kFloats, input.type));
  }
  for (const Tensor* each : {wanted.weight, wanted.bias}) {
    if (each != nullptr) {
      plan.output(*each, parameter_shape, one_of(Types::kFloats, math::compute_class(input.type)));
    }
  }
}

// The normalised input, and its products with the gradient.
struct NormTerms {
  Tensor normalised;
  Tensor products;
};

NormTerms append_norm_terms(OperatorPlan& plan, aclDataType type, const Tensor& gradient,
                            const Tensor& input, const Tensor& mean, const Tensor& rstd) {
  const NormTerms terms{scratch(plan, type, shape_of(input)), scratch(plan, type, shape_of(input))};
  append_elementwise<math::ScaledDifference>(plan, type, terms.normalised, {&input, &mean, &rstd});
  append_elementwise<math::Mul>(plan, type, terms.products, {&gradient, &terms.normalised});
  return terms;
}

void check_one_for_each_row(std::initializer_list<const Tensor*> statistics, std::int64_t rows) {
  for (const Tensor* each : statistics) {
    if (each != nullptr && each->element_count != rows) {
      refuse(each->name, " has shape ", text_of(shape_of(*each)), "; expected ", rows,
             " elements, one for each row that is normalised");
    }
  }
}

void plan_row_norm_gradients(OperatorPlan& plan, RowOp op, int first_dim,
                             const RowGradientOperands& given, const Tensor* bias,
                             const Gradients& wanted) {
  const auto& [gradient, input, weight, mean, rstd] = given;
  const aclDataType type = gradient_type({&gradient, &input, mean, rstd, weight, bias});
  const Dims shape = shape_of(input);
  check_shape(gradient, shape);
  check_one_for_each_row({mean, rstd}, product(shape.slice(0, first_dim)));
  output_norm_gradients(plan, wanted, input, shape.slice(first_dim, input.rank));
  check_gradients_apart(wanted, {&gradient, &input, mean, rstd, weight, bias});
  if (input.element_count == 0) {
    append_zeros(plan, wanted);
  } else {
    append_row_gradients(plan, op, type, first_dim, given, wanted);
  }
}

}  // namespace

void plan_softmax_backward(OperatorPlan& plan, const Tensor& gradOutput, const Tensor& output,
                           int64_t dim, const Tensor& out) {
  plan_softmax_gradient(plan, RowOp::kSoftmax, gradOutput, output, dim, out);
}

void plan_log_softmax_backward(OperatorPlan& plan, const Tensor& gradOutput, const Tensor& output,
                               int64_t dim, const Tensor& out) {
  plan_softmax_gradient(plan, RowOp::kLogSoftmax, gradOutput, output, dim, out);
}

void plan_layer_norm_backward(OperatorPlan& plan, const Tensor& gradOut, const Tensor& input,
                              IntArray normalizedShape, const Tensor& mean, const Tensor& rstd,
                              const Tensor* weight, const Tensor* bias, BoolArray outputMask,
                              const Tensor* gradInput, const Tensor* gradWeight,
                              const Tensor* gradBias) {
  const int first = first_layer_dim(input, normalizedShape, weight, bias);
  plan_row_norm_gradients(plan, RowOp::kLayerNorm, first, {gradOut, input, weight, &mean, &rstd},
                          bias, wanted_gradients(outputMask, {gradInput, gradWeight, gradBias}));
}

void plan_rms_norm_grad(OperatorPlan& plan, const Tensor& dy, const Tensor& x, const Tensor& rstd,
                        const Tensor& gamma, const Tensor& dx, const Tensor& dgamma) {
  plan_row_norm_gradients(plan, RowOp::kRmsNorm, first_normalised_dim(x, gamma),
                          {dy, x, &gamma, nullptr, &rstd}, nullptr, {&dx, &dgamma, nullptr});
}

void plan_group_norm_backward(OperatorPlan& plan, const Tensor& gradOut, const Tensor& input,
                              const Tensor& mean, const Tensor& rstd, const Tensor* gamma,
                              int64_t N, int64_t C, int64_t HxW, int64_t group,
                              BoolArray outputMask, const Tensor* gradInput,
                              const Tensor* gradWeight, const Tensor* gradBias) {
  plan.put_channels_first();
  const aclDataType type = gradient_type({&gradOut, &input, &mean, &rstd, gamma});
  const Dims groups = grouped_shape(input, gamma, nullptr, N, C, HxW, group);
  check_shape(gradOut, shape_of(input));
  check_channels_first(gradOut);
  check_one_for_each_row({&mean, &rstd}, product({N, group}));
  const Gradients wanted = wanted_gradients(outputMask, {gradInput, gradWeight, gradBias});
  output_norm_gradients(plan, wanted, input, {C});
  check_gradients_apart(wanted, {&gradOut, &input, &mean, &rstd, gamma});
  std::optional<StagedOutput> result;
  if (wanted.input != nullptr) {
    check_channels_first(*wanted.input);
    result.emplace(plan, *wanted.input, wanted.input->type);
  }
  if (input.element_count == 0) {
    append_zeros(plan, wanted);
    return;
  }
  const auto reshaped = [&](const Tensor& each, const Dims& shape) {
    return as_dense(dense_input(plan, each, each.type), shape);
  };
  Tensor gradient = reshaped(gradOut, groups);
  const Tensor values = reshaped(input, groups);
  const Dims planes = {N, C, HxW};
  const auto append_total = [&](const Tensor& terms, const Tensor& out) {
    const Tensor sums = scratch(plan, type, {C});
    append_channel_sums(plan, as_dense(terms, planes), sums);
    append_copy(plan, out, sums);
  };
  if (wanted.bias != nullptr) {
    append_total(gradient, *wanted.bias);
  }
  if (wanted.weight != nullptr) {
    const ScratchScope scope(plan);
    const Dims statistics = {N, group, 1, 1};
    append_total(append_norm_terms(plan, type, gradient, values, reshaped(mean, statistics),
                                   reshaped(rstd, statistics))
                     .products,
                 *wanted.weight);
  }
  if (!result) {
    return;
  }
  if (gamma != nullptr) {
    const Tensor weights = reshaped(*gamma, {group, C / group, 1});
    const Tensor unweighted = std::exchange(gradient, scratch(plan, type, groups));
    append_elementwise<math::Mul>(plan, type, gradient, {&unweighted, &weights});
  }
  const Tensor of_values = as_dense(**result, groups);
  append_row_gradients(plan, RowOp::kLayerNorm, type, 2, {gradient, values, nullptr, &mean, &rstd},
                       {&of_values, nullptr, nullptr});
  result->finish();
}

void plan_batch_norm_backward(OperatorPlan& plan, const Tensor& gradOut, const Tensor& input,
                              const Tensor* weight, const Tensor* runningMean,
                              const Tensor* runningVar, const Tensor* saveMean,
                              const Tensor* saveInvstd, bool training, double eps,
                              BoolArray outputMask, const Tensor* gradInput,
                              const Tensor* gradWeight, const Tensor* gradBias) {
  plan.put_channels_first();
  const Tensor* mean = training ? saveMean : runningMean;
  const Tensor* spread = training ? saveInvstd : runningVar;
  if (mean == nullptr || spread == nullptr) {
    const char* names[2][2] = {{"runningMean", "runningVar"}, {"saveMean", "saveInvstd"}};
    fail(ACLNN_ERR_PARAM_NULLPTR, names[training ? 1 : 0][mean == nullptr ? 0 : 1],
         " is null; expected a tensor, as training is ", training ? "true" : "false");
  }
  const aclDataType type = gradient_type({&gradOut, &input, weight, mean, spread});
  check_rank(input, 2, kMaxRank);
  check_shape(gradOut, shape_of(input));
  const Dims channels = {input.shape[1]};
  for (const Tensor* each : {weight, mean, spread}) {
    if (each != nullptr) {
      check_shape(*each, channels);
    }
  }
  const Gradients wanted = wanted_gradients(outputMask, {gradInput, gradWeight, gradBias});
  output_norm_gradients(plan, wanted, input, channels);
  for (const Tensor* each : {&gradOut, &input, wanted.input}) {
    if (each != nullptr) {
      check_channels_first(*each);
    }
  }
  check_gradients_apart(wanted,
                        {&gradOut, &input, weight, runningMean, runningVar, saveMean, saveInvstd});
  if (input.element_count == 0) {
    append_zeros(plan, wanted);
    return;
  }

  const auto spread_out = [&](const Tensor& each) {
    return with_trailing_ones(each, input.rank - 2);
  };
  const auto for_each_channel = [&] { return spread_out(scratch(plan, type, channels)); };
  const auto append_total = [&](const Tensor& terms, const Tensor* gradient) {
    const Tensor sums = scratch(plan, type, channels);
    append_channel_sums(plan, terms, sums);
    if (gradient != nullptr) {
      append_copy(plan, *gradient, sums);
    }
    return spread_out(sums);
  };
  Tensor scales = spread_out(*spread);
  if (!training) {
    const Tensor variances = std::exchange(scales, for_each_channel());
    const Scalar epsilon = scalar_of(eps);
    append_elementwise<math::ReciprocalDeviation>(plan, type, scales, {&variances}, {&epsilon});
  }
  // In training, the statistics depend on the input too.
  const bool follows_statistics = training && wanted.input != nullptr;
  NormTerms terms;
  Tensor slopes;
  Tensor shifts;
  if (follows_statistics || wanted.weight != nullptr) {
    terms = append_norm_terms(plan, type, gradOut, input, spread_out(*mean), scales);
    slopes = append_total(terms.products, wanted.weight);
  }
  if (follows_statistics || wanted.bias != nullptr) {
    shifts = append_total(gradOut, wanted.bias);
  }
  if (wanted.input == nullptr) {
    return;
  }
  if (weight != nullptr) {
    const Tensor unweighted = std::exchange(scales, for_each_channel());
    const Tensor weights = spread_out(*weight);
    append_elementwise<math::Mul>(plan, type, scales, {&unweighted, &weights});
  }
  if (!training) {
    append_elementwise<math::Mul>(plan, type, *wanted.input, {&gradOut, &scales});
    return;
  }
  const double share = static_cast<double>(channels[0]) / static_cast<double>(input.element_count);
  const Scalar plus = scalar_of(share);
  const Scalar minus = scalar_of(-share);
  append_elementwise<math::WithScalar<math::Mul>>(plan, type, shifts, {&shifts}, {&plus});
  append_elementwise<math::Addcmul>(plan, type, terms.products,
                                    {&gradOut, &terms.normalised, &slopes}, {&minus});
  append_elementwise<math::ScaledDifference>(plan, type, *wanted.input,
                                             {&terms.products, &shifts, &scales});
}

}  // namespace acl_shim::ops
