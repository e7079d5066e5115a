// Argsort: CUB sorts runs within a block, and passes of merges join the runs of a longer row.
// CUB's device-wide sorts either synchronise, give a whole row to one block, or need a workspace
// whose size only the device knows.

#include <cub/block/block_load.cuh>
#include <cub/block/block_radix_sort.cuh>
#include <utility>

#include "acl_shim/device/tasks/strided_shape.h"
#include "cuda_kernels/launch.h"
#include "cuda_kernels/math/sort_key.h"

namespace acl_shim::cuda {
namespace {

constexpr int kThreads = 256;
constexpr int kItems = SortTask::kRunLength / kThreads;
constexpr int kShortRowItems = 4;

// Where a pass leaves its result: for another to read, or with no keys, in the task's output.
template <typename Key>
struct Sorted {
  Key* keys;
  std::uint32_t* positions;

  __device__ __forceinline__ void put(const SortTask& task, std::int64_t index, Key key,
                                      std::uint32_t position) const {
    if (keys != nullptr) {
      keys[index] = key;
      positions[index] = position;
    } else {
      math::elements<std::int64_t>(task.out)[index] = position;
    }
  }
};

template <typename Key>
__device__ __forceinline__ Key key_of(const SortTask& task, Key bits) {
  using Real = std::conditional_t<sizeof(Key) == 4, float, double>;
  return task.type == math::kTypeOf<Real>
             ? math::sort_key(math::bit_cast<Real>(bits), task.descending)
             : math::sort_key(static_cast<std::make_signed_t<Key>>(bits), task.descending);
}

template <typename Key, int kBlockThreads, int kThreadItems>
__global__ void __launch_bounds__(kBlockThreads)
    sort_runs_kernel(const SortTask task, const Sorted<Key> to) {
  constexpr int kRun = kBlockThreads * kThreadItems;
  using Load = cub::BlockLoad<Key, kBlockThreads, kThreadItems, cub::BLOCK_LOAD_WARP_TRANSPOSE>;
  using Sort = cub::BlockRadixSort<Key, kBlockThreads, kThreadItems, std::uint32_t>;
  __shared__ union {
    typename Load::TempStorage load;
    typename Sort::TempStorage sort;
  } storage;

  std::int64_t row = blockIdx.x;
  const std::int64_t first = split_index(row, divide_up(task.length, kRun)) * kRun;
  const std::int64_t offset = row * task.length + first;
  const auto count = static_cast<int>(min(task.length - first, std::int64_t{kRun}));
  Key keys[kThreadItems];
  std::uint32_t positions[kThreadItems];
  Load(storage.load).Load(math::elements<Key>(task.in) + offset, keys, count, Key{0});
  __syncthreads();
  // The sort is stable, so the padding stays behind any element with the same key.
#pragma unroll
  for (int i = 0; i < kThreadItems; ++i) {
    const int place = threadIdx.x * kThreadItems + i;
    keys[i] = place < count ? key_of(task, keys[i]) : ~Key{0};
    positions[i] = static_cast<std::uint32_t>(first + place);
  }
  Sort(storage.sort).SortBlockedToStriped(keys, positions);
#pragma unroll
  for (int i = 0; i < kThreadItems; ++i) {
    if (const int place = i * kBlockThreads + threadIdx.x; place < count) {
      to.put(task, offset + place, keys[i], positions[i]);
    }
  }
}

// Each element finds its place by counting those of the neighbouring run that go before it.
template <typename Key>
__global__ void __launch_bounds__(kThreads)
    merge_runs_kernel(const SortTask task, const Sorted<Key> from, const Sorted<Key> to,
                      std::int64_t run) {
  const std::int64_t index = std::int64_t{blockIdx.x} * kThreads + threadIdx.x;
  std::int64_t row = index;
  const std::int64_t place = split_index(row, task.length);
  if (row >= task.rows) {
    return;
  }
  const Key* keys = from.keys + row * task.length;
  const Key key = keys[place];
  const bool is_in_second = (place & run) != 0;
  const std::int64_t neighbour = min((place & -run) ^ run, task.length);
  std::int64_t low = neighbour;
  for (std::int64_t high = min(neighbour + run, task.length); low < high;) {
    const std::int64_t middle = (low + high) / 2;
    if (keys[middle] < key || (is_in_second && keys[middle] == key)) {
      low = middle + 1;
    } else {
      high = middle;
    }
  }
  to.put(task, row * task.length + (place & ~run) + (low - neighbour), key, from.positions[index]);
}

template <typename Key>
cudaError_t launch_as(const SortTask& task, const LaunchTarget& target) {
  if (task.length <= kWarpSize * kShortRowItems) {
    return launch_kernel<sort_runs_kernel<Key, kWarpSize, kShortRowItems>>(
        target, exact_blocks(task.rows), kWarpSize, task, Sorted<Key>{});
  }
  const std::int64_t count = task.rows * task.length;
  Sorted<Key> latest{};
  Sorted<Key> spare{};
  if (task.length > SortTask::kRunLength) {
    Key* keys = math::elements<Key>(task.scratch);
    auto* positions = reinterpret_cast<std::uint32_t*>(keys + 2 * count);
    latest = {keys, positions};
    spare = {keys + count, positions + count};
  }
  cudaError_t status = launch_kernel<sort_runs_kernel<Key, kThreads, kItems>>(
      target, exact_blocks(task.rows * divide_up(task.length, SortTask::kRunLength)), kThreads,
      task, latest);
  for (std::int64_t run = SortTask::kRunLength; status == cudaSuccess && run < task.length;
       run *= 2) {
    status = launch_kernel<merge_runs_kernel<Key>>(
        target, exact_blocks(divide_up(count, kThreads)), kThreads, task, latest,
        2 * run < task.length ? spare : Sorted<Key>{}, run);
    std::swap(latest, spare);
  }
  return status;
}

}  // namespace

cudaError_t launch(const SortTask& task, const LaunchTarget& target) {
  return launch_for_type(math::SortTypes{}, task.type, [&](auto tag) {
    return launch_as<math::SortKey<typename decltype(tag)::Type>>(task, target);
  });
}

}  // namespace acl_shim::cuda
