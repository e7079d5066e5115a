// A module of its own, as a driver before 12.3 cannot load one that names cudaGraphSetConditional.
#include "gpusim/rules/rules.h"

namespace rules {
namespace {

__global__ void set_condition(uint32_t*, uint64_t handle, int64_t value) {
  cudaGraphSetConditional(handle, static_cast<unsigned>(value));
}

__global__ void count_down(uint32_t* words, uint64_t handle, int64_t) {
  cudaGraphSetConditional(handle, --words[0]);
}

__global__ void increment_beside(uint32_t* words, uint64_t, int64_t value) { ++words[value]; }

}  // namespace

const void* condition_kernel(Kernel kernel) {
  static constexpr decltype(&set_condition) kKernels[] = {set_condition, count_down,
                                                          increment_beside};
  return reinterpret_cast<const void*>(
      kKernels[static_cast<int>(kernel) - static_cast<int>(Kernel::kSetCondition)]);
}

}  // namespace rules
