// Holds whole rows in registers, so that each element is read from memory once. A row belongs to a
// group of threads, from one thread to a block, and short rows share a block.
#pragma once

#include <algorithm>
#include <cstdint>
#include <cub/util_ptx.cuh>
#include <initializer_list>

#include "core/tasks/rows.h"
#include "core/tasks/strided_shape.h"
#include "cuda_kernels/elementwise/pack.cuh"
#include "cuda_kernels/launch.h"

namespace acl_shim::cuda {

// Per thread. With fewer than 64 bytes of loads in flight, a kernel waits for memory's latency.
template <typename T>
inline constexpr int kRowItems = sizeof(T) == 2 ? 32 : 16;
inline constexpr int kLeastRowThreads = 256;
// As many as leave each the registers that it needs.
template <typename T>
inline constexpr int kMostRowThreads = sizeof(T) <= 4 ? 1024 : 256;

// Gives every thread of an aligned run of lanes the combination of their values.
template <typename State, typename Combine>
__device__ __forceinline__ State reduce_lanes(State state, int log2_lanes, const Combine& combine) {
  const int lane = threadIdx.x % kWarpSize;
#pragma unroll
  for (int step = 0; step < kLog2<kWarpSize>; ++step) {
    if (step < log2_lanes) {
      state = combine(state, cub::ShuffleIndex<kWarpSize>(state, lane ^ (1 << step), kWholeWarp));
    }
  }
  return state;
}

// The same for a group of any size up to the block's. `combine` is commutative.
template <typename State, typename Combine>
__device__ __forceinline__ State reduce_group(State state, int log2_threads,
                                              const Combine& combine) {
  state = reduce_lanes(state, log2_threads, combine);
  const int log2_warps = log2_threads - kLog2<kWarpSize>;
  if (log2_warps <= 0) {
    return state;
  }
  __shared__ State of_warps[kWarpSize];
  const int warp = threadIdx.x / kWarpSize;
  __syncthreads();
  if (threadIdx.x % kWarpSize == 0) {
    of_warps[warp] = state;
  }
  __syncthreads();
  const int within_group = (1 << log2_warps) - 1;
  return reduce_lanes(of_warps[(warp & ~within_group) | (threadIdx.x & within_group)], log2_warps,
                      combine);
}

// How rows are shared out.
template <typename T>
class RowGroups {
 public:
  // `operands` are all that the kernel will load or store.
  RowGroups(std::int64_t rows, std::int64_t length, std::initializer_list<Rows> operands)
      : rows_(rows),
        length_(Divisor::of(std::min<std::int64_t>(length, kTooLong))),
        log2_threads_(ceil_log2(divide_up(length_.value, kRowItems<T>))) {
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

  // The kernels are the two instances of one, with a staged RowTile and without.
  template <auto kStagedKernel, auto kPackedKernel, typename... Arguments>
  cudaError_t launch(const LaunchTarget& target, const Arguments&... arguments) const {
    const unsigned threads = std::max(1 << log2_threads_, kLeastRowThreads);
    const unsigned blocks = exact_blocks(divide_up(rows_, threads >> log2_threads_));
    const std::size_t staged_bytes =
        cell(kLeastRowThreads * kRowItems<T> + kSectorBytes) * sizeof(T);
    return is_staged_ ? launch_kernel<kStagedKernel>(target, blocks, {threads, staged_bytes}, *this,
                                                     arguments...)
                      : launch_kernel<kPackedKernel>(target, blocks, threads, *this, arguments...);
  }

 protected:
  static constexpr int kTooLong = 2 * kMostRowThreads<T> * kRowItems<T>;

  // A gap after every 32 elements spreads a warp's strided accesses over the banks.
  static __host__ __device__ __forceinline__ unsigned cell(unsigned index) {
    return index + index / kWarpSize;
  }

  std::int64_t rows_;
  Divisor length_;
  int log2_threads_;  // Of a group.
  bool is_staged_;
};

// A thread's share of its row.
template <typename T, bool kStaged>
class RowTile : RowGroups<T> {
  using RowGroups<T>::cell, RowGroups<T>::rows_, RowGroups<T>::length_, RowGroups<T>::log2_threads_;

 public:
  static constexpr int kItems = kRowItems<T>;
  static constexpr int kPackSize = 16 / sizeof(T);
  static constexpr int kMostThreads = kStaged ? kLeastRowThreads : kMostRowThreads<T>;
  // Unbounded, as 0 says, a staged kernel would take registers for every item's place.
  static constexpr int kLeastBlocks = kStaged && sizeof(T) == 2 ? 3 : 0;
  using Items = Array<T, kItems>;

  __device__ __forceinline__ explicit RowTile(const RowGroups<T>& groups) : RowGroups<T>(groups) {}

  __device__ __forceinline__ std::int64_t row() const { return first_row() + local_row(); }
  __device__ __forceinline__ int column(int item) const {
    return ((item / kPackSize << log2_threads_) + lane()) * kPackSize + item % kPackSize;
  }
  __device__ __forceinline__ bool exists(int item) const {
    return column(kStaged ? item : item / kPackSize * kPackSize) < (row() < rows_ ? length() : 0);
  }
  // True for one thread of each row.
  __device__ __forceinline__ bool leads() const { return lane() == 0 && row() < rows_; }

  // The combination of lift(item) over the row.
  template <typename State, typename Lift, typename Combine>
  __device__ __forceinline__ State reduce(State identity, const Lift& lift,
                                          const Combine& combine) const {
    State state = identity;
#pragma unroll
    for (int item = 0; item < kItems; ++item) {
      state = exists(item) ? combine(state, lift(item)) : state;
    }
    return reduce_group(state, log2_threads_, combine);
  }

  // Every thread of the block must call the rest.
  __device__ __forceinline__ Items load(const Rows& from) const {
    Items items{};
    if constexpr (kStaged) {
      const bool is_shared = from.stride == 0;
      const Run run = run_of(from, is_shared ? 1 : rows_here());
      move_run<true>(run);
      for_each_item(run, is_shared ? 0 : local_row(),
                    [&](int item, T& staged) { items[item] = staged; });
    } else {
      Array<Pack<T, kPackSize>, kItems / kPackSize> packs{};
      const T* data = math::elements<T>(from.data) + row() * from.stride;
#pragma unroll
      for (int item = 0; item < kItems; item += kPackSize) {
        const auto* pack = reinterpret_cast<const Pack<T, kPackSize>*>(data + column(item));
        if (exists(item)) {
          packs[item / kPackSize] = *pack;
        }
      }
#pragma unroll
      for (int item = 0; item < kItems; ++item) {
        items[item] = packs[item / kPackSize][item % kPackSize];
      }
    }
    return items;
  }

  // Calls body(item, element) for one row of a wider type, which all rows share and the cache
  // holds.
  template <typename Wide, typename Body>
  __device__ __forceinline__ void for_each_wide(const Wide* data, const Body& body) const {
    constexpr int kSize = 16 / sizeof(Wide);
#pragma unroll
    for (int item = 0; item < kItems; item += kSize) {
      const auto pack = load_pack(data + column(item), length() - column(item));
#pragma unroll
      for (int i = 0; i < kSize; ++i) {
        body(item + i, pack[i]);
      }
    }
  }

  // Writes value(item) for each item.
  template <typename Value>
  __device__ __forceinline__ void store(const Rows& to, const Value& value) const {
    if constexpr (kStaged) {
      const Run run = run_of(to, rows_here());
      for_each_item(run, local_row(),
                    [&](int item, T& staged) { staged = math::convert<T>(value(item)); });
      move_run<false>(run);
    } else {
      T* data = math::elements<T>(to.data) + row() * to.stride;
#pragma unroll
      for (int item = 0; item < kItems; item += kPackSize) {
        const auto pack = rounded_pack<T>([&](int i) { return value(item + i); });
        if (exists(item)) {
          *reinterpret_cast<Pack<T, kPackSize>*>(data + column(item)) = pack;
        }
      }
    }
  }

 private:
  static __device__ __forceinline__ T& staged(int index) {
    extern __shared__ uint4 row_tile_cells[];
    return reinterpret_cast<T*>(row_tile_cells)[cell(index)];
  }

  __device__ __forceinline__ int length() const { return static_cast<int>(length_.value); }
  __device__ __forceinline__ int lane() const { return threadIdx.x & ((1 << log2_threads_) - 1); }
  __device__ __forceinline__ int local_row() const { return threadIdx.x >> log2_threads_; }
  __device__ __forceinline__ std::int64_t first_row() const {
    return std::int64_t{blockIdx.x} * (blockDim.x >> log2_threads_);
  }
  __device__ __forceinline__ int rows_here() const {
    return static_cast<int>(min(rows_ - first_row(), std::int64_t{blockDim.x >> log2_threads_}));
  }

  // Rows that do not lie in packs pass through shared memory. The block's rows are one run there,
  // whose places count from the start of its first sector.
  struct Run {
    T* sector;
    std::int64_t gap;  // From the end of a row to the next.
    int begin;
    int end;
  };

  __device__ __forceinline__ Run run_of(const Rows& rows, int count) const {
    T* first = math::elements<T>(rows.data) + first_row() * rows.stride;
    const int begin = reinterpret_cast<std::uintptr_t>(first) % kSectorBytes / sizeof(T);
    return {first - begin, count > 1 ? rows.stride - length() : 0, begin, begin + count * length()};
  }

  template <bool kLoads>
  __device__ __forceinline__ void move_run(const Run& run) const {
    const auto move = [](T& element, int place) {
      (kLoads ? staged(place) : element) = kLoads ? element : staged(place);
    };
    if (run.gap == 0) {
      move_packs<kLoads>(run);
      // The first warp takes what lies before the first pack, and after the last.
      const int place = threadIdx.x < kPackSize
                            ? run.begin / kPackSize * kPackSize + threadIdx.x
                            : (run.end / kPackSize - 1) * kPackSize + threadIdx.x;
      if (threadIdx.x < 2 * kPackSize && place >= run.begin && place < run.end &&
          !is_whole_pack(run, place / kPackSize * kPackSize) &&
          (threadIdx.x < kPackSize || run.begin / kPackSize < run.end / kPackSize)) {
        move(run.sector[place], place);
      }
    } else {
      // Every thread takes as many steps, or unrolling would put the lanes of a warp out of step.
#pragma unroll 4
      for (int first = 0; first < run.end; first += kLeastRowThreads) {
        if (const int place = first + threadIdx.x; place >= run.begin && place < run.end) {
          std::uint32_t line = place - run.begin;
          length_.split(line);
          move(run.sector[line * run.gap + place], place);
        }
      }
    }
    __syncthreads();
  }

  static __device__ __forceinline__ bool is_whole_pack(const Run& run, int place) {
    return place >= run.begin && place + kPackSize <= run.end;
  }

  // A pack never straddles a gap in shared memory.
  template <bool kLoads>
  __device__ __forceinline__ void move_packs(const Run& run) const {
    constexpr int kSteps = kItems / kPackSize + 1;
    const auto place = [](int step) -> int {
      return (step * kLeastRowThreads + threadIdx.x) * kPackSize;
    };
    const auto pack = [&](int step) {
      return reinterpret_cast<Pack<T, kPackSize>*>(run.sector + place(step));
    };
    Array<Pack<T, kPackSize>, kSteps> packs{};
#pragma unroll
    for (int step = 0; kLoads && step < kSteps; ++step) {
      if (is_whole_pack(run, place(step))) {
        packs[step] = *pack(step);
      }
    }
#pragma unroll
    for (int step = 0; step < kSteps; ++step) {
      if (!is_whole_pack(run, place(step))) {
        continue;
      }
      T* cells = &staged(place(step));
      if constexpr (kLoads) {
#pragma unroll
        for (int i = 0; i < kPackSize; ++i) {
          cells[i] = packs[step][i];
        }
      } else {
        // The compiler would split a plain store into words.
        __stwb(&pack(step)->bits, Pack<T, kPackSize>::of([&](int i) { return cells[i]; }).bits);
      }
    }
  }

  template <typename Move>
  __device__ __forceinline__ void for_each_item(const Run& run, int row_in_run,
                                                const Move& move) const {
#pragma unroll
    for (int item = 0; item < kItems; ++item) {
      T& element = staged(run.begin + row_in_run * length() + column(item));
      if (exists(item)) {
        move(item, element);
      }
    }
    __syncthreads();
  }
};

}  // namespace acl_shim::cuda
