#include "kernels.h"

#include "kernel_operator.h"

extern "C" __global__ __aicore__ void scale(Scaling scaling, float factor, int16_t offset,
                                            __gm__ uint64_t* counter, GM_ADDR /*unused*/) {
  for (int i = 0; i < scaling.count; ++i) {
    scaling.values[i] = scaling.values[i] * factor + offset;
  }
  *counter += 1;
}

void launch_scale(void* stream, int blocks, Scaling scaling, float factor, int16_t offset,
                  void* counter) {
  scale<<<blocks, nullptr, stream>>>(scaling, factor, offset, counter, nullptr);
}
