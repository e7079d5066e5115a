// The kernel for a list of dense tensors. Members are cut into chunks of equal size, one for each
// block. One instance serves a family, so a function's Foreach form adds no code.
#pragma once

#include <cstdint>
#include <type_traits>

#include "cuda_kernels/elementwise/any_function.cuh"
#include "cuda_kernels/elementwise/any_type.cuh"
#include "cuda_kernels/elementwise/launchers.h"
#include "cuda_kernels/elementwise/pack.cuh"

namespace acl_shim::cuda {

template <typename Family>
struct ForeachPolicy {
  static constexpr int kInputs = FamilyTraits<Family>::kForeachInputs;
  static constexpr int kThreads = 256;
  // Allows 80 registers. With 64 bytes of loads or more, that keeps an H100's memory busy.
  static constexpr int kMinBlocks = 3;
  static constexpr int kPacks = kInputs < 3 ? 4 : 2;
  static constexpr std::uint32_t kChunkBytes = kThreads * kPacks * 16;
};

// One block's part of one member, whose dense operands are stored as T.
template <typename Family, typename T>
class ForeachChunk {
 public:
  __device__ __forceinline__ ForeachChunk(const FunctionChoice& choice, const ForeachMember& member,
                                          std::uint32_t chunk)
      : function_{math::bit_cast<math::Scalars<Compute>>(member.scalars), choice.position},
        member_(member),
        first_(chunk * kLength),
        length_(min(kLength, member.count - first_)) {
    if constexpr (std::is_same_v<Compute, float>) {
#pragma unroll
      for (int i = 0; i < kInputs; ++i) {
        const aclDataType stored = choice.operand_types[1 + i];
        if (!member.is_dense[i] && stored != ACL_DT_UNDEFINED) {
          singles_[i] = call_load_any<float, 1>({{member.data[1 + i]}}, stored, choice.type)[0];
        }
      }
    }
  }

  __device__ __forceinline__ void run() const {
    const std::uint32_t packs = member_.is_aligned ? length_ / kPackSize : 0;
    run_packs(packs);
#pragma unroll 1
    for (std::uint32_t index = packs * kPackSize + threadIdx.x; index < length_;
         index += kElementsPerCall * kThreads) {
      run_elements(index);
    }
  }

 private:
  using Tuning = ForeachPolicy<Family>;
  using Compute = math::ComputeType<T>;
  static constexpr int kInputs = Tuning::kInputs;
  static constexpr int kThreads = Tuning::kThreads;
  static constexpr int kPackSize = 16 / sizeof(T);
  static constexpr std::uint32_t kLength = Tuning::kChunkBytes / sizeof(T);

  template <typename Unit>
  __device__ __forceinline__ Unit& at(int operand, std::uint32_t index) const {
    return in_global_memory<Unit>(member_.data[operand] + first_ * sizeof(T))[index];
  }

  __device__ __forceinline__ Compute value(int input, T if_dense) const {
    return member_.is_dense[input] ? math::widen(if_dense) : singles_[input];
  }

  __device__ __forceinline__ void run_packs(std::uint32_t count) const {
    using Whole = Pack<T, kPackSize>;
    Whole loaded[Tuning::kPacks][kInputs] = {};
#pragma unroll
    for (int p = 0; p < Tuning::kPacks; ++p) {
#pragma unroll
      for (int i = 0; i < kInputs; ++i) {
        if (member_.is_dense[i] && p * kThreads + threadIdx.x < count) {
          loaded[p][i] = at<Whole>(1 + i, p * kThreads + threadIdx.x);
        }
      }
    }
#pragma unroll
    for (int p = 0; p < Tuning::kPacks; ++p) {
      if (p * kThreads + threadIdx.x < count) {
        // Or else the compiler would unpack each as it arrives, wait for it, and spill the pieces.
#pragma unroll
        for (Whole& each : loaded[p]) {
          asm volatile(""
                       : "+r"(each.bits.x), "+r"(each.bits.y), "+r"(each.bits.z),
                         "+r"(each.bits.w));
        }
        at<Whole>(0, p * kThreads + threadIdx.x) =
            function_.pack([&](int i, int k) { return value(i, loaded[p][i][k]); });
      }
    }
  }

  // For the tail of a member, or all of a misaligned one.
  __device__ __forceinline__ void run_elements(std::uint32_t index) const {
    const auto exists = [&](int k) { return index + k * kThreads < length_; };
    const auto results = function_.call([&](int i, int k) {
      return value(i, member_.is_dense[i] && exists(k) ? at<T>(1 + i, index + k * kThreads) : T{});
    });
#pragma unroll
    for (int k = 0; k < kElementsPerCall; ++k) {
      if (exists(k)) {
        at<T>(0, index + k * kThreads) = math::convert<T>(results[k]);
      }
    }
  }

  AnyFunction<Family, T, kInputs> function_;
  const ForeachMember& member_;
  std::uint32_t first_;
  std::uint32_t length_;
  Array<Compute, kInputs> singles_{};
};

// A call, so that the kernels for short and long lists share it.
template <typename Family>
__device__ __noinline__ void run_chunk(FunctionChoice choice, ForeachMember member,
                                       std::uint32_t chunk) {
  const auto run = [&](auto tag) {
    ForeachChunk<Family, typename decltype(tag)::Type>(choice, member, chunk).run();
  };
  if constexpr (!FamilyTraits<Family>::kOnlyMoves) {
    math::visit_type(ForeachFloats{}, choice.operand_types[0], run);
  }
  if constexpr (FamilyTraits<Family>::template kHasClass<std::uint32_t>) {
    math::visit_type(ForeachWords{}, choice.operand_types[0], run);
  }
}

template <int kCapacity>
struct ForeachList {
  FunctionChoice choice;
  int count;
  std::uint32_t first_blocks[kCapacity];
  ForeachMember members[kCapacity];
};

static_assert(sizeof(ForeachList<kShortForeach>) <= 4096);
static_assert(sizeof(ForeachList<kLongForeach>) <= 32764);

template <typename Family, int kCapacity>
__global__ void __launch_bounds__(ForeachPolicy<Family>::kThreads,
                                  ForeachPolicy<Family>::kMinBlocks)
    foreach_kernel(const ForeachList<kCapacity> list) {
  int member = 0;
#pragma unroll 1
  for (int step = kCapacity / 2; step > 0; step /= 2) {
    if (member + step < list.count && list.first_blocks[member + step] <= blockIdx.x) {
      member += step;
    }
  }
  run_chunk<Family>(list.choice, list.members[member], blockIdx.x - list.first_blocks[member]);
}

template <typename Family, int kCapacity = kShortForeach>
cudaError_t launch_foreach_kernel(const FunctionChoice& choice, const ForeachMember* members,
                                  int count, const LaunchTarget& target) {
  if constexpr (kCapacity < kLongForeach) {
    if (count > kCapacity) {
      return launch_foreach_kernel<Family, kLongForeach>(choice, members, count, target);
    }
  }
  using Tuning = ForeachPolicy<Family>;
  const auto length =
      static_cast<std::uint32_t>(Tuning::kChunkBytes / element_size(choice.operand_types[0]));
  ForeachList<kCapacity> list{choice, count, {}, {}};
  std::uint32_t blocks = 0;
  for (int i = 0; i < count; ++i) {
    list.members[i] = members[i];
    list.first_blocks[i] = blocks;
    blocks += (members[i].count + length - 1) / length;
  }
  return launch_kernel<foreach_kernel<Family, kCapacity>>(target, blocks, Tuning::kThreads, list);
}

}  // namespace acl_shim::cuda
