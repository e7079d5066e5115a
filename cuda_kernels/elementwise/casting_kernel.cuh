// The kernel for mixed types and for whatever else has no tuned kernel. The conversions are most
// of its code, so a family has one instance per compute class, which chooses at run time.
#pragma once

#include <cstdint>
#include <utility>

#include "cuda_kernels/elementwise/any_function.cuh"
#include "cuda_kernels/elementwise/any_type.cuh"
#include "cuda_kernels/elementwise/launchers.h"

namespace acl_shim::cuda {

template <typename Family, typename T>
struct CastingLoop {
  static constexpr int kInputs = FamilyTraits<Family>::kInputs;
  // A call waits for its loads. The families of the commonest functions overlap them instead.
  static constexpr bool kInlinesLoads = kInputs == 1 || FamilyTraits<Family>::kIsTiled;
  static constexpr int kThreads = 256;
  static constexpr int kCount = sizeof(T) <= 4 ? kElementsPerCall : 2;
  using Values = Array<T, kCount>;
  using Offsets = Array<typename Indexer<1 + kInputs>::Offsets, kCount>;

  math::Scalars<T> scalars;
  Indexer<1 + kInputs> indexer;
  ThreadItems<kThreads, kCount> items;
  FunctionChoice choice;

  __device__ __forceinline__ Array<std::byte*, kCount> addresses(int operand,
                                                                 const Offsets& offsets) const {
    Array<std::byte*, kCount> result;
#pragma unroll
    for (int k = 0; k < kCount; ++k) {
      result[k] = indexer.template address<std::byte>(operand, offsets[k][operand]);
    }
    return result;
  }

  __device__ __forceinline__ Values load(int operand, const Offsets& offsets) const {
    const aclDataType stored = choice.operand_types[operand];
    if (stored == ACL_DT_UNDEFINED) {
      return {};
    }
    if constexpr (kInlinesLoads) {
      return load_any<T>(addresses(operand, offsets), stored, choice.type);
    } else {
      return call_load_any<T>(addresses(operand, offsets), stored, choice.type);
    }
  }

  template <std::size_t... kInput>
  __device__ __forceinline__ Values results(const Offsets& offsets,
                                            std::index_sequence<kInput...>) const {
    const Values loaded[] = {load(1 + kInput, offsets)...};
    Array<Array<T, kInputs>, kCount> inputs;
#pragma unroll
    for (int k = 0; k < kCount; ++k) {
      inputs[k] = {{loaded[kInput][k]...}};
    }
    if constexpr (kCount == kElementsPerCall) {
      return apply_any<Family>(choice.position, scalars, inputs);
    } else {
      // The maths of the wide classes is long, so there is one copy of it.
      return {{apply_any<Family, T, 1>(choice.position, scalars, {{inputs[0]}})[0],
               apply_any<Family, T, 1>(choice.position, scalars, {{inputs[1]}})[0]}};
    }
  }
};

template <typename Loop>
__global__ void __launch_bounds__(Loop::kThreads) casting_kernel(const Loop loop) {
  if (!loop.items.exists(0)) {
    return;
  }
  const auto offsets = loop.indexer.offsets(loop.items.clamped_indices());
  const auto results = loop.results(offsets, std::make_index_sequence<Loop::kInputs>{});
  store_any(loop.addresses(0, offsets), loop.choice.operand_types[0], loop.choice.type, results,
            [&](int k) { return loop.items.exists(k); });
}

template <typename Family>
cudaError_t launch_casting_kernel(const ElementwiseTask& task, const LaunchTarget& target) {
  return launch_for_type(math::ComputeClasses{}, math::compute_class(task.type), [&](auto tag) {
    using T = typename decltype(tag)::Type;
    using Loop = CastingLoop<Family, T>;
    if constexpr (FamilyTraits<Family>::template kHasClass<T>) {
      Loop loop{math::scalars_of<T>(task),
                Indexer<1 + Loop::kInputs>(task),
                {static_cast<std::uint32_t>(element_count(task))},
                FunctionChoice::of(task)};
      for (int dim = 0; dim < task.rank; ++dim) {
        loop.indexer.append(task, dim, task.shape[dim]);
      }
      return launch_kernel<casting_kernel<Loop>>(target, loop.items.block_count(), Loop::kThreads,
                                                 loop);
    } else {
      return cudaErrorInvalidValue;
    }
  });
}

}  // namespace acl_shim::cuda
