#include "cuda_kernels/launch.h"

namespace acl_shim::cuda {

cudaError_t launch_with_arguments(Kernel& kernel, const LaunchTarget& target, dim3 grid,
                                  BlockSize block, void** arguments) {
  cudaError_t status = cudaSuccess;
  if (!kernel.is_loaded_on(target.gpu)) [[unlikely]] {
    status = target.mode == LaunchMode::kCapture ? cudaErrorStreamCaptureUnsupported
                                                 : target.load(kernel, target.gpu);
  }
  if (status == cudaSuccess && block.shared_bytes > kDefaultSharedLimit) {
    status = cudaFuncSetAttribute(kernel.entry, cudaFuncAttributeMaxDynamicSharedMemorySize,
                                  static_cast<int>(block.shared_bytes));
  }
  if (status != cudaSuccess || target.mode == LaunchMode::kLoad) {
    return status;
  }
  return cudaLaunchKernel(kernel.entry, grid, block.threads, arguments, block.shared_bytes,
                          target.stream);
}

}  // namespace acl_shim::cuda
