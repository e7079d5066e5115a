#include <cmath>

#include "acl_shim/ops/steps/elementwise.h"
#include "acl_shim/ops/steps/indexing.h"
#include "acl_shim/ops/steps/reduction.h"
#include "acl_shim/ops/steps/scan_sort.h"
#include "acl_shim/ops/steps/staging.h"
#include "core/elementwise/binary.h"
#include "core/elementwise/comparison.h"
#include "core/elementwise/elementary.h"
#include "core/elementwise/movement.h"
#include "core/elementwise/steps.h"
#include "generated/ops/norms/planners.h"

namespace acl_shim::ops {
namespace {

enum class LossReduction : std::uint8_t { kNone, kMean, kSum };

LossReduction loss_reduction(std::int64_t reduction) {
  if (reduction < 0 || reduction > 2) {
    refuse("reduction is ", reduction, "; expected 0 for none, 1 for the mean or 2 for the sum");
  }
  return static_cast<LossReduction>(reduction);
}

void output_single_value(OperatorPlan& plan, const Tensor& out, aclDataType type) {
  plan.output(out, allowing_shape_1({}, out), one_of(Types::kFloats, type));
}

void append_total(OperatorPlan& plan, const Tensor& terms, double divisor, const Tensor& out) {
  append_reduction(plan, ReduceOp::kSum, divisor, terms.type, terms, Dims::range(0, terms.rank),
                   out);
}

// One element for each target.
struct Targets {
  Tensor is_ignored;
  // These two are 0 where the target is ignored.
  Tensor classes;
  Tensor weights;
};

// Gives `self` as a row for each target.
Tensor check_likelihoods(const Tensor& self, const Tensor& target, const Tensor* weight) {
  check_type(self, Types::kFloats);
  check_type(target, Types::kIntegers);
  check_rank(self, 1, 2);
  const Tensor rows = self.rank == 1 ? unsqueeze(self, 0) : self;
  if (self.rank == 2 || target.rank > 0) {
    check_shape(target, {rows.shape[0]});
  }
  if (rows.shape[0] > 0 && rows.shape[1] == 0) {
    refuse("self has shape ", text_of(shape_of(self)), "; expected at least one class");
  }
  if (weight != nullptr) {
    check_type(*weight, Types::kFloats);
    check_shape(*weight, {rows.shape[1]});
  }
  return rows;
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
    append_take_along(plan, *weight, 0, result.classes, result.weights);
  } else {
    append_fill(plan, result.weights, scalar_of(1));
  }
  clear_ignored(result.weights, result.weights);
  return result;
}

}  // namespace

void plan_mse_loss(OperatorPlan& plan, const Tensor& self, const Tensor& target, int64_t reduction,
                   const Tensor& out) {
  for (const Tensor* tensor : {&self, &target}) {
    check_type(*tensor, Types::kFloats);
  }
  const LossReduction how = loss_reduction(reduction);
  const aclDataType type = promote(self, target);
  plan.output_type(out, one_of(Types::kFloats, type));
  if (how == LossReduction::kNone) {
    plan_elementwise<math::SquaredError>(plan, type, out, {&self, &target});
    return;
  }
  const Dims shape = broadcast_shape(self, self.rank, target, target.rank);
  output_single_value(plan, out, type);
  check_overlap(out, {&self, &target});
  const std::int64_t count = product(shape);
  const double divisor = how == LossReduction::kMean ? static_cast<double>(count) : 1;
  if (count == 0) {
    append_fill(plan, out, scalar_of(how == LossReduction::kMean ? NAN : 0));
    return;
  }
  // A square may overflow 16 bits where the mean does not.
  const Tensor squares = scratch(plan, math::compute_class(type), shape);
  append_elementwise<math::SquaredError>(plan, squares.type, squares, {&self, &target});
  append_total(plan, squares, divisor, out);
}

void plan_nll_loss(OperatorPlan& plan, const Tensor& self, const Tensor& target,
                   const Tensor* weight, int64_t reduction, int64_t ignoreIndex, const Tensor& out,
                   const Tensor* totalWeight) {
  const Tensor rows = check_likelihoods(self, target, weight);
  const std::int64_t count = rows.shape[0];
  plan.output_type(out, one_of(Types::kFloats, self.type));
  const LossReduction how = loss_reduction(reduction);
  const bool keeps_terms = how == LossReduction::kNone && self.rank == 2;
  if (keeps_terms) {
    plan.output_shape(out, {count});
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
    append_fill(plan, out, scalar_of(how == LossReduction::kMean ? NAN : 0));
    return;
  }
  const auto [is_ignored, classes, weights] =
      append_targets(plan, at_least_1d(target), weight, ignoreIndex);
  const Tensor logs = scratch(plan, rows.type, {count});
  append_take_along(plan, rows, 1, unsqueeze(classes, 1), unsqueeze(logs, 1));
  const aclDataType type = math::compute_class(promote(logs, weights));
  const Tensor terms = keeps_terms ? out : scratch(plan, type, {count});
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

void plan_nll_loss_backward(OperatorPlan& plan, const Tensor& gradOutput, const Tensor& self,
                            const Tensor& target, const Tensor* weight, int64_t reduction,
                            int64_t ignoreIndex, const Tensor& totalWeight, const Tensor& out) {
  const std::int64_t count = check_likelihoods(self, target, weight).shape[0];
  check_type(gradOutput, Types::kFloats);
  check_type(totalWeight, Types::kFloats);
  const LossReduction how = loss_reduction(reduction);
  const bool keeps_terms = how == LossReduction::kNone && self.rank == 2;
  check_shape(gradOutput, keeps_terms ? Dims{count} : allowing_shape_1({}, gradOutput));
  const Tensor total = only_element(totalWeight);
  plan.output(out, shape_of(self), one_of(Types::kFloats, self.type));
  check_overlap(out, {&gradOutput, &self, &target, weight, &totalWeight});
  append_zero(plan, out);
  if (count == 0) {
    return;
  }
  const auto [is_ignored, classes, weights] =
      append_targets(plan, at_least_1d(target), weight, ignoreIndex);
  const aclDataType type = math::compute_class(promote(out, weights));
  Tensor gradient = gradOutput;
  if (how == LossReduction::kMean) {
    gradient = scratch(plan, type, {1});
    append_elementwise<math::Div>(plan, type, gradient, {&gradOutput, &total});
  }
  const Tensor terms = scratch(plan, out.type, {count});
  append_elementwise<math::LikelihoodLoss>(plan, type, terms, {&is_ignored, &gradient, &weights});
  const Tensor rows = out.rank == 1 ? unsqueeze(out, 0) : out;
  append_scatter(plan, SimpleLookup::of_elements(rows, 1, unsqueeze(classes, 1)),
                 unsqueeze(terms, 1), Combination::kLast);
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
