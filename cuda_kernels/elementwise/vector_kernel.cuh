// The kernel for operands whose innermost dimension is contiguous and aligned, or broadcast.
//
// The output may be an input, so nothing here is `__restrict__` or read through the non-coherent
// cache. Instead the source orders all of a thread's loads before its first store.
#pragma once

#include <cstdint>
#include <tuple>
#include <utility>

#include "acl_shim/base/data_type.h"
#include "cuda_kernels/elementwise/indexer.cuh"
#include "cuda_kernels/elementwise/policy.cuh"
#include "cuda_kernels/launch.h"
#include "cuda_kernels/math/elementwise_function.h"

namespace acl_shim::cuda {

// The type that moves kBytes in one instruction.
template <int kBytes>
using Word =
    std::tuple_element_t<ceil_log2(kBytes),
                         std::tuple<std::uint8_t, std::uint16_t, std::uint32_t, uint2, uint4>>;

template <typename T, int kSize>
struct Pack {
  using Bits = Word<sizeof(T) * kSize>;

  Bits bits;

  static __device__ __forceinline__ Pack of(const Array<T, kSize>& elements) {
    return {math::bit_cast<Bits>(elements)};
  }

  __device__ __forceinline__ T operator[](int i) const {
    return math::bit_cast<Array<T, kSize>>(bits)[i];
  }
};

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
  __device__ __forceinline__ Array<Pack<T, kSize>, kPacks> load(int operand,
                                                                const Offsets& offsets) const {
    Array<Pack<T, kSize>, kPacks> result;
    if (is_broadcast(operand)) {
#pragma unroll
      for (int k = 0; k < kPacks; ++k) {
        const T value = *indexer.template address<T>(operand, offsets[k][operand]);
        Array<T, kSize> copies;
#pragma unroll
        for (int i = 0; i < kSize; ++i) {
          copies[i] = value;
        }
        result[k] = Pack<T, kSize>::of(copies);
      }
    } else {
#pragma unroll
      for (int k = 0; k < kPacks; ++k) {
        result[k] = *indexer.template address<Pack<T, kSize>>(operand, offsets[k][operand]);
      }
    }
    return result;
  }

  template <typename... Loaded>
  __device__ __forceinline__ void store(const Offsets& offsets, const Loaded&... inputs) const {
#pragma unroll
    for (int k = 0; k < kPacks; ++k) {
      Array<Output, kSize> results;
#pragma unroll
      for (int i = 0; i < kSize; ++i) {
        results[i] = function(inputs[k][i]...);
      }
      if (packs.exists(k)) {
        *indexer.template address<Pack<Output, kSize>>(0, offsets[k][0]) =
            Pack<Output, kSize>::of(results);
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
    loop.store(offsets, loop.template load<typename Function::template Input<kInput>>(1 + kInput,
                                                                                      offsets)...);
  }
  if (threadIdx.x < loop.tail && blockIdx.x == gridDim.x - 1) {
    loop.template tail_element<typename Function::Output>(0) = loop.function(
        loop.template tail_element<typename Function::template Input<kInput>>(1 + kInput)...);
  }
}

inline bool fits_vector_kernel(const ElementwiseTask& task, int pack_size) {
  if (task.rank > 1 && task.shape[0] % pack_size != 0) {
    return false;
  }
  for (int i = 0; i < task.operand_count; ++i) {
    const ElementwiseOperand& operand = task.operands[i];
    if (operand.strides[0] == 0) {
      continue;
    }
    const auto size = static_cast<std::int64_t>(element_size(operand.type));
    auto address_bits = reinterpret_cast<std::uintptr_t>(operand.data);
    for (int dim = 1; dim < task.rank; ++dim) {
      address_bits |= operand.strides[dim];
    }
    if (operand.strides[0] != size || (address_bits & (size * pack_size - 1)) != 0) {
      return false;
    }
  }
  return true;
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
  return launch_kernel(target, vector_kernel<Function, kInput...>,
                       std::max(loop.packs.block_count(), 1U), Tuning::kThreads, loop);
}

}  // namespace acl_shim::cuda
