// Writes INT8 or INT4 weights out as 16-bit floats, for a product with so many rows that cuBLAS's
// speed repays the trip through memory.

#include "cuda_kernels/products/dequantise.h"
#include "cuda_kernels/products/weight_runs.cuh"

namespace acl_shim::cuda {
namespace {

constexpr int kThreads = 256;
constexpr int kRunsPerThread = 4;
constexpr int kRun = QuantisedMatmulTask::kGroupMultiple;

struct DenseWeights {
  ThreadItems<kThreads, kRunsPerThread> runs;
  Divisor runs_per_column;
  Divisor runs_per_group;
  std::int64_t first_column;
};

template <typename T, int kBits, bool kInRuns>
__global__ void __launch_bounds__(kThreads)
    dequantise_kernel(const QuantisedMatmulTask task, const DenseWeights dense) {
  using Run = WeightRun<T, kBits, kRun>;
  auto columns = dense.runs.clamped_indices();
  Array<Run, kRunsPerThread> runs;
#pragma unroll
  for (int i = 0; i < kRunsPerThread; ++i) {
    std::uint32_t group = dense.runs_per_column.split(columns[i]);
    const std::uint32_t first = group * kRun;
    dense.runs_per_group.split(group);
    const std::int64_t column = dense.first_column + columns[i];
    runs[i] =
        kInRuns ? Run::load(task, first, group, column) : Run::gather(task, first, group, column);
  }
#pragma unroll
  for (int i = 0; i < kRunsPerThread; ++i) {
    const Pairs pairs = task.offset.data != nullptr ? runs[i].template dequantise<true>(0)
                                                    : runs[i].template dequantise<false>(0);
    if (dense.runs.exists(i)) {
      math::elements<uint4>(task.workspace.data)[dense.runs.index(i)] =
          math::bit_cast<uint4>(pairs);
    }
  }
}

}  // namespace

cudaError_t launch_dequantise(const QuantisedMatmulTask& task, std::int64_t first_column,
                              std::int64_t columns, const LaunchTarget& target) {
  const DenseWeights dense{{static_cast<std::uint32_t>(columns * task.k / kRun)},
                           Divisor::of(task.k / kRun),
                           Divisor::of(std::min(task.group, task.k) / kRun),
                           first_column};
  const unsigned blocks = dense.runs.block_count();
  return launch_for_weights(task, [&](auto tag, auto bits) {
    using T = typename decltype(tag)::Type;
    constexpr int kBits = decltype(bits)::value;
    return lies_in_runs(task, kRun) ? launch_kernel<dequantise_kernel<T, kBits, true>>(
                                          target, blocks, kThreads, task, dense)
                                    : launch_kernel<dequantise_kernel<T, kBits, false>>(
                                          target, blocks, kThreads, task, dense);
  });
}

}  // namespace acl_shim::cuda
