// The kernels for PositionalTask: a thread per position, or per 16 bytes of them where finding a
// position would cost more than moving it.

#include "core/math/positional.h"
#include "core/tasks/positional.h"
#include "cuda_kernels/elementwise/pack.cuh"
#include "cuda_kernels/launch.h"

namespace acl_shim::cuda {
namespace {

constexpr int kThreads = 256;

template <typename T>
constexpr int kPackSize = 16 / sizeof(T);
template <typename T>
using FullPack = Pack<T, kPackSize<T>>;

template <typename Step>
__global__ void __launch_bounds__(kThreads) positional_kernel(const Step step, std::int64_t count) {
  const std::int64_t stride = std::int64_t{gridDim.x} * kThreads;
#pragma unroll 1
  for (std::int64_t i = std::int64_t{blockIdx.x} * kThreads + threadIdx.x; i < count; i += stride) {
    step(i);
  }
}

template <typename Step>
cudaError_t launch_steps(const Step& step, std::int64_t count, const LaunchTarget& target) {
  return launch_kernel<positional_kernel<Step>>(target, capped_blocks(divide_up(count, kThreads)),
                                                kThreads, step, count);
}

template <typename T, typename Work>
struct OnePosition {
  Work work;

  __device__ __forceinline__ void operator()(std::int64_t position) const {
    math::compute<T>(work, position);
  }
};

// Adjacent steps along a line of an image.
template <typename T, typename Work>
struct PackOfPixels {
  Work work;
  std::int64_t packs_per_line;

  __device__ __forceinline__ void operator()(std::int64_t line) const {
    const std::int64_t x = split_index(line, packs_per_line) * kPackSize<T>;
    const auto count = static_cast<int>(min(work.x.steps - x, std::int64_t{kPackSize<T>}));
    const auto value = math::line_of<T>(work, line);
    store_pack(math::elements<T>(work.out) + line * work.x.steps + x, count,
               FullPack<T>::of([&](int i) { return i < count ? value(x + i) : T{}; }));
  }
};

// Along the innermost dimension, where both matrices are contiguous.
template <typename T>
struct PackOfTriangle {
  Triangle work;
  std::int64_t diagonal_step;

  __device__ __forceinline__ void operator()(std::int64_t position) const {
    const auto at = work.shape.offsets(position);
    const auto is_kept = [&](int i) { return math::keeps(work, at[2] + i * diagonal_step); };
    const auto in = load_pack(math::elements<T>(work.in) + at[0], kPackSize<T>);
    store_pack(math::elements<T>(work.out) + at[1], kPackSize<T>,
               FullPack<T>::of([&](int i) { return is_kept(i) ? in[i] : T{}; }));
  }
};

// A pack of pairs. The elements of each are neighbours in every operand, or lie in two runs.
template <typename T, bool kNeighbours>
struct PackOfRotations {
  static constexpr int kSize = kPackSize<T>;

  Rotation work;

  __device__ __forceinline__ void operator()(std::int64_t position) const {
    const auto at = work.shape.offsets(position);
    const auto offset = [&](int operand, int half) {
      return at[operand] + half * (kNeighbours ? kSize : work.second[operand]);
    };
    const std::byte* inputs[] = {work.x, work.cos, work.sin};
    Array<Array<FullPack<T>, 2>, 3> packs;
#pragma unroll
    for (int i = 0; i < 6; ++i) {
      packs[i / 2][i % 2] =
          load_pack(math::elements<T>(inputs[i / 2]) + offset(i / 2, i % 2), kSize);
    }
#pragma unroll
    for (int half = 0; half < 2; ++half) {
      const auto rotated = [&](int i) {
        const int side = kNeighbours ? i % 2 : half;
        const auto other = kNeighbours ? packs[0][half][i ^ 1] : packs[0][1 - half][i];
        return math::rotate(side, packs[0][half][i], other, packs[1][half][i], packs[2][half][i]);
      };
      store_pack(math::elements<T>(work.out) + offset(3, half), kSize, rounded_pack<T>(rotated));
    }
  }
};

// Makes the innermost dimension count packs, if it is whole ones in which the first `operands` step
// by `stride`.
template <int kOperands>
bool count_in_packs(StridedShape<kOperands>& shape, int size, int operands, std::int64_t stride) {
  const std::int64_t* strides = shape.strides[0].values;
  if (shape.rank == 0 || shape.extents[0] % size != 0 ||
      std::count(strides, strides + operands, stride) < operands) {
    return false;
  }
  shape.extents[0] /= size;
  for (std::int64_t& each : shape.strides[0].values) {
    each *= size;
  }
  return true;
}

template <typename T, typename Work>
cudaError_t launch_as(const Work& work, std::int64_t count, const LaunchTarget& target) {
  constexpr int kSize = kPackSize<T>;
  if constexpr (std::is_same_v<Work, Unfold> || std::is_same_v<Work, Upsample>) {
    const PackOfPixels<T, Work> step{work, divide_up(work.x.steps, kSize)};
    return launch_steps(step, count / work.x.steps * step.packs_per_line, target);
  } else {
    if constexpr (std::is_same_v<Work, Triangle>) {
      if (Triangle packed = work; count_in_packs(packed.shape, kSize, 2, 1)) {
        return launch_steps(PackOfTriangle<T>{packed, work.shape.strides[0][2]}, count / kSize,
                            target);
      }
    } else if constexpr (std::is_same_v<Work, Rotation>) {
      Rotation packed = work;
      if (count_in_packs(packed.shape, kSize, 4, 1)) {
        return launch_steps(PackOfRotations<T, false>{packed}, count / kSize, target);
      }
      if (std::count(work.second.values, work.second.values + 4, 1) == 4 &&
          count_in_packs(packed.shape, kSize, 4, 2)) {
        return launch_steps(PackOfRotations<T, true>{packed}, count / kSize, target);
      }
    }
    return launch_steps(OnePosition<T, Work>{work}, count, target);
  }
}

}  // namespace

template <>
cudaError_t launch(const PositionalTask& task, const LaunchTarget& target) {
  cudaError_t status = cudaErrorInvalidValue;
  math::visit_work(task, [&](const auto& work, auto tag) {
    status = launch_as<typename decltype(tag)::Type>(work, task.count, target);
  });
  return status;
}

}  // namespace acl_shim::cuda
