// Losses with a term for each element, and their gradients.

#include <array>

#include "acl_shim/ops/losses/terms.h"
#include "acl_shim/ops/steps/elementwise.h"
#include "core/elementwise/binary.h"
#include "core/elementwise/losses.h"
#include "generated/ops/losses/planners.h"

namespace acl_shim::ops {
namespace {

// The operands of such a loss, checked.
class PointwiseLoss {
 public:
  PointwiseLoss(OperatorPlan& plan, const Tensor& self, const Tensor& target,
                std::int64_t reduction, const Tensor* weight = nullptr,
                const Tensor* positive_weight = nullptr)
      : plan_(plan), inputs_{&self, &target, weight, positive_weight}, weight_(weight) {
    check_type(self, Types::kFloats);
    check_type(target, Types::kReals);
    how_ = loss_reduction(reduction);
    type_ = promote(self, target);
    wide_ = math::compute_class(type_);
    shape_ = broadcast_shape(self, self.rank, target, target.rank);
    for (const Tensor* each : {weight, positive_weight}) {
      if (each != nullptr) {
        check_type(*each, Types::kReals);
        check_broadcasts(*each, shape_);
      }
    }
  }

  // The derivative of the result by each term.
  Scalar scale() const { return scalar_of(1 / loss_divisor(how_, product(shape_))); }

  // The tensor, or else a 1.
  Tensor or_one(const Tensor* tensor) const {
    if (tensor != nullptr) {
      return *tensor;
    }
    const Tensor one = scratch(plan_, wide_, {});
    append_fill(plan_, one, scalar_of(1));
    return one;
  }

  template <typename Terms>
  void plan_loss(const Tensor& out, const InputsOf<Terms>& inputs,
                 const ScalarsOf<Terms>& scalars = {}) const {
    if (how_ == LossReduction::kNone) {
      plan_.output(out, shape_, one_of(Types::kFloats, type_));
      check_overlap(out, {}, inputs_);
      if (weight_ == nullptr) {
        append_elementwise<Terms>(plan_, type_for(out), out, inputs, scalars);
        return;
      }
    } else {
      output_single_value(plan_, out, type_);
      check_overlap(out, inputs_, {});
    }
    if (product(shape_) == 0) {
      append_loss_of_nothing(plan_, how_, out);
      return;
    }
    // A term may overflow 16 bits where the mean does not.
    const Tensor terms = scratch(plan_, wide_, shape_);
    append_elementwise<Terms>(plan_, wide_, terms, inputs, scalars);
    if (weight_ != nullptr) {
      append_elementwise<math::Mul>(plan_, wide_, how_ == LossReduction::kNone ? out : terms,
                                    {&terms, weight_});
    }
    if (how_ != LossReduction::kNone) {
      append_total(plan_, terms, loss_divisor(how_, product(shape_)), out);
    }
  }

  // States `out`, which has the shape of `by`, or else that of all three. Gives the gradient of the
  // weighted terms, before scale().
  Tensor start_gradient(const Tensor& gradient, const Tensor& out, const Tensor* by) {
    check_type(gradient, Types::kFloats);
    // One element stands for any shape, as a reduced loss may have the shape [1].
    const Tensor given = gradient.element_count == 1 ? only_element(gradient) : gradient;
    if (by != nullptr) {
      check_broadcasts(given, shape_);
      plan_.output_shape(out, shape_of(*by));
    } else {
      output_broadcast_shape(plan_, out, std::array{inputs_[0], inputs_[1], &gradient});
    }
    plan_.output_type(out, one_of(Types::kFloats, type_));
    check_overlap(out, {}, inputs_);
    check_overlap(out, {}, {&gradient});
    if (weight_ == nullptr) {
      return given;
    }
    const Tensor weighted =
        scratch(plan_, wide_, broadcast_shape(given, given.rank, *weight_, weight_->rank));
    append_elementwise<math::Mul>(plan_, wide_, weighted, {&given, weight_});
    return weighted;
  }

  template <typename Gradient, typename... More>
  void plan_gradient(const Tensor& gradient, const Tensor& out, const Tensor* by,
                     const More&... more) {
    const Tensor weighted = start_gradient(gradient, out, by);
    const Scalar factor = scale();
    const bool was_broadcast = by != nullptr && shape_of(*by) != shape_;
    const Tensor terms = was_broadcast ? scratch(plan_, wide_, shape_) : out;
    append_elementwise<Gradient>(plan_, weighted.type == type_ ? type_for(terms) : wide_, terms,
                                 {&weighted, inputs_[0], inputs_[1]}, {&factor, &more...});
    if (was_broadcast) {
      append_sums_to_shape(terms, out);
    }
  }

  aclDataType wide_type() const { return wide_; }

 private:
  // 16-bit floats compute in float32 anyway, but must not be rounded on the way in or out.
  aclDataType type_for(const Tensor& out) const {
    for (const Tensor* each : inputs_) {
      if (each != nullptr && each->type != out.type) {
        return wide_;
      }
    }
    return out.type;
  }

  void append_sums_to_shape(const Tensor& terms, const Tensor& out) const {
    if (terms.element_count == 0) {
      append_zero(plan_, out);
      return;
    }
    Dims repeated;
    for (int dim = 0; dim < terms.rank; ++dim) {
      if (extent_at(out, terms.rank - 1 - dim) == 1) {
        repeated.push_back(dim);
      }
    }
    append_reduction(plan_, ReduceOp::kSum, 1, wide_, terms, repeated, out);
  }

  OperatorPlan& plan_;
  std::array<const Tensor*, 4> inputs_;
  const Tensor* weight_;
  LossReduction how_;
  aclDataType type_;
  aclDataType wide_;
  Dims shape_;
};

Scalar smoothing_of(float beta) {
  if (!(beta >= 0)) {
    refuse("beta is ", beta, "; expected at least 0");
  }
  return scalar_of(beta);
}

}  // namespace

void plan_mse_loss(OperatorPlan& plan, const Tensor& self, const Tensor& target, int64_t reduction,
                   const Tensor& out) {
  PointwiseLoss(plan, self, target, reduction).plan_loss<math::SquaredError>(out, {&self, &target});
}

void plan_mse_loss_backward(OperatorPlan& plan, const Tensor& gradOutput, const Tensor& self,
                            const Tensor& target, int64_t reduction, const Tensor& out) {
  PointwiseLoss(plan, self, target, reduction)
      .plan_gradient<math::SquaredErrorGradient>(gradOutput, out, nullptr);
}

void plan_smooth_l1_loss(OperatorPlan& plan, const Tensor& self, const Tensor& target,
                         int64_t reduction, float beta, const Tensor& out) {
  const Scalar smoothing = smoothing_of(beta);
  PointwiseLoss(plan, self, target, reduction)
      .plan_loss<math::SmoothError>(out, {&self, &target}, {&smoothing});
}

void plan_smooth_l1_loss_backward(OperatorPlan& plan, const Tensor& gradOutput, const Tensor& self,
                                  const Tensor& target, int64_t reduction, float beta,
                                  const Tensor& out) {
  PointwiseLoss(plan, self, target, reduction)
      .plan_gradient<math::SmoothErrorGradient>(gradOutput, out, nullptr, smoothing_of(beta));
}

void plan_l1_loss(OperatorPlan& plan, const Tensor& self, const Tensor& target, int64_t reduction,
                  const Tensor& out) {
  plan_smooth_l1_loss(plan, self, target, reduction, 0, out);
}

void plan_l1_loss_backward(OperatorPlan& plan, const Tensor& gradOutput, const Tensor& self,
                           const Tensor& target, int64_t reduction, const Tensor& out) {
  plan_smooth_l1_loss_backward(plan, gradOutput, self, target, reduction, 0, out);
}

void plan_soft_margin_loss(OperatorPlan& plan, const Tensor& self, const Tensor& target,
                           int64_t reduction, const Tensor& out) {
  PointwiseLoss(plan, self, target, reduction).plan_loss<math::SoftMargin>(out, {&self, &target});
}

void plan_soft_margin_loss_backward(OperatorPlan& plan, const Tensor& gradOutput,
                                    const Tensor& self, const Tensor& target, int64_t reduction,
                                    const Tensor& out) {
  PointwiseLoss(plan, self, target, reduction)
      .plan_gradient<math::SoftMarginGradient>(gradOutput, out, nullptr);
}

void plan_binary_cross_entropy(OperatorPlan& plan, const Tensor& self, const Tensor& target,
                               const Tensor* weight, int64_t reduction, const Tensor& out) {
  check_shape(target, shape_of(self));
  PointwiseLoss(plan, self, target, reduction, weight)
      .plan_loss<math::BinaryEntropy>(out, {&self, &target});
}

void plan_binary_cross_entropy_backward(OperatorPlan& plan, const Tensor& gradOutput,
                                        const Tensor& self, const Tensor& target,
                                        const Tensor* weight, int64_t reduction,
                                        const Tensor& out) {
  check_shape(target, shape_of(self));
  PointwiseLoss(plan, self, target, reduction, weight)
      .plan_gradient<math::BinaryEntropyGradient>(gradOutput, out, &self);
}

void plan_logit_loss(OperatorPlan& plan, const Tensor& self, const Tensor& target,
                     const Tensor* weight, const Tensor* posWeight, int64_t reduction,
                     const Tensor& out) {
  check_shape(target, shape_of(self));
  const PointwiseLoss loss(plan, self, target, reduction, weight, posWeight);
  const Tensor positive = loss.or_one(posWeight);
  loss.plan_loss<math::LogitEntropy>(out, {&self, &target, &positive});
}

void plan_logit_loss_backward(OperatorPlan& plan, const Tensor& gradOutput, const Tensor& self,
                              const Tensor& target, const Tensor* weight, const Tensor* posWeight,
                              int64_t reduction, const Tensor& out) {
  check_shape(target, shape_of(self));
  PointwiseLoss loss(plan, self, target, reduction, weight, posWeight);
  const Tensor weighted = loss.start_gradient(gradOutput, out, &self);
  const Tensor positive = loss.or_one(posWeight);
  const Tensor slopes = scratch(plan, loss.wide_type(), shape_of(self));
  const Scalar scale = loss.scale();
  append_elementwise<math::LogitEntropySlope>(plan, slopes.type, slopes,
                                              {&self, &target, &positive}, {&scale});
  append_elementwise<math::Mul>(plan, slopes.type, out, {&slopes, &weighted});
}

void plan_kl_div(OperatorPlan& plan, const Tensor& self, const Tensor& target, int64_t reduction,
                 bool logTarget, const Tensor& out) {
  const Scalar is_log = scalar_of(logTarget ? 1 : 0);
  PointwiseLoss(plan, self, target, reduction)
      .plan_loss<math::Divergence>(out, {&self, &target}, {&is_log});
}

void plan_kl_div_backward(OperatorPlan& plan, const Tensor& gradOutput, const Tensor& self,
                          const Tensor& target, int64_t reduction, bool logTarget,
                          const Tensor& out) {
  PointwiseLoss(plan, self, target, reduction)
      .plan_gradient<math::DivergenceGradient>(gradOutput, out, &self,
                                               scalar_of(logTarget ? 1 : 0));
}

void plan_kl_div_target_backward(OperatorPlan& plan, const Tensor& gradOutput, const Tensor& self,
                                 const Tensor& target, int64_t reduction, bool logTarget,
                                 const Tensor& out) {
  PointwiseLoss(plan, self, target, reduction)
      .plan_gradient<math::DivergenceTargetGradient>(gradOutput, out, &target,
                                                     scalar_of(logTarget ? 1 : 0));
}

}  // namespace acl_shim::ops
