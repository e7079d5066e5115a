// Softmax and the norms, each in one kernel.

#include "core/math/reducers.h"
#include "core/math/row_statistics.h"
#include "cuda_kernels/rows/batch_norm.cuh"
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

// The fast one is good to some 19 bits, which a 16-bit result does not show.
template <typename T, typename C>
__device__ __forceinline__ C exponential(C power) {
  if constexpr (math::kIsHalf<T>) {
    return __expf(power);
  } else {
    return exp(power);
  }
}

template <typename T>
using RowValues = Array<ComputeType<T>, kRowItems<T>>;

// Sets each values[i] to function(i).
template <typename C, int kCount, typename Function>
__device__ __forceinline__ void assign(Array<C, kCount>& values, const Function& function) {
#pragma unroll
  for (int i = 0; i < kCount; ++i) {
    values[i] = function(i);
  }
}

template <typename T, bool kStaged>
__device__ __forceinline__ RowValues<T> load_values(const RowTile<T, kStaged>& tile,
                                                    const Rows& from) {
  const auto items = tile.load(from);
  RowValues<T> values;
  assign(values, [&](int i) { return widen(items[i]); });
  return values;
}

template <typename T, bool kStaged>
__global__ void __launch_bounds__(RowTile<T, kStaged>::kMostThreads,
                                  RowTile<T, kStaged>::kLeastBlocks)
    softmax_kernel(const RowGroups<T> groups, const RowTask task) {
  using C = ComputeType<T>;
  const RowTile<T, kStaged> tile(groups);
  RowValues<T> values = load_values(tile, task.in);
  const auto value = [&](int i) { return values[i]; };
  const C greatest = tile.reduce(-math::kInfinity<C>, value, Greater{});
  assign(values, [&](int i) { return values[i] - greatest; });
  const auto weight = [&](int i) { return exponential<T>(values[i]); };
  if (task.op == RowOp::kLogSoftmax) {
    const C term = log(tile.reduce(C{0}, weight, Plus{}));
    assign(values, [&](int i) { return values[i] - term; });
  } else {
    assign(values, weight);
    const C factor = 1 / tile.reduce(C{0}, value, Plus{});
    assign(values, [&](int i) { return values[i] * factor; });
  }
  tile.store(task.out, value);
}

// Sets each value to combine(value, its column's parameter).
template <typename T, bool kStaged, typename Combine>
__device__ __forceinline__ void apply_parameter(const RowTile<T, kStaged>& tile,
                                                const RowTask& task, const std::byte* data,
                                                RowValues<T>& values, const Combine& combine) {
  using C = ComputeType<T>;
  if (data == nullptr) {
    return;
  }
  if (math::kIsHalf<T> && task.parameter_type != task.type) {
    tile.for_each_wide(math::elements<C>(data),
                       [&](int i, C parameter) { values[i] = combine(values[i], parameter); });
  } else {
    const auto items = tile.load(shared_row(data));
    assign(values, [&](int i) { return combine(values[i], widen(items[i])); });
  }
}

template <typename T, bool kStaged>
__global__ void __launch_bounds__(RowTile<T, kStaged>::kMostThreads,
                                  RowTile<T, kStaged>::kLeastBlocks)
    norm_kernel(const RowGroups<T> groups, const RowTask task) {
  using C = ComputeType<T>;
  const RowTile<T, kStaged> tile(groups);
  RowValues<T> values;
  const auto value = [&](int i) { return values[i]; };
  const auto in = tile.load(task.in);
  if (task.addend.data != nullptr) {
    const auto addend = tile.load(task.addend);
    assign(values, [&](int i) { return widen(convert<T>(widen(in[i]) + widen(addend[i]))); });
    tile.store(task.sum, value);
  } else {
    assign(values, [&](int i) { return widen(in[i]); });
  }
  C mean = 0;
  if (task.op == RowOp::kLayerNorm) {
    mean = tile.reduce(C{0}, value, Plus{}) / static_cast<C>(task.length);
    assign(values, [&](int i) { return values[i] - mean; });
  }
  const auto square = [&](int i) { return values[i] * values[i]; };
  const C rstd = reciprocal_deviation(tile.reduce(C{0}, square, Plus{}), task);
  if (tile.leads()) {
    math::write_statistic(task.mean, tile.row(), mean);
    math::write_statistic(task.rstd, tile.row(), rstd);
  }
  assign(values, [&](int i) { return values[i] * rstd; });
  apply_parameter(tile, task, task.weight, values, [](C a, C b) { return a * b; });
  apply_parameter(tile, task, task.bias, values, Plus{});
  tile.store(task.out, value);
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
        in, C{0}, [&](C value) { return exponential<T>(value - greatest); }, Plus{});
    const bool is_log = task_.op == RowOp::kLogSoftmax;
    const C term = is_log ? log(total) : 1 / total;
    rewrite(in, task_.out, [&](Values& values, std::int64_t /*first*/) {
      assign(values, [&](int i) {
        const C shifted = values[i] - greatest;
        return is_log ? shifted - term : exponential<T>(shifted) * term;
      });
    });
  }

  __device__ __forceinline__ void normalise() const {
    const T* in = at(task_.in);
    if (task_.addend.data != nullptr) {
      rewrite(in, task_.sum, [&](Values& values, std::int64_t first) {
        const auto addend = load_pack(at(task_.addend) + first, task_.length - first);
        assign(values, [&](int i) { return values[i] + widen(addend[i]); });
      });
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
    rewrite(in, task_.out, [&](Values& values, std::int64_t first) {
      const Values weights = parameters(task_.weight, first_weight, first, 1);
      assign(values, [&](int i) { return (values[i] - mean) * rstd * weights[i]; });
      if (task_.bias != nullptr) {
        const Values biases = parameters(task_.bias, first_weight, first, 0);
        assign(values, [&](int i) { return values[i] + biases[i]; });
      }
    });
    if (threadIdx.x == 0) {
      math::write_statistic(task_.mean, row_, mean);
      math::write_statistic(task_.rstd, row_, rstd);
    }
  }

 private:
  static constexpr int kPackSize = 16 / sizeof(T);
  using Values = Array<C, kPackSize>;

  __device__ __forceinline__ T* at(const Rows& rows) const {
    return math::elements<T>(rows.data) + row_ * rows.stride;
  }

  // Those of the columns from `first` on, or `absent` if there are none.
  __device__ __forceinline__ Values parameters(const std::byte* data, std::int64_t first_weight,
                                               std::int64_t first, C absent) const {
    Values values;
    if (data != nullptr && task_.weight_run == 1 && task_.parameter_type == task_.type) {
      const auto pack =
          load_pack(math::elements<T>(data) + first_weight + first, task_.length - first);
      assign(values, [&](int i) { return widen(pack[i]); });
      return values;
    }
    const int count = data == nullptr ? 0 : min(task_.length - first, std::int64_t{kPackSize});
    std::int64_t place = first;
    std::int64_t within_run = task_.weight_run == 1 ? 0 : split_index(place, task_.weight_run);
    place += first_weight;
    const auto parameter = [&] {
      return task_.parameter_type == task_.type ? widen(math::elements<T>(data)[place])
                                                : math::elements<C>(data)[place];
    };
    if (within_run + count <= task_.weight_run) {
      const C shared = count > 0 ? parameter() : absent;
      assign(values, [&](int) { return shared; });
      return values;
    }
    assign(values, [&](int i) {
      const C value = i < count ? parameter() : absent;
      if (++within_run == task_.weight_run) {
        within_run = 0;
        ++place;
      }
      return value;
    });
    return values;
  }

  // Calls body(pack, its first column) for each of this thread's packs, with kInFlight loading
  // together. A thread's share does not depend on the row's alignment.
  template <int kInFlight, typename Body>
  __device__ __forceinline__ void for_each_pack(const T* in, const Body& body) const {
    const int step = blockDim.x * kPackSize;
#pragma unroll 1
    for (std::int64_t done = threadIdx.x * kPackSize; done < task_.length;
         done += kInFlight * step) {
      Array<Pack<T, kPackSize>, kInFlight> packs;
      assign(packs, [&](int k) {
        return load_pack(in + done + k * step, task_.length - done - k * step);
      });
#pragma unroll
      for (int k = 0; k < kInFlight; ++k) {
        if (done + k * step < task_.length) {
          body(packs[k], done + k * step);
        }
      }
    }
  }

  template <typename Lift, typename Combine>
  __device__ __forceinline__ C reduce(const T* in, C state, const Lift& lift,
                                      const Combine& combine) const {
    for_each_pack<4>(in, [&](const Pack<T, kPackSize>& pack, std::int64_t first) {
      const auto count = static_cast<int>(min(task_.length - first, std::int64_t{kPackSize}));
#pragma unroll
      for (int i = 0; i < kPackSize; ++i) {
        state = i < count ? combine(state, lift(widen(pack[i]))) : state;
      }
    });
    return reduce_group(state, __ffs(static_cast<int>(blockDim.x)) - 1, combine);
  }

  // Calls change(values, their first column) on the way. A thread reads back only what it wrote.
  template <typename Change>
  __device__ __forceinline__ void rewrite(const T* in, const Rows& to, const Change& change) const {
    for_each_pack<2>(in, [&](const Pack<T, kPackSize>& pack, std::int64_t first) {
      Values values;
      assign(values, [&](int i) { return widen(pack[i]); });
      change(values, first);
      store_pack(at(to) + first, task_.length - first,
                 rounded_pack<T>([&](int i) { return values[i]; }));
    });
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
  if (task.op == RowOp::kBatchNorm) {
    return launch_batch_norm<T>(task, target);
  }
  const RowGroups<T> groups(
      task.rows, task.length,
      {task.in, task.out, task.addend, task.sum, shared_row(task.weight), shared_row(task.bias)});
  if (groups.fits() && task.weight_run == 1 && task.weight_sets == 1) {
    return math::is_softmax(task)
               ? groups.template launch<softmax_kernel<T, true>, softmax_kernel<T, false>>(target,
                                                                                           task)
               : groups.template launch<norm_kernel<T, true>, norm_kernel<T, false>>(target, task);
  }
  const auto threads = static_cast<unsigned>(std::clamp<std::int64_t>(
      std::int64_t{1} << ceil_log2(task.length / kRowItems<T>), kWarpSize, kMostRowThreads<T>));
  return launch_kernel<long_row_kernel<T>>(target, capped_blocks(task.rows), threads, task);
}

}  // namespace

template <>
cudaError_t launch(const RowTask& task, const LaunchTarget& target) {
  return launch_for_type(math::FloatTypes{}, task.type, [&](auto tag) {
    return launch_as<typename decltype(tag)::Type>(task, target);
  });
}

}  // namespace acl_shim::cuda
