// Argsort: CUB sorts runs within a block, and passes of merges join the runs of a longer row.
// For the first few positions alone, each run passes on that many, and those are sorted in turn.
// CUB's device-wide sorts either synchronise, give a whole row to one block, or need a workspace
// whose size only the device knows.

#include <cub/block/block_load.cuh>
#include <cub/block/block_radix_sort.cuh>
#include <utility>

#include "core/math/sort_key.h"
#include "core/tasks/rows.h"
#include "core/tasks/strided_shape.h"
#include "core/types/data_type.h"
#include "cuda_kernels/launch.h"

namespace acl_shim::cuda {
namespace {

constexpr int kThreads = 256;
// Longer rows are sorted in runs of this length, and merged in the workspace.
constexpr std::int64_t kRun = 2048;
constexpr int kItems = kRun / kThreads;
constexpr int kShortRowItems = 4;

// If few are kept, each run passes on that many, and those are sorted in turn.
bool selects(const SortTask& task) { return task.kept <= kRun / 2; }

std::int64_t passed_on(const SortTask& task, std::int64_t count) {
  return selects(task) ? count / kRun * task.kept + std::min(count % kRun, task.kept) : count;
}

// Rows that one pass leaves for another. With no keys, they are the task's input or output.
template <typename Key>
struct Sorted {
  Key* keys;
  std::uint32_t* positions;
  std::int64_t length;

  __device__ __forceinline__ void put(const SortTask& task, std::int64_t row, std::int64_t place,
                                      Key key, std::uint32_t position) const {
    const std::int64_t index = row * length + place;
    if (keys != nullptr) {
      keys[index] = key;
      positions[index] = position;
    } else if (place < length) {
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

// Each run leaves its first `kept`.
template <typename Key, int kBlockThreads, int kThreadItems>
__global__ void __launch_bounds__(kBlockThreads)
    sort_runs_kernel(const SortTask task, const Sorted<Key> from, const Sorted<Key> to,
                     std::int64_t kept) {
  constexpr int kRun = kBlockThreads * kThreadItems;
  using Load = cub::BlockLoad<Key, kBlockThreads, kThreadItems, cub::BLOCK_LOAD_WARP_TRANSPOSE>;
  using Sort = cub::BlockRadixSort<Key, kBlockThreads, kThreadItems, std::uint32_t>;
  __shared__ union {
    typename Load::TempStorage load;
    typename Sort::TempStorage sort;
  } storage;

  std::int64_t row = blockIdx.x;
  const std::int64_t run = split_index(row, divide_up(from.length, kRun));
  const std::int64_t first = run * kRun;
  const std::int64_t offset = row * from.length + first;
  const bool is_input = from.keys == nullptr;
  const auto count = static_cast<int>(min(from.length - first, std::int64_t{kRun}));
  Key keys[kThreadItems];
  std::uint32_t positions[kThreadItems];
  const Key* source = is_input ? math::elements<Key>(task.in) : from.keys;
  Load(storage.load).Load(source + offset, keys, count, Key{0});
  __syncthreads();
  // The sort is stable, so the padding stays behind any element with the same key.
#pragma unroll
  for (int i = 0; i < kThreadItems; ++i) {
    const int place = threadIdx.x * kThreadItems + i;
    keys[i] = place >= count ? ~Key{0} : is_input ? key_of(task, keys[i]) : keys[i];
    positions[i] = is_input || place >= count ? static_cast<std::uint32_t>(first + place)
                                              : from.positions[offset + place];
  }
  Sort(storage.sort).SortBlockedToStriped(keys, positions);
#pragma unroll
  for (int i = 0; i < kThreadItems; ++i) {
    if (const int place = i * kBlockThreads + threadIdx.x; place < count && place < kept) {
      to.put(task, row, run * kept + place, keys[i], positions[i]);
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
  to.put(task, row, (place & ~run) + (low - neighbour), key, from.positions[index]);
}

template <typename Key>
cudaError_t launch_as(const SortTask& task, const LaunchTarget& target) {
  const Sorted<Key> input{nullptr, nullptr, task.length};
  const Sorted<Key> output{nullptr, nullptr, task.kept};
  if (task.length <= kWarpSize * kShortRowItems) {
    return launch_kernel<sort_runs_kernel<Key, kWarpSize, kShortRowItems>>(
        target, exact_blocks(task.rows), kWarpSize, task, input, output, output.length);
  }
  const auto sort_runs = [&](const Sorted<Key>& from, const Sorted<Key>& to, std::int64_t kept) {
    return launch_kernel<sort_runs_kernel<Key, kThreads, kItems>>(
        target, exact_blocks(task.rows * divide_up(from.length, kRun)), kThreads, task, from, to,
        kept);
  };
  if (task.length <= kRun) {
    return sort_runs(input, output, output.length);
  }
  const std::int64_t count = task.rows * passed_on(task, task.length);
  Key* keys = math::elements<Key>(task.workspace.data);
  auto* positions = reinterpret_cast<std::uint32_t*>(keys + 2 * count);
  Sorted<Key> latest{keys, positions, passed_on(task, task.length)};
  Sorted<Key> spare{keys + count, positions + count, latest.length};
  cudaError_t status = sort_runs(input, latest, selects(task) ? output.length : kRun);
  if (selects(task)) {
    for (; status == cudaSuccess && latest.length > kRun; std::swap(latest, spare)) {
      spare.length = passed_on(task, latest.length);
      status = sort_runs(latest, spare, output.length);
    }
    return status != cudaSuccess ? status : sort_runs(latest, output, output.length);
  }
  for (std::int64_t run = kRun; status == cudaSuccess && run < task.length; run *= 2) {
    status = launch_kernel<merge_runs_kernel<Key>>(target, exact_blocks(divide_up(count, kThreads)),
                                                   kThreads, task, latest,
                                                   2 * run < task.length ? spare : output, run);
    std::swap(latest, spare);
  }
  return status;
}

}  // namespace

template <>
std::size_t workspace_size(const SortTask& task) {
  // Two sets of keys and their positions.
  const auto size =
      static_cast<std::int64_t>(2 * (element_size(task.type) + sizeof(std::uint32_t)));
  return task.length > kRun ? Workspace::size_of({task.rows, passed_on(task, task.length), size})
                            : 0;
}

template <>
cudaError_t launch(const SortTask& task, const LaunchTarget& target) {
  return launch_for_type(math::SortTypes{}, task.type, [&](auto tag) {
    return launch_as<math::SortKey<typename decltype(tag)::Type>>(task, target);
  });
}

}  // namespace acl_shim::cuda
