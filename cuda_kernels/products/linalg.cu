// A block factors the panel of one matrix, a column at a time, with a thread per row.

#include "core/math/linalg.h"
#include "cuda_kernels/launch.h"

namespace acl_shim::cuda {
namespace {

constexpr int kMostPanelThreads = 512;
constexpr int kThreads = 128;

template <typename T>
struct Candidate {
  T merit;
  int row;
};

template <typename T>
__device__ __forceinline__ T of_lane(T value, int mask) {
  return __shfl_xor_sync(kWholeWarp, value, mask);
}

template <typename T>
__device__ __forceinline__ Candidate<T> of_lane(Candidate<T> value, int mask) {
  return {of_lane(value.merit, mask), of_lane(value.row, mask)};
}

template <typename Value, typename Combine>
__device__ __forceinline__ Value reduce_warp(Value value, Combine combine) {
#pragma unroll
  for (int mask = kWarpSize / 2; mask > 0; mask /= 2) {
    value = combine(value, of_lane(value, mask));
  }
  return value;
}

// It is a barrier, and every thread gets the result. CUB's would need a kernel per size of block.
template <typename Value, typename Combine>
__device__ __forceinline__ Value reduce_block(Value value, Combine combine) {
  __shared__ Value of_warps[kMostPanelThreads / kWarpSize];
  value = reduce_warp(value, combine);
  if (threadIdx.x % kWarpSize == 0) {
    of_warps[threadIdx.x / kWarpSize] = value;
  }
  __syncthreads();
  value = of_warps[0];
#pragma unroll 1
  for (int warp = 1; warp < blockDim.x / kWarpSize; ++warp) {
    value = combine(value, of_warps[warp]);
  }
  __syncthreads();
  return value;
}

// row -= factor * other, in a panel's columns after `done`, with several loads in flight.
template <typename T>
__device__ __forceinline__ void subtract_from_row(const Panel& panel, int done, T* row, T factor,
                                                  const T* other) {
  constexpr int kInFlight = 8;
#pragma unroll 1
  for (int first = done + 1; first < panel.width; first += kInFlight) {
    T values[kInFlight];
#pragma unroll
    for (int i = 0; i < kInFlight; ++i) {
      values[i] = first + i < panel.width ? row[(first + i) * panel.rows] : 0;
    }
#pragma unroll
    for (int i = 0; i < kInFlight; ++i) {
      if (first + i < panel.width) {
        row[(first + i) * panel.rows] = fma(-factor, other[first + i], values[i]);
      }
    }
  }
}

template <typename T>
__global__ void __launch_bounds__(kMostPanelThreads) eliminate_kernel(const EliminationTask task) {
  __shared__ T pivot_row[Panel::kMostWidth];
  const Panel& panel = task.panel;
  const std::int64_t matrix = blockIdx.x;
  T* const corner = panel.corner<T>(matrix);
  const auto height = static_cast<int>(panel.height());
  const auto better = [](Candidate<T> a, Candidate<T> b) {
    return b.merit > a.merit || (b.merit == a.merit && b.row < a.row) ? b : a;
  };
  for (int j = 0; j < panel.width; ++j) {
    T* const column = corner + j * panel.rows;
    Candidate<T> best{-1, j};
    // These are the rows that this thread updated last, so it needs no barrier to read them.
#pragma unroll 1
    for (int row = j + threadIdx.x; row < height; row += blockDim.x) {
      best = better(best, {math::pivot_merit(column[row]), row});
    }
    const int chosen = reduce_block(best, better).row;
    if (threadIdx.x < panel.width) {
      T* const own = corner + threadIdx.x * panel.rows;
      pivot_row[threadIdx.x] = own[chosen];
      own[chosen] = own[j];
      own[j] = pivot_row[threadIdx.x];
    }
    if (threadIdx.x == 0) {
      task.pivots[matrix * panel.width + j] = chosen;
    }
    __syncthreads();
#pragma unroll 1
    for (int row = j + 1 + threadIdx.x; row < height; row += blockDim.x) {
      column[row] /= math::pivot_divisor(pivot_row[j]);
      subtract_from_row(panel, j, corner + row, column[row], pivot_row);
    }
  }
  if (threadIdx.x == 0 && task.determinants != nullptr) {
    math::extend_determinant<T>(task, matrix);
  }
}

__device__ __forceinline__ std::int64_t position_in_grid() {
  return std::int64_t{blockIdx.x} * kThreads + threadIdx.x;
}

template <typename T>
__global__ void __launch_bounds__(kThreads) later_columns_kernel(const EliminationTask task) {
  if (position_in_grid() < task.panel.batch * task.panel.later_columns()) {
    math::eliminate_in_later_column<T>(task, position_in_grid());
  }
}

template <typename T>
__device__ __forceinline__ T norm_in_block(const T* values, std::int64_t count) {
  T greatest = 0;
  for (std::int64_t i = threadIdx.x; i < count; i += blockDim.x) {
    greatest = fmax(greatest, fabs(values[i]));
  }
  const T scale = math::norm_scale(reduce_block(greatest, [](T a, T b) { return fmax(a, b); }));
  T squares = 0;
#pragma unroll 1
  for (std::int64_t i = threadIdx.x; i < count; i += blockDim.x) {
    const T scaled = values[i] / scale;
    squares = fma(scaled, scaled, squares);
  }
  return scale * sqrt(reduce_block(squares, [](T a, T b) { return a + b; }));
}

template <typename T>
__device__ __forceinline__ T dot_in_warp(const T* left, const T* right, std::int64_t count) {
  T sum = 0;
  for (std::int64_t i = threadIdx.x % kWarpSize; i < count; i += kWarpSize) {
    sum = fma(left[i], right[i], sum);
  }
  return reduce_warp(sum, [](T a, T b) { return a + b; });
}

template <typename T>
__global__ void __launch_bounds__(kMostPanelThreads) reflect_kernel(const ReflectionTask task) {
  // Weighted, of the new reflector with the earlier ones and then with the panel's later columns.
  __shared__ T dots[Panel::kMostWidth];
  const Panel& panel = task.panel;
  const std::int64_t height = panel.height();
  T* const corner = panel.corner<T>(blockIdx.x);
  T* const all_v = math::elements<T>(task.v) + blockIdx.x * height * panel.width;
  T* const all_y = math::elements<T>(task.y) + blockIdx.x * height * panel.width;
  for (int j = 0; j < panel.width; ++j) {
    T* const column = corner + j * panel.rows;
    T* const v = all_v + j * height;
    const T head = column[j];
    const auto reflector =
        math::Reflector<T>::of(head, norm_in_block(column + j + 1, height - j - 1));
#pragma unroll 1
    for (std::int64_t row = threadIdx.x; row < height; row += blockDim.x) {
      v[row] = row < j ? 0 : row == j ? 1 : column[row] / reflector.divisor;
      if (row >= j) {
        column[row] = row == j ? reflector.image : 0;
      }
    }
    __syncthreads();
    for (int i = threadIdx.x / kWarpSize; i < panel.width; i += blockDim.x / kWarpSize) {
      const T* const other = i <= j ? all_v + i * height : corner + i * panel.rows;
      const T dot = dot_in_warp(v + j, other + j, height - j);
      if (threadIdx.x % kWarpSize == 0) {
        dots[i] = reflector.weight * dot;
      }
    }
    __syncthreads();
#pragma unroll 1
    for (std::int64_t row = threadIdx.x; row < height; row += blockDim.x) {
      T y = reflector.weight * v[row];
      for (int i = 0; i < j; ++i) {
        y = fma(-all_y[i * height + row], dots[i], y);
      }
      all_y[j * height + row] = y;
      if (row >= j) {
        subtract_from_row(panel, j, corner + row, v[row], dots);
      }
    }
    __syncthreads();
  }
}

template <typename T>
__global__ void __launch_bounds__(kThreads) cross_kernel(const CrossTask task) {
  if (position_in_grid() < task.count) {
    math::cross<T>(task, position_in_grid());
  }
}

unsigned threads_for(const Panel& panel) {
  return std::min<std::int64_t>(divide_up(panel.height(), kWarpSize) * kWarpSize,
                                kMostPanelThreads);
}

}  // namespace

template <>
cudaError_t launch(const EliminationTask& task, const LaunchTarget& target) {
  const Panel& panel = task.panel;
  return launch_for_type(math::PanelTypes{}, panel.type, [&](auto tag) {
    using T = typename decltype(tag)::Type;
    const cudaError_t status = launch_kernel<eliminate_kernel<T>>(target, exact_blocks(panel.batch),
                                                                  threads_for(panel), task);
    if (status != cudaSuccess || panel.later_columns() == 0) {
      return status;
    }
    return launch_kernel<later_columns_kernel<T>>(
        target, exact_blocks(divide_up(panel.batch * panel.later_columns(), kThreads)), kThreads,
        task);
  });
}

template <>
cudaError_t launch(const ReflectionTask& task, const LaunchTarget& target) {
  return launch_for_type(math::PanelTypes{}, task.panel.type, [&](auto tag) {
    return launch_kernel<reflect_kernel<typename decltype(tag)::Type>>(
        target, exact_blocks(task.panel.batch), threads_for(task.panel), task);
  });
}

template <>
cudaError_t launch(const CrossTask& task, const LaunchTarget& target) {
  return launch_for_type(math::CrossTypes{}, task.type, [&](auto tag) {
    return launch_kernel<cross_kernel<typename decltype(tag)::Type>>(
        target, exact_blocks(divide_up(task.count, kThreads)), kThreads, task);
  });
}

}  // namespace acl_shim::cuda
