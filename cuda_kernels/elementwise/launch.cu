// Chooses the kernel for an elementwise task.

#include "cuda_kernels/launch.h"

#include <algorithm>
#include <cstdlib>
#include <optional>

#include "cuda_kernels/elementwise/casting_kernel.h"
#include "cuda_kernels/elementwise/tiled_kernel.cuh"
#include "cuda_kernels/elementwise/transposing_kernel.cuh"
#include "cuda_kernels/elementwise/vector_kernel.cuh"
#include "cuda_kernels/math/elementwise_function.h"

namespace acl_shim::cuda {
namespace {

template <typename Function>
cudaError_t launch_tuned(const ElementwiseTask& task, const LaunchTarget& target) {
  const Function function{math::scalars_of<typename Function::Compute>(task)};
  const typename Function::InputIndices inputs;
  if (fits_vector_kernel(task, Policy<Function>::kPackSize)) {
    return launch_vector_kernel(task, target, function, inputs);
  }
  if (const Tiling tiling = choose_tiling(task, Policy<Function>::kLog2PackedTileSize);
      fits_transposing_kernel<Policy<Function>>(task, tiling)) {
    return launch_transposing_kernel(task, target, tiling, function, inputs);
  }
  if (const Tiling tiling = choose_tiling(task, Policy<Function>::kLog2TileSize);
      fills_tiles(task, tiling)) {
    return launch_tiled_kernel(task, target, tiling, function, inputs);
  }
  return launch_casting_kernel(task, target);
}

cudaError_t launch_one_kernel(const ElementwiseTask& task, const LaunchTarget& target) {
  auto* launcher = launch_casting_kernel;
  if (math::is_single_type(task)) {
    math::visit_op(math::ElementwiseOps{}, task.op, [&](auto op) {
      using Op = typename decltype(op)::Type;
      math::visit_type(typename Op::Tuned{}, task.type, [&](auto type) {
        launcher = launch_tuned<math::ElementFunction<Op, typename decltype(type)::Type>>;
      });
    });
  }
  return launcher(task, target);
}

// The dimension to cut, if the task is too large for 32-bit indices: the one that reaches furthest.
std::optional<int> dimension_to_cut(const ElementwiseTask& task) {
  bool fits = element_count(task) < kIndexLimit;
  int longest = 0;
  std::int64_t longest_reach = 0;
  for (int i = 0; i < task.operand_count; ++i) {
    std::int64_t span = 0;
    for (int dim = 0; dim < task.rank; ++dim) {
      const std::int64_t reach = std::abs(task.operands[i].strides[dim]) * (task.shape[dim] - 1);
      span += reach;
      if (reach > longest_reach) {
        longest = dim;
        longest_reach = reach;
      }
    }
    fits = fits && span < kIndexLimit;
  }
  return fits ? std::nullopt : std::optional(longest);
}

}  // namespace

cudaError_t launch(const ElementwiseTask& task, const LaunchTarget& target) {
  const std::optional<int> dim = dimension_to_cut(task);
  if (!dim) {
    return launch_one_kernel(task, target);
  }
  // A cut at a power of two keeps the second part as aligned as the first.
  const std::int64_t cut = std::int64_t{1} << (ceil_log2(task.shape[*dim]) - 1);
  ElementwiseTask part = task;
  part.shape[*dim] = cut;
  if (const cudaError_t status = launch(part, target); status != cudaSuccess) {
    return status;
  }
  part.shape[*dim] = task.shape[*dim] - cut;
  for (int i = 0; i < task.operand_count; ++i) {
    part.operands[i].data += cut * task.operands[i].strides[*dim];
  }
  return launch(part, target);
}

}  // namespace acl_shim::cuda
