#pragma once

#include <cstdint>

#include "cuda_kernels/launch.h"

namespace acl_shim::cuda {

// Gives `to` the value of `from`, unless that is 0, and then clears `from`.
cudaError_t launch_move_word(std::uint64_t* to, std::uint64_t* from, const LaunchTarget& target);

}  // namespace acl_shim::cuda
