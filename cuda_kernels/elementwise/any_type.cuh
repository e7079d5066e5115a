// Loads and stores of elements whose type is known only at run time. T is a compute class.
#pragma once

#include <cstddef>

#include "core/types/convert.h"
#include "cuda_kernels/elementwise/indexer.cuh"

namespace acl_shim::cuda {

// Through a call the compiler loses track of this, and would use the slower generic accesses.
template <typename T>
__device__ __forceinline__ T* in_global_memory(std::byte* address) {
  __builtin_assume(__isGlobal(address));
  return reinterpret_cast<T*>(address);
}

// Rounds or wraps to a task's type, which may be narrower than its class.
template <typename T, int kCount>
__device__ __forceinline__ void narrow(Array<T, kCount>& values, aclDataType type) {
  math::visit_type(math::ElementTypes{}, type, [&](auto tag) {
    using Narrow = typename decltype(tag)::Type;
    if constexpr (math::kClassOf<Narrow> == math::kTypeOf<T>) {
#pragma unroll
      for (int k = 0; k < kCount; ++k) {
        values[k] = math::convert<T>(math::convert<Narrow>(values[k]));
      }
    }
  });
}

// Elements of type `stored`, as values of the task's `type`.
template <typename T, int kCount>
__device__ __forceinline__ Array<T, kCount> load_any(Array<std::byte*, kCount> addresses,
                                                     aclDataType stored, aclDataType type) {
  Array<T, kCount> values{};
  math::visit_type(math::ElementTypes{}, stored, [&](auto tag) {
#pragma unroll
    for (int k = 0; k < kCount; ++k) {
      values[k] = math::convert<T>(*in_global_memory<typename decltype(tag)::Type>(addresses[k]));
    }
  });
  narrow(values, type);
  return values;
}

// The same as a call, so that all inputs share one copy of the conversions.
template <typename T, int kCount>
__device__ __noinline__ Array<T, kCount> call_load_any(Array<std::byte*, kCount> addresses,
                                                       aclDataType stored, aclDataType type) {
  return load_any<T>(addresses, stored, type);
}

// The reverse, for each k of which exists(k) holds.
template <typename T, int kCount, typename Exists>
__device__ __forceinline__ void store_any(Array<std::byte*, kCount> addresses, aclDataType stored,
                                          aclDataType type, Array<T, kCount> values,
                                          const Exists& exists) {
  narrow(values, type);
  math::visit_type(math::ElementTypes{}, stored, [&](auto tag) {
    using Stored = typename decltype(tag)::Type;
#pragma unroll
    for (int k = 0; k < kCount; ++k) {
      if (exists(k)) {
        *reinterpret_cast<Stored*>(addresses[k]) = math::convert<Stored>(values[k]);
      }
    }
  });
}

}  // namespace acl_shim::cuda
