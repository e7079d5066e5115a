// The gradients of softmax and the norms: a kernel for the rows, and one for the parameters.

#include "cuda_kernels/rows/row_tile.cuh"

namespace acl_shim::cuda {
namespace {

using math::ComputeType;
using math::elements;
using math::widen;

template <typename T>
constexpr int kPackSize = 16 / sizeof(T);
// Of each of the two operands, which makes 64 bytes in flight for a thread.
constexpr int kHeldPacks = 2;

template <typename C>
struct Sums {
  C products;
  C gradients;
};

// A row, and the maths of its elements. A softmax is taken as a norm that changes nothing.
template <typename T>
class GradientRow {
 public:
  using C = ComputeType<T>;

  __device__ __forceinline__ GradientRow(const RowGradientTask& task, std::int64_t row)
      : gradient(elements<T>(task.gradient.data) + row * task.gradient.stride),
        saved(elements<T>(task.saved.data) + row * task.saved.stride),
        mean_(task.mean != nullptr ? elements<C>(task.mean)[row] : 0),
        rstd_(task.rstd != nullptr ? elements<C>(task.rstd)[row] : 1) {}

  __device__ __forceinline__ C normalised(T value) const { return (widen(value) - mean_) * rstd_; }

  // For a norm, the sums have become means.
  __device__ __forceinline__ C result(RowOp op, C weighted, T value, Sums<C> sums) const {
    switch (op) {
      case RowOp::kSoftmax: return (weighted - sums.products) * widen(value);
      case RowOp::kLogSoftmax: return weighted - exp(widen(value)) * sums.gradients;
      default: return (weighted - normalised(value) * sums.products - sums.gradients) * rstd_;
    }
  }

  const T* gradient;
  const T* saved;

 private:
  C mean_;
  C rstd_;
};

// 16 bytes of a row, from the column `first`. The elements from `count` on are zero.
template <typename T>
struct GradientPack {
  using C = ComputeType<T>;

  Pack<T, kPackSize<T>> gradient;
  Pack<T, kPackSize<T>> saved;

  static __device__ __forceinline__ GradientPack load(const GradientRow<T>& row, std::int64_t first,
                                                      std::int64_t count) {
    return {load_pack(row.gradient + first, count), load_pack(row.saved + first, count)};
  }

  // All rows share the weights, so the cache holds them.
  __device__ __forceinline__ Array<C, kPackSize<T>> weighted(const std::byte* weights,
                                                             std::int64_t first,
                                                             std::int64_t count) const {
    Array<C, kPackSize<T>> values;
#pragma unroll
    for (int i = 0; i < kPackSize<T>; ++i) {
      values[i] = widen(gradient[i]);
    }
    if (weights != nullptr) {
#pragma unroll
      for (int done = 0; done < kPackSize<T>; done += kPackSize<C>) {
        const auto pack = load_pack(elements<C>(weights) + first + done, count - done);
#pragma unroll
        for (int i = 0; i < kPackSize<C>; ++i) {
          values[done + i] *= pack[i];
        }
      }
    }
    return values;
  }
};

// A row belongs to a group of threads, and stays in their registers if it fits. A longer one is
// read twice. A thread's share of the sums does not depend on the row's alignment.
template <typename T>
__global__ void __launch_bounds__(kMostRowThreads<T>)
    row_gradient_kernel(const RowGradientTask task, int log2_threads) {
  using C = ComputeType<T>;
  const std::int64_t index = (std::int64_t{blockIdx.x} * blockDim.x + threadIdx.x) >> log2_threads;
  const std::int64_t length = index < task.rows ? task.length : 0;
  const GradientRow<T> row(task, min(index, task.rows - 1));
  const int lane = threadIdx.x & ((1 << log2_threads) - 1);
  const int step = kPackSize<T> << log2_threads;
  Array<GradientPack<T>, kHeldPacks> held{};
  const auto hold = [&](std::int64_t done) {
#pragma unroll
    for (int k = 0; k < kHeldPacks; ++k) {
      held[k] = GradientPack<T>::load(row, done + k * step, length - done - k * step);
    }
  };

  Sums<C> sums{};
#pragma unroll 1
  for (std::int64_t done = lane * kPackSize<T>; done < length; done += kHeldPacks * step) {
    hold(done);
#pragma unroll
    for (int k = 0; k < kHeldPacks; ++k) {
      const std::int64_t first = done + k * step;
      const auto weighted = held[k].weighted(task.weight, first, length - first);
#pragma unroll
      for (int i = 0; i < kPackSize<T>; ++i) {
        sums.products += i < length - first ? weighted[i] * row.normalised(held[k].saved[i]) : 0;
        sums.gradients += weighted[i];
      }
    }
  }
  sums = reduce_group(sums, log2_threads, [](Sums<C> a, Sums<C> b) {
    return Sums<C>{a.products + b.products, a.gradients + b.gradients};
  });
  if (task.rstd != nullptr) {
    const auto count = static_cast<C>(task.length);
    sums = {sums.products / count, task.op == RowOp::kLayerNorm ? sums.gradients / count : 0};
  }

  // The second reading starts where `out` is aligned, as a vocabulary's rows seldom are.
  T* out = elements<T>(task.out.data) + index * task.out.stride;
  const bool is_long = length > kHeldPacks * step;
  const int head = is_long ? -reinterpret_cast<std::uintptr_t>(out) % 16 / sizeof(T) : 0;
  if (lane < head) {
    const C weight = task.weight != nullptr ? elements<C>(task.weight)[lane] : 1;
    out[lane] = math::convert<T>(
        row.result(task.op, widen(row.gradient[lane]) * weight, row.saved[lane], sums));
  }
#pragma unroll 1
  for (std::int64_t done = head + lane * kPackSize<T>; done < length; done += kHeldPacks * step) {
    if (is_long) {
      hold(done);
    }
#pragma unroll
    for (int k = 0; k < kHeldPacks; ++k) {
      const std::int64_t first = done + k * step;
      const auto weighted = held[k].weighted(task.weight, first, length - first);
      store_pack(out + first, length - first, rounded_pack<T>([&](int i) {
                   return row.result(task.op, weighted[i], held[k].saved[i], sums);
                 }));
    }
  }
}

// A thread adds up one pack of columns, over the rows of one part.
template <typename T>
__global__ void __launch_bounds__(kLeastRowThreads)
    parameter_parts_kernel(const RowGradientTask task) {
  using C = ComputeType<T>;
  constexpr int kInFlight = 4;
  std::int64_t part = std::int64_t{blockIdx.x} * kLeastRowThreads + threadIdx.x;
  const std::int64_t first = split_index(part, divide_up(task.length, kPackSize<T>)) * kPackSize<T>;
  const std::int64_t count = task.length - first;
  const std::int64_t begin = part * RowGradientTask::kRowsPerPart;
  const std::int64_t end = min(begin + RowGradientTask::kRowsPerPart, task.rows);
  if (begin >= end) {
    return;
  }
  Array<Sums<C>, kPackSize<T>> sums{};
#pragma unroll 1
  for (std::int64_t done = begin; done < end; done += kInFlight) {
    Array<GradientPack<T>, kInFlight> packs;
#pragma unroll
    for (int k = 0; k < kInFlight; ++k) {
      packs[k] =
          GradientPack<T>::load({task, min(done + k, end - 1)}, first, done + k < end ? count : 0);
    }
#pragma unroll
    for (int k = 0; k < kInFlight; ++k) {
      if (done + k < end) {
        const GradientRow<T> row(task, done + k);
#pragma unroll
        for (int i = 0; i < kPackSize<T>; ++i) {
          sums[i].products += widen(packs[k].gradient[i]) * row.normalised(packs[k].saved[i]);
          sums[i].gradients += widen(packs[k].gradient[i]);
        }
      }
    }
  }
  const auto store = [&](std::byte* parts, C Sums<C>::*member) {
#pragma unroll
    for (int done = 0; done < kPackSize<T>; done += kPackSize<C>) {
      store_pack(elements<C>(parts) + part * task.length + first + done, count - done,
                 rounded_pack<C>([&](int i) { return sums[done + i].*member; }));
    }
  };
  if (task.weight_parts != nullptr) {
    store(task.weight_parts, &Sums<C>::products);
  }
  if (task.bias_parts != nullptr) {
    store(task.bias_parts, &Sums<C>::gradients);
  }
}

template <typename T>
cudaError_t launch_as(const RowGradientTask& task, const LaunchTarget& target) {
  const std::int64_t packs = divide_up(task.length, kPackSize<T>);
  cudaError_t status = cudaSuccess;
  if (task.has_parts()) {
    const std::int64_t threads = divide_up(task.rows, RowGradientTask::kRowsPerPart) * packs;
    status = launch_kernel<parameter_parts_kernel<T>>(
        target, exact_blocks(divide_up(threads, kLeastRowThreads)), kLeastRowThreads, task);
  }
  if (status != cudaSuccess || task.out.data == nullptr) {
    return status;
  }
  const int log2_threads =
      std::min(ceil_log2(divide_up(packs, kHeldPacks)), kLog2<kMostRowThreads<T>>);
  const unsigned threads = std::max(1 << log2_threads, kLeastRowThreads);
  return launch_kernel<row_gradient_kernel<T>>(
      target, exact_blocks(divide_up(task.rows, threads >> log2_threads)), threads, task,
      log2_threads);
}

}  // namespace

template <>
cudaError_t launch(const RowGradientTask& task, const LaunchTarget& target) {
  return launch_for_type(math::FloatTypes{}, task.type, [&](auto tag) {
    return launch_as<typename decltype(tag)::Type>(task, target);
  });
}

}  // namespace acl_shim::cuda
