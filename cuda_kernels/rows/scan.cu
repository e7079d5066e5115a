// Running sums and products, both called sums here. cub::DeviceScan is not used, as the order of
// its float additions varies by run.

#include <cub/block/block_load.cuh>
#include <cub/block/block_reduce.cuh>
#include <cub/block/block_scan.cuh>
#include <cub/block/block_store.cuh>

#include "core/math/reducers.h"
#include "core/tasks/rows.h"
#include "core/tasks/strided_shape.h"
#include "cuda_kernels/launch.h"
#include "cuda_kernels/rows/splits.h"

namespace acl_shim::cuda {
namespace {

using math::Accumulator;
using math::ScanStep;

constexpr int kThreads = 128;
constexpr int kItems = 8;
constexpr std::int64_t kLongestRowForAThread = 32;

struct SplitScan : ScanTask {
  Splits splits;
};

Splits splits_of(const ScanTask& task) {
  constexpr std::int64_t kLeastElementsPerBlock = 4096;
  return task.inner > 1 ? Splits{1, task.length}
                        : Splits::of(task.length, kLeastElementsPerBlock, task.outer);
}

// The split of a row that a block takes.
struct Piece {
  __device__ __forceinline__ explicit Piece(const SplitScan& task) {
    std::int64_t row = blockIdx.x;
    split = split_index(row, task.splits.count);
    offset = row * task.length + split * task.splits.length;
    count = min(task.splits.length, task.length - split * task.splits.length);
  }

  std::int64_t split;
  std::int64_t offset;
  std::int64_t count;
};

// Only thread 0 gets the sum.
template <typename C, typename T>
__device__ __forceinline__ C block_sum(const T* terms, std::int64_t count, ScanStep<C> step) {
  C sum = step.identity();
#pragma unroll 4
  for (std::int64_t i = threadIdx.x; i < count; i += kThreads) {
    sum = step(sum, math::widen(terms[i]));
  }
  __shared__ typename cub::BlockReduce<C, kThreads>::TempStorage storage;
  return cub::BlockReduce<C, kThreads>(storage).Reduce(sum, step);
}

template <typename T>
__global__ void __launch_bounds__(kThreads) sum_splits_kernel(const SplitScan task) {
  const Piece piece(task);
  const auto sum = block_sum<Accumulator<T>>(math::elements<T>(task.in) + piece.offset, piece.count,
                                             {task.multiplies});
  if (threadIdx.x == 0) {
    math::elements<Accumulator<T>>(task.workspace.data)[blockIdx.x] = sum;
  }
}

template <typename T>
__global__ void __launch_bounds__(kThreads) scan_rows_kernel(const SplitScan task) {
  using C = Accumulator<T>;
  using Load = cub::BlockLoad<T, kThreads, kItems, cub::BLOCK_LOAD_WARP_TRANSPOSE>;
  using Store = cub::BlockStore<T, kThreads, kItems, cub::BLOCK_STORE_WARP_TRANSPOSE>;
  using Scan = cub::BlockScan<C, kThreads, cub::BLOCK_SCAN_WARP_SCANS>;
  __shared__ typename Load::TempStorage load_storage;
  __shared__ typename Scan::TempStorage scan_storage;
  __shared__ typename Store::TempStorage store_storage;

  const Piece piece(task);
  const ScanStep<C> step{task.multiplies};
  C carry = step.identity();  // Thread 0's is the one that counts.
  if (piece.split > 0) {
    carry = block_sum<C>(math::elements<C>(task.workspace.data) + blockIdx.x - piece.split,
                         piece.split, step);
  }
  auto add_to_carry = [&carry, step](C tile_sum) {
    const C before = carry;
    carry = step(carry, tile_sum);
    return before;
  };
#pragma unroll 1
  for (std::int64_t done = 0; done < piece.count; done += kThreads * kItems) {
    const auto valid = static_cast<int>(min(piece.count - done, std::int64_t{kThreads * kItems}));
    T items[kItems];
    C sums[kItems];
    Load(load_storage).Load(math::elements<T>(task.in) + piece.offset + done, items, valid, T{});
#pragma unroll
    for (int i = 0; i < kItems; ++i) {
      sums[i] = math::widen(items[i]);
    }
    Scan(scan_storage).InclusiveScan(sums, sums, step, add_to_carry);
#pragma unroll
    for (int i = 0; i < kItems; ++i) {
      items[i] = math::convert<T>(sums[i]);
    }
    Store(store_storage).Store(math::elements<T>(task.out) + piece.offset + done, items, valid);
    __syncthreads();
  }
}

template <typename T>
__global__ void __launch_bounds__(kThreads) scan_columns_kernel(const SplitScan task) {
  std::int64_t outer = std::int64_t{blockIdx.x} * kThreads + threadIdx.x;
  const std::int64_t column = split_index(outer, task.inner);
  const std::int64_t length = outer < task.outer ? task.length : 0;
  const ScanStep<Accumulator<T>> step{task.multiplies};
  Accumulator<T> sum = step.identity();
  // `out` may be `in`, so the compiler would not move a load above a store by itself.
  constexpr int kInFlight = 16;
  std::int64_t offset = outer * task.length * task.inner + column;
#pragma unroll 1
  for (std::int64_t left = length; left > 0; left -= kInFlight) {
    T terms[kInFlight];
#pragma unroll
    for (int i = 0; i < kInFlight; ++i) {
      terms[i] = i < left ? math::elements<T>(task.in)[offset + i * task.inner] : T{};
    }
#pragma unroll
    for (int i = 0; i < kInFlight; ++i, offset += task.inner) {
      sum = step(sum, math::widen(terms[i]));
      if (i < left) {
        math::elements<T>(task.out)[offset] = math::convert<T>(sum);
      }
    }
  }
}

template <typename T>
cudaError_t launch_as(const SplitScan& task, const LaunchTarget& target) {
  if (task.inner > 1 || task.length <= kLongestRowForAThread) {
    return launch_kernel<scan_columns_kernel<T>>(
        target, exact_blocks(divide_up(task.outer * task.inner, kThreads)), kThreads, task);
  }
  const unsigned blocks = exact_blocks(task.outer * task.splits.count);
  const cudaError_t status =
      task.splits.count > 1 ? launch_kernel<sum_splits_kernel<T>>(target, blocks, kThreads, task)
                            : cudaSuccess;
  return status != cudaSuccess ? status
                               : launch_kernel<scan_rows_kernel<T>>(target, blocks, kThreads, task);
}

}  // namespace

template <>
std::size_t workspace_size(const ScanTask& task) {
  return splits_of(task).workspace_size(task.outer);
}

template <>
cudaError_t launch(const ScanTask& task, const LaunchTarget& target) {
  return launch_for_type(math::ScanTypes{}, task.type, [&](auto tag) {
    return launch_as<typename decltype(tag)::Type>({task, splits_of(task)}, target);
  });
}

}  // namespace acl_shim::cuda
