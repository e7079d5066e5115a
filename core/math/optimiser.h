// The maths of core/tasks/optimiser.h.
#pragma once

#include <cmath>
#include <cstdint>

#include "core/tasks/optimiser.h"
#include "core/types/convert.h"

namespace acl_shim::math {

template <typename T>
ACL_SHIM_HOST_DEVICE void update_loss_scale(const LossScaleTask& task) {
  T scale = *reinterpret_cast<const T*>(task.scale);
  const auto times = [&](double factor) {
    return convert<T>(convert<ComputeType<T>>(widen(scale) * factor));
  };
  std::int64_t good_steps = std::int64_t{*task.good_steps} + 1;
  if (*task.found != 0) {
    scale = times(task.backoff);
    good_steps = 0;
  } else if (good_steps == task.interval) {
    const T grown = times(task.growth);
    scale = std::isfinite(widen(grown)) ? grown : scale;
    good_steps = 0;
  }
  *reinterpret_cast<T*>(task.scale_out) = scale;
  *task.good_steps_out = static_cast<std::int32_t>(good_steps);
}

// The factors of one step, in the compute class C.
template <typename C>
class AdamW {
 public:
  ACL_SHIM_HOST_DEVICE explicit AdamW(const AdamWTask& task)
      : sign_(task.maximises ? -1 : 1),
        beta1_(static_cast<C>(task.betas[0])),
        beta2_(static_cast<C>(task.betas[1])),
        decay_(static_cast<C>(task.rate) * static_cast<C>(task.decay)),
        epsilon_(static_cast<C>(task.epsilon)),
        step_size_(static_cast<C>(task.rate) / correction(task, 0)),
        root_factor_(1 / std::sqrt(correction(task, 1))) {}

  ACL_SHIM_HOST_DEVICE C mean(C old, C gradient) const {
    return beta1_ * old + (1 - beta1_) * (sign_ * gradient);
  }

  ACL_SHIM_HOST_DEVICE C square(C old, C gradient) const {
    return beta2_ * old + (1 - beta2_) * gradient * gradient;
  }

  static ACL_SHIM_HOST_DEVICE C greatest(C old, C new_square) {
    return old > new_square || std::isnan(old) ? old : new_square;
  }

  ACL_SHIM_HOST_DEVICE C parameter(C old, C new_mean, C new_square) const {
    const C divisor = std::sqrt(new_square) * root_factor_ + epsilon_;
    return old - decay_ * old - step_size_ * new_mean / divisor;
  }

 private:
  // 1 - beta^step. Written so, it would lose most of its digits in the first steps.
  static ACL_SHIM_HOST_DEVICE C correction(const AdamWTask& task, int moment) {
    return -std::expm1((C{*task.steps_done} + 1) * static_cast<C>(task.log_betas[moment]));
  }

  C sign_;
  C beta1_;
  C beta2_;
  C decay_;
  C epsilon_;
  C step_size_;
  C root_factor_;
};

}  // namespace acl_shim::math
