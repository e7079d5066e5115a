// Chooses the kernel for an elementwise task.

#include "cuda_kernels/launch.h"

#include <algorithm>
#include <cstdlib>
#include <optional>

#include "core/elementwise/families.h"
#include "core/tasks/elementwise_tiling.h"
#include "cuda_kernels/elementwise/casting_kernel.h"
#include "cuda_kernels/elementwise/tuned.h"

namespace acl_shim::cuda {
namespace {

template <typename... Families>
ElementwiseLauncher launcher_in(math::TypeList<Families...> /*list*/, const ElementwiseTask& task) {
  ElementwiseLauncher launcher = nullptr;
  (void)(((launcher = tuned_launcher<Families>(task)) != nullptr) || ...);
  return launcher;
}

cudaError_t launch_one_kernel(const ElementwiseTask& task, const LaunchTarget& target) {
  const ElementwiseLauncher tuned =
      math::is_single_type(task) ? launcher_in(math::Families{}, task) : cast_launcher(task);
  return (tuned != nullptr ? tuned : launch_casting_kernel)(task, target);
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

template <>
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
