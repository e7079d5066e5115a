// The kernel for operands that are all contiguous and aligned. It has few arguments and no
// indexing, which a small task's launch shows, and one pack a thread, which is what memory serves
// fastest.
#pragma once

#include <cstdint>
#include <utility>

#include "core/tasks/elementwise.h"
#include "cuda_kernels/elementwise/pack.cuh"
#include "cuda_kernels/elementwise/policy.cuh"
#include "cuda_kernels/launch.h"

namespace acl_shim::cuda {

template <typename Function>
struct FlatLoop {
  Array<std::byte*, Policy<Function>::kOperands> data;
  std::uint32_t packs;
  Function function;

  template <typename T>
  using PackOf = Pack<T, Policy<Function>::kPackSize>;

  template <typename T>
  __device__ __forceinline__ PackOf<T>& pack(int operand, std::uint32_t index) const {
    return reinterpret_cast<PackOf<T>*>(data[operand])[index];
  }

  template <typename... Loaded>
  __device__ __forceinline__ void store(std::uint32_t index, Loaded... inputs) const {
    using Output = typename Function::Output;
    pack<Output>(0, index) = PackOf<Output>::of([&](int i) { return function(inputs[i]...); });
  }
};

template <typename Function, std::size_t... kInput>
__global__ void __launch_bounds__(Policy<Function>::kThreads)
    flat_kernel(const FlatLoop<Function> loop) {
  const std::uint32_t index = blockIdx.x * Policy<Function>::kThreads + threadIdx.x;
  if (index < loop.packs) {
    loop.store(index,
               loop.template pack<typename Function::template Input<kInput>>(1 + kInput, index)...);
  }
}

// Not inlined, as each copy would slow the build of each function.
[[gnu::noinline]] inline bool fits_flat_kernel(const ElementwiseTask& task, int pack_size) {
  bool fits = task.rank == 1 && task.shape[0] % pack_size == 0;
  for (int i = 0; i < task.operand_count; ++i) {
    fits = fits && task.operands[i].strides[0] != 0 &&
           lies_in_packs(task, task.operands[i], 0, pack_size);
  }
  return fits;
}

template <typename Function, std::size_t... kInput>
cudaError_t launch_flat_kernel(const ElementwiseTask& task, const LaunchTarget& target,
                               const Function& function, std::index_sequence<kInput...>) {
  using Tuning = Policy<Function>;
  const FlatLoop<Function> loop{{{task.operands[0].data, task.operands[1 + kInput].data...}},
                                static_cast<std::uint32_t>(task.shape[0] / Tuning::kPackSize),
                                function};
  return launch_kernel<flat_kernel<Function, kInput...>>(
      target, (loop.packs + Tuning::kThreads - 1) / Tuning::kThreads, Tuning::kThreads, loop);
}

}  // namespace acl_shim::cuda
