// Chooses among the kernels that are compiled for one operator and type.
#pragma once

#include "core/elementwise/families.h"
#include "cuda_kernels/elementwise/casting_kernel.h"
#include "cuda_kernels/elementwise/flat_kernel.cuh"
#include "cuda_kernels/elementwise/tiled_kernel.cuh"
#include "cuda_kernels/elementwise/transposing_kernel.cuh"
#include "cuda_kernels/elementwise/tuned.h"
#include "cuda_kernels/elementwise/vector_kernel.cuh"

namespace acl_shim::cuda {

template <typename Function, bool kIsTiled>
cudaError_t launch_tuned(const ElementwiseTask& task, const LaunchTarget& target) {
  const Function function{math::scalars_of<typename Function::Compute>(task)};
  const typename Function::InputIndices inputs;
  if (fits_flat_kernel(task, Policy<Function>::kPackSize)) {
    return launch_flat_kernel(task, target, function, inputs);
  }
  if (fits_vector_kernel(task, Policy<Function>::kPackSize)) {
    return launch_vector_kernel(task, target, function, inputs);
  }
  if constexpr (kIsTiled) {
    if (const Tiling tiling = choose_tiling(task, Policy<Function>::kLog2PackedTileSize);
        fits_transposing_kernel<Policy<Function>>(task, tiling)) {
      return launch_transposing_kernel(task, target, tiling, function, inputs);
    }
    if (const Tiling tiling = choose_tiling(task, Policy<Function>::kLog2TileSize);
        fills_tiles(task, tiling)) {
      return launch_tiled_kernel(task, target, tiling, function, inputs);
    }
  }
  return launch_casting_kernel(task, target);
}

template <typename Family>
ElementwiseLauncher tuned_launcher(const ElementwiseTask& task) {
  ElementwiseLauncher launcher = nullptr;
  math::visit_op(math::ElementwiseOps{}, task.function->id, [&](auto op) {
    using Op = typename decltype(op)::Type;
    if constexpr (math::kIsIn<Op, Family>) {
      math::visit_type(typename Op::Tuned{}, task.type, [&](auto type) {
        using Function = math::ElementFunction<Op, typename decltype(type)::Type>;
        launcher = launch_tuned<Function, Op::kIsTiled>;
      });
    }
  });
  return launcher;
}

}  // namespace acl_shim::cuda
