#include <cuda_runtime.h>

#include "acl_shim/device/tasks/store.h"
#include "cuda_kernels/launch.h"

namespace acl_shim::cuda {
namespace {

__global__ void store_word(StoreTask task) {
  *static_cast<volatile std::uint64_t*>(task.word) = task.value;
}

}  // namespace

cudaError_t launch(const StoreTask& task, const LaunchTarget& target) {
  return launch_kernel<store_word>(target, 1, 1, task);
}

}  // namespace acl_shim::cuda
