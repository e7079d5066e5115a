// A product with INT8 or INT4 weights, which are dequantised in registers on their way to the
// tensor cores.
//
// It computes the transpose of y, so that the weights are the larger operand, and one row of x
// wastes little. A block takes a few columns of y, and its warps share the inner dimension. Any
// order of that dimension gives the same sum, so each lane takes a run of adjacent steps.

#include "cuda_kernels/products/weight_runs.cuh"

namespace acl_shim::cuda {
namespace {

constexpr int kWarps = 8;
constexpr int kThreads = kWarps * kWarpSize;
constexpr int kShortRun = QuantisedMatmulTask::kGroupMultiple;
template <int kBits>
constexpr int kPackedRun = 128 / kBits;

// A block has 8 rows of x for each of kRowGroups. With kInPacks, a run is one 16-byte load.
template <typename T, int kBits, int kRowGroups, bool kInPacks>
class QuantisedBlock {
 public:
  static constexpr int kRows = 8 * kRowGroups;
  // More rows are read again by fewer blocks.
  static constexpr int kBands = kInPacks && kRowGroups > 1 ? 2 : 1;
  static constexpr int kColumns = 16 * kBands;

  __device__ __forceinline__ QuantisedBlock(const QuantisedMatmulTask& task, const Divisor& group)
      : task_(task), group_(group), first_column_(blockIdx.x) {
    first_row_ = split_index(first_column_, divide_up(task.m, kRows)) * kRows;
    first_column_ *= kColumns;
  }

  __device__ __forceinline__ void run() {
    const auto k = static_cast<Step>(task_.k);
#pragma unroll 1
    for (Step step = threadIdx.x / kWarpSize * 4 * kRun; step < k; step += kInFlight * kStride) {
      const Step first = step + fragment_pair() * kRun;
      Array<Runs, kInFlight> runs;
#pragma unroll
      for (int i = 0; i < kInFlight; ++i) {
        runs[i] = load_weights(first + i * kStride);
      }
      if (!kInPacks || task_.offset.data != nullptr) {
        multiply<true>(runs, step);
      } else {
        multiply<false>(runs, step);
      }
    }
    write();
  }

 private:
  static constexpr int kRun = kInPacks ? kPackedRun<kBits> : kShortRun;
  static constexpr int kStride = kWarps * 4 * kRun;
  static constexpr int kInFlight = !kInPacks ? 1 : kRowGroups == 1 ? 2 : 1;
  using Step = std::conditional_t<kInPacks, int, std::int64_t>;
  using Run = WeightRun<T, kBits, kRun>;
  using Runs = Array<Run, 2 * kBands>;

  // Columns past the end repeat the last, and their sums are dropped. Runs past it are zero.
  __device__ __forceinline__ Runs load_weights(Step first) const {
    Runs runs{};
#pragma unroll
    for (int i = 0; i < 2 * kBands; ++i) {
      const std::int64_t column = min(first_column_ + fragment_line() + 8 * i, task_.n - 1);
      if (first >= static_cast<Step>(task_.k)) {
        continue;
      }
      if constexpr (kInPacks) {
        std::uint32_t group = first;
        group_.split(group);
        runs[i] = Run::load(task_, first, group, column);
      } else {
        runs[i] = Run::gather(task_, first, first / task_.group, column);
      }
    }
    return runs;
  }

  __device__ __forceinline__ uint4 load_x(int row_group, Step first) const {
    const std::int64_t row = min(first_row_ + 8 * row_group + fragment_line(), task_.m - 1);
    const T* run = math::elements<T>(task_.x.data) + row * task_.x.row_stride + first;
    if constexpr (kInPacks) {
      return first < static_cast<Step>(task_.k) ? *reinterpret_cast<const uint4*>(run) : uint4{};
    } else {
      return load_pack(run, task_.k - first).bits;
    }
  }

  // An infinite scale must not reach the steps past the end of a column.
  __device__ __forceinline__ Pairs within_column(Pairs pairs, Step first) const {
#pragma unroll
    for (int i = 0; i < 4 && !kInPacks; ++i) {
      const Step left = task_.k - first - 2 * i;
      pairs[i] &= left >= 2 ? ~0U : left == 1 ? 0xffffU : 0U;
    }
    return pairs;
  }

  template <bool kHasOffset>
  __device__ __forceinline__ void multiply(const Array<Runs, kInFlight>& runs, Step step) {
#pragma unroll
    for (int i = 0; i < kInFlight * kRun; i += 8) {
      const Step first = step + i / kRun * kStride + fragment_pair() * kRun + i % kRun;
      Array<Pairs, 2 * kBands> weights;
#pragma unroll
      for (int j = 0; j < 2 * kBands; ++j) {
        weights[j] =
            within_column(runs[i / kRun][j].template dequantise<kHasOffset>(i % kRun), first);
      }
#pragma unroll
      for (int group = 0; group < kRowGroups; ++group) {
        const uint4 x = load_x(group, first);
        __syncwarp();
#pragma unroll
        for (int band = 0; band < kBands; ++band) {
          const Pairs& upper = weights[2 * band];
          const Pairs& lower = weights[2 * band + 1];
          add_product<T>(sums_[band][group], {{upper[0], lower[0], upper[1], lower[1]}}, x.x, x.y);
          add_product<T>(sums_[band][group], {{upper[2], lower[2], upper[3], lower[3]}}, x.z, x.w);
        }
      }
    }
  }

  __device__ __forceinline__ void write() const {
    __shared__ float of_warps[kWarps][kRows][kColumns + 4];
#pragma unroll
    for (int band = 0; band < kBands; ++band) {
#pragma unroll
      for (int i = 0; i < 4 * kRowGroups; ++i) {
        of_warps[threadIdx.x / kWarpSize][i / 4 * 8 + 2 * fragment_pair() + i % 2]
                [16 * band + fragment_line() + i % 4 / 2 * 8] = sums_[band][i / 4][i % 4];
      }
    }
    __syncthreads();
    const int column = threadIdx.x % kColumns;
    for (int row = threadIdx.x / kColumns; row < kRows; row += kThreads / kColumns) {
      if (first_row_ + row < task_.m && first_column_ + column < task_.n) {
        float sum = 0;
#pragma unroll
        for (int warp = 0; warp < kWarps; ++warp) {
          sum += of_warps[warp][row][column];
        }
        math::write_result<T>(task_, first_row_ + row, first_column_ + column, sum);
      }
    }
  }

  const QuantisedMatmulTask& task_;
  const Divisor& group_;
  std::int64_t first_column_;
  std::int64_t first_row_;
  Array<Array<Sums, kRowGroups>, kBands> sums_{};
};

template <typename T, int kBits, int kRowGroups, bool kInPacks>
__global__ void __launch_bounds__(kThreads, kRowGroups == 1 ? 4 : 2)
    quantised_matmul_kernel(const QuantisedMatmulTask task, const Divisor group) {
  QuantisedBlock<T, kBits, kRowGroups, kInPacks>(task, group).run();
}

template <typename T, int kBits, int kRowGroups, bool kInPacks>
cudaError_t launch_blocks(const QuantisedMatmulTask& task, const LaunchTarget& target) {
  using Block = QuantisedBlock<T, kBits, kRowGroups, kInPacks>;
  const Divisor group = Divisor::of(kInPacks && task.k > 0 ? std::min(task.group, task.k) : 1);
  return launch_kernel<quantised_matmul_kernel<T, kBits, kRowGroups, kInPacks>>(
      target, exact_blocks(divide_up(task.n, Block::kColumns) * divide_up(task.m, Block::kRows)),
      kThreads, task, group);
}

template <typename T, int kBits>
cudaError_t launch_as(const QuantisedMatmulTask& task, const LaunchTarget& target) {
  if (!lies_in_runs(task, kPackedRun<kBits>) || task.x.row_stride % kShortRun != 0 ||
      reinterpret_cast<std::uintptr_t>(task.x.data) % sizeof(uint4) != 0) {
    return launch_blocks<T, kBits, 4, false>(task, target);
  }
  return task.m <= 8    ? launch_blocks<T, kBits, 1, true>(task, target)
         : task.m <= 16 ? launch_blocks<T, kBits, 2, true>(task, target)
                        : launch_blocks<T, kBits, 4, true>(task, target);
}

}  // namespace

template <>
cudaError_t launch(const QuantisedMatmulTask& task, const LaunchTarget& target) {
  return launch_for_weights(task, [&](auto tag, auto bits) {
    return launch_as<typename decltype(tag)::Type, decltype(bits)::value>(task, target);
  });
}

}  // namespace acl_shim::cuda
