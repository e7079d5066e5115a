#include "core/positional/basic.h"

#include "cuda_kernels/positional/packs.cuh"

namespace acl_shim::cuda {
namespace {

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

}  // namespace

template <typename T>
cudaError_t launch_as(math::Tag<T> /*type*/, const Triangle& work, std::int64_t count,
                      const LaunchTarget& target) {
  if (Triangle packed = work; count_in_packs(packed.shape, kPackSize<T>, 2, 1)) {
    return launch_steps(PackOfTriangle<T>{packed, work.shape.strides[0][2]}, count / kPackSize<T>,
                        target);
  }
  return launch_steps(OnePosition<T, Triangle>{work}, count, target);
}

template <typename T>
cudaError_t launch_as(math::Tag<T> /*type*/, const Rotation& work, std::int64_t count,
                      const LaunchTarget& target) {
  constexpr int kSize = kPackSize<T>;
  Rotation packed = work;
  if (count_in_packs(packed.shape, kSize, 4, 1)) {
    return launch_steps(PackOfRotations<T, false>{packed}, count / kSize, target);
  }
  if (std::count(work.second.values, work.second.values + 4, 1) == 4 &&
      count_in_packs(packed.shape, kSize, 4, 2)) {
    return launch_steps(PackOfRotations<T, true>{packed}, count / kSize, target);
  }
  return launch_steps(OnePosition<T, Rotation>{work}, count, target);
}

[[maybe_unused]] static const bool kHasBasic = add_kinds(basic_family::Kinds{});

}  // namespace acl_shim::cuda
