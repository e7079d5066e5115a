#include <cstdio>

#include "gpusim/rules/rules.h"

namespace rules {
namespace {

__global__ void increment(uint32_t* words, uint64_t, int64_t value) { ++words[value]; }

__global__ void load_vector(uint32_t* words, uint64_t, int64_t value) {
  const uint4 four = *reinterpret_cast<const uint4*>(words + value);
  words[0] = four.x + four.y + four.z + four.w;
}

__global__ void write_shared(uint32_t* words, uint64_t, int64_t value) {
  __shared__ volatile uint32_t tile[32];
  tile[value] = 1;
  words[0] = tile[value];
}

__global__ void write_local(uint32_t* words, uint64_t index, int64_t value) {
  uint32_t array[32] = {};
  array[value] = 1;
  words[0] = array[index];
}

__global__ void shuffle(uint32_t* words, uint64_t, int64_t value) {
  words[threadIdx.x] = __shfl_sync(static_cast<unsigned>(value), threadIdx.x, 0);
}

__global__ void split_barrier(uint32_t*, uint64_t, int64_t value) {
  __barrier_sync(threadIdx.x % 2 * static_cast<unsigned>(value));
}

__global__ void trap_if(uint32_t*, uint64_t, int64_t value) {
  if (value != 0) {
    __trap();
  }
}

__global__ void print_size(uint32_t*, uint64_t, int64_t value) {
  if (value == 0) {
    printf("%llu\n", 42ULL);
  } else {
    printf("%zu\n", size_t{42});
  }
}

__global__ void poll(uint32_t* words, uint64_t, int64_t) {
  while (*static_cast<volatile uint32_t*>(words) == 0) {
  }
}

__global__ void performance_event(uint32_t*, uint64_t, int64_t) { asm volatile("pmevent 1;"); }

}  // namespace

const void* Launch::function() const {
  if (kernel >= Kernel::kSetCondition) {
    return condition_kernel(kernel);
  }
  static constexpr decltype(&increment) kKernels[] = {
      increment,     load_vector, write_shared, write_local, shuffle,
      split_barrier, trap_if,     print_size,   poll,        performance_event};
  return reinterpret_cast<const void*>(kKernels[static_cast<int>(kernel)]);
}

}  // namespace rules
