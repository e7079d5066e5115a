// Reductions. No kernel uses atomics, so the order of every sum is fixed.

#include <cub/block/block_reduce.cuh>
#include <cub/warp/warp_reduce.cuh>

#include "core/math/reducers.h"
#include "cuda_kernels/rows/row_tile.cuh"
#include "cuda_kernels/rows/splits.h"

namespace acl_shim::cuda {
namespace {

constexpr int kThreads = 256;

// The kernels for rows are most of the code. Rare reducers go without, and take a row as a single
// column: their loads are still coalesced, but one element wide.
template <typename Reducer, typename C = typename Reducer::Value>
inline constexpr bool kHasRowKernels = math::kIsIn<
    Reducer, math::TypeList<math::Sum<C>, math::Norm<C>, math::ArgExtreme<C>, math::Extreme<float>,
                            math::Variance<float>, math::Extreme<math::Accumulator<math::Bool>>>>;

struct SplitReduction : ReduceTask {
  Splits splits;
};

Splits splits_of(const ReduceTask& task) {
  constexpr std::int64_t kLeastElementsPerBlock = 8192;
  return Splits::of(task.length,
                    kLeastElementsPerBlock / std::min<std::int64_t>(task.inner, kWarpSize),
                    task.outer * divide_up(task.inner, kWarpSize));
}

template <typename T, typename Reducer>
struct Reduction {
  using State = typename Reducer::State;
  static_assert(sizeof(State) <= Splits::kBytesPerPartial);

  SplitReduction task;
  Reducer reducer;

  __device__ __forceinline__ State lift(T value, std::int64_t position) const {
    return reducer.lift(math::widen_to<typename Reducer::Value>(value), position);
  }

  __device__ __forceinline__ State& partial(std::int64_t result, std::int64_t split) const {
    return math::elements<State>(task.workspace.data)[result * task.splits.count + split];
  }

  __device__ __forceinline__ void deliver(std::int64_t result, std::int64_t split,
                                          State state) const {
    if (task.splits.count == 1) {
      reducer.template write<T>(task, result, state);
    } else {
      partial(result, split) = state;
    }
  }
};

template <typename T, typename Reducer, bool kStaged>
__global__ void __launch_bounds__(kLeastRowThreads)
    short_rows_kernel(const RowGroups<T> groups, const Reduction<T, Reducer> work) {
  const RowTile<T, kStaged> tile(groups);
  const auto items = tile.load({const_cast<std::byte*>(work.task.in), work.task.outer_stride});
  const auto state = tile.reduce(
      work.reducer.identity(), [&](int i) { return work.lift(items[i], tile.column(i)); },
      work.reducer);
  if (tile.leads()) {
    work.reducer.template write<T>(work.task, tile.row(), state);
  }
}

// A block takes one split of a row. A thread's share does not depend on the row's alignment, so
// equal rows give equal sums.
template <typename T, typename Reducer>
__global__ void __launch_bounds__(kThreads) long_rows_kernel(const Reduction<T, Reducer> work) {
  constexpr int kPackSize = 16 / sizeof(T);
  constexpr int kPacks = 4;
  constexpr int kStep = kThreads * kPackSize;
  const SplitReduction& task = work.task;
  std::int64_t row = blockIdx.x;
  const std::int64_t split = split_index(row, task.splits.count);
  const std::int64_t first = split * task.splits.length;
  const std::int64_t count = min(task.splits.length, task.length - first);
  const T* in = math::elements<T>(task.in) + row * task.outer_stride + first;
  auto state = work.reducer.identity();
#pragma unroll 1
  for (std::int64_t done = threadIdx.x * kPackSize; done < count; done += kPacks * kStep) {
    Array<Pack<T, kPackSize>, kPacks> packs;
#pragma unroll
    for (int k = 0; k < kPacks; ++k) {
      packs[k] = load_pack(in + done + k * kStep, count - done - k * kStep);
    }
#pragma unroll
    for (int j = 0; j < kPacks * kPackSize; ++j) {
      if (const std::int64_t i = done + j / kPackSize * kStep + j % kPackSize; i < count) {
        state = work.reducer(state, work.lift(packs[j / kPackSize][j % kPackSize], first + i));
      }
    }
  }
  using BlockReduce = cub::BlockReduce<decltype(state), kThreads>;
  __shared__ typename BlockReduce::TempStorage storage;
  state = BlockReduce(storage).Reduce(state, work.reducer);
  if (threadIdx.x == 0) {
    work.deliver(row, split, state);
  }
}

// A block takes one split of up to a warp's width of columns. Its threads lie across those, and
// then down.
struct ColumnShape {
  int log2_across;
  int log2_down;      // The threads that share a column.
  std::int64_t runs;  // Of columns, in each outer position.
};

template <typename T, typename Reducer>
__global__ void __launch_bounds__(kThreads)
    columns_kernel(const Reduction<T, Reducer> work, const ColumnShape shape) {
  const SplitReduction& task = work.task;
  const int log2_team = shape.log2_across + shape.log2_down;
  const int depth = threadIdx.x >> shape.log2_across & ((1 << shape.log2_down) - 1);
  std::int64_t outer = (std::int64_t{blockIdx.x} * kThreads + threadIdx.x) >> log2_team;
  const std::int64_t column = (split_index(outer, shape.runs) << shape.log2_across) +
                              (threadIdx.x & ((1 << shape.log2_across) - 1));
  const std::int64_t split = split_index(outer, task.splits.count);
  const bool exists = column < task.inner && outer < task.outer;
  const std::int64_t end = exists ? min(task.length, (split + 1) * task.splits.length) : 0;
  const T* in = math::elements<T>(task.in) + outer * task.outer_stride + column;

  auto state = work.reducer.identity();
#pragma unroll 8
  for (std::int64_t i = split * task.splits.length + depth; i < end; i += 1 << shape.log2_down) {
    state = work.reducer(state, work.lift(in[i * task.stride], i));
  }
  __shared__ decltype(state) states[kThreads];
#pragma unroll 1
  for (int half = 1 << shape.log2_down >> 1; half > 0; half >>= 1) {
    if (depth >= half && depth < 2 * half) {
      states[threadIdx.x] = state;
    }
    __syncthreads();
    if (depth < half) {
      state = work.reducer(state, states[threadIdx.x + (half << shape.log2_across)]);
    }
  }
  if (exists && depth == 0) {
    work.deliver(outer * task.inner + column, split, state);
  }
}

// A block of one warp joins the splits of one result.
template <typename T, typename Reducer>
__global__ void __launch_bounds__(kWarpSize) join_splits_kernel(const Reduction<T, Reducer> work) {
  auto state = work.reducer.identity();
#pragma unroll 1
  for (std::int64_t split = threadIdx.x; split < work.task.splits.count; split += kWarpSize) {
    state = work.reducer(state, work.partial(blockIdx.x, split));
  }
  using WarpReduce = cub::WarpReduce<decltype(state)>;
  __shared__ typename WarpReduce::TempStorage storage;
  state = WarpReduce(storage).Reduce(state, work.reducer);
  if (threadIdx.x == 0) {
    work.reducer.template write<T>(work.task, blockIdx.x, state);
  }
}

template <typename T, typename Reducer>
cudaError_t launch_as(const Reduction<T, Reducer>& work, const LaunchTarget& target) {
  constexpr int kLeastPerThread = 8;
  const SplitReduction& task = work.task;
  cudaError_t status = cudaSuccess;
  if (task.inner > 1 || !kHasRowKernels<Reducer>) {
    ColumnShape shape{};
    shape.log2_across = std::min(ceil_log2(task.inner), kLog2<kWarpSize>);
    shape.log2_down =
        std::min(ceil_log2(task.length / kLeastPerThread), kLog2<kThreads> - shape.log2_across);
    shape.runs = divide_up(task.inner, 1 << shape.log2_across);
    const std::int64_t teams = task.outer * task.splits.count * shape.runs;
    status = launch_kernel<columns_kernel<T, Reducer>>(
        target, exact_blocks(divide_up(teams, kThreads >> (shape.log2_across + shape.log2_down))),
        kThreads, work, shape);
  } else if constexpr (kHasRowKernels<Reducer>) {
    if (task.length <= kLeastRowThreads * kRowItems<T>) {
      const RowGroups<T> groups(task.outer, task.length,
                                {{const_cast<std::byte*>(task.in), task.outer_stride}});
      return groups.template launch<short_rows_kernel<T, Reducer, true>,
                                    short_rows_kernel<T, Reducer, false>>(target, work);
    }
    status = launch_kernel<long_rows_kernel<T, Reducer>>(
        target, exact_blocks(task.outer * task.splits.count), kThreads, work);
  }
  if (status != cudaSuccess || task.splits.count == 1) {
    return status;
  }
  return launch_kernel<join_splits_kernel<T, Reducer>>(
      target, exact_blocks(task.outer * task.inner), kWarpSize, work);
}

}  // namespace

template <>
std::size_t workspace_size(const ReduceTask& task) {
  return splits_of(task).workspace_size(task.outer * task.inner);
}

template <>
cudaError_t launch(const ReduceTask& task, const LaunchTarget& target) {
  cudaError_t status = cudaErrorInvalidValue;
  math::visit_reducer<math::Accumulator>(task, [&](auto tag, auto reducer) {
    status = launch_as(
        Reduction<typename decltype(tag)::Type, decltype(reducer)>{{task, splits_of(task)},
                                                                   reducer},
        target);
  });
  return status;
}

}  // namespace acl_shim::cuda
