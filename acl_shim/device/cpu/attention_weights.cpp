#include "core/math/attention_weights.h"

#include <algorithm>

#include "acl_shim/device/cpu/blocks.h"
#include "acl_shim/device/cpu/kernels.h"
#include "acl_shim/device/cpu/workers.h"

namespace acl_shim::cpu {
namespace {

// Leaves exp(score - greatest) in `weights`, and gives what normalises them.
float exponentiate_row(const AttentionWeightsTask& task, const math::ScoreRow& row,
                       float* weights) {
  constexpr float kHidden = -math::kInfinity<float>;
  const DenseMath<float>& dense = dense_math<float>();
  const auto after_prefix = [&](std::int64_t key) {
    return weights + std::clamp(key, task.prefix, task.keys);
  };
  std::copy_n(row.scores(), task.keys, weights);
  std::fill(after_prefix(0), after_prefix(row.first_key()), kHidden);
  std::fill(after_prefix(row.last_key() + 1), after_prefix(task.keys), kHidden);
  if (task.hidden.data != nullptr) {
    for (std::int64_t key = 0; key < task.keys; ++key) {
      if (row.is_masked(key)) {
        weights[key] = kHidden;
      }
    }
  }
  if (task.is_backward) {
    dense.exponentiate(weights, task.keys, math::shift_for(row.of(task.statistics.greatest)));
    return math::normaliser(row.of(task.statistics.total));
  }
  const float greatest = task.keys > 0 ? dense.maximum(weights, task.keys) : kHidden;
  dense.exponentiate(weights, task.keys, math::shift_for(greatest));
  const auto total = static_cast<float>(dense.sum(weights, task.keys));
  row.write_statistics(greatest, total);
  return math::normaliser(total);
}

void weigh_row(const AttentionWeightsTask& task, const math::ScoreRow& row, float* weights,
               float* factors) {
  const float normaliser = exponentiate_row(task, row, weights);
  if (task.kept.data != nullptr) {
    for (std::int64_t key = 0; key < task.keys; ++key) {
      factors[key] = row.dropout_factor(key);
    }
  }
  std::transform(weights, weights + task.keys, factors, row.scores(),
                 [=](float weight, float factor) { return weight * normaliser * factor; });
  if (task.is_backward) {
    float* const gradients = row.gradients();
    const float mean = row.of(task.mean_gradient);
    const float scale = task.scale;
    for (std::int64_t key = 0; key < task.keys; ++key) {
      gradients[key] = weights[key] * normaliser * (gradients[key] * factors[key] - mean) * scale;
    }
  }
}

}  // namespace

template <>
void run(const AttentionWeightsTask& task) {
  constexpr std::int64_t kStepsPerKey = 4;
  const auto work = [&](std::int64_t begin, std::int64_t end) {
    const WorkArray<float> weights(task.keys);
    const WorkArray<float> factors(task.keys);
    std::fill_n(factors.data(), task.keys, 1);
    for (std::int64_t index = begin; index < end; ++index) {
      weigh_row(task, math::ScoreRow(task, index), weights.data(), factors.data());
    }
  };
  parallel_for(task.rows(), grain_for(kStepsPerKey * task.keys), work);
}

}  // namespace acl_shim::cpu
