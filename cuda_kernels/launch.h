#pragma once

#include <cuda_runtime_api.h>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <type_traits>

#include "core/types/types.h"
#include "cuda_kernels/registry.h"

// Each kernel includes its own task, so that a change to one does not recompile them all.
namespace acl_shim {
struct AttentionTask;
struct CrossTask;
struct ElementwiseTask;
struct EliminationTask;
struct PositionalTask;
struct QuantisedMatmulTask;
struct RandomTask;
struct ReduceTask;
struct ReflectionTask;
struct RowTask;
struct ScanTask;
struct SortTask;
struct StoreTask;
}  // namespace acl_shim

namespace acl_shim::cuda {

inline constexpr int kWarpSize = 32;
inline constexpr unsigned kWholeWarp = ~0U;
inline constexpr int kSectorBytes = 32;
// A kernel that takes more shared memory must ask for it. Every GPU from sm_75 on has 64 KiB.
inline constexpr std::size_t kDefaultSharedLimit = 48 << 10;

struct LaunchTarget {
  cudaStream_t stream;
  int multiprocessor_count;
};

struct BlockSize {
  BlockSize(unsigned thread_count, std::size_t dynamic_bytes = 0)
      : threads(thread_count), shared_bytes(dynamic_bytes) {}

  unsigned threads;
  std::size_t shared_bytes;
};

// For a kernel that loops over what its grid leaves.
inline unsigned capped_blocks(std::int64_t count) {
  return static_cast<unsigned>(std::min<std::int64_t>(count, INT32_MAX));
}

// For one that does not. CUDA refuses a grid that is too large, where a wrapped one would run.
inline unsigned exact_blocks(std::int64_t count) {
  return static_cast<unsigned>(std::min<std::int64_t>(count, UINT32_MAX));
}

template <auto kKernel, typename... Parameters>
cudaError_t launch_kernel(const LaunchTarget& target, dim3 grid, BlockSize block,
                          const Parameters&... arguments) {
  static_assert(std::is_same_v<decltype(kKernel), void (*)(Parameters...)>);
  if (block.shared_bytes > kDefaultSharedLimit) {
    const cudaError_t status =
        cudaFuncSetAttribute(kernel_entry<kKernel>(), cudaFuncAttributeMaxDynamicSharedMemorySize,
                             static_cast<int>(block.shared_bytes));
    if (status != cudaSuccess) {
      return status;
    }
  }
  void* addresses[] = {const_cast<Parameters*>(&arguments)...};
  return cudaLaunchKernel(kernel_entry<kKernel>(), grid, block.threads, addresses,
                          block.shared_bytes, target.stream);
}

// Gives launcher(Tag<T>{}) for the T of the list that `type` names.
template <typename Types, typename Launcher>
cudaError_t launch_for_type(Types types, aclDataType type, Launcher launcher) {
  cudaError_t status = cudaErrorInvalidValue;
  math::visit_type(types, type, [&](auto tag) { status = launcher(tag); });
  return status;
}

// Each queues one task's kernels. None allocates, waits or computes on the host, so all of them
// can be captured, into the body of a conditional node too.
cudaError_t launch(const ElementwiseTask& task, const LaunchTarget& target);
cudaError_t launch(const RandomTask& task, const LaunchTarget& target);
cudaError_t launch(const StoreTask& task, const LaunchTarget& target);
cudaError_t launch(const PositionalTask& task, const LaunchTarget& target);
cudaError_t launch(const RowTask& task, const LaunchTarget& target);
cudaError_t launch(const ReduceTask& task, const LaunchTarget& target);
cudaError_t launch(const ScanTask& task, const LaunchTarget& target);
cudaError_t launch(const SortTask& task, const LaunchTarget& target);
cudaError_t launch(const QuantisedMatmulTask& task, const LaunchTarget& target);
cudaError_t launch(const AttentionTask& task, const LaunchTarget& target);
cudaError_t launch(const EliminationTask& task, const LaunchTarget& target);
cudaError_t launch(const ReflectionTask& task, const LaunchTarget& target);
cudaError_t launch(const CrossTask& task, const LaunchTarget& target);

// Fills task.dense with `columns` of weights from `first_column` on, each a run of task.k.
cudaError_t launch_dequantise(const QuantisedMatmulTask& task, std::int64_t first_column,
                              std::int64_t columns, const LaunchTarget& target);

}  // namespace acl_shim::cuda
