// Losses over scores for classes.

#include "acl_shim/ops/losses/terms.h"
#include "acl_shim/ops/steps/elementwise.h"
#include "acl_shim/ops/steps/indexing.h"
#include "core/elementwise/binary.h"
#include "core/elementwise/comparison.h"
#include "core/elementwise/elementary.h"
#include "core/elementwise/losses.h"
#include "core/elementwise/movement.h"
#include "core/positional/training.h"
#include "generated/ops/losses/planners.h"
#include "generated/ops/norms/planners.h"

namespace acl_shim::ops {
namespace {

// One element for each target.
struct Targets {
  Tensor is_ignored;
  // These two are 0 where the target is ignored.
  Tensor classes;
  Tensor weights;
};

// One sample becomes a batch of one.
Tensor as_samples(const Tensor& scores) {
  return scores.rank < 2 ? unsqueeze(at_least_1d(scores), 0) : scores;
}

// Gives the shape of the targets: that of the batch, without its classes.
Dims check_likelihoods(const Tensor& self, const Tensor& target, const Tensor* weight) {
  check_type(self, Types::kFloats);
  check_type(target, Types::kIntegers);
  const Dims scores = shape_of(as_samples(self));
  const Dims shape = scores.slice(0, 1) + scores.slice(2, scores.size());
  if (self.rank > 1 || target.rank > 0) {
    check_shape(target, shape);
  }
  if (product(shape) > 0 && scores[1] == 0) {
    refuse("self has shape ", text_of(shape_of(self)), "; expected at least one class");
  }
  if (weight != nullptr) {
    check_type(*weight, Types::kFloats);
    check_shape(*weight, {scores[1]});
  }
  return shape;
}

Targets append_targets(OperatorPlan& plan, const Tensor& targets, const Tensor* weight,
                       std::int64_t ignore_index) {
  const Dims shape = shape_of(targets);
  const Targets result{scratch(plan, ACL_BOOL, shape), scratch(plan, ACL_INT64, shape),
                       scratch(plan, weight != nullptr ? weight->type : ACL_FLOAT, shape)};
  Scalar ignored{.type = ACL_INT64};
  math::write(ignored.bytes.data(), ignore_index);
  const Scalar zero = scalar_of(0);
  append_elementwise<math::WithScalar<math::Equal>>(plan, ACL_INT64, result.is_ignored, {&targets},
                                                    {&ignored});
  const auto clear_ignored = [&](const Tensor& to, const Tensor& from) {
    append_elementwise<math::MaskedFill>(plan, to.type, to, {&result.is_ignored, &from}, {&zero});
  };
  clear_ignored(result.classes, targets);
  if (weight != nullptr) {
    append_gather(plan, result.weights, SimpleLookup::of_slices(*weight, 0, result.classes));
  } else {
    append_fill(plan, result.weights, scalar_of(1));
  }
  clear_ignored(result.weights, result.weights);
  return result;
}

void plan_likelihood_loss(OperatorPlan& plan, const Tensor& self, const Tensor& target,
                          const Tensor* weight, int64_t reduction, int64_t ignoreIndex,
                          const Tensor& out, const Tensor* totalWeight) {
  const Dims shape = check_likelihoods(self, target, weight);
  const std::int64_t count = product(shape);
  plan.output_type(out, one_of(Types::kFloats, self.type));
  const LossReduction how = loss_reduction(reduction);
  const bool keeps_terms = how == LossReduction::kNone && self.rank > 1;
  if (keeps_terms) {
    plan.output_shape(out, shape);
  } else {
    output_single_value(plan, out, self.type);
  }
  check_overlap(out, {&self, &target, weight});
  if (totalWeight != nullptr) {
    output_single_value(plan, *totalWeight, self.type);
    check_overlap(*totalWeight, {&self, &target, weight, &out});
    if (keeps_terms || count == 0) {
      append_zero(plan, *totalWeight);
    }
  }
  if (count == 0) {
    append_loss_of_nothing(plan, how, out);
    return;
  }
  const auto [is_ignored, classes, weights] =
      append_targets(plan, at_least_1d(target), weight, ignoreIndex);
  const Tensor logs = scratch(plan, self.type, shape);
  append_take_along(plan, as_samples(self), 1, unsqueeze(classes, 1), unsqueeze(logs, 1));
  const aclDataType type = math::compute_class(promote(logs, weights));
  const Tensor terms = keeps_terms ? out : scratch(plan, type, shape);
  append_elementwise<math::LikelihoodLoss>(plan, type, terms, {&is_ignored, &logs, &weights});
  if (keeps_terms) {
    return;
  }
  const Tensor total = scratch(plan, type, {});
  append_total(plan, weights, 1, total);
  if (how == LossReduction::kMean) {
    const Tensor sum = scratch(plan, type, {});
    append_total(plan, terms, 1, sum);
    append_elementwise<math::Div>(plan, type, out, {&sum, &total});
  } else {
    append_total(plan, terms, 1, out);
  }
  if (totalWeight != nullptr) {
    append_copy(plan, *totalWeight, total);
  }
}

// FLOAT16 cannot count the pixels of one 256 by 256 image, and infinity would zero the gradient.
Tensor append_finite_total(OperatorPlan& plan, const Tensor& given, const Tensor& weights,
                           aclDataType type) {
  if (given.type != ACL_FLOAT16) {
    return given;
  }
  const Tensor has_overflowed = scratch(plan, ACL_BOOL, {});
  const Tensor total = scratch(plan, type, {});
  append_elementwise<math::IsPosInf>(plan, given.type, has_overflowed, {&given});
  append_total(plan, weights, 1, total);
  append_elementwise<math::Where>(plan, type, total, {&has_overflowed, &total, &given});
  return total;
}

void plan_likelihood_gradient(OperatorPlan& plan, const Tensor& gradOutput, const Tensor& self,
                              const Tensor& target, const Tensor* weight, int64_t reduction,
                              int64_t ignoreIndex, const Tensor& totalWeight, const Tensor& out) {
  const Dims shape = check_likelihoods(self, target, weight);
  check_type(gradOutput, Types::kFloats);
  check_type(totalWeight, Types::kFloats);
  const LossReduction how = loss_reduction(reduction);
  const bool keeps_terms = how == LossReduction::kNone && self.rank > 1;
  check_shape(gradOutput, keeps_terms ? shape : allowing_shape_1({}, gradOutput));
  const Tensor total = only_element(totalWeight);
  plan.output(out, shape_of(self), one_of(Types::kFloats, self.type));
  check_overlap(out, {&gradOutput, &self, &target, weight, &totalWeight});
  append_zero(plan, out);
  if (product(shape) == 0) {
    return;
  }
  const auto [is_ignored, classes, weights] =
      append_targets(plan, at_least_1d(target), weight, ignoreIndex);
  const aclDataType type = math::compute_class(promote(out, weights));
  Tensor gradient = gradOutput;
  if (how == LossReduction::kMean) {
    gradient = scratch(plan, type, {1});
    const Tensor divisor = append_finite_total(plan, total, weights, type);
    append_elementwise<math::Div>(plan, type, gradient, {&gradOutput, &divisor});
  }
  const Tensor terms = scratch(plan, out.type, shape);
  append_elementwise<math::LikelihoodLoss>(plan, type, terms, {&is_ignored, &gradient, &weights});
  append_scatter(plan, SimpleLookup::of_elements(as_samples(out), 1, unsqueeze(classes, 1)),
                 unsqueeze(terms, 1), Combination::kLast);
}

}  // namespace

void plan_nll_loss(OperatorPlan& plan, const Tensor& self, const Tensor& target,
                   const Tensor* weight, int64_t reduction, int64_t ignoreIndex, const Tensor& out,
                   const Tensor* totalWeight) {
  check_rank(self, 1, 2);
  plan_likelihood_loss(plan, self, target, weight, reduction, ignoreIndex, out, totalWeight);
}

void plan_nll_loss_2d(OperatorPlan& plan, const Tensor& self, const Tensor& target,
                      const Tensor* weight, int64_t reduction, int64_t ignoreIndex,
                      const Tensor& out, const Tensor* totalWeight) {
  check_rank(self, 4, 4);
  check_channels_first(self);
  plan_likelihood_loss(plan, self, target, weight, reduction, ignoreIndex, out, totalWeight);
}

void plan_nll_loss_backward(OperatorPlan& plan, const Tensor& gradOutput, const Tensor& self,
                            const Tensor& target, const Tensor* weight, int64_t reduction,
                            int64_t ignoreIndex, const Tensor& totalWeight, const Tensor& out) {
  check_rank(self, 1, 2);
  plan_likelihood_gradient(plan, gradOutput, self, target, weight, reduction, ignoreIndex,
                           totalWeight, out);
}

void plan_nll_loss_2d_backward(OperatorPlan& plan, const Tensor& gradOutput, const Tensor& self,
                               const Tensor& target, const Tensor* weight, int64_t reduction,
                               int64_t ignoreIndex, const Tensor& totalWeight, const Tensor& out) {
  check_rank(self, 4, 4);
  check_channels_first(self);
  check_channels_first(out);
  plan_likelihood_gradient(plan, gradOutput, self, target, weight, reduction, ignoreIndex,
                           totalWeight, out);
}

void plan_multilabel_margin_loss(OperatorPlan& plan, const Tensor& self, const Tensor& target,
                                 int64_t reduction, const Tensor& out, const Tensor& isTarget) {
  check_type(self, Types::kFloats);
  check_type(target, Types::kIndices);
  check_rank(self, 0, 2);
  const Dims shape = shape_of(as_samples(self));
  if (shape[1] == 0) {
    refuse("self has shape ", text_of(shape_of(self)), "; expected at least one class");
  }
  if (self.rank == 2 || target.rank > 1 || target.element_count != shape[1]) {
    check_shape(target, shape_of(self));
  }
  const LossReduction how = loss_reduction(reduction);
  const bool keeps_terms = how == LossReduction::kNone && self.rank == 2;
  if (keeps_terms) {
    plan.output(out, {shape[0]}, one_of(Types::kFloats, self.type));
  } else {
    output_single_value(plan, out, self.type);
  }
  // For an empty batch, torch_npu gives it the shape [0].
  const bool is_flat = shape[0] == 0 && !isTarget.lacks_shape && isTarget.rank == 1;
  plan.output(isTarget, is_flat ? Dims{0} : shape_of(target), one_of(Types::kReals, self.type));
  check_overlap(out, {&self, &target});
  check_overlap(isTarget, {&self, &target, &out});
  if (shape[0] == 0) {
    append_loss_of_nothing(plan, how, out);
    return;
  }
  const aclDataType type = math::compute_class(self.type);
  const Tensor marks = scratch(plan, ACL_BOOL, shape_of(target));
  const Tensor terms = scratch(plan, type, shape);
  const MarkLabels labels{
      {dense_input(plan, target, target.type).data, target.type == ACL_INT64, shape[1], nullptr},
      math::elements<std::uint8_t>(marks.data),
      math::elements<std::int64_t>(scratch(plan, ACL_INT64, {shape[0]}).data)};
  append_zero(plan, marks);
  plan.append(PositionalTask{ACL_UINT8, shape[0], labels});
  plan.append(PositionalTask{type, terms.element_count,
                             LabelMargins{labels, dense_input(plan, self, type).data, terms.data}});
  append_copy(plan, isTarget, marks);
  append_reduction(plan, ReduceOp::kSum,
                   static_cast<double>(shape[1]) * loss_divisor(how, shape[0]), type, terms,
                   keeps_terms ? Dims{1} : Dims{0, 1}, out);
}

void plan_cross_entropy(OperatorPlan& plan, const Tensor& features, const Tensor& labels,
                        const Tensor& loss, const Tensor& backprop) {
  for (const Tensor* tensor : {&features, &labels}) {
    check_type(*tensor, Types::kFloats);
  }
  check_rank(features, 2, 2);
  const Dims shape = shape_of(features);
  check_shape(labels, shape);
  const OutputType floats = one_of(Types::kFloats, promote(features, labels));
  plan.output(loss, {shape[0]}, floats);
  plan.output(backprop, shape, floats);
  check_overlap(loss, {&features, &labels, &backprop});
  check_overlap(backprop, {}, {&features, &labels});
  if (features.element_count == 0) {
    append_zero(plan, loss);
    return;
  }
  const aclDataType type = math::compute_class(promote(features, labels));
  const Tensor logs = scratch(plan, type, shape);
  const Tensor terms = scratch(plan, type, shape);
  const Scalar minus_one = scalar_of(-1.0);
  plan_log_softmax(plan, features, 1, logs);
  append_elementwise<math::Mul>(plan, type, terms, {&logs, &labels});
  append_reduction(plan, ReduceOp::kSum, -1, type, terms, {1}, loss);
  append_elementwise<math::Exp>(plan, type, logs, {&logs});
  append_elementwise<math::Add>(plan, type, backprop, {&logs, &labels}, {&minus_one});
}

}  // namespace acl_shim::ops
