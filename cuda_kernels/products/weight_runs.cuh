// Runs of INT8 or INT4 weights down a column, and their way to 16-bit floats in registers.
#pragma once

#include <algorithm>
#include <cstdint>

#include "core/math/quantised_weights.h"
#include "cuda_kernels/products/tensor_core.cuh"

namespace acl_shim::cuda {

// Whether every run of that length is one aligned load, with one scale, and has 32-bit indices.
inline bool lies_in_runs(const QuantisedMatmulTask& task, int length) {
  const std::int64_t group = std::min(task.group, task.k);
  return task.weight.row_stride == 1 && task.first_weight == 0 && task.k < INT32_MAX / 2 &&
         (task.k | group | task.weight.column_stride) % length == 0 &&
         reinterpret_cast<std::uintptr_t>(task.weight.data) % (length * task.weight_bits / 8) == 0;
}

template <typename T, int kBits, int kLength>
struct WeightRun {
  using Words = Array<std::uint32_t, kLength * kBits / 32>;

  Words words;  // As they would lie in memory if they were adjacent.
  T scale;
  T offset;

  static __device__ __forceinline__ WeightRun load(const QuantisedMatmulTask& task,
                                                   std::int64_t first, std::int64_t group,
                                                   std::int64_t column) {
    using Bits = Word<sizeof(Words)>;
    // By value first: a bit_cast of memory would be loaded byte by byte.
    const Bits bits = *reinterpret_cast<const Bits*>(
        task.weight.data + ((column * task.weight.column_stride + first) >> (kBits == 4 ? 1 : 0)));
    return with_scaling(math::bit_cast<Words>(bits), task, group, column);
  }

  // From any layout. Weights past the end of the column are not read.
  static __device__ __forceinline__ WeightRun gather(const QuantisedMatmulTask& task,
                                                     std::int64_t first, std::int64_t group,
                                                     std::int64_t column) {
    Words words{};
#pragma unroll
    for (int i = 0; i < kLength; ++i) {
      const std::uint32_t weight =
          first + i < task.k ? math::weight_at(task, first + i, column) : 0;
      words[i * kBits / 32] |= (weight & ((1 << kBits) - 1)) << i * kBits % 32;
    }
    return with_scaling(words, task, group, column);
  }

  // The eight weights from `first` on.
  template <bool kHasOffset>
  __device__ __forceinline__ Pairs dequantise(int first) const {
    if constexpr (std::is_same_v<T, math::Float16> && !kHasOffset) {
      return dequantise_in_pairs(first);
    } else {
      const math::Scaling scaling{kHasOffset ? math::widen(offset) : 0, math::widen(scale)};
      const auto weight = [&](int i) {
        return scaling(math::signed_field(words[i * kBits / 32], i * kBits % 32, kBits));
      };
      Pairs pairs;
#pragma unroll
      for (int i = 0; i < 4; ++i) {
        pairs[i] = pair_of<T>(weight(first + 2 * i), weight(first + 2 * i + 1));
      }
      return pairs;
    }
  }

 private:
  static __device__ __forceinline__ WeightRun with_scaling(const Words& words,
                                                           const QuantisedMatmulTask& task,
                                                           std::int64_t group,
                                                           std::int64_t column) {
    return {words, math::element_of<T>(task.scale, group, column),
            task.offset.data != nullptr ? math::element_of<T>(task.offset, group, column) : T{}};
  }

  // A byte under 0x64 is the FLOAT16 of 1024 plus that byte, which spares the slow conversion. Only
  // the product rounds, so the bits are those of float32 arithmetic.
  __device__ __forceinline__ Pairs dequantise_in_pairs(int first) const {
    constexpr std::uint32_t kHighBytes = 0x64646464;
    constexpr std::uint32_t kZeros = 0x64006400 + (0x00010001 << (kBits - 1));
    std::uint32_t raised[2];  // A byte for each weight, raised so that it has no sign.
    if constexpr (kBits == 8) {
      raised[0] = words[first / 4] ^ 0x80808080;
      raised[1] = words[first / 4 + 1] ^ 0x80808080;
    } else {
      const std::uint32_t even = (words[first / 8] & 0x0f0f0f0f) ^ 0x08080808;
      const std::uint32_t odd = (words[first / 8] >> 4 & 0x0f0f0f0f) ^ 0x08080808;
      raised[0] = __byte_perm(even, odd, 0x5140);
      raised[1] = __byte_perm(even, odd, 0x7362);
    }
    const std::uint32_t scales = scale.bits * 0x00010001U;
    Pairs pairs;
#pragma unroll
    for (int i = 0; i < 4; ++i) {
      pairs[i] = __byte_perm(raised[i / 2], kHighBytes, i % 2 == 0 ? 0x4140 : 0x4342);
      asm("sub.rn.f16x2 %0, %0, %1;" : "+r"(pairs[i]) : "r"(kZeros));
      asm("mul.rn.f16x2 %0, %0, %1;" : "+r"(pairs[i]) : "r"(scales));
    }
    return pairs;
  }
};

// Gives launcher(Tag<T>{}, bits), with the bits as a constant.
template <typename Launcher>
cudaError_t launch_for_weights(const QuantisedMatmulTask& task, Launcher launcher) {
  return launch_for_type(math::HalfTypes{}, task.type, [&](auto tag) {
    return task.weight_bits == 8 ? launcher(tag, std::integral_constant<int, 8>{})
                                 : launcher(tag, std::integral_constant<int, 4>{});
  });
}

}  // namespace acl_shim::cuda
