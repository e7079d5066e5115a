// A matrix of 16-bit floats in shared memory, which is filled while the block computes.
#pragma once

#include <cstdint>

#include "cuda_kernels/elementwise/pack.cuh"

namespace acl_shim::cuda {

// Waits for every copy that the block has started.
__device__ __forceinline__ void finish_copies() {
#if __CUDA_ARCH__ >= 800
  asm volatile("cp.async.wait_all;" ::: "memory");
#endif
  __syncthreads();
}

template <typename T, int kRows, int kWidth, int kThreads>
class SharedTile {
 public:
  static constexpr int kPacksPerRow = kWidth / 8;
  // A thread copies the same pack of rows that lie this far apart.
  static constexpr int kRowsPerStep = kThreads / kPacksPerRow;
  static constexpr int kSteps = kRows / kRowsPerStep;

  static __device__ __forceinline__ int first_copied_row() { return threadIdx.x / kPacksPerRow; }
  static __device__ __forceinline__ int copied_column() { return threadIdx.x % kPacksPerRow * 8; }

  // The pack at row + 8 * eights. The swizzle puts a pack of eight adjacent rows into all banks.
  __device__ __forceinline__ uint4* at(int row, int pack, int eights = 0) {
    return &packs_[row * kPacksPerRow + ((pack & 7) ^ (row & 7))] + (pack & ~7) +
           8 * eights * kPacksPerRow;
  }

  // This thread's pack of a step has count(step) elements at source(step), and then zeros.
  template <typename Source, typename Count>
  __device__ __forceinline__ void start_copy(bool is_in_packs, const Source& source,
                                             const Count& count) {
    const auto cell = [&](int step) {
      return at(first_copied_row(), threadIdx.x % kPacksPerRow, step * (kRowsPerStep / 8));
    };
    if (!is_in_packs) {
#pragma unroll 1
      for (int step = 0; step < kSteps; ++step) {
        *cell(step) = load_pack(source(step), count(step)).bits;
      }
      return;
    }
#if __CUDA_ARCH__ >= 800
#pragma unroll
    for (int step = 0; step < kSteps; ++step) {
      const auto address = static_cast<std::uint32_t>(__cvta_generic_to_shared(cell(step)));
      asm volatile("cp.async.cg.shared.global [%0], [%1], 16, %2;" ::"r"(address),
                   "l"(source(step)), "r"(count(step) > 0 ? 16 : 0)
                   : "memory");
    }
#else
    constexpr int kInFlight = 4;
#pragma unroll 1
    for (int first = 0; first < kSteps; first += kInFlight) {
      Array<uint4, kInFlight> packs{};
#pragma unroll
      for (int i = 0; i < kInFlight; ++i) {
        const auto* pack = reinterpret_cast<const uint4*>(source(first + i));
        if (count(first + i) > 0) {
          packs[i] = *pack;
        }
      }
#pragma unroll
      for (int i = 0; i < kInFlight; ++i) {
        *cell(first + i) = packs[i];
      }
    }
#endif
  }

 private:
  uint4 packs_[kRows * kPacksPerRow];
};

}  // namespace acl_shim::cuda
