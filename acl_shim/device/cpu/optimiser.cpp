#include "core/math/optimiser.h"

#include <atomic>
#include <cmath>

#include "acl_shim/device/cpu/kernels.h"
#include "acl_shim/device/cpu/workers.h"

namespace acl_shim::cpu {
namespace {

// Gives whether all were finite.
template <typename T>
bool unscale_run(T* values, std::int64_t count, float factor) {
  int flaws = 0;
  for (std::int64_t i = 0; i < count; ++i) {
    const auto value = math::widen(values[i]);
    flaws |= std::isfinite(value) ? 0 : 1;
    values[i] = math::convert<T>(value * factor);
  }
  return flaws == 0;
}

template <typename T, bool kKeepsGreatest>
void run_adamw(const AdamWTask& task, std::int64_t begin, std::int64_t end) {
  const math::AdamW<math::ComputeType<T>> step(task);
  auto* const parameters = reinterpret_cast<T*>(task.parameter);
  auto* const means = reinterpret_cast<T*>(task.mean);
  auto* const squares = reinterpret_cast<T*>(task.square);
  auto* const greatest = reinterpret_cast<T*>(task.greatest_square);
  const auto* const gradients = reinterpret_cast<const T*>(task.gradient);
  for (std::int64_t i = begin; i < end; ++i) {
    const auto gradient = math::widen(gradients[i]);
    const auto mean = step.mean(math::widen(means[i]), gradient);
    auto square = step.square(math::widen(squares[i]), gradient);
    means[i] = math::convert<T>(mean);
    squares[i] = math::convert<T>(square);
    if constexpr (kKeepsGreatest) {
      square = step.greatest(math::widen(greatest[i]), square);
      greatest[i] = math::convert<T>(square);
    }
    parameters[i] = math::convert<T>(step.parameter(math::widen(parameters[i]), mean, square));
  }
}

}  // namespace

template <>
void run(const UnscaleTask& task) {
  std::atomic<bool> found = false;
  math::visit_type(math::FloatTypes{}, task.type, [&]<typename T>(math::Tag<T>) {
    for (const DenseMember& member : *task.members) {
      parallel_for(member.count, grain_for(1), [&](std::int64_t begin, std::int64_t end) {
        if (!unscale_run(reinterpret_cast<T*>(member.data) + begin, end - begin, *task.factor)) {
          found = true;
        }
      });
    }
  });
  if (found) {
    *task.found = 1;
  }
}

template <>
void run(const ListNormTask& task) {
  for (const DenseMember& member : *task.members) {
    run_task(ReduceTask{.op = ReduceOp::kNorm,
                        .type = task.type,
                        .result_type = task.type,
                        .in = member.data,
                        .out = member.result,
                        .outer = 1,
                        .length = member.count,
                        .inner = 1,
                        .outer_stride = 0,
                        .stride = 1,
                        .parameter = task.order,
                        .companion = nullptr,
                        .workspace = {}});
  }
}

template <>
void run(const LossScaleTask& task) {
  math::visit_type(math::FloatTypes{}, task.type,
                   [&]<typename T>(math::Tag<T>) { math::update_loss_scale<T>(task); });
}

template <>
void run(const AdamWTask& task) {
  math::visit_type(math::FloatTypes{}, task.type, [&]<typename T>(math::Tag<T>) {
    const auto loop = task.greatest_square != nullptr ? run_adamw<T, true> : run_adamw<T, false>;
    parallel_for(task.count, grain_for(4),
                 [&](std::int64_t begin, std::int64_t end) { loop(task, begin, end); });
  });
}

}  // namespace acl_shim::cpu
