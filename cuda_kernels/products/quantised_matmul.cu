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

// With whole steps and aligned runs, no load needs a branch, so many are in flight together.
bool lies_in_runs(const QuantisedMatmulTask& task) {
  const auto address = [](const StridedMatrix& matrix) {
    return reinterpret_cast<std::uintptr_t>(matrix.data);
  };
  return task.k % kStep == 0 && task.weight.row_stride == 1 && task.first_weight == 0 &&
         (task.weight.column_stride | task.x.row_stride) % kRun == 0 &&
         address(task.weight) % task.weight_bits == 0 && address(task.x) % sizeof(uint4) == 0;
}

template <int kBits, bool kInRuns>
__device__ __forceinline__ Run<kBits> load_run(const QuantisedMatmulTask& task, std::int64_t first,
                                               std::int64_t column) {
  if constexpr (kInRuns) {
    using Bits = Word<sizeof(Run<kBits>)>;
    // By value first: a bit_cast of memory would be loaded byte by byte.
    const Bits bits = math::elements<Bits>(
        task.weight.data)[(first + column * task.weight.column_stride) >> kLog2<kRun>];
    return math::bit_cast<Run<kBits>>(bits);
  } else {
    Run<kBits> run{};
#pragma unroll
    for (int i = 0; i < kRun; ++i) {
      const std::uint32_t weight =
          first + i < task.k ? math::weight_at(task, first + i, column) : 0;
      run[i * kBits / 32] |= (weight & ((1 << kBits) - 1)) << i * kBits % 32;
    }
    return run;
  }
}

// Columns past the end repeat the last, and their sums are dropped.
template <typename T, int kBits, bool kInRuns>
__device__ __forceinline__ Pairs dequantise(const QuantisedMatmulTask& task, std::int64_t first,
                                            std::int64_t group, std::int64_t column) {
  Pairs pairs{};
  if (!kInRuns && first >= task.k) {
    return pairs;
  }
  column = min(column, task.n - 1);
  const Run<kBits> run = load_run<kBits, kInRuns>(task, first, column);
  const math::Scaling scaling = math::scaling_of<T>(task, group, column);
  const int count = kInRuns ? kRun : static_cast<int>(min(task.k - first, std::int64_t{kRun}));
  const auto weight = [&](int i) {
    return i < count ? scaling(math::signed_field(run[i * kBits / 32], i * kBits % 32, kBits)) : 0;
  };
#pragma unroll
  for (int i = 0; i < kRun / 2; ++i) {
    pairs[i] = pair_of<T>(weight(2 * i), weight(2 * i + 1));
  }
  return pairs;
}

template <typename T, int kBits, bool kInRuns>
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
    const Pairs upper =
        dequantise<T, kBits, kInRuns>(task, first, group, first_column + fragment_line());
    const Pairs lower =
        dequantise<T, kBits, kInRuns>(task, first, group, first_column + fragment_line() + 8);
#pragma unroll
    for (int i = 0; i < kRowGroups; ++i) {
      if (first_row + 8 * i < task.m) {
        const std::int64_t row = min(first_row + 8 * i + fragment_line(), task.m - 1);
        const T* run = math::elements<T>(task.x.data) + row * task.x.row_stride + first;
        const uint4 x =
            kInRuns ? *reinterpret_cast<const uint4*>(run) : load_pack(run, task.k - first).bits;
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

template <typename T, int kBits>
cudaError_t launch_as(const QuantisedMatmulTask& task, const LaunchTarget& target) {
  const unsigned blocks =
      exact_blocks(divide_up(task.n, kColumns) * divide_up(task.m, 8 * kRowGroups));
  return lies_in_runs(task) ? launch_kernel<quantised_matmul_kernel<T, kBits, true>>(target, blocks,
                                                                                     kThreads, task)
                            : launch_kernel<quantised_matmul_kernel<T, kBits, false>>(
                                  target, blocks, kThreads, task);
}

}  // namespace

cudaError_t launch(const QuantisedMatmulTask& task, const LaunchTarget& target) {
  return launch_for_type(math::HalfTypes{}, task.type, [&](auto tag) {
    using T = typename decltype(tag)::Type;
    return task.weight_bits == 8 ? launch_as<T, 8>(task, target) : launch_as<T, 4>(task, target);
  });
}

}  // namespace acl_shim::cuda
