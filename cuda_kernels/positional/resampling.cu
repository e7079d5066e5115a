#include "core/positional/resampling.h"

#include "cuda_kernels/positional/packs.cuh"

namespace acl_shim::cuda {

template <typename T>
cudaError_t launch_as(math::Tag<T> /*type*/, const Upsample& work, std::int64_t count,
                      const LaunchTarget& target) {
  return launch_packs_of_pixels<T>(work, count, target);
}

[[maybe_unused]] static const bool kHasResampling = add_kinds(resampling_family::Kinds{});

}  // namespace acl_shim::cuda
