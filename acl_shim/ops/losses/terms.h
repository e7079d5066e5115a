// How a loss reduces its terms.
#pragma once

#include <cmath>
#include <cstdint>

#include "acl_shim/ops/promotion.h"
#include "acl_shim/ops/steps/reduction.h"
#include "acl_shim/ops/steps/staging.h"

namespace acl_shim::ops {

enum class LossReduction : std::uint8_t { kNone, kMean, kSum };

inline LossReduction loss_reduction(std::int64_t reduction) {
  if (reduction < 0 || reduction > 2) {
    refuse("reduction is ", reduction, "; expected 0 for none, 1 for the mean or 2 for the sum");
  }
  return static_cast<LossReduction>(reduction);
}

inline double loss_divisor(LossReduction how, std::int64_t terms) {
  return how == LossReduction::kMean ? static_cast<double>(terms) : 1;
}

inline void output_single_value(OperatorPlan& plan, const Tensor& out, aclDataType type) {
  plan.output(out, allowing_shape_1({}, out), one_of(Types::kFloats, type));
}

inline void append_loss_of_nothing(OperatorPlan& plan, LossReduction how, const Tensor& out) {
  append_fill(plan, out, scalar_of(how == LossReduction::kMean ? NAN : 0));
}

inline void append_total(OperatorPlan& plan, const Tensor& terms, double divisor,
                         const Tensor& out) {
  append_reduction(plan, ReduceOp::kSum, divisor, terms.type, terms, Dims::range(0, terms.rank),
                   out);
}

}  // namespace acl_shim::ops
