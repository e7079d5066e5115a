// The kernel for operands whose innermost dimension is contiguous and aligned, or broadcast.
#pragma once

#include <algorithm>
#include <cstdint>
#include <utility>

#include "cuda_kernels/elementwise/indexer.cuh"
#include "cuda_kernels/elementwise/pack.cuh"
#include "cuda_kernels/elementwise/policy.cuh"
#include "cuda_kernels/launch.h"

namespace acl_shim::cuda {

// any_function.cuh has an overload.
template <typename Function, typename... Inputs>
__device__ __forceinline__ auto apply_to_packs(const Function& function, Inputs... inputs) {
  using Result = Pack<typename Function::Output, Policy<Function>::kPackSize>;
  return Result::of([&](int i) { return function(inputs[i]...); });
}

template <typename Function>
struct VectorLoop {
  using Tuning = Policy<Function>;
  using Output = typename Function::Output;
  static constexpr int kSize = Tuning::kPackSize;
  static constexpr int kPacks = Tuning::kPacksPerThread;
  using Offsets = Array<typename Indexer<Tuning::kOperands>::Offsets, kPacks>;

  Function function;
  Indexer<Tuning::kOperands> indexer;  // Dimension 0 counts packs.
  ThreadItems<Tuning::kThreads, kPacks> packs;
  std::uint32_t tail;  // The elements after the last pack, in a task of rank 1.

  __device__ __forceinline__ bool is_broadcast(int operand) const {
    return indexer.stride(0, operand) == 0;
  }

  template <typename T>
  __device__ __forceinline__ Packs<T, kSize, kPacks> load(int operand,
                                                          const Offsets& offsets) const {
    return Packs<T, kSize, kPacks>::load(
        is_broadcast(operand),
        [&](int k) { return indexer.template address<std::byte>(operand, offsets[k][operand]); },
        [](int) { return true; });
  }

  template <std::size_t... kInput, typename... Loaded>
  __device__ __forceinline__ void store(const Offsets& offsets, Loaded... inputs) const {
    ((is_broadcast(1 + kInput) ? inputs.spread() : void()), ...);
#pragma unroll
    for (int k = 0; k < kPacks; ++k) {
      const auto result = apply_to_packs(function, inputs[k]...);
      if (packs.exists(k)) {
        *indexer.template address<Pack<Output, kSize>>(0, offsets[k][0]) = result;
      }
    }
  }

  template <typename T>
  __device__ __forceinline__ T& tail_element(int operand) const {
    const std::uint32_t index = is_broadcast(operand) ? 0 : packs.total * kSize + threadIdx.x;
    return indexer.template address<T>(operand, 0)[index];
  }
};

template <typename Function, std::size_t... kInput>
__global__ void __launch_bounds__(Policy<Function>::kThreads, Policy<Function>::kMinBlocks)
    vector_kernel(const VectorLoop<Function> loop) {
  if (loop.packs.exists(0)) {
    const auto offsets = loop.indexer.offsets(loop.packs.clamped_indices());
    loop.template store<kInput...>(
        offsets,
        loop.template load<typename Function::template Input<kInput>>(1 + kInput, offsets)...);
  }
  if (threadIdx.x < loop.tail && blockIdx.x == gridDim.x - 1) {
    loop.template tail_element<typename Function::Output>(0) = loop.function(
        loop.template tail_element<typename Function::template Input<kInput>>(1 + kInput)...);
  }
}

[[gnu::noinline]] inline bool fits_vector_kernel(const ElementwiseTask& task, int pack_size) {
  bool fits = task.rank == 1 || task.shape[0] % pack_size == 0;
  for (int i = 0; i < task.operand_count; ++i) {
    fits = fits && lies_in_packs(task, task.operands[i], 0, pack_size);
  }
  return fits;
}

template <typename Function, std::size_t... kInput>
cudaError_t launch_vector_kernel(const ElementwiseTask& task, const LaunchTarget& target,
                                 const Function& function, std::index_sequence<kInput...>) {
  using Tuning = Policy<Function>;
  const auto count = static_cast<std::uint32_t>(element_count(task));
  VectorLoop<Function> loop{function,
                            Indexer<Tuning::kOperands>(task),
                            {count / Tuning::kPackSize},
                            count % Tuning::kPackSize};
  loop.indexer.append(task, 0, std::max<std::int64_t>(task.shape[0] / Tuning::kPackSize, 1),
                      Tuning::kPackSize);
  for (int dim = 1; dim < task.rank; ++dim) {
    loop.indexer.append(task, dim, task.shape[dim]);
  }
  return launch_kernel<vector_kernel<Function, kInput...>>(
      target, std::max(loop.packs.block_count(), 1U), Tuning::kThreads, loop);
}

}  // namespace acl_shim::cuda
