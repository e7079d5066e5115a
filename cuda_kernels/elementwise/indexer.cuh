// Turns a flat index into each operand's byte offset, in 32 bits and with no division.
#pragma once

#include <cstddef>
#include <cstdint>

#include "core/tasks/elementwise.h"
#include "core/tasks/elementwise_tiling.h"

namespace acl_shim::cuda {

// Registers, passed by value.
template <typename T, int kSize>
struct Array {
  T values[kSize];

  __host__ __device__ __forceinline__ T& operator[](int i) { return values[i]; }
  __host__ __device__ __forceinline__ const T& operator[](int i) const { return values[i]; }
};

// Division by multiply and shift (Granlund and Montgomery), for dividends below 2^31.
struct Divisor {
  std::uint32_t value;
  std::uint32_t multiplier;
  std::uint32_t shift;

  static Divisor of(std::int64_t value) {
    const int shift = ceil_log2(value);
    const std::int64_t multiplier = (((std::int64_t{1} << shift) - value) << 32) / value + 1;
    return {static_cast<std::uint32_t>(value), static_cast<std::uint32_t>(multiplier),
            static_cast<std::uint32_t>(shift)};
  }

  // Returns the remainder, and leaves the quotient in `index`.
  __device__ __forceinline__ std::uint32_t split(std::uint32_t& index) const {
    const std::uint32_t quotient = (__umulhi(index, multiplier) + index) >> shift;
    const std::uint32_t remainder = index - quotient * value;
    index = quotient;
    return remainder;
  }
};

template <int kOperands>
class Indexer {
 public:
  using Offsets = Array<std::int32_t, kOperands>;

  explicit Indexer(const ElementwiseTask& task) {
    for (int i = 0; i < task.operand_count; ++i) {
      data_[i] = task.operands[i].data;
    }
  }

  // Appends the task's dimension `dim`, outside those so far, as `extent` steps of `step` elements.
  [[gnu::noinline]] void append(const ElementwiseTask& task, int dim, std::int64_t extent,
                                std::int64_t step = 1) {
    Dimension& dimension = dimensions_[rank_++];
    dimension.extent = Divisor::of(extent);
    for (int i = 0; i < task.operand_count; ++i) {
      dimension.strides[i] = static_cast<std::int32_t>(task.operands[i].strides[dim] * step);
    }
  }

  template <typename T>
  __device__ __forceinline__ T* address(int operand, std::int32_t offset) const {
    return reinterpret_cast<T*>(data_[operand] + offset);
  }

  __device__ __forceinline__ const Divisor& extent(int dim) const {
    return dimensions_[dim].extent;
  }

  __device__ __forceinline__ std::int32_t stride(int dim, int operand) const {
    return dimensions_[dim].strides[operand];
  }

  // Several indices share one pass over the dimensions. The outermost needs no division, so a
  // contiguous task skips the loop.
  template <int kCount>
  __device__ __forceinline__ Array<Offsets, kCount> offsets(
      Array<std::uint32_t, kCount> indices) const {
    Array<Offsets, kCount> result{};
#pragma unroll 1
    for (int dim = 0; dim < rank_ - 1; ++dim) {
#pragma unroll
      for (int k = 0; k < kCount; ++k) {
        advance(result[k], dim, extent(dim).split(indices[k]));
      }
    }
#pragma unroll
    for (int k = 0; k < kCount; ++k) {
      advance(result[k], rank_ - 1, indices[k]);
    }
    return result;
  }

 private:
  struct Dimension {
    Divisor extent;
    Offsets strides;
  };

  __device__ __forceinline__ void advance(Offsets& offsets, int dim, std::uint32_t steps) const {
#pragma unroll
    for (int i = 0; i < kOperands; ++i) {
      offsets[i] += static_cast<std::int32_t>(steps) * stride(dim, i);
    }
  }

  std::byte* data_[kOperands] = {};
  int rank_ = 0;
  Dimension dimensions_[kMaxElementwiseRank] = {};
};

// The indices that a thread takes, a block's width apart so that every warp access is coalesced.
// Those past the end repeat the last one, which spares the loads a branch.
template <int kThreads, int kCount>
struct ThreadItems {
  static constexpr std::uint32_t kPerBlock = kThreads * kCount;

  std::uint32_t total;

  unsigned block_count() const { return (total + kPerBlock - 1) / kPerBlock; }

  __device__ __forceinline__ std::uint32_t index(int k) const {
    return blockIdx.x * kPerBlock + k * kThreads + threadIdx.x;
  }

  __device__ __forceinline__ bool exists(int k) const { return index(k) < total; }

  __device__ __forceinline__ Array<std::uint32_t, kCount> clamped_indices() const {
    Array<std::uint32_t, kCount> indices;
#pragma unroll
    for (int k = 0; k < kCount; ++k) {
      indices[k] = min(index(k), total - 1);
    }
    return indices;
  }
};

}  // namespace acl_shim::cuda
