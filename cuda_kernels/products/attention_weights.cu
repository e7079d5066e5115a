// The kernel for AttentionWeightsTask: a warp for each query.

#include "core/math/attention_weights.h"
#include "cuda_kernels/launch.h"

namespace acl_shim::cuda {
namespace {

constexpr int kQueriesPerBlock = 4;

template <typename Combine>
__device__ __forceinline__ float reduce_warp(float value, Combine combine) {
#pragma unroll
  for (int distance = kWarpSize / 2; distance > 0; distance /= 2) {
    value = combine(value, __shfl_xor_sync(kWholeWarp, value, distance));
  }
  return value;
}

__global__ void __launch_bounds__(kQueriesPerBlock* kWarpSize)
    attention_weights_kernel(const AttentionWeightsTask task) {
  constexpr float kHidden = -math::kInfinity<float>;
  const std::int64_t index = std::int64_t{blockIdx.x} * kQueriesPerBlock + threadIdx.x / kWarpSize;
  if (index >= task.rows()) {
    return;
  }
  const int lane = threadIdx.x % kWarpSize;
  const math::ScoreRow row(task, index);
  float* const scores = row.scores();
  const auto score = [&](std::int64_t key) {
    const bool is_near = key < task.prefix || (key >= row.first_key() && key <= row.last_key());
    const bool is_seen = is_near && (!task.hidden.data || !row.is_masked(key));
    return is_seen ? scores[key] : kHidden;
  };

  float greatest = kHidden;
  float total = 0;
  if (task.is_backward) {
    greatest = row.of(task.statistics.greatest);
    total = row.of(task.statistics.total);
  } else {
    for (std::int64_t key = lane; key < task.keys; key += kWarpSize) {
      greatest = fmaxf(greatest, score(key));
    }
    greatest = reduce_warp(greatest, [](float a, float b) { return fmaxf(a, b); });
    for (std::int64_t key = lane; key < task.keys; key += kWarpSize) {
      total += expf(score(key) - math::shift_for(greatest));
    }
    total = reduce_warp(total, [](float a, float b) { return a + b; });
    if (lane == 0) {
      row.write_statistics(greatest, total);
    }
  }

  const float normaliser = math::normaliser(total);
  const float mean = task.is_backward ? row.of(task.mean_gradient) : 0;
  for (std::int64_t key = lane; key < task.keys; key += kWarpSize) {
    const float weight = expf(score(key) - math::shift_for(greatest)) * normaliser;
    const float factor = task.kept.data != nullptr ? row.dropout_factor(key) : 1;
    scores[key] = weight * factor;
    if (task.is_backward) {
      row.gradients()[key] = weight * (row.gradients()[key] * factor - mean) * task.scale;
    }
  }
}

}  // namespace

template <>
cudaError_t launch(const AttentionWeightsTask& task, const LaunchTarget& target) {
  return launch_kernel<attention_weights_kernel>(
      target, exact_blocks(divide_up(task.rows(), kQueriesPerBlock)), kQueriesPerBlock * kWarpSize,
      task);
}

}  // namespace acl_shim::cuda
