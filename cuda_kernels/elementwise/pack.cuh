// Packs: runs of elements that one instruction loads or stores.
//
// The output may be an input, so nothing here is `__restrict__` or read through the non-coherent
// cache. Instead the kernels order all of a thread's loads before its first store.
#pragma once

#include <cstdint>
#include <tuple>

#include "core/elementwise/function.h"
#include "core/types/data_type.h"
#include "cuda_kernels/elementwise/indexer.cuh"

namespace acl_shim::cuda {

template <int kValue>
inline constexpr int kLog2 = ceil_log2(kValue);

// The type that moves kBytes in one instruction.
template <int kBytes>
using Word =
    std::tuple_element_t<kLog2<kBytes>,
                         std::tuple<std::uint8_t, std::uint16_t, std::uint32_t, uint2, uint4>>;

template <typename T, int kSize>
struct Pack {
  using Bits = Word<sizeof(T) * kSize>;

  Bits bits;

  // The pack whose element i is element(i).
  template <typename Generator>
  static __device__ __forceinline__ Pack of(const Generator& element) {
    Array<T, kSize> elements;
#pragma unroll
    for (int i = 0; i < kSize; ++i) {
      elements[i] = element(i);
    }
    return {math::bit_cast<Bits>(elements)};
  }

  // A narrow load zero-extends by itself, so that nothing has to wait for it yet.
  static __device__ __forceinline__ Pack load_first(const std::byte* address) {
    if constexpr (sizeof(T) <= 4) {
      return {Bits{*reinterpret_cast<const Word<sizeof(T)>*>(address)}};
    } else {
      const T first = *reinterpret_cast<const T*>(address);
      return of([&](int i) { return i == 0 ? first : T{}; });
    }
  }

  __device__ __forceinline__ T operator[](int i) const {
    return math::bit_cast<Array<T, kSize>>(bits)[i];
  }
};

// 16 bytes at any alignment. The elements from `count` on are zero, and are not read.
template <typename T, typename Count>
__device__ __forceinline__ Pack<T, 16 / sizeof(T)> load_pack(const T* first, Count count) {
  using Result = Pack<T, 16 / sizeof(T)>;
  if (count >= Count{16 / sizeof(T)} && reinterpret_cast<std::uintptr_t>(first) % 16 == 0) {
    return *reinterpret_cast<const Result*>(first);
  }
  return Result::of([&](int i) { return i < count ? first[i] : T{}; });
}

// The reverse. The elements from `count` on are left alone.
template <typename T, typename Count>
__device__ __forceinline__ void store_pack(T* first, Count count, Pack<T, 16 / sizeof(T)> pack) {
  constexpr int kSize = 16 / sizeof(T);
  if (count >= Count{kSize} && reinterpret_cast<std::uintptr_t>(first) % 16 == 0) {
    *reinterpret_cast<Pack<T, kSize>*>(first) = pack;
    return;
  }
#pragma unroll
  for (int i = 0; i < kSize; ++i) {
    if (i < count) {
      first[i] = pack[i];
    }
  }
}

// Two 16-bit floats in a word.
template <typename T>
__device__ __forceinline__ std::uint32_t pair_of(float first, float second) {
#if __CUDA_ARCH__ >= 800
  std::uint32_t pair;
  if constexpr (std::is_same_v<T, math::BFloat16>) {
    asm("cvt.rn.bf16x2.f32 %0, %1, %2;" : "=r"(pair) : "f"(second), "f"(first));
  } else {
    asm("cvt.rn.f16x2.f32 %0, %1, %2;" : "=r"(pair) : "f"(second), "f"(first));
  }
  return pair;
#else
  return math::convert<T>(first).bits | std::uint32_t{math::convert<T>(second).bits} << 16;
#endif
}

// The 16 bytes whose element i is value(i), rounded to T.
template <typename T, typename Value>
__device__ __forceinline__ Pack<T, 16 / sizeof(T)> rounded_pack(const Value& value) {
  if constexpr (math::kIsHalf<T>) {
    const auto pair = [&](int i) { return pair_of<T>(value(2 * i), value(2 * i + 1)); };
    return {Pack<std::uint32_t, 4>::of(pair).bits};
  } else {
    return Pack<T, 16 / sizeof(T)>::of([&](int i) { return math::convert<T>(value(i)); });
  }
}

// One thread's packs of one input.
template <typename T, int kSize, int kCount>
struct Packs : Array<Pack<T, kSize>, kCount> {
  // Of a broadcast input this loads each pack's first element, and spread() fills in the rest.
  // That step waits for the load, so it must follow the loads of every other input.
  template <typename Address, typename Exists>
  static __device__ __forceinline__ Packs load(bool is_broadcast, const Address& address,
                                               const Exists& exists) {
    Packs packs{};
    if (is_broadcast) {
#pragma unroll
      for (int k = 0; k < kCount; ++k) {
        if (exists(k)) {
          packs[k] = Pack<T, kSize>::load_first(address(k));
        }
      }
    } else {
#pragma unroll
      for (int k = 0; k < kCount; ++k) {
        if (exists(k)) {
          packs[k] = *reinterpret_cast<const Pack<T, kSize>*>(address(k));
        }
      }
    }
    return packs;
  }

  __device__ __forceinline__ void spread() {
#pragma unroll
    for (int k = 0; k < kCount; ++k) {
      const T first = (*this)[k][0];
      (*this)[k] = Pack<T, kSize>::of([&](int) { return first; });
    }
  }
};

// True if, along `dim`, the operand is broadcast or else lies in aligned packs.
inline bool lies_in_packs(const ElementwiseTask& task, const ElementwiseOperand& operand, int dim,
                          int pack_size) {
  const auto size = static_cast<std::int64_t>(element_size(operand.type));
  auto address_bits = reinterpret_cast<std::uintptr_t>(operand.data);
  for (int other = 0; other < task.rank; ++other) {
    address_bits |= other == dim ? 0 : operand.strides[other];
  }
  return operand.strides[dim] == 0 ||
         (operand.strides[dim] == size && (address_bits & (size * pack_size - 1)) == 0);
}

}  // namespace acl_shim::cuda
