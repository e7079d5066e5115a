// Softmax and the norms, each in one kernel.

#include "cuda_kernels/math/reducers.h"
#include "cuda_kernels/math/row_statistics.h"
#include "cuda_kernels/rows/row_tile.cuh"

namespace acl_shim::cuda {
namespace {

using math::ComputeType;
using math::convert;
using math::Plus;
using math::widen;

// It drops a NaN, which the sum of exponentials then brings back.
struct Greater {
  template <typename C>
  __device__ __forceinline__ C operator()(C a, C b) const {
    return fmax(a, b);
  }
};

template <typename C>
__device__ __forceinline__ C reciprocal_deviation(C sum_of_squares, const RowTask& task) {
  return rsqrt(sum_of_squares / static_cast<C>(task.length) + static_cast<C>(task.epsilon));
}

__host__ __device__ __forceinline__ Rows shared_row(const std::byte* data) {
  return {const_cast<std::byte*>(data), 0};
}

// The array whose item i is function(i).
template <typename T, typename Function>
__device__ __forceinline__ Array<T, kRowItems> each_item(const Function& function) {
  Array<T, kRowItems> items;
#pragma unroll
  for (int i = 0; i < kRowItems; ++i) {
    items[i] = function(i);
  }
  return items;
}

template <typename T>
__global__ void __launch_bounds__(kMostRowThreads<T>)
    softmax_kernel(const RowTile<T> tile, const RowTask task) {
  using C = ComputeType<T>;
  const auto in = tile.load(task.in);
  const C greatest = tile.reduce(
      -math::kInfinity<C>, [&](int i) { return widen(in[i]); }, Greater{});
  const auto weights = each_item<C>([&](int i) { return exp(widen(in[i]) - greatest); });
  const C total = tile.reduce(
      C{0}, [&](int i) { return weights[i]; }, Plus{});
  const bool is_log = task.op == RowOp::kLogSoftmax;
  const C term = is_log ? log(total) : 1 / total;
  tile.store(task.out, each_item<T>([&](int i) {
               return convert<T>(is_log ? widen(in[i]) - greatest - term : weights[i] * term);
             }));
}

template <typename T>
__device__ __forceinline__ Array<ComputeType<T>, kRowItems> load_parameter(const RowTile<T>& tile,
                                                                           const RowTask& task,
                                                                           const std::byte* data) {
  using C = ComputeType<T>;
  if (math::kIsHalf<T> && task.parameter_type != task.type) {
    return tile.load_wide(math::elements<C>(data));
  }
  const auto items = tile.load(shared_row(data));
  return each_item<C>([&](int i) { return widen(items[i]); });
}

template <typename T>
__global__ void __launch_bounds__(kMostRowThreads<T>)
    norm_kernel(const RowTile<T> tile, const RowTask task) {
  using C = ComputeType<T>;
  auto in = tile.load(task.in);
  if (task.addend.data != nullptr) {
    const auto addend = tile.load(task.addend);
    in = each_item<T>([&](int i) { return convert<T>(widen(in[i]) + widen(addend[i])); });
    tile.store(task.sum, in);
  }
  auto values = each_item<C>([&](int i) { return widen(in[i]); });
  C mean = 0;
  if (task.op == RowOp::kLayerNorm) {
    const C total = tile.reduce(
        C{0}, [&](int i) { return values[i]; }, Plus{});
    mean = total / static_cast<C>(task.length);
    values = each_item<C>([&](int i) { return values[i] - mean; });
  }
  const C squares = tile.reduce(
      C{0}, [&](int i) { return values[i] * values[i]; }, Plus{});
  const C rstd = reciprocal_deviation(squares, task);
  values = each_item<C>([&](int i) { return values[i] * rstd; });
  if (task.weight != nullptr) {
    const auto weight = load_parameter(tile, task, task.weight);
    values = each_item<C>([&](int i) { return values[i] * weight[i]; });
  }
  if (task.bias != nullptr) {
    const auto bias = load_parameter(tile, task, task.bias);
    values = each_item<C>([&](int i) { return values[i] + bias[i]; });
  }
  tile.store(task.out, each_item<T>([&](int i) { return convert<T>(values[i]); }));
  if (tile.leads()) {
    math::write_statistic(task.mean, tile.row(), mean);
    math::write_statistic(task.rstd, tile.row(), rstd);
  }
}

// A row that registers cannot hold is read once for each pass, and the cache serves the later ones.
template <typename T>
class LongRow {
 public:
  using C = ComputeType<T>;

  __device__ __forceinline__ LongRow(const RowTask& task, std::int64_t row)
      : task_(task), row_(row) {}

  __device__ __forceinline__ void softmax() const {
    const T* in = at(task_.in);
    const C greatest = reduce(
        in, -math::kInfinity<C>, [](C value) { return value; }, Greater{});
    const C total = reduce(
        in, C{0}, [&](C value) { return exp(value - greatest); }, Plus{});
    const bool is_log = task_.op == RowOp::kLogSoftmax;
    const C term = is_log ? log(total) : 1 / total;
    write(task_.out, [&](std::int64_t i) {
      const C shifted = widen(in[i]) - greatest;
      return is_log ? shifted - term : exp(shifted) * term;
    });
  }

  __device__ __forceinline__ void normalise() const {
    const T* in = at(task_.in);
    if (task_.addend.data != nullptr) {
      write(task_.sum, [&](std::int64_t i) { return widen(in[i]) + widen(at(task_.addend)[i]); });
      in = at(task_.sum);
    }
    C mean = 0;
    if (task_.op == RowOp::kLayerNorm) {
      const C total = reduce(
          in, C{0}, [](C value) { return value; }, Plus{});
      mean = total / static_cast<C>(task_.length);
    }
    const C squares = reduce(
        in, C{0}, [&](C value) { return (value - mean) * (value - mean); }, Plus{});
    const C rstd = reciprocal_deviation(squares, task_);
    const std::int64_t first_weight = math::first_weight(task_, row_);
    write(task_.out, [&](std::int64_t i) {
      const std::int64_t place = first_weight + (task_.weight_run == 1 ? i : i / task_.weight_run);
      C value = (widen(in[i]) - mean) * rstd;
      value *= task_.weight != nullptr ? parameter(task_.weight, place) : 1;
      return task_.bias != nullptr ? value + parameter(task_.bias, place) : value;
    });
    if (threadIdx.x == 0) {
      math::write_statistic(task_.mean, row_, mean);
      math::write_statistic(task_.rstd, row_, rstd);
    }
  }

 private:
  __device__ __forceinline__ T* at(const Rows& rows) const {
    return math::elements<T>(rows.data) + row_ * rows.stride;
  }

  __device__ __forceinline__ C parameter(const std::byte* data, std::int64_t place) const {
    return task_.parameter_type == task_.type ? widen(math::elements<T>(data)[place])
                                              : math::elements<C>(data)[place];
  }

  template <typename Lift, typename Combine>
  __device__ __forceinline__ C reduce(const T* in, C state, const Lift& lift,
                                      const Combine& combine) const {
#pragma unroll 4
    for (std::int64_t i = threadIdx.x; i < task_.length; i += blockDim.x) {
      state = combine(state, lift(widen(in[i])));
    }
    return reduce_group(state, __ffs(static_cast<int>(blockDim.x)) - 1, combine);
  }

  // A thread reads back only what it wrote itself.
  template <typename Value>
  __device__ __forceinline__ void write(const Rows& to, const Value& value) const {
#pragma unroll 1
    for (std::int64_t i = threadIdx.x; i < task_.length; i += blockDim.x) {
      at(to)[i] = convert<T>(value(i));
    }
  }

  const RowTask& task_;
  std::int64_t row_;
};

template <typename T>
__global__ void __launch_bounds__(kMostRowThreads<T>) long_row_kernel(const RowTask task) {
#pragma unroll 1
  for (std::int64_t row = blockIdx.x; row < task.rows; row += gridDim.x) {
    if (math::is_softmax(task)) {
      LongRow<T>(task, row).softmax();
    } else {
      LongRow<T>(task, row).normalise();
    }
  }
}

template <typename T>
cudaError_t launch_as(const RowTask& task, const LaunchTarget& target) {
  const RowTile<T> tile(
      task.rows, task.length,
      {task.in, task.out, task.addend, task.sum, shared_row(task.weight), shared_row(task.bias)});
  if (tile.fits() && task.weight_run == 1 && task.weight_sets == 1) {
    return math::is_softmax(task) ? tile.template launch<softmax_kernel<T>>(target, task)
                                  : tile.template launch<norm_kernel<T>>(target, task);
  }
  const auto threads = static_cast<unsigned>(std::clamp<std::int64_t>(
      std::int64_t{1} << ceil_log2(task.length / 4), kWarpSize, kMostRowThreads<T>));
  return launch_kernel<long_row_kernel<T>>(target, capped_blocks(task.rows), threads, task);
}

}  // namespace

cudaError_t launch(const RowTask& task, const LaunchTarget& target) {
  return launch_for_type(math::FloatTypes{}, task.type, [&](auto tag) {
    return launch_as<typename decltype(tag)::Type>(task, target);
  });
}

}  // namespace acl_shim::cuda
