#include "tests/device/launch_path/null_launch.h"

#include <cuda_runtime_api.h>

namespace {

thread_local std::uint64_t launches = 0;

}  // namespace

std::uint64_t acl_test::null_launches_on_this_thread() { return launches; }

extern "C" cudaError_t cudaLaunchKernel(const void* /*func*/, dim3 /*gridDim*/, dim3 /*blockDim*/,
                                        void** /*args*/, size_t /*sharedMem*/,
                                        cudaStream_t /*stream*/) {
  ++launches;
  return cudaSuccess;
}
