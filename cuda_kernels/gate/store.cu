#include <cuda_runtime.h>

#include "core/tasks/store.h"
#include "cuda_kernels/gate/move_word.h"
#include "cuda_kernels/launch.h"

namespace acl_shim::cuda {
namespace {

__global__ void store_word(StoreTask task) {
  const bool has_faulted = task.notes_fault && *task.fault != 0;
  *static_cast<volatile std::uint64_t*>(task.word) = task.value | (has_faulted ? kAfterFault : 0);
}

// The host reads them in the other order, so it finds the value in one or the other.
__global__ void move_word(std::uint64_t* to, std::uint64_t* from) {
  if (const std::uint64_t value = *from; value != 0) {
    *to = value;
    __threadfence_system();
    *from = 0;
  }
}

}  // namespace

cudaError_t launch_move_word(std::uint64_t* to, std::uint64_t* from, const LaunchTarget& target) {
  return launch_kernel<move_word>(target, 1, 1, to, from);
}

template <>
cudaError_t launch(const StoreTask& task, const LaunchTarget& target) {
  return launch_kernel<store_word>(target, 1, 1, task);
}

}  // namespace acl_shim::cuda
