// The kernel for PositionalTask: a thread per position.

#include "cuda_kernels/launch.h"
#include "cuda_kernels/math/positional.h"

namespace acl_shim::cuda {
namespace {

constexpr int kThreads = 256;

template <typename T, typename Work>
__global__ void __launch_bounds__(kThreads) positional_kernel(const Work work, std::int64_t count) {
  const std::int64_t step = std::int64_t{gridDim.x} * kThreads;
#pragma unroll 1
  for (std::int64_t i = std::int64_t{blockIdx.x} * kThreads + threadIdx.x; i < count; i += step) {
    math::compute<T>(work, i);
  }
}

}  // namespace

cudaError_t launch(const PositionalTask& task, const LaunchTarget& target) {
  cudaError_t status = cudaErrorInvalidValue;
  math::visit_work(task, [&](const auto& work, auto tag) {
    using Work = std::decay_t<decltype(work)>;
    status = launch_kernel<positional_kernel<typename decltype(tag)::Type, Work>>(
        target, capped_blocks(divide_up(task.count, kThreads)), kThreads, work, task.count);
  });
  return status;
}

}  // namespace acl_shim::cuda
