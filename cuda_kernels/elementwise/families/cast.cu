#include "cuda_kernels/elementwise/tuned.cuh"

namespace acl_shim::cuda {

ElementwiseLauncher cast_launcher(const ElementwiseTask& task) {
  using Types = math::Arithmetic<1>::Tuned;
  ElementwiseLauncher launcher = nullptr;
  if (task.function->id == math::kFunction<math::Copy>.id) {
    math::visit_type(Types{}, task.operands[0].type, [&](auto to) {
      math::visit_type(Types{}, task.operands[1].type, [&](auto from) {
        using To = typename decltype(to)::Type;
        using From = typename decltype(from)::Type;
        if constexpr (!std::is_same_v<To, From>) {
          constexpr bool kIsTiled = sizeof(To) != sizeof(From);
          launcher = launch_tuned<math::CastFunction<To, From>, kIsTiled>;
        }
      });
    });
  }
  return launcher;
}

}  // namespace acl_shim::cuda
