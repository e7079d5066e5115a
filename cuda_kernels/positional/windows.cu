#include "core/positional/windows.h"

#include "cuda_kernels/positional/packs.cuh"

namespace acl_shim::cuda {

template <typename T>
cudaError_t launch_as(math::Tag<T> /*type*/, const Unfold& work, std::int64_t count,
                      const LaunchTarget& target) {
  return launch_packs_of_pixels<T>(work, count, target);
}

[[maybe_unused]] static const bool kHasWindows = add_kinds(windows_family::Kinds{});

}  // namespace acl_shim::cuda
