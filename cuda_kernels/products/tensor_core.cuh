// A warp's 16 x 16 by 16 x 8 product of 16-bit floats, summed in float32.
//
// Lane 4 * g + t holds adjacent pairs. Of a: rows g and g + 8 at columns 2t, then both at 2t + 8.
// Of b: column g at rows 2t, then at 2t + 8. Of c: row g at columns 2t and 2t + 1, then row g + 8.
#pragma once

#include <cstdint>
#include <type_traits>

#include "core/tasks/products.h"
#include "cuda_kernels/elementwise/pack.cuh"
#include "cuda_kernels/launch.h"

namespace acl_shim::cuda {

using Pairs = Array<std::uint32_t, 4>;
using Sums = Array<float, 4>;

__device__ __forceinline__ int fragment_line() { return threadIdx.x % kWarpSize / 4; }
__device__ __forceinline__ int fragment_pair() { return threadIdx.x % 4; }

// GPUs before sm_80 have no BF16 product, so their lanes exchange operands instead.
static __device__ __noinline__ Sums multiply_bf16_by_shuffles(Pairs a, std::uint32_t b0,
                                                              std::uint32_t b1, Sums c) {
  const auto add_pair = [](float& sum, std::uint32_t x, std::uint32_t y) {
    sum = fmaf(__uint_as_float(x << 16), __uint_as_float(y << 16), sum);
    sum = fmaf(__uint_as_float(x & 0xffff0000), __uint_as_float(y & 0xffff0000), sum);
  };
#pragma unroll
  for (int t = 0; t < 4; ++t) {
#pragma unroll
    for (int half = 0; half < 2; ++half) {
      const std::uint32_t upper = __shfl_sync(kWholeWarp, a[2 * half], t, 4);
      const std::uint32_t lower = __shfl_sync(kWholeWarp, a[2 * half + 1], t, 4);
#pragma unroll
      for (int j = 0; j < 2; ++j) {
        const std::uint32_t column =
            __shfl_sync(kWholeWarp, half == 0 ? b0 : b1, 4 * (2 * fragment_pair() + j) + t);
        add_pair(c[j], upper, column);
        add_pair(c[2 + j], lower, column);
      }
    }
  }
  return c;
}

#define ACL_SHIM_MMA_K16(type)                                                        \
  asm volatile("mma.sync.aligned.m16n8k16.row.col.f32." type "." type                 \
               ".f32 {%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9}, {%0, %1, %2, %3};" \
               : "+f"(c[0]), "+f"(c[1]), "+f"(c[2]), "+f"(c[3])                       \
               : "r"(a[0]), "r"(a[1]), "r"(a[2]), "r"(a[3]), "r"(b0), "r"(b1))

// c += a @ b. All lanes must call it together.
template <typename T>
__device__ __forceinline__ void add_product(Sums& c, const Pairs& a, std::uint32_t b0,
                                            std::uint32_t b1) {
#if __CUDA_ARCH__ >= 800
  if constexpr (std::is_same_v<T, math::BFloat16>) {
    ACL_SHIM_MMA_K16("bf16");
  } else {
    ACL_SHIM_MMA_K16("f16");
  }
#else
  if constexpr (std::is_same_v<T, math::BFloat16>) {
    c = multiply_bf16_by_shuffles(a, b0, b1, c);
  } else {
#pragma unroll
    for (int half = 0; half < 2; ++half) {
      asm volatile(
          "mma.sync.aligned.m16n8k8.row.col.f32.f16.f16.f32 {%0, %1, %2, %3}, {%4, %5}, {%6}, "
          "{%0, %1, %2, %3};"
          : "+f"(c[0]), "+f"(c[1]), "+f"(c[2]), "+f"(c[3])
          : "r"(a[2 * half]), "r"(a[2 * half + 1]), "r"(half == 0 ? b0 : b1));
    }
  }
#endif
}

#undef ACL_SHIM_MMA_K16

// Loads four 8 x 8 matrices from shared memory. Lane 8 * i + j names row j of matrix i.
template <bool kTransposes>
__device__ __forceinline__ Pairs load_matrices(const void* row) {
  const auto address = static_cast<std::uint32_t>(__cvta_generic_to_shared(row));
  Pairs pairs;
  if constexpr (kTransposes) {
    asm volatile("ldmatrix.sync.aligned.m8n8.x4.trans.shared.b16 {%0, %1, %2, %3}, [%4];"
                 : "=r"(pairs[0]), "=r"(pairs[1]), "=r"(pairs[2]), "=r"(pairs[3])
                 : "r"(address)
                 : "memory");
  } else {
    asm volatile("ldmatrix.sync.aligned.m8n8.x4.shared.b16 {%0, %1, %2, %3}, [%4];"
                 : "=r"(pairs[0]), "=r"(pairs[1]), "=r"(pairs[2]), "=r"(pairs[3])
                 : "r"(address)
                 : "memory");
  }
  return pairs;
}

}  // namespace acl_shim::cuda
