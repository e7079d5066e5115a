// Scales by given statistics. No row depends on itself, so the rows are one run of packs.
#pragma once

#include <cstdint>

#include "core/math/row_statistics.h"
#include "core/tasks/rows.h"
#include "core/tasks/strided_shape.h"
#include "cuda_kernels/elementwise/pack.cuh"
#include "cuda_kernels/launch.h"

namespace acl_shim::cuda {

inline constexpr int kBatchNormThreads = 256;
inline constexpr int kBatchNormPacks = 2;

template <typename T>
__global__ void __launch_bounds__(kBatchNormThreads)
    batch_norm_kernel(const RowTask task, std::int64_t channels) {
  constexpr int kPackSize = 16 / sizeof(T);
  const std::int64_t count = task.rows * task.length;
  const auto first_of = [](int k) {
    return ((std::int64_t{blockIdx.x} * kBatchNormPacks + k) * kBatchNormThreads + threadIdx.x) *
           kPackSize;
  };
  Array<Pack<T, kPackSize>, kBatchNormPacks> packs;
#pragma unroll
  for (int k = 0; k < kBatchNormPacks; ++k) {
    packs[k] = load_pack(math::elements<T>(task.in.data) + first_of(k), count - first_of(k));
  }
#pragma unroll
  for (int k = 0; k < kBatchNormPacks; ++k) {
    std::int64_t run = first_of(k);
    std::int64_t left = task.weight_run - split_index(run, task.weight_run);
    std::int64_t channel = split_index(run, channels);
    math::ChannelScale<T> scale(task, channel);
    Array<math::ComputeType<T>, kPackSize> values;
#pragma unroll
    for (int i = 0; i < kPackSize; ++i, --left) {
      if (i > 0 && left == 0) {
        left = task.weight_run;
        channel = channel + 1 < channels ? channel + 1 : 0;
        scale = math::ChannelScale<T>(task, channel);
      }
      values[i] = scale(math::widen(packs[k][i]));
    }
    store_pack(math::elements<T>(task.out.data) + first_of(k), count - first_of(k),
               rounded_pack<T>([&](int i) { return values[i]; }));
  }
}

template <typename T>
cudaError_t launch_batch_norm(const RowTask& task, const LaunchTarget& target) {
  constexpr std::int64_t kPerBlock = kBatchNormThreads * kBatchNormPacks * 16 / sizeof(T);
  return launch_kernel<batch_norm_kernel<T>>(
      target, exact_blocks(divide_up(task.rows * task.length, kPerBlock)), kBatchNormThreads, task,
      task.length / task.weight_run);
}

}  // namespace acl_shim::cuda
