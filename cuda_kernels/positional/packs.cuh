// A thread per 16 bytes of positions, where finding a position would cost more than moving it.
#pragma once

#include "core/positional/windows.h"
#include "cuda_kernels/elementwise/pack.cuh"
#include "cuda_kernels/positional/family.cuh"

namespace acl_shim::cuda {

template <typename T>
constexpr int kPackSize = 16 / sizeof(T);
template <typename T>
using FullPack = Pack<T, kPackSize<T>>;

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

template <typename T, typename Work>
cudaError_t launch_packs_of_pixels(const Work& work, std::int64_t count,
                                   const LaunchTarget& target) {
  const PackOfPixels<T, Work> step{work, divide_up(work.x.steps, kPackSize<T>)};
  return launch_steps(step, count / work.x.steps * step.packs_per_line, target);
}

}  // namespace acl_shim::cuda
