#include "core/positional/linalg.h"
#include "cuda_kernels/positional/family.cuh"

namespace acl_shim::cuda {
namespace {

// A block, with a warp for each pair of columns.
struct BlockTeam {
  static constexpr int kLanes = kWarpSize;
  static constexpr int kPairStride = JacobiColumns::kGroup;

  __device__ int lane() const { return threadIdx.x % kWarpSize; }
  __device__ int first_pair() const { return threadIdx.x / kWarpSize; }
  __device__ bool any(bool value) const { return __syncthreads_or(value) != 0; }
  __device__ void raise(std::int32_t* flag) const {
    if (threadIdx.x == 0) {
      atomicOr(flag, 1);
    }
  }

  __device__ math::ColumnProducts products(const double* x, const double* y,
                                           std::int64_t size) const {
    math::ColumnProducts sums{};
    for (std::int64_t i = lane(); i < size; i += kWarpSize) {
      sums.xx += x[i] * x[i];
      sums.xy += x[i] * y[i];
      sums.yy += y[i] * y[i];
    }
    for (int distance = kWarpSize / 2; distance > 0; distance /= 2) {
      sums.xx += __shfl_xor_sync(kWholeWarp, sums.xx, distance);
      sums.xy += __shfl_xor_sync(kWholeWarp, sums.xy, distance);
      sums.yy += __shfl_xor_sync(kWholeWarp, sums.yy, distance);
    }
    return sums;
  }
};

__global__ void __launch_bounds__(JacobiColumns::kGroup* kWarpSize)
    jacobi_round(const JacobiRound work, std::int64_t count) {
  for (std::int64_t position = blockIdx.x; position < count; position += gridDim.x) {
    math::run_jacobi_round(work, position, BlockTeam{});
  }
}

cudaError_t launch_jacobi(const PositionalTask& task, const LaunchTarget& target) {
  const auto work = task.work.reporting_to<JacobiRound>(nullptr);
  return launch_kernel<jacobi_round>(target, capped_blocks(task.count),
                                     work.columns.column_pairs() * kWarpSize, work, task.count);
}

[[maybe_unused]] const bool kHasLinalg =
    (add_kind(PositionalWork::kIdOf<JacobiRound>, launch_jacobi),
     add_kinds(linalg_family::Kinds{}));

}  // namespace
}  // namespace acl_shim::cuda
