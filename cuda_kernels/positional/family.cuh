// The kernels for one family of positional work: a thread per position. The build writes a file for
// each family, which calls add_kinds(), unless this folder has one that overloads launch_as().
// That file includes the family's header first.
#pragma once

#include "core/tasks/strided_shape.h"
#include "cuda_kernels/positional/launchers.h"

namespace acl_shim::cuda {

inline constexpr int kPositionalThreads = 256;

template <typename Step>
__global__ void __launch_bounds__(kPositionalThreads)
    positional_kernel(const Step step, std::int64_t count) {
  const std::int64_t stride = std::int64_t{gridDim.x} * kPositionalThreads;
#pragma unroll 1
  for (std::int64_t i = std::int64_t{blockIdx.x} * kPositionalThreads + threadIdx.x; i < count;
       i += stride) {
    step(i);
  }
}

template <typename Step>
cudaError_t launch_steps(const Step& step, std::int64_t count, const LaunchTarget& target) {
  return launch_kernel<positional_kernel<Step>>(
      target, capped_blocks(divide_up(count, kPositionalThreads)), kPositionalThreads, step, count);
}

template <typename T, typename Work>
struct OnePosition {
  Work work;

  __device__ __forceinline__ void operator()(std::int64_t position) const {
    math::compute<T>(work, position);
  }
};

template <typename T, typename Work>
cudaError_t launch_as(math::Tag<T> /*type*/, const Work& work, std::int64_t count,
                      const LaunchTarget& target) {
  return launch_steps(OnePosition<T, Work>{work}, count, target);
}

template <typename Work>
cudaError_t launch_kind(const PositionalTask& task, const LaunchTarget& target) {
  const Work work = task.work.reporting_to<Work>(task.fault);
  return launch_for_type(decltype(math::types_of(work)){}, task.type,
                         [&](auto tag) { return launch_as(tag, work, task.count, target); });
}

template <typename... Kinds>
bool add_kinds(math::TypeList<Kinds...> /*family*/) {
  (add_kind(PositionalWork::kIdOf<Kinds>, launch_kind<Kinds>), ...);
  return true;
}

}  // namespace acl_shim::cuda
