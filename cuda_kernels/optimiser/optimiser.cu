// The kernels of core/tasks/optimiser.h. A list is a kernel parameter, so nothing is uploaded, and
// each block takes a chunk of one member.

#include <algorithm>
#include <cstdint>
#include <cub/block/block_reduce.cuh>
#include <utility>
#include <vector>

#include "core/math/optimiser.h"
#include "core/math/reducers.h"
#include "core/tasks/strided_shape.h"
#include "cuda_kernels/elementwise/pack.cuh"
#include "cuda_kernels/launch.h"

namespace acl_shim::cuda {
namespace {

constexpr int kThreads = 256;
constexpr int kPacks = 4;  // That a thread has in flight.
constexpr int kChunkBytes = kThreads * kPacks * 16;
// As many as torch_npu passes at once. They fit in the 4,096 bytes that every driver allows.
constexpr int kListCapacity = 250;
// A longer member takes several places in a list. It is whole chunks.
constexpr std::int64_t kLongestPiece = 1 << 30;

template <typename T>
constexpr int kPackSize = 16 / sizeof(T);

struct Piece {
  std::byte* data;
  std::uint32_t count;
  std::uint32_t first_block;
};

struct PieceList {
  int count;
  Piece pieces[kListCapacity];
};

// A thread's packs of its block's chunk.
template <typename T>
struct ThreadPacks {
  __device__ __forceinline__ explicit ThreadPacks(const PieceList& list) {
    int place = 0;
#pragma unroll 1
    for (int step = 128; step > 0; step /= 2) {
      if (place + step < list.count && list.pieces[place + step].first_block <= blockIdx.x) {
        place += step;
      }
    }
    const Piece piece = list.pieces[place];
    const int start =
        (blockIdx.x - piece.first_block) * (kChunkBytes / sizeof(T)) + threadIdx.x * kPackSize<T>;
    first = reinterpret_cast<T*>(piece.data) + start;
    length = static_cast<int>(piece.count) - start;
#pragma unroll
    for (int p = 0; p < kPacks; ++p) {
      loaded[p] = load_pack(address(p), left(p));
    }
  }

  __device__ __forceinline__ T* address(int p) const { return first + p * kThreads * kPackSize<T>; }
  // The elements from there to the end of the piece. It may be negative.
  __device__ __forceinline__ int left(int p) const { return length - p * kThreads * kPackSize<T>; }

  T* first;
  int length;
  Pack<T, kPackSize<T>> loaded[kPacks];
};

std::int64_t chunks_of(std::int64_t count, aclDataType type) {
  return divide_up(count, static_cast<std::int64_t>(kChunkBytes / element_size(type)));
}

// Calls launcher(list, blocks) until every chunk of every member has had a block, in order.
template <typename Launcher>
cudaError_t launch_chunks(const std::vector<DenseMember>& members, aclDataType type,
                          Launcher launcher) {
  PieceList list{};
  std::uint32_t blocks = 0;
  for (const DenseMember& member : members) {
    for (std::int64_t start = 0; start < member.count; start += kLongestPiece) {
      if (list.count == kListCapacity) {
        if (const cudaError_t status = launcher(list, blocks); status != cudaSuccess) {
          return status;
        }
        list.count = blocks = 0;
      }
      const std::int64_t count = std::min(member.count - start, kLongestPiece);
      list.pieces[list.count++] = {member.data + start * element_size(type),
                                   static_cast<std::uint32_t>(count), blocks};
      blocks += chunks_of(count, type);
    }
  }
  return launcher(list, blocks);
}

template <typename T>
__global__ void __launch_bounds__(kThreads)
    unscale_kernel(const PieceList list, const float* factor, float* found) {
  const ThreadPacks<T> packs(list);
  const float by = *factor;
  bool is_finite = true;
#pragma unroll
  for (int p = 0; p < kPacks; ++p) {
    store_pack(packs.address(p), packs.left(p), rounded_pack<T>([&](int k) {
                 const auto value = math::widen(packs.loaded[p][k]);
                 is_finite &= std::isfinite(value);
                 return value * by;
               }));
  }
  if (!is_finite) {
    atomicExch(reinterpret_cast<unsigned*>(found), __float_as_uint(1));
  }
}

// Only the block's first thread gets the whole.
template <typename C>
__device__ __forceinline__ C join_block(math::Norm<C> norm, C state) {
  return cub::BlockReduce<C, kThreads>().Reduce(state, norm);
}

template <typename T, typename C = math::ComputeType<T>>
__global__ void __launch_bounds__(kThreads)
    chunk_norm_kernel(const PieceList list, math::Norm<C> norm, C* parts) {
  const ThreadPacks<T> packs(list);
  C state = norm.identity();
#pragma unroll
  for (int p = 0; p < kPacks; ++p) {
#pragma unroll
    for (int k = 0; k < kPackSize<T>; ++k) {
      if (k < packs.left(p)) {
        state = norm(state, norm.lift(math::widen(packs.loaded[p][k]), 0));
      }
    }
  }
  state = join_block(norm, state);
  if (threadIdx.x == 0) {
    parts[blockIdx.x] = state;
  }
}

struct ResultList {
  std::byte* results[kListCapacity];
  std::int64_t first_parts[kListCapacity + 1];
};

// A block for each member.
template <typename T, typename C = math::ComputeType<T>>
__global__ void __launch_bounds__(kThreads)
    join_norm_kernel(const ResultList list, math::Norm<C> norm, C* parts) {
  C state = norm.identity();
  const std::int64_t end = list.first_parts[blockIdx.x + 1];
#pragma unroll 1
  for (std::int64_t i = list.first_parts[blockIdx.x] + threadIdx.x; i < end; i += kThreads) {
    state = norm(state, parts[i]);
  }
  state = join_block(norm, state);
  if (threadIdx.x == 0) {
    *reinterpret_cast<T*>(list.results[blockIdx.x]) =
        math::convert<T>(norm.order == 2 ? std::sqrt(state) : state);
  }
}

template <typename T>
cudaError_t launch_norms(const ListNormTask& task, const LaunchTarget& target) {
  using C = math::ComputeType<T>;
  const math::Norm<C> norm{static_cast<C>(task.order)};
  const std::vector<DenseMember>& members = *task.members;
  C* const parts = reinterpret_cast<C*>(task.workspace.data);
  C* next = parts;
  cudaError_t status =
      launch_chunks(members, task.type, [&](const PieceList& list, std::uint32_t blocks) {
        return launch_kernel<chunk_norm_kernel<T>>(target, blocks, kThreads, list, norm,
                                                   std::exchange(next, next + blocks));
      });
  ResultList list{};
  for (std::size_t first = 0; first < members.size() && status == cudaSuccess;
       first += kListCapacity) {
    const unsigned count = std::min<std::size_t>(members.size() - first, kListCapacity);
    list.first_parts[0] = list.first_parts[kListCapacity];
    for (unsigned i = 0; i < count; ++i) {
      list.results[i] = members[first + i].result;
      list.first_parts[i + 1] =
          list.first_parts[i] + chunks_of(members[first + i].count, task.type);
    }
    status = launch_kernel<join_norm_kernel<T>>(target, count, kThreads, list, norm, parts);
  }
  return status;
}

__global__ void loss_scale_kernel(const LossScaleTask task) {
  math::visit_type(math::FloatTypes{}, task.type,
                   [&](auto tag) { math::update_loss_scale<typename decltype(tag)::Type>(task); });
}

// A thread takes 16 bytes of each operand.
template <typename T>
__global__ void __launch_bounds__(kThreads) adamw_kernel(const AdamWTask task) {
  using C = math::ComputeType<T>;
  constexpr int kSize = kPackSize<T>;
  const std::int64_t first = (std::int64_t{blockIdx.x} * kThreads + threadIdx.x) * kSize;
  if (first >= task.count) {
    return;
  }
  const auto count = static_cast<int>(min(task.count - first, std::int64_t{kSize}));
  const auto load = [&](const std::byte* data) {
    return load_pack(reinterpret_cast<const T*>(data) + first, count);
  };
  const auto store = [&](std::byte* data, const auto& value) {
    store_pack(reinterpret_cast<T*>(data) + first, count, rounded_pack<T>(value));
  };
  const bool keeps_greatest = task.greatest_square != nullptr;
  const auto parameters = load(task.parameter);
  const auto old_means = load(task.mean);
  const auto old_squares = load(task.square);
  const auto gradients = load(task.gradient);
  const auto greatest = keeps_greatest ? load(task.greatest_square) : Pack<T, kSize>{};

  const math::AdamW<C> step(task);
  C means[kSize];
  C squares[kSize];
#pragma unroll
  for (int k = 0; k < kSize; ++k) {
    means[k] = step.mean(math::widen(old_means[k]), math::widen(gradients[k]));
    squares[k] = step.square(math::widen(old_squares[k]), math::widen(gradients[k]));
  }
  store(task.mean, [&](int k) { return means[k]; });
  store(task.square, [&](int k) { return squares[k]; });
  if (keeps_greatest) {
    store(task.greatest_square,
          [&](int k) { return squares[k] = step.greatest(math::widen(greatest[k]), squares[k]); });
  }
  store(task.parameter,
        [&](int k) { return step.parameter(math::widen(parameters[k]), means[k], squares[k]); });
}

}  // namespace

template <>
cudaError_t launch(const UnscaleTask& task, const LaunchTarget& target) {
  return launch_for_type(math::FloatTypes{}, task.type, [&](auto tag) {
    using T = typename decltype(tag)::Type;
    return launch_chunks(*task.members, task.type, [&](const PieceList& list, unsigned blocks) {
      return launch_kernel<unscale_kernel<T>>(target, blocks, kThreads, list, task.factor,
                                              task.found);
    });
  });
}

template <>
std::size_t workspace_size(const ListNormTask& task) {
  std::size_t size = 0;
  for (const DenseMember& member : *task.members) {
    size =
        std::min(size + chunks_of(member.count, task.type) * sizeof(double), Workspace::kTooLarge);
  }
  return size;
}

template <>
cudaError_t launch(const ListNormTask& task, const LaunchTarget& target) {
  return launch_for_type(math::FloatTypes{}, task.type, [&](auto tag) {
    return launch_norms<typename decltype(tag)::Type>(task, target);
  });
}

template <>
cudaError_t launch(const LossScaleTask& task, const LaunchTarget& target) {
  return launch_kernel<loss_scale_kernel>(target, 1, 1, task);
}

template <>
cudaError_t launch(const AdamWTask& task, const LaunchTarget& target) {
  return launch_for_type(math::FloatTypes{}, task.type, [&](auto tag) {
    using T = typename decltype(tag)::Type;
    const std::int64_t blocks = divide_up(task.count, std::int64_t{kThreads * kPackSize<T>});
    return launch_kernel<adamw_kernel<T>>(target, exact_blocks(blocks), kThreads, task);
  });
}

}  // namespace acl_shim::cuda
