#pragma once

#include <atomic>
#include <cstdint>
#include <vector>

namespace acl_shim::cuda {

struct Kernel;

// Every kernel of the library, so that all can be loaded before a loop starts.
inline std::vector<Kernel*>& all_kernels() {
  static auto& kernels = *new std::vector<Kernel*>;
  return kernels;
}

struct Kernel {
  explicit Kernel(void* function) : entry(function) { all_kernels().push_back(this); }

  bool is_loaded_on(int gpu) const { return (loaded_on >> gpu & 1) != 0; }

  void* const entry;
  std::atomic<std::uint64_t> loaded_on = 0;  // A bit for each GPU, by CUDA's ordinal.
};

// The only way to name a kernel to CUDA: using it is what lists the kernel.
template <auto kFunction>
struct Registered {
  static inline Kernel kernel{reinterpret_cast<void*>(kFunction)};
};

}  // namespace acl_shim::cuda
