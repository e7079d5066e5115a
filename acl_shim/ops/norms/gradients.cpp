// The gradients of softmax and the norms, as elementwise steps and sums. What passes between the
// steps is never narrower than FLOAT.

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

// The shape, with 1 in place of `dims`.
Dims shape_of_sums(const Tensor& terms, const Dims& dims) {
  Dims shape = shape_of(terms);
  for (const std::int64_t dim : dims) {
    shape[static_cast<int>(dim)] = 1;
  }
  return shape;
}

// The sums over `dims`, divided, as `type`. They broadcast to the terms.
Tensor append_sums(OperatorPlan& plan, aclDataType type, const Tensor& terms, const Dims& dims,
                   double divisor = 1) {
  const Tensor sums = scratch(plan, type, shape_of_sums(terms, dims));
  append_reduction(plan, ReduceOp::kSum, divisor, type == ACL_DOUBLE ? type : terms.type, terms,
                   dims, sums);
  return sums;
}

void plan_softmax_gradient(OperatorPlan& plan, bool is_log, const Tensor& gradient,
                           const Tensor& output, std::int64_t dim, const Tensor& out) {
  plan.output(out, shape_of(output), one_of(Types::kFloats, gradient.type));
  const aclDataType type = gradient_type({&gradient, &output, &out});
  check_shape(gradient, shape_of(output));
  const Dims along = reduced_dims(output, dim);
  check_overlap(out, {}, {&gradient, &output});
  if (out.element_count == 0) {
    return;
  }
  if (is_log) {
    const Tensor sums = append_sums(plan, type, gradient, along);
    append_elementwise<math::LogSoftmaxGradient>(plan, type, out, {&gradient, &output, &sums});
    return;
  }
  const Tensor terms = scratch(plan, type, shape_of(out));
  append_elementwise<math::Mul>(plan, type, terms, {&gradient, &output});
  const Tensor sums = append_sums(plan, type, terms, along);
  append_elementwise<math::ScaledDifference>(plan, type, out, {&gradient, &sums, &output});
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

void check_one_for_each_row(const Tensor& mean, const Tensor& rstd, std::int64_t rows) {
  for (const Tensor* each : {&mean, &rstd}) {
    if (each->element_count != rows) {
      refuse(each->name, " has shape ", text_of(shape_of(*each)), "; expected ", rows,
             " elements, one for each row that is normalised");
    }
  }
}

// For a norm whose statistics are over `columns`, and whose parameters are shared over `rows`.
void append_row_gradients(OperatorPlan& plan, aclDataType type, const Tensor& gradient,
                          const Tensor& input, const Tensor& mean, const Tensor& rstd,
                          const Tensor* weight, const Dims& rows, const Dims& columns,
                          const Gradients& wanted) {
  if (wanted.bias != nullptr) {
    append_reduction(plan, ReduceOp::kSum, 1, type == ACL_DOUBLE ? type : gradient.type, gradient,
                     rows, *wanted.bias);
  }
  if (wanted.input == nullptr && wanted.weight == nullptr) {
    return;
  }
  const Dims statistics = shape_of_sums(input, columns);
  const Tensor means = as_dense(dense_input(plan, mean, type), statistics);
  const Tensor scales = as_dense(dense_input(plan, rstd, type), statistics);
  const auto [normalised, terms] = append_norm_terms(plan, type, gradient, input, means, scales);
  if (wanted.weight != nullptr) {
    append_reduction(plan, ReduceOp::kSum, 1, type, terms, rows, *wanted.weight);
  }
  if (wanted.input == nullptr) {
    return;
  }
  const auto length = static_cast<double>(product(extents_of(input, columns)));
  if (weight != nullptr) {
    append_elementwise<math::Mul>(plan, type, terms, {&terms, weight});
  }
  const Tensor slopes = append_sums(plan, type, terms, columns, length);
  if (weight != nullptr) {
    append_elementwise<math::Mul>(plan, type, terms, {&gradient, weight});
  }
  const Tensor& weighted = weight != nullptr ? terms : gradient;
  const Tensor shifts = append_sums(plan, type, weighted, columns, length);
  const Scalar minus_one = scalar_of(-1);
  append_elementwise<math::Addcmul>(plan, type, terms, {&weighted, &normalised, &slopes},
                                    {&minus_one});
  append_elementwise<math::ScaledDifference>(plan, type, *wanted.input, {&terms, &shifts, &scales});
}

}  // namespace

void plan_softmax_backward(OperatorPlan& plan, const Tensor& gradOutput, const Tensor& output,
                           int64_t dim, const Tensor& out) {
  plan_softmax_gradient(plan, false, gradOutput, output, dim, out);
}

void plan_log_softmax_backward(OperatorPlan& plan, const Tensor& gradOutput, const Tensor& output,
                               int64_t dim, const Tensor& out) {
  plan_softmax_gradient(plan, true, gradOutput, output, dim, out);
}

void plan_layer_norm_backward(OperatorPlan& plan, const Tensor& gradOut, const Tensor& input,
                              IntArray normalizedShape, const Tensor& mean, const Tensor& rstd,
                              const Tensor* weight, const Tensor* bias, BoolArray outputMask,
                              const Tensor* gradInput, const Tensor* gradWeight,
                              const Tensor* gradBias) {
  const aclDataType type = gradient_type({&gradOut, &input, &mean, &rstd, weight, bias});
  const int first = first_layer_dim(input, normalizedShape, weight, bias);
  check_shape(gradOut, shape_of(input));
  const Dims rows = Dims::range(0, first);
  const Dims columns = Dims::range(first, input.rank);
  check_one_for_each_row(mean, rstd, product(extents_of(input, rows)));
  const Gradients wanted = wanted_gradients(outputMask, {gradInput, gradWeight, gradBias});
  output_norm_gradients(plan, wanted, input, extents_of(input, columns));
  check_gradients_apart(wanted, {&gradOut, &input, &mean, &rstd, weight, bias});
  if (input.element_count == 0) {
    append_zeros(plan, wanted);
    return;
  }
  append_row_gradients(plan, type, gradOut, input, mean, rstd, weight, rows, columns, wanted);
}

void plan_group_norm_backward(OperatorPlan& plan, const Tensor& gradOut, const Tensor& input,
                              const Tensor& mean, const Tensor& rstd, const Tensor* gamma,
                              int64_t N, int64_t C, int64_t HxW, int64_t group,
                              BoolArray outputMask, const Tensor* gradInput,
                              const Tensor* gradWeight, const Tensor* gradBias) {
  const aclDataType type = gradient_type({&gradOut, &input, &mean, &rstd, gamma});
  const Dims groups = grouped_shape(input, gamma, nullptr, N, C, HxW, group);
  check_shape(gradOut, shape_of(input));
  check_channels_first(gradOut);
  check_one_for_each_row(mean, rstd, product({N, group}));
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
  const Tensor gradient = reshaped(gradOut, groups);
  const Tensor values = reshaped(input, groups);
  const Tensor weights = gamma != nullptr ? reshaped(*gamma, {group, C / group, 1}) : Tensor{};
  const Tensor of_values = result ? as_dense(**result, groups) : Tensor{};
  append_row_gradients(plan, type, gradient, values, mean, rstd,
                       gamma != nullptr ? &weights : nullptr, {0, 3}, {2, 3},
                       {result ? &of_values : nullptr, wanted.weight, wanted.bias});
  if (result) {
    result->finish();
  }
}

void plan_batch_norm_backward(OperatorPlan& plan, const Tensor& gradOut, const Tensor& input,
                              const Tensor* weight, const Tensor* runningMean,
                              const Tensor* runningVar, const Tensor* saveMean,
                              const Tensor* saveInvstd, bool training, double eps,
                              BoolArray outputMask, const Tensor* gradInput,
                              const Tensor* gradWeight, const Tensor* gradBias) {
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
