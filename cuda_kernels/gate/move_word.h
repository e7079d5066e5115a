#pragma once

#include <cuda_runtime_api.h>

#include <cstdint>

namespace acl_shim::cuda {

// Gives `to` the value of `from`, unless that is 0, and then clears `from`.
cudaError_t launch_move_word(std::uint64_t* to, std::uint64_t* from, cudaStream_t stream);

}  // namespace acl_shim::cuda
