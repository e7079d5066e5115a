// Chooses among the kernels of one family of functions. The build writes a file for each family,
// which calls add_family().
#pragma once

#include <type_traits>

#include "core/elementwise/function.h"
#include "cuda_kernels/elementwise/casting_kernel.cuh"
#include "cuda_kernels/elementwise/flat_kernel.cuh"
#include "cuda_kernels/elementwise/foreach_kernel.cuh"
#include "cuda_kernels/elementwise/launchers.h"
#include "cuda_kernels/elementwise/tiled_kernel.cuh"
#include "cuda_kernels/elementwise/transposing_kernel.cuh"
#include "cuda_kernels/elementwise/vector_kernel.cuh"

namespace acl_shim::math {
struct Copy;
}

namespace acl_shim::cuda {

// For a function and types that have kernels of their own. Shared is void, or else the AnyFunction
// whose vector kernel serves.
template <typename Family, typename Function, bool kIsTiled, typename Shared = void>
cudaError_t launch_tuned(const ElementwiseTask& task, const LaunchTarget& target) {
  const Function function{math::scalars_of<typename Function::Compute>(task)};
  const typename Function::InputIndices inputs;
  if (fits_flat_kernel(task, Policy<Function>::kPackSize)) {
    return launch_flat_kernel(task, target, function, inputs);
  }
  if (fits_vector_kernel(task, Policy<Function>::kPackSize)) {
    if constexpr (std::is_void_v<Shared>) {
      return launch_vector_kernel(task, target, function, inputs);
    } else {
      const Shared shared{function.scalars, task.function->position};
      return launch_vector_kernel(task, target, shared, inputs);
    }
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
  return launch_casting_kernel<Family>(task, target);
}

// For a copy to To. Null unless it is from another of FLOAT, FLOAT16 and BF16.
template <typename Family, typename To>
Launchers::Single cast_launcher(aclDataType from) {
  Launchers::Single launcher = nullptr;
  math::visit_type(math::CommonFloats{}, from, [&](auto tag) {
    using From = typename decltype(tag)::Type;
    if constexpr (!std::is_same_v<To, From>) {
      launcher = launch_tuned<Family, math::CastFunction<To, From>, sizeof(To) != sizeof(From)>;
    }
  });
  return launcher;
}

// A vector kernel repeats its maths up to 33 times, so few functions have their own: the commonest,
// and those that no shared one could serve.
template <typename Function, typename T>
constexpr bool shares_vector_kernel() {
  const bool is_common =
      Function::kOwnsVectorKernel || Function::kIsTiled || Function::kByWidth != ByWidth::kNone;
  return !is_common && has_foreach<Function>() && math::kIsIn<T, math::CommonFloats>;
}

template <typename Function>
cudaError_t launch_function(const ElementwiseTask& task, const LaunchTarget& target) {
  using Family = math::FamilyOf<Function>;
  Launchers::Single launcher = nullptr;
  if (math::is_single_type(task)) {
    math::visit_type(typename Function::Tuned{}, task.type, [&](auto tag) {
      using T = typename decltype(tag)::Type;
      using Shared = std::conditional_t<shares_vector_kernel<Function, T>(),
                                        AnyFunction<Family, T, Function::kInputs>, void>;
      launcher = launch_tuned<Family, math::TypedFunction<Function, T>, Function::kIsTiled, Shared>;
    });
  } else if constexpr (std::is_same_v<Function, math::Copy>) {
    math::visit_type(math::CommonFloats{}, task.operands[0].type, [&](auto tag) {
      launcher = cast_launcher<Family, typename decltype(tag)::Type>(task.operands[1].type);
    });
  }
  return (launcher != nullptr ? launcher : launch_casting_kernel<Family>)(task, target);
}

template <typename Function>
constexpr Launchers launchers_for() {
  if constexpr (has_foreach<Function>()) {
    return {launch_function<Function>, launch_foreach_kernel<math::FamilyOf<Function>>};
  } else {
    return {launch_function<Function>, nullptr};
  }
}

template <typename... Functions>
bool add_family(math::TypeList<Functions...> /*family*/) {
  (add_function(math::kFunction<Functions>.id, launchers_for<Functions>()), ...);
  return true;
}

}  // namespace acl_shim::cuda
