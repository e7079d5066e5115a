// A plain tiled product, for when cuBLAS cannot be used. It is not meant to be fast.

#include "core/tasks/products.h"
#include "core/types/convert.h"
#include "cuda_kernels/launch.h"

namespace acl_shim::cuda {
namespace {

constexpr int kTile = 16;

template <typename T>
__device__ math::ComputeType<T> factor_at(const Matrix& matrix, std::int64_t start,
                                          std::int64_t row, std::int64_t column) {
  const std::int64_t index = matrix.lines_are_columns ? column * matrix.line_stride + row
                                                      : row * matrix.line_stride + column;
  return math::widen(reinterpret_cast<const T*>(matrix.data)[start + index]);
}

template <typename Result, typename Sum>
__device__ void add_to_result(const MatmulTask& task, std::int64_t index, Sum sum) {
  Result& result = reinterpret_cast<Result*>(task.c.data)[index];
  sum *= static_cast<Sum>(task.alpha);
  if (task.beta != 0) {
    sum += static_cast<Sum>(task.beta) * math::widen(result);
  }
  result = math::convert<Result>(sum);
}

template <typename T>
__global__ void __launch_bounds__(kTile* kTile)
    simple_matmul_kernel(const MatmulTask task, const std::int64_t tiles) {
  using Sum = math::ComputeType<T>;
  __shared__ Sum a[kTile][kTile];
  __shared__ Sum b[kTile][kTile];
  const int x = threadIdx.x % kTile;
  const int y = threadIdx.x / kTile;
  for (std::int64_t tile = blockIdx.x; tile < tiles; tile += gridDim.x) {
    std::int64_t rest = tile;
    const std::int64_t column = split_index(rest, divide_up(task.n, kTile)) * kTile + x;
    const std::int64_t row = split_index(rest, divide_up(task.m, kTile)) * kTile + y;
    const auto starts = task.batch.offsets(rest);
    Sum sum = 0;
    for (std::int64_t k = 0; k < task.k; k += kTile) {
      a[y][x] = row < task.m && k + x < task.k ? factor_at<T>(task.a, starts[0], row, k + x) : 0;
      b[y][x] =
          column < task.n && k + y < task.k ? factor_at<T>(task.b, starts[1], k + y, column) : 0;
      __syncthreads();
      Sum part = 0;
      for (int i = 0; i < kTile; ++i) {
        part += a[y][i] * b[i][x];
      }
      sum += part;
      __syncthreads();
    }
    if (row < task.m && column < task.n) {
      const std::int64_t index = starts[2] + row * task.c.line_stride + column;
      task.result_type == task.type ? add_to_result<T>(task, index, sum)
                                    : add_to_result<Sum>(task, index, sum);
    }
  }
}

}  // namespace

template <>
cudaError_t launch(const MatmulTask& task, const LaunchTarget& target) {
  const std::int64_t tiles =
      task.batch.count() * divide_up(task.m, kTile) * divide_up(task.n, kTile);
  return launch_for_type(math::FloatTypes{}, task.type, [&](auto tag) {
    return launch_kernel<simple_matmul_kernel<typename decltype(tag)::Type>>(
        target, capped_blocks(tiles), kTile * kTile, task, tiles);
  });
}

}  // namespace acl_shim::cuda
