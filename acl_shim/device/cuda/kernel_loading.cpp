#include "acl_shim/device/cuda/kernel_loading.h"

#include "acl_shim/device/cuda/activity.h"

namespace acl_shim::cuda {

cudaError_t load_kernel(Kernel& kernel, int gpu) {
  if (kernel.is_loaded_on(gpu)) {
    return cudaSuccess;
  }
  const WaitLock nothing_starts = hold_off_open_ended_work();
  const std::lock_guard no_captures(capture_lock());
  cudaFuncAttributes attributes;
  const cudaError_t status = cudaFuncGetAttributes(&attributes, kernel.entry);
  if (status == cudaSuccess) {
    kernel.loaded_on |= std::uint64_t{1} << gpu;
  }
  return status;
}

}  // namespace acl_shim::cuda
