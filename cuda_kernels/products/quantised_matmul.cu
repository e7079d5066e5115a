// A product with INT8 or INT4 weights, which are dequantised in registers on their way to the
// tensor cores.
//
// It computes the transpose of y, so that the weights are the larger operand, and one row of x
// wastes little. A block takes 16 columns of y, and its warps share the inner dimension. Any order
// of that dimension gives the same sum, so each lane takes eight adjacent steps, in one load.

#include "cuda_kernels/math/quantised_weights.h"
#include "cuda_kernels/products/tensor_core.cuh"

namespace acl_shim::cuda {
namespace {

constexpr int kWarps = 8;
constexpr int kThreads = kWarps * kWarpSize;
constexpr int kColumns = 16;
constexpr int kRowGroups = 4;  // Of 8 rows of x.
constexpr int kRun = QuantisedMatmulTask::kGroupMultiple;
constexpr int kStep = 4 * kRun;

// A run of weights as it would lie in memory if it were adjacent.
template <int kBits>
using Run = Array<std::uint32_t, kRun * kBits / 32>;

template <int kBits>
__device__ __forceinline__ Run<kBits> load_run(const QuantisedMatmulTask& task, std::int64_t first,
                                               std::int64_t column) {
  using Bits = Word<sizeof(Run<kBits>)>;
  const std::int64_t bit = math::weight_offset(task, first, column) * kBits;
  const std::byte* address = task.weight.data + (bit >> 3);
  if (task.weight.row_stride == 1 && first + kRun <= task.k && bit % 8 == 0 &&
      reinterpret_cast<std::uintptr_t>(address) % sizeof(Bits) == 0) {
    return math::bit_cast<Run<kBits>>(*reinterpret_cast<const Bits*>(address));
  }
  Run<kBits> run{};
#pragma unroll
  for (int i = 0; i < kRun; ++i) {
    const std::uint32_t weight = first + i < task.k ? math::weight_at(task, first + i, column) : 0;
    run[i * kBits / 32] |= (weight & ((1 << kBits) - 1)) << i * kBits % 32;
  }
  return run;
}

template <typename T, int kBits>
__device__ __forceinline__ Pairs dequantise(const QuantisedMatmulTask& task, std::int64_t first,
                                            std::int64_t group, std::int64_t column) {
  Pairs pairs{};
  if (first >= task.k || column >= task.n) {
    return pairs;
  }
  const Run<kBits> run = load_run<kBits>(task, first, column);
  const math::Scaling scaling = math::scaling_of<T>(task, group, column);
  const auto count = static_cast<int>(min(task.k - first, std::int64_t{kRun}));
  const auto weight = [&](int i) {
    return i < count ? scaling(math::signed_field(run[i * kBits / 32], i * kBits % 32, kBits)) : 0;
  };
#pragma unroll
  for (int i = 0; i < kRun / 2; ++i) {
    pairs[i] = pair_of<T>(weight(2 * i), weight(2 * i + 1));
  }
  return pairs;
}

template <typename T, int kBits>
__global__ void __launch_bounds__(kThreads)
    quantised_matmul_kernel(const QuantisedMatmulTask task) {
  std::int64_t first_column = blockIdx.x;
  const std::int64_t first_row =
      split_index(first_column, divide_up(task.m, 8 * kRowGroups)) * 8 * kRowGroups;
  first_column *= kColumns;
  const int warp = threadIdx.x / kWarpSize;
  const std::int64_t per_warp = divide_up(task.k, kWarps * kStep) * kStep;

  Array<Sums, kRowGroups> sums{};
  std::int64_t group = warp * per_warp + fragment_pair() * kRun;
  std::int64_t within_group = split_index(group, task.group);
#pragma unroll 2
  for (std::int64_t step = warp * per_warp; step < min((warp + 1) * per_warp, task.k);
       step += kStep) {
    const std::int64_t first = step + fragment_pair() * kRun;
    const Pairs upper = dequantise<T, kBits>(task, first, group, first_column + fragment_line());
    const Pairs lower =
        dequantise<T, kBits>(task, first, group, first_column + fragment_line() + 8);
#pragma unroll
    for (int i = 0; i < kRowGroups; ++i) {
      if (first_row + 8 * i < task.m) {
        const std::int64_t row = first_row + 8 * i + fragment_line();
        const uint4 x = load_eight(math::elements<T>(task.x.data) + row * task.x.row_stride + first,
                                   row < task.m ? task.k - first : 0);
        __syncwarp();
        add_product<T>(sums[i], {{upper[0], lower[0], upper[1], lower[1]}}, x.x, x.y);
        add_product<T>(sums[i], {{upper[2], lower[2], upper[3], lower[3]}}, x.z, x.w);
      }
    }
    for (within_group += kStep; within_group >= task.group; within_group -= task.group) {
      ++group;
    }
  }

  __shared__ float of_warps[kWarps][8 * kRowGroups][kColumns + 4];
#pragma unroll
  for (int i = 0; i < 4 * kRowGroups; ++i) {
    of_warps[warp][i / 4 * 8 + 2 * fragment_pair() + i % 2][fragment_line() + i % 4 / 2 * 8] =
        sums[i / 4][i % 4];
  }
  __syncthreads();
  const int column = threadIdx.x % kColumns;
  for (int row = threadIdx.x / kColumns; row < 8 * kRowGroups; row += kThreads / kColumns) {
    if (first_row + row < task.m && first_column + column < task.n) {
      float sum = 0;
#pragma unroll
      for (int each = 0; each < kWarps; ++each) {
        sum += of_warps[each][row][column];
      }
      math::write_result<T>(task, first_row + row, first_column + column, sum);
    }
  }
}

}  // namespace

cudaError_t launch(const QuantisedMatmulTask& task, const LaunchTarget& target) {
  const unsigned blocks =
      exact_blocks(divide_up(task.n, kColumns) * divide_up(task.m, 8 * kRowGroups));
  return launch_for_type(math::HalfTypes{}, task.type, [&](auto tag) {
    using T = typename decltype(tag)::Type;
    return task.weight_bits == 8
               ? launch_kernel<quantised_matmul_kernel<T, 8>>(target, blocks, kThreads, task)
               : launch_kernel<quantised_matmul_kernel<T, 4>>(target, blocks, kThreads, task);
  });
}

}  // namespace acl_shim::cuda
