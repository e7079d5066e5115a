#include "cuda_kernels/elementwise/tuned.cuh"

namespace acl_shim::cuda {

template ElementwiseLauncher tuned_launcher<math::ternary_family::Functions>(const ElementwiseTask& task);

}  // namespace acl_shim::cuda
