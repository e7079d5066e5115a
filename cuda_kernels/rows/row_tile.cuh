// Holds whole rows in registers, so that each element is read from memory once. A row belongs to a
// group of threads, from one thread to a block, and short rows share a block.
#pragma once

#include <algorithm>
#include <cstdint>
#include <cub/util_ptx.cuh>
#include <initializer_list>

#include "acl_shim/device/tasks/rows.h"
#include "acl_shim/device/tasks/strided_shape.h"
#include "cuda_kernels/elementwise/pack.cuh"
#include "cuda_kernels/launch.h"

namespace acl_shim::cuda {

inline constexpr int kRowItems = 16;  // Per thread.
inline constexpr int kLeastRowThreads = 256;
// As many as leave each the registers that it needs.
template <typename T>
inline constexpr int kMostRowThreads = sizeof(T) <= 4 ? 1024 : 256;

// Gives every thread of a group the combination of their values. `combine` is commutative.
template <typename State, typename Combine>
__device__ __forceinline__ State reduce_group(State state, int log2_threads,
                                              const Combine& combine) {
  const int lane = threadIdx.x % kWarpSize;
#pragma unroll
  for (int step = 0; step < kLog2<kWarpSize>; ++step) {
    if (step < log2_threads) {
      state = combine(state, cub::ShuffleIndex<kWarpSize>(state, lane ^ (1 << step), kWholeWarp));
    }
  }
  if (log2_threads <= kLog2<kWarpSize>) {
    return state;
  }
  __shared__ State of_warps[kWarpSize];
  __syncthreads();
  if (lane == 0) {
    of_warps[threadIdx.x / kWarpSize] = state;
  }
  __syncthreads();
  const int warps = 1 << (log2_threads - kLog2<kWarpSize>);
  const State* of_group = of_warps + (threadIdx.x / kWarpSize & ~(warps - 1));
  state = of_group[0];
#pragma unroll 1
  for (int warp = 1; warp < warps; ++warp) {
    state = combine(state, of_group[warp]);
  }
  return state;
}

template <typename T>
class RowTile {
 public:
  using Items = Array<T, kRowItems>;

  // `operands` are all that the kernel will load or store.
  RowTile(std::int64_t rows, std::int64_t length, std::initializer_list<Rows> operands)
      : rows_(rows),
        length_(Divisor::of(std::min<std::int64_t>(length, kTooLong))),
        log2_threads_(ceil_log2(divide_up(length_.value, kRowItems))) {
    std::uintptr_t address_bits = length * sizeof(T);
    for (const Rows& operand : operands) {
      address_bits |= reinterpret_cast<std::uintptr_t>(operand.data) | operand.stride * sizeof(T);
    }
    // A warp's packs would leave halves of sectors unused, unless its rows are long or aligned.
    const bool has_long_rows = log2_threads_ > kLog2<kWarpSize>;
    is_staged_ = log2_threads_ == 0 || address_bits % (has_long_rows ? 16 : kSectorBytes) != 0;
  }

  bool fits() const {
    return 1 << log2_threads_ <= (is_staged_ ? kLeastRowThreads : kMostRowThreads<T>);
  }

  template <auto kKernel, typename... Arguments>
  cudaError_t launch(const LaunchTarget& target, const Arguments&... arguments) const {
    const unsigned blocks = exact_blocks(divide_up(rows_, threads() >> log2_threads_));
    const std::size_t shared_bytes =
        is_staged_ ? cell(kLeastRowThreads * kRowItems) * sizeof(T) : 0;
    return launch_kernel<kKernel>(target, blocks, {threads(), shared_bytes}, *this, arguments...);
  }

  __device__ __forceinline__ std::int64_t row() const { return first_row() + local_row(); }
  __device__ __forceinline__ int column(int item) const {
    return ((item / kPackSize << log2_threads_) + lane()) * kPackSize + item % kPackSize;
  }
  __device__ __forceinline__ bool exists(int item) const {
    return column(item) < (row() < rows_ ? length() : 0);
  }
  // True for one thread of each row.
  __device__ __forceinline__ bool leads() const { return lane() == 0 && row() < rows_; }

  // The combination of lift(item) over the row.
  template <typename State, typename Lift, typename Combine>
  __device__ __forceinline__ State reduce(State identity, const Lift& lift,
                                          const Combine& combine) const {
    State state = identity;
#pragma unroll
    for (int item = 0; item < kRowItems; ++item) {
      state = combine(state, exists(item) ? lift(item) : identity);
    }
    return reduce_group(state, log2_threads_, combine);
  }

  // Every thread of the block must call these.
  __device__ __forceinline__ Items load(const Rows& from) const {
    const T* data = math::elements<T>(from.data);
    Items items{};
    if (is_staged_) {
      const bool is_shared = from.stride == 0;
      for_each_staged(data, from.stride, is_shared ? 1 : rows_here(),
                      [](const T& element, T& staged) { staged = element; });
      for_each_item(is_shared ? 0 : local_row(),
                    [&](int item, T& staged) { items[item] = staged; });
      return items;
    }
#pragma unroll
    for (int item = 0; item < kRowItems; item += kPackSize) {
      if (exists(item)) {
        const auto pack =
            *reinterpret_cast<const Pack<T, kPackSize>*>(data + row() * from.stride + column(item));
#pragma unroll
        for (int i = 0; i < kPackSize; ++i) {
          items[item + i] = pack[i];
        }
      }
    }
    return items;
  }

  // One row of a wider type, which all rows share and the cache holds.
  template <typename Wide>
  __device__ __forceinline__ Array<Wide, kRowItems> load_wide(const Wide* data) const {
    constexpr int kSize = 16 / sizeof(Wide);
    Array<Wide, kRowItems> items{};
#pragma unroll
    for (int item = 0; item < kRowItems; item += kSize) {
      const auto pack = load_pack(data + column(item), length() - column(item));
#pragma unroll
      for (int i = 0; i < kSize; ++i) {
        items[item + i] = pack[i];
      }
    }
    return items;
  }

  __device__ __forceinline__ void store(const Rows& to, const Items& items) const {
    T* data = math::elements<T>(to.data);
    if (is_staged_) {
      for_each_item(local_row(), [&](int item, T& staged) { staged = items[item]; });
      for_each_staged(data, to.stride, rows_here(),
                      [](T& element, T& staged) { element = staged; });
      return;
    }
#pragma unroll
    for (int item = 0; item < kRowItems; item += kPackSize) {
      if (exists(item)) {
        *reinterpret_cast<Pack<T, kPackSize>*>(data + row() * to.stride + column(item)) =
            Pack<T, kPackSize>::of([&](int i) { return items[item + i]; });
      }
    }
  }

 private:
  static constexpr int kPackSize = 16 / sizeof(T);
  static constexpr int kTooLong = 2 * kMostRowThreads<T> * kRowItems;

  // A gap after every 32 elements spreads a warp's strided accesses over the banks.
  static __host__ __device__ __forceinline__ int cell(int index) {
    return index + index / kWarpSize;
  }

  static __device__ __forceinline__ T& staged(int index) {
    extern __shared__ uint4 row_tile_cells[];
    return reinterpret_cast<T*>(row_tile_cells)[cell(index)];
  }

  unsigned threads() const { return std::max(1 << log2_threads_, kLeastRowThreads); }
  __device__ __forceinline__ int length() const { return static_cast<int>(length_.value); }
  __device__ __forceinline__ int lane() const { return threadIdx.x & ((1 << log2_threads_) - 1); }
  __device__ __forceinline__ int local_row() const { return threadIdx.x >> log2_threads_; }
  __device__ __forceinline__ std::int64_t first_row() const {
    return std::int64_t{blockIdx.x} * (blockDim.x >> log2_threads_);
  }
  __device__ __forceinline__ int rows_here() const {
    return static_cast<int>(min(rows_ - first_row(), std::int64_t{blockDim.x >> log2_threads_}));
  }

  // Rows that do not lie in packs pass through shared memory. The block walks them as one run,
  // with each warp starting on a sector.
  template <typename Element, typename Move>
  __device__ __forceinline__ void for_each_staged(Element* data, std::int64_t stride, int rows,
                                                  const Move& move) const {
    data += first_row() * stride;
    const int misalignment = reinterpret_cast<std::uintptr_t>(data) % kSectorBytes / sizeof(T);
    const int count = rows * length();
    // Every thread takes as many steps, or unrolling would put the lanes of a warp out of step.
#pragma unroll 4
    for (int first = -misalignment; first < count; first += kLeastRowThreads) {
      if (const int index = first + threadIdx.x; index >= 0 && index < count) {
        std::uint32_t line = index;
        const std::uint32_t place = length_.split(line);
        move(data[line * stride + place], staged(index));
      }
    }
    __syncthreads();
  }

  template <typename Move>
  __device__ __forceinline__ void for_each_item(int staged_row, const Move& move) const {
#pragma unroll
    for (int item = 0; item < kRowItems; ++item) {
      if (exists(item)) {
        move(item, staged(staged_row * length() + column(item)));
      }
    }
    __syncthreads();
  }

  std::int64_t rows_;
  Divisor length_;
  int log2_threads_;  // Of a group.
  bool is_staged_;
};

}  // namespace acl_shim::cuda
