#pragma once

#include <vector>

namespace acl_shim::cuda {

// Every kernel of the module, so that all can be loaded when a GPU is opened. CUDA would load each
// at its first use, which may wait for the whole device, and is not known to be safe in a capture.
inline std::vector<const void*>& all_kernels() {
  static auto& kernels = *new std::vector<const void*>;
  return kernels;
}

template <auto kKernel>
struct Registration {
  static inline const bool kDone =
      (all_kernels().push_back(reinterpret_cast<const void*>(kKernel)), true);
};

// The only way to name a kernel to CUDA: using it is what lists the kernel.
template <auto kKernel>
void* kernel_entry() {
  static_cast<void>(Registration<kKernel>::kDone);
  return reinterpret_cast<void*>(kKernel);
}

}  // namespace acl_shim::cuda
